//! Compares pictures that should differ only in rounding.

use fellswoop::{Color, Image};

/// Levels of a premultiplied channel.
const TOLERANCE: f32 = 2.0;

pub fn compare(drawn: &Image, expected: &Image) -> Result<(), String> {
    let premultiplied = |&Color { r, g, b, a }: &Color| {
        [r, g, b, 255].map(|c| (f32::from(c) * f32::from(a) / 255.0).round())
    };
    let differ = |(a, b): &(&Color, &Color)| {
        premultiplied(a).iter().zip(premultiplied(b)).any(|(a, b)| (a - b).abs() > TOLERANCE)
    };
    let pairs = drawn.pixels().unwrap().iter().zip(expected.pixels().unwrap());
    match pairs.clone().find(differ) {
        Some(first) => {
            Err(format!("{} pixels differ, such as {first:?}", pairs.filter(differ).count()))
        }
        None => Ok(()),
    }
}
