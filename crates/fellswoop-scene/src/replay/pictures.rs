//! The commands that draw images, sprites and tile maps.

use fellswoop_record::{
    Bank, Batch, Color, Image, Insets, ResourceError, Sprite, TileMap, wire::Array,
};
use kurbo::Rect;

use super::{Machine, draw::Setting};
use crate::{
    Fault,
    list::Pixel,
    lower::{Ink, Picture},
};

impl Machine {
    /// With no source, all of the picture.
    pub(super) fn draw_picture(
        &mut self,
        picture: Picture,
        source: Option<Rect>,
        destination: Rect,
        tint: Color,
    ) {
        let (source, destination) = (source.unwrap_or(picture.bounds()).abs(), destination.abs());
        if source.is_zero_area() {
            return;
        }
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.image(picture, source, destination, state.transform(), Pixel::new(tint));
        });
    }

    pub(super) fn draw_nine_slice(
        &mut self,
        image: &Image,
        borders: Insets,
        destination: Rect,
        offset: usize,
    ) -> Result<(), Fault> {
        let Insets { left, top, right, bottom } = borders;
        let size = image.bounds();
        if left.min(top).min(right).min(bottom) < 0.0
            || left + right > size.width
            || top + bottom > size.height
        {
            return Err(Fault::OutOfRange("the borders must not be negative, nor overlap"));
        }
        let picture = self.picture(image, offset)?;
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.nine_slice(picture, borders, destination.abs(), state.transform());
        });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn draw_sprite(
        &mut self,
        bank: &Bank,
        sprite: Sprite,
        offset: usize,
    ) -> Result<(), Fault> {
        bank.cell(sprite.cell & bank.cell_mask())?;
        let (index, palettes) = self.bank(bank, offset)?;
        if sprite.palette() > 0 {
            bank.check_sprite(sprite.cell, palettes)?;
        }
        self.draw(
            self.clear_ink(),
            #[inline(always)]
            move |painter, Setting { state, .. }| {
                painter.sprite(index, sprite, state.transform(), state.smooth);
            },
        );
        Ok(())
    }

    /// A sprite with an unknown cell or palette is left out and reported, and the others are drawn.
    pub(super) fn draw_batch(&mut self, batch: &Batch, offset: usize) -> Result<(), Fault> {
        let (bank, palettes) = self.bank(batch.bank(), offset)?;
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.batch(bank, batch, state.transform(), state.smooth);
        });
        Ok(batch.check_sprites(palettes)?)
    }

    /// As a batch is drawn, but in a style.
    pub(super) fn paint_sprites(
        &mut self,
        bank: &Bank,
        as_stroke: bool,
        sprites: Array<'_, Sprite>,
        offset: usize,
    ) -> Result<(), Fault> {
        let ink = self.ink(|state| if as_stroke { &state.stroke } else { &state.fill }, offset)?;
        let (index, palettes) = self.bank(bank, offset)?;
        let check = |sprite: Sprite| bank.check_sprite(sprite.cell, palettes);
        self.draw(ink, |painter, Setting { state, .. }| {
            for sprite in sprites.iter().filter(|&sprite| check(sprite).is_ok()) {
                painter.sprite(index, sprite, state.transform(), state.smooth);
            }
        });
        Ok(sprites.iter().try_for_each(check)?)
    }

    pub(super) fn draw_tile_map(
        &mut self,
        map: &TileMap,
        first: u16,
        count: u16,
        tint: Color,
        offset: usize,
    ) -> Result<(), Fault> {
        let layers = usize::from(first)..usize::from(first) + usize::from(count);
        if layers.end > map.layers() {
            return Err(ResourceError::UnknownLayer {
                layer: layers.end - 1,
                layers: map.layers(),
            }
            .into());
        }
        let ink = Ink::plain(self.clear_ink().color.times(Pixel::new(tint)));
        if let Some(lattice) = map.lattice() {
            let (bank, _) = self.bank(map.bank(), offset)?;
            self.draw(ink, |painter, Setting { state, .. }| {
                for layer in layers.clone() {
                    painter.lattice_layer(
                        bank,
                        map,
                        layer,
                        lattice,
                        state.transform(),
                        state.smooth,
                    );
                }
            });
            return Ok(());
        }
        let texture = self.picture(map.bank().image(), offset)?.texture;
        self.draw(ink, |painter, Setting { state, .. }| {
            for layer in layers.clone() {
                painter.tile_layer(texture, map, layer, state.transform(), state.smooth);
            }
        });
        Ok(())
    }
}
