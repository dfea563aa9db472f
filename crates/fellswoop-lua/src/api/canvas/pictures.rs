//! Calls that draw images, sprites and tile maps, and choose their palette.

use fellswoop_record::{Color, Insets, Rect, limits};

use super::Easel;
use crate::{
    api::{
        bank::{CellName, Cells},
        batch::Crowd,
        image::Picture,
        palette::LivePalette,
        sprite::Placement,
        tile_map::{AnyMap, Tiles},
        tiled::LayerName,
    },
    binding::{Argument, Function, Mistake, Object, OneOrMany, Slot},
};

parameters! {
    struct Destination { x: f32, y: f32, width: f32, height: f32 }
}

parameters! {
    struct Source { source_x: f32, source_y: f32, source_width: f32, source_height: f32 }
}

parameters! {
    /// What Canvas's `drawImage` may take after its first point.
    struct Rest {
        width: Option<f32>, height: Option<f32>,
        to_x: Option<f32>, to_y: Option<f32>, to_width: Option<f32>, to_height: Option<f32>,
    }
}

impl From<Destination> for Rect {
    fn from(Destination { x, y, width, height }: Destination) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Source> for Rect {
    fn from(from: Source) -> Self {
        [from.source_x, from.source_y, from.source_width, from.source_height].into()
    }
}

impl Argument<'_> for Insets {
    fn kind() -> String {
        OneOrMany::<f32>::kind()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match *OneOrMany::<f32>::read(slot)? {
            [all] => Ok(all.into()),
            [left, top, right, bottom] => Ok(Self { left, top, right, bottom }),
            _ => Err(Mistake::expected("a width, or {left, top, right, bottom}", slot)),
        }
    }
}

impl Easel {
    /// Makes ready to draw a picture, or something cut from it.
    #[inline(always)]
    pub(in crate::api) fn color(&mut self, picture: &Picture) -> &mut fellswoop_record::Canvas {
        if picture.image.indices().is_some() {
            self.palettes.record(&mut self.canvas, picture.palette.as_ref());
        }
        &mut self.canvas
    }

    fn draw_part(&mut self, picture: &Picture, source: Option<Rect>, to: Rect, tint: Color) {
        let source = source.unwrap_or_else(|| picture.image.bounds());
        self.color(picture).draw_image_tinted(&picture.image, source, to, tint);
    }
}

