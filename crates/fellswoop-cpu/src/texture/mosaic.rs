//! A smaller copy of a part of a tile layer, for a map that is drawn small and smooth.

use std::ops::Range;

use fellswoop_record::Cell;
use fellswoop_scene::list::{Bounds, Quad, TileLayer, reduction};
use foldhash::HashMap;
use kurbo::{Affine, Vec2};

use super::{PADDING, Texels, Texture};

/// Where one texel stands for many tiles, it looks at no more than this many across and down.
const TILES_AVERAGED: u32 = 4;

/// The part of a layer that one tile of the target shows, put together from reduced cells. Sampled
/// as one picture, it blends across the edges of tiles, which would otherwise shimmer.
#[derive(Default)]
pub(crate) struct Mosaic {
    texels: Vec<u32>,
    /// The reduced cells that have been met, and where each one starts, by number.
    cells: Vec<u32>,
    starts: HashMap<u32, usize>,
}

impl Mosaic {
    /// How many of the map's pixels become one texel, if the layer is to be drawn as a mosaic.
    #[inline]
    pub(crate) fn factors(layer: &TileLayer) -> Option<[u32; 2]> {
        let reduced = layer.sampling.smooth.then(|| reduction(&layer.to_map));
        reduced.flatten().or(layer.sampling.soft_edges.then_some([1, 1]))
    }

    /// The texels and the quad to draw `bounds` with, when `factors` of the map's pixels become
    /// one.
    pub(crate) fn assemble(
        &mut self,
        layer: &TileLayer,
        texture: &Texture,
        bounds: Bounds,
        factors: [u32; 2],
    ) -> Option<(Texels<'_>, Quad)> {
        // A block of the mosaic is one tile, reduced or, past one texel, a group of tiles.
        let tile = layer.map.tile_size();
        let block = [0, 1].map(|axis| tile[axis].div_ceil(factors[axis]));
        let group = [0, 1].map(|axis| factors[axis].div_ceil(tile[axis]));
        let scale = [0, 1]
            .map(|axis| f64::from(block[axis]) / (f64::from(tile[axis]) * f64::from(group[axis])));
        let to_texels = Affine::scale_non_uniform(scale[0], scale[1]);
        let to_source = to_texels * layer.to_map;
        let extent = to_texels.transform_rect_bbox(layer.extent());
        let seen = to_source
            .transform_rect_bbox(bounds.to_rect())
            .inflate(1.0, 1.0)
            .intersect(extent)
            .expand();
        let (columns, rows) = (seen.x0 as u32..seen.x1 as u32, seen.y0 as u32..seen.y1 as u32);
        let (width, height) =
            Some((columns.len(), rows.len())).filter(|&(width, height)| width * height > 0)?;

        self.cells.clear();
        self.starts.clear();
        self.texels.clear();
        self.texels.resize(width * height + PADDING, 0);
        for row in rows.start / block[1]..rows.end.div_ceil(block[1]) {
            let (top, ys) = (row * block[1], overlap(row, block[1], &rows));
            for column in columns.start / block[0]..columns.end.div_ceil(block[0]) {
                let (left, xs) = (column * block[0], overlap(column, block[0], &columns));
                let place = |x: u32, y: u32| {
                    (y - rows.start) as usize * width + (x - columns.start) as usize
                };
                let within = |x: u32, y: u32| ((y - top) * block[0] + x - left) as usize;
                if group != [1, 1] {
                    for (x, y) in ys.clone().flat_map(|y| xs.clone().map(move |x| (x, y))) {
                        self.texels[place(x, y)] =
                            self.average(layer, texture, [column, row], group, block, within(x, y));
                    }
                } else if let Some(start) = self.reduced(layer, texture, [column, row], block) {
                    for (x, y) in ys.clone().flat_map(|y| xs.clone().map(move |x| (x, y))) {
                        self.texels[place(x, y)] = self.cells[start + within(x, y)];
                    }
                }
            }
        }
        let corner = Vec2::new(columns.start.into(), rows.start.into());
        let quad = Quad {
            texture: layer.texture,
            cell: Cell::new(0, 0, width as u32, height as u32),
            source: extent - corner,
            to_source: to_source.then_translate(-corner),
            sampling: layer.sampling,
        };
        Some((Texels { data: &self.texels, stride: width }, quad))
    }

    /// Where a tile's reduced cell starts in `cells`, unless the tile is empty.
    #[inline]
    fn reduced(
        &mut self,
        layer: &TileLayer,
        texture: &Texture,
        [column, row]: [u32; 2],
        size: [u32; 2],
    ) -> Option<usize> {
        let number = layer.map.get(layer.layer, column, row)?;
        Some(*self.starts.entry(number).or_insert_with(|| {
            let cell = layer.map.bank().cells()[number as usize];
            let start = self.cells.len();
            self.cells
                .extend(&texture.reduced(cell, size).texels().data[..(size[0] * size[1]) as usize]);
            start
        }))
    }

    /// One texel of the reduced cells, averaged over tiles spread through a group.
    fn average(
        &mut self,
        layer: &TileLayer,
        texture: &Texture,
        at: [u32; 2],
        group: [u32; 2],
        size: [u32; 2],
        texel: usize,
    ) -> u32 {
        let counts = [layer.map.columns(), layer.map.rows()];
        let [columns, rows] = [0, 1].map(|axis| {
            let first = at[axis].saturating_mul(group[axis]);
            // An odd step does not fall in with patterns that repeat every second tile.
            (first..first.saturating_add(group[axis]).min(counts[axis]))
                .step_by(group[axis].div_ceil(TILES_AVERAGED) as usize | 1)
        });
        let (mut sums, count) = ([0; 4], (columns.len() * rows.len()).max(1) as u32);
        for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
            if let Some(start) = self.reduced(layer, texture, [column, row], size) {
                let channels = self.cells[start + texel].to_le_bytes();
                sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += u32::from(channel));
            }
        }
        u32::from_le_bytes(sums.map(|sum| ((sum + count / 2) / count) as u8))
    }
}

/// The texels of a block that lie within a range.
fn overlap(block: u32, size: u32, range: &Range<u32>) -> Range<u32> {
    (block * size).max(range.start)..(block + 1).saturating_mul(size).min(range.end)
}
