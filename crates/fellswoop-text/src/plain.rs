//! Lays out most ASCII text from a table, some twenty times faster than the shaper.
//!
//! A set of characters is *plain* in a font if, among them, it substitutes nothing and only kerns
//! neighbours. A line of them is then fixed by the step from each character to the next. Those
//! steps are learnt from the shaper, pair by pair as they turn up, so the result is the shaper's
//! own.

use skrifa::GlyphId;
use skrifa::raw::collections::IntSet;

use crate::fonts::Fonts;
use crate::instance::InstanceId;
use crate::layout::{Run, ShapedGlyph};
use crate::line::{Bounds, GlyphKey, Ink, LineBuffer};
use crate::lookups::ContextualLookups;
use crate::shaper::Shaper;

/// Printable ASCII, commonest first: of characters that interact, the rarer is left to the shaper.
const CHARACTERS: &[u8; 95] = b" 0123456789.,:-etaoinsrhldcumpgwybvkjqz%/+$()\
    ETAOINSRHLDCUMFPGWYBVKXJQZxf!?'\"#&*;<=>@[\\]^_`{|}~";

/// This many tables are kept, at 22 KiB each, before starting again.
const MAX_TABLES: usize = 64;

/// A step that has not been asked of the shaper yet.
const UNKNOWN: i16 = i16::MIN;
/// A pair that the shaper does more to than space.
const IRREGULAR: i16 = i16::MIN + 1;

/// A table for each font instance that is in use.
#[derive(Default)]
pub(crate) struct PlainText {
    tables: Vec<Option<Box<Table>>>,
    count: usize,
}

impl PlainText {
    /// Fills `line` and returns true, if the text is plain in this font.
    #[inline]
    pub fn lay_out(
        &mut self,
        fonts: &mut Fonts,
        shaper: &mut Shaper,
        instance: InstanceId,
        text: &str,
        line: &mut LineBuffer,
    ) -> bool {
        let mut probe = Probe { fonts, shaper, instance };
        match self.tables.get_mut(usize::from(instance.0)) {
            Some(Some(table)) => table.lay_out(&mut probe, text.as_bytes(), line),
            _ => self.add(&mut probe).lay_out(&mut probe, text.as_bytes(), line),
        }
        .is_some()
    }

    #[cold]
    fn add(&mut self, probe: &mut Probe<'_>) -> &mut Table {
        if self.count == MAX_TABLES {
            *self = Self::default();
        }
        self.count += 1;
        let index = usize::from(probe.instance.0);
        self.tables.resize_with(self.tables.len().max(index + 1), || None);
        self.tables[index].insert(Table::new(probe))
    }
}

#[derive(Clone, Copy)]
struct Character {
    key: GlyphKey,
    ink: Option<Ink>,
    advance: i32,
}

/// Indexed by [`slot`]. Distances are in font units.
struct Table {
    /// `None` where the character is not plain.
    characters: [Option<Character>; CHARACTERS.len()],
    /// From one character's origin to that of the next.
    steps: [[i16; CHARACTERS.len()]; CHARACTERS.len()],
    scale: f32,
}

/// Out of range for anything but printable ASCII.
#[inline]
fn slot(byte: u8) -> usize {
    usize::from(byte.wrapping_sub(b' '))
}

impl Table {
    fn new(probe: &mut Probe<'_>) -> Box<Self> {
        let instance = &probe.fonts[probe.instance];
        let mut table = Box::new(Self {
            characters: [None; _],
            steps: [[UNKNOWN; _]; _],
            scale: instance.scale,
        });
        let charmap = instance.font.charmap();
        let mapped = CHARACTERS.iter().filter(|&&byte| instance.has_ascii(byte));
        let mapped: Vec<_> =
            mapped.filter_map(|&byte| Some((byte, charmap.map_unicode(byte)?))).collect();
        let mut plain = Vec::new();
        if let Some(lookups) = ContextualLookups::new(&instance.font) {
            admit(&lookups, &mapped, &mut plain);
        }
        for (byte, _) in plain {
            table.characters[slot(byte)] = probe.character(byte);
        }
        table
    }

    #[inline]
    fn lay_out(&mut self, probe: &mut Probe<'_>, text: &[u8], line: &mut LineBuffer) -> Option<()> {
        // Sums are kept in locals, which stay in registers where the line's fields would not.
        let (mut pen, mut bounds) = (0i64, Bounds::default());
        line.glyphs.clear();
        for (index, &byte) in text.iter().enumerate() {
            let character = self.characters.get(slot(byte))?.as_ref()?;
            if let Some(ink) = &character.ink {
                let x = pen as f32 * self.scale;
                line.glyphs.push(ink.place(character.key, x, 0.0, &mut bounds));
            }
            pen += match text.get(index + 1) {
                Some(&next) => i64::from(self.step(probe, byte, next)?),
                None => i64::from(character.advance),
            };
        }
        (line.advance, line.bounds) = (pen as f32 * self.scale, bounds);
        Some(())
    }

    #[inline]
    fn step(&mut self, probe: &mut Probe<'_>, left: u8, right: u8) -> Option<i16> {
        let step = self.steps[slot(left)].get_mut(slot(right))?;
        if *step == UNKNOWN {
            let advance = self.characters[slot(right)].map(|character| character.advance);
            *step = advance.and_then(|it| probe.step([left, right], it)).unwrap_or(IRREGULAR);
        }
        Some(*step).filter(|&step| step > IRREGULAR)
    }
}

