//! Calls that draw images, sprites and tile maps.

use super::Canvas;
use crate::{Bank, Batch, Color, Image, Sprite, TileMap, wire::Command};

/// A rectangle as Canvas gives one. A negative size extends it left or up, and mirrors nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl From<[f32; 4]> for Rect {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self { x, y, width, height }
    }
}

/// The widths of a nine-slice image's borders, in its own pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// The left border.
    pub left: f32,
    /// The top border.
    pub top: f32,
    /// The right border.
    pub right: f32,
    /// The bottom border.
    pub bottom: f32,
}

impl From<f32> for Insets {
    fn from(all: f32) -> Self {
        Self { left: all, top: all, right: all, bottom: all }
    }
}

impl Canvas {
    /// Draws an image at its own size, with its top left at a point.
    #[inline]
    pub fn draw_image(&mut self, image: &Image, x: f32, y: f32) {
        self.draw_image_scaled(image, Rect { x, y, ..image.bounds() });
    }

    /// Draws an image, stretched to a rectangle.
    #[inline]
    pub fn draw_image_scaled(&mut self, image: &Image, destination: impl Into<Rect>) {
        self.draw_image_part(image, image.bounds(), destination);
    }

    /// Draws a part of an image, stretched to a rectangle.
    #[inline]
    pub fn draw_image_part(
        &mut self,
        image: &Image,
        source: impl Into<Rect>,
        destination: impl Into<Rect>,
    ) {
        self.draw_image_tinted(image, source, destination, Color::WHITE);
    }

    /// Draws a part of an image, stretched to a rectangle, with each channel multiplied by `tint`.
    #[inline]
    pub fn draw_image_tinted(
        &mut self,
        image: &Image,
        source: impl Into<Rect>,
        destination: impl Into<Rect>,
        tint: Color,
    ) {
        let (source, Rect { x, y, width, height }) = (source.into(), destination.into());
        let image = self.attach(image);
        self.record(Command::DrawImage {
            image,
            source_x: source.x,
            source_y: source.y,
            source_width: source.width,
            source_height: source.height,
            x,
            y,
            width,
            height,
            tint,
        });
    }

    /// Stretches an image to a rectangle while its borders keep their size, as for a panel or a
    /// button. Borders that do not fit shrink together.
    pub fn draw_nine_slice(
        &mut self,
        image: &Image,
        borders: impl Into<Insets>,
        destination: impl Into<Rect>,
    ) {
        let Insets { left, top, right, bottom } = borders.into();
        let Rect { x, y, width, height } = destination.into();
        let image = self.attach(image);
        self.record(Command::DrawNineSlice {
            image,
            left,
            top,
            right,
            bottom,
            x,
            y,
            width,
            height,
        });
    }

    /// Draws one sprite. For thousands, a [`Batch`] is faster.
    #[inline]
    pub fn draw_sprite(&mut self, bank: &Bank, sprite: Sprite) {
        let sprite = bank.placed(sprite);
        let (bank, Sprite { cell, x, y, .. }) = (self.attach(bank), sprite);
        if sprite == Sprite::new(cell, x, y) {
            self.record(Command::DrawCell { bank, cell, x, y });
        } else {
            self.record(Command::DrawSprite { bank, sprite });
        }
    }

    /// Draws every sprite of a batch, in order, with one command.
    pub fn draw_batch(&mut self, batch: &Batch) {
        let batch = self.attach(batch.placed().as_ref().unwrap_or(batch));
        self.record(Command::DrawBatch { batch });
    }

    /// Draws every layer of a tile map, with its top left at the origin. The transform is the
    /// camera.
    pub fn draw_tile_map(&mut self, map: &TileMap) {
        let (count, map) = (map.layers() as u16, self.attach(map));
        self.record(Command::DrawTileMap { map, first: 0, count });
    }

    /// Draws one layer of a tile map, so that sprites can go between layers.
    pub fn draw_tile_layer(&mut self, map: &TileMap, layer: usize) {
        let (map, first) = (self.attach(map), layer.try_into().unwrap_or(u16::MAX));
        self.record(Command::DrawTileMap { map, first, count: 1 });
    }

    /// Draws one layer of a tile map, with each channel multiplied by `tint`.
    pub fn draw_tile_layer_tinted(&mut self, map: &TileMap, layer: usize, tint: Color) {
        let (map, layer) = (self.attach(map), layer.try_into().unwrap_or(u16::MAX));
        self.record(Command::DrawTileLayer { map, layer, tint });
    }

    /// Draws into a numbered offscreen surface until [`end_surface`](Self::end_surface). It starts
    /// clear and has a state of its own. For a picture that is drawn once, see [`Image::bake`].
    pub fn begin_surface(&mut self, surface: u16, width: u16, height: u16) {
        self.record_tracked(Command::BeginSurface { surface, width, height });
    }

    /// Draws into the main target again.
    pub fn end_surface(&mut self) {
        self.record_tracked(Command::EndSurface {});
    }
}
