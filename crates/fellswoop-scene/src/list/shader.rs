//! Paints that vary from pixel to pixel.

use std::ops::Range;

use fellswoop_record::{Color, Repetition};
use kurbo::Affine;

/// A gradient or a pattern, placed on the target.
#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    /// From the target's pixels to the source's own coordinates.
    pub to_source: Affine,
    /// What is there.
    pub source: Source,
}

/// What a shader paints.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// Straight-alpha colours, mixed between stops and constant beyond them.
    Gradient {
        /// The offset at each point.
        ramp: Ramp,
        /// At least one, in order of offset.
        stops: Range<usize>,
    },
    /// A texture, with its texel (0, 0) at the origin.
    Pattern {
        /// The texture, which is not empty.
        texture: u32,
        /// Where it does not repeat, nothing lies beyond it.
        repetition: Repetition,
        /// Bilinear, or nearest.
        smooth: bool,
    },
}

/// How a gradient's offset follows from a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ramp {
    /// It is x.
    Linear,
    /// It is the greatest t whose circle, with centre `(t × travel, 0)` and a radius of
    /// `radius + t × growth` that is not negative, passes through the point. With none, nothing is
    /// painted.
    Radial {
        /// How far the centre moves.
        travel: f32,
        /// The radius at offset 0.
        radius: f32,
        /// How much the radius grows.
        growth: f32,
    },
    /// It is the angle from the x axis toward the y axis, in turns.
    Conic,
}

/// A gradient's colour at an offset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    /// From 0 to 1.
    pub offset: f32,
    /// With straight alpha.
    pub color: Color,
}
