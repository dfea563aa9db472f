//! Canvas's path commands, turned into segments.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{Affine, Point, Rect, Vec2};

use super::{Arc, Geometry};
use crate::wire::{Array, Command};

/// A path call that Canvas would throw on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PathError {
    /// A radius is below 0.
    #[error("a radius is negative")]
    NegativeRadius,
    /// A round rectangle has no radii, or more than four.
    #[error("a round rectangle takes one to four radii, not {0}")]
    RadiusCount(usize),
}

#[inline(always)]
fn point(x: f32, y: f32) -> Point {
    Point::new(x.into(), y.into())
}

#[inline(always)]
fn radii(x: f32, y: f32) -> Result<Vec2, PathError> {
    if x < 0.0 || y < 0.0 { Err(PathError::NegativeRadius) } else { Ok(point(x, y).to_vec2()) }
}

/// The corners as given, so that a negative size shows in their order.
#[inline(always)]
fn corners(x: f32, y: f32, width: f32, height: f32) -> Rect {
    let (near, size) = (point(x, y), point(width, height));
    Rect::new(near.x, near.y, near.x + size.x, near.y + size.y)
}

impl Geometry {
    /// Adds what a command describes, if it builds a path. Its numbers must be finite.
    #[inline(always)]
    pub fn add(&mut self, command: Command<'_>, transform: &Affine) -> Result<(), PathError> {
        let place = |x, y| *transform * point(x, y);
        match command {
            Command::MoveTo { x, y } => self.move_to(place(x, y)),
            Command::LineTo { x, y } => self.line_to(place(x, y)),
            Command::ClosePath {} => self.close(),
            Command::QuadraticCurveTo { x1, y1, x, y } => self.quad_to(place(x1, y1), place(x, y)),
            Command::BezierCurveTo { x1, y1, x2, y2, x, y } => {
                self.cubic_to(place(x1, y1), place(x2, y2), place(x, y));
            }
            Command::Arc { x, y, radius, start, end, anticlockwise } => {
                let sweep = Arc::sweep_between(start, end, anticlockwise);
                let arc = Arc::new(point(x, y), radii(radius, radius)?, start.into(), sweep);
                self.arc(arc.transformed(transform));
            }
            Command::Ellipse { x, y, radius_x, radius_y, rotation, start, end, anticlockwise } => {
                let sweep = Arc::sweep_between(start, end, anticlockwise);
                let arc = Arc::new(Point::ZERO, radii(radius_x, radius_y)?, start.into(), sweep);
                let placed =
                    transform.pre_translate(point(x, y).to_vec2()).pre_rotate(rotation.into());
                self.arc(arc.transformed(&placed));
            }
            Command::ArcTo { x1, y1, x2, y2, radius } => {
                self.ensure_subpath(place(x1, y1));
                self.arc_to(point(x1, y1), point(x2, y2), radii(radius, radius)?.x, transform);
            }
            Command::Rect { x, y, width, height } => {
                self.rect(corners(x, y, width, height), transform)
            }
            Command::RoundRect { x, y, width, height, radii } => {
                self.round_rect(corners(x, y, width, height), radii, transform)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Adds a closed rectangle, which starts at `(x0, y0)` and goes across first.
    pub fn rect(&mut self, Rect { x0, y0, x1, y1 }: Rect, transform: &Affine) {
        self.move_to(*transform * Point::new(x0, y0));
        for corner in [(x1, y0), (x1, y1), (x0, y1)] {
            self.line_to(*transform * Point::from(corner));
        }
        self.close();
    }

    fn arc_to(&mut self, corner: Point, toward: Point, radius: f64, transform: &Affine) {
        let from = transform.inverse() * self.ensure_subpath(*transform * corner);
        let (back, ahead) = ((from - corner).normalize(), (toward - corner).normalize());
        let (sine, cosine) = (back.cross(ahead), back.dot(ahead));
        // The inverse transform leaves `from` a rounding error away from where it was.
        let at_corner = from.distance(corner) <= 1e-9 * (1.0 + corner.to_vec2().length());
        if at_corner || sine.is_nan() || sine.abs() < 1e-7 || radius == 0.0 {
            return self.line_to(*transform * corner);
        }
        let touch = corner + back * (radius * (1.0 + cosine) / sine.abs());
        let inward = back.turn_90() * sine.signum();
        let sweep = -sine.signum() * (PI - sine.abs().atan2(cosine));
        let arc = Arc::new(touch + inward * radius, Vec2::splat(radius), (-inward).angle(), sweep);
        self.arc(arc.transformed(transform));
    }

    fn round_rect(
        &mut self,
        rect: Rect,
        given: Array<'_, [f32; 2]>,
        transform: &Affine,
    ) -> Result<(), PathError> {
        // Which of the given radii each corner takes, clockwise from the first.
        let choice = match given.iter().len() {
            1 => [0, 0, 0, 0],
            2 => [0, 1, 0, 1],
            3 => [0, 1, 2, 1],
            4 => [0, 1, 2, 3],
            count => return Err(PathError::RadiusCount(count)),
        };
        let mut checked = [Vec2::ZERO; 4];
        for (slot, [x, y]) in checked.iter_mut().zip(given.iter()) {
            if !(x.is_finite() && y.is_finite()) {
                return Ok(());
            }
            // Adding 0 takes the sign off a negative zero, which is divided by below.
            *slot = radii(x + 0.0, y + 0.0)?;
        }
        let [a, b, c, d] = choice.map(|index| checked[index]);
        let (width, height) = (rect.width().abs(), rect.height().abs());
        let room =
            [width / (a.x + b.x), height / (b.y + c.y), width / (c.x + d.x), height / (d.y + a.y)];
        let shrink = room.into_iter().fold(1.0, f64::min);

        // A negative size mirrors the shape about its first corner.
        let mirror = Affine::scale_non_uniform(rect.width().signum(), rect.height().signum());
        let placed = transform.pre_translate(rect.origin().to_vec2()) * mirror;
        self.move_to(placed * Point::new(a.x * shrink, 0.0));
        let corners = [(b, 1.0, 0.0), (c, 1.0, 1.0), (d, 0.0, 1.0), (a, 0.0, 0.0)];
        for ((radii, right, bottom), quarter) in corners.into_iter().zip(-1..) {
            let (radii, corner) = (radii * shrink, Point::new(right * width, bottom * height));
            if radii.x == 0.0 || radii.y == 0.0 {
                self.line_to(placed * corner);
            } else {
                let inward =
                    Vec2::new(radii.x * (1.0 - 2.0 * right), radii.y * (1.0 - 2.0 * bottom));
                let arc =
                    Arc::new(corner + inward, radii, f64::from(quarter) * FRAC_PI_2, FRAC_PI_2);
                self.arc(arc.transformed(&placed));
            }
        }
        self.close();
        self.move_to(placed * Point::ZERO);
        Ok(())
    }
}
