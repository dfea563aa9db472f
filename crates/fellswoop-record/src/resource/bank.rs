//! An image cut into cells.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::{History, Image, ResourceError};
use crate::{Color, limits};

/// A rectangle of an image, in whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Cell {
    /// The left edge.
    pub x: u32,
    /// The top edge.
    pub y: u32,
    /// The width.
    pub width: u32,
    /// The height.
    pub height: u32,
}

impl Cell {
    /// A cell from its top left and size.
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }
}

/// An image cut into numbered cells, which sprites and tiles show. Sampling never reads outside a
/// cell, so cells need no padding between them.
#[derive(Clone, Debug)]
pub struct Bank(pub(super) Arc<BankData>);

#[derive(Clone, Debug)]
pub(super) struct BankData {
    image: Image,
    cells: Arc<[Cell]>,
    /// Shared as the cells are.
    history: Arc<History>,
}

impl Bank {
    /// Cuts an image into equal cells, numbered row by row from 0. A strip at the right or the
    /// bottom that is too small for a cell is left over.
    pub fn grid(image: &Image, cell_width: u32, cell_height: u32) -> Result<Self, ResourceError> {
        let (width, height) = (image.width(), image.height());
        let columns = width.checked_div(cell_width).unwrap_or(0);
        let count = columns * height.checked_div(cell_height).unwrap_or(0);
        if count == 0 {
            return Err(ResourceError::EmptyGrid { cell_width, cell_height, width, height });
        }
        check_count(count as usize)?;
        let cell = |i| {
            Cell::new(i % columns * cell_width, i / columns * cell_height, cell_width, cell_height)
        };
        Self::from_cells(image, (0..count).map(cell))
    }

    /// Cuts an image into the given cells, numbered in order from 0.
    pub fn from_cells(
        image: &Image,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, ResourceError> {
        let cells: Arc<[Cell]> = cells.into_iter().collect();
        check_count(cells.len())?;
        cells.iter().try_for_each(|&cell| image.check_area(cell))?;
        let history = Arc::new(History::new(1, 0));
        Ok(Self(Arc::new(BankData { image: image.clone(), cells, history })))
    }

    /// The image, as it was when the bank was made or last written to.
    pub fn image(&self) -> &Image {
        &self.0.image
    }

    /// The cells, by number.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    /// The cell with this number.
    #[inline]
    pub fn cell(&self, cell: u32) -> Result<Cell, ResourceError> {
        let cells = self.cells();
        cells
            .get(cell as usize)
            .copied()
            .ok_or(ResourceError::UnknownCell { cell, cells: cells.len() })
    }

    /// Replaces a rectangle of the bank's image, given row by row.
    pub fn write(&mut self, area: Cell, pixels: &[Color]) -> Result<(), ResourceError> {
        Arc::make_mut(&mut self.0).image.write(area, pixels)
    }

    /// For back ends: that of the cells, which never change.
    pub fn history(&self) -> &History {
        &self.0.history
    }
}

fn check_count(cells: usize) -> Result<(), ResourceError> {
    if cells > limits::CELLS { Err(ResourceError::TooManyCells(cells)) } else { Ok(()) }
}
