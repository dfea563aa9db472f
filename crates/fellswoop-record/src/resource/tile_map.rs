//! Layers of tiles on a grid.

use std::{fmt, sync::Arc};

use kurbo::{Rect, Vec2};

use super::{Bank, Batch, History, Lattice, ResourceError, Sprite, lattice::reach};
use crate::limits;

/// Edits are tracked by this many tiles at a time.
const CHUNK_TILES: usize = 64;

/// Layers of a bank's cells on a grid, kept between frames. Drawing one costs what is in view,
/// however large the map is.
#[derive(Clone)]
pub struct TileMap(pub(super) Arc<TileMapData>);

#[derive(Clone)]
pub(super) struct TileMapData {
    bank: Bank,
    arrangement: Option<Arrangement>,
    /// How often the bank or the sprites have been replaced.
    tile_sets: usize,
    columns: u32,
    rows: u32,
    /// Shared one by one, so that an edit within a frame copies only its own layer.
    layers: Vec<Arc<[u32]>>,
    history: History,
}

/// What a map on a lattice draws for each tile number, and where.
#[derive(Clone)]
struct Arrangement {
    lattice: Lattice,
    /// As they were given, and as they are drawn: the two differ where cells are trimmed.
    given: Arc<[Sprite]>,
    sprites: Arc<[Sprite]>,
    reach: Vec2,
}

impl Arrangement {
    fn new(lattice: Lattice, tiles: &Batch) -> Self {
        let sprites: Arc<[_]> = tiles.iter().map(|&sprite| tiles.bank().placed(sprite)).collect();
        Self { lattice, given: tiles[..].into(), reach: reach(tiles.bank(), &sprites), sprites }
    }
}

impl TileMap {
    /// What [`layer`](Self::layer) holds where there is no tile.
    pub const EMPTY: u32 = u32::MAX;

    /// An empty map. The bank's cells must all have one size, which is the size of a tile.
    pub fn new(bank: &Bank, columns: u32, rows: u32, layers: usize) -> Result<Self, ResourceError> {
        check_size(columns, rows, layers)?;
        Ok(Self::empty(&even(bank)?, None, columns, rows, layers))
    }

    /// An empty map whose tiles may have any size and overlap, as on an isometric or a hexagonal
    /// map. A tile's number picks one of `tiles`, which is drawn from that tile's point of the
    /// lattice, row by row. Drawing it costs what the tiles in view would as a batch.
    pub fn on_lattice(
        tiles: &Batch,
        lattice: Lattice,
        columns: u32,
        rows: u32,
        layers: usize,
    ) -> Result<Self, ResourceError> {
        if !lattice.is_valid() {
            return Err(ResourceError::BadLattice);
        }
        check_size(columns, rows, layers)?;
        Ok(Self::empty(tiles.bank(), Some(Arrangement::new(lattice, tiles)), columns, rows, layers))
    }

    fn empty(
        bank: &Bank,
        arrangement: Option<Arrangement>,
        columns: u32,
        rows: u32,
        layers: usize,
    ) -> Self {
        let (bank, tiles) = (bank.clone(), columns as usize * rows as usize);
        let history = History::new(CHUNK_TILES, tiles * layers);
        let layers =
            (0..layers).map(|_| std::iter::repeat_n(Self::EMPTY, tiles).collect()).collect();
        Self(Arc::new(TileMapData {
            bank,
            arrangement,
            tile_sets: 0,
            columns,
            rows,
            layers,
            history,
        }))
    }

    /// Takes the cells from another bank, which must have one for each number that a tile could
    /// have had. Tiles keep their numbers, so this animates them at no cost for each.
    pub fn set_bank(&mut self, bank: &Bank) -> Result<(), ResourceError> {
        let mut tiles = Batch::new(bank);
        tiles.extend(self.0.arrangement.iter().flat_map(|old| old.given.iter().copied()));
        self.set_sprites(&tiles)
    }

    /// As [`set_bank`](Self::set_bank) with the batch's bank. A map on a lattice takes the batch's
    /// sprites too.
    pub fn set_sprites(&mut self, tiles: &Batch) -> Result<(), ResourceError> {
        let arrangement = self.lattice().map(|lattice| Arrangement::new(lattice, tiles));
        let (bank, kinds) = match arrangement {
            Some(_) => (tiles.bank().clone(), tiles.len()),
            None => (even(tiles.bank())?, tiles.bank().cells().len()),
        };
        if kinds < self.kinds() {
            return Err(ResourceError::UnknownCell { cell: self.kinds() as u32 - 1, cells: kinds });
        }
        let map = Arc::make_mut(&mut self.0);
        (map.bank, map.arrangement) = (bank, arrangement);
        map.tile_sets += 1;
        map.history.note_change();
        Ok(())
    }

    /// The lattice, unless the map is a plain grid.
    #[inline]
    pub fn lattice(&self) -> Option<Lattice> {
        self.0.arrangement.as_ref().map(|arrangement| arrangement.lattice)
    }

    /// The sprite for each tile number, if the map is on a lattice.
    pub fn sprites(&self) -> &[Sprite] {
        self.0.arrangement.as_ref().map_or(&[], |arrangement| &arrangement.sprites)
    }

