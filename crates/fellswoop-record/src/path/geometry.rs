//! Builds and stores a path, as verbs and `f64` points.

use std::ops::Range;

use kurbo::{Affine, BezPath, PathEl, Point};

use super::{
    Arc, Segment, Segments,
    segments::{ARC, CLOSE, CUBIC, LINE, MOVE, POINTS},
};
use crate::wire::Array;

/// No coordinate is this large. It is far beyond any `f32` under any transform that a canvas
/// accepts.
const LARGEST: f64 = 1e100;

/// A list of subpaths, built by Canvas's rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Geometry {
    verbs: Vec<u8>,
    points: Vec<[f64; 2]>,
    subpath_start: Point,
    /// Where the last segment ended.
    end: Point,
}

/// Where one path lies in a [`Geometry`] that holds many.
#[derive(Clone, Debug, Default)]
pub struct Span {
    verbs: Range<usize>,
    points: Range<usize>,
}

impl Geometry {
    /// Empties the path, and keeps its memory.
    #[inline]
    pub fn clear(&mut self) {
        self.verbs.clear();
        self.points.clear();
    }

    /// Whether there is no subpath.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.verbs.is_empty()
    }

    /// Where the next segment would start.
    #[inline]
    pub fn current_point(&self) -> Option<Point> {
        (!self.is_empty()).then_some(self.end)
    }

    /// All the segments.
    #[inline]
    pub fn segments(&self) -> Segments<'_> {
        Segments { verbs: &self.verbs, points: &self.points }
    }

    /// Copies a path in after the others, to be read by [`span`](Self::span) and not built on.
    pub fn store(&mut self, path: Segments<'_>) -> Span {
        let (verbs, points) = (self.verbs.len(), self.points.len());
        self.verbs.extend_from_slice(path.verbs);
        self.points.extend_from_slice(path.points);
        Span { verbs: verbs..self.verbs.len(), points: points..self.points.len() }
    }

    /// A path that was stored.
    pub fn span(&self, span: &Span) -> Segments<'_> {
        Segments {
            verbs: &self.verbs[span.verbs.clone()],
            points: &self.points[span.points.clone()],
        }
    }

    /// Forgets a stored path, and all stored after it.
    pub fn truncate(&mut self, from: &Span) {
        self.verbs.truncate(from.verbs.start);
        self.points.truncate(from.points.start);
    }

    /// Starts a subpath.
    #[inline(always)]
    pub fn move_to(&mut self, to: Point) {
        if self.verbs.last() == Some(&MOVE) {
            self.points.pop();
        } else {
            self.verbs.push(MOVE);
        }
        self.points.push([to.x, to.y]);
        (self.subpath_start, self.end) = (to, to);
    }

    /// Adds a line or, with no subpath, starts one.
    #[inline(always)]
    pub fn line_to(&mut self, to: Point) {
        if self.is_empty() {
            return self.move_to(to);
        }
        self.push(LINE, [[to.x, to.y]], to);
    }

    /// Adds a quadratic curve.
    pub fn quad_to(&mut self, control: Point, to: Point) {
        let from = self.ensure_subpath(control);
        self.cubic_to(from.lerp(control, 2.0 / 3.0), to.lerp(control, 2.0 / 3.0), to);
    }

    /// Adds a cubic curve.
    pub fn cubic_to(&mut self, a: Point, b: Point, to: Point) {
        self.ensure_subpath(a);
        self.push(CUBIC, [a, b, to].map(|point| [point.x, point.y]), to);
    }

    /// Adds an arc, after a line to its first point.
    #[inline(always)]
    pub fn arc(&mut self, arc: Arc) {
        // A line too short to see would still be given corners, in whatever direction it had.
        const SAME_POINT: f64 = 1e-4;
        let first = arc.first();
        if self
            .current_point()
            .is_none_or(|at| at.distance_squared(first) > SAME_POINT * SAME_POINT)
        {
            self.line_to(first);
        }
        let Arc { center, x_axis: u, y_axis: v, start, sweep } = arc;
        if sweep == 0.0 {
            return;
        }
        self.push(ARC, [[center.x, center.y], [u.x, u.y], [v.x, v.y], [start, sweep]], arc.last());
    }

    /// Closes the subpath, if one is open.
    #[inline]
    pub fn close(&mut self) {
        if self.verbs.last().is_some_and(|&verb| verb != CLOSE) {
            self.verbs.push(CLOSE);
            self.end = self.subpath_start;
        }
    }

    /// Adds a segment of any kind.
    #[inline]
    fn add_segment(&mut self, segment: Segment) {
        match segment {
            Segment::Move(to) => self.move_to(to),
            Segment::Line(to) => self.line_to(to),
            Segment::Cubic(a, b, to) => self.cubic_to(a, b, to),
            Segment::Arc(arc) => self.arc(arc),
            Segment::Close => self.close(),
        }
    }

    /// Adds another path's subpaths, after a transform. Like a call with an infinity, it is ignored
    /// if that would take them out of range.
    pub fn add_path(&mut self, path: &Self, transform: &Affine) {
        let reach = path.points.as_flattened().iter().fold(1.0, |reach, x| x.abs().max(reach));
        if reach * transform.as_coeffs().iter().map(|x| x.abs()).sum::<f64>() < LARGEST / 4.0 {
            path.segments().for_each(|segment| self.add_segment(segment.transformed(transform)));
        }
    }

    /// Adds a path of Bézier curves, after a transform.
    pub fn add_curves(&mut self, curves: &BezPath, transform: Affine) {
        for element in curves {
            match transform * element {
                PathEl::MoveTo(to) => self.move_to(to),
                PathEl::LineTo(to) => self.line_to(to),
                PathEl::QuadTo(control, to) => self.quad_to(control, to),
                PathEl::CurveTo(a, b, to) => self.cubic_to(a, b, to),
                PathEl::ClosePath => self.close(),
            }
        }
    }

    /// Starts a subpath at `point` if there is none, and gives the current point.
    pub(super) fn ensure_subpath(&mut self, point: Point) -> Point {
        if self.is_empty() {
            self.move_to(point);
        }
        self.end
    }

    #[inline(always)]
    fn push<const N: usize>(&mut self, verb: u8, points: [[f64; 2]; N], end: Point) {
        if self.verbs.last() == Some(&CLOSE) {
            self.move_to(self.subpath_start);
        }
        self.verbs.push(verb);
        self.points.extend_from_slice(&points);
        self.end = end;
    }

    /// The path as Bézier curves, with arcs within `tolerance`, and every subpath closed if asked.
    pub(super) fn to_curves(&self, close_all: bool, tolerance: f64) -> BezPath {
        let mut curves = BezPath::new();
        let close_open_subpath = |curves: &mut BezPath| {
            if close_all && curves.elements().last().is_some_and(|&last| last != PathEl::ClosePath)
            {
                curves.close_path();
            }
        };
        for segment in self.segments() {
            match segment {
                Segment::Move(to) => {
                    close_open_subpath(&mut curves);
                    curves.move_to(to);
                }
                Segment::Line(to) => curves.line_to(to),
                Segment::Cubic(a, b, to) => curves.curve_to(a, b, to),
                Segment::Arc(arc) => {
                    let unit = kurbo::Arc::new(Point::ZERO, (1.0, 1.0), arc.start, arc.sweep, 0.0);
                    let place = arc.from_unit_circle();
                    let tolerance = (tolerance / place.spectral_norm()).max(1e-9);
                    curves.extend(unit.append_iter(tolerance).map(|element| place * element));
                }
                Segment::Close => curves.close_path(),
            }
        }
        close_open_subpath(&mut curves);
        curves
    }

    pub(crate) fn to_wire(&self) -> (Array<'_, u8>, Array<'_, [f64; 2]>) {
        (Array::new(&self.verbs), Array::new(&self.points))
    }

    pub(super) fn from_wire(verbs: Array<'_, u8>, points: Array<'_, [f64; 2]>) -> Option<Self> {
        let points = points.to_vec();
        let needed: Option<usize> = verbs.iter().map(|verb| POINTS.get(usize::from(verb))).sum();
        if needed? != points.len() || !points.as_flattened().iter().all(|x| x.abs() < LARGEST) {
            return None;
        }
        let mut geometry = Self::default();
        for segment in (Segments { verbs: verbs.bytes(), points: &points }) {
            if matches!(segment, Segment::Arc(arc) if arc.sweep.abs() > std::f64::consts::TAU) {
                return None;
            }
            geometry.add_segment(segment);
        }
        Some(geometry)
    }
}
