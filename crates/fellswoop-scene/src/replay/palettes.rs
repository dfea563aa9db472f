//! The palettes of the drawing state.

use fellswoop_record::{Color, Image, limits, wire::Array};

use super::Machine;
use crate::{Fault, list::Palettes};

/// What one `set_palettes` gave.
#[derive(Debug, Default)]
pub(super) struct PaletteSet {
    pub size: u16,
    pub colors: Vec<Color>,
    /// The frame that last drew through them, and where they are in that frame's list.
    lowered: Option<(u64, Palettes)>,
}

impl Machine {
    pub(super) fn set_palettes(
        &mut self,
        size: u16,
        colors: Array<'_, Color>,
    ) -> Result<(), Fault> {
        let (len, each) = (colors.iter().len(), usize::from(size));
        if len == 0 {
            self.context.state.palettes = None;
            return Ok(());
        }
        if !len.is_multiple_of(each) || each > limits::COLORS || len > each * limits::PALETTES {
            return Err(Fault::OutOfRange("there may be 256 whole palettes of up to 256 colours"));
        }
        let slot = self.styles.palettes.take();
        let set = &mut self.styles.palettes[slot];
        (set.size, set.lowered) = (size, None);
        set.colors.clear();
        set.colors.extend(colors.iter());
        self.context.state.palettes = Some(slot);
        Ok(())
    }

    /// What takes the place of an image's own palette, if it has one.
    pub(super) fn palettes_for(&mut self, image: &Image) -> Option<Palettes> {
        let slot = self.context.state.palettes.filter(|_| image.palette().is_some())?;
        let set = &mut self.styles.palettes[slot];
        if set.lowered.is_none_or(|(frame, _)| frame != self.frame_number) {
            let palettes = self.lowerer.list.colors.add(set.size, set.colors.iter().copied());
            set.lowered = Some((self.frame_number, palettes));
        }
        set.lowered.map(|(_, palettes)| palettes)
    }
}
