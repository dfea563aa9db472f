//! Finds the edges that bear on the window, and chops them into pieces.

use fearless_simd::{f32x16, prelude::*};
use fearless_simd_macros::simd;

use super::{MAX_LANES, QUEUE, Rasterizer, SUBPIXELS, WINDING, WINDOW_WIDTH, runs};
use crate::{
    list::Bounds,
    outline::{CHUNK_EDGES, Chunk, Extent, Outline},
};

/// Edges that stray no further than this from the window are chopped whole: clipping costs more.
const MARGIN: f32 = 24.0;
/// A chunk that strays no further than this is not worth sifting.
const SLIGHT_MARGIN: f32 = 6.0;
/// Room in the queue for the longest such edge, a lifted pen, and a vector's overrun.
const EDGE_ROOM: usize = WINDOW_WIDTH + 2 * MARGIN as usize + 3 * MAX_LANES;

/// An upright or level edge longer than this is not chopped.
const LONG: f32 = 8.0;

type Point = [f32; 2];

/// How some edges lie against the window. With neither flag they are below it, and change nothing.
#[derive(Clone, Copy)]
struct Relation {
    /// Above it or beside it. Then only where they start and end matters to its pixels.
    passes: bool,
    touches: bool,
}

/// A window on the target: its left and top, and its right and bottom.
#[derive(Clone, Copy)]
struct Frame([Point; 2]);

impl Frame {
    /// In the pieces' coordinates.
    #[inline(always)]
    fn local(self, [x, y]: Point) -> Point {
        let [left, top] = self.0[0];
        [x - (left - 1.0), y - (top - 1.0)]
    }

    #[inline(always)]
    fn relation(self, Extent { low, high }: Extent) -> Relation {
        let [[left, top], [right, bottom]] = self.0;
        let passes = (high[0] <= left) | (high[1] <= top) | (low[0] >= right);
        Relation { passes, touches: !passes & (low[1] < bottom) }
    }

    #[inline(always)]
    fn holds(self, Extent { low, high }: Extent, margin: f32) -> bool {
        let [[left, top], [right, bottom]] = self.0;
        (low[0] > left - margin)
            & (low[1] > top - margin)
            & (high[0] < right + margin)
            & (high[1] < bottom + margin)
    }

    /// Which of a chunk's edges pass and which touch, with two bits for each. `points` start at the
    /// chunk's first, and go on beyond its last.
    #[inline(always)]
    fn sift<S: Simd>(self, simd: S, points: &[Point; CHUNK_EDGES + 1], edges: usize) -> [u32; 2] {
        const ACROSS: u32 = 0x5555_5555;
        let [near, far] = self.0.map(|corner| f32x16::from_fn(simd, |lane| corner[lane % 2]));
        let (mut before, mut beyond) = (0, 0);
        for start in [0, 16] {
            let from = f32x16::from_slice(simd, &points.as_flattened()[start..][..16]);
            let to = f32x16::from_slice(simd, &points.as_flattened()[start + 2..][..16]);
            before |= ((from.simd_le(near) & to.simd_le(near)).to_bitmask() as u32) << start;
            beyond |= ((from.simd_ge(far) & to.simd_ge(far)).to_bitmask() as u32) << start;
        }
        let (all, passing) = (ACROSS >> (2 * (CHUNK_EDGES - edges)), before | before >> 1 | beyond);
        [all & passing, all & !(passing | beyond >> 1)].map(|edges| edges * 3)
    }
}

