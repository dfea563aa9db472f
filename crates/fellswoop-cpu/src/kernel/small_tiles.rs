//! Nearest sampling of a layer whose tiles are a few pixels each: every pixel looks up its tile.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_scene::list::{Bounds, Pixel, Quad, TileLayer};
use kurbo::{Affine, Point, Vec2};

use super::{
    intrinsics::gather,
    pixels::{Tint, Wide, blend, load, only},
    plane::first_center,
    shapes::columns,
};
use crate::{
    texture::Texels,
    tile::{STRIDE, Tile},
};

/// In place of a texel's index, where there is no tile.
const NO_TILE: u32 = u32::MAX;

/// Along one axis of the map: a tile, and a texel within it.
type Place = [u32; 2];

struct Lookup<'a> {
    layer: &'a TileLayer,
    bounds: Bounds,
    /// From the target's pixels.
    to_tiles: Affine,
    stride: u32,
}

impl<'a> Lookup<'a> {
    #[inline(always)]
    fn new(layer: &'a TileLayer, bounds: Bounds, texels: Texels<'_>) -> Self {
        let size = layer.tile_size();
        let to_tiles = layer.to_map.then_scale_non_uniform(size.x.recip(), size.y.recip());
        Self { layer, bounds, to_tiles, stride: texels.stride as u32 }
    }

    /// What a pixel shows, across and down. Each is `None` beyond the map.
    #[inline(always)]
    fn places(&self, x: u16, y: u16) -> [Option<Place>; 2] {
        let [step_x, step_y, ..] = self.to_tiles.as_coeffs();
        let first = self.to_tiles * (first_center(Bounds { y0: y, ..self.bounds }) + Quad::NUDGE);
        let Point { x, y } = first + Vec2::new(step_x, step_y) * f64::from(x - self.bounds.x0);
        let place = |at: f64, tiles: u32, size: f64| {
            (0.0..tiles.into())
                .contains(&at)
                .then_some([at as u32, ((at - f64::from(at as u32)) * size) as u32])
        };
        let (map, size) = (&self.layer.map, self.layer.tile_size());
        [place(x, map.columns(), size.x), place(y, map.rows(), size.y)]
    }

    #[inline(always)]
    fn texel(&self, across: Option<Place>, down: Option<Place>) -> u32 {
        let find = || {
            let ([column, x], [row, y], map) = (across?, down?, &self.layer.map);
            let number = self.layer.tiles()[(row * map.columns() + column) as usize];
            let cell = map.bank().cells().get(number as usize)?;
            Some((cell.y + y) * self.stride + cell.x + x)
        };
        find().unwrap_or(NO_TILE)
    }
}

/// Every row of pixels has the same columns, and those within a row of tiles have the same cells.
#[simd]
pub(super) fn draw_upright<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    layer: &TileLayer,
    texels: Texels<'_>,
    tint: Pixel,
) {
    let (lookup, mut across) = (Lookup::new(layer, bounds, texels), [None; STRIDE]);
    let across = &mut across[..bounds.width()];
    for (place, x) in across.iter_mut().zip(bounds.x0..) {
        [*place, _] = lookup.places(x, bounds.y0);
    }
    let (mut tops, mut held) = ([NO_TILE; STRIDE], None);
    for y in bounds.y0..bounds.y1 {
        let [_, Some([row, down])] = lookup.places(bounds.x0, y) else { continue };
        if held.replace(row) != Some(row) {
            for (top, &place) in tops.iter_mut().zip(&*across) {
                *top = lookup.texel(place, Some([row, 0]));
            }
        }
        let below = Texels { data: &texels.data[down as usize * texels.stride..], ..texels };
        draw_row(simd, tile, Bounds { y0: y, ..bounds }, &tops, below, tint);
    }
}

#[simd]
pub(super) fn draw_turned<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    layer: &TileLayer,
    texels: Texels<'_>,
    tint: Pixel,
) {
    let (lookup, mut indices) = (Lookup::new(layer, bounds, texels), [NO_TILE; STRIDE]);
    for y in bounds.y0..bounds.y1 {
        for (index, x) in indices.iter_mut().zip(bounds.x0..bounds.x1) {
            let [across, down] = lookup.places(x, y);
            *index = lookup.texel(across, down);
        }
        draw_row(simd, tile, Bounds { y0: y, ..bounds }, &indices, texels, tint);
    }
}

/// Draws the top row of `bounds`, from a texel's index for each pixel.
#[inline(always)]
fn draw_row<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    indices: &[u32],
    texels: Texels<'_>,
    tint: Pixel,
) {
    for (x, _) in columns(simd, bounds) {
        let indices = load(simd, &indices[usize::from(x - bounds.x0)..]);
        let has_tile = indices.simd_ne(NO_TILE);
        if has_tile.any_true() {
            let (source, start) =
                (only::<S>(has_tile, gather::<S>(texels.data, indices)), tile.index(x, bounds.y0));
            blend::<S>(
                Wide::new(source).times(Tint::splat(simd, tint)).pack(),
                &mut tile.pixels[start..],
            );
        }
    }
}
