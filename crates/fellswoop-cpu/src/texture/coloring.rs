//! Indexed pictures become ordinary textures, so that every kernel draws them at full speed. Only
//! what a frame shows is coloured, and only when its palette has changed.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_record::{Cell, Color, Image};

use super::Texture;
use crate::kernel::lookup::Table;

/// Texels are coloured by the block, which is as wide as the widest vector of indices.
pub(super) const BLOCK_WIDTH: usize = 64;
pub(super) const BLOCK_HEIGHT: usize = 16;

/// Which colours a texture has been given.
#[derive(Default)]
pub(super) struct Coloring {
    /// Empty until the texture is first shown.
    colors: Vec<Color>,
    /// For each block, row by row: whether it has other colours than those, or none.
    is_stale: Vec<bool>,
    stale_count: usize,
}

/// A texture that stands for an area of an indexed image, while it is brought up to date.
pub(super) struct Easel<'a> {
    coloring: &'a mut Coloring,
    texture: &'a mut Texture,
    /// From the area's top left on.
    indices: &'a [u8],
    stride: usize,
    level: Level,
}

impl<'a> Easel<'a> {
    pub(super) fn new(
        coloring: &'a mut Coloring,
        texture: &'a mut Texture,
        (image, area): (&'a Image, Cell),
        colors: &[Color],
        level: Level,
    ) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|n| n as usize);
        if coloring.colors.is_empty() {
            texture.reset([width, height]);
        }
        if coloring.colors != colors {
            colors.clone_into(&mut coloring.colors);
            coloring.stale_count = width.div_ceil(BLOCK_WIDTH) * height.div_ceil(BLOCK_HEIGHT);
            coloring.is_stale.clear();
            coloring.is_stale.resize(coloring.stale_count, true);
            texture.has_opaque = false;
        }
        let stride = image.width() as usize;
        let indices = &image.indices().unwrap_or_default()[y * stride + x..];
        Self { coloring, texture, indices, stride, level }
    }

    pub(super) fn is_done(&self) -> bool {
        self.coloring.stale_count == 0
    }

    pub(super) fn show_all(&mut self) {
        let [width, height] = self.texture.size.map(|side| side as u32);
        self.show(Cell::new(0, 0, width, height));
    }

    /// Colours a part of the texture.
    #[inline]
    pub(super) fn show(&mut self, part: Cell) {
        let blocks = |start: u32, len: u32, side: usize| {
            start as usize / side..((start + len) as usize).div_ceil(side)
        };
        let columns = blocks(part.x, part.width, BLOCK_WIDTH);
        for row in blocks(part.y, part.height, BLOCK_HEIGHT) {
            let first = row * self.texture.size[0].div_ceil(BLOCK_WIDTH);
            let mut start = columns.start;
            while start < columns.end {
                let flags = self.coloring.is_stale[first..][start..columns.end].iter_mut();
                let stale = flags.map(std::mem::take).take_while(|&is_stale| is_stale).count();
                if stale > 0 {
                    dispatch!(self.level, simd => self.color(simd, start..start + stale, row));
                }
                start += stale + 1;
            }
        }
    }

    /// Colours some blocks of one row of them.
    #[simd]
    fn color<S: Simd>(&mut self, simd: S, blocks: Range<usize>, row: usize) {
        let ([width, height], stride) = (self.texture.size, self.texture.stride);
        let columns = blocks.start * BLOCK_WIDTH..width.min(blocks.end * BLOCK_WIDTH);
        let table = Table::new(simd, &self.coloring.colors);
        for y in row * BLOCK_HEIGHT..height.min((row + 1) * BLOCK_HEIGHT) {
            let texels = &mut self.texture.texels_mut()[y * stride..][columns.clone()];
            table.look_up(&self.indices[y * self.stride + columns.start..], texels);
            self.texture.index_opacity(simd, columns.clone(), y..y + 1);
        }
        self.coloring.stale_count -= blocks.len();
        self.texture.reductions.clear();
    }
}
