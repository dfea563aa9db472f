//! What a typesetter allocates, counted by the allocator.
#![cfg(feature = "default-font")]

#[expect(dead_code, reason = "the renderer's tests share it, and read all that it counts")]
mod meter;

use std::fmt::Write;

use fellswoop_text::{FontStyle, Typesetter};
use meter::Meter;

#[test]
fn a_new_typesetter_allocates_nothing_and_can_cross_threads() {
    fn shareable(_: impl Send + Sync) {}
    assert_eq!(Meter::new().measure(|| shareable(Typesetter::new())).allocations, 0);
}

#[test]
fn a_new_size_allocates_nothing() {
    let meter = Meter::new();
    let (mut typesetter, mut css) = (Typesetter::new(), String::with_capacity(99));
    let mut draw_at = |size: u32| {
        css.clear();
        write!(css, "italic bold {size}.5px 'DejaVu Sans', serif").unwrap();
        let font = typesetter.font(&css).unwrap();
        typesetter.measure(font, "score");
        typesetter.measure(font, "déjà vu");
    };
    draw_at(0);
    assert_eq!(meter.measure(|| (1..10_000).for_each(draw_at)).allocations, 0);
}

#[test]
fn endless_new_lines_settle_in_bounded_memory() {
    let meter = Meter::new();
    let (mut typesetter, mut text) = (Typesetter::new(), String::with_capacity(99));
    let mut draw = |n: u32| {
        let prefix = ["unit", "fine", "unité", "a label that is longer than most"][n as usize % 4];
        text.clear();
        write!(text, "{prefix} {n}").unwrap();
        typesetter.line(FontStyle::default(), &text);
    };
    let filling = meter.measure(|| (1_000_000..1_400_000).for_each(&mut draw));
    assert_eq!(meter.measure(|| (1_400_000..1_800_000).for_each(draw)).allocations, 0);
    assert!(filling.kept < 51 << 20, "{}", filling.kept);
}

/// Shaping right-to-left text allocates, so a pass that does not was served by the cache.
#[cfg(feature = "shaping")]
#[test]
fn a_working_set_stays_cached_among_passing_lines() {
    let meter = Meter::new();
    let mut typesetter = Typesetter::new();
    let labels: Vec<_> = (0..50_000).map(|n| format!("label \u{5d0} {n}")).collect();
    for pass in 0..12 {
        for n in 0..20_000 {
            typesetter.line(FontStyle::default(), &format!("é {pass} {n}"));
        }
        let meter::Usage { allocations, .. } = meter.measure(|| {
            labels.iter().for_each(|label| _ = typesetter.line(FontStyle::default(), label));
        });
        // A few dozen remain while the arenas grow.
        assert_eq!(allocations < 100, pass > 0, "{allocations} in pass {pass}");
    }
}
