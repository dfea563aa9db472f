//! Calls that measure and wrap text while recording.

use super::Canvas;
use crate::{BoxedMeasurer, TextMetrics};

impl Canvas {
    /// Has text measured by the back end that will draw it, instead of by the text crate.
    pub fn set_measurer(&mut self, measurer: BoxedMeasurer) {
        self.measurer = Some(measurer);
    }

    /// Measures a line in the current font, as if aligned left on the alphabetic baseline. With
    /// neither a measurer nor the `text` feature, every measure is 0.
    pub fn measure_text(&mut self, text: &str) -> TextMetrics {
        #[cfg(feature = "text")]
        if let Some(font) = self.bitmap_font().as_ref().and_then(crate::Font::bitmap) {
            return self.measure_bitmap_text(font, text);
        }
        self.measure_outlines(text)
    }

    pub(super) fn measure_outlines(&mut self, text: &str) -> TextMetrics {
        match &mut self.measurer {
            Some(measurer) => measurer.measure(&self.frame, text),
            #[cfg(feature = "text")]
            None => self.typesetting.measure(text),
            #[cfg(not(feature = "text"))]
            None => TextMetrics::default(),
        }
    }

    /// Breaks text into lines no wider than `width` in the current font, and at its line ends.
    ///
    /// The text crate breaks where Unicode allows. With a measurer or in a bitmap font, lines
    /// break at spaces.
    pub fn wrap_text<'t>(&mut self, text: &'t str, width: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        self.wrap(text, width, |_, line| lines.push(line));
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
        let mut lines = 0;
        self.wrap(text, width, |canvas, line| {
            canvas.fill_text(line, x, y + lines as f32 * line_height);
            lines += 1;
        });
        lines
    }

    fn wrap<'t>(&mut self, text: &'t str, width: f32, mut emit: impl FnMut(&mut Self, &'t str)) {
        #[cfg(feature = "text")]
        if self.measurer.is_none() && self.bitmap_font().is_none() {
            return self.wrap_by_typesetter(text, width, emit);
        }
        for paragraph in text.lines() {
            let mut rest = paragraph.trim_end_matches(' ');
            loop {
                let fits = |line: &str| width.is_nan() || self.measure_text(line).width <= width;
                let (line, after) = rest.split_at(line_end(rest, fits));
                emit(self, line);
                rest = after.trim_start_matches(' ');
                if rest.is_empty() {
                    break;
                }
            }
        }
    }
}

/// After the last word that fits, or else the last character that does, or else the first.
fn line_end(text: &str, mut fits: impl FnMut(&str) -> bool) -> usize {
    let ends = || text.char_indices().map(|(at, c)| at + c.len_utf8());
    let ends_word = |&end: &usize| {
        !text[..end].ends_with(' ') && text.as_bytes().get(end).is_none_or(|&next| next == b' ')
    };
    (ends().filter(ends_word).take_while(|&end| fits(&text[..end])).last())
        .or_else(|| ends().take_while(|&end| fits(&text[..end])).last())
        .or_else(|| ends().next())
        .unwrap_or(0)
}
