//! Finds the tiles that hide what is behind them, and can be copied instead of blended.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_scene::list::{Item, Shape};

use crate::frame::Inputs;

/// For each tile layer of a pass, which cells of its bank are wholly opaque.
#[derive(Default)]
pub(crate) struct OpaqueCells {
    flags: Vec<bool>,
    by_layer: Vec<Range<usize>>,
}

impl OpaqueCells {
    /// The rest of a larger bank counts as translucent: looking would cost more than it saves.
    const MOST_TEXELS: u32 = 1 << 22;

    #[simd]
    pub(crate) fn find<S: Simd>(&mut self, simd: S, inputs: &Inputs<'_>, items: &[Item]) {
        self.flags.clear();
        self.by_layer.resize(inputs.list.tile_layers.len(), 0..0);
        let (mut last_cells, mut range) = (None, 0..0);
        for item in items {
            let Shape::Tiles(index) = item.shape else { continue };
            let layer = &inputs.list.tile_layers[index as usize];
            let (cells, [width, height]) = (layer.map.bank().cells(), layer.map.tile_size());
            // Layers that follow one another nearly always share a bank.
            if last_cells.replace((cells.as_ptr(), layer.texture))
                != Some((cells.as_ptr(), layer.texture))
            {
                let start = self.flags.len();
                for &cell in cells
                    .iter()
                    .take((Self::MOST_TEXELS / (width.max(32) * height.max(32))) as usize)
                {
                    self.flags.push(inputs.textures.get(layer.texture).is_opaque(simd, cell));
                }
                range = start..self.flags.len();
            }
            self.by_layer[index as usize] = range.clone();
        }
    }

    #[inline(always)]
    pub(crate) fn of(&self, layer: u32) -> &[bool] {
        &self.flags[self.by_layer[layer as usize].clone()]
    }
}