pub const METHODS: &[Function] = functions! { easel: Easel =>
    /// Draws an image with its top left at a point. As in Canvas, two more numbers stretch it, and
    /// with six more the first rectangle is the part to draw and the second is where it goes.
    fn draw_image(image: Object<Picture>, x: f32, y: f32, rest: Rest) {
        let picture = image.borrow();
        let to = [rest.to_x, rest.to_y, rest.to_width, rest.to_height];
        let (source, to) = match (rest.width, rest.height, to) {
            (None, None, [None, ..]) => (None, Rect { x, y, ..picture.image.bounds() }),
            (Some(width), Some(height), [None, ..]) => (None, Rect { x, y, width, height }),
            (Some(width), Some(height), [Some(a), Some(b), Some(c), Some(d)]) => {
                (Some(Rect { x, y, width, height }), [a, b, c, d].into())
            }
            _ => return Err(Mistake::new("expected 2, 4 or 8 numbers after the image")),
        };
        easel.draw_part(&picture, source, to, Color::WHITE);
    }

    /// Draws an image, stretched to a rectangle.
    fn draw_image_scaled(image: Object<Picture>, to: Destination) {
        easel.draw_part(&image.borrow(), None, to.into(), Color::WHITE);
    }

    /// Draws a part of an image, stretched to a rectangle.
    fn draw_image_part(image: Object<Picture>, source: Source, to: Destination) {
        easel.draw_part(&image.borrow(), Some(source.into()), to.into(), Color::WHITE);
    }

    /// Draws a part of an image, stretched to a rectangle, with each channel multiplied by `tint`.
    fn draw_image_tinted(image: Object<Picture>, source: Source, to: Destination, tint: Color) {
        easel.draw_part(&image.borrow(), Some(source.into()), to.into(), tint);
    }

    /// Stretches an image to a rectangle while its borders keep their size: one width for all, or
    /// `{left, top, right, bottom}`.
    fn draw_nine_slice(image: Object<Picture>, borders: Insets, to: Destination) {
        let picture = image.borrow();
        easel.color(&picture).draw_nine_slice(&picture.image, borders, to);
    }

    /// Draws one sprite, from the arguments of `batch:push`. For thousands, a batch is faster.
    fn draw_sprite(bank: Object<Cells>, cell: CellName, placement: Placement) {
        let cells = bank.borrow();
        let cell = placement.check(&cells, cell)?;
        easel.color(&cells.picture).draw_sprite(&cells.bank, placement.of(cell));
    }

    /// Draws every sprite of a batch, in order.
    fn draw_batch(batch: Object<Crowd>) {
        let crowd = &mut *batch.borrow_mut();
        easel.color(&crowd.cells.picture).draw_batch(crowd.batch());
    }

    /// Draws every layer of a tile map, with its top left at the origin. Of a Tiled map, that means
    /// the visible layers of tiles and images.
    fn draw_tile_map(map: AnyMap) {
        match map {
            AnyMap::Own(tiles) => {
                let tiles = tiles.borrow();
                easel.color(&tiles.cells.picture).draw_tile_map(&tiles.map);
            }
            AnyMap::Tiled(map) => map.borrow().draw(&mut easel.canvas),
        }
    }

    /// Draws one layer of a map, so that sprites can go between layers. A Tiled map's may be named,
    /// and may be a group or hold tile objects.
    fn draw_tile_layer(map: AnyMap, layer: LayerName) {
        match (map, layer) {
            (AnyMap::Own(tiles), LayerName::Number(layer)) => {
                let tiles = tiles.borrow();
                let layer = tiles.layer(layer)?;
                easel.color(&tiles.cells.picture).draw_tile_layer(&tiles.map, layer);
            }
            (AnyMap::Own(_), _) => return Err(Mistake::new("only a Tiled map's layers have names")),
            (AnyMap::Tiled(map), layer) => {
                let map = map.borrow();
                map.draw_layer(&mut easel.canvas, layer.find(&map)?);
            }
        }
    }

    /// Draws one layer of a tile map, with each channel multiplied by `tint`.
    fn draw_tile_layer_tinted(map: Object<Tiles>, layer: u32, tint: Color) {
        let tiles = map.borrow();
        let layer = tiles.layer(layer)?;
        easel.color(&tiles.cells.picture).draw_tile_layer_tinted(&tiles.map, layer, tint);
    }

    /// Draws into a numbered offscreen surface until `end_surface`. It starts clear, has a state of
    /// its own, and is kept between frames.
    fn begin_surface(surface: u16, width: u16, height: u16) {
        easel.palettes.begin_surface();
        easel.canvas.begin_surface(surface, width, height);
    }

    /// Draws into the main target again.
    fn end_surface() {
        easel.palettes.end_surface();
        easel.canvas.end_surface();
    }

    /// Has indexed images show through a palette, as it is at each draw. With `nil`, each shows
    /// through its own again.
    fn set_palette(palette: Option<Object<LivePalette>>) {
        easel.palettes.choose(palette.into_iter().collect());
    }

    /// Sets up to 256 palettes. A sprite picks one by its `palette`, which counts from 0 as colours
    /// do, and all else uses the first.
    fn set_palettes(palettes: Vec<Object<LivePalette>>) {
        let (most, count) = (limits::PALETTES, palettes.len());
        if count > most {
            return Err(Mistake::new(format_args!("expected at most {most}, got {count}")));
        }
        easel.palettes.choose(palettes.into());
    }

    /// Has each indexed image show through its own palette again.
    fn reset_palette() {
        easel.palettes.choose(Default::default());
    }
};
