//! The colours that an indexed image is drawn through.

use std::{fmt, ops::RangeInclusive};

use super::ResourceError;
use crate::{Color, limits::COLORS};

/// Up to 256 colours, by index.
///
/// An index is first *shifted* to another, and the shifted index is then tested for transparency.
/// An index past the last colour shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Palette {
    len: usize,
    colors: [Color; COLORS],
    shifts: [u8; COLORS],
    is_transparent: [bool; COLORS],
}

impl Palette {
    /// From 1 to 256 colours. Nothing is shifted, and only index 0 is transparent.
    pub fn new(colors: impl IntoIterator<Item = Color>) -> Result<Self, ResourceError> {
        let mut palette = Self {
            len: 0,
            colors: [Color::TRANSPARENT; COLORS],
            shifts: std::array::from_fn(|index| index as u8),
            is_transparent: std::array::from_fn(|index| index == 0),
        };
        for color in colors {
            *palette.colors.get_mut(palette.len).ok_or(ResourceError::PaletteSize)? = color;
            palette.len += 1;
        }
        if palette.len == 0 { Err(ResourceError::PaletteSize) } else { Ok(palette) }
    }

    /// A palette in which every index shows its colour, index 0 too.
    pub fn literal(colors: impl IntoIterator<Item = Color>) -> Result<Self, ResourceError> {
        Ok(Self { is_transparent: [false; COLORS], ..Self::new(colors)? })
    }

    /// The colours, before any shift or transparency.
    pub fn colors(&self) -> &[Color] {
        &self.colors[..self.len]
    }

    /// Replaces one colour.
    pub fn set_color(&mut self, index: u8, color: Color) -> Result<(), ResourceError> {
        self.colors[self.checked(index)?] = color;
        Ok(())
    }

    /// Draws index `from` as index `to`. Shifts do not chain, so two of them can swap colours.
    pub fn shift(&mut self, from: u8, to: u8) -> Result<(), ResourceError> {
        self.checked(to)?;
        self.shifts[self.checked(from)?] = to;
        Ok(())
    }

    /// The index that this one is drawn as.
    pub fn shifted(&self, index: u8) -> u8 {
        self.shifts[usize::from(index)]
    }

    /// Draws every index as itself again.
    pub fn reset_shifts(&mut self) {
        self.shifts = std::array::from_fn(|index| index as u8);
    }

    /// Hides or shows whatever is drawn as this index.
    pub fn set_transparent(&mut self, index: u8, transparent: bool) -> Result<(), ResourceError> {
        self.is_transparent[self.checked(index)?] = transparent;
        Ok(())
    }

    /// Whether what is drawn as this index is hidden.
    pub fn is_transparent(&self, index: u8) -> bool {
        self.is_transparent[usize::from(index)]
    }

    /// What a pixel with this index shows, after its shift and the test for transparency.
    #[inline]
    pub fn shown(&self, index: u8) -> Color {
        let index = usize::from(self.shifted(index));
        if self.is_transparent[index] { Color::TRANSPARENT } else { self.colors[index] }
    }

    /// [`shown`](Self::shown), for each index that has a colour.
    pub(crate) fn all_shown(&self) -> impl Iterator<Item = Color> {
        (0..self.len).map(|index| self.shown(index as u8))
    }

    /// Moves the colours of a range up by `steps`, or down, and those that leave it come back in
    /// at its other end. Shifts and transparency stay with their indices.
    pub fn cycle(&mut self, range: RangeInclusive<u8>, steps: i32) -> Result<(), ResourceError> {
        if !range.is_empty() {
            let range = usize::from(*range.start())..=self.checked(*range.end())?;
            let colors = &mut self.colors[range];
            colors.rotate_right(steps.rem_euclid(colors.len() as i32) as usize);
        }
        Ok(())
    }

    /// The same palette with each colour moved toward one, by an amount from 0 to 1. Nothing
    /// becomes more opaque, and toward [`Color::TRANSPARENT`] only the opacity changes.
    #[must_use]
    pub fn faded(&self, toward: Color, amount: f32) -> Self {
        let amount = if amount > 0.0 { amount.min(1.0) } else { 0.0 };
        let added = amount * f32::from(toward.a) / 255.0;
        let opacity = 1.0 - amount + added;
        let share = if added > 0.0 { added / opacity } else { 0.0 };
        let mix = |from: u8, to: u8| {
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
        };
        let mut faded = self.clone();
        for Color { r, g, b, a } in &mut faded.colors[..self.len] {
            (*r, *g, *b) = (mix(*r, toward.r), mix(*g, toward.g), mix(*b, toward.b));
            *a = (f32::from(*a) * opacity + 0.5) as u8;
        }
        faded
    }

    /// The index of the colour that is least far from this one in red, green, blue and alpha. Of
    /// equals, one that is not transparent wins, and then the first.
    ///
    /// A colour that is under half opaque, and not itself in the palette, gets the first
    /// transparent index, or 0 if there is none.
    pub fn nearest(&self, color: Color) -> u8 {
        let colors = self.colors();
        if color.a == 0 || (color.a < 128 && !colors.contains(&color)) {
            let is_clear = |&index: &usize| self.is_transparent[index] || colors[index].a == 0;
            return (0..self.len).find(is_clear).unwrap_or(0) as u8;
        }
        // One number that sorts as the rule does, so that the search has no branch.
        let rank = |index: usize| {
            let [ours, theirs]: [[u8; 4]; 2] = bytemuck::cast([colors[index], color]);
            let squares =
                ours.into_iter().zip(theirs).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
            squares.sum::<u32>() << 9 | u32::from(self.is_transparent[index]) << 8 | index as u32
        };
        (0..self.len).map(rank).fold(u32::MAX, u32::min) as u8
    }

    /// [`nearest`](Self::nearest) for many colours, most of which have come up before.
    pub(super) fn match_all(&self, colors: &[Color]) -> Vec<u8> {
        const SLOT_BITS: u32 = 12;
        let mut known = vec![(Color::BLACK, self.nearest(Color::BLACK)); 1 << SLOT_BITS];
        let index_of = |&color: &Color| {
            let hash = bytemuck::cast::<_, u32>(color).wrapping_mul(0x9e37_79b1);
            let slot = &mut known[(hash >> (32 - SLOT_BITS)) as usize];
            if slot.0 != color {
                *slot = (color, self.nearest(color));
            }
            slot.1
        };
        colors.iter().map(index_of).collect()
    }

    fn checked(&self, index: u8) -> Result<usize, ResourceError> {
        match usize::from(index) {
            known if known < self.len => Ok(known),
            _ => Err(ResourceError::UnknownColor { index, colors: self.len }),
        }
    }
}

/// What each index shows.
impl fmt::Debug for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Palette")?;
        f.debug_list().entries(self.all_shown()).finish()
    }
}
