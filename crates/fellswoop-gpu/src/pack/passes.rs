//! Turns passes into steps.

use fellswoop_record::CompositeOperation;
use fellswoop_scene::{
    Break,
    list::{Bounds, DisplayList, Effect, Item, Pass, Pixel, Shape, TextureKey},
};

use super::{Packed, Packer};
use crate::{
    packet::{Step, Surface},
    store::Picture,
};

/// What is drawn into.
#[derive(Clone, Copy)]
pub(super) struct Easel<'a> {
    /// `None` for the frame's target.
    pub picture: Option<&'a Picture>,
    /// Where it lies in the items' coordinates.
    pub area: Bounds,
}

impl Packer {
    pub(super) fn passes(&mut self, list: &DisplayList, has_target: bool) -> Packed {
        let key = |pass: &Pass| pass.target.map(|texture| list.textures[texture as usize].key);
        let is_scratch = |pass: &Pass| matches!(key(pass), Some(TextureKey::Scratch(_)));
        // Scratch passes that follow one another never read one another.
        let share_sheets = |a: &Pass, b: &Pass| {
            is_scratch(a) && is_scratch(b) && a.shadow.is_some() == b.shadow.is_some()
        };
        for passes in list.passes().chunk_by(share_sheets) {
            let pass @ &Pass { area, .. } = &passes[0];
            match pass.target.zip(key(pass)) {
                Some((_, TextureKey::Scratch(_))) => self.scratch_passes(list, passes)?,
                Some((texture, key)) => {
                    let (picture, is_new) =
                        self.textures.target(key, dimensions(area), list, &mut self.atlas)?;
                    self.places[texture as usize] = self.stream.place(&picture);
                    let easel = Easel { picture: Some(&picture), area };
                    self.pass(list, easel, pass.fresh || is_new, &pass.items)?;
                }
                None if has_target => {
                    self.pass(list, Easel { picture: None, area }, false, &pass.items)?
                }
                None => {}
            }
        }
        Ok(())
    }

    fn pass(
        &mut self,
        list: &DisplayList,
        easel: Easel<'_>,
        fresh: bool,
        mut rest: &[Item],
    ) -> Packed {
        let mut clear = fresh.then_some(Pixel::TRANSPARENT);
        while let Some(color) = rest.first().and_then(|item| cleared_to(list, item, easel.area)) {
            (clear, rest) = (Some(color), &rest[1..]);
        }
        while clear.is_some() || !rest.is_empty() {
            let items = &rest[..self.clips.plan(list, rest, |item| needs_layer(list, item))];
            if items.is_empty() && clear.is_none() {
                self.through_layer(list, easel, &rest[0])?;
                rest = &rest[1..];
                continue;
            }
            self.with_clip_masks(list, |packer| {
                packer.paint_on(easel, clear.take(), Break::Surface, |packer| {
                    packer.items(list, items, [0, 0])
                })
            })?;
            rest = &rest[items.len()..];
        }
        Ok(())
    }

    /// Draws an item whose operation changes all of its bounds.
    fn through_layer(&mut self, list: &DisplayList, easel: Easel<'_>, item: &Item) -> Packed {
        let (area, Effect { shader, operation, clip }) = (item.bounds, list.effect_of(item));
        let with = |operation, clip| Effect { shader: None, operation, clip };
        let source = self.layer(list, area, Break::Operation, |packer| {
            packer.items_with(list, &[*item], Effect { shader, ..Effect::NONE }, [0, 0])
        })?;
        let combine =
            |packer: &mut Self| packer.draw_layer(list, &source, area, with(operation, None));
        if clip.is_none() {
            self.paint_on(easel, None, Break::Operation, combine)?;
        } else {
            // Blending cannot weigh the old pixels against the new as well, so a copy takes the
            // operation, and the clip mixes that in.
            let result = self.copy_of(list, easel, area)?;
            self.paint_on(Easel { picture: Some(&result), area }, None, Break::Operation, combine)?;
            self.clips.plan(list, &[*item], |_| false);
            let mix = |packer: &mut Self| {
                packer.items_with(
                    list,
                    &[white(area, Shape::Fill)],
                    with(CompositeOperation::DestinationOut, clip),
                    [0, 0],
                )?;
                packer.draw_layer(list, &result, area, with(CompositeOperation::Lighter, clip))
            };
            self.with_clip_masks(list, |packer| {
                packer.paint_on(easel, None, Break::Operation, mix)
            })?;
            self.atlas.free(result);
        }
        self.atlas.free(source);
        Ok(())
    }

