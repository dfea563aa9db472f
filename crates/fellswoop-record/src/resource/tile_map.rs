//! Layers of tiles on a grid.

use std::{fmt, sync::Arc};

use super::{Bank, History, ResourceError};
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
    columns: u32,
    rows: u32,
    /// Shared one by one, so that an edit within a frame copies only its own layer.
    layers: Vec<Arc<[u32]>>,
    history: History,
}

impl TileMap {
    /// What [`layer`](Self::layer) holds where there is no tile.
    pub const EMPTY: u32 = u32::MAX;

    /// An empty map. The bank's cells must all have one size, which is the size of a tile.
    pub fn new(bank: &Bank, columns: u32, rows: u32, layers: usize) -> Result<Self, ResourceError> {
        let tiles = u64::from(columns) * u64::from(rows);
        if layers > limits::LAYERS || tiles.saturating_mul(layers.max(1) as u64) > limits::TILES {
            return Err(ResourceError::MapTooLarge);
        }
        let mut sizes = bank.cells().iter().map(|cell| (cell.width, cell.height));
        let first = sizes.next().filter(|&(width, height)| width > 0 && height > 0);
        if first.is_none() || sizes.any(|size| Some(size) != first) {
            return Err(ResourceError::UnevenTiles);
        }
        let layer = |_| std::iter::repeat_n(Self::EMPTY, tiles as usize).collect();
        let history = History::new(CHUNK_TILES, tiles as usize * layers);
        let layers = (0..layers).map(layer).collect();

        Ok(Self(Arc::new(TileMapData { bank: bank.clone(), columns, rows, layers, history })))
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

    /// The width and height of a tile, in pixels.
    #[inline]
    pub fn tile_size(&self) -> [u32; 2] {
        let cell = self.bank().cells()[0];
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
        for &cell in cells.iter().filter(|&&cell| cell != Self::EMPTY) {
            self.bank().cell(cell)?;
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

impl fmt::Debug for TileMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TileMap({}×{}×{})", self.columns(), self.rows(), self.layers())
    }
}
