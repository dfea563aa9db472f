//! A face at one weight, width and slant: the source of glyph outlines.

use kurbo::{Affine, BezPath, Diagonal2, Join, Point, Rect, Shape};
use skrifa::font::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use skrifa::font::metrics::GlyphExtents;
use skrifa::{Font, GlyphId};

use crate::face::{Face, ITALIC_AXIS, SLANT_AXIS, WEIGHT_AXIS, WIDTH_AXIS};
use crate::line::{Bounds, Ink};
use crate::metrics::Heights;
use crate::style::{Slant, Traits};
use crate::{bitmap, paint};

/// How far a synthetic oblique leans, per unit of height: about 14°, as CSS asks.
const OBLIQUE_SKEW: f64 = 0.25;
/// The same lean on the `slnt` axis, which counts anticlockwise.
const OBLIQUE_DEGREES: f32 = -14.0;
/// How far a synthetic bold moves each edge outwards, in ems. Advances do not change.
const BOLD_OUTSET: f64 = 1.0 / 48.0;
/// The lightest weight that counts as bold.
const BOLD_THRESHOLD: u16 = 600;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct InstanceId(pub u16);

/// What is done to a face to meet a request. Requests with the same recipe share their glyphs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Recipe {
    traits: Traits,
    synthetic_bold: bool,
    synthetic_oblique: bool,
}

impl Recipe {
    pub fn new(face: &Face, wanted: Traits) -> Self {
        let traits = face.nearest(wanted);
        let lacks_bold = wanted.weight >= BOLD_THRESHOLD && traits.weight < BOLD_THRESHOLD;
        let lacks_slant = wanted.slant != Slant::Upright && traits.slant == Slant::Upright;
        Self {
            traits,
            synthetic_bold: lacks_bold && !face.is_color,
            synthetic_oblique: lacks_slant && !face.is_color,
        }
    }
}

pub(crate) struct Instance {
    pub font: Font,
    /// Ems to the font unit.
    pub scale: f32,
    pub heights: Heights,
    recipe: Recipe,
    /// A bit for each printable ASCII character that the face has.
    ascii: u128,
}

impl Instance {
    pub fn new(face: &Face, recipe: Recipe) -> Self {
        let Traits { weight, width, slant } = recipe.traits;
        let slant = match slant {
            Slant::Upright => None,
            Slant::Oblique => Some((SLANT_AXIS, OBLIQUE_DEGREES)),
            Slant::Italic => Some((ITALIC_AXIS, 1.0)),
        };
        let axes = [(WEIGHT_AXIS, f32::from(weight)), (WIDTH_AXIS, f32::from(width) / 10.0)];
        let font = face.font.instance_builder().variations(axes.into_iter().chain(slant)).build();
        let scale = f32::from(font.units_per_em()).recip();
        let ascii = (b' '..=b'~').filter(|&c| face.has(c.into())).map(|c| 1u128 << c).sum();
        Self { heights: Heights::new(font.metrics(), scale), font, scale, recipe, ascii }
    }

    /// Whether `byte` is a printable ASCII character, and the face has it.
    pub fn has_ascii(&self, byte: u8) -> bool {
        byte.is_ascii() && self.ascii >> byte & 1 == 1
    }

    /// From font units with y up, to ems with y down.
    pub fn to_ems(&self) -> Affine {
        let skew = if self.recipe.synthetic_oblique { OBLIQUE_SKEW } else { 0.0 };
        Affine::FLIP_Y * Affine::skew(skew, 0.0) * Affine::scale(self.scale.into())
    }

    pub fn extents_in_ems(&self, extents: GlyphExtents<f32>) -> Rect {
        let (left, top) = (f64::from(extents.x_bearing), f64::from(extents.y_bearing));
        let (width, height) = (f64::from(extents.width), f64::from(extents.height));
        self.to_ems().transform_rect_bbox(Rect::new(left, top - height.abs(), left + width, top))
    }

    /// Appends the glyph's outline in ems.
    pub fn outline(&self, glyph: GlyphId, path: &mut BezPath) {
        if !self.recipe.synthetic_bold {
            return self.trace(glyph, self.to_ems(), path);
        }
        let mut regular = BezPath::new();
        self.trace(glyph, self.to_ems(), &mut regular);
        let outset = Diagonal2::new(BOLD_OUTSET, BOLD_OUTSET);
        path.extend(kurbo::expand_path(regular, outset, Join::Miter, 4.0, 1e-4));
    }

    /// Appends the glyph's outline, mapped from font units. A damaged glyph appends nothing.
    pub fn trace(&self, glyph: GlyphId, transform: Affine, path: &mut BezPath) {
        let Some(outline) = self.font.outline_glyphs().get(glyph) else { return };
        let start = path.elements().len();
        let mut pen = Pen { path, transform };
        if outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut pen).is_err() {
            path.truncate(start);
        }
    }

    /// `None` for a glyph that draws nothing.
    pub fn ink(&self, glyph: GlyphId, scratch: &mut BezPath) -> Option<Ink> {
        let color = paint::bounds(self, glyph).or_else(|| bitmap::bounds(self, glyph));
        let bounds = color.unwrap_or_else(|| {
            scratch.truncate(0);
            self.outline(glyph, scratch);
            scratch.bounding_box()
        });
        (bounds.area() > 0.0)
            .then(|| Ink { bounds: Bounds::new(bounds), is_color: color.is_some() })
    }
}

struct Pen<'a> {
    path: &'a mut BezPath,
    transform: Affine,
}

impl Pen<'_> {
    fn point(&self, x: f32, y: f32) -> Point {
        self.transform * Point::new(x.into(), y.into())
    }
}

impl PathSink for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.point(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.point(x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.point(x1, y1), self.point(x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.curve_to(self.point(x1, y1), self.point(x2, y2), self.point(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