impl Rasterizer {
    /// Most of a large outline is far from any one window, and which part is hard to foresee. So
    /// chunks and edges are sorted into bits without a branch, and then taken in runs.
    #[simd]
    pub(super) fn add_outline<S: Simd>(&mut self, simd: S, outline: Outline<'_>, window: Bounds) {
        self.limit = [window.width() as f32 + 1.0, window.height() as f32 + 1.0];
        let frame =
            Frame([[window.x0, window.y0], [window.x1, window.y1]].map(|at| at.map(f32::from)));
        let local = |ends: [f32; 2]| ends.map(|x| frame.local([x, 0.0])[0]);
        for group in outline.groups {
            let whole = frame.relation(group.extent);
            if !whole.touches {
                if whole.passes {
                    self.add_above(local(group.ends));
                }
                continue;
            }
            let (chunks, mut passing, mut touching) = (&outline.chunks[group.chunks.clone()], 0, 0);
            for (index, chunk) in chunks.iter().enumerate() {
                let Relation { passes, touches } = frame.relation(chunk.extent);
                (passing, touching) =
                    (passing | u32::from(passes) << index, touching | u32::from(touches) << index);
            }
            for run in runs(passing) {
                self.add_above(local([chunks[run.start].ends[0], chunks[run.end - 1].ends[1]]));
            }
            while touching != 0 {
                self.add_chunk(
                    simd,
                    outline.points,
                    &chunks[touching.trailing_zeros() as usize],
                    frame,
                );
                touching &= touching - 1;
            }
        }
        self.deposit(simd);
        self.deposit_from_above();
    }

    #[inline(always)]
    fn add_chunk<S: Simd>(&mut self, simd: S, points: &[Point], chunk: &Chunk, frame: Frame) {
        let (points, edges) = (&points[chunk.first..], chunk.edges);
        let is_near = frame.holds(chunk.extent, MARGIN);
        let [passing, touching] = match points.first_chunk() {
            Some(points) if !frame.holds(chunk.extent, SLIGHT_MARGIN) => {
                frame.sift(simd, points, edges)
            }
            _ => [0, u32::MAX >> (2 * (CHUNK_EDGES - edges))],
        };
        for run in runs(passing) {
            self.add_above([run.start, run.end].map(|bit| frame.local(points[bit / 2])[0]));
        }
        for run in runs(touching) {
            let (points, mut is_down) = (&points[run.start / 2..=run.end / 2], false);
            for edge in points.windows(2) {
                let (from, to) = (frame.local(edge[0]), frame.local(edge[1]));
                if is_near || frame.holds(Extent::around(edge.iter().copied()), MARGIN) {
                    if !std::mem::replace(&mut is_down, true) {
                        self.move_to(from);
                    }
                    self.chop(simd, from, to);
                } else {
                    self.add_clipped(simd, from, to);
                    is_down = false;
                }
            }
        }
    }

    #[inline(always)]
    fn add_clipped<S: Simd>(&mut self, simd: S, from: Point, to: Point) {
        let [right, bottom] = self.limit;
        let both = |axis: usize, test: fn(f32, f32) -> bool, level| {
            test(from[axis], level) & test(to[axis], level)
        };
        let (before, after) = (|a, b| a <= b, |a, b| a >= b);
        if both(0, before, 1.0)
            | both(0, after, right)
            | both(1, after, bottom)
            | (from[0] == to[0])
        {
            return;
        }
        if both(1, before, 1.0) {
            return self.add_above([from[0], to[0]]);
        }
        // In `f64`, since the ends may be thousands of pixels away.
        let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
        let within_rows = |[x, y]: Point| match clamp(y, 1.0, bottom) {
            level if level == y => [x, y],
            level => [(x0 + (f64::from(level) - y0) * (x1 - x0) / (y1 - y0)) as f32, level],
        };
        let (enter, leave) = (within_rows(from), within_rows(to));
        if from[1] < 1.0 {
            self.add_above([from[0], enter[0]]);
        } else if to[1] < 1.0 {
            self.add_above([leave[0], to[0]]);
        }
        let within_columns = |[x, y]: Point| match clamp(x, 1.0, right) {
            level if level == x => [x, y],
            level => {
                let y = y0 + (f64::from(level) - x0) * (y1 - y0) / (x1 - x0);
                [level, clamp(y as f32, 1.0, bottom)]
            }
        };
        let (enter, leave) = (within_columns(enter), within_columns(leave));
        if enter[0] != leave[0] {
            self.move_to(enter);
            self.chop(simd, enter, leave);
        }
    }

    /// Starts a new run of pieces, unless the last one ended here.
    #[cfg_attr(not(small), inline(always))]
    fn move_to(&mut self, [x, y]: Point) {
        if let Some(last) = self.queued.checked_sub(1) {
            if [self.xs[last], self.ys[last]] == [x, y] {
                return;
            }
            self.weights[last] = 0.0;
        }
        (self.xs[self.queued], self.ys[self.queued]) = (x, y);
        self.queued += 1;
    }

