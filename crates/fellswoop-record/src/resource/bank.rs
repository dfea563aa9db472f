//! An image cut into cells.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::{History, Image, ResourceError, Sprite, Trim};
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
    /// As the image is. Every sprite asks.
    is_indexed: bool,
    cells: Arc<[Cell]>,
    /// One for each cell, or none.
    trims: Arc<[Trim]>,
    /// Shared as the cells are.
    history: Arc<History>,
}

impl Bank {
    /// Cuts an image into equal cells, numbered row by row from 0. A strip at the right or the
    /// bottom that is too small for a cell is left over.
    pub fn grid(image: &Image, cell_width: u32, cell_height: u32) -> Result<Self, ResourceError> {
        Self::spaced_grid(image, cell_width, cell_height, 0, 0)
    }

    /// A [`grid`](Self::grid) that starts `margin` pixels from the left and the top, with
    /// `spacing` pixels between its cells.
    pub fn spaced_grid(
        image: &Image,
        cell_width: u32,
        cell_height: u32,
        margin: u32,
        spacing: u32,
    ) -> Result<Self, ResourceError> {
        let (width, height) = (image.width(), image.height());
        let fit = |side: u32, cell: u32| {
            let rest = side.checked_sub(margin)?.checked_sub(cell).filter(|_| cell > 0)?;
            let step = cell.saturating_add(spacing);
            Some((rest / step + 1, step))
        };
        let ((columns, across), (rows, down)) = fit(width, cell_width)
            .zip(fit(height, cell_height))
            .ok_or(ResourceError::EmptyGrid { cell_width, cell_height, width, height })?;
        check_count(image, (columns * rows) as usize)?;
        let cell = |i| {
            let (x, y) = (margin + i % columns * across, margin + i / columns * down);
            Cell::new(x, y, cell_width, cell_height)
        };
        Self::from_cells(image, (0..columns * rows).map(cell))
    }

    /// Cuts an image into the given cells, numbered in order from 0.
    pub fn from_cells(
        image: &Image,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, ResourceError> {
        let cells: Arc<[Cell]> = cells.into_iter().collect();
        check_count(image, cells.len())?;
        cells.iter().try_for_each(|&cell| image.check_area(cell))?;
        let (trims, history) = (Arc::default(), Arc::new(History::new(1, 0)));
        let (image, is_indexed) = (image.clone(), image.palette().is_some());
        Ok(Self(Arc::new(BankData { image, is_indexed, cells, trims, history })))
    }

    /// Cuts an image into cells that have lost their transparent margins. A sprite's position and
    /// anchor are those of the whole picture, so it is drawn as that would be.
    pub fn from_trimmed_cells(
        image: &Image,
        cells: impl IntoIterator<Item = (Cell, Trim)>,
    ) -> Result<Self, ResourceError> {
        let (cells, trims): (Vec<Cell>, Vec<Trim>) = cells.into_iter().unzip();
        let mut is_trimmed = false;
        for (&cell, &trim) in cells.iter().zip(&trims) {
            Image::check_size(trim.width, trim.height)?;
            if trim.left.saturating_add(cell.width) > trim.width
                || trim.top.saturating_add(cell.height) > trim.height
            {
                return Err(ResourceError::OutsideTrim { cell, trim });
            }
            is_trimmed |= (cell.width, cell.height) != (trim.width, trim.height);
        }
        let mut bank = Self::from_cells(image, cells)?;
        if is_trimmed {
            Arc::make_mut(&mut bank.0).trims = trims.into();
        }
        Ok(bank)
    }

    /// Whether its image is [indexed](Image::from_indices), and so drawn through a palette.
    #[inline]
    pub fn is_indexed(&self) -> bool {
        self.0.is_indexed
    }

    /// What each cell was trimmed from. It is empty if none was.
    #[inline]
    pub fn trims(&self) -> &[Trim] {
        &self.0.trims
    }

    /// The width and height of a cell, before any trimming.
    pub fn size(&self, cell: u32) -> Result<[u32; 2], ResourceError> {
        let Cell { width, height, .. } = self.cell(cell)?;
        let trim = self.trims().get(cell as usize);
        Ok(trim.map_or([width, height], |trim| [trim.width, trim.height]))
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

    /// For back ends: the bits of a sprite's `cell` that are its number. Any others pick a palette.
    #[inline]
    pub fn cell_mask(&self) -> u32 {
        if self.is_indexed() { Sprite::CELL_MASK } else { u32::MAX }
    }

    /// For back ends: whether a sprite with this `cell` can be drawn, with so many palettes to
    /// pick from.
    #[inline]
    pub fn check_sprite(&self, cell: u32, palettes: usize) -> Result<(), ResourceError> {
        self.cell(cell & self.cell_mask())?;
        match Sprite::new(cell, 0.0, 0.0).palette() {
            palette if usize::from(palette) < palettes => Ok(()),
            palette => Err(ResourceError::UnknownPalette { palette, palettes }),
        }
    }
}

fn check_count(image: &Image, cells: usize) -> Result<(), ResourceError> {
    if image.palette().is_some() && cells > limits::INDEXED_CELLS {
        return Err(ResourceError::TooManyIndexedCells(cells));
    }
    if cells > limits::CELLS { Err(ResourceError::TooManyCells(cells)) } else { Ok(()) }
}
