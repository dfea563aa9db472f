//! Puts frames side by side on a new image, upright and still trimmed.

use std::{collections::HashMap, hash::Hash};

use fellswoop_record::{Bank, Cell, Color, Image, Palette, ResourceError, Trim};

use super::Cause;
use crate::pack::shelve;

/// The part of a frame that has pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub size: [u32; 2],
    pub trim: Trim,
}

/// What is painted into a layout.
#[derive(Clone, Copy)]
pub(super) enum Texels<'a> {
    Colors,
    /// The same, to be matched to a palette.
    Nearest(&'a Palette),
    /// What [`from_index`] makes.
    Indices(&'a Palette),
}

/// An index as an opaque colour, so that one painter serves for both.
pub(super) fn from_index(index: u8) -> Color {
    Color::rgb(index, 0, 0)
}

impl Piece {
    /// With a transparent texel on each side where there was one, for smoothing to fade into.
    fn with_border(self) -> Self {
        let Trim { left, top, width, height } = self.trim;
        if self.size.contains(&0) {
            return self;
        }
        let right = width.min(left + self.size[0] + 1);
        let bottom = height.min(top + self.size[1] + 1);
        let (left, top) = (left.saturating_sub(1), top.saturating_sub(1));
        Self { size: [right - left, bottom - top], trim: Trim { left, top, width, height } }
    }
}

/// The values that differ, and for each value, which of those it is.
pub(super) fn number_distinct<T: Clone + Eq + Hash>(
    values: impl IntoIterator<Item = T>,
) -> (Vec<T>, Vec<usize>) {
    let (mut distinct, mut known) = (Vec::new(), HashMap::new());
    let number = |value: T| {
        *known.entry(value).or_insert_with_key(|value| {
            distinct.push(value.clone());
            distinct.len() - 1
        })
    };
    let numbers = values.into_iter().map(number).collect();
    (distinct, numbers)
}

/// Rows of texels that start `stride` apart.
pub(super) struct Area<'a> {
    pub texels: &'a mut [Color],
    pub stride: usize,
}

/// Has `paint` fill each of `pieces`, and makes a bank whose cells show the pieces that `cells`
/// number. It is refused, before memory is taken, if the image would have over `most_pixels`.
pub(super) fn assemble(
    pieces: &[Piece],
    cells: &[usize],
    texels: Texels<'_>,
    most_pixels: u64,
    mut paint: impl FnMut(usize, Area<'_>) -> Result<(), Cause>,
) -> Result<Bank, Cause> {
    let can_be_clear = match texels {
        Texels::Colors => true,
        Texels::Nearest(palette) | Texels::Indices(palette) => {
            palette.shown(palette.nearest(Color::TRANSPARENT)).a == 0
        }
    };
    let outer: Vec<_> = pieces
        .iter()
        .map(|&piece| if can_be_clear { piece.with_border() } else { piece })
        .collect();
    let ([width, height], places) = shelve(outer.iter().map(|piece| piece.size));
    // A bank with no pixels could not be drawn, even though none of its cells has any.
    let (width, height) = (width.max(1), height.max(1));
    if u64::from(width) * u64::from(height) > most_pixels {
        let claim = format!("its frames would take {width}×{height} pixels");
        return Err(format!("{claim}, which is too many for the size of its files").into());
    }
    let mut pixels = bytemuck::zeroed_vec(Image::check_size(width, height)?);
    for (number, ((inner, outer), place)) in pieces.iter().zip(&outer).zip(&places).enumerate() {
        if !inner.size.contains(&0) {
            let x = place.x + inner.trim.left - outer.trim.left;
            let y = place.y + inner.trim.top - outer.trim.top;
            let texels = &mut pixels[(y * width + x) as usize..];
            paint(number, Area { texels, stride: width as usize })?;
        }
    }
    let cell = |&piece: &usize| match outer[piece] {
        Piece { size: [0, _] | [_, 0], trim } => (Cell::default(), trim),
        Piece { trim, .. } => (places[piece], trim),
    };
    let image = finish([width, height], pixels, texels)?;
    Ok(Bank::from_trimmed_cells(&image, cells.iter().map(cell))?)
}

fn finish(
    [width, height]: [u32; 2],
    pixels: Vec<Color>,
    texels: Texels<'_>,
) -> Result<Image, ResourceError> {
    match texels {
        Texels::Colors => Image::from_pixels(width, height, pixels),
        Texels::Nearest(palette) => Image::from_pixels(width, height, pixels)?.to_indexed(palette),
        Texels::Indices(palette) => {
            let clear = palette.nearest(Color::TRANSPARENT);
            let indices = pixels.iter().map(|pixel| if pixel.a == 0 { clear } else { pixel.r });
            Image::from_indices(width, height, indices.collect(), palette)
        }
    }
}
