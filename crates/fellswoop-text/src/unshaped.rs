//! Stands in for the shaper in small builds: a glyph for each character, kerned by the `kern`
//! table.

use skrifa::GlyphId;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::kern::SubtableKind;

use crate::instance::Instance;
use crate::itemize::{displayed, is_invisible};
use crate::layout::{Run, ShapedGlyph};

/// Scripts are not told apart.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Script {}

pub(crate) fn is_cursive(script: Script) -> bool {
    match script {}
}

pub(crate) fn script_of(_: char) -> Option<Script> {
    None
}

#[derive(Default)]
pub(crate) struct Shaper {
    glyphs: Vec<ShapedGlyph>,
}

impl Shaper {
    /// The glyphs of a run of `text`, in the order of its characters.
    pub fn shape(&mut self, instance: &Instance, run: &Run, text: &str) -> &[ShapedGlyph] {
        let (charmap, metrics) = (instance.font.charmap(), instance.font.glyph_metrics());
        let characters = text[run.bytes.clone()].char_indices().map(|(at, c)| (at, displayed(c)));
        self.glyphs.clear();
        self.glyphs.extend(characters.filter(|&(_, c)| !is_invisible(c)).map(|(offset, c)| {
            let glyph = charmap.map_unicode(c).unwrap_or_default();
            ShapedGlyph {
                id: glyph.to_u32(),
                cluster: run.bytes.start + offset,
                advance: metrics.h_advance(glyph).round() as i32,
                offset: [0, 0],
            }
        }));

        let kern = instance.font.tables().kern();
        for subtable in kern.iter().flat_map(|kern| kern.subtables().map_while(Result::ok)) {
            if subtable.is_horizontal()
                && !subtable.is_cross_stream()
                && let Ok(SubtableKind::Format0(pairs)) = subtable.kind()
            {
                for next in 1..self.glyphs.len() {
                    let [left, right] = [next - 1, next].map(|at| GlyphId::new(self.glyphs[at].id));
                    let advance = &mut self.glyphs[next - 1].advance;
                    *advance = advance.saturating_add(pairs.kerning(left, right).unwrap_or(0));
                }
            }
        }
        &self.glyphs
    }
}