    /// For back ends: the placed sprites of a layer on a lattice that may reach into `area`.
    pub fn sprites_in(&self, layer: usize, area: Rect) -> impl Iterator<Item = Sprite> {
        let (size, tiles) = ([self.columns(), self.rows()], self.layer(layer));
        let found = self.0.arrangement.iter().zip(tiles);
        found.flat_map(move |(Arrangement { lattice, sprites, reach, .. }, tiles)| {
            lattice.points_in(area.inflate(reach.x, reach.y), size).flat_map(
                move |(row, columns)| {
                    let tiles = &tiles[row as usize * size[0] as usize..];
                    columns.filter_map(move |column| {
                        let sprite = sprites.get(tiles[column as usize] as usize)?;
                        let [x, y] = lattice.point(column, row);
                        let [x, y] = [x + f64::from(sprite.x), y + f64::from(sprite.y)];
                        Some(Sprite { x: x as f32, y: y as f32, ..*sprite })
                    })
                },
            )
        })
    }

    /// How many numbers a tile may have.
    fn kinds(&self) -> usize {
        match &self.0.arrangement {
            Some(arrangement) => arrangement.sprites.len(),
            None => self.bank().cells().len(),
        }
    }

    pub(super) fn tile_sets(&self) -> usize {
        self.0.tile_sets
    }

    /// The bank that the tiles come from.
    #[inline]
    pub fn bank(&self) -> &Bank {
        &self.0.bank
    }

    /// The width in tiles.
    #[inline]
    pub fn columns(&self) -> u32 {
        self.0.columns
    }

    /// The height in tiles.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.0.rows
    }

    /// How many layers there are. Layer 0 is at the bottom.
    #[inline]
    pub fn layers(&self) -> usize {
        self.0.layers.len()
    }

    /// The width and height of a tile, in pixels: those of the bank's first cell.
    #[inline]
    pub fn tile_size(&self) -> [u32; 2] {
        let cell = self.bank().cell(0).unwrap_or_default();
        [cell.width, cell.height]
    }

    /// A layer's cell numbers, row by row.
    #[inline]
    pub fn layer(&self, layer: usize) -> Option<&[u32]> {
        self.0.layers.get(layer).map(|tiles| &**tiles)
    }

    /// The cell that a tile shows: `None` for an empty tile, and outside the map.
    #[inline]
    pub fn get(&self, layer: usize, column: u32, row: u32) -> Option<u32> {
        let index = self.index(layer, column, row).ok()?;
        Some(self.0.layers[layer][index]).filter(|&cell| cell != Self::EMPTY)
    }

    /// Sets one tile to a cell, or to `None`.
    pub fn set(
        &mut self,
        layer: usize,
        column: u32,
        row: u32,
        cell: impl Into<Option<u32>>,
    ) -> Result<(), ResourceError> {
        self.set_row(layer, column, row, &[cell.into().unwrap_or(Self::EMPTY)])
    }

    /// Sets tiles from `column` rightwards: all of them or, after an error, none.
    pub fn set_row(
        &mut self,
        layer: usize,
        column: u32,
        row: u32,
        cells: &[u32],
    ) -> Result<(), ResourceError> {
        let first = self.index(layer, column, row)?;
        self.index(layer, column.saturating_add(cells.len().saturating_sub(1) as u32), row)?;
        // An empty tile wraps round to 0.
        let kinds = cells.iter().map(|cell| cell.wrapping_add(1)).max().unwrap_or(0);
        if kinds as usize > self.kinds() {
            let is_unknown = |&&cell: &&u32| cell != Self::EMPTY && cell as usize >= self.kinds();
            let cell = cells.iter().find(is_unknown).copied().unwrap_or_default();
            return Err(ResourceError::UnknownCell { cell, cells: self.kinds() });
        }
        let map = Arc::make_mut(&mut self.0);
        let tiles = Arc::make_mut(&mut map.layers[layer]);
        tiles[first..][..cells.len()].copy_from_slice(cells);
        let in_map = layer * tiles.len() + first;
        map.history.note_edit(in_map..in_map + cells.len());
        Ok(())
    }

    /// For back ends. Its elements are the tiles of one layer after another.
    pub fn history(&self) -> &History {
        &self.0.history
    }

    #[inline]
    fn index(&self, layer: usize, column: u32, row: u32) -> Result<usize, ResourceError> {
        if layer >= self.layers() || column >= self.columns() || row >= self.rows() {
            return Err(ResourceError::OutsideMap { layer, column, row });
        }
        Ok(row as usize * self.columns() as usize + column as usize)
    }
}

fn check_size(columns: u32, rows: u32, layers: usize) -> Result<(), ResourceError> {
    let tiles = (u64::from(columns) * u64::from(rows)).saturating_mul(layers.max(1) as u64);
    if layers > limits::LAYERS || tiles > limits::TILES {
        return Err(ResourceError::MapTooLarge);
    }
    Ok(())
}

/// The bank with cells that are all one size.
fn even(bank: &Bank) -> Result<Bank, ResourceError> {
    let bank = bank.untrimmed()?;
    let mut sizes = bank.cells().iter().map(|cell| (cell.width, cell.height));
    let first = sizes.next().filter(|&(width, height)| width > 0 && height > 0);
    if first.is_none() || sizes.any(|size| Some(size) != first) {
        return Err(ResourceError::UnevenTiles);
    }
    Ok(bank)
}

impl fmt::Debug for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileMap({}×{}×{})", self.columns(), self.rows(), self.layers())
    }
}
