//! Arithmetic on vectors of premultiplied pixels.

use fearless_simd::prelude::*;
use fellswoop_scene::{list::Pixel, raster::FULL};

use super::intrinsics::mul_q15;

/// The first vector of a slice.
#[inline(always)]
pub(crate) fn load<S: Simd>(simd: S, pixels: &[u32]) -> S::u32s {
    S::u32s::from_slice(simd, &pixels[..S::u32s::LEN])
}

/// 0, 1, 2 and so on.
#[inline(always)]
pub(crate) fn lanes<S: Simd>(simd: S) -> S::f32s {
    S::f32s::from_fn(simd, |lane| lane as f32)
}

/// Which lanes are among the first `count`.
#[inline(always)]
pub(crate) fn first_lanes<S: Simd>(simd: S, count: usize) -> S::mask32s {
    S::i32s::from_fn(simd, |lane| lane as i32).simd_lt(count as i32)
}

/// `pixels` in the chosen lanes, and transparent in the rest.
#[inline(always)]
pub(crate) fn only<S: Simd>(chosen: S::mask32s, pixels: S::u32s) -> S::u32s {
    chosen.select(pixels, S::u32s::splat(pixels.token(), 0))
}

/// A word whose lowest `count` bits are set, or all 32.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u32 {
    ((1_u64 << count.min(32)) - 1) as u32
}

/// In each lane, 32 bits from `shift` of the 64 that two words make.
#[inline(always)]
pub(crate) fn funnel<S: Simd>(low: S::u32s, high: S::u32s, shift: u32) -> S::u32s {
    low >> shift | (high << 1) << (31 - shift)
}

/// A share from 0 to 1 for each pixel, as a 15-bit fraction in both halves of its lane.
#[derive(Clone, Copy)]
pub(crate) struct Share<S: Simd>(S::i16s);

impl<S: Simd> Share<S> {
    /// From 0 to [`FULL`].
    #[inline(always)]
    pub(crate) fn from_coverage(coverage: S::i32s) -> Self {
        Self(spread::<S>(coverage.bitcast(), [0, 1, 0, 1]).bitcast())
    }

    /// From 0 to 1.
    #[inline(always)]
    pub(crate) fn from_unit(share: S::f32s) -> Self {
        Self::from_coverage((share * FULL as f32).to_int())
    }

    /// From the byte at `index` of each lane.
    #[inline(always)]
    pub(crate) fn from_byte(lanes: S::u32s, index: u8) -> Self {
        Self::from_bytes(lanes, [index; 2])
    }

    /// Each half of a lane from a byte of its own: b × 257 / 2 is b / 255 in 15 bits.
    #[inline(always)]
    fn from_bytes(lanes: S::u32s, [low, high]: [u8; 2]) -> Self {
        Self((spread::<S>(lanes, [low, low, high, high]).bitcast::<S::u16s>() >> 1).bitcast())
    }

    #[inline(always)]
    pub(crate) fn alpha_of(pixels: S::u32s) -> Self {
        Self::from_byte(pixels, 3)
    }

    /// One less this.
    #[inline(always)]
    pub(crate) fn rest(self) -> Self {
        Self(self.0 ^ FULL as i16)
    }
}

/// Rearranges the four bytes of every lane.
#[inline(always)]
fn spread<S: Simd>(lanes: S::u32s, from: [u8; 4]) -> S::u32s {
    let first = u32::from_le_bytes(from);
    let indices = S::u32s::from_fn(lanes.token(), |lane| first + (lane as u32 % 4) * 0x0404_0404);
    lanes.swizzle_dyn_within_blocks(indices.to_bytes())
}

