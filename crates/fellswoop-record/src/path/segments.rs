//! Reads a path's verbs and points as segments, and recognises simple shapes in them.

use kurbo::{Affine, Point, Rect, Vec2};

use super::Arc;

// The verbs, as `define_path` numbers them.
pub(super) const MOVE: u8 = 0;
pub(super) const LINE: u8 = 1;
pub(super) const CUBIC: u8 = 2;
pub(super) const ARC: u8 = 3;
pub(super) const CLOSE: u8 = 4;
/// How many points each verb has. An arc's are its centre, its axes, and its two angles.
pub(super) const POINTS: [usize; 5] = [1, 1, 3, 4, 0];

/// One step along a path. Each goes on from where the last one ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a subpath. Every subpath has one.
    Move(Point),
    /// A straight line.
    Line(Point),
    /// A cubic Bézier curve.
    Cubic(Point, Point, Point),
    /// An arc of an ellipse.
    Arc(Arc),
    /// A line back to the subpath's start, which joins it.
    Close,
}

impl Segment {
    /// The same segment after a transform.
    #[inline(always)]
    pub fn transformed(self, transform: &Affine) -> Self {
        let t = *transform;
        match self {
            Self::Move(to) => Self::Move(t * to),
            Self::Line(to) => Self::Line(t * to),
            Self::Cubic(a, b, to) => Self::Cubic(t * a, t * b, t * to),
            Self::Arc(arc) => Self::Arc(arc.transformed(transform)),
            Self::Close => Self::Close,
        }
    }
}

/// A borrowed path, which iterates over its segments.
#[derive(Clone, Debug)]
pub struct Segments<'a> {
    pub(super) verbs: &'a [u8],
    pub(super) points: &'a [[f64; 2]],
}

impl<'a> Segments<'a> {
    /// A box round every point and control point, and round the whole ellipse of each arc.
    /// `None` if there is no subpath.
    pub fn bounds(&self) -> Option<Rect> {
        let &[x, y] = self.points.first()?;
        let (mut low, mut high) = ([x, y], [x, y]);
        let mut include = |point: [f64; 2]| {
            for axis in 0..2 {
                // Plain comparisons are one instruction each, where `f64::min` minds NaN.
                low[axis] = if point[axis] < low[axis] { point[axis] } else { low[axis] };
                high[axis] = if point[axis] > high[axis] { point[axis] } else { high[axis] };
            }
        };
        if self.verbs.contains(&ARC) {
            for segment in self.clone() {
                let corners = match segment {
                    Segment::Move(to) | Segment::Line(to) => [to; 3],
                    Segment::Cubic(a, b, to) => [a, b, to],
                    Segment::Arc(arc) => {
                        let Rect { x0, y0, x1, y1 } = arc.bounds();
                        [(x0, y0), (x1, y1), (x1, y1)].map(Point::from)
                    }
                    Segment::Close => continue,
                };
                corners.iter().for_each(|point| include([point.x, point.y]));
            }
        } else {
            self.points.iter().copied().for_each(include);
        }
        Some(Rect::new(low[0], low[1], high[0], high[1]))
    }

    /// About how many points belong to curves and are not their ends.
    pub fn control_points(&self) -> usize {
        self.points.len().saturating_sub(self.verbs.len())
    }

    /// The ellipse, if the path is one whole ellipse and nothing else.
    #[inline]
    pub fn as_ellipse(&self) -> Option<Arc> {
        let ([MOVE, ARC] | [MOVE, ARC, CLOSE]) = self.verbs else { return None };
        Some(read_arc(self.points.last_chunk()?)).filter(Arc::is_whole)
    }

    /// The points, if the path is one run of straight lines, and whether it is closed.
    #[inline]
    pub fn as_polyline(&self) -> Option<(&'a [[f64; 2]], bool)> {
        let (lines, closed) = match self.verbs {
            [MOVE, lines @ .., CLOSE] => (lines, true),
            [MOVE, lines @ ..] => (lines, false),
            _ => return None,
        };
        lines.iter().all(|&verb| verb == LINE).then_some((self.points, closed))
    }
}

impl Iterator for Segments<'_> {
    type Item = Segment;

    #[inline(always)]
    fn next(&mut self) -> Option<Segment> {
        let point = |[x, y]: [f64; 2]| Point::new(x, y);
        Some(match *self.verbs.split_off_first()? {
            MOVE => Segment::Move(point(*self.points.split_off_first()?)),
            LINE => Segment::Line(point(*self.points.split_off_first()?)),
            CUBIC => {
                let (&[a, b, to], rest) = self.points.split_first_chunk()?;
                self.points = rest;
                Segment::Cubic(point(a), point(b), point(to))
            }
            ARC => {
                let (arc, rest) = self.points.split_first_chunk()?;
                self.points = rest;
                Segment::Arc(read_arc(arc))
            }
            _ => Segment::Close,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.verbs.len(), Some(self.verbs.len()))
    }
}

impl ExactSizeIterator for Segments<'_> {}

#[inline(always)]
fn read_arc(&[[x, y], [ux, uy], [vx, vy], [start, sweep]]: &[[f64; 2]; 4]) -> Arc {
    Arc {
        center: Point::new(x, y),
        x_axis: Vec2::new(ux, uy),
        y_axis: Vec2::new(vx, vy),
        start,
        sweep,
    }
}
