//! Adds the queued pieces to the cells.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use super::{BATCH, MAX_LANES, Rasterizer, STRIDE, SUBPIXELS, WINDING, edges::clamp};

impl Rasterizer {
    /// Empties the queue.
    #[simd]
    pub(super) fn deposit<S: Simd>(&mut self, simd: S) {
        let Some(pieces) = std::mem::take(&mut self.queued).checked_sub(1) else { return };
        // Pieces of no length fill up the last vector.
        let (x, y) = (self.xs[pieces], self.ys[pieces]);
        self.xs[pieces..][..=MAX_LANES].fill(x);
        self.ys[pieces..][..=MAX_LANES].fill(y);
        for start in (0..pieces).step_by(BATCH) {
            let mut count = 0;
            for first in (start..pieces.min(start + BATCH)).step_by(S::f32s::LEN) {
                count = self.measure(simd, first, count);
            }
            let [indices, first, second, third] = &self.parts;
            for part in 0..count.min(indices.len()) {
                let cells = &mut self.cells[indices[part] as u32 as usize..][..=2 * STRIDE];
                cells[0] = cells[0].wrapping_add(first[part]);
                cells[STRIDE] = cells[STRIDE].wrapping_add(second[part]);
                cells[2 * STRIDE] = cells[2 * STRIDE].wrapping_add(third[part]);
            }
        }
    }

    /// Adds an edge from one x to another at one `y`, a vector of columns at a time.
    #[simd]
    pub(super) fn deposit_level<S: Simd>(&mut self, simd: S, [from, to]: [f32; 2], y: f32) {
        let [right, bottom] = self.limit;
        let snap = |x: f32| self.subpixel(x) as f32 * SUBPIXELS.recip();
        let (from, to, y) = (snap(from), snap(to), clamp(y, 0.0, bottom));
        if from == to || y == bottom {
            return;
        }
        let (low, high, weight) =
            if from < to { (from, to, WINDING) } else { (to, from, -WINDING) };
        let (row, first, last) = (y as usize, low as usize, high as usize);
        for start in (first - (first - 1) % S::f32s::LEN..=last.min(right as usize - 1))
            .step_by(S::f32s::LEN)
        {
            let column = S::f32s::from_fn(simd, |lane| lane as f32) + start as f32;
            let width = ((column + 1.0).min(high) - column.max(low)).max(0.0) * weight as f32;
            let below: S::i32s = (width * (row as f32 + 1.0 - y)).to_int();
            for (row, change) in [(row, below), (row + 1, width.to_int::<S::i32s>() - below)] {
                let cells = &mut self.cells[row * STRIDE + MAX_LANES - 1 + start..][..S::i32s::LEN];
                (S::i32s::from_slice(simd, cells) + change).store_slice(cells);
            }
        }
        self.touch(first, last, 3 << row);
    }

    /// Adds a vector of pieces to `parts`, which holds `count`, and gives the new count.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, first: usize, mut count: usize) -> usize {
        let lanes = S::f32s::LEN;
        let [right, bottom] = self.limit;
        let zero = S::f32s::splat(simd, 0.0);
        let weights = &mut self.weights[first..][..lanes];
        let weight = S::f32s::from_slice(simd, weights);
        weights.fill(WINDING as f32);

        // A piece that clamping bends lies outside the window, before and after.
        let load = |values: &[f32], limit: f32| {
            at_most::<S>(
                at_least::<S>(S::f32s::from_slice(simd, &values[..lanes]), 0.0),
                limit + 1.0,
            )
        };
        let snap = |x: S::f32s| (x * SUBPIXELS + 0.5).floor() * SUBPIXELS.recip();
        let (x0, x1) =
            (snap(load(&self.xs[first..], right)), snap(load(&self.xs[first + 1..], right)));
        let (y0, y1) = (load(&self.ys[first..], bottom), load(&self.ys[first + 1..], bottom));
        let (left_x, right_x) = (at_most::<S>(x0, x1), at_least::<S>(x0, x1));
        let column = at_most::<S>(left_x.floor(), right);
        let row = at_most::<S>(at_most::<S>(y0, y1).floor(), bottom);

