//! Maps from the Tiled editor: drawn as Tiled draws them, with all that a game needs to read.
//!
//! Pixels are the map's own, with the origin where Tiled has it. Columns and rows count as in the
//! editor, and are negative in some infinite maps.

mod atlas;
mod draw;
mod grid;
mod layer;
mod object;
mod read;
mod tiles;
mod tileset;

use std::path::Path;

use fellswoop_record::{Bank, Color, Rect, ResourceError};
use foldhash::HashMap;

pub use self::{
    grid::Orientation,
    layer::{Layer, LayerKind, Style},
    object::{Object, Properties, Property, Shape},
    tileset::{Tile, TileInfo, Tileset},
};
use self::{
    grid::{Area, Grid},
    layer::Content,
    tiles::Tiles,
    tileset::Tilesets,
};
use crate::{FileError, Files};

/// Reads a Tiled map, in XML or JSON, with its tilesets, templates and images.
pub fn load_map(path: impl AsRef<Path>) -> Result<Map, FileError> {
    Files::disk().load_map(path)
}

impl Files {
    /// As [`load_map`], from these files.
    pub fn load_map(&self, path: impl AsRef<Path>) -> Result<Map, FileError> {
        let source = self.open(path.as_ref())?;
        read::map(&source).map_err(|flaw| flaw.of(&source))
    }
}

/// A Tiled map. Its tile layers are retained, so drawing it costs what is in view.
#[derive(Clone, Debug)]
pub struct Map {
    grid: Grid,
    /// The places that count towards its bounds.
    frame: Area,
    tilesets: Tilesets,
    layers: Vec<Layer>,
    tiles: Tiles,
    object_banks: HashMap<u32, Bank>,
    background: Option<Color>,
    class: String,
    properties: Properties,
    parallax_origin: [f32; 2],
    view_center: [f32; 2],
}

impl Map {
    /// How its tiles are laid out.
    pub fn orientation(&self) -> Orientation {
        self.grid.orientation
    }

    /// Its columns and rows. For an infinite map, those of the part that has tiles.
    pub fn size(&self) -> [u32; 2] {
        self.frame.size
    }

    /// The column and row that [`size`](Self::size) counts from: 0 and 0, unless it is infinite.
    pub fn first_tile(&self) -> [i32; 2] {
        self.frame.first
    }

    /// The width and height of a place on its grid, in pixels.
    pub fn tile_size(&self) -> [u32; 2] {
        self.grid.tile
    }

    /// The pixels of the whole map, with room for the layers' offsets, as `tmxrasterizer` frames it.
    pub fn bounds(&self) -> Rect {
        let offsets = self.layers.iter().filter(|layer| layer.kind != LayerKind::Group);
        let margin = |axis: usize, sign: f32| {
            offsets
                .clone()
                .map(|layer| (layer.total.offset[axis] * sign).ceil())
                .fold(0.0, f32::max)
        };
        let (Rect { x, y, width, height }, left, top) =
            (self.grid.bounds(self.frame), margin(0, -1.0), margin(1, -1.0));
        [x - left, y - top, left + width + margin(0, 1.0), top + height + margin(1, 1.0)].into()
    }

    /// The colour that the editor shows behind it.
    pub fn background(&self) -> Option<Color> {
        self.background
    }

    /// Its class.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// Its properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Its tilesets, in the order of their first ids.
    pub fn tilesets(&self) -> &[Tileset] {
        &self.tilesets.0
    }

    /// Every layer from the bottom up. A group comes just before the layers in it.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The index of the first layer with this name.
    pub fn find_layer(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| layer.name == name)
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(|layer| &layer.objects)
    }

    /// The tile at a place of a layer, if there is one.
    pub fn tile(&self, layer: usize, column: i32, row: i32) -> Option<Tile> {
        let Content::Tiles(index) = self.layers.get(layer)?.content else { return None };
        self.tiles.get(index, [column, row])
    }

    /// What its tileset says of a tile, if anything.
    pub fn tile_info(&self, tile: Tile) -> Option<&TileInfo> {
        let (tileset, number) = self.tilesets.find(tile)?;
        tileset.tiles.get(&number)
    }

    /// The pixel in the middle of a place.
    pub fn tile_center(&self, column: i32, row: i32) -> [f32; 2] {
        self.grid.center([column, row]).map(|at| at as f32)
    }

    /// The column and row of the place that has this pixel, which may be outside the map.
    pub fn tile_at(&self, pixel: [f32; 2]) -> [i32; 2] {
        self.grid.tile_at(pixel.map(f64::from))
    }

    /// The pixel of a point as objects give it. The two differ only on an isometric map, where
    /// objects measure along the diamond's edges.
    pub fn to_pixels(&self, point: [f32; 2]) -> [f32; 2] {
        self.grid.project(point.map(f64::from)).map(|at| at as f32)
    }

    /// Changes the tile at a place within [`size`](Self::size). The first use of a tile, or of one
    /// of its flips, copies the pictures of all the tiles in use.
    pub fn set_tile(
        &mut self,
        layer: usize,
        column: i32,
        row: i32,
        tile: Option<Tile>,
    ) -> Result<(), ResourceError> {
        let (Some(Layer { content: Content::Tiles(index), total, .. }), Some(at)) =
            (self.layers.get(layer), self.tiles.area().find([column, row]))
        else {
            return Err(ResourceError::NoPlace { layer, column, row });
        };
        let tile = tile.filter(|tile| tile.id() != 0).map(|tile| (tile, total.is_tinted()));
        self.tiles.set(*index, at, tile, &self.tilesets)
    }

    /// Shows, hides, fades, tints or moves a layer or a group.
    pub fn set_style(&mut self, layer: usize, style: Style) -> Result<(), ResourceError> {
        let layers = self.layers.len();
        self.layers.get_mut(layer).ok_or(ResourceError::UnknownLayer { layer, layers })?.style =
            style;
        layer::combine_styles(&mut self.layers);
        layer::tint_patterns(&mut self.layers)
    }

    /// Brings animated tiles to a time since their start. The cost follows the kinds of tile in
    /// use, and not the size of the map.
    pub fn set_time(&mut self, seconds: f64) {
        self.tiles.set_time((seconds * 1e3).round() as u64, &self.tilesets);
    }

    /// Says which pixel is in the middle of the view, so that layers with parallax follow it.
    pub fn set_view_center(&mut self, pixel: [f32; 2]) {
        self.view_center = pixel;
    }
}