    /// Queues an edge that starts at the end of the queue, in equal steps of under a pixel.
    #[cfg_attr(not(small), inline(always))]
    fn chop<S: Simd>(&mut self, simd: S, from: Point, to: Point) {
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        // Long upright and level edges are common, and need no pieces.
        if (dx * dy == 0.0) & (dx.abs() + dy.abs() > LONG) {
            self.deposit_level(simd, [from[0], to[0]], to[1]);
            self.move_to(to);
            return self.make_room(simd, to);
        }
        let steps = (if dx.abs() > dy.abs() { dx.abs() } else { dy.abs() }).floor() + 1.0;
        let (step, count) = (steps.recip(), steps as u16 as usize);
        let mut index = S::f32s::from_fn(simd, |lane| lane as f32 + 1.0);
        let (mut at, end) = (self.queued, self.queued + count);
        loop {
            (index * (dx * step) + from[0]).store_slice(&mut self.xs[at..][..S::f32s::LEN]);
            (index * (dy * step) + from[1]).store_slice(&mut self.ys[at..][..S::f32s::LEN]);
            (at, index) = (at + S::f32s::LEN, index + S::f32s::LEN as f32);
            if at >= end {
                break;
            }
        }
        // The next edge starts exactly here, which the steps may have missed by a rounding.
        (self.xs[end - 1], self.ys[end - 1]) = (to[0], to[1]);
        self.queued = end;
        self.make_room(simd, to);
    }

    /// Leaves room for another edge from `end`, where the queue ends.
    #[inline(always)]
    fn make_room<S: Simd>(&mut self, simd: S, end: Point) {
        if self.queued > QUEUE - EDGE_ROOM {
            self.deposit(simd);
            self.move_to(end);
        }
    }

    /// An x, kept within the window and counted in subpixels. Edges that meet must agree on it, or
    /// their widths would not cancel.
    #[inline(always)]
    pub(super) fn subpixel(&self, x: f32) -> i32 {
        (clamp(x, 1.0, self.limit[0]) * SUBPIXELS + 0.5) as i32
    }

    /// Adds edges that go from one x to another, above the window or beside it.
    #[cfg_attr(not(small), inline(always))]
    fn add_above(&mut self, ends: [f32; 2]) {
        let [from, to] = ends.map(|x| self.subpixel(x));
        if from == to {
            return;
        }
        for (x, sign) in [(from, 1), (to, -1)] {
            let (column, past) = (x as usize >> 8, (x & 255) << 8);
            let changes = &mut self.from_above[column..column + 2];
            changes[0] = changes[0].wrapping_add(sign * (WINDING - past));
            changes[1] = changes[1].wrapping_add(sign * past);
        }
        let (first, end) = (from.min(to) as usize >> 8, (from.max(to) as usize >> 8) + 2);
        let columns = &mut self.from_above_columns;
        *columns = if columns.end == 0 {
            first..end
        } else {
            columns.start.min(first)..columns.end.max(end)
        };
    }

    /// Moves what `add_above` gathered into the row of cells above the window.
    #[inline(always)]
    fn deposit_from_above(&mut self) {
        let columns = std::mem::take(&mut self.from_above_columns);
        let cells = &mut self.cells[MAX_LANES - 1..][columns.clone()];
        let mut winding = 0_i32;
        for (cell, change) in cells.iter_mut().zip(&mut self.from_above[columns.clone()]) {
            winding = winding.wrapping_add(std::mem::take(change));
            *cell = cell.wrapping_add(winding);
        }
        if !columns.is_empty() {
            self.touch(columns.start, columns.end - 1, 1);
        }
    }

    /// Marks `rows` in the columns from `first` to `last`, in the pieces' coordinates.
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn touch(&mut self, first: usize, last: usize, rows: u64) {
        let group = |column: usize| column.div_ceil(MAX_LANES);
        self.touched[group(first)..=group(last)].iter_mut().for_each(|touched| *touched |= rows);
    }
}

/// Unlike `f32::clamp`, this has no check of its own to make.
#[inline(always)]
pub(super) fn clamp(value: f32, low: f32, high: f32) -> f32 {
    let value = if value > low { value } else { low };
    if value < high { value } else { high }
}
