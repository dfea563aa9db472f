//! Calls that draw text and choose its font.

use super::Canvas;
use crate::{
    Font,
    wire::{Command, Str, Text},
};

impl Canvas {
    /// Makes a font available to [`set_font`](Self::set_font), in this and all later frames.
    pub fn add_font(&mut self, font: &Font) {
        #[cfg(feature = "text")]
        self.typesetting.add_font(font);
        let font = self.attach(font);
        self.record(Command::AddFont { font });
    }

    /// Sets the font from a CSS shorthand, such as `bold 16px "DejaVu Sans", sans-serif`.
    #[inline]
    pub fn set_font(&mut self, css: &str) {
        self.record_tracked(Command::SetFont { font: Str::value(css) });
    }

    /// Sets the space added after each character, in pixels.
    #[inline]
    pub fn set_letter_spacing(&mut self, spacing: f32) {
        self.record_tracked(Command::SetLetterSpacing { spacing });
    }

    /// Sets which part of a line lies at its `x`: a [`TextAlign`](crate::TextAlign) or its keyword.
    #[inline]
    pub fn set_text_align(&mut self, align: impl AsRef<str>) {
        self.record(Command::SetTextAlign { keyword: Str::value(align.as_ref()) });
    }

    /// Sets which baseline lies at `y`: a [`TextBaseline`](crate::TextBaseline) or its keyword.
    #[inline]
    pub fn set_text_baseline(&mut self, baseline: impl AsRef<str>) {
        self.record(Command::SetTextBaseline { keyword: Str::value(baseline.as_ref()) });
    }

    /// Fills one line of text, of any length.
    #[inline]
    pub fn fill_text(&mut self, text: &str, x: f32, y: f32) {
        match Str::new(text) {
            Some(text) => self.record(Command::FillText { text, x, y }),
            None => self.fill_text_within(text, x, y, f32::MAX),
        }
    }

    /// Strokes one line of text, of any length.
    #[inline]
    pub fn stroke_text(&mut self, text: &str, x: f32, y: f32) {
        match Str::new(text) {
            Some(text) => self.record(Command::StrokeText { text, x, y }),
            None => self.stroke_text_within(text, x, y, f32::MAX),
        }
    }

    /// Fills one line of text, narrowed if it would be wider than `max_width`.
    pub fn fill_text_within(&mut self, text: &str, x: f32, y: f32, max_width: f32) {
        self.record(Command::FillTextWithin { text: Text::new(text), x, y, max_width });
    }

    /// Strokes one line of text, narrowed if it would be wider than `max_width`.
    pub fn stroke_text_within(&mut self, text: &str, x: f32, y: f32, max_width: f32) {
        let text = Text::new(text);
        self.record(Command::StrokeTextWithin { text, x, y, max_width });
    }
}
