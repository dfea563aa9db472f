//! Arcs of ellipses, in a form that any affine transform keeps.

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Rect, Vec2};

/// The points `center + x_axis cos θ + y_axis sin θ`, for θ from `start` through `sweep`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    /// The centre of the ellipse.
    pub center: Point,
    /// From the centre to the point at θ = 0.
    pub x_axis: Vec2,
    /// From the centre to the point at θ = π/2.
    pub y_axis: Vec2,
    /// The first θ.
    pub start: f64,
    /// How far θ goes: at most a turn, either way.
    pub sweep: f64,
}

impl Arc {
    /// An arc of an upright ellipse.
    #[inline]
    pub fn new(center: Point, radii: Vec2, start: f64, sweep: f64) -> Self {
        Self {
            center,
            x_axis: Vec2::new(radii.x, 0.0),
            y_axis: Vec2::new(0.0, radii.y),
            start,
            sweep,
        }
    }

    /// The sweep that Canvas gives two angles. Like Chromium, this works in `f32`, so that `f32`'s
    /// 2π is a whole turn, and it keeps a whole turn that was asked for backwards.
    #[inline]
    pub fn sweep_between(start: f32, end: f32, anticlockwise: bool) -> f64 {
        const TURN: f32 = std::f32::consts::TAU;
        let direction = if anticlockwise { -1.0 } else { 1.0 };
        let ahead = (end - start) * direction;
        let sweep = if ahead < 0.0 { TURN - -ahead % TURN } else { ahead };
        f64::from(direction) * if sweep < TURN { f64::from(sweep) } else { TAU }
    }

    /// Whether this is the whole ellipse.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.sweep.abs() >= TAU
    }

    /// The point in the direction (cos θ, sin θ).
    #[inline]
    pub fn point_toward(&self, direction: Vec2) -> Point {
        self.center + (self.x_axis * direction.x + self.y_axis * direction.y)
    }

    /// The first point.
    #[inline]
    pub fn first(&self) -> Point {
        // Nearly every circle starts at 0, and a sine costs more than the rest of the command.
        if self.start == 0.0 {
            return self.center + self.x_axis;
        }
        self.point_toward(Vec2::from_angle(self.start))
    }

    /// The last point.
    #[inline]
    pub fn last(&self) -> Point {
        if self.is_whole() {
            return self.first();
        }
        self.point_toward(Vec2::from_angle(self.start + self.sweep))
    }

    /// A box round the whole ellipse.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let (u, v) = (self.x_axis, self.y_axis);
        let half = Vec2::new(Vec2::new(u.x, v.x).length(), Vec2::new(u.y, v.y).length());
        Rect::from_points(self.center - half, self.center + half)
    }

    /// Takes the unit circle to this ellipse.
    pub fn from_unit_circle(&self) -> Affine {
        let (u, v, center) = (self.x_axis, self.y_axis, self.center);
        Affine::new([u.x, u.y, v.x, v.y, center.x, center.y])
    }

    /// The same arc after a transform.
    #[inline]
    pub fn transformed(self, transform: &Affine) -> Self {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let turn = |v: Vec2| Vec2::new(a * v.x + c * v.y, b * v.x + d * v.y);
        let center = *transform * self.center;
        Self { center, x_axis: turn(self.x_axis), y_axis: turn(self.y_axis), ..self }
    }
}
