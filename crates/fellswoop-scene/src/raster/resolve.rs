//! Sums the cells into coverage, and clears them.

use fearless_simd::prelude::*;

use super::{CoverageSink, MAX_LANES, Rasterizer, Rule, STRIDE};

impl Rasterizer {
    #[inline(always)]
    pub(super) fn resolve<S: Simd>(
        &mut self,
        simd: S,
        rule: Rule,
        height: usize,
        sink: &mut impl CoverageSink<S>,
    ) {
        // The first group is left of the window, and only ever has 0 added to it.
        let groups = (self.limit[0] as usize - 1).div_ceil(MAX_LANES);
        for group in 0..groups {
            let touched = self.touched[1 + group];
            if touched != 0 {
                for x in (0..MAX_LANES).step_by(S::i32s::LEN) {
                    self.resolve_columns(simd, group * MAX_LANES + x, touched, rule, height, sink);
                }
            }
        }
        self.touched.fill(0);
    }

    #[inline(always)]
    fn resolve_columns<S: Simd>(
        &mut self,
        simd: S,
        x: usize,
        touched: u64,
        rule: Rule,
        height: usize,
        sink: &mut impl CoverageSink<S>,
    ) {
        let zero = S::i32s::splat(simd, 0);
        let mut take = |row: usize| {
            let cells = &mut self.cells[row * STRIDE + MAX_LANES + x..][..S::i32s::LEN];
            let change = S::i32s::from_slice(simd, cells);
            zero.store_slice(cells);
            change
        };
        let mut winding = take(0);
        take(height + 1);
        take(height + 2);

        let touched = touched >> 1;
        let mut y = 0;
        while y < height {
            let changes_from = height.min(y + (touched >> y).trailing_zeros() as usize);
            if changes_from > y && winding.simd_ne(zero).any_true() {
                sink.rows(x, y..changes_from, rule.coverage::<S>(winding));
            }
            y = height.min(changes_from + (touched >> changes_from).trailing_ones() as usize);
            for y in changes_from..y {
                winding += take(y + 1);
                sink.row(x, y, rule.coverage::<S>(winding));
            }
        }
    }
}
