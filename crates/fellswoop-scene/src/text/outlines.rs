//! Glyph outlines, read from their fonts once.

use fellswoop_record::path::Geometry;
use fellswoop_text::{GlyphKey, Typesetter};
use foldhash::HashMap;
use kurbo::{Affine, BezPath};

/// With more segments than this, about 12 MB, the cache starts again.
const MOST_SEGMENTS: usize = 250_000;

#[derive(Default)]
pub(super) struct Outlines {
    by_glyph: HashMap<GlyphKey, Geometry>,
    segments: usize,
}

impl Outlines {
    /// In ems.
    pub(super) fn get(&mut self, typesetter: &mut Typesetter, glyph: GlyphKey) -> &Geometry {
        if self.segments > MOST_SEGMENTS {
            *self = Self::default();
        }
        self.by_glyph.entry(glyph).or_insert_with(|| {
            let (mut curves, mut outline) = (BezPath::new(), Geometry::default());
            typesetter.outline(glyph, &mut curves);
            outline.add_curves(&curves, Affine::IDENTITY);
            self.segments += 1 + outline.segments().len();
            outline
        })
    }
}