    /// A new picture of what `draw` puts in an area.
    pub(super) fn layer(
        &mut self,
        list: &DisplayList,
        area: Bounds,
        cause: Break,
        draw: impl FnOnce(&mut Self) -> Packed,
    ) -> Packed<Picture> {
        let picture = self.textures.allocate(dimensions(area), list, &mut self.atlas)?;
        self.paint_on(
            Easel { picture: Some(&picture), area },
            Some(Pixel::TRANSPARENT),
            cause,
            draw,
        )?;
        Ok(picture)
    }

    fn draw_layer(
        &mut self,
        list: &DisplayList,
        layer: &Picture,
        area: Bounds,
        effect: Effect,
    ) -> Packed {
        let shape = Shape::Blit {
            texture: self.places.len() as u32,
            origin: [area.x0.into(), area.y0.into()],
        };
        self.places.push(self.stream.place(layer));
        self.items_with(list, &[white(area, shape)], effect, [0, 0])
    }

    /// A new picture of what an area holds now.
    fn copy_of(&mut self, list: &DisplayList, easel: Easel<'_>, area: Bounds) -> Packed<Picture> {
        if let Some(picture) = easel.picture {
            let draw =
                |packer: &mut Self| packer.draw_layer(list, picture, easel.area, Effect::NONE);
            return self.layer(list, area, Break::Operation, draw);
        }
        let copy = self.textures.allocate(dimensions(area), list, &mut self.atlas)?;
        self.stream.packet.steps.extend(copy.pieces.iter().map(|piece| {
            let [x, y] = corner_of(area, piece.start);
            let (from, to) = ((Surface::Target, [x, y, 0]), (Surface::Atlas, piece.origin));
            Step::Copy { from, to, size: piece.size }
        }));
        Ok(copy)
    }

    /// Adds the steps that make the draw calls of `draw`.
    fn paint_on(
        &mut self,
        easel: Easel<'_>,
        clear: Option<Pixel>,
        cause: Break,
        draw: impl FnOnce(&mut Self) -> Packed,
    ) -> Packed {
        let first = self.stream.packet.draws.len();
        if easel.picture.is_some() {
            self.stream.blame(cause);
        }
        draw(self)?;
        self.stream.end_call(cause);
        self.stream.blame(cause);
        let packet = &mut self.stream.packet;
        let calls = first..packet.draws.len();

        let Some(picture) = easel.picture else {
            packet.add_pass(Surface::Target, [0, 0], dimensions(easel.area), clear, calls);
            return Ok(());
        };
        for (index, piece) in picture.pieces.iter().enumerate() {
            let size = piece.size;
            let calls = if index == 0 {
                calls.clone()
            } else {
                packet.repeat(calls.clone(), Break::LargePicture)
            };
            self.workbench.need([size[0], size[1], 1]);
            let (atlas, workbench) = ((Surface::Atlas, piece.origin), (Surface::Workbench, [0; 3]));
            packet.steps.extend(clear.is_none().then_some(Step::Copy {
                from: atlas,
                to: workbench,
                size,
            }));
            packet.add_pass(
                Surface::Workbench,
                corner_of(easel.area, piece.start),
                size,
                clear,
                calls,
            );
            packet.steps.push(Step::Copy { from: workbench, to: atlas, size });
        }
        Ok(())
    }
}

/// The colour, if an item does no more than set all of an area to it.
fn cleared_to(list: &DisplayList, item: &Item, area: Bounds) -> Option<Pixel> {
    if item.bounds != area {
        return None;
    }
    if list.erases(item) {
        return Some(Pixel::TRANSPARENT);
    }
    let is_opaque_fill = list.effect_of(item) == Effect::NONE
        && matches!(item.shape, Shape::Fill)
        && item.color.alpha() == 255;
    is_opaque_fill.then_some(item.color)
}

/// Blending alone is enough for any operation on a quad that is all of its bounds, with no clip.
fn needs_layer(list: &DisplayList, item: &Item) -> bool {
    let effect = list.effect_of(item);
    let has_gaps = matches!(item.shape, Shape::Path(_) | Shape::Quad(_) | Shape::Tiles(_));
    effect.operation.clears_beyond_source() && (has_gaps || effect.clip.is_some())
}

fn white(bounds: Bounds, shape: Shape) -> Item {
    Item { bounds, color: Pixel::WHITE, effect: Item::PLAIN, shape }
}

fn dimensions(area: Bounds) -> [u32; 2] {
    [area.width() as u32, area.height() as u32]
}

/// A point of an area, in the items' coordinates.
fn corner_of(area: Bounds, [x, y]: [u32; 2]) -> [u32; 2] {
    [u32::from(area.x0) + x, u32::from(area.y0) + y]
}
