//! Tile maps that a script builds.

use fellswoop_assets::tiled;
use fellswoop_record::{Lattice, ResourceError, TileMap};

use super::{
    bank::{CellName, Cells},
    batch::Crowd,
};
use crate::binding::{Argument, Function, Mistake, Object, Slot, Type};

pub struct Tiles {
    pub map: TileMap,
    pub cells: Cells,
    /// How many kinds of tile there are, if it is on a lattice.
    sprites: Option<usize>,
}

impl Tiles {
    pub fn layer(&self, layer: u32) -> Result<usize, ResourceError> {
        let (layer, layers) = (layer as usize, self.map.layers());
        if layer < layers { Ok(layer) } else { Err(ResourceError::UnknownLayer { layer, layers }) }
    }

    /// On a lattice a tile picks a sprite, and not a cell.
    fn number(&self, cell: CellName<'_>) -> Result<u32, Mistake> {
        match (self.sprites, cell) {
            (None, _) => self.cells.number(cell),
            (Some(count), CellName::Number(number)) if (0..count as i64).contains(&number) => {
                Ok(number as u32)
            }
            (Some(count), _) => {
                Err(Mistake::new(format_args!("expected a tile's number below {count}")))
            }
        }
    }

    fn numbers(&self, tiles: &[Tile]) -> Result<Vec<u32>, Mistake> {
        let number = |Tile(cell): &Tile| {
            cell.map_or(Ok(TileMap::EMPTY), |cell| self.number(CellName::Number(cell)))
        };
        tiles.iter().map(number).collect()
    }
}

/// What the canvas draws as a map.
pub enum AnyMap {
    Own(Object<Tiles>),
    Tiled(Object<tiled::Map>),
}

impl Argument<'_> for AnyMap {
    fn kind() -> String {
        [Object::<Tiles>::kind(), Object::<tiled::Map>::kind()].join("|")
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot.and_then(Object::find) {
            Some(map) => Ok(Self::Tiled(map)),
            None => Object::read(slot).map(Self::Own),
        }
    }
}

/// In an array, which cannot hold `nil`: a cell's number, or `false` for none.
struct Tile(Option<i64>);

impl Argument<'_> for Tile {
    fn kind() -> String {
        "integer|false".into()
    }

    #[inline]
    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot.and_then(Slot::integer) {
            Some(cell) => Ok(Self(Some(cell))),
            None if slot.is_some_and(|slot| slot.kind() == Type::Boolean && !slot.is_true()) => {
                Ok(Self(None))
            }
            None => Err(Mistake::expected("a cell's whole number, or false for none", slot)),
        }
    }
}

options! {
    /// Where a lattice's points are. `column` and `row_y` must be given.
    pub struct Steps {
        /// How far right each column is of the one before.
        column: f32,
        /// How far right each row is of the one before.
        row_x: f32,
        /// How far down each row is of the one before.
        row_y: f32,
        /// How much further right the odd rows are.
        stagger: f32,
    }
}

pub const FUNCTIONS: &[Function] = functions! {
    /// An empty map, of one layer unless told otherwise. The bank's cells must all have one size.
    fn tile_map(bank: Object<Cells>, columns: u32, rows: u32, layers: Option<u32>) -> Tiles {
        let cells = bank.borrow().clone();
        let map = TileMap::new(&cells.bank, columns, rows, layers.unwrap_or(1) as usize)?;
        Tiles { map, cells, sprites: None }
    }

    /// An empty map whose tiles may overlap, as on an isometric or a hexagonal one. A tile's number,
    /// from 0, picks one of the batch's sprites, which is drawn from that tile's point.
    fn tile_map_on_lattice(
        tiles: Object<Crowd>, steps: Steps, columns: u32, rows: u32, layers: Option<u32>,
    ) -> Tiles {
        let [column_step, right, down, stagger] =
            [steps.column, steps.row_x, steps.row_y, steps.stagger].map(Option::unwrap_or_default);
        let lattice = Lattice { column_step, row_step: [right, down], stagger };
        let (crowd, layers) = (&mut *tiles.borrow_mut(), layers.unwrap_or(1) as usize);
        let map = TileMap::on_lattice(crowd.batch(), lattice, columns, rows, layers)?;
        Tiles { map, sprites: Some(crowd.batch().len()), cells: crowd.cells.clone() }
    }
};

class! {
    /// Layers of a bank's cells on a grid. Layers, columns and rows count from 0. Drawing costs what
    /// is in view, however large the map is.
    Tiles as TileMap, "tile map", [METHODS], {
        fn weight(&self) -> usize {
            let tiles = self.map.columns() as usize * self.map.rows() as usize;
            tiles * self.map.layers() * size_of::<u32>()
        }
    }
}

const METHODS: &[Function] = functions! { tiles: Tiles =>
    /// The width in tiles.
    fn columns() -> u32 {
        tiles.map.columns()
    }

    /// The height in tiles.
    fn rows() -> u32 {
        tiles.map.rows()
    }

    /// How many layers there are. Layer 0 is at the bottom.
    fn layers() -> usize {
        tiles.map.layers()
    }

    /// The width and height of a tile, in pixels.
    fn tile_size() -> [u32; 2] {
        tiles.map.tile_size()
    }

    /// The cell that a tile shows: `nil` for an empty tile, and outside the map.
    fn get(layer: u32, column: i64, row: i64) -> Option<u32> {
        let layer = tiles.layer(layer)?;
        let place = u32::try_from(column).ok().zip(u32::try_from(row).ok());
        place.and_then(|(column, row)| tiles.map.get(layer, column, row))
    }

    /// Sets one tile to a cell, or empties it with `nil`.
    fn set(layer: u32, column: u32, row: u32, cell: Option<CellName>) {
        let cell = cell.map(|cell| tiles.number(cell)).transpose()?;
        tiles.map.set(tiles.layer(layer)?, column, row, cell)?;
    }

    /// Sets tiles from `column` rightwards. `false` is an empty tile.
    fn set_row(layer: u32, column: u32, row: u32, cells: Vec<Tile>) {
        tiles.map.set_row(tiles.layer(layer)?, column, row, &tiles.numbers(&cells)?)?;
    }

    /// Sets every tile of a layer, row by row. `false` is an empty tile.
    fn fill(layer: u32, cells: Vec<Tile>) {
        let (layer, columns) = (tiles.layer(layer)?, tiles.map.columns() as usize);
        let (expected, actual) = (columns * tiles.map.rows() as usize, cells.len());
        if actual != expected {
            return Err(ResourceError::WrongLength { expected, actual, unit: "tiles" }.into());
        }
        for (cells, row) in tiles.numbers(&cells)?.chunks(columns.max(1)).zip(0..) {
            tiles.map.set_row(layer, 0, row, cells)?;
        }
    }

    /// The bank that the tiles come from.
    fn bank() -> Cells {
        tiles.cells.clone()
    }

    /// Takes the cells from another bank with as many. That animates every tile at no cost for each.
    fn set_bank(bank: Object<Cells>) {
        tiles.map.set_bank(&bank.borrow().bank)?;
        tiles.cells = bank.borrow().clone();
    }
};
