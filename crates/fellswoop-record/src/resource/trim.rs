//! Cells whose transparent margins were cut off. Their sprites are moved to make up for that as
//! they are recorded, so no back end knows of it.

use std::{
    ops::Range,
    sync::{Mutex, PoisonError},
};

use super::{Anchor, Bank, Batch, Cell, Image, ResourceError, Sprite, Watch};
use crate::Color;

/// The picture that a cell was cut out of, which is transparent everywhere else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trim {
    /// The columns that were cut off on the left.
    pub left: u32,
    /// The rows that were cut off at the top.
    pub top: u32,
    /// The width before trimming.
    pub width: u32,
    /// The height before trimming.
    pub height: u32,
}

impl Bank {
    /// A copy of one cell as an image, with any margins that were trimmed.
    pub fn cell_image(&self, cell: u32) -> Result<Image, ResourceError> {
        self.restore(cell..cell.saturating_add(1), self.size(cell)?, 1)
    }

    /// The same cells with their margins back, as tiles need them. They must all be of one size.
    pub fn untrimmed(&self) -> Result<Self, ResourceError> {
        let Some(&Trim { width, height, .. }) = self.trims().first() else {
            return Ok(self.clone());
        };
        if width * height == 0
            || self.trims().iter().any(|trim| (trim.width, trim.height) != (width, height))
        {
            return Err(ResourceError::UnevenTiles);
        }
        let count = self.cells().len() as u32;
        let columns = ((f64::from(count) * f64::from(height) / f64::from(width)).sqrt() as u32)
            .clamp(1, count);
        let cell = |i| Cell::new(i % columns * width, i / columns * height, width, height);
        Self::from_cells(&self.restore(0..count, [width, height], columns)?, (0..count).map(cell))
    }

    /// Some cells of one size before trimming, on a grid.
    fn restore(
        &self,
        cells: Range<u32>,
        size: [u32; 2],
        columns: u32,
    ) -> Result<Image, ResourceError> {
        let rows = (cells.len() as u32).div_ceil(columns);
        let (width, height) = (size[0].saturating_mul(columns), size[1].saturating_mul(rows));
        let (len, image) = (Image::check_size(width, height)?, self.image());
        let copies = cells.zip(0..).flat_map(|(number, i)| {
            let (cell, trim) = (self.cells()[number as usize], self.trims().get(number as usize));
            let Trim { left, top, .. } = trim.copied().unwrap_or_default();
            let (x, y) = (i % columns * size[0] + left, i / columns * size[1] + top);
            (0..cell.height).map(move |row| {
                let from = ((cell.y + row) * image.width() + cell.x) as usize;
                (from..from + cell.width as usize, ((y + row) * width + x) as usize)
            })
        });
        match image.indices().zip(image.palette()) {
            Some((indices, palette)) => {
                let blank = vec![palette.nearest(Color::TRANSPARENT); len];
                Image::from_indices(width, height, copy_runs(indices, blank, copies), palette)
            }
            None => {
                let blank = vec![Color::TRANSPARENT; len];
                Image::from_pixels(width, height, copy_runs(image.pixels()?, blank, copies))
            }
        }
    }

    /// The sprite that puts a trimmed cell where this one would have it in the whole picture.
    #[inline(always)]
    pub(crate) fn placed(&self, sprite: Sprite) -> Sprite {
        if self.trims().is_empty() { sprite } else { self.moved_by_trim(sprite) }
    }

    fn moved_by_trim(&self, sprite: Sprite) -> Sprite {
        let Some(trim) = self.trims().get(sprite.cell_number() as usize) else { return sprite };
        let from_anchor = |margin: u32, anchor: f32, side: u32, scale: f32| {
            (f64::from(margin) - f64::from(anchor) * f64::from(side)) * f64::from(scale)
        };
        let across = from_anchor(trim.left, sprite.anchor.x(), trim.width, sprite.scale_x);
        let down = from_anchor(trim.top, sprite.anchor.y(), trim.height, sprite.scale_y);
        let (sin, cos) =
            if sprite.rotation == 0.0 { (0.0, 1.0) } else { f64::from(sprite.rotation).sin_cos() };
        Sprite {
            x: (f64::from(sprite.x) + across * cos - down * sin) as f32,
            y: (f64::from(sprite.y) + across * sin + down * cos) as f32,
            anchor: Anchor::TOP_LEFT,
            ..sprite
        }
    }
}

fn copy_runs<T: Copy>(
    from: &[T],
    mut to: Vec<T>,
    runs: impl Iterator<Item = (Range<usize>, usize)>,
) -> Vec<T> {
    runs.for_each(|(run, start)| to[start..][..run.len()].copy_from_slice(&from[run]));
    to
}

/// A batch's sprites, [placed](Bank::placed), and the moment of the batch that they follow.
#[derive(Debug, Default)]
pub(super) struct Placed(Mutex<Option<(Batch, Watch)>>);

impl Placed {
    /// Places only the sprites that were edited since the last call.
    pub(super) fn following(&self, batch: &Batch) -> Batch {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut placed, then) = match kept.take() {
            Some((placed, then)) => (placed, Some(then)),
            None => (Batch::new(batch.bank()), None),
        };
        placed.truncate(batch.len());
        for edit in batch.history().changes(then.as_ref(), batch.len()) {
            let first = edit.start;
            placed.overwrite(first, batch[edit].iter().map(|&sprite| batch.bank().placed(sprite)));
        }
        *kept = Some((placed.clone(), batch.history().watch()));
        placed
    }
}

/// A copy's versions start again.
impl Clone for Placed {
    fn clone(&self) -> Self {
        Self::default()
    }
}
