//! A font whose glyphs are the cells of a bank.

use foldhash::HashMap;

use super::{Bank, ResourceError};

/// Glyphs that are pictures, for [`Font::from_bitmap`](super::Font::from_bitmap). All its measures
/// are in the bank's pixels.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "text"), expect(dead_code, reason = "only text reads the heights"))]
pub struct BitmapFont {
    pub(crate) bank: Bank,
    pub(crate) size: f32,
    pub(crate) ascent: f32,
    pub(crate) descent: f32,
    glyphs: HashMap<char, BitmapGlyph>,
    kerning: HashMap<[char; 2], f32>,
}

/// One character of a [`BitmapFont`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BitmapGlyph {
    /// Its cell, or `None` if it is blank.
    pub cell: Option<u32>,
    /// From the pen, at the top of the line, to the cell's top left.
    pub offset: [f32; 2],
    /// How far it moves the pen.
    pub advance: f32,
}

impl BitmapFont {
    /// A font with no glyphs yet. At the CSS font size `size` they are drawn pixel for pixel, on a
    /// line that reaches `ascent` above the baseline and `descent` below it.
    pub fn new(bank: &Bank, size: f32, ascent: f32, descent: f32) -> Self {
        let (glyphs, kerning) = Default::default();
        Self { bank: bank.clone(), size, ascent, descent, glyphs, kerning }
    }

    /// A font whose characters are a bank's cells in order, each as wide as its cell. Its size is
    /// the first cell's height, and its baseline is at the bottom. A space is blank unless listed.
    pub fn from_grid(bank: &Bank, characters: &str) -> Result<Self, ResourceError> {
        let [width, height] = bank.size(0)?.map(|side| side as f32);
        let mut font = Self::new(bank, height, height, 0.0);
        // Spaces often pad a list, so a character's first cell is the one that counts.
        for (character, cell) in characters.chars().filter(|c| !matches!(c, '\n' | '\r')).zip(0..) {
            let advance = bank.size(cell)?[0] as f32;
            font.glyphs.entry(character).or_insert(BitmapGlyph {
                cell: Some(cell),
                offset: [0.0; 2],
                advance,
            });
        }
        font.glyphs.entry(' ').or_insert(BitmapGlyph {
            cell: None,
            offset: [0.0; 2],
            advance: width,
        });
        Ok(font)
    }

    /// Adds or replaces a glyph. That of U+FFFD stands in for any character that the font lacks.
    pub fn set_glyph(&mut self, character: char, glyph: BitmapGlyph) -> Result<(), ResourceError> {
        glyph.cell.map(|cell| self.bank.cell(cell)).transpose()?;
        self.glyphs.insert(character, glyph);
        Ok(())
    }

    /// Sets how much further the pen moves between two characters.
    pub fn set_kerning(&mut self, pair: [char; 2], amount: f32) {
        self.kerning.insert(pair, amount);
    }

    /// The bank that its glyphs are in.
    pub fn bank(&self) -> &Bank {
        &self.bank
    }

    /// The CSS font size at which it is drawn pixel for pixel.
    pub fn size(&self) -> f32 {
        self.size
    }

    /// Its glyph for a character. As in Canvas, tabs and line breaks are spaces.
    #[inline]
    pub fn glyph(&self, character: char) -> Option<BitmapGlyph> {
        let character = if character.is_ascii_whitespace() { ' ' } else { character };
        let stand_in =
            || self.glyphs.get(&char::REPLACEMENT_CHARACTER).filter(|_| character != ' ');
        self.glyphs.get(&character).or_else(stand_in).copied()
    }

    /// How much further the pen moves between two characters.
    #[inline]
    pub fn kerning(&self, pair: [char; 2]) -> f32 {
        self.kerning.get(&pair).copied().unwrap_or(0.0)
    }
}
