//! Coordinates that change evenly from pixel to pixel.

use fearless_simd::prelude::*;
use fellswoop_scene::list::Bounds;
use kurbo::{Affine, Point};

/// A value that changes evenly over a part of a tile. It is measured from that part's top left
/// pixel, so that an `f32` is exact enough wherever the tile is.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    first: f32,
    pub per_x: f32,
    pub per_y: f32,
}

impl Plane {
    /// The x and y that `transform` gives, starting from `first`.
    #[inline(always)]
    pub(super) fn pair(transform: &Affine, first: Point) -> [Self; 2] {
        /// Keeps every sum and square finite. Anything this steep is a step already.
        const LARGEST: f64 = 1e9;
        let [a, b, c, d, ..] = transform.as_coeffs();
        let fit = |n: f64| n.clamp(-LARGEST, LARGEST) as f32;
        let [x, y, a, b, c, d] = [fit(first.x), fit(first.y), fit(a), fit(b), fit(c), fit(d)];
        [Self { first: x, per_x: a, per_y: c }, Self { first: y, per_x: b, per_y: d }]
    }

    #[inline(always)]
    pub(super) fn at<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        x * self.per_x + self.down(y)
    }

    /// At the left edge.
    #[inline(always)]
    pub(super) fn down(self, y: f32) -> f32 {
        y * self.per_y + self.first
    }
}

/// The centre of the top left pixel.
#[inline(always)]
pub(super) fn first_center(bounds: Bounds) -> Point {
    Point::new(f64::from(bounds.x0) + 0.5, f64::from(bounds.y0) + 0.5)
}
