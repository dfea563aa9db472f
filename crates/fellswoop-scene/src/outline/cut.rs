//! Cuts a flattened subpath to what is near the view, and into its dashes.

use kurbo::{Point, Rect};

use super::{Pen, Side, flatten::Vertex};

/// The visible part of one line is drawn solid if it would have more dashes than this. They can be
/// so many only where the transform squeezes them far below a pixel.
const MOST_DASHES: f64 = 262_144.0;
/// Only an enormous pen or a squeezing transform makes the guard this much larger than any target.
const VAST_GUARD: f64 = 40_000.0;
/// Within such a guard, a whole stroke has at most this many dashes, and the rest of it is solid.
const MOST_DASHES_IN_VAST_GUARD: f64 = 8192.0;
/// A dash of no length gets this much, so that its caps have a direction.
pub(super) const DOT: f64 = 1e-3;

#[derive(Debug, Default)]
pub(super) struct Cutter {
    piece: Vec<Vertex>,
    /// The piece that starts a closed subpath waits here, in case the last one runs into it.
    first_piece: Vec<Vertex>,
    dashes_left: f64,
}

impl Cutter {
    pub(super) fn begin_stroke(&mut self, guard: Rect) {
        let is_vast = guard.size().max_side() > VAST_GUARD;
        self.dashes_left = if is_vast { MOST_DASHES_IN_VAST_GUARD } else { f64::INFINITY };
    }

    /// Gives `emit` each piece that is drawn, and whether it is still the whole closed subpath.
    pub(super) fn run(
        &mut self,
        vertices: &[Vertex],
        closed: bool,
        guard: Rect,
        pen: &Pen,
        dashes: &[f32],
        emit: impl FnMut(&[Vertex], bool),
    ) {
        let start = vertices[0];
        let dashes = Dashes::new(dashes, pen.dash_scale, pen.dash_offset);
        let holds_first = closed && dashes.is_on() && guard.contains(start.point);
        self.piece.clear();
        self.first_piece.clear();
        let mut walk = Walk { cutter: self, dashes, holds_first, emit };
        let mut from = start.point;
        for &to in vertices[1..].iter().chain(closed.then_some(&start)) {
            walk.line(from, to, guard);
            from = to.point;
        }
        walk.finish();
    }
}

struct Walk<'a, F> {
    cutter: &'a mut Cutter,
    dashes: Dashes<'a>,
    holds_first: bool,
    emit: F,
}

impl<F: FnMut(&[Vertex], bool)> Walk<'_, F> {
    fn line(&mut self, from: Point, to: Vertex, guard: Rect) {
        let Some([enter, leave]) = visible_part(from, to.point, guard) else {
            return self.skip(from.distance(to.point) + f64::from(to.detour));
        };
        if enter != from {
            self.skip(from.distance(enter));
        }
        self.follow(enter, Vertex { point: leave, ..to });
        if leave != to.point {
            self.skip(leave.distance(to.point));
        }
    }

    /// Goes along a line that can be seen, dash by dash.
    fn follow(&mut self, from: Point, to: Vertex) {
        if self.dashes.is_on() && self.cutter.piece.is_empty() {
            self.cutter.piece.push(Vertex::corner(from));
        }
        if !self.dashes.lengths.is_empty() {
            let length = from.distance(to.point);
            let count = length / self.dashes.period * self.dashes.lengths.len() as f64;
            if count > MOST_DASHES.min(self.cutter.dashes_left) {
                return self.cutter.piece.extend([Vertex::corner(from), to]);
            }
            self.cutter.dashes_left -= count;
            let (direction, mut travelled) = ((to.point - from) / length, 0.0);
            while travelled + self.dashes.left < length {
                travelled += self.dashes.left;
                let at = from + direction * travelled;
                if self.dashes.is_on() {
                    let is_dot = self.dashes.length() == 0.0;
                    self.cutter.piece.push(Vertex::corner(if is_dot {
                        at + direction * DOT
                    } else {
                        at
                    }));
                    self.end_piece();
                } else {
                    self.cutter.piece.push(Vertex::corner(at));
                }
                self.dashes.next();
            }
            self.dashes.left -= length - travelled;
        }
        if self.dashes.is_on() {
            self.cutter.piece.push(to);
        }
    }

    /// Goes along a stretch that cannot be seen, at once.
    fn skip(&mut self, length: f64) {
        self.end_piece();
        self.dashes.advance(length);
    }

    fn end_piece(&mut self) {
        if std::mem::take(&mut self.holds_first) {
            self.cutter.first_piece.append(&mut self.cutter.piece);
        } else if !self.cutter.piece.is_empty() {
            (self.emit)(&self.cutter.piece, false);
            self.cutter.piece.clear();
        }
    }

    fn finish(mut self) {
        if self.holds_first {
            return (self.emit)(&self.cutter.piece, true);
        }
        // If the last piece is unfinished, it ends where the first starts.
        self.cutter.piece.append(&mut self.cutter.first_piece);
        self.end_piece();
    }
}

/// A place in a dash pattern. With no lengths, it is always on.
struct Dashes<'a> {
    lengths: &'a [f32],
    scale: f64,
    period: f64,
    index: usize,
    /// How much remains of the current dash or gap.
    left: f64,
}

impl<'a> Dashes<'a> {
    fn new(lengths: &'a [f32], scale: f64, offset: f64) -> Self {
        let period = lengths.iter().copied().map(f64::from).sum::<f64>() * scale;
        let left = lengths.first().map_or(0.0, |&first| f64::from(first) * scale);
        let mut dashes = Self { lengths, scale, period, index: 0, left };
        dashes.advance(offset * scale);
        dashes
    }

    fn is_on(&self) -> bool {
        self.index.is_multiple_of(2)
    }

    fn length(&self) -> f64 {
        f64::from(self.lengths[self.index]) * self.scale
    }

    fn next(&mut self) {
        self.index = (self.index + 1) % self.lengths.len();
        self.left = self.length();
    }

    fn advance(&mut self, distance: f64) {
        if self.lengths.is_empty() {
            return;
        }
        let mut distance = distance.rem_euclid(self.period);
        while distance > 0.0 && distance >= self.left {
            distance -= self.left;
            self.next();
        }
        self.left -= distance.max(0.0);
    }
}

/// The ends of the part of a line that is within `guard`.
fn visible_part(mut from: Point, mut to: Point, guard: Rect) -> Option<[Point; 2]> {
    if guard.contains(from) && guard.contains(to) {
        return Some([from, to]);
    }
    for side in Side::all(guard) {
        match (side.has_inside(from), side.has_inside(to)) {
            (true, true) => {}
            (true, false) => to = side.crossing(from, to),
            (false, true) => from = side.crossing(from, to),
            (false, false) => return None,
        }
    }
    Some([from, to])
}
