//! Maps from Tiled, with their objects and properties.

mod data;

use fellswoop_assets::tiled::{self, Map, Tile};
use fellswoop_record::{Bank, Color, ResourceError, Sprite};

use self::data::{Layer, MapObject, Properties, TileInfo, Tileset, objects};
use super::{bank::Cells, sprite::SpriteFields};
use crate::{
    binding::{Argument, Description, Function, Later, Mistake, Slot, Type},
    folder::load,
};

pub const FUNCTIONS: &[Function] = functions! {
    /// Reads a `.tmx` or `.tmj` file, with its tilesets and images.
    fn load_map(path: String) -> Later<Map> {
        load(path, |files, path| Ok(files.load_map(path)?))
    }
};

pub fn types() -> [Description; 6] {
    [
        Description::of::<Map>(),
        Layer::describe(),
        LayerStyle::describe(),
        MapObject::describe(),
        Tileset::describe(),
        TileInfo::describe(),
    ]
}

fn sprite_of(map: &Map, id: u32) -> Option<(&Bank, Sprite)> {
    map.sprite(map.objects().find(|object| object.id == id)?)
}

class! {
    /// A map from Tiled, for `draw_tile_map` and `draw_tile_layer`. Its layers are one list in
    /// drawing order, groups included, and a call names one by its name or by its number from 0.
    Map as TiledMap, "Tiled map", [METHODS], {
        fn weight(&self) -> usize {
            let [columns, rows] = self.size().map(|side| side as usize);
            columns * rows * self.layers().len() * size_of::<Tile>()
        }
    }
}

/// A layer as a script names it.
pub enum LayerName<'a> {
    Number(u32),
    Name(std::borrow::Cow<'a, str>),
}

impl<'a> Argument<'a> for LayerName<'a> {
    fn kind() -> String {
        "integer|string".into()
    }

    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        match slot.map(Slot::kind) {
            Some(Type::String) => Argument::read(slot).map(Self::Name),
            _ => u32::read(slot).map(Self::Number),
        }
    }
}

impl LayerName<'_> {
    pub fn find(&self, map: &Map) -> Result<usize, Mistake> {
        let layers = map.layers().len();
        match *self {
            Self::Number(layer) if (layer as usize) < layers => Ok(layer as usize),
            Self::Number(layer) => {
                Err(ResourceError::UnknownLayer { layer: layer as usize, layers }.into())
            }
            Self::Name(ref name) => map.find_layer(name).ok_or_else(|| {
                let names: Vec<_> = map.layers().iter().map(|layer| &layer.name).collect();
                Mistake::new(format_args!("there is no layer {name:?} among {names:?}"))
            }),
        }
    }
}

