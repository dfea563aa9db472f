//! Indices to colours.

use fearless_simd::prelude::*;
use fellswoop_record::limits::COLORS;
use fellswoop_scene::list::Pixel;

/// The colour of every index.
pub(crate) struct Table<S: Simd> {
    _simd: S,
    colors: [u32; COLORS],
}

impl<S: Simd> Table<S> {
    /// It is transparent beyond these colours.
    #[inline(always)]
    pub(crate) fn new(simd: S, known: &[Pixel]) -> Self {
        let mut colors = [0; COLORS];
        colors[..known.len()].copy_from_slice(bytemuck::cast_slice(known));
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
