//! The renderer's own copy of a picture: premultiplied, aligned, and indexed by opacity.

mod coloring;
mod mosaic;
mod reduce;
mod shown;
mod source;
mod store;

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_record::{Cell, Color, Image};
use fellswoop_scene::list::Pixel;
pub(crate) use mosaic::Mosaic;

pub(crate) use source::Source;
pub(crate) use store::Textures;

use self::reduce::{Reduction, Reductions};
use crate::{
    Target,
    kernel::{MAX_LANES, pixels},
    target::CacheLine,
};

/// This many texels follow the last row, so that a few vectors can be read from any texel.
pub(crate) const PADDING: usize = 4 * MAX_LANES;

/// Rows of premultiplied texels, and then [`PADDING`].
#[derive(Clone, Copy)]
pub(crate) struct Texels<'a> {
    pub data: &'a [u32],
    pub stride: usize,
}

/// One bit a texel, in words of 32 across. Each column of words is contiguous, so that a vector
/// holds many rows, and has a vector's worth of spare words above and below.
#[derive(Default)]
pub(crate) struct BitPlane {
    words: Vec<u32>,
    column_len: usize,
}

impl BitPlane {
    fn reset(&mut self, [width, height]: [usize; 2]) {
        self.column_len = height + 2 * MAX_LANES;
        refill(&mut self.words, (width.div_ceil(32) + 1) * self.column_len, 0);
    }

    /// For a vector of rows from `y`, the bits of the 32 texels from `x`. The first row may be up
    /// to a vector above the picture.
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S, x: usize, y: isize) -> S::u32s {
        let start = (x / 32 * self.column_len + MAX_LANES).wrapping_add_signed(y);
        let words = &self.words[start..][..self.column_len + S::u32s::LEN];
        pixels::funnel::<S>(
            pixels::load(simd, words),
            pixels::load(simd, &words[self.column_len..]),
            x as u32 % 32,
        )
    }
}

#[derive(Default)]
pub(crate) struct Texture {
    lines: Vec<CacheLine>,
    size: [usize; 2],
    stride: usize,
    /// Where alpha is above 0.
    pub visible: BitPlane,
    /// Where alpha is 255.
    pub opaque: BitPlane,
    /// Whether any texel is opaque or, since the last reset, has been.
    pub has_opaque: bool,
    reductions: Reductions,
}

impl Texture {
    /// Makes the texture transparent, at this size.
    pub(crate) fn reset(&mut self, [width, height]: [usize; 2]) {
        let lines = width.div_ceil(CacheLine::PIXELS);
        // Rows a power of two apart would fight over the same few sets of the cache.
        let lines = if lines >= 8 { lines | 1 } else { lines };
        (self.size, self.stride, self.has_opaque) =
            ([width, height], lines * CacheLine::PIXELS, false);
        refill(
            &mut self.lines,
            lines * height + PADDING / CacheLine::PIXELS,
            CacheLine::TRANSPARENT,
        );
        self.visible.reset(self.size);
        self.opaque.reset(self.size);
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        self.size
    }

    #[inline(always)]
    pub(crate) fn texels(&self) -> Texels<'_> {
        Texels { data: bytemuck::cast_slice(&self.lines), stride: self.stride }
    }

    pub(crate) fn texels_mut(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.lines)
    }

    /// Rows that are drawn on must be indexed afterwards.
    pub(crate) fn as_target(&mut self) -> Target<'_> {
        let (size, stride) = (self.size.map(|side| side as u16), self.stride * 4);
        Target {
            bytes: &mut bytemuck::cast_slice_mut(&mut self.lines)[..stride * self.size[1]],
            size,
            stride,
        }
    }

    pub(crate) fn to_image(&self) -> Image {
        Pixel::to_image(
            bytemuck::cast_slice(&self.lines),
            self.size.map(|side| side as u16),
            self.stride * 4,
        )
    }

    /// Copies rows from an image of the same size.
    fn upload(&mut self, level: Level, image: &[Color], rows: Range<usize>) {
        dispatch!(level, simd => self.premultiply(simd, image, rows.clone()));
        self.index_rows(level, rows);
    }

    #[simd]
    fn premultiply<S: Simd>(&mut self, simd: S, image: &[Color], rows: Range<usize>) {
        let (width, stride) = (self.size[0], self.stride);
        for y in rows {
            let row = &mut self.texels_mut()[y * stride..][..stride];
            bytemuck::cast_slice_mut(&mut row[..width])
                .copy_from_slice(&image[y * width..][..width]);
            for texels in row.chunks_exact_mut(S::u32s::LEN) {
                pixels::premultiply::<S>(pixels::load(simd, texels)).store_slice(texels);
            }
        }
    }

    /// Brings all that is derived from the texels up to date with some rows.
    pub(crate) fn index_rows(&mut self, level: Level, rows: Range<usize>) {
        self.reductions.clear();
        dispatch!(level, simd => self.index_opacity(simd, 0..self.size[0], rows));
    }

    /// `columns` start at a multiple of 32.
    #[simd]
    fn index_opacity<S: Simd>(&mut self, simd: S, columns: Range<usize>, rows: Range<usize>) {
        let data: &[u32] = bytemuck::cast_slice(&self.lines);
        for y in rows {
            for x in columns.clone().step_by(32) {
                let (mut visible, mut opaque) = (0, 0);
                for lane in (0..32).step_by(S::u32s::LEN) {
                    let alpha = pixels::load(simd, &data[y * self.stride + x + lane..]) >> 24;
                    visible |= (alpha.simd_ne(0).to_bitmask() as u32) << lane;
                    opaque |= (alpha.simd_eq(255).to_bitmask() as u32) << lane;
                }
                let within = pixels::low_bits(self.size[0] - x);
                let word = x / 32 * self.visible.column_len + MAX_LANES + y;
                (self.visible.words[word], self.opaque.words[word]) =
                    (visible & within, opaque & within);
                self.has_opaque |= opaque & within != 0;
            }
        }
    }

    /// Whether every texel of a cell is opaque.
    #[inline(always)]
    pub(crate) fn is_opaque<S: Simd>(&self, simd: S, cell: Cell) -> bool {
        let [x0, y0, width, height] = [cell.x, cell.y, cell.width, cell.height].map(|n| n as usize);
        for x in (0..width).step_by(32) {
            for y in (0..height).step_by(S::u32s::LEN) {
                let holes = !self.opaque.load(simd, x0 + x, (y0 + y) as isize)
                    & pixels::low_bits(width - x);
                if holes.simd_ne(0).to_bitmask() as u32 & pixels::low_bits(height - y) != 0 {
                    return false;
                }
            }
        }
        true
    }
}

/// Keeps the memory, unless it is far more than is needed.
fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    const ALWAYS_KEPT: usize = 1 << 16;
    buffer.clear();
    if buffer.capacity() > 4 * len + ALWAYS_KEPT / size_of::<T>() {
        buffer.shrink_to(len);
    }
    buffer.resize(len, value);
}