        // Split the piece where it passes from `column` into the next one.
        let rightward = x0.simd_le(x1);
        let (left_y, right_y) = (rightward.select(y0, y1) - row, rightward.select(y1, y0) - row);
        let split_x = at_most::<S>(right_x, column + 1.0);
        let share = (split_x - left_x) / at_least::<S>(right_x - left_x, 1e-6);
        let split_y = left_y + (right_y - left_y) * share;

        let weight = row.simd_lt(bottom).select(rightward.select(weight, -weight), zero);
        let within = |column: S::f32s, width: S::f32s| {
            (column.simd_ge(1.0) & column.simd_lt(right)).select(width * weight, zero)
        };
        let near = (within(column, split_x - left_x), left_y, split_y);
        let far = (within(column + 1.0, right_x - split_x), split_y, right_y);

        let (column, row) = (column.to_int::<S::i32s>(), row.to_int::<S::i32s>());
        let indices = row * STRIDE as i32 + column + (MAX_LANES as i32 - 1);
        // With few lanes there is no instruction for it, and adding zeros is faster.
        let compresses = lanes > 4;
        for (indices, (width, y0, y1)) in [(indices, near), (indices + 1, far)] {
            // About half have no width: most pieces stay in one column, and some are outside.
            let (kept, [first, second, third]) = (width.simd_ne(0.0), changes::<S>(width, y0, y1));
            for (array, values) in self.parts.iter_mut().zip([indices, first, second, third]) {
                if compresses { values.compress(kept) } else { values }
                    .store_slice(&mut array[count..][..lanes]);
            }
            count += if compresses {
                kept.to_bitmask().count_ones() as usize
            } else {
                lanes * usize::from(kept.any_true())
            };
        }
        let rows = (8 << row.reduce_max()) - (1 << row.reduce_min());
        self.touch(column.reduce_min() as usize, column.reduce_max() as usize + 1, rows);
        count
    }
}

/// How a piece within one column changes the winding at each of three rows. `width` is signed and
/// whole, and the piece's ends are from 0 to 2 rows below the top of the first.
#[inline(always)]
fn changes<S: Simd>(width: S::f32s, y0: S::f32s, y1: S::f32s) -> [S::i32s; 3] {
    let (top, bottom) = (at_most::<S>(y0, y1), at_least::<S>(y0, y1));
    let (top_gap, bottom_gap) = (at_least::<S>(-top + 1.0, 0.0), at_least::<S>(-bottom + 1.0, 0.0));
    // The area below the piece in the first row: its mean height, over the share that is in that
    // row.
    let share = at_most::<S>(top_gap / at_least::<S>(bottom - top, 1e-6), 1.0);
    let first = (top_gap + bottom_gap) * 0.5 * share;
    let second = (top + bottom) * -0.5 + 2.0 - first;
    let [first, second, third] =
        [first * width, second * width, width].map(|area| area.to_int::<S::i32s>());
    [first, second - first, third - second]
}

/// `min`, without the care for NaN that costs wasm eight instructions.
#[inline(always)]
fn at_most<S: Simd>(values: S::f32s, limit: impl SimdInto<S::f32s, S>) -> S::f32s {
    let limit = limit.simd_into(values.token());
    if cfg!(target_family = "wasm") {
        limit.simd_lt(values).select(limit, values)
    } else {
        values.min(limit)
    }
}

/// `max`, in the same way.
#[inline(always)]
fn at_least<S: Simd>(values: S::f32s, limit: impl SimdInto<S::f32s, S>) -> S::f32s {
    let limit = limit.simd_into(values.token());
    if cfg!(target_family = "wasm") {
        values.simd_lt(limit).select(limit, values)
    } else {
        values.max(limit)
    }
}