/// Adds to `plain` those of `candidates` that keep it plain, trying many at once where it can.
fn admit(
    lookups: &ContextualLookups<'_>,
    candidates: &[(u8, GlyphId)],
    plain: &mut Vec<(u8, GlyphId)>,
) {
    let glyphs: IntSet<_> = plain.iter().chain(candidates).map(|&(_, glyph)| glyph).collect();
    // Each half need only be tried against the lookups that the whole sets off.
    let Some(lookups) = &lookups.among(&glyphs) else { return };
    if lookups.is_empty() {
        plain.extend(candidates);
    } else if candidates.len() > 1 {
        let (commoner, rarer) = candidates.split_at(candidates.len() / 2);
        admit(lookups, commoner, plain);
        admit(lookups, rarer, plain);
    }
}

/// Puts questions to the shaper.
struct Probe<'a> {
    fonts: &'a mut Fonts,
    shaper: &'a mut Shaper,
    instance: InstanceId,
}

impl Probe<'_> {
    /// `None` unless each character gives one glyph.
    fn shape<const N: usize>(&mut self, ascii: [u8; N]) -> Option<[ShapedGlyph; N]> {
        let run = Run {
            bytes: 0..N,
            instance: self.instance,
            script: None,
            is_rtl: false,
            ligatures: true,
            small_caps: false,
        };
        let text = str::from_utf8(&ascii).ok()?;
        self.shaper.shape(&self.fonts[self.instance], &run, text).try_into().ok()
    }

    /// A glyph with no advance may be a mark, which kerning would skip over.
    fn character(&mut self, byte: u8) -> Option<Character> {
        let [glyph] = self.shape([byte]).filter(|[it]| it.advance > 0 && it.offset == [0, 0])?;
        let key = GlyphKey::new(self.instance, glyph.id);
        Some(Character { key, ink: self.fonts.ink(key), advance: glyph.advance })
    }

    /// The `kern` table shares its adjustment between the two glyphs, which comes to the same as a
    /// step so long as the second one's offset and advance move together.
    #[cold]
    fn step(&mut self, pair: [u8; 2], right_advance: i32) -> Option<i16> {
        let [left, right] = self.shape(pair)?;
        let shift = right.advance.checked_sub(right_advance)?;
        let step = left.advance.checked_add(shift)?.try_into().ok();
        step.filter(|_| left.offset == [0, 0] && right.offset == [shift, 0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::FontStyle;
    use crate::layout::Layout;

    /// Holds the table to the shaper on every pair of characters, and on seeded longer strings.
    /// Returns the characters that are plain.
    fn compare(file: &[u8], css: &str) -> String {
        let (mut fonts, mut layout) = (Fonts::default(), Layout::default());
        fonts.add("subject", file.into()).unwrap();
        let style: FontStyle = fonts.styles.parse(css).unwrap();
        let (mut quick, mut shaped) = (LineBuffer::default(), LineBuffer::default());
        let mut is_plain = |text: &str| {
            let is_plain = layout.lay_out_plain(&mut fonts, style, text, &mut quick);
            if is_plain {
                layout.lay_out(&mut fonts, style, text, &mut shaped, |_, _| {});
                assert_eq!(quick.as_line(), shaped.as_line(), "{text:?} in {css}");
            }
            is_plain
        };

        let ascii = || ' '..='~';
        for (left, right) in ascii().flat_map(|left| ascii().map(move |right| (left, right))) {
            is_plain(&format!("{left}{right}"));
        }
        // A few characters at a time, so that runs such as "ffi" and "1x1" turn up.
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..5000 {
            let few = [(); 4].map(|()| random.char(ascii()));
            for _ in 0..8 {
                is_plain(&(0..12).map(|_| few[random.usize(..4)]).collect::<String>());
            }
        }
        ascii().filter(|c| is_plain(&c.to_string())).collect()
    }

    #[test]
    fn lists_each_printable_character_once() {
        let mut sorted = *CHARACTERS;
        sorted.sort();
        assert!(sorted.into_iter().eq(b' '..=b'~'));
    }

    #[test]
    fn matches_the_shaper_in_dejavu_where_only_f_needs_it() {
        let all_but_f: String = (' '..='~').filter(|&c| c != 'f').collect();
        assert_eq!(compare(dejavu::sans::regular(), "9px subject"), all_but_f);
        assert_eq!(compare(dejavu::sans::bold(), "italic bold 9px subject"), all_but_f);
        assert_eq!(compare(dejavu::serif::regular(), "9px subject"), all_but_f);
    }

    #[test]
    fn matches_the_shaper_with_only_a_kern_table() {
        let mut file = dejavu::sans::regular().to_vec();
        let entry = file.windows(4).position(|tag| tag == b"GPOS").unwrap();
        file[entry..][..4].copy_from_slice(b"GPOR");
        assert!(compare(&file, "9px subject").contains("ABC"));
    }

    /// Inter is variable, and changes `x` between digits, and punctuation between capitals.
    #[test]
    fn matches_the_shaper_in_a_font_with_contextual_forms() {
        let Some(file) = crate::installed::font("FELLSWOOP_VARIABLE_FONT") else { return };
        for css in ["9px subject", "650 9px subject"] {
            let plain = compare(&file, css);
            assert!(plain.contains("0123456789") && !plain.contains('x'), "{plain}");
        }
    }
}
