//! Cells whose transparent margins were cut off. Their sprites are moved to make up for that as
//! they are recorded, so no back end knows of it.

use std::sync::{Mutex, PoisonError};

use super::{Anchor, Bank, Batch, Sprite, Watch};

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
    /// The sprite that puts a trimmed cell where this one would have it in the whole picture.
    #[inline]
    pub(crate) fn placed(&self, sprite: Sprite) -> Sprite {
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
