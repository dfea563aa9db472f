//! Indexed pictures become ordinary textures, so that every kernel draws them at full speed. Only
//! what a frame shows is coloured, and only when its palette has changed.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_record::{Cell, Color, Image};

use super::Texture;
use crate::kernel::lookup::Table;

/// The side of the squares that are coloured at a time: one word of a bit plane.
const BLOCK: usize = 32;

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
            coloring.stale_count = width.div_ceil(BLOCK) * height.div_ceil(BLOCK);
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
        let blocks =
            |start: u32, len: u32| start as usize / BLOCK..((start + len) as usize).div_ceil(BLOCK);
        let [width, height] = self.texture.size;
        for row in blocks(part.y, part.height) {
            for column in blocks(part.x, part.width) {
                if std::mem::take(&mut self.coloring.is_stale[row * width.div_ceil(BLOCK) + column])
                {
                    let texels =
                        |block: usize, side: usize| block * BLOCK..side.min((block + 1) * BLOCK);
                    let (columns, rows) = (texels(column, width), texels(row, height));
                    dispatch!(self.level, simd => self.color(simd, columns, rows));
                }
            }
        }
    }

    #[simd]
    fn color<S: Simd>(&mut self, simd: S, columns: Range<usize>, rows: Range<usize>) {
        let (table, stride) = (Table::new(simd, &self.coloring.colors), self.texture.stride);
        for y in rows.clone() {
            let texels = &mut self.texture.texels_mut()[y * stride..][columns.clone()];
            table.look_up(&self.indices[y * self.stride + columns.start..], texels);
        }
        self.coloring.stale_count -= 1;
        self.texture.reductions.clear();
        self.texture.index_opacity(simd, columns, rows);
    }
}
