//! Calls that draw text and choose its font.

use super::Canvas;
use crate::{
    Font,
    wire::{Command, Str, Text},
};

/// A call that draws text.
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub text: &'t str,
    pub x: f32,
    pub y: f32,
    pub max_width: Option<f32>,
    pub is_stroked: bool,
}

impl Canvas {
    /// Makes a font available to [`set_font`](Self::set_font), in this and all later frames.
    pub fn add_font(&mut self, font: &Font) {
        #[cfg(feature = "text")]
        match font.bitmap() {
            Some(_) => return self.bitmap_text.add(font),
            None => self.typesetting.add_font(font),
        }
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
        self.record_tracked(Command::SetTextAlign { keyword: Str::value(align.as_ref()) });
    }

    /// Sets which baseline lies at `y`: a [`TextBaseline`](crate::TextBaseline) or its keyword.
    #[inline]
    pub fn set_text_baseline(&mut self, baseline: impl AsRef<str>) {
        self.record_tracked(Command::SetTextBaseline { keyword: Str::value(baseline.as_ref()) });
    }

    /// Fills one line of text, of any length.
    #[inline]
    pub fn fill_text(&mut self, text: &str, x: f32, y: f32) {
        self.draw_line(Line { text, x, y, max_width: None, is_stroked: false });
    }

    /// Strokes one line of text, of any length. A bitmap font has no outlines, and is filled with
    /// the stroke's style.
    #[inline]
    pub fn stroke_text(&mut self, text: &str, x: f32, y: f32) {
        self.draw_line(Line { text, x, y, max_width: None, is_stroked: true });
    }

    /// Fills one line of text, narrowed if it would be wider than `max_width`.
    pub fn fill_text_within(&mut self, text: &str, x: f32, y: f32, max_width: f32) {
        self.draw_line(Line { text, x, y, max_width: Some(max_width), is_stroked: false });
    }

    /// Strokes one line of text, narrowed if it would be wider than `max_width`.
    pub fn stroke_text_within(&mut self, text: &str, x: f32, y: f32, max_width: f32) {
        self.draw_line(Line { text, x, y, max_width: Some(max_width), is_stroked: true });
    }

    #[inline(always)]
    fn draw_line(&mut self, line: Line<'_>) {
        #[cfg(feature = "text")]
        if let Some(font) = self.bitmap_font().as_ref().and_then(Font::bitmap) {
            return self.draw_bitmap_text(font, line);
        }
        self.record_line(line);
    }

    #[inline(always)]
    pub(super) fn record_line(&mut self, Line { text, x, y, max_width, is_stroked }: Line<'_>) {
        match Str::new(text).filter(|_| max_width.is_none()) {
            Some(text) if is_stroked => self.record(Command::StrokeText { text, x, y }),
            Some(text) => self.record(Command::FillText { text, x, y }),
            None => {
                let (text, max_width) = (Text::new(text), max_width.unwrap_or(f32::MAX));
                self.record(match is_stroked {
                    true => Command::StrokeTextWithin { text, x, y, max_width },
                    false => Command::FillTextWithin { text, x, y, max_width },
                });
            }
        }
    }
}
