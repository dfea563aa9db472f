//! A line of text as placed glyphs.

use kurbo::Rect;
use skrifa::GlyphId;

use crate::instance::InstanceId;

/// One line of shaped text, in ems.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Line<'a> {
    /// The glyphs that have ink, from left to right.
    pub glyphs: &'a [Glyph],
    /// How far the line moves the pen, letter spacing included.
    pub advance: f32,
    /// The box around the ink, or [`Rect::ZERO`] if there is none.
    pub bounds: Rect,
}

/// A glyph and its place in a [`Line`].
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Glyph {
    /// Which glyph of which font.
    pub key: GlyphKey,
    /// Ems from the line's left end to the glyph's origin.
    pub x: f32,
    /// Ems from the baseline down to the glyph's origin.
    pub y: f32,
    /// Whether to draw it from [`color_glyph`](crate::Typesetter::color_glyph), not its outline.
    pub is_color: bool,
}

/// Names one glyph shape, at any size, for as long as its [`Typesetter`](crate::Typesetter) lives.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct GlyphKey(u32);

impl GlyphKey {
    /// An id past 65,535 becomes the font's missing-glyph box.
    pub(crate) fn new(instance: InstanceId, glyph: u32) -> Self {
        Self(u32::from(instance.0) << 16 | u32::from(u16::try_from(glyph).unwrap_or(0)))
    }

    /// The font instance in the high 16 bits, and the glyph id in the low 16.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    pub(crate) fn instance(self) -> InstanceId {
        InstanceId((self.0 >> 16) as u16)
    }

    pub(crate) fn glyph(self) -> GlyphId {
        GlyphId::new(self.0 & 0xffff)
    }
}

/// A rectangle in half the bytes of a [`Rect`], and one that can be empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    /// Left, top, and the negated right and bottom, so that a union is a minimum in every lane.
    edges: [f32; 4],
}

impl Default for Bounds {
    fn default() -> Self {
        Self { edges: [f32::INFINITY; 4] }
    }
}

impl Bounds {
    pub fn new(rect: Rect) -> Self {
        Self { edges: [rect.x0, rect.y0, -rect.x1, -rect.y1].map(|edge| edge as f32) }
    }

    #[inline]
    fn include(&mut self, other: Self, x: f32, y: f32) {
        for (lane, offset) in [x, y, -x, -y].into_iter().enumerate() {
            let (edge, moved) = (self.edges[lane], other.edges[lane] + offset);
            // Unlike `f32::min`, this is one instruction.
            self.edges[lane] = if moved < edge { moved } else { edge };
        }
    }

    #[inline]
    pub fn to_rect(self) -> Rect {
        let [left, top, right, bottom] = self.edges.map(f64::from);
        if left == f64::INFINITY { Rect::ZERO } else { Rect::new(left, top, -right, -bottom) }
    }
}

/// What a line needs to know of a glyph that draws something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ink {
    pub bounds: Bounds,
    pub is_color: bool,
}

impl Ink {
    /// The glyph at a position, which `line` grows to hold.
    #[inline]
    pub fn place(&self, key: GlyphKey, x: f32, y: f32, line: &mut Bounds) -> Glyph {
        line.include(self.bounds, x, y);
        Glyph { key, x, y, is_color: self.is_color }
    }
}

/// The storage in which a [`Line`] is laid out.
#[derive(Default)]
pub(crate) struct LineBuffer {
    pub glyphs: Vec<Glyph>,
    pub advance: f32,
    pub bounds: Bounds,
}

impl LineBuffer {
    #[inline]
    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.advance = 0.0;
        self.bounds = Bounds::default();
    }

    #[inline]
    pub fn as_line(&self) -> Line<'_> {
        Line { glyphs: &self.glyphs, advance: self.advance, bounds: self.bounds.to_rect() }
    }
}