const METHODS: &[Function] = functions! { map: Map =>
    /// The width and height in tiles.
    fn size() -> [u32; 2] {
        map.size()
    }

    /// The column and row that the size counts from: 0 and 0, unless the map is infinite.
    fn first_tile() -> [i32; 2] {
        map.first_tile()
    }

    /// The width and height of a place on the grid, in pixels.
    fn tile_size() -> [u32; 2] {
        map.tile_size()
    }

    /// The x, y, width and height of the whole picture, in pixels.
    fn bounds() -> [f32; 4] {
        let bounds = map.bounds();
        [bounds.x, bounds.y, bounds.width, bounds.height]
    }

    /// `"orthogonal"`, `"isometric"`, `"staggered"` or `"hexagonal"`.
    fn orientation() -> String {
        map.orientation().to_string()
    }

    /// The background colour, which is not drawn, or `nil`.
    fn background() -> Option<Color> {
        map.background()
    }

    /// The map's class.
    fn class() -> String {
        map.class().into()
    }

    /// The map's own properties.
    fn properties() -> Properties {
        Properties(map.properties().clone())
    }

    /// The tilesets.
    fn tilesets() -> Vec<Tileset> {
        map.tilesets().iter().cloned().map(Tileset).collect()
    }

    /// All the layers. The first has the number 0.
    fn layers() -> Vec<Layer> {
        map.layers().iter().cloned().enumerate().map(Layer).collect()
    }

    /// One layer.
    fn layer(layer: LayerName) -> Layer {
        let number = layer.find(map)?;
        Layer((number, map.layers()[number].clone()))
    }

    /// The number of the first layer with a name, or `nil`.
    fn find_layer(name: String) -> Option<usize> {
        map.find_layer(&name)
    }

    /// The objects of one layer, or else of all.
    fn objects(layer: Option<LayerName>) -> Vec<MapObject> {
        match layer {
            Some(layer) => objects(map.layers()[layer.find(map)?].objects.clone()),
            None => objects(map.objects().cloned()),
        }
    }

    /// The bank of the tile object with an id, so that a game can draw it among its own sprites.
    fn object_bank(id: u32) -> Option<Cells> {
        sprite_of(map, id).map(|(bank, _)| Cells::new(bank.clone(), None))
    }

    /// The sprite of that bank that shows the object as Tiled does, before its layer's offset.
    fn object_sprite(id: u32) -> Option<SpriteFields> {
        sprite_of(map, id).map(|(_, sprite)| SpriteFields(sprite))
    }

    /// The pixel of a point as objects give it. The two differ only on an isometric map.
    fn to_pixels(x: f32, y: f32) -> [f32; 2] {
        map.to_pixels([x, y])
    }

    /// A tile's id, without its flips, or `nil` where there is none. A map's first tile has id 1.
    fn tile(layer: LayerName, column: i32, row: i32) -> Option<u32> {
        map.tile(layer.find(map)?, column, row).map(Tile::id)
    }

    /// Whether a tile is flipped across, down and diagonally.
    fn tile_flips(layer: LayerName, column: i32, row: i32) -> [bool; 3] {
        let tile = map.tile(layer.find(map)?, column, row);
        tile.map_or([false; 3], |tile| [tile.flips_x(), tile.flips_y(), tile.flips_diagonally()])
    }

    /// Sets a tile by its id, which may have Tiled's flip bits, or empties it with `nil`.
    fn set_tile(layer: LayerName, column: i32, row: i32, id: Option<u32>) {
        map.set_tile(layer.find(map)?, column, row, id.map(Tile))?;
    }

    /// What its tileset says of a tile, or `nil`. Each call makes new tables, so keep what you need.
    fn tile_info(id: u32) -> Option<TileInfo> {
        map.tile_info(Tile(id)).cloned().map(TileInfo)
    }

    /// The middle of a place on the grid, in pixels.
    fn tile_center(column: i32, row: i32) -> [f32; 2] {
        map.tile_center(column, row)
    }

    /// The column and row at a point.
    fn tile_at(x: f32, y: f32) -> [i32; 2] {
        map.tile_at([x, y])
    }

    /// Sets the moment that animated tiles show.
    fn set_time(seconds: f64) {
        map.set_time(seconds);
    }

    /// Sets the point of the map that is in the middle of the screen, for parallax.
    fn set_view_center(x: f32, y: f32) {
        map.set_view_center([x, y]);
    }

    /// Changes how a layer is drawn. Fields that are left out stay as they are.
    fn set_style(layer: LayerName, style: LayerStyle) {
        let layer = layer.find(map)?;
        let old = map.layers()[layer].style;
        let pair = |new: [Option<f32>; 2], old: [f32; 2]| [0, 1].map(|i| new[i].unwrap_or(old[i]));
        map.set_style(layer, tiled::Style {
            visible: style.visible.unwrap_or(old.visible),
            opacity: style.opacity.unwrap_or(old.opacity),
            tint: style.tint.unwrap_or(old.tint),
            offset: pair([style.offset_x, style.offset_y], old.offset),
            parallax: pair([style.parallax_x, style.parallax_y], old.parallax),
        })?;
    }
};

options! {
    /// How a layer is drawn.
    pub struct LayerStyle {
        /// Whether it is drawn.
        visible: bool,
        /// From 0 to 1.
        opacity: f32,
        /// Multiplies each channel.
        tint: Color,
        /// How far right it is moved.
        offset_x: f32,
        /// How far down it is moved.
        offset_y: f32,
        /// How fast it moves across with the camera. 1 is as the map does.
        parallax_x: f32,
        /// The same, downwards.
        parallax_y: f32,
    }
}
