//! One cell of a bank, placed.

use bytemuck::{Pod, Zeroable};

use crate::Color;

/// A cell, and where and how it is drawn. It is scaled, then turned, about its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Sprite {
    /// Where the anchor goes, across.
    pub x: f32,
    /// Where the anchor goes, down.
    pub y: f32,
    /// Scales the width. A negative scale flips.
    pub scale_x: f32,
    /// Scales the height. A negative scale flips.
    pub scale_y: f32,
    /// Radians, clockwise.
    pub rotation: f32,
    /// The point of the cell that lies at `(x, y)`.
    pub anchor: Anchor,
    /// Multiplies each channel.
    pub tint: Color,
    /// The cell's number in its bank. For an indexed bank, the top byte picks the palette:
    /// [`set_cell`](Self::set_cell) changes the number alone.
    pub cell: u32,
}

const _: () = assert!(size_of::<Sprite>() == 32);

impl Sprite {
    const CELL_BITS: u32 = 24;
    /// The bits of [`cell`](Self::cell) that are not the palette's.
    pub const CELL_MASK: u32 = (1 << Self::CELL_BITS) - 1;

    /// A cell at its own size, with its top left at a point.
    #[inline]
    pub const fn new(cell: u32, x: f32, y: f32) -> Self {
        let (anchor, tint) = (Anchor::TOP_LEFT, Color::WHITE);
        Self { x, y, scale_x: 1.0, scale_y: 1.0, rotation: 0.0, anchor, tint, cell }
    }

    /// The same sprite with these scales.
    #[inline]
    pub const fn scaled(self, scale_x: f32, scale_y: f32) -> Self {
        Self { scale_x, scale_y, ..self }
    }

    /// The same sprite with this rotation.
    #[inline]
    pub const fn rotated(self, rotation: f32) -> Self {
        Self { rotation, ..self }
    }

    /// The same sprite with this anchor.
    #[inline]
    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The same sprite with this tint.
    #[inline]
    pub const fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// The same sprite in another of the [palettes](crate::Canvas::set_palettes) that are set when
    /// it is drawn. Its bank must be indexed.
    #[inline]
    pub const fn with_palette(self, palette: u8) -> Self {
        Self { cell: self.cell_number() | (palette as u32) << Self::CELL_BITS, ..self }
    }

    /// Which palette it picks: 0, unless it was given another.
    #[inline]
    pub const fn palette(&self) -> u8 {
        (self.cell >> Self::CELL_BITS) as u8
    }

    /// Picks a palette, and keeps the cell.
    #[inline]
    pub const fn set_palette(&mut self, palette: u8) {
        *self = self.with_palette(palette);
    }

    /// The cell's number, without the palette.
    #[inline]
    pub const fn cell_number(&self) -> u32 {
        self.cell & Self::CELL_MASK
    }

    /// Shows another cell, and keeps the palette.
    #[inline]
    pub const fn set_cell(&mut self, cell: u32) {
        self.cell = self.cell & !Self::CELL_MASK | cell;
    }
}

/// A point of a cell, from (0, 0) at its top left to (1, 1) at its bottom right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Anchor([i16; 2]);

impl Anchor {
    const UNIT: f32 = 8192.0;

    /// The default.
    pub const TOP_LEFT: Self = Self::new(0.0, 0.0);
    /// The middle of the cell.
    pub const CENTER: Self = Self::new(0.5, 0.5);
    /// Where a character's feet are.
    pub const BOTTOM_CENTER: Self = Self::new(0.5, 1.0);

    /// An anchor to the nearest 1/8192. It may lie outside the cell, from −4 to 4.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        const fn fixed(value: f32) -> i16 {
            (value * Anchor::UNIT + 0.5_f32.copysign(value)) as i16
        }
        Self([fixed(x), fixed(y)])
    }

    /// The share of the cell's width.
    #[inline]
    pub const fn x(self) -> f32 {
        self.0[0] as f32 / Self::UNIT
    }

    /// The share of the cell's height.
    #[inline]
    pub const fn y(self) -> f32 {
        self.0[1] as f32 / Self::UNIT
    }
}
