//! Several images as the cells of one.

use std::cmp::Reverse;

use fellswoop_record::{Bank, Cell, Image, ResourceError, limits};

/// Copies images into one bank, whose cells are those images in order. Sprites from one bank share
/// a batch and a draw call.
pub fn pack_images(images: &[Image]) -> Result<Bank, ResourceError> {
    if let [image] = images {
        return Bank::from_cells(image, [Cell::new(0, 0, image.width(), image.height())]);
    }
    let sizes = images.iter().map(|image| [image.width(), image.height()]);
    let ([width, height], cells) = shelve(sizes);
    let mut sheet = Image::new(width, height)?;
    for (image, &cell) in images.iter().zip(&cells) {
        sheet.write(cell, image.pixels()?)?;
    }
    Bank::from_cells(&sheet, cells)
}

/// The size of a roughly square sheet, and a cell in it of each size. They go on shelves, tallest first.
pub(crate) fn shelve(sizes: impl IntoIterator<Item = [u32; 2]>) -> ([u32; 2], Vec<Cell>) {
    let mut cells: Vec<_> =
        sizes.into_iter().map(|[width, height]| Cell::new(0, 0, width, height)).collect();
    let area: f64 = cells.iter().map(|cell| f64::from(cell.width) * f64::from(cell.height)).sum();
    let widest = cells.iter().map(|cell| cell.width).max().unwrap_or(0);
    // The slack lets one more of the widest onto a shelf that would otherwise end in a wide gap.
    let shelf_width = (area.sqrt() as u32).saturating_add(widest).min(limits::IMAGE_SIDE);

    let mut by_height: Vec<_> = cells.iter_mut().collect();
    by_height.sort_by_key(|cell| Reverse(cell.height));
    let (mut x, mut y, mut width, mut height) = (0_u32, 0_u32, 0, 0);
    for cell in by_height {
        if x.saturating_add(cell.width) > shelf_width {
            (x, y) = (0, height);
        }
        (cell.x, cell.y) = (x, y);
        x += cell.width;
        (width, height) = (width.max(x), height.max(y.saturating_add(cell.height)));
    }
    ([width, height], cells)
}
