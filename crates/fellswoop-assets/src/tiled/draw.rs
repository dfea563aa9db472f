//! Records a map's layers.

use std::ops::Range;

use fellswoop_record::{
    Anchor, Bank, Canvas, Image, Pattern, Rect, Repetition, ResourceError, Sprite,
};
use foldhash::HashMap;

use super::{Layer, LayerKind, Map, Object, Orientation, Shape, layer::Content, tileset::Tilesets};

/// How far a repeating image reaches each way: as far as an `f32` counts in whole pixels.
const REPEAT_REACH: f32 = 16_777_216.0;

impl Map {
    /// Draws every visible tile layer and image layer. The transform is the camera. The background
    /// colour and object layers are left to the game.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_scenery(canvas, 0..self.layers.len());
    }

    /// Draws one of [`layers`](Self::layers) if it is visible, so that sprites can go between
    /// them. Of a group that means its tile and image layers, and of an object layer its tiles.
    pub fn draw_layer(&self, canvas: &mut Canvas, layer: usize) {
        match self.layers.get(layer) {
            Some(&Layer { content: Content::Group { end }, .. }) => {
                self.draw_scenery(canvas, layer..end)
            }
            Some(layer) => self.draw_one(canvas, layer),
            None => {}
        }
    }

    fn draw_scenery(&self, canvas: &mut Canvas, layers: Range<usize>) {
        let scenery = self.layers[layers].iter().filter(|layer| layer.kind != LayerKind::Objects);
        scenery.for_each(|layer| self.draw_one(canvas, layer));
    }

    fn draw_one(&self, canvas: &mut Canvas, layer: &Layer) {
        let (style, color) = (layer.total, layer.total.color());
        if !style.visible || layer.kind == LayerKind::Group {
            return;
        }
        let [x, y] = [0, 1].map(|axis| {
            let scrolled = self.view_center[axis] - self.parallax_origin[axis];
            style.offset[axis] + scrolled * (1.0 - style.parallax[axis])
        });
        canvas.save();
        canvas.translate(x, y);
        if let Some(operation) = layer.operation {
            canvas.set_global_composite_operation(operation);
        }
        match &layer.content {
            &Content::Tiles(index) => {
                let (map, index, [x, y]) = self.tiles.retained(index);
                canvas.translate(x as f32, y as f32);
                canvas.draw_tile_layer_tinted(map, index, color);
            }
            Content::Image { image, repetition: Repetition::NoRepeat, .. } => {
                canvas.draw_image_tinted(image, image.bounds(), image.bounds(), color);
            }
            Content::Image { image, repetition, tinted } => {
                repeat(canvas, tinted.as_ref().map_or(image, |(_, tinted)| tinted), *repetition);
            }
            Content::Objects(order) => {
                for (bank, sprite) in order.iter().filter_map(|&i| self.sprite(&layer.objects[i])) {
                    canvas.draw_sprite(bank, sprite.tinted(color));
                }
            }
            Content::Group { .. } | Content::Nothing => {}
        }
        canvas.restore();
    }

    /// For a tile object of this map: what draws it as Tiled does, at the map's time, before its
    /// layer's offset. A game can move the sprite, and draw it among its own.
    pub fn sprite(&self, object: &Object) -> Option<(&Bank, Sprite)> {
        let Shape::Tile(tile) = object.shape else { return None };
        let (tileset, number) = self.tilesets.find(tile)?;
        let frame =
            tileset.frames(number).nth(tileset.frame_at(number, self.tiles.milliseconds))?;
        let bank = self.object_banks.get(&tileset.first_id.wrapping_add(frame))?;
        let cell = bank.cells()[0];
        let size = match [object.width, object.height] {
            [0.0, _] | [_, 0.0] => [cell.width as f32, cell.height as f32],
            size => size,
        };
        let anchor = tileset.object_anchor.unwrap_or(match self.grid.orientation {
            Orientation::Isometric => Anchor::BOTTOM_CENTER,
            _ => Anchor::new(0.0, 1.0),
        });
        // From the object's position to the middle of its picture, before and after it is turned.
        let (scale, anchor) = (tileset.scale(cell, size), [anchor.x(), anchor.y()]);
        let [right, down] = [0, 1]
            .map(|axis| (0.5 - anchor[axis]) * size[axis] + tileset.offset[axis] * scale[axis]);
        let ((sin, cos), [x, y]) =
            (object.rotation.sin_cos(), self.to_pixels([object.x, object.y]));
        let sprite = Sprite::new(0, x + right * cos - down * sin, y + right * sin + down * cos);
        let signed = |scale: f32, flips| if flips { -scale } else { scale };
        let sprite =
            sprite.scaled(signed(scale[0], tile.flips_x()), signed(scale[1], tile.flips_y()));
        Some((bank, sprite.anchored(Anchor::CENTER).rotated(object.rotation)))
    }
}

fn repeat(canvas: &mut Canvas, image: &Image, repetition: Repetition) {
    let Rect { width, height, .. } = image.bounds();
    let span = |side, is_bounded| {
        if is_bounded { (0.0, side) } else { (-REPEAT_REACH, 2.0 * REPEAT_REACH) }
    };
    let (x, width) = span(width, repetition == Repetition::RepeatY);
    let (y, height) = span(height, repetition == Repetition::RepeatX);
    canvas.set_fill(&Pattern::new(image, repetition));
    canvas.fill_rect(x, y, width, height);
}

/// A bank of one cell for each tile that an object can show, by its id.
pub(super) fn object_banks(
    sets: &Tilesets,
    layers: &[Layer],
) -> Result<HashMap<u32, Bank>, ResourceError> {
    let mut banks = HashMap::default();
    for object in layers.iter().flat_map(|layer| &layer.objects) {
        let Shape::Tile(tile) = object.shape else { continue };
        let Some((tileset, number)) = sets.find(tile) else { continue };
        for frame in tileset.frames(number) {
            let id = tileset.first_id.wrapping_add(frame);
            if let Some((image, cell)) = tileset.picture(frame).filter(|_| !banks.contains_key(&id))
            {
                banks.insert(id, Bank::from_cells(image, [cell])?);
            }
        }
    }
    Ok(banks)
}
