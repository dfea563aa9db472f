//! From a pixel's mean winding to its coverage.

use fearless_simd::prelude::*;

use super::{FULL, WINDING};

/// How winding becomes coverage.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// Canvas's `nonzero`.
    NonZero,
    /// Canvas's `evenodd`.
    EvenOdd,
    /// Non-zero, for a stroke narrower than a pixel. A sum cannot tell two passes side by side from
    /// one on top of the other, and would blacken a dense chart. So whatever is more than one pass
    /// could give counts as independent passes do: two of ½ make ¾.
    Thin {
        /// The most that one pass can cover.
        single: f32,
        /// How fast the rest of the pixel fills beyond that.
        rate: f32,
    },
}

impl Rule {
    /// The rule for a stroke that is this many pixels wide.
    pub(crate) fn for_stroke(width: f32) -> Self {
        if !(1e-3..0.99).contains(&width) {
            return Self::NonZero;
        }
        let along_diagonal = width * (std::f32::consts::SQRT_2 - width / 2.0);
        Self::Thin { single: along_diagonal.max(width), rate: -(1.0 - width).ln() / width }
    }

    #[inline(always)]
    pub(super) fn coverage<S: Simd>(self, winding: S::i32s) -> S::i32s {
        match self {
            Self::NonZero => (winding >> 1).abs().min(FULL),
            Self::EvenOdd => {
                ((((winding + WINDING) & (2 * WINDING - 1)) - WINDING) >> 1).abs().min(FULL)
            }
            Self::Thin { single, rate } => {
                let sum = winding.to_float::<S::f32s>().abs() * (WINDING as f32).recip();
                // (1 − x/16)¹⁶ is near enough to e⁻ˣ.
                let mut open = ((sum - single).max(0.0) * (rate / -16.0) + 1.0).max(0.0);
                for _ in 0..4 {
                    open *= open;
                }
                ((sum.min(single) + (-open + 1.0) * (1.0 - single)) * FULL as f32).to_int()
            }
        }
    }
}
