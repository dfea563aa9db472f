//! Pictures whose texels go to pixels unchanged.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_scene::list::{Bounds, Pixel};

use super::pixels::{Tint, Wide, first_lanes, load, only, over};
use crate::{
    texture::Texels,
    tile::{Rows, STRIDE, Tile},
};

/// A part of a texture, placed within a tile.
#[derive(Clone, Copy)]
pub(crate) struct Blit {
    pub bounds: Bounds,
    /// The texel at the top left of `bounds`.
    pub texel: [u16; 2],
    pub tint: Pixel,
}

impl Blit {
    /// `origin` is where texel (0, 0) would lie.
    #[inline(always)]
    pub(crate) fn new(bounds: Bounds, origin: [i32; 2], tint: Pixel) -> Self {
        let texel =
            [(i32::from(bounds.x0) - origin[0]) as u16, (i32::from(bounds.y0) - origin[1]) as u16];
        Self { bounds, texel, tint }
    }
}

/// How texels meet pixels. Lanes beyond the picture must keep their pixels.
pub(super) trait Mix<S: Simd>: Copy {
    fn mix(self, texels: S::u32s, within: Option<S::mask32s>, pixels: S::u32s) -> S::u32s;
}

/// For texels that are all opaque.
#[derive(Clone, Copy)]
pub(super) struct Replace;

#[derive(Clone, Copy)]
pub(super) struct Over;

impl<S: Simd> Mix<S> for Replace {
    #[inline(always)]
    fn mix(self, texels: S::u32s, within: Option<S::mask32s>, pixels: S::u32s) -> S::u32s {
        if let Some(within) = within { within.select(texels, pixels) } else { texels }
    }
}

impl<S: Simd> Mix<S> for Over {
    #[inline(always)]
    fn mix(self, texels: S::u32s, within: Option<S::mask32s>, pixels: S::u32s) -> S::u32s {
        over::<S>(
            if let Some(within) = within { only::<S>(within, texels) } else { texels },
            pixels,
        )
    }
}

impl<S: Simd> Mix<S> for Tint<S> {
    #[inline(always)]
    fn mix(self, texels: S::u32s, within: Option<S::mask32s>, pixels: S::u32s) -> S::u32s {
        Mix::<S>::mix(Over, Wide::new(texels).times(self).pack(), within, pixels)
    }
}

/// Draws those of the picture's rows that are among `rows`.
#[simd]
pub(crate) fn draw<S: Simd>(simd: S, tile: &mut Tile, texels: Texels<'_>, blit: Blit, rows: Rows) {
    if blit.tint == Pixel::WHITE {
        draw_with(simd, tile, texels, blit, rows, Over);
    } else {
        draw_with(simd, tile, texels, blit, rows, Tint::splat(simd, blit.tint));
    }
}

#[inline(always)]
pub(super) fn draw_with<S: Simd>(
    simd: S,
    tile: &mut Tile,
    texels: Texels<'_>,
    blit: Blit,
    rows: Rows,
    mix: impl Mix<S>,
) {
    let Blit { bounds, texel, .. } = blit;
    let (lanes, width) = (S::u32s::LEN, bounds.width());
    let rows = rows.counted_from(tile.row_of(bounds.y0));
    let source = &texels.data[usize::from(texel[1]) * texels.stride + usize::from(texel[0])..];
    let start = tile.index(bounds.x0, bounds.y0);
    let mut x = 0;
    while x < width {
        let (source, pixels, left) = (&source[x..], &mut tile.pixels[start + x..], width - x);
        x += match left.div_ceil(lanes) {
            1 => strip::<S, 1>(simd, source, texels.stride, pixels, left, rows, mix),
            2 | 3 => strip::<S, 2>(simd, source, texels.stride, pixels, left, rows, mix),
            _ => strip::<S, 4>(simd, source, texels.stride, pixels, left, rows, mix),
        };
    }
}

/// Draws `N` vectors of each row, or `width` pixels if that is less, and gives the former.
#[inline(always)]
fn strip<S: Simd, const N: usize>(
    simd: S,
    source: &[u32],
    stride: usize,
    pixels: &mut [u32],
    width: usize,
    rows: Rows,
    mix: impl Mix<S>,
) -> usize {
    let lanes = S::u32s::LEN;
    // Whole vectors have a loop of their own, which masks nothing.
    if width >= N * lanes {
        for row in rows {
            mix_row::<S, N>(simd, &source[row * stride..], &mut pixels[row * STRIDE..], None, mix);
        }
    } else {
        let last = Some(first_lanes(simd, width - (N - 1) * lanes));
        for row in rows {
            mix_row::<S, N>(simd, &source[row * stride..], &mut pixels[row * STRIDE..], last, mix);
        }
    }
    N * lanes
}

#[inline(always)]
fn mix_row<S: Simd, const N: usize>(
    simd: S,
    source: &[u32],
    pixels: &mut [u32],
    last: Option<S::mask32s>,
    mix: impl Mix<S>,
) {
    let lanes = S::u32s::LEN;
    let (source, pixels) = (&source[..N * lanes], &mut pixels[..N * lanes]);
    // A load must wait for a store that shares its cache line, so all the loads go first.
    let mut mixed = [S::u32s::splat(simd, 0); N];
    for (i, mixed) in mixed.iter_mut().enumerate() {
        let within = last.filter(|_| i == N - 1);
        *mixed =
            mix.mix(load(simd, &source[i * lanes..]), within, load(simd, &pixels[i * lanes..]));
    }
    for (mixed, pixels) in mixed.iter().zip(pixels.chunks_exact_mut(lanes)) {
        mixed.store_slice(pixels);
    }
}
