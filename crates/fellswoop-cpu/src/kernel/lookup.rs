//! Indices to colours.

use fearless_simd::prelude::*;
use fellswoop_record::{Color, limits::COLORS};

use super::pixels::{load, premultiply};

/// With more vectors of each channel than this to shuffle, a load for each texel is faster.
const MOST_SHUFFLES: usize = 4;

/// The premultiplied colour of every index.
pub(crate) struct Table<S: Simd> {
    simd: S,
    colors: [u32; COLORS],
    /// The same, a channel at a time, if there are few enough colours.
    channels: [[u8; COLORS]; 4],
    shuffles: usize,
}

impl<S: Simd> Table<S> {
    /// It is transparent beyond these colours.
    #[inline(always)]
    pub(crate) fn new(simd: S, known: &[Color]) -> Self {
        let (mut colors, mut channels) = ([0; COLORS], [[0; COLORS]; 4]);
        bytemuck::cast_slice_mut(&mut colors[..known.len()]).copy_from_slice(known);
        for vector in colors.chunks_exact_mut(S::u32s::LEN) {
            premultiply::<S>(load(simd, vector)).store_slice(vector);
        }
        for (channel, shift) in channels.iter_mut().zip([0, 8, 16, 24]) {
            channel
                .iter_mut()
                .zip(colors)
                .for_each(|(level, color)| *level = (color >> shift) as u8);
        }
        Self { simd, colors, channels, shuffles: known.len().div_ceil(S::u8s::LEN) }
    }

    /// Fills `texels` from the first of `indices`.
    #[inline(always)]
    pub(crate) fn look_up(&self, indices: &[u8], texels: &mut [u32]) {
        let lanes = S::u8s::LEN;
        let whole = if self.shuffles <= MOST_SHUFFLES { texels.len() / lanes * lanes } else { 0 };
        for (texels, indices) in
            texels[..whole].chunks_exact_mut(lanes).zip(indices.chunks_exact(lanes))
        {
            self.shuffle(S::u8s::from_slice(self.simd, indices), texels);
        }
        for (texel, &index) in texels[whole..].iter_mut().zip(&indices[whole..]) {
            *texel = self.colors[usize::from(index)];
        }
    }

    #[inline(always)]
    fn shuffle(&self, indices: S::u8s, texels: &mut [u32]) {
        let lanes = S::u8s::LEN;
        let mut found = [S::u8s::splat(self.simd, 0); 4];
        for first in (0..self.shuffles).map(|part| part * lanes) {
            // An index outside this part of the table gives 0.
            let within = indices - first as u8;
            for (found, channel) in found.iter_mut().zip(&self.channels) {
                let part = S::u8s::from_slice(self.simd, &channel[first..][..lanes]);
                *found |= part.swizzle_dyn_precise(within);
            }
        }
        let [red, green, blue, alpha] = found;
        let (red_blue, green_alpha) = (red.interleave(blue), green.interleave(alpha));
        let (low, high) =
            (red_blue.0.interleave(green_alpha.0), red_blue.1.interleave(green_alpha.1));
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(texels);
        for (vector, bytes) in
            [low.0, low.1, high.0, high.1].iter().zip(bytes.chunks_exact_mut(lanes))
        {
            vector.store_slice(bytes);
        }
    }
}
