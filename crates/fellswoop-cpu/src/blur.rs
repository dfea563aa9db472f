//! Turns a drawing into its shadow: its alpha alone, under a Gaussian blur.

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_scene::list::BLUR_REACH;

use crate::{kernel::MAX_LANES, texture::Texture};

/// The scene draws a wide shadow smaller, so that no blur reaches further than this many texels.
const MOST_RADIUS: usize = 8;

#[derive(Default)]
pub(crate) struct Blur {
    /// One row of alpha, between margins of zeros.
    row: Vec<f32>,
    /// The latest rows, blurred across.
    ring: Vec<f32>,
}

impl Blur {
    pub(crate) fn make_shadow(&mut self, level: Level, texture: &mut Texture, deviation: f32) {
        let radius = ((deviation * BLUR_REACH as f32).ceil() as usize).min(MOST_RADIUS);
        let mut weights = [1.0; 2 * MOST_RADIUS + 1];
        let weights = &mut weights[..2 * radius + 1];
        for (tap, weight) in weights.iter_mut().enumerate().filter(|&(tap, _)| tap != radius) {
            *weight = (-0.5 * ((tap as f32 - radius as f32) / deviation).powi(2)).exp();
        }
        let sum: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= sum);
        dispatch!(level, simd => self.convolve(simd, texture, weights));
    }

    #[simd]
    fn convolve<S: Simd>(&mut self, simd: S, texture: &mut Texture, weights: &[f32]) {
        let ([width, height], stride) = (texture.size(), texture.texels().stride);
        let (taps, radius, lanes) = (weights.len(), weights.len() / 2, S::f32s::LEN);
        let padded = width.next_multiple_of(MAX_LANES);
        for (buffer, len) in [(&mut self.row, padded + taps), (&mut self.ring, padded * taps)] {
            buffer.clear();
            buffer.resize(len, 0.0);
        }
        let texels = texture.texels_mut();
        for y in 0..height + radius {
            let newest = &mut self.ring[y % taps * padded..][..padded];
            if y < height {
                let source = &texels[y * stride..][..width];
                self.row[radius..]
                    .iter_mut()
                    .zip(source)
                    .for_each(|(alpha, texel)| *alpha = f32::from((texel >> 24) as u8));
                for x in (0..padded).step_by(lanes) {
                    weigh(simd, weights, &self.row, x..).store_slice(&mut newest[x..][..lanes]);
                }
            } else {
                newest.fill(0.0);
            }
            // Row `y − radius` has been read, and all the rows round it are in the ring.
            let Some(done) = y.checked_sub(radius) else { continue };
            let mut starts = [0; 2 * MOST_RADIUS + 1];
            starts
                .iter_mut()
                .zip(((y + 1) % taps..taps).chain(0..taps))
                .for_each(|(start, row)| *start = row * padded);
            for x in (0..padded).step_by(lanes) {
                let alpha = weigh(simd, weights, &self.ring[x..], starts.iter().copied()) + 0.5;
                let white: S::u32s = (alpha.to_int::<S::i32s>() * 0x0101_0101).bitcast();
                white.store_slice(&mut texels[done * stride + x..][..lanes]);
            }
        }
    }
}

/// The weighted sum of the vectors that begin at `starts`.
#[inline(always)]
fn weigh<S: Simd>(
    simd: S,
    weights: &[f32],
    values: &[f32],
    starts: impl Iterator<Item = usize>,
) -> S::f32s {
    let mut sum = S::f32s::splat(simd, 0.0);
    for (&weight, start) in weights.iter().zip(starts) {
        sum += S::f32s::from_slice(simd, &values[start..][..S::f32s::LEN]) * weight;
    }
    sum
}
