//! Which pixels of a tile lie behind something opaque.

use fearless_simd::prelude::*;
use fellswoop_scene::list::Bounds;

use super::{HEIGHT, Rows, WIDTH};
use crate::{
    kernel::{
        blit::Blit,
        pixels::{funnel, load, low_bits, only},
    },
    texture::Texture,
};

const WORDS: usize = WIDTH / 32;

/// A bit for each pixel, in words of 32 across. A column of words is contiguous, so one vector
/// operation tests or covers many rows. All bounds that it is given lie within the tile.
#[derive(Default)]
#[repr(C, align(64))]
pub(super) struct Cover {
    /// With a column to spare on the right.
    words: [[u32; HEIGHT]; WORDS + 1],
    pub tile: Bounds,
    /// Until something is covered, there is nothing to test.
    is_used: bool,
}

impl Cover {
    /// Whatever lies beyond the tile's bounds counts as covered.
    #[inline(always)]
    pub(super) fn reset(&mut self, tile: Bounds) {
        (self.tile, self.is_used) = (tile, false);
        for (word, column) in self.words.iter_mut().enumerate() {
            let beyond = !low_bits(tile.width().saturating_sub(word * 32));
            *column =
                std::array::from_fn(|row| if row < tile.height() { beyond } else { u32::MAX });
        }
    }

    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.is_used
            && self.words.as_flattened().iter().fold(u32::MAX, |all, word| all & word) == u32::MAX
    }

    /// The rows in which any pixel of `bounds` shows.
    #[inline(always)]
    pub(super) fn showing<S: Simd>(&self, simd: S, bounds: Bounds) -> Rows {
        let rows = Rows::of(bounds, self.tile);
        if !self.is_used {
            return rows;
        }
        let mut showing = 0;
        for (x, columns) in self.strips(bounds) {
            for row in (0..HEIGHT).step_by(S::u32s::LEN) {
                showing |=
                    ((!self.load(simd, x, row) & columns).simd_ne(0).to_bitmask() as u32) << row;
            }
        }
        Rows(showing & rows.0)
    }

    #[inline(always)]
    pub(super) fn cover<S: Simd>(&mut self, simd: S, bounds: Bounds) {
        let rows = Rows::of(bounds, self.tile);
        for (x, columns) in self.strips(bounds) {
            for row in (0..HEIGHT).step_by(S::u32s::LEN) {
                let within = S::mask32s::from_bitmask(simd, (rows.0 >> row).into());
                self.add::<S>(x, row, only::<S>(within, S::u32s::splat(simd, columns)));
            }
        }
    }

    /// Gives the rows in which any of a picture's texels shows, and covers its opaque ones.
    #[inline(always)]
    pub(super) fn add_blit<S: Simd>(&mut self, simd: S, texture: &Texture, blit: Blit) -> Rows {
        let Blit { bounds, texel, tint } = blit;
        let (rows, lanes) = (Rows::of(bounds, self.tile), S::u32s::LEN);
        let can_cover = texture.has_opaque && tint.alpha() == 255;
        if !(self.is_used || can_cover) {
            return rows;
        }
        let (left, top) =
            (usize::from(bounds.x0 - self.tile.x0), usize::from(bounds.y0 - self.tile.y0));
        let mut showing = 0;
        for (x, columns) in self.strips(bounds) {
            for row in (top / lanes * lanes..top + bounds.height()).step_by(lanes) {
                let (u, v) = (
                    usize::from(texel[0]) + x - left,
                    texel[1] as isize + row as isize - top as isize,
                );
                let within = S::mask32s::from_bitmask(simd, (rows.0 >> row).into());
                let open = only::<S>(within, !self.load(simd, x, row) & columns);
                showing |= ((open & texture.visible.load(simd, u, v)).simd_ne(0).to_bitmask()
                    as u32)
                    << row;
                if can_cover {
                    self.add::<S>(x, row, open & texture.opaque.load(simd, u, v));
                }
            }
        }
        Rows(showing)
    }

    /// Which of the 32 pixels from `(x, y)` of the target are not covered.
    #[inline(always)]
    pub(super) fn open_from(&self, x: u16, y: u16) -> u32 {
        let (x, row) = (usize::from(x - self.tile.x0), usize::from(y - self.tile.y0));
        let pair =
            u64::from(self.words[x / 32][row]) | u64::from(self.words[x / 32 + 1][row]) << 32;
        !(pair >> (x % 32)) as u32
    }

    /// Covers the chosen ones of the 32 pixels from `(x, y)` of the target.
    #[inline(always)]
    pub(super) fn cover_from(&mut self, x: u16, y: u16, chosen: u32) {
        let (x, row) = (usize::from(x - self.tile.x0), usize::from(y - self.tile.y0));
        let pair = u64::from(chosen) << (x % 32);
        self.words[x / 32][row] |= pair as u32;
        self.words[x / 32 + 1][row] |= (pair >> 32) as u32;
        self.is_used = true;
    }

    /// Each 32 columns of `bounds`: where they start in the tile, and which are within.
    #[inline(always)]
    fn strips(&self, bounds: Bounds) -> impl Iterator<Item = (usize, u32)> + use<> {
        let (left, width) = (usize::from(bounds.x0 - self.tile.x0), bounds.width());
        (0..width.div_ceil(32)).map(move |strip| (left + strip * 32, low_bits(width - strip * 32)))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, x: usize, row: usize) -> S::u32s {
        let word = x / 32 % WORDS;
        funnel::<S>(
            load(simd, &self.words[word][row..]),
            load(simd, &self.words[word + 1][row..]),
            x as u32 % 32,
        )
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, x: usize, row: usize, bits: S::u32s) {
        let (word, shift) = (x / 32 % WORDS, x as u32 % 32);
        for (word, bits) in [(word, bits << shift), (word + 1, (bits >> 1) >> (31 - shift))] {
            let words = &mut self.words[word][row..][..S::u32s::LEN];
            (load(bits.token(), words) | bits).store_slice(words);
        }
        self.is_used = true;
    }
}
