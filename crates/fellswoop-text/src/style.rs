//! What a font string asks for, interned so that a style is a small `Copy` value.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::css;

/// A parsed font string. It has meaning only to the [`Typesetter`](crate::Typesetter) that made it,
/// except for the default, `10px sans-serif`, which every one knows.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct FontStyle {
    /// Pixels to the em.
    pub size: f32,
    /// Pixels added after each character. Anything but 0 turns optional ligatures off.
    pub letter_spacing: f32,
    pub(crate) selection: SelectionId,
}

impl Default for FontStyle {
    fn default() -> Self {
        Self { size: css::DEFAULT_SIZE, letter_spacing: 0.0, selection: SelectionId(0) }
    }
}

impl FontStyle {
    /// The letter spacing in ems, or 0 where that is not a finite number.
    #[inline]
    pub(crate) fn spacing(self) -> f32 {
        let ems = self.letter_spacing / self.size;
        if ems.is_finite() { ems } else { 0.0 }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum Slant {
    Upright,
    Oblique,
    Italic,
}

/// What tells the faces of one family apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Traits {
    /// From 1 to 1000.
    pub weight: u16,
    /// In thousandths of the normal width.
    pub width: u16,
    pub slant: Slant,
}

impl Traits {
    pub const NORMAL: Self = Self { weight: 400, width: 1000, slant: Slant::Upright };
}

/// A font string, less its size.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Selection<Families> {
    /// Names in order of preference, with [`css::FAMILY_SEPARATOR`] between them.
    pub families: Families,
    pub traits: Traits,
    pub small_caps: bool,
}

impl Selection<&str> {
    const DEFAULT: Self =
        Self { families: "sans-serif", traits: Traits::NORMAL, small_caps: false };
}

/// 0 is [`Selection::DEFAULT`], and the others count from 1 in order of interning.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct SelectionId(pub u32);

/// Every selection seen so far. None is dropped, since a [`FontStyle`] may still name it.
#[derive(Default)]
pub(crate) struct Styles {
    selections: Vec<Selection<Box<str>>>,
    ids: HashTable<(u64, SelectionId)>,
    recent: RecentStrings,
    families: String,
}

impl Styles {
    pub fn parse(&mut self, css: &str) -> Option<FontStyle> {
        let hash = FixedState::default().hash_one(css);
        if let Some(style) = self.recent.find(hash, css) {
            return Some(style);
        }
        let mut families = std::mem::take(&mut self.families);
        let style = css::parse(css, &mut families).map(|(size, selection)| FontStyle {
            size,
            letter_spacing: 0.0,
            selection: self.intern(selection),
        });
        self.families = families;
        self.recent.insert(hash, css, style?);
        style
    }

    /// An id from another typesetter gives some selection, never a panic.
    pub fn selection(&self, id: SelectionId) -> Selection<&str> {
        match self.selections.get((id.0 as usize).wrapping_sub(1)) {
            Some(&Selection { ref families, traits, small_caps }) => {
                Selection { families, traits, small_caps }
            }
            None => Selection::DEFAULT,
        }
    }

    fn intern(&mut self, selection: Selection<&str>) -> SelectionId {
        if selection == Selection::DEFAULT {
            return SelectionId(0);
        }
        let hash = FixedState::default().hash_one(selection);
        if let Some(&(_, id)) = self.ids.find(hash, |&(_, id)| self.selection(id) == selection) {
            return id;
        }
        let Selection { families, traits, small_caps } = selection;
        self.selections.push(Selection { families: families.into(), traits, small_caps });
        let id = SelectionId(self.selections.len() as u32);
        self.ids.insert_unique(hash, (hash, id), |&(hash, _)| hash);
        id
    }
}

/// The font strings parsed lately. It allocates once, and starts again when it is full.
#[derive(Default)]
struct RecentStrings {
    entries: HashTable<(u64, Range<usize>, FontStyle)>,
    text: String,
}

impl RecentStrings {
    const MAX_STRINGS: usize = 400;
    const MAX_BYTES: usize = 16 << 10;

    fn find(&self, hash: u64, css: &str) -> Option<FontStyle> {
        let entry = self.entries.find(hash, |(_, range, _)| self.text[range.clone()] == *css);
        entry.map(|&(.., style)| style)
    }

    fn insert(&mut self, hash: u64, css: &str, style: FontStyle) {
        if css.len() > Self::MAX_BYTES {
            return;
        }
        if self.entries.len() == Self::MAX_STRINGS || self.text.len() + css.len() > Self::MAX_BYTES
        {
            self.entries.clear();
            self.text.clear();
        }
        if self.entries.is_empty() {
            self.entries.reserve(Self::MAX_STRINGS, |&(hash, ..)| hash);
            self.text.reserve(Self::MAX_BYTES);
        }
        let range = self.text.len()..self.text.len() + css.len();
        self.text.push_str(css);
        self.entries.insert_unique(hash, (hash, range, style), |&(hash, ..)| hash);
    }
}
