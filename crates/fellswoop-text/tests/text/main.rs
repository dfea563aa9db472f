//! Tests through the public API. Glyph ids and positions come from HarfBuzz (by uharfbuzz 0.57),
//! and table values from fontTools 4.69.
#![cfg(feature = "default-font")]

mod color;
mod css;
mod fonts;
#[cfg(feature = "shaping")]
mod installed;
mod lines;
mod wrap;

use fellswoop_text::{FontStyle, GlyphKey, Typesetter};
use kurbo::{BezPath, Rect, Shape};

/// DejaVu's units to the em.
const EM: f64 = 2048.0;

/// A typesetter with these files added as the family `subject`, and a style parsed by it.
fn typesetter_with(files: &[&[u8]], css: &str) -> (Typesetter, FontStyle) {
    let mut typesetter = Typesetter::new();
    for &file in files {
        typesetter.add_font("subject", file.into()).unwrap();
    }
    let font = typesetter.font(css).unwrap();
    (typesetter, font)
}

fn only_glyph(typesetter: &mut Typesetter, font: FontStyle, text: &str) -> GlyphKey {
    let glyphs = typesetter.line(font, text).glyphs;
    assert_eq!(glyphs.len(), 1, "{text:?}");
    glyphs[0].key
}

fn outline(typesetter: &mut Typesetter, font: FontStyle, text: &str) -> BezPath {
    let (key, mut path) = (only_glyph(typesetter, font, text), BezPath::new());
    typesetter.outline(key, &mut path);
    path
}

/// A box as font tables give it: left, bottom, right and top, in whole units with y up.
fn in_units(shape: impl Shape, units_per_em: f64) -> [i32; 4] {
    let Rect { x0, y0, x1, y1 } = shape.bounding_box();
    [x0, -y1, x1, -y0].map(|ems| (ems * units_per_em).round() as i32)
}
