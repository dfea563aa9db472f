//! Tile maps: a quad for each tile in view or, when tiles are tiny, one for each layer.

use fellswoop_scene::{
    Break,
    list::{DisplayList, Item, Quad, Sampling, Shape, TileLayer},
};
use kurbo::{Rect, Vec2};

use super::{
    Packed, Packer,
    pictures::sampling_flags,
    sprites::Camera,
    stream::{floats, matrix},
};
use crate::{packet::Uniforms, shader::*};

/// With fewer pixels to a tile than this, it is cheaper for each pixel to look up its tile.
const LEAST_TILE_PIXELS: u64 = 32;

impl Packer {
    /// Draws a layer, and in the same call any of `later` that are the next layers of its map.
    /// Gives the rest.
    pub(super) fn tiles<'a>(
        &mut self,
        list: &DisplayList,
        item: &Item,
        layer: &TileLayer,
        later: &'a [Item],
    ) -> Packed<&'a [Item]> {
        let Some(place) = self.places[layer.texture as usize] else { return Ok(later) };
        let look = |item: &Item, layer: &TileLayer| {
            (item.bounds, item.color, layer.map.history().key(), layer.transform, layer.sampling)
        };
        let follows = |&(next, number): &(&Item, usize)| {
            let Shape::Tiles(index) = next.shape else { return false };
            let above = &list.tile_layers[index as usize];
            above.layer == number && look(next, above) == look(item, layer)
        };
        let layers = 1 + later.iter().zip(layer.layer + 1..).take_while(follows).count();

        let (map, tile) = (&layer.map, layer.tile_size());
        let [columns, rows] = layer.tiles_in(item.bounds.to_rect().inflate(1.0, 1.0));
        let shown = columns.len() as u64 * rows.len() as u64;
        // On whole pixels, smoothing changes nothing.
        let smooth = layer.sampling.smooth && layer.snap(columns.start, rows.start).is_none();
        let flags = sampling_flags(smooth, &layer.to_map);
        let quads = u32::try_from(shown * layers as u64).ok().filter(|_| {
            flags & REDUCED == 0
                && !layer.sampling.soft_edges
                && shown <= item.bounds.area() as u64 / LEAST_TILE_PIXELS + 16
        });
        // Measuring from a tile in view keeps the numbers small.
        let first_tile = [columns.start, rows.start];
        let corner = Vec2::new(f64::from(columns.start) * tile.x, f64::from(rows.start) * tile.y);
        let transform = layer.transform.pre_translate(corner);
        let sampling = Sampling { smooth, ..layer.sampling };
        let camera = Camera { transform, view: item.bounds, place, sampling };
        let mut uniforms = Uniforms {
            first: self.retained.tiles(map, &mut self.stream.packet)?,
            first_layer: layer.layer as u32,
            first_tile,
            tiles_shown: [columns.len() as u32, rows.len() as u32],
            tile_size: map.tile_size().map(|side| side as f32),
            map_size: [map.columns(), map.rows()],
            ..self.bank_uniforms(map.bank(), place, item.color)?
        };
        match quads {
            Some(quads) => {
                (uniforms.count, uniforms.flags) = (quads, TILES | camera.flags(None));
                uniforms.camera = camera.texels(uniforms.flags);
            }
            None => {
                uniforms.count = layers as u32;
                look_up_by_pixel(&mut uniforms, &camera, layer.extent() - corner, flags);
            }
        }
        if shown > 0 {
            self.stream.own_call(uniforms, Break::TileMap);
        }
        Ok(&later[layers - 1..])
    }
}

fn look_up_by_pixel(uniforms: &mut Uniforms, camera: &Camera, extent: Rect, sampling: u32) {
    let soft = if camera.sampling.soft_edges { SOFT } else { 0 };
    uniforms.flags = MAP | SAMPLED | sampling | soft | camera.place.flags;
    let nudge = if camera.sampling.smooth { Vec2::ZERO } else { Quad::NUDGE };
    let origin = camera.transform.translation() - nudge;
    let [.., view] = camera.texels(uniforms.flags);
    uniforms.camera =
        [matrix(&camera.transform.inverse()), floats([0.0, 0.0, origin.x, origin.y]), view];
    uniforms.map_extent = [extent.x0, extent.y0, extent.x1, extent.y1].map(|edge| edge as f32);
}
