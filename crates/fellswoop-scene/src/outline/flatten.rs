//! Replaces curves with lines, but only where they can be seen.

use fellswoop_record::path::{Arc, Segment, Segments};
use kurbo::{Affine, CubicBez, ParamCurve, ParamCurveArclen, Point, Rect, Vec2};

/// How far a line may stray from its curve, in pixels.
pub(super) const TOLERANCE: f64 = 0.025;
/// A curve that needs more lines than this is halved first, in case a half is out of sight.
const LONG: f64 = 64.0;
/// Past this many halvings, an `f64` has nothing left to tell.
const DEEPEST: u32 = 64;

/// A corner of a flattened subpath.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex {
    pub point: Point,
    /// How much longer than the line to here the unseen curve was that it stands for.
    pub detour: f32,
    /// Whether the corner lies within a curve, where a stroke has no join of the pen's kind.
    pub is_smooth: bool,
}

impl Vertex {
    pub(super) fn corner(point: Point) -> Self {
        Self { point, detour: 0.0, is_smooth: false }
    }

    fn smooth(point: Point) -> Self {
        Self { point, detour: 0.0, is_smooth: true }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Flattener {
    /// A curve wholly outside becomes its chord.
    guard: Rect,
    tolerance: f64,
    /// Extra vertices near each end, as shares of the first step, so that a wide stroke's caps and
    /// joins face along the curve's true tangent.
    end_steps: &'static [f64],
    measures_detours: bool,
    /// Of the pen, for a stroke.
    half_width: f64,
}

impl Flattener {
    pub(super) fn new(guard: Rect) -> Self {
        // Only an absurdly wide pen makes the guard large enough for this to count.
        let tolerance = TOLERANCE.max(guard.size().max_side() * 1e-7);
        Self { guard, tolerance, end_steps: &[], measures_detours: false, half_width: 0.0 }
    }

    pub(super) fn for_stroke(self, half_width: f64, is_dashed: bool) -> Self {
        let end_steps: &[f64] = if half_width > 1.5 { &[1.0 / 64.0, 1.0 / 8.0] } else { &[] };
        Self { end_steps, measures_detours: is_dashed, half_width, ..self }
    }

    /// Gives `subpath` the vertices of each subpath that has a line, and whether it is closed.
    pub(super) fn run(
        &self,
        path: Segments<'_>,
        transform: &Affine,
        out: &mut Vec<Vertex>,
        mut subpath: impl FnMut(&[Vertex], bool),
    ) {
        let mut finish = |out: &mut Vec<Vertex>, closed| {
            if out.len() > 1 {
                subpath(out, closed);
            }
            out.clear();
        };
        out.clear();
        for segment in path {
            match segment.transformed(transform) {
                Segment::Move(to) => {
                    finish(out, false);
                    out.push(Vertex::corner(to));
                }
                Segment::Line(to) => out.push(Vertex::corner(to)),
                Segment::Cubic(a, b, to) => {
                    let from = out.last().map_or(a, |vertex| vertex.point);
                    self.cubic(CubicBez::new(from, a, b, to), 0, out);
                    end_in_corner(out);
                }
                Segment::Arc(arc) => {
                    self.arc(arc, &mut |vertex| out.push(vertex));
                    end_in_corner(out);
                }
                Segment::Close => finish(out, true),
            }
        }
        finish(out, false);
    }

    fn cubic(&self, curve: CubicBez, depth: u32, out: &mut Vec<Vertex>) {
        let CubicBez { p0, p1, p2, p3 } = curve;
        let hull = Rect::from_points(p0, p1).union_pt(p2).union_pt(p3);
        if !hull.overlaps(self.guard) || depth == DEEPEST {
            let length = || curve.arclen(self.tolerance.max(hull.size().max_side() * 1e-7));
            return out.push(self.unseen(p0, p3, length));
        }
        // Wang's bound on the error of equal steps.
        let bend = ((p2 - p1) - (p1 - p0)).hypot2().max(((p3 - p2) - (p2 - p1)).hypot2());
        let steps = (0.75 * bend.sqrt() / self.tolerance).sqrt();
        if steps > LONG && !self.guard.contains_rect(hull) {
            let (first, second) = curve.subdivide();
            self.cubic(first, depth + 1, out);
            return self.cubic(second, depth + 1, out);
        }
        let steps = step_count(steps);
        let step = f64::from(steps).recip();
        let between = (1..steps).map(|i| f64::from(i) * step);
        let near_start = self.end_steps.iter().map(|share| share * step);
        let near_end = self.end_steps.iter().rev().map(|share| 1.0 - share * step);
        out.extend(
            near_start.chain(between).chain(near_end).map(|t| Vertex::smooth(curve.eval(t))),
        );
        out.push(Vertex::smooth(p3));
    }

    /// Gives `emit` every vertex of an arc but its first.
    pub(super) fn arc(&self, arc: Arc, emit: &mut impl FnMut(Vertex)) {
        self.arc_part(arc, arc.from_unit_circle().spectral_norm(), 0, emit);
    }

    fn arc_part(&self, arc: Arc, radius: f64, depth: u32, emit: &mut impl FnMut(Vertex)) {
        // Chords lie inside their circle: on a small one they would lose a share that shows.
        // On a vast one, nothing finer than its own rounding can be told.
        let tolerance = self.tolerance.min(radius / 200.0).max(radius * 1e-15);
        let mut steps_per_radian = (radius / (8.0 * tolerance)).sqrt();
        if self.half_width > radius / 2.0 {
            // Each chord's stroke is as wide near the centre as on the arc, and juts past the ends.
            steps_per_radian = steps_per_radian.max((self.half_width * 4.0).min(512.0));
        }
        let steps = arc.sweep.abs() * steps_per_radian;
        let last = arc.last();
        if !self.guard.contains_rect(arc.bounds()) {
            let bulge = radius * (arc.sweep * arc.sweep / 8.0).min(2.0);
            let hull = Rect::from_points(arc.first(), last).inflate(bulge, bulge);
            if !hull.overlaps(self.guard) || depth == DEEPEST {
                return emit(self.unseen(arc.first(), last, || arc_length(arc)));
            }
            if steps > LONG && !self.guard.contains_rect(hull) {
                let sweep = arc.sweep / 2.0;
                self.arc_part(Arc { sweep, ..arc }, radius, depth + 1, emit);
                return self.arc_part(
                    Arc { sweep, start: arc.start + sweep, ..arc },
                    radius,
                    depth + 1,
                    emit,
                );
            }
        }
        let steps = step_count(steps);
        let step = arc.sweep / f64::from(steps);
        let at = |angle| Vertex::smooth(arc.point_toward(Vec2::from_angle(arc.start + angle)));
        self.end_steps.iter().for_each(|share| emit(at(share * step)));
        let (mut direction, turn) = (Vec2::from_angle(arc.start), Vec2::from_angle(step));
        for _ in 1..steps {
            direction = direction.rotate_scale(turn);
            emit(Vertex::smooth(arc.point_toward(direction)));
        }
        self.end_steps.iter().rev().for_each(|share| emit(at(arc.sweep - share * step)));
        emit(Vertex::smooth(last));
    }

    fn unseen(&self, from: Point, to: Point, length: impl FnOnce() -> f64) -> Vertex {
        let detour = if self.measures_detours { length() - from.distance(to) } else { 0.0 };
        Vertex { detour: detour.min(1e30) as f32, ..Vertex::smooth(to) }
    }
}

/// The cap is far above what the guard allows, and is there for numbers that have overflowed.
fn step_count(steps: f64) -> u32 {
    (steps as u32).min(1 << 14) + 1
}

fn end_in_corner(vertices: &mut [Vertex]) {
    if let Some(last) = vertices.last_mut() {
        last.is_smooth = false;
    }
}

/// By the midpoint rule, which is exact for a circle.
fn arc_length(arc: Arc) -> f64 {
    const SAMPLES: u32 = 64;
    let step = arc.sweep / f64::from(SAMPLES);
    let speed = |i| {
        let direction = Vec2::from_angle(arc.start + (f64::from(i) + 0.5) * step);
        (arc.y_axis * direction.x - arc.x_axis * direction.y).length()
    };
    (0..SAMPLES).map(speed).sum::<f64>() * step.abs()
}
