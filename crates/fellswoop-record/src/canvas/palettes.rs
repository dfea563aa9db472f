//! Calls that choose what indexed images are drawn through.

use super::Canvas;
use crate::{
    Palette,
    wire::{Array, Command},
};

impl Canvas {
    /// Draws indexed images, banks and maps through a palette as it is now, instead of their own.
    pub fn set_palette(&mut self, palette: &Palette) {
        self.set_palettes(std::slice::from_ref(palette));
    }

    /// Sets up to 256 palettes, as they are now. A sprite
    /// [picks one by number](crate::Sprite::with_palette), and all else takes the first.
    pub fn set_palettes(&mut self, palettes: &[Palette]) {
        let size = palettes.iter().map(|palette| palette.colors().len()).max().unwrap_or(0);
        let colors = (0..palettes.len() * size).map(|i| palettes[i / size].shown((i % size) as u8));
        let command = Command::SetPalettes { size: size as u16, colors: Array::new(&[]) };
        self.record_with_array(command, colors);
    }

    /// Draws each indexed image through its own palette again.
    pub fn reset_palette(&mut self) {
        self.set_palettes(&[]);
    }
}
