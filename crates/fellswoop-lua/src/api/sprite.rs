//! The arguments that place a sprite.

use fellswoop_record::{Anchor, Color, Sprite};

use super::bank::{CellName, Cells};
use crate::binding::{Call, Field, Mistake, Parameters};

/// A sprite that lacks only its cell.
pub struct Placement {
    position: Position,
    scale_x: f32,
    scale_y: f32,
    rotation: f32,
    anchor: Anchor,
    tint: Color,
    palette: u8,
}

parameters! {
    struct Position { x: f32, y: f32 }
}

parameters! {
    #[derive(Default)]
    struct Extras {
        scale_x: Option<f32>, scale_y: Option<f32>, rotation: Option<f32>,
        anchor_x: Option<f32>, anchor_y: Option<f32>, tint: Option<Color>, palette: Option<u8>,
    }
}

impl Placement {
    #[inline(always)]
    fn new(position: Position, extras: Extras) -> Self {
        Self {
            position,
            scale_x: extras.scale_x.unwrap_or(1.0),
            scale_y: extras.scale_y.or(extras.scale_x).unwrap_or(1.0),
            rotation: extras.rotation.unwrap_or(0.0),
            anchor: Anchor::new(extras.anchor_x.unwrap_or(0.0), extras.anchor_y.unwrap_or(0.0)),
            tint: extras.tint.unwrap_or(Color::WHITE),
            palette: extras.palette.unwrap_or(0),
        }
    }

    /// The number of a cell that the bank can show in this way.
    #[inline(always)]
    pub fn check(&self, cells: &Cells, cell: CellName<'_>) -> Result<u32, Mistake> {
        cells.check_palette(self.palette)?;
        cells.number(cell)
    }

    #[inline(always)]
    pub fn of(self, cell: u32) -> Sprite {
        let Self { position: Position { x, y }, scale_x, scale_y, rotation, anchor, tint, .. } =
            self;
        Sprite { x, y, scale_x, scale_y, rotation, anchor, tint, cell }.with_palette(self.palette)
    }
}

impl Parameters<'_> for Placement {
    fn describe(name: &'static str, all: &mut Vec<Field>) {
        Position::describe(name, all);
        Extras::describe(name, all);
    }

    #[inline(always)]
    fn take(call: &mut Call<'_>, mistake: &mut Option<Mistake>) -> Option<Self> {
        let position = Position::take(call, mistake)?;
        match call.is_exhausted() {
            true => Some(Self::new(position, Extras::default())),
            false => Some(Self::new(position, Extras::take(call, mistake)?)),
        }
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
