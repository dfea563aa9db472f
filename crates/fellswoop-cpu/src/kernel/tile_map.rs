//! Tile layers. Each way of drawing one costs what the view does, however large the map is.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_record::Cell;
use fellswoop_scene::list::{Bounds, Pixel, Quad, TileLayer};
use kurbo::{Point, Rect, Vec2};

use super::{
    blit::{self, Blit, Over, Replace},
    pixels::{Tint, Wide, blend},
    plane::first_center,
    sample,
    shapes::columns,
};
use crate::{
    texture::{Mosaic, Reduction, Texels, Texture},
    tile::Tile,
};

/// A tile with fewer pixels than this is not worth setting up as a quad.
const SMALL_TILE: f64 = 100.0;

/// Whether the layer leaves nothing of `bounds` showing.
#[simd]
pub(crate) fn covers<S: Simd>(
    simd: S,
    layer: &TileLayer,
    texture: &Texture,
    bounds: Bounds,
) -> bool {
    let is_upright = matches!(layer.transform.as_coeffs(), [_, 0.0, 0.0, ..]);
    if !is_upright
        || is_small(layer)
        || layer.smooth && Reduction::factors(&layer.transform.inverse()).is_some()
    {
        return false;
    }
    for (_, _, cell) in tiles(layer, layer.tiles_in(bounds.to_rect())) {
        if !cell.is_some_and(|cell| texture.is_opaque(simd, cell)) {
            return false;
        }
    }
    true
}

#[simd]
pub(crate) fn draw<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    layer: &TileLayer,
    texture: &Texture,
    tint: Pixel,
    mosaic: &mut Mosaic,
) {
    if let Some(factors) = Reduction::factors(&layer.transform.inverse()).filter(|_| layer.smooth) {
        if let Some((texels, quad)) = mosaic.assemble(layer, texture, bounds, factors) {
            sample::draw(simd, tile, texels, &quad, bounds, tile.rows_of(bounds), tint);
        }
        return;
    }
    let seen @ [columns, rows] = &layer.tiles_in(bounds.to_rect());
    if let Some([left, top]) = layer.snap(columns.start, rows.start) {
        let [width, height] = layer.map.tile_size().map(|side| side as i32);
        for (column, row, cell) in tiles(layer, seen.clone()) {
            let Some(cell) = cell else { continue };
            let (x, y) = (
                left + (column - columns.start) as i32 * width,
                top + (row - rows.start) as i32 * height,
            );
            let Some(bounds) = bounds.cut([x, y, x + width, y + height]).non_empty() else {
                continue;
            };
            let (blit, rows) = (
                Blit::new(bounds, [x - cell.x as i32, y - cell.y as i32], tint),
                tile.rows_of(bounds),
            );
            if tint != Pixel::WHITE {
                blit::draw(simd, tile, texture.texels(), blit, rows);
            } else if texture.is_opaque(simd, cell) {
                blit::draw_with(simd, tile, texture.texels(), blit, rows, Replace);
            } else {
                blit::draw_with(simd, tile, texture.texels(), blit, rows, Over);
            }
        }
    } else if is_small(layer) && !layer.smooth {
        draw_by_pixel(simd, tile, bounds, layer, texture.texels(), tint);
    } else {
        for (column, row, cell) in tiles(layer, seen.clone()) {
            if let Some((bounds, quad)) =
                cell.and_then(|cell| layer.quad(column, row, cell, bounds))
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

/// Also true where tiles are slivers, of which one pixel could cross any number.
fn is_small(layer: &TileLayer) -> bool {
    let [a, b, c, d, ..] = layer.transform.inverse().as_coeffs();
    let size = layer.tile_size();
    let pixels = [size.x / Vec2::new(a, c).length(), size.y / Vec2::new(b, d).length()];
    pixels[0].min(16.0) * pixels[1].min(16.0) < SMALL_TILE
}

/// The column, row and cell of each tile in a block.
#[inline(always)]
fn tiles(
    layer: &TileLayer,
    [columns, rows]: [Range<u32>; 2],
) -> impl Iterator<Item = (u32, u32, Option<Cell>)> {
    let (numbers, cells, stride) =
        (layer.tiles(), layer.map.bank().cells(), layer.map.columns() as usize);
    let mut next = (columns.start, if columns.is_empty() { rows.end } else { rows.start });
    std::iter::from_fn(move || {
        let (column, row) = Some(next).filter(|&(_, row)| row < rows.end)?;
        next = if column + 1 < columns.end { (column + 1, row) } else { (columns.start, row + 1) };
        Some((
            column,
            row,
            cells.get(numbers[row as usize * stride + column as usize] as usize).copied(),
        ))
    })
}

/// Nearest sampling that looks up each pixel's tile.
#[simd]
fn draw_by_pixel<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    layer: &TileLayer,
    texels: Texels<'_>,
    tint: Pixel,
) {
    let (size, tint) = (layer.tile_size(), Tint::splat(simd, tint));
    let to_tiles = layer.transform.inverse().then_scale_non_uniform(size.x.recip(), size.y.recip());
    let [step_x, step_y, ..] = to_tiles.as_coeffs();
    let (numbers, cells) = (layer.tiles(), layer.map.bank().cells());
    let grid = Rect::new(0.0, 0.0, layer.map.columns().into(), layer.map.rows().into());
    let texel_at = |at: Point| {
        let (column, row) = grid.contains(at).then_some((at.x as u32, at.y as u32))?;
        let cell = cells.get(numbers[(row * layer.map.columns() + column) as usize] as usize)?;
        let (x, y) = (
            ((at.x - f64::from(column)) * size.x) as u32,
            ((at.y - f64::from(row)) * size.y) as u32,
        );
        Some(texels.data[(cell.y + y) as usize * texels.stride + (cell.x + x) as usize])
    };
    for y in bounds.y0..bounds.y1 {
        let first = to_tiles * (first_center(Bounds { y0: y, ..bounds }) + Quad::NUDGE);
        for (x, _) in columns(simd, bounds) {
            let mut source = S::u32s::splat(simd, 0);
            for (texel, x) in source.as_mut_slice().iter_mut().zip(x..bounds.x1) {
                *texel = texel_at(first + Vec2::new(step_x, step_y) * f64::from(x - bounds.x0))
                    .unwrap_or(0);
            }
            let start = tile.index(x, y);
            blend::<S>(Wide::new(source).times(tint).pack(), &mut tile.pixels[start..]);
        }
    }
}
