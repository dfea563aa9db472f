//! Canvas's current path.

use std::f64::consts::{PI, TAU};

use vello_cpu::kurbo::{Affine, Arc, BezPath, PathEl, Point, Rect, RoundedRect, Shape};

/// How many pixels the curves that stand for an arc may stray from it.
const TOLERANCE: f64 = 0.1;

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Quad(Point, Point),
    Cubic(Point, Point, Point),
    Arc(Arc),
    /// `arcTo`: the corner, a point on the way out of it, and the radius that rounds it.
    Corner(Point, Point, f64),
    Rect(Rect),
    RoundRect(RoundedRect),
    Close,
}

/// The signed angle that Canvas's `arc` covers.
pub fn sweep(start: f64, end: f64, anticlockwise: bool) -> f64 {
    let sign = if anticlockwise { -1.0 } else { 1.0 };
    let angle = sign * (end - start);
    sign * if angle >= TAU || angle == -TAU { TAU } else { angle.rem_euclid(TAU) }
}

/// Points are kept in user space, and converted in the rare case that it changes under them.
#[derive(Default)]
pub struct Path {
    pub curves: BezPath,
    /// Set while the path is one rectangle, for which vello_cpu has faster calls.
    pub rect: Option<Rect>,
    space: Affine,
}

impl Path {
    pub fn clear(&mut self) {
        self.curves.truncate(0);
        self.rect = None;
    }

    /// Expresses the path in the user space of `transform`, which must be invertible.
    pub fn move_into(&mut self, transform: Affine) {
        if self.space != transform && !self.curves.elements().is_empty() {
            self.curves.apply_affine(transform.inverse() * self.space);
            self.rect = None;
        }
        self.space = transform;
    }

    pub fn push(&mut self, segment: &Segment) {
        self.rect = match *segment {
            Segment::Rect(rect) if self.curves.elements().is_empty() => Some(rect.abs()),
            Segment::Close => self.rect,
            _ => None,
        };
        match *segment {
            Segment::Move(to) => self.curves.move_to(to),
            Segment::Line(to) => self.line_to(to),
            Segment::Quad(control, to) => self.started_at(control).quad_to(control, to),
            Segment::Cubic(first, second, to) => self.started_at(first).curve_to(first, second, to),
            Segment::Arc(arc) => self.arc(arc),
            Segment::Corner(corner, toward, radius) => self.corner(corner, toward, radius),
            Segment::Rect(rect) => self.curves.extend(rect.path_elements(TOLERANCE)),
            Segment::RoundRect(rect) => self.curves.extend(rect.path_elements(self.tolerance())),
            Segment::Close => {
                if !matches!(self.curves.elements(), [] | [.., PathEl::ClosePath]) {
                    self.curves.close_path();
                }
            }
        }
    }

    fn tolerance(&self) -> f64 {
        TOLERANCE / self.space.determinant().abs().sqrt()
    }

    fn started_at(&mut self, point: Point) -> &mut BezPath {
        if self.curves.elements().is_empty() {
            self.curves.move_to(point);
        }
        &mut self.curves
    }

    fn line_to(&mut self, to: Point) {
        match self.curves.elements() {
            [] => self.curves.move_to(to),
            _ => self.curves.line_to(to),
        }
    }

    fn arc(&mut self, arc: Arc) {
        for element in arc.path_elements(self.tolerance()) {
            match element {
                PathEl::MoveTo(start) => self.line_to(start),
                curve => self.curves.push(curve),
            }
        }
    }

    fn corner(&mut self, corner: Point, toward: Point, radius: f64) {
        let from = self.curves.current_position().unwrap_or(corner);
        let (back, on) = ((from - corner).normalize(), (toward - corner).normalize());
        let turn = on.cross(back);
        if radius <= 0.0 || !turn.is_normal() || turn.abs() < 1e-9 {
            return self.line_to(corner);
        }
        let opening = back.dot(on).clamp(-1.0, 1.0).acos();
        let center = corner + (back + on).normalize() * radius / (opening / 2.0).sin();
        let start = corner + back * radius / (opening / 2.0).tan();
        let sweep = (PI - opening).copysign(turn);
        self.arc(Arc::new(center, (radius, radius), (start - center).atan2(), sweep, 0.0));
    }
}
