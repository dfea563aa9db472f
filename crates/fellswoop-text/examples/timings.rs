//! Prints what the common calls cost: `cargo run --release -p fellswoop-text --example timings`.

use std::hint::black_box;
use std::time::Instant;

use fellswoop_text::{FontStyle, Typesetter};

const CALLS: usize = 500_000;

fn main() {
    let font = FontStyle::default();
    let start = Instant::now();
    black_box(Typesetter::new().line(font, "unit 1234"));
    println!("{:>8.0} µs  the first line, from nothing", start.elapsed().as_secs_f64() * 1e6);

    // "of" and "né" need the shaper: f may start a ligature, and é is not ASCII.
    for prefix in ["unit", "of", "né"] {
        for distinct in [1000, 50_000, CALLS] {
            time(distinct, &|n| format!("{prefix} {n}"), |typesetter, text| {
                black_box(typesetter.line(font, text));
            });
        }
    }
    for distinct in [10, CALLS] {
        time(distinct, &|n| format!("bold {n}px Arial, sans-serif"), |typesetter, css| {
            black_box(typesetter.font(css));
        });
    }
}

/// Cycles through `distinct` strings, and prints the best of five passes.
fn time(distinct: usize, make: &dyn Fn(usize) -> String, call: impl Fn(&mut Typesetter, &str)) {
    let strings: Vec<_> = (1000..1000 + distinct).map(make).collect();
    let mut typesetter = Typesetter::new();
    let passes = (0..5).map(|_| {
        let start = Instant::now();
        strings.iter().cycle().take(CALLS).for_each(|text| call(&mut typesetter, text));
        start.elapsed()
    });
    let each = passes.min().unwrap_or_default().as_secs_f64() / CALLS as f64;
    println!("{:>8.0} ns  {distinct} strings like {:?}", each * 1e9, strings[0]);
}
