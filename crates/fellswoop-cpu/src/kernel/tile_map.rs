//! Tile layers. Each way of drawing one costs what the view does, however large the map is.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_scene::list::{Bounds, Pixel, TileLayer};
use kurbo::Vec2;

use super::{
    blit::{self, Blit, Over, Replace},
    sample, small_tiles,
};
use crate::{
    texture::{Mosaic, Texture},
    tile::Tile,
};

/// A tile with fewer pixels than this is not worth setting up as a quad.
const SMALL_TILE: f64 = 100.0;

/// Whether the layer leaves nothing of `bounds` showing.
pub(crate) fn covers(layer: &TileLayer, opaque: &[bool], bounds: Bounds) -> bool {
    if !is_upright(layer) || is_small(layer) || Mosaic::factors(layer).is_some() {
        return false;
    }
    let [columns, mut rows] = layer.tiles_in(bounds.to_rect());
    rows.all(|row| row_of(layer, row, &columns).iter().all(|&number| is_opaque(opaque, number)))
}

#[inline(always)]
fn is_upright(layer: &TileLayer) -> bool {
    matches!(layer.transform.as_coeffs(), [_, 0.0, 0.0, ..])
}

#[inline(always)]
fn is_opaque(opaque: &[bool], number: u32) -> bool {
    opaque.get(number as usize) == Some(&true)
}

/// The cell numbers in some columns of one row.
#[inline(always)]
fn row_of<'a>(layer: &'a TileLayer, row: u32, columns: &Range<u32>) -> &'a [u32] {
    let start = row as usize * layer.map.columns() as usize + columns.start as usize;
    layer.tiles().get(start..start + columns.len()).unwrap_or_default()
}

#[simd]
pub(crate) fn draw<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    layer: &TileLayer,
    (texture, opaque): (&Texture, &[bool]),
    tint: Pixel,
    mosaic: &mut Mosaic,
) {
    if let Some(factors) = Mosaic::factors(layer) {
        if let Some((texels, quad)) = mosaic.assemble(layer, texture, bounds, factors) {
            sample::draw(simd, tile, texels, &quad, bounds, tile.rows_of(bounds), tint);
        }
        return;
    }
    let ([columns, rows], cells) = (layer.tiles_in(bounds.to_rect()), layer.map.bank().cells());
    if let Some([left, top]) = layer.snap(columns.start, rows.start) {
        let ([width, height], texels) =
            (layer.map.tile_size().map(|side| side as i32), texture.texels());
        for (row, y) in rows.zip((top..).step_by(height as usize)) {
            let Some(strip) = bounds.cut([i32::MIN, y, i32::MAX, y + height]).non_empty() else {
                continue;
            };
            let (rows, mut x) = (tile.rows_of(strip), left - width);
            for &number in row_of(layer, row, &columns) {
                x += width;
                let Some(cell) = cells.get(number as usize) else { continue };
                let bounds =
                    Bounds { y0: strip.y0, y1: strip.y1, ..strip.cut([x, 0, x + width, 0]) };
                if bounds.x0 == bounds.x1 {
                    continue;
                }
                let blit = Blit::new(bounds, [x - cell.x as i32, y - cell.y as i32], tint);
                if tint != Pixel::WHITE {
                    blit::draw(simd, tile, texels, blit, rows);
                } else if is_opaque(opaque, number) {
                    blit::draw_with(simd, tile, texels, blit, rows, Replace);
                } else {
                    blit::draw_with(simd, tile, texels, blit, rows, Over);
                }
            }
        }
    } else if is_small(layer) && !layer.sampling.smooth {
        if is_upright(layer) {
            small_tiles::draw_upright(simd, tile, bounds, layer, texture.texels(), tint);
        } else {
            small_tiles::draw_turned(simd, tile, bounds, layer, texture.texels(), tint);
        }
    } else {
        for row in rows {
            for (column, &number) in columns.clone().zip(row_of(layer, row, &columns)) {
                if let Some((bounds, quad)) = cells
                    .get(number as usize)
                    .and_then(|&cell| layer.quad(column, row, cell, bounds))
                {
                    sample::draw(
                        simd,
                        tile,
                        texture.texels(),
                        &quad,
                        bounds,
                        tile.rows_of(bounds),
                        tint,
                    );
                }
            }
        }
    }
}

/// Also true where tiles are slivers, of which one pixel could cross any number.
fn is_small(layer: &TileLayer) -> bool {
    let [a, b, c, d, ..] = layer.to_map.as_coeffs();
    let size = layer.tile_size();
    let pixels = [size.x / Vec2::new(a, c).length(), size.y / Vec2::new(b, d).length()];
    pixels[0].min(16.0) * pixels[1].min(16.0) < SMALL_TILE
}
