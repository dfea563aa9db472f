//! Colour glyphs that are drawings: the `COLR` table, flattened to steps that a canvas can follow.

use kurbo::{Affine, BezPath, Rect, Shape};
use skrifa::GlyphId;
pub use skrifa::font::glyph::color::CompositeMode;
use skrifa::font::glyph::color::{self as colr, PaintSink};
use skrifa::raw::types::{BoundingBox, Matrix};

use crate::gradient::{self, Gradient};
use crate::instance::Instance;

/// The palette index that stands for the text's own colour.
const FOREGROUND: u16 = 0xffff;

/// A glyph that brings its own colours.
#[derive(Clone, PartialEq, Debug)]
pub enum ColorGlyph {
    /// A picture.
    Bitmap {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
        /// Rows from the top, with straight alpha.
        rgba: Vec<u8>,
        /// Where the picture goes, in ems.
        bounds: Rect,
    },
    /// A drawing.
    Painted {
        /// To follow in order, on a transparent surface. Pushes and pops nest.
        steps: Vec<PaintStep>,
        /// Holds all that is drawn, in ems.
        bounds: Rect,
    },
}

/// One step of a [`ColorGlyph::Painted`], in ems.
#[derive(Clone, PartialEq, Debug)]
pub enum PaintStep {
    /// Narrows the clip to a path, by the non-zero rule.
    PushClip(BezPath),
    /// Undoes the last [`PushClip`](Self::PushClip).
    PopClip,
    /// Paints all of the clip, source over.
    Fill(Brush),
    /// Starts a transparent layer, which will meet the one below in this mode.
    PushLayer(CompositeMode),
    /// Composites the top layer onto the one below.
    PopLayer,
}

/// What a [`PaintStep::Fill`] paints with.
#[derive(Clone, PartialEq, Debug)]
pub enum Brush {
    /// One colour.
    Solid(PaintColor),
    /// A gradient.
    Gradient(Gradient),
}

/// A colour from the font's first palette, or the text's own.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum PaintColor {
    /// sRGB with straight alpha.
    Rgba([u8; 4]),
    /// The colour that the text is drawn in.
    Foreground {
        /// Multiplies that colour's alpha.
        alpha: f32,
    },
}

impl PaintColor {
    /// The colour, for text that is drawn in `foreground`.
    pub fn resolve(self, foreground: [u8; 4]) -> [u8; 4] {
        match self {
            Self::Rgba(rgba) => rgba,
            Self::Foreground { alpha } => faded(foreground, alpha),
        }
    }
}

fn faded([r, g, b, a]: [u8; 4], alpha: f32) -> [u8; 4] {
    [r, g, b, (f32::from(a) * alpha).round() as u8]
}

/// `None` if the glyph has no drawing, or a damaged or boundless one.
pub(crate) fn bounds(instance: &Instance, glyph: GlyphId) -> Option<Rect> {
    let extents = instance.font.color_glyphs().get(glyph)?.extents().ok()?;
    Some(instance.extents_in_ems(extents))
}

pub(crate) fn flatten(instance: &Instance, glyph: GlyphId) -> Option<ColorGlyph> {
    let bounds = bounds(instance, glyph)?;
    let mut painter = Painter { instance, bounds, transforms: Vec::new(), steps: Vec::new() };
    instance.font.color_glyphs().get(glyph)?.paint(&mut painter).ok()?;
    Some(ColorGlyph::Painted { steps: painter.steps, bounds })
}

struct Painter<'a> {
    instance: &'a Instance,
    bounds: Rect,
    /// Each maps all the way to ems.
    transforms: Vec<Affine>,
    steps: Vec<PaintStep>,
}

impl Painter<'_> {
    fn transform(&self) -> Affine {
        self.transforms.last().copied().unwrap_or_else(|| self.instance.to_ems())
    }

    fn color(&self, index: u16, alpha: f32) -> PaintColor {
        let alpha = alpha.clamp(0.0, 1.0);
        if index == FOREGROUND {
            return PaintColor::Foreground { alpha };
        }
        let palette = self.instance.font.palettes().get(0);
        let entry = palette.and_then(|palette| palette.colors().get(usize::from(index)));
        PaintColor::Rgba(entry.map_or([0; 4], |c| faded([c.red, c.green, c.blue, c.alpha], alpha)))
    }
}

impl PaintSink for Painter<'_> {
    fn push_transform(&mut self, m: Matrix<f32>) {
        let local = Affine::new([m.xx, m.yx, m.xy, m.yy, m.dx, m.dy].map(f64::from));
        self.transforms.push(self.transform() * local);
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        let mut path = BezPath::new();
        self.instance.trace(glyph, self.transform(), &mut path);
        self.steps.push(PaintStep::PushClip(path));
    }

    fn push_clip_box(&mut self, clip: BoundingBox<f32>) {
        let [x0, y0, x1, y1] = [clip.x_min, clip.y_min, clip.x_max, clip.y_max].map(f64::from);
        let path = Rect::new(x0, y0, x1, y1).to_path(0.0);
        self.steps.push(PaintStep::PushClip(self.transform() * path));
    }

    fn pop_clip(&mut self) {
        self.steps.push(PaintStep::PopClip);
    }

    fn fill(&mut self, brush: colr::Brush<'_>) {
        let color = |index, alpha| self.color(index, alpha);
        let brush = gradient::convert(brush, self.transform(), self.bounds, color);
        self.steps.extend(brush.map(PaintStep::Fill));
    }

    fn push_layer(&mut self, mode: CompositeMode) {
        self.steps.push(PaintStep::PushLayer(mode));
    }

    fn pop_layer(&mut self) {
        self.steps.push(PaintStep::PopLayer);
    }
}
