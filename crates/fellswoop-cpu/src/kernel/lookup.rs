//! Indices to colours.

use fearless_simd::prelude::*;
use fellswoop_record::{Color, limits::COLORS};

use super::pixels::{load, premultiply};

/// The colour of every index.
pub(crate) struct Table<S: Simd> {
    _simd: S,
    colors: [u32; COLORS],
}

impl<S: Simd> Table<S> {
    /// It is transparent beyond these colours.
    #[inline(always)]
    pub(crate) fn new(simd: S, known: &[Color]) -> Self {
        let mut colors = [0; COLORS];
        bytemuck::cast_slice_mut(&mut colors[..known.len()]).copy_from_slice(known);
        for vector in colors.chunks_exact_mut(S::u32s::LEN) {
            premultiply::<S>(load(simd, vector)).store_slice(vector);
        }
        Self { _simd: simd, colors }
    }

    /// Fills `texels` from the first of `indices`.
    #[inline(always)]
    pub(crate) fn look_up(&self, indices: &[u8], texels: &mut [u32]) {
        for (texel, &index) in texels.iter_mut().zip(indices) {
            *texel = self.colors[usize::from(index)];
        }
    }
}
