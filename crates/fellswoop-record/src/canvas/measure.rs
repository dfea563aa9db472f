//! Measures text while recording, by following the font through `save`, `restore` and surfaces.

use fellswoop_text::{FontStyle, TextMetrics, Typesetter};
use foldhash::HashMap;

use super::Canvas;
use crate::{Font, limits, wire::Command};

impl Canvas {
    /// Measures a line in the current font, as if aligned left on the alphabetic baseline.
    pub fn measure_text(&mut self, text: &str) -> TextMetrics {
        let font = self.measurer.recorded.stack().font;
        self.measurer.typesetter.measure(font, text)
    }

    /// Breaks text into lines no wider than `width` in the current font, and at its line ends.
    pub fn wrap_text<'t>(&mut self, text: &'t str, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let font = self.measurer.recorded.stack().font;
        self.measurer.typesetter.wrap(font, text, width, |line| lines.push(line));
        lines
    }

    /// Fills text wrapped to `width`, each line `line_height` below the last, and returns how many
    /// lines that took.
    pub fn fill_wrapped_text(
        &mut self,
        text: &str,
        x: f32,
        y: f32,
        width: f32,
        line_height: f32,
    ) -> usize {
        // The typesetter steps out, so that its callback can record.
        let mut typesetter = std::mem::take(&mut self.measurer.typesetter);
        let mut lines = 0;
        typesetter.wrap(self.measurer.recorded.stack().font, text, width, |line| {
            self.fill_text(line, x, y + lines as f32 * line_height);
            lines += 1;
        });
        self.measurer.typesetter = typesetter;
        lines
    }
}

#[derive(Default)]
pub(super) struct Measurer {
    typesetter: Typesetter,
    recorded: Fonts,
    /// As the renderer has them: where a `reset` goes back to.
    flushed: Fonts,
}

impl Measurer {
    pub(super) fn add_font(&mut self, font: &Font) {
        // The renderer meets the same error, and reports it.
        let _ = self.typesetter.add_font(font.family(), font.data().clone());
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, command: Command<'_>) {
        let stack = self.recorded.stack();
        match command {
            Command::Save {} if stack.saved.len() < limits::SAVE_DEPTH => {
                stack.saved.push(stack.font);
            }
            Command::Save {} => stack.refused_saves += 1,
            Command::Restore {} if stack.refused_saves > 0 => stack.refused_saves -= 1,
            Command::Restore {} => stack.font = stack.saved.pop().unwrap_or(stack.font),
            Command::ResetState {} => stack.copy_from(&FontStack::default()),
            Command::SetFont { font } => {
                if let Some(mut font) = self.typesetter.font(&font.decode()) {
                    font.letter_spacing = stack.font.letter_spacing;
                    stack.font = font;
                }
            }
            Command::SetLetterSpacing { spacing } if spacing.is_finite() => {
                stack.font.letter_spacing = spacing;
            }
            Command::BeginSurface { surface, width, height } => {
                let (size, stack) = self.recorded.surfaces.entry(surface).or_default();
                if std::mem::replace(size, [width, height]) != [width, height] {
                    stack.copy_from(&FontStack::default());
                }
                self.recorded.surface = Some(surface);
            }
            Command::EndSurface {} => self.recorded.surface = None,
            _ => {}
        }
    }

    pub(super) fn commit(&mut self) {
        self.flushed.copy_from(&self.recorded);
    }

    pub(super) fn roll_back(&mut self) {
        self.recorded.copy_from(&self.flushed);
    }
}

/// The font of the main target, and of each surface with its size.
#[derive(Default)]
struct Fonts {
    main: FontStack,
    surfaces: HashMap<u16, ([u16; 2], FontStack)>,
    surface: Option<u16>,
}

impl Fonts {
    #[inline]
    fn stack(&mut self) -> &mut FontStack {
        match self.surface {
            None => &mut self.main,
            Some(surface) => &mut self.surfaces.entry(surface).or_default().1,
        }
    }

    /// Allocates nothing once it has held as much, and goes back to the main target.
    fn copy_from(&mut self, other: &Self) {
        self.main.copy_from(&other.main);
        self.surface = None;
        self.surfaces.retain(|surface, _| other.surfaces.contains_key(surface));
        for (&surface, (size, stack)) in &other.surfaces {
            let own = self.surfaces.entry(surface).or_default();
            own.0 = *size;
            own.1.copy_from(stack);
        }
    }
}

#[derive(Default)]
struct FontStack {
    font: FontStyle,
    saved: Vec<FontStyle>,
    refused_saves: usize,
}

impl FontStack {
    fn copy_from(&mut self, other: &Self) {
        (self.font, self.refused_saves) = (other.font, other.refused_saves);
        self.saved.clone_from(&other.saved);
    }
}
