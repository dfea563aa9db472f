//! Breaks text into lines.
//!
//! A paragraph is shaped once, which says nearly where each line must end. Kerning and joining
//! change at a break, so the line is then measured as it will be drawn, and shortened if need be.

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use crate::{FontStyle, Typesetter};

/// The most, in ems, that a line is expected to shrink when cut from its paragraph.
const SLACK: f64 = 0.25;

/// A place to end a line, as byte offsets into the paragraph.
#[derive(Clone, Copy)]
struct Break {
    /// The end of the line, before any spaces that hang.
    end: usize,
    /// The start of the next.
    next: usize,
}

/// Buffers that are kept from one call to the next.
#[derive(Default)]
pub(crate) struct Wrapper {
    /// The paragraph's breaks, of which the last is its end.
    breaks: Vec<Break>,
    /// For each byte offset, the advance in ems of all that comes before it.
    pen: Vec<f64>,
    /// The breaks that may suit the current line.
    candidates: Vec<Break>,
}

impl Wrapper {
    pub fn wrap<'t>(
        &mut self,
        typesetter: &mut Typesetter,
        font: FontStyle,
        text: &'t str,
        width: f32,
        emit: &mut dyn FnMut(&'t str),
    ) {
        let mut start = 0;
        self.breaks.clear();
        for (offset, opportunity) in linebreaks(text) {
            let paragraph = &text[start..offset];
            // Only the newest word is trimmed, so that no space is looked at twice.
            let previous = self.breaks.last().copied().unwrap_or(Break { end: 0, next: 0 });
            let end = match paragraph[previous.next..].trim_end_matches(hangs).len() {
                0 => previous.end,
                length => previous.next + length,
            };
            self.breaks.push(Break { end, next: paragraph.len() });
            if opportunity == BreakOpportunity::Mandatory {
                self.wrap_paragraph(typesetter, font, &paragraph[..end], width, emit);
                self.breaks.clear();
                start = offset;
            }
        }
    }

    fn wrap_paragraph<'t>(
        &mut self,
        typesetter: &mut Typesetter,
        font: FontStyle,
        text: &'t str,
        width: f32,
        emit: &mut dyn FnMut(&'t str),
    ) {
        let mut ruler = Ruler { typesetter, font, width };
        if text.is_empty() || ruler.fits(text) {
            return emit(text);
        }
        let Self { breaks, pen, candidates } = self;
        ruler.mark_pen(text, pen);
        let reach = f64::from(width / font.size) + SLACK;

        let (mut start, mut breaks) = (0, &breaks[..]);
        while start < text.len() {
            while breaks[0].end <= start {
                breaks = &breaks[1..];
            }
            let is_near = |place: &Break| pen[place.end] - pen[start] <= reach;
            let mut last_to_fit = |places: &mut dyn Iterator<Item = Break>| {
                candidates.clear();
                candidates.extend(places.take_while(is_near));
                last_where(candidates, |place| ruler.fits(&text[start..place.end]))
            };
            let place = last_to_fit(&mut breaks.iter().copied()).unwrap_or_else(|| {
                let splits = || splits(text, start, breaks[0]);
                last_to_fit(&mut splits()).or_else(|| splits().next()).unwrap_or(breaks[0])
            });
            emit(&text[start..place.end]);
            start = place.next;
        }
    }
}

struct Ruler<'a> {
    typesetter: &'a mut Typesetter,
    font: FontStyle,
    width: f32,
}

impl Ruler<'_> {
    fn fits(&mut self, text: &str) -> bool {
        self.width.is_nan()
            || self.typesetter.line(self.font, text).advance * self.font.size <= self.width
    }

    fn mark_pen(&mut self, text: &str, pen: &mut Vec<f64>) {
        pen.clear();
        pen.resize(text.len() + 1, 0.0);
        self.typesetter.advances(self.font, text, |at, advance| pen[at + 1] += f64::from(advance));
        for offset in 1..pen.len() {
            pen[offset] += pen[offset - 1];
        }
    }
}

/// The breaks after each grapheme of the word that runs from `start` to `word`.
fn splits(text: &str, start: usize, word: Break) -> impl Iterator<Item = Break> {
    text[start..word.end].grapheme_indices(true).map(move |(offset, grapheme)| {
        let end = start + offset + grapheme.len();
        if end == word.end { word } else { Break { end, next: end } }
    })
}

/// The last place that fits, which is nearly always the last of all or the one before.
fn last_where(mut places: &[Break], mut fits: impl FnMut(&Break) -> bool) -> Option<Break> {
    for _ in 0..2 {
        let last = places.split_off_last()?;
        if fits(last) {
            return Some(*last);
        }
    }
    places[..places.partition_point(fits)].last().copied()
}

/// Line endings, and spaces that allow a break.
fn hangs(c: char) -> bool {
    c.is_whitespace() && !matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}
