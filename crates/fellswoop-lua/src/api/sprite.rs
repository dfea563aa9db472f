//! The arguments that place a sprite.

use fellswoop_record::{Anchor, Color, Sprite};

use super::bank::{CellName, Cells};
use crate::binding::{Call, Field, Mistake, Parameters};

/// A sprite that lacks only its cell.
pub struct Placement(Sprite);

parameters! {
    struct Position { x: f32, y: f32 }
}

parameters! {
    struct Extras {
        scale_x: Option<f32>, scale_y: Option<f32>, rotation: Option<f32>,
        anchor_x: Option<f32>, anchor_y: Option<f32>, tint: Option<Color>, palette: Option<u8>,
    }
}

impl Placement {
    #[inline(always)]
    pub fn of(mut self, cells: &Cells, cell: CellName<'_>) -> Result<Sprite, Mistake> {
        cells.check_palette(self.0.palette())?;
        self.0.set_cell(cells.number(cell)?);
        Ok(self.0)
    }
}

impl Parameters<'_> for Placement {
    fn describe(name: &'static str, all: &mut Vec<Field>) {
        Position::describe(name, all);
        Extras::describe(name, all);
    }

    #[inline(always)]
    fn take(call: &mut Call<'_>) -> Result<Self, Mistake> {
        let Position { x, y } = Position::take(call)?;
        let plain = Sprite::new(0, x, y);
        if call.is_exhausted() {
            return Ok(Self(plain));
        }
        let Extras { scale_x, scale_y, rotation, anchor_x, anchor_y, tint, palette } =
            Extras::take(call)?;
        let sprite = plain
            .scaled(scale_x.unwrap_or(1.0), scale_y.or(scale_x).unwrap_or(1.0))
            .rotated(rotation.unwrap_or(0.0))
            .anchored(Anchor::new(anchor_x.unwrap_or(0.0), anchor_y.unwrap_or(0.0)))
            .tinted(tint.unwrap_or(Color::WHITE));
        Ok(Self(sprite.with_palette(palette.unwrap_or(0))))
    }
}

record! {
    /// A copy of one sprite of a batch.
    SpriteFields, from sprite: Sprite {
        /// The cell's number.
        cell: u32 = sprite.cell_number(),
        /// Where the anchor is, across.
        x: f32 = sprite.x,
        /// Where the anchor is, down.
        y: f32 = sprite.y,
        /// Scales the width. A negative scale flips.
        scale_x: f32 = sprite.scale_x,
        /// Scales the height.
        scale_y: f32 = sprite.scale_y,
        /// Radians, clockwise.
        rotation: f32 = sprite.rotation,
        /// The point of the cell that lies at `x`, from 0 at its left to 1 at its right.
        anchor_x: f32 = sprite.anchor.x(),
        /// The same, from its top to its bottom.
        anchor_y: f32 = sprite.anchor.y(),
        /// Multiplies each channel.
        tint: Color = sprite.tint,
        /// Which of the canvas's palettes it shows through, from 0.
        palette: u8 = sprite.palette(),
    }
}
