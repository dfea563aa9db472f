//! A font's vertical measures, and a line's.

use skrifa::font::metrics::{LineBox, Metrics};

use crate::line::Line;

/// For each `textBaseline`, how far the alphabetic baseline lies below the `y` given, in ems.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct Baselines {
    /// For the top of the em square.
    pub top: f32,
    /// For the line that Devanagari and Tibetan hang from: four fifths of the ascent.
    pub hanging: f32,
    /// For the middle of the em square.
    pub middle: f32,
    /// For the foot of an ideograph: the descent. Negative.
    pub ideographic: f32,
    /// For the bottom of the em square. Negative.
    pub bottom: f32,
}

/// Canvas's `TextMetrics` in pixels, measured from the left end of the alphabetic baseline.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub struct TextMetrics {
    /// The advance.
    pub width: f32,
    /// How far the ink reaches to the left. Usually negative.
    pub actual_bounding_box_left: f32,
    /// How far the ink reaches to the right.
    pub actual_bounding_box_right: f32,
    /// How far the ink reaches up.
    pub actual_bounding_box_ascent: f32,
    /// How far the ink reaches down.
    pub actual_bounding_box_descent: f32,
    /// The first font's ascent, whatever the text.
    pub font_bounding_box_ascent: f32,
    /// The first font's descent, whatever the text.
    pub font_bounding_box_descent: f32,
}

impl TextMetrics {
    pub(crate) fn new(line: Line<'_>, font: Heights, size: f32) -> Self {
        Self {
            width: line.advance * size,
            // Subtracting from zero keeps the sign off an empty line's measures.
            actual_bounding_box_left: 0.0 - line.bounds.x0 as f32 * size,
            actual_bounding_box_right: line.bounds.x1 as f32 * size,
            actual_bounding_box_ascent: 0.0 - line.bounds.y0 as f32 * size,
            actual_bounding_box_descent: line.bounds.y1 as f32 * size,
            font_bounding_box_ascent: font.ascent * size,
            font_bounding_box_descent: font.descent * size,
        }
    }
}

/// Distances from the baseline in ems, positive on both sides of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heights {
    ascent: f32,
    descent: f32,
    /// The part of the em square that is above the baseline.
    em_ascent: f32,
}

impl Default for Heights {
    fn default() -> Self {
        Self { ascent: 0.8, descent: 0.2, em_ascent: 0.8 }
    }
}

impl Heights {
    pub fn new(metrics: &Metrics, scale: f32) -> Self {
        let in_ems = |line: Option<LineBox>| {
            let line = line?;
            let [up, down] = [line.ascender, line.descender].map(|y| y.to_f64() as f32);
            (up > 0.0 && up > down).then_some((up * scale, -down * scale))
        };
        let Some((ascent, descent)) = in_ems(metrics.h_line()) else { return Self::default() };
        // The baseline divides the em square as it does the typographic line.
        let (above, below) = in_ems(metrics.typo_line).unwrap_or((ascent, descent));
        Self { ascent, descent, em_ascent: above / (above + below) }
    }

    pub fn baselines(self) -> Baselines {
        Baselines {
            top: self.em_ascent,
            hanging: self.ascent * 0.8,
            middle: self.em_ascent - 0.5,
            ideographic: -self.descent,
            bottom: self.em_ascent - 1.0,
        }
    }
}
