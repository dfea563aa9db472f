//! A tile's pixels, which stay in the L1 cache while it is drawn.

use fellswoop_scene::{
    list::{Bounds, Pixel},
    raster::{WINDOW_HEIGHT, WINDOW_WIDTH},
};

use crate::kernel::{MAX_LANES, pixels::low_bits};

pub(crate) const WIDTH: usize = WINDOW_WIDTH;
pub(crate) const HEIGHT: usize = WINDOW_HEIGHT;
/// A vector that starts at any pixel of a row stays within that row, so no kernel has a scalar
/// tail.
pub(crate) const STRIDE: usize = WIDTH + MAX_LANES;

/// The rows of a target that one thread is drawing.
pub(crate) struct Band<'a> {
    pub bytes: &'a mut [u8],
    pub stride: usize,
    pub bounds: Bounds,
}

impl Band<'_> {
    #[inline(always)]
    pub(super) fn fill(&mut self, tile: Bounds, color: Pixel) {
        let pixels = [color.0; WIDTH];
        for row in 0..tile.height() {
            copy(bytemuck::cast_slice(&pixels), self.row(tile, row));
        }
    }

    #[inline(always)]
    fn row(&mut self, tile: Bounds, row: usize) -> &mut [u8] {
        &mut self.bytes[row * self.stride + usize::from(tile.x0 - self.bounds.x0) * 4..]
            [..tile.width() * 4]
    }
}

#[repr(C, align(64))]
pub(crate) struct Tile {
    /// With a row to spare, for kernels that take whole rows, or two at a time.
    pub pixels: [u32; STRIDE * (HEIGHT + 1)],
    /// Where it lies on the target.
    pub bounds: Bounds,
}

impl Default for Tile {
    fn default() -> Self {
        Self { pixels: [0; _], bounds: Bounds::default() }
    }
}

impl Tile {
    /// Of a pixel of the target.
    #[inline(always)]
    pub(crate) fn index(&self, x: u16, y: u16) -> usize {
        self.row_of(y) * STRIDE + usize::from(x - self.bounds.x0)
    }

    #[inline(always)]
    pub(crate) fn row_of(&self, y: u16) -> usize {
        (y - self.bounds.y0).into()
    }

    #[inline(always)]
    pub(crate) fn rows_of(&self, bounds: Bounds) -> Rows {
        Rows::of(bounds, self.bounds)
    }

    /// Each row of `bounds`, from its left edge on.
    #[inline(always)]
    pub(crate) fn rows(&mut self, bounds: Bounds) -> impl Iterator<Item = &mut [u32]> {
        let start = self.index(bounds.x0, bounds.y0);
        self.pixels[start..].chunks_exact_mut(STRIDE).take(bounds.height())
    }

    #[inline(always)]
    pub(super) fn load(&mut self, band: &mut Band<'_>) {
        for row in 0..self.bounds.height() {
            copy(
                band.row(self.bounds, row),
                bytemuck::cast_slice_mut(&mut self.pixels[row * STRIDE..][..WIDTH]),
            );
        }
    }

    #[inline(always)]
    pub(super) fn store(&self, band: &mut Band<'_>) {
        for row in 0..self.bounds.height() {
            copy(
                bytemuck::cast_slice(&self.pixels[row * STRIDE..][..WIDTH]),
                band.row(self.bounds, row),
            );
        }
    }
}

/// Copies as many bytes as the shorter has. For a whole row, this is quicker than a call.
#[inline(always)]
fn copy(from: &[u8], to: &mut [u8]) {
    let len = from.len().min(to.len());
    if len < WIDTH * 4 {
        return to[..len].copy_from_slice(&from[..len]);
    }
    let from = from[..WIDTH * 4].as_chunks::<64>().0;
    // Unless it is hidden that these follow one another, they become that call again.
    for (from, to) in from.iter().zip(to.as_chunks_mut().0) {
        *to = *from;
        std::hint::black_box(());
    }
}

/// Some of a tile's rows, a bit for each. It iterates over their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rows(pub u32);

const _: () = assert!(HEIGHT <= u32::BITS as usize);

impl Rows {
    pub(crate) const NONE: Self = Self(0);

    /// Those that `bounds` span, in the tile at `tile`.
    #[inline(always)]
    pub(crate) fn of(bounds: Bounds, tile: Bounds) -> Self {
        Self(low_bits(bounds.height()) << (bounds.y0 - tile.y0))
    }

    /// The same rows, numbered from `first`.
    #[inline(always)]
    pub(crate) fn counted_from(self, first: usize) -> Self {
        Self(self.0 >> first)
    }
}

impl Iterator for Rows {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let row = std::num::NonZero::new(self.0)?.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(row as usize)
    }
}
