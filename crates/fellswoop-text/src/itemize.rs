//! What Unicode says about a line's characters: how they group, and which way they run.

use std::ops::Range;

use unicode_properties::{EmojiStatus, UnicodeEmoji};

const TEXT_SELECTOR: char = '\u{fe0e}';
const EMOJI_SELECTOR: char = '\u{fe0f}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// The character that is drawn for `c`: Canvas draws tabs and line breaks as spaces, and other
/// controls draw nothing.
#[inline]
pub(crate) fn displayed(c: char) -> char {
    match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        _ if c.is_control() => ZERO_WIDTH_SPACE,
        _ => c,
    }
}

/// Joiners, selectors, tags and direction marks, which need no glyph.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

/// Whether a cluster asks to be drawn in colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Presentation {
    Any,
    Text,
    Emoji,
}

/// A grapheme cluster: the least that is taken from one font.
#[derive(Clone, Copy)]
pub(crate) struct Cluster<'a> {
    pub text: &'a str,
    pub presentation: Presentation,
}

impl<'a> Cluster<'a> {
    pub fn new(text: &'a str) -> Self {
        // The last to speak wins, since a selector or a skin tone follows its base.
        let presentation = text.chars().rev().find_map(|c| match c {
            ..'\u{231a}' => None,
            TEXT_SELECTOR => Some(Presentation::Text),
            EMOJI_SELECTOR => Some(Presentation::Emoji),
            _ => is_emoji_by_default(c).then_some(Presentation::Emoji),
        });
        Self { text, presentation: presentation.unwrap_or(Presentation::Any) }
    }

    /// The first character alone.
    pub fn base(self) -> Self {
        let end = self.text.chars().next().map_or(0, char::len_utf8);
        Self { text: &self.text[..end], ..self }
    }

    /// Whether a face can draw the cluster, given the characters that it `has`.
    pub fn suits(self, is_color: bool, has: impl Fn(char) -> bool) -> bool {
        let unwanted = if is_color { Presentation::Text } else { Presentation::Emoji };
        self.presentation != unwanted
            && self.text.chars().map(displayed).all(|c| is_invisible(c) || has(c))
    }
}

fn is_emoji_by_default(c: char) -> bool {
    matches!(
        c.emoji_status(),
        EmojiStatus::EmojiPresentation
            | EmojiStatus::EmojiPresentationAndModifierBase
            | EmojiStatus::EmojiPresentationAndEmojiComponent
            | EmojiStatus::EmojiPresentationAndModifierAndEmojiComponent
    )
}

/// Calls `span` with each stretch of one direction, from left to right, and whether it reads from
/// right to left. The line as a whole reads from left to right.
pub(crate) fn directional_spans(text: &str, mut span: impl FnMut(Range<usize>, bool)) {
    #[cfg(feature = "shaping")]
    if text.chars().any(bidi::may_reverse) {
        return bidi::spans(text, span);
    }
    span(0..text.len(), false);
}

#[cfg(feature = "shaping")]
mod bidi {
    use unicode_bidi::{BidiClass, BidiDataSource, Level, ParagraphBidiInfo, bidi_class};

    use super::{Range, displayed};

    /// Classes a tab or line break as the space that it is drawn as.
    struct AsDisplayed;

    impl BidiDataSource for AsDisplayed {
        fn bidi_class(&self, c: char) -> BidiClass {
            bidi_class(displayed(c))
        }
    }

    pub fn may_reverse(c: char) -> bool {
        use BidiClass::{AL, AN, R, RLE, RLI, RLO};
        c >= '\u{590}' && matches!(bidi_class(c), R | AL | AN | RLE | RLO | RLI)
    }

    pub fn spans(text: &str, mut span: impl FnMut(Range<usize>, bool)) {
        let info = ParagraphBidiInfo::new_with_data_source(&AsDisplayed, text, Some(Level::ltr()));
        let (levels, runs) = info.visual_runs(0..text.len());
        for run in runs {
            span(run.clone(), levels[run.start].is_rtl());
        }
    }
}
