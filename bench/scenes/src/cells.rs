//! A scene's sheets, prepared in the way that suits the peers best.

use crate::{HUES, Kind, Scene, Sheet, Spinner, Sprite, WHITE, picture::Picture};

/// One image a cell, so that a peer sees which are opaque, and has no tint to apply as it draws.
pub struct Cells<Image> {
    pub side: f32,
    by_sheet: Vec<[Image; Sheet::CELLS]>,
    by_hue: Vec<[Image; Sheet::CELLS]>,
}

impl<Image> Cells<Image> {
    pub fn new(scene: &Scene, mut load: impl FnMut(Picture) -> Image) -> Self {
        let hues = if scene.kind == Kind::Spinners { &HUES[..] } else { &[] };
        Self {
            side: scene.sheets.first().map_or(0, Sheet::cell_side) as f32,
            by_sheet: scene.sheets.iter().map(|sheet| sheet.cells(WHITE).map(&mut load)).collect(),
            by_hue: hues.iter().map(|&hue| scene.sheets[0].cells(hue).map(&mut load)).collect(),
        }
    }

    pub fn of_sprite(&self, sprite: Sprite) -> &Image {
        &self.by_sheet[sprite.sheet][sprite.cell]
    }

    pub fn of_spinner(&self, spinner: Spinner) -> &Image {
        &self.by_hue[spinner.hue][spinner.cell]
    }
}
