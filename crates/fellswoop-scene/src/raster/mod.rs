//! The exact area that an outline covers in each pixel of a small window.
//!
//! 1. `edges` chops the edges that cross the window into pieces no more than a pixel long.
//! 2. `deposit` takes a vector of pieces at a time. Each can touch only 2×2 pixels, so one formula
//!    with no branch gives how it changes the winding from each row to the next.
//! 3. `resolve` sums those changes *down* the columns, which is one vector addition a row.
//!
//! Cells are integers and the floating point is plain IEEE, so every SIMD level agrees to the bit.

mod deposit;
mod edges;
mod resolve;
mod rule;

use std::ops::Range;

use fearless_simd::prelude::*;
pub use rule::Rule;

use crate::{list::Bounds, outline::Outline};

/// The widest window.
pub const WINDOW_WIDTH: usize = 256;
/// The tallest window.
pub const WINDOW_HEIGHT: usize = 32;
/// The coverage of a whole pixel.
pub const FULL: i32 = 0x7fff;

/// No vector has more 32-bit lanes than this.
pub const MAX_LANES: usize = 16;
/// Pieces are placed to 1/256 pixel across, so that their widths cancel exactly.
const SUBPIXELS: f32 = 256.0;
/// What one winding of a whole pixel adds to a cell.
const WINDING: i32 = 1 << 16;

/// Pieces are measured from one pixel up and left of the window, so nothing that counts is
/// negative. Cell rows start there too, but columns start a whole vector early, to stay aligned.
const STRIDE: usize = MAX_LANES + WINDOW_WIDTH + MAX_LANES;
const ROWS: usize = 1 + WINDOW_HEIGHT + 3;
const QUEUE: usize = 1024;
/// Pieces are measured this many at a time, and then added.
const BATCH: usize = 128;

/// Takes coverage, from 0 to [`FULL`], a vector of pixels at a time. Coordinates start at the
/// window's top left, and lanes beyond its right edge are 0.
pub trait CoverageSink<S: Simd> {
    /// One row.
    fn row(&mut self, x: usize, y: usize, coverage: S::i32s);

    /// Several rows with the same coverage, which is not all 0.
    #[inline(always)]
    fn rows(&mut self, x: usize, rows: Range<usize>, coverage: S::i32s) {
        for y in rows {
            self.row(x, y, coverage);
        }
    }
}

/// Stores coverage from 0 to 255, in as many of `bytes` as there are lanes for.
#[inline(always)]
pub fn store_bytes<S: Simd>(coverage: S::i32s, bytes: &mut [u8]) {
    let levels = (coverage * 255 + (1 << 14)) >> 15;
    bytes.iter_mut().zip(levels.as_slice()).for_each(|(byte, &level)| *byte = level as u8);
}

/// Where the bits are set.
#[inline(always)]
pub fn runs(mut bits: u32) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let start = bits.trailing_zeros();
        let end = start + bits.checked_shr(start)?.trailing_ones();
        bits &= u32::MAX.unbounded_shl(end);
        Some(start as usize..end as usize)
    })
}

/// One thread's working memory. Between calls, its cells are all 0.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Rasterizer {
    /// The change in winding from the pixel above.
    cells: [i32; STRIDE * ROWS],
    /// The ends of the pieces that wait to be deposited.
    xs: [f32; QUEUE],
    ys: [f32; QUEUE],
    /// What a piece's width is multiplied by: [`WINDING`], or 0 where the pen is lifted.
    weights: [f32; QUEUE],
    queued: usize,
    /// Each part of a piece that lies in one column: its first cell, and what it adds to three
    /// rows.
    parts: [[i32; 2 * BATCH + MAX_LANES]; 4],
    /// The winding that enters from above the window, as its change from the column before.
    from_above: [i32; WINDOW_WIDTH + 3],
    from_above_columns: Range<usize>,
    /// For each [`MAX_LANES`] columns of cells, a bit for each row that may not be 0.
    touched: [u64; STRIDE / MAX_LANES],
    /// The window's right and bottom edges, in the pieces' coordinates.
    limit: [f32; 2],
}

impl Rasterizer {
    /// About 50 KB, and so boxed.
    pub fn new() -> Box<Self> {
        Box::new(Self {
            cells: [0; _],
            xs: [0.0; _],
            ys: [0.0; _],
            weights: [WINDING as f32; _],
            queued: 0,
            parts: [[0; _]; _],
            from_above: [0; _],
            from_above_columns: 0..0,
            touched: [0; _],
            limit: [0.0; 2],
        })
    }

    /// Gives `sink` the outline's coverage within `window`, leaving out most of what is 0.
    ///
    /// # Panics
    /// If the window is larger than [`WINDOW_WIDTH`] by [`WINDOW_HEIGHT`].
    #[inline(always)]
    pub fn fill<S: Simd>(
        &mut self,
        simd: S,
        outline: Outline<'_>,
        rule: Rule,
        window: Bounds,
        sink: &mut impl CoverageSink<S>,
    ) {
        assert!(window.width() <= WINDOW_WIDTH && window.height() <= WINDOW_HEIGHT);
        self.add_outline(simd, outline, window);
        self.resolve(simd, rule, window.height(), sink);
    }
}
