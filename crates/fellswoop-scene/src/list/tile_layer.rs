//! One layer of a tile map, and which of its tiles a part of the target shows.

use std::ops::Range;

use fellswoop_record::{Cell, TileMap};
use kurbo::{Affine, Rect, Vec2};

use super::{Bounds, Quad, Sampling, is_translation, sprites::whole};

/// A layer of a tile map, placed. Its tiles are looked at only as a back end needs them.
#[derive(Clone, Debug)]
pub struct TileLayer {
    /// The map.
    pub map: TileMap,
    /// Which of its layers.
    pub layer: usize,
    /// The texture of its bank.
    pub texture: u32,
    /// From the map's pixels to the target's.
    pub transform: Affine,
    /// The way back.
    pub to_map: Affine,
    /// How it is sampled. Soft edges are the whole map's, never those between tiles.
    pub sampling: Sampling,
}

impl TileLayer {
    /// The whole map, in its own pixels.
    pub fn extent(&self) -> Rect {
        let tile = self.tile_size();
        Rect::new(
            0.0,
            0.0,
            tile.x * f64::from(self.map.columns()),
            tile.y * f64::from(self.map.rows()),
        )
    }

    /// The size of a tile, in the map's pixels.
    pub fn tile_size(&self) -> Vec2 {
        let [width, height] = self.map.tile_size();
        Vec2::new(width.into(), height.into())
    }

    /// The pixels of `view` that the layer can change.
    pub fn bounds(&self, view: Bounds) -> Bounds {
        Quad::bounds(self.extent(), self.transform, self.sampling, view)
    }

    /// The cell numbers, row by row.
    #[inline]
    pub fn tiles(&self) -> &[u32] {
        self.map.layer(self.layer).unwrap_or_default()
    }

    /// The columns and rows of the tiles that reach into `area` of the target.
    #[inline]
    pub fn tiles_in(&self, area: Rect) -> [Range<u32>; 2] {
        let seen = match self.to_map.as_coeffs() {
            [1.0, 0.0, 0.0, 1.0, x, y] => area + Vec2::new(x, y),
            _ => self.to_map.transform_rect_bbox(area),
        };
        let tile = self.tile_size();
        let range = |low: f64, high: f64, count: u32| low as u32..(high.ceil() as u32).min(count);
        [
            range(seen.x0 / tile.x, seen.x1 / tile.x, self.map.columns()),
            range(seen.y0 / tile.y, seen.y1 / tile.y, self.map.rows()),
        ]
    }

    /// The pixel of a tile's top left, if the layer's texels go to pixels unchanged.
    #[inline]
    pub fn snap(&self, column: u32, row: u32) -> Option<[i32; 2]> {
        let top_left = self.place(column, row).translation().to_point();
        Quad::snap(top_left, self.sampling).filter(|_| is_translation(&self.transform))
    }

    /// A tile that shows `cell` as a quad, with its pixels within `view`.
    #[inline(always)]
    pub fn quad(&self, column: u32, row: u32, cell: Cell, view: Bounds) -> Option<(Bounds, Quad)> {
        let (source, place, sampling) = (whole(cell), self.place(column, row), self.sampling);
        let bounds = Quad::bounds(source, place, sampling, view).non_empty()?;
        Some((bounds, Quad::new(self.texture, cell, source, place, sampling)?))
    }

    #[inline(always)]
    fn place(&self, column: u32, row: u32) -> Affine {
        let tile = self.tile_size();
        self.transform.pre_translate(Vec2::new(tile.x * f64::from(column), tile.y * f64::from(row)))
    }
}
