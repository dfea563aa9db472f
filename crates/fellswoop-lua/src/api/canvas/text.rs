//! Calls that draw and measure text.

use std::borrow::Cow;

use fellswoop_record::{Font, TextMetrics};

use super::Easel;
use crate::binding::{Function, Object, Text};

pub const METHODS: &[Function] = functions! { easel: Easel =>
    /// Sets the font from a CSS shorthand, such as `"bold 16px sans-serif"`. Every font that the
    /// script has loaded is available.
    fn set_font(css: Cow<str>) {
        easel.folder.add_fonts(&mut easel.canvas, &mut easel.fonts_added);
        easel.canvas.set_font(&css);
    }

    /// Makes a font available at once. `set_font` does this by itself.
    fn add_font(font: Object<Font>) {
        easel.canvas.add_font(&font.borrow());
    }

    /// Sets the space added after each character, in pixels.
    fn set_letter_spacing(spacing: f32) {
        easel.canvas.set_letter_spacing(spacing);
    }

    /// Sets which part of a line lies at its `x`, such as `"left"`, `"center"` or `"right"`.
    fn set_text_align(align: Cow<str>) {
        easel.canvas.set_text_align(align);
    }

    /// Sets which baseline lies at `y`, such as `"alphabetic"`, `"top"` or `"middle"`.
    fn set_text_baseline(baseline: Cow<str>) {
        easel.canvas.set_text_baseline(baseline);
    }

    /// Fills one line of text, narrowed if it would be wider than `max_width`.
    fn fill_text(text: Text, x: f32, y: f32, max_width: Option<f32>) {
        match max_width {
            Some(max_width) => easel.canvas.fill_text_within(&text, x, y, max_width),
            None => easel.canvas.fill_text(&text, x, y),
        }
    }

    /// Strokes one line of text, narrowed if it would be wider than `max_width`.
    fn stroke_text(text: Text, x: f32, y: f32, max_width: Option<f32>) {
        match max_width {
            Some(max_width) => easel.canvas.stroke_text_within(&text, x, y, max_width),
            None => easel.canvas.stroke_text(&text, x, y),
        }
    }

    /// Rust's name for `fill_text` with a width.
    fn fill_text_within(text: Text, x: f32, y: f32, max_width: f32) {
        easel.canvas.fill_text_within(&text, x, y, max_width);
    }

    /// Rust's name for `stroke_text` with a width.
    fn stroke_text_within(text: Text, x: f32, y: f32, max_width: f32) {
        easel.canvas.stroke_text_within(&text, x, y, max_width);
    }

    /// Measures a line in the current font, as if aligned left on the alphabetic baseline.
    fn measure_text(text: Text) -> Metrics {
        Metrics(easel.canvas.measure_text(&text))
    }

    /// Breaks text into lines no wider than `width` in the current font, and at its line ends.
    fn wrap_text(text: Text, width: f32) -> Vec<String> {
        easel.canvas.wrap_text(&text, width).into_iter().map(String::from).collect()
    }

    /// Fills text wrapped to `width`, each line `line_height` below the last, and counts the lines.
    fn fill_wrapped_text(text: Text, x: f32, y: f32, width: f32, line_height: f32) -> usize {
        easel.canvas.fill_wrapped_text(&text, x, y, width, line_height)
    }
};

record! {
    /// Canvas's `TextMetrics` in pixels, from the left end of the alphabetic baseline.
    Metrics, from line: TextMetrics {
        /// The advance.
        width: f32 = line.width,
        /// How far the ink reaches to the left. Usually negative.
        actual_bounding_box_left: f32 = line.actual_bounding_box_left,
        /// How far the ink reaches to the right.
        actual_bounding_box_right: f32 = line.actual_bounding_box_right,
        /// How far the ink reaches up.
        actual_bounding_box_ascent: f32 = line.actual_bounding_box_ascent,
        /// How far the ink reaches down.
        actual_bounding_box_descent: f32 = line.actual_bounding_box_descent,
        /// The font's ascent, whatever the text.
        font_bounding_box_ascent: f32 = line.font_bounding_box_ascent,
        /// The font's descent, whatever the text.
        font_bounding_box_descent: f32 = line.font_bounding_box_descent,
    }
}
