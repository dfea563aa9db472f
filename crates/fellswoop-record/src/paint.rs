//! What a fill or a stroke is painted with.

use crate::{Color, ColorSource, Image, Repetition};

/// What `set_fill` and `set_stroke` take: a colour, a CSS string, a gradient or a pattern.
#[derive(Clone, Copy, Debug)]
pub enum Paint<'a> {
    /// One colour.
    Color(ColorSource<'a>),
    /// A gradient, with the stops that it has now.
    Gradient(&'a Gradient),
    /// A repeated image.
    Pattern(&'a Pattern),
}

impl<'a, T: Into<ColorSource<'a>>> From<T> for Paint<'a> {
    fn from(color: T) -> Self {
        Self::Color(color.into())
    }
}

impl<'a> From<&'a Gradient> for Paint<'a> {
    fn from(gradient: &'a Gradient) -> Self {
        Self::Gradient(gradient)
    }
}

impl<'a> From<&'a Pattern> for Paint<'a> {
    fn from(pattern: &'a Pattern) -> Self {
        Self::Pattern(pattern)
    }
}

/// Where a gradient's offsets 0 and 1 lie. The fields are Canvas's arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum GradientShape {
    /// From one point to another.
    Linear { x0: f32, y0: f32, x1: f32, y1: f32 },
    /// From one circle to another.
    Radial { x0: f32, y0: f32, r0: f32, x1: f32, y1: f32, r1: f32 },
    /// Once round a point, clockwise from an angle.
    Conic { angle: f32, x: f32, y: f32 },
}

impl GradientShape {
    /// Whether Canvas would make a gradient of it: its numbers are finite, and no radius is
    /// negative.
    pub fn is_valid(&self) -> bool {
        let are_finite = |numbers: &[f32]| numbers.iter().all(|number| number.is_finite());
        match *self {
            Self::Linear { x0, y0, x1, y1 } => are_finite(&[x0, y0, x1, y1]),
            Self::Radial { x0, y0, r0, x1, y1, r1 } => {
                are_finite(&[x0, y0, r0, x1, y1, r1]) && r0.min(r1) >= 0.0
            }
            Self::Conic { angle, x, y } => are_finite(&[angle, x, y]),
        }
    }
}

/// Colours that blend across a shape. It belongs to no canvas, and can be kept between frames.
#[derive(Clone, Debug)]
pub struct Gradient {
    pub(crate) shape: GradientShape,
    /// A string that does not parse is kept, so that the frame's report can name it.
    pub(crate) stops: Vec<(f32, Result<Color, String>)>,
}

impl Gradient {
    /// A gradient with no stops, which paints nothing.
    pub fn new(shape: GradientShape) -> Self {
        Self { shape, stops: Vec::new() }
    }

    /// Adds a colour at an offset from 0 to 1. Two stops at one offset make a hard edge.
    pub fn add_color_stop<'a>(&mut self, offset: f32, color: impl Into<ColorSource<'a>>) {
        let color = match color.into() {
            ColorSource::Rgba(color) => Ok(color),
            ColorSource::Css(css) => css.parse().map_err(|_| css.to_owned()),
        };
        self.stops.push((offset, color));
    }
}

/// An image laid out as a paint.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(crate) image: Image,
    pub(crate) repetition: Repetition,
    pub(crate) transform: [f32; 6],
}

impl Pattern {
    /// A pattern whose image starts at the origin, at its own size.
    pub fn new(image: &Image, repetition: Repetition) -> Self {
        Self { image: image.clone(), repetition, transform: [1.0, 0.0, 0.0, 1.0, 0.0, 0.0] }
    }

    /// Places the image, before the canvas's own transform applies.
    pub fn set_transform(&mut self, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32) {
        self.transform = [a, b, c, d, e, f];
    }
}
