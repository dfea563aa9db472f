//! Where a frame lies on its page, and how it gets from there into a bank.

use fellswoop_record::{Bank, Cell, Color, Image, Trim};

use super::schema::{Frame, Rect, Size};
use crate::image::TRUSTED_PIXELS;
use crate::sheet::{
    Cause,
    layout::{Area, Piece, Texels, assemble, from_index, number_distinct},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Cutout {
    page: usize,
    /// As it lies on the page.
    area: Cell,
    /// Turned a quarter clockwise there.
    is_rotated: bool,
    pub piece: Piece,
}

impl Cutout {
    pub(super) fn new(frame: &Frame, page: usize, image: &Image) -> Result<Self, Cause> {
        if frame.triangles.is_some() {
            return Err("it is packed as a polygon: export with rectangles".into());
        }
        let numbers = |Rect { x, y, w, h }| [x.0, y.0, w.0, h.0];
        let [mut x, mut y, mut width, mut height] = numbers(frame.frame);
        let [mut left, mut top, kept_width, kept_height] =
            frame.sprite_source_size.map_or([0, 0, width, height], numbers);
        // Aseprite counts its "inner padding" as a part of the frame.
        let padding = width.saturating_sub(kept_width) / 2;
        if [width, height] == [kept_width, kept_height].map(|side| side + 2 * padding) {
            (x, y, width, height) = (x + padding, y + padding, kept_width, kept_height);
        }
        let mut whole = frame.source_size.map_or([0, 0], |Size { w, h }| [w.0, h.0]);
        if frame.trimmed == Some(false) {
            (left, top, whole) = (0, 0, [0, 0]);
        }
        // In a sheet that was scaled down, rounding can push a frame past its own edge.
        let (whole_width, whole_height) = (whole[0].max(left + width), whole[1].max(top + height));
        Image::check_size(whole_width, whole_height)?;
        let trim = Trim { left, top, width: whole_width, height: whole_height };

        let [across, down] = if frame.rotated { [height, width] } else { [width, height] };
        if x + across > image.width() || y + down > image.height() {
            let page = format!("{}×{} image", image.width(), image.height());
            return Err(
                format!("{across}×{down} at ({x}, {y}) does not lie within the {page}").into()
            );
        }
        let (area, piece) = (Cell::new(x, y, across, down), Piece { size: [width, height], trim });
        Ok(Self { page, area, is_rotated: frame.rotated, piece })
    }

    fn is_plain(&self) -> bool {
        !self.is_rotated && self.piece.size == [self.piece.trim.width, self.piece.trim.height]
    }

    fn copy<T: Copy>(&self, page: &[T], stride: usize, to: Area<'_>, color: impl Fn(T) -> Color) {
        let page = &page[self.area.y as usize * stride + self.area.x as usize..];
        let [width, height] = self.piece.size.map(|side| side as usize);
        for (y, row) in to.texels.chunks_mut(to.stride).take(height).enumerate() {
            let row = row[..width].iter_mut();
            if self.is_rotated {
                let column = page[height - 1 - y..].iter().step_by(stride);
                row.zip(column).for_each(|(to, &from)| *to = color(from));
            } else {
                row.zip(&page[y * stride..]).for_each(|(to, &from)| *to = color(from));
            }
        }
    }
}

/// A bank with a cell for each cutout. Pages are all indexed, or none is.
pub(super) fn gather(cutouts: &[Cutout], pages: &[Image]) -> Result<Bank, Cause> {
    if let ([page], true) = (pages, cutouts.iter().all(Cutout::is_plain)) {
        return Ok(Bank::from_cells(page, cutouts.iter().map(|cutout| cutout.area))?);
    }
    // Packers give frames that look alike one place.
    let (distinct, cells) = number_distinct(cutouts.iter().copied());
    let pieces: Vec<_> = distinct.iter().map(|cutout| cutout.piece).collect();
    let texels = pages.first().and_then(Image::palette).map_or(Texels::Colors, Texels::Indices);
    let given: u64 = pages.iter().map(|page| u64::from(page.width() * page.height())).sum();
    assemble(&pieces, &cells, texels, TRUSTED_PIXELS as u64 + 2 * given, |number, to| {
        let cutout = &distinct[number];
        let (page, stride) = (&pages[cutout.page], pages[cutout.page].width() as usize);
        match page.indices() {
            Some(indices) => cutout.copy(indices, stride, to, from_index),
            None => cutout.copy(page.pixels()?, stride, to, |color| color),
        }
        Ok(())
    })
}
