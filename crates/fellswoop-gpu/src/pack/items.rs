//! Turns items into records.

use fellswoop_record::CompositeOperation;
use fellswoop_scene::list::{Bounds, DisplayList, Effect, Item, Pixel, Shape};

use super::{
    Packed, Packer,
    stream::{Treatment, words},
};
use crate::{
    packet::Blend,
    shader::{GLYPH, RECT, RING},
};

impl Packer {
    /// Draws items with their own effects, moved by `shift`. Their clips have their masks.
    pub(super) fn items(&mut self, list: &DisplayList, items: &[Item], shift: [i32; 2]) -> Packed {
        if list.effects.is_empty() {
            return self.items_with(list, items, Effect::NONE, shift);
        }
        let mut runs = items.chunk_by(|a, b| a.effect == b.effect);
        runs.try_for_each(|run| self.items_with(list, run, list.effect_of(&run[0]), shift))
    }

    /// Draws items with this effect in place of their own.
    pub(super) fn items_with(
        &mut self,
        list: &DisplayList,
        items: &[Item],
        effect: Effect,
        shift: [i32; 2],
    ) -> Packed {
        let treatment =
            items.first().and_then(|item| self.treatment(list, effect, item.bounds, shift));
        let Some(treatment) = treatment else { return Ok(()) };
        let on_white = (effect.operation == CompositeOperation::Multiply)
            .then(|| items.iter().map(|item| item.bounds).reduce(Bounds::union))
            .flatten();
        self.whiten(on_white, Blend::ONTO_WHITE);
        self.stream.treat(treatment);
        self.shapes(list, items)?;
        self.whiten(on_white, Blend::OFF_WHITE);
        Ok(())
    }

    fn whiten(&mut self, bounds: Option<Bounds>, blend: Blend) {
        if let Some(bounds) = bounds {
            self.stream.treat(Treatment::plain(blend));
            self.stream.fill(bounds, Pixel::WHITE);
        }
    }

    fn shapes(&mut self, list: &DisplayList, items: &[Item]) -> Packed {
        let mut rest = items.iter();
        while let Some(item @ &Item { bounds, color, .. }) = rest.next() {
            let stream = &mut self.stream;
            match item.shape {
                Shape::Fill => stream.fill(bounds, color),
                Shape::Rect(edges) => {
                    let address = stream.detail(edges.map(f32::to_bits));
                    stream.push(words(bounds), color, RECT, address);
                }
                Shape::Ring { center: [x, y], outer, inner } => {
                    let address = stream.detail([x, y, outer, inner].map(f32::to_bits));
                    stream.push(words(bounds), color, RING, address);
                }
                Shape::Mask { first, stride } => {
                    stream.mask(bounds, color, GLYPH, first.into(), stride)
                }
                Shape::Path(job) => self.strips.draw(job, bounds, color, stream),
                Shape::Blit { texture, origin } => {
                    if let Some(place) = self.places[texture as usize] {
                        stream.blit(place, origin, bounds, color);
                    }
                }
                Shape::Quad(quad) => {
                    let quad = &list.quads[quad as usize];
                    if let Some(place) = self.places[quad.texture as usize] {
                        stream.quad(place, quad, bounds, color);
                    }
                }
                Shape::Sprites(run) => self.sprites(list, item, &list.runs[run as usize])?,
                Shape::Tiles(layer) => {
                    let layer = &list.tile_layers[layer as usize];
                    rest = self.tiles(list, item, layer, rest.as_slice())?.iter();
                }
            }
        }
        Ok(())
    }
}
