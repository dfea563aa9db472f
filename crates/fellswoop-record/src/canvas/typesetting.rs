//! Measures with the text crate, by following the font through `save`, `restore` and surfaces.

use fellswoop_text::{FontStyle, Typesetter};
use foldhash::HashMap;

use super::Canvas;
use crate::{Font, TextAlign, TextBaseline, TextMetrics, limits, wire::Command};

impl Canvas {
    pub(super) fn wrap_by_typesetter<'t>(
        &mut self,
        text: &'t str,
        width: f32,
        mut emit: impl FnMut(&mut Self, &'t str),
    ) {
        // The typesetter steps out, so that its callback can record.
        let mut typesetter = std::mem::take(&mut self.typesetting.typesetter);
        let font = self.typesetting.lettering().font;
        typesetter.wrap(font, text, width, |line| emit(self, line));
        self.typesetting.typesetter = typesetter;
    }
}

#[derive(Default)]
pub(super) struct Typesetting {
    typesetter: Typesetter,
    recorded: Fonts,
    /// As the renderer has them: where a `reset` goes back to.
    flushed: Fonts,
}

/// The part of the drawing state that places text.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub font: FontStyle,
    pub align: TextAlign,
    pub baseline: TextBaseline,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            font: FontStyle::default(),
            align: TextAlign::Start,
            baseline: TextBaseline::Alphabetic,
        }
    }
}

impl Typesetting {
    pub(super) fn lettering(&mut self) -> Lettering {
        self.recorded.stack().top
    }

    /// The first family that the current font names.
    pub(super) fn family_and_size(&mut self) -> (&str, f32) {
        let font = self.lettering().font;
        (self.typesetter.first_family(font), font.size)
    }

    pub(super) fn measure(&mut self, text: &str) -> TextMetrics {
        let line = self.typesetter.measure(self.recorded.stack().top.font, text);
        TextMetrics {
            width: line.width,
            actual_bounding_box_left: line.actual_bounding_box_left,
            actual_bounding_box_right: line.actual_bounding_box_right,
            actual_bounding_box_ascent: line.actual_bounding_box_ascent,
            actual_bounding_box_descent: line.actual_bounding_box_descent,
            font_bounding_box_ascent: line.font_bounding_box_ascent,
            font_bounding_box_descent: line.font_bounding_box_descent,
        }
    }

    pub(super) fn add_font(&mut self, font: &Font) {
        // The renderer meets the same error, and reports it.
        let _ = self.typesetter.add_font(font.family(), font.data().clone());
    }

    #[inline(always)]
    pub(super) fn follow(&mut self, command: Command<'_>) {
        let stack = self.recorded.stack();
        match command {
            Command::Save {} if stack.saved.len() < limits::SAVE_DEPTH => {
                stack.saved.push(stack.top);
            }
            Command::Save {} => stack.refused_saves += 1,
            Command::Restore {} if stack.refused_saves > 0 => stack.refused_saves -= 1,
            Command::Restore {} => stack.top = stack.saved.pop().unwrap_or(stack.top),
            Command::ResetState {} => stack.copy_from(&FontStack::default()),
            Command::SetFont { font } => {
                if let Some(mut font) = self.typesetter.font(&font.decode()) {
                    font.letter_spacing = stack.top.font.letter_spacing;
                    stack.top.font = font;
                }
            }
            Command::SetLetterSpacing { spacing } if spacing.is_finite() => {
                stack.top.font.letter_spacing = spacing;
            }
            Command::SetTextAlign { keyword } => {
                stack.top.align = TextAlign::parse(keyword.bytes()).unwrap_or(stack.top.align);
            }
            Command::SetTextBaseline { keyword } => {
                let baseline = TextBaseline::parse(keyword.bytes());
                stack.top.baseline = baseline.unwrap_or(stack.top.baseline);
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
    top: Lettering,
    saved: Vec<Lettering>,
    refused_saves: usize,
}

impl FontStack {
    fn copy_from(&mut self, other: &Self) {
        (self.top, self.refused_saves) = (other.top, other.refused_saves);
        self.saved.clone_from(&other.saved);
    }
}
