//! Widens a polyline into a polygon to fill by the non-zero rule.
//!
//! The polygon goes out along one side and back along the other, and its winding is the sum of a
//! rectangle for each line and a wedge for each join. All wind the same way, so however they
//! overlap, a pixel is painted once.

use fellswoop_record::{LineCap, LineJoin, path::Arc};
use kurbo::{Point, Rect, Vec2};

use super::{
    Pen, Polygons,
    flatten::{Flattener, TOLERANCE, Vertex},
};

/// A line shorter than this has no direction that can be trusted.
const SHORTEST: f64 = 1e-6;

/// Up to this half width, a round join or cap is too small to be worth cutting to the view.
const SMALL_PEN: f64 = 16.0;

/// A straight part of the polyline.
#[derive(Clone, Copy)]
struct Leg {
    direction: Vec2,
    length: f64,
}

pub(super) struct Stroker<'a> {
    pen: &'a Pen,
    arcs: Flattener,
    /// The sides toward `direction.turn_90()` and away from it, both in the polyline's order.
    sides: &'a mut [Vec<Point>; 2],
    out: &'a mut Polygons,
}

impl<'a> Stroker<'a> {
    pub(super) fn new(
        pen: &'a Pen,
        view: Rect,
        sides: &'a mut [Vec<Point>; 2],
        out: &'a mut Polygons,
    ) -> Self {
        Self { pen, arcs: Flattener::new(view), sides, out }
    }

    pub(super) fn stroke(&mut self, vertices: &[Vertex], closed: bool) {
        let Some(&start) = vertices.first() else { return };
        self.sides.iter_mut().for_each(Vec::clear);
        let mut at = start;
        let mut legs: Option<(Leg, Leg)> = None;
        for &to in vertices[1..].iter().chain(closed.then_some(&start)) {
            let length = at.point.distance(to.point);
            if !(SHORTEST..f64::INFINITY).contains(&length) {
                at.is_smooth &= to.is_smooth;
                continue;
            }
            let leg = Leg { direction: (to.point - at.point) * length.recip(), length };
            match &mut legs {
                Some((_, last)) => self.join(at, std::mem::replace(last, leg), leg),
                None => {
                    if !closed {
                        self.add_across(at.point, leg.direction);
                    }
                    legs = Some((leg, leg));
                }
            }
            at = to;
        }

        let Some((first, last)) = legs else { return };

        if closed {
            self.join(Vertex::corner(at.point), last, first);
            self.sides[1].reverse();
            self.emit(1);
        } else {
            self.add_across(at.point, last.direction);
            self.cap(at.point, last.direction);
            let [out, back] = &mut *self.sides;
            out.extend(back.iter().rev());
            self.cap(start.point, -first.direction);
        }
        self.emit(0);
    }

    fn emit(&mut self, side: usize) {
        let points = self.sides[side].iter().copied();
        match self.pen.stretch {
            None => self.out.add_contour(points),
            Some(stretch) => self.out.add_contour(points.map(|point| stretch * point)),
        }
    }

    fn add_across(&mut self, at: Point, direction: Vec2) {
        let offset = direction.turn_90() * self.pen.half_width;
        self.sides[0].push(at + offset);
        self.sides[1].push(at - offset);
    }

    /// Goes round the end of a line, from the first side to the second.
    fn cap(&mut self, at: Point, direction: Vec2) {
        let ahead = direction * self.pen.half_width;
        let aside = ahead.turn_90();
        match self.pen.cap {
            LineCap::Butt => {}
            LineCap::Square => self.sides[0].extend([at + aside + ahead, at - aside + ahead]),
            LineCap::Round => self.add_arc(0, at, aside, -aside, -1.0),
        }
    }

    #[inline(always)]
    fn join(&mut self, at: Vertex, before: Leg, after: Leg) {
        let Pen { half_width, join, miter_limit, .. } = *self.pen;
        let (sine, cosine) =
            (before.direction.cross(after.direction), before.direction.dot(after.direction));
        let (outer, inner, outward) =
            if sine > 0.0 { (1, 0, -half_width) } else { (0, 1, half_width) };
        let (center, join) = (at.point, if at.is_smooth { LineJoin::Round } else { join });
        let (from, to) =
            (before.direction.turn_90() * outward, after.direction.turn_90() * outward);
        let miter = (from + to) * (1.0 + cosine).recip();

        // Where the turn is slight, all three joins are the miter, which has the fewest points.
        let is_slight = half_width * (1.0 - cosine) < 2.0 * TOLERANCE && cosine > 0.9;
        if is_slight || join == LineJoin::Miter && (1.0 + cosine) * miter_limit * miter_limit >= 2.0
        {
            self.sides[outer].push(center + miter);
        } else if join == LineJoin::Round {
            self.sides[outer].push(center + from);
            self.add_arc(outer, center, from, to, -outward);
        } else {
            self.sides[outer].extend([center + from, center + to]);
        }

        // The inner edges meet at the opposite point, if both lines are long enough to reach it.
        let shorter = if before.length < after.length { before.length } else { after.length };
        if 2.0 * half_width * sine.abs() < shorter * (1.0 + cosine) {
            return self.sides[inner].push(center - miter);
        }
        // Short of that, each line's corner may still lie within the other, and can be cut across.
        if half_width * sine.abs() < shorter {
            return self.sides[inner].extend([center - from, center - to]);
        }
        let through_center = [center - from, center, center - to];
        self.sides[inner].extend(through_center);
        if at.is_smooth && half_width > 1.5 {
            // A curve that is tighter than the pen is wide sweeps a wedge on its inner side too.
            self.add_arc(inner, center, -to, -from, outward);
            self.sides[inner].extend(&through_center[1..]);
        }
    }

    /// Adds the points of an arc of at most half a turn round `center`, but for its first. It turns
    /// toward `from.turn_90()` if `direction` is positive.
    fn add_arc(&mut self, side: usize, center: Point, from: Vec2, to: Vec2, direction: f64) {
        let radius = self.pen.half_width;
        if radius <= SMALL_PEN {
            return bisect(&mut self.sides[side], center, from, to, radius.copysign(direction));
        }
        let sweep = from.cross(to).abs().atan2(from.dot(to)).copysign(direction);
        let arc = Arc { center, x_axis: from, y_axis: from.turn_90(), start: 0.0, sweep };
        self.arcs.arc(arc, &mut |vertex| self.sides[side].push(vertex.point));
    }
}

/// Halves an arc until its chords are close enough, which takes no trigonometry. The sign of
/// `radius` is the arc's direction.
fn bisect(out: &mut Vec<Point>, center: Point, from: Vec2, to: Vec2, radius: f64) {
    let chord = to - from;
    // A chord strays from its arc by about its square over eight radii.
    if chord.hypot2() > 8.0 * TOLERANCE * radius.abs() {
        let middle = chord.turn_90() * (-radius / chord.length());
        bisect(out, center, from, middle, radius);
        bisect(out, center, middle, to, radius);
    } else {
        out.push(center + to);
    }
}
