//! A bank's cells as the shader reads them, each with the box round its ink. Most sprites have
//! transparent margins, whose pixels a GPU would shade and blend like any others.

use fellswoop_record::{Bank, Cell, Color};

use crate::packet::Texel;

/// A texel for each cell: its corner, its size, and the corners of its ink. Unless `trims`, or if
/// the image is baked or indexed, all of a cell counts as ink.
pub(super) fn texels(bank: &Bank, trims: bool) -> impl Iterator<Item = Texel> {
    let pixels = bank.image().pixels().unwrap_or_default();
    let stride = bank.image().width() as usize;
    // Cells may overlap any number of times, so this bounds the search.
    let mut budget = if trims { 2 * pixels.len() } else { 0 };
    bank.cells().iter().map(move |&cell| {
        let Cell { x, y, width, height } = cell;
        let [left, top, right, bottom] = match budget.checked_sub(width as usize * height as usize)
        {
            Some(rest) if !pixels.is_empty() => {
                budget = rest;
                ink(pixels, stride, cell)
            }
            _ => [0, 0, width, height],
        };
        [[x, y], [width, height], [left, top], [right, bottom]].map(|[x, y]| x | y << 16)
    })
}

/// The left, top, right and bottom of what is not transparent, from the cell's corner.
fn ink(pixels: &[Color], stride: usize, cell: Cell) -> [u32; 4] {
    let shows = |pixel: &Color| pixel.a != 0;
    let rows = (0..cell.height).filter_map(|y| {
        let row =
            &pixels[(cell.y + y) as usize * stride + cell.x as usize..][..cell.width as usize];
        Some([
            row.iter().position(shows)? as u32,
            y,
            row.iter().rposition(shows)? as u32 + 1,
            y + 1,
        ])
    });
    rows.reduce(|all, row| [all[0].min(row[0]), all[1], all[2].max(row[2]), row[3]])
        .unwrap_or_default()
}