/// Pixels with 16 bits to a channel, so that they can be multiplied.
#[derive(Clone, Copy)]
pub(crate) struct Wide<S: Simd> {
    red_blue: S::i16s,
    green_alpha: S::i16s,
}

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub(crate) fn new(pixels: S::u32s) -> Self {
        let halves: S::u16s = pixels.bitcast();
        Self { red_blue: (halves & 0xff).bitcast(), green_alpha: (halves >> 8).bitcast() }
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, pixel: Pixel) -> Self {
        Self::new(S::u32s::splat(simd, pixel.0))
    }

    #[inline(always)]
    pub(crate) fn pack(self) -> S::u32s {
        (self.red_blue | self.green_alpha << 8).bitcast()
    }

    #[inline(always)]
    pub(crate) fn scaled(self, share: Share<S>) -> Self {
        self.times(Tint { red_blue: share, green_alpha: share })
    }

    #[inline(always)]
    pub(crate) fn times(self, tint: Tint<S>) -> Self {
        Self {
            red_blue: mul_q15::<S>(self.red_blue, tint.red_blue.0),
            green_alpha: mul_q15::<S>(self.green_alpha, tint.green_alpha.0),
        }
    }

    #[inline(always)]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue + other.red_blue,
            green_alpha: self.green_alpha + other.green_alpha,
        }
    }

    /// Channels may be negative, until something is added again.
    #[inline(always)]
    pub(crate) fn less(self, other: Self) -> Self {
        Self {
            red_blue: self.red_blue - other.red_blue,
            green_alpha: self.green_alpha - other.green_alpha,
        }
    }

    /// This share of the way to `other`.
    #[inline(always)]
    pub(crate) fn toward(self, other: Self, share: Share<S>) -> Self {
        self.plus(other.less(self).scaled(share))
    }

    /// Picks among each four pixels, by the indices of their bytes.
    #[inline(always)]
    pub(crate) fn shuffled(self, bytes: S::u8s) -> Self {
        Self {
            red_blue: self.red_blue.swizzle_dyn_within_blocks(bytes),
            green_alpha: self.green_alpha.swizzle_dyn_within_blocks(bytes),
        }
    }

    /// From straight alpha, which is first faded.
    #[inline(always)]
    pub(crate) fn premultiplied(self, fade: Share<S>) -> Self {
        let green_alpha: S::u32s = self.green_alpha.bitcast();
        let alpha = Share(mul_q15::<S>(Share::<S>::from_byte(green_alpha, 2).0, fade.0));
        Self { green_alpha: (green_alpha | 0x00ff_0000).bitcast(), ..self }.scaled(alpha)
    }
}

/// A share for each channel.
#[derive(Clone, Copy)]
pub(crate) struct Tint<S: Simd> {
    red_blue: Share<S>,
    green_alpha: Share<S>,
}

impl<S: Simd> Tint<S> {
    #[inline(always)]
    pub(crate) fn new(pixels: S::u32s) -> Self {
        Self {
            red_blue: Share::from_bytes(pixels, [0, 2]),
            green_alpha: Share::from_bytes(pixels, [1, 3]),
        }
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, pixel: Pixel) -> Self {
        Self::new(S::u32s::splat(simd, pixel.0))
    }
}

#[inline(always)]
pub(crate) fn scale<S: Simd>(pixels: S::u32s, share: Share<S>) -> S::u32s {
    Wide::new(pixels).scaled(share).pack()
}

/// Channel by channel, stopping at 255.
#[inline(always)]
pub(crate) fn add<S: Simd>(a: S::u32s, b: S::u32s) -> S::u32s {
    a.to_bytes().saturating_add(b.to_bytes()).bitcast()
}

/// Source-over. An opaque source gives exactly itself, and a transparent one changes nothing.
#[inline(always)]
pub(crate) fn over<S: Simd>(source: S::u32s, destination: S::u32s) -> S::u32s {
    add::<S>(source, scale(destination, Share::<S>::alpha_of(source).rest()))
}

/// Draws `source` over the first vector of a slice.
#[inline(always)]
pub(crate) fn blend<S: Simd>(source: S::u32s, destination: &mut [u32]) {
    let destination = &mut destination[..S::u32s::LEN];
    over::<S>(source, load(source.token(), destination)).store_slice(destination);
}

#[inline(always)]
pub(crate) fn premultiply<S: Simd>(straight: S::u32s) -> S::u32s {
    scale(straight | 0xff00_0000, Share::<S>::alpha_of(straight))
}
