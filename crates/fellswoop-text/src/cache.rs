//! Remembers shaped lines in bounded memory.
//!
//! Lines are appended to the arenas of a young generation. When that is full it becomes the old
//! one, and the old one is emptied for reuse. A line found in the old generation is copied to the
//! young, so whatever is in use survives, and nothing is ever freed or allocated line by line.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use crate::line::{Bounds, Glyph, Line, LineBuffer};
use crate::style::SelectionId;

// A generation takes at most 16 MiB of glyphs, 2 MiB of text and 7 MiB of table.
const MAX_LINES: usize = 100_000;
const MAX_GLYPHS: usize = 1 << 20;
const MAX_TEXT_BYTES: usize = 2 << 20;

/// A line with more glyphs or bytes than this is not kept: a few would flush all the others.
const LONGEST_LINE: usize = 1 << 14;

/// All that a line's layout depends on.
#[derive(Clone, Copy)]
pub(crate) struct LineKey<'a> {
    hash: u64,
    style: (SelectionId, u32),
    text: &'a [u8],
}

impl<'a> LineKey<'a> {
    #[inline]
    pub fn new(selection: SelectionId, spacing: f32, text: &'a str) -> Self {
        let (style, text) = ((selection, spacing.to_bits()), text.as_bytes());
        Self { hash: FixedState::default().hash_one((style, text)), style, text }
    }
}

struct Entry {
    hash: u64,
    style: (SelectionId, u32),
    text: Range<u32>,
    stored: StoredLine,
}

/// A line in the young generation, valid until the cache is next changed.
#[derive(Clone)]
pub(crate) struct StoredLine {
    glyphs: Range<u32>,
    advance: f32,
    bounds: Bounds,
}

#[derive(Default)]
struct Generation {
    entries: HashTable<Entry>,
    text: Vec<u8>,
    glyphs: Vec<Glyph>,
}

impl Generation {
    #[inline]
    fn find(&self, key: LineKey<'_>) -> Option<StoredLine> {
        let is_match =
            |entry: &Entry| entry.style == key.style && slice(&self.text, &entry.text) == key.text;
        self.entries.find(key.hash, is_match).map(|entry| entry.stored.clone())
    }

    fn has_room(&self, key: LineKey<'_>, line: &LineBuffer) -> bool {
        self.entries.len() < MAX_LINES
            && self.glyphs.len() + line.glyphs.len() <= MAX_GLYPHS
            && self.text.len() + key.text.len() <= MAX_TEXT_BYTES
    }

    fn clear(&mut self) {
        self.entries.clear();
        self.text.clear();
        self.glyphs.clear();
    }
}

#[derive(Default)]
pub(crate) struct LineCache {
    young: Generation,
    old: Generation,
}

impl LineCache {
    /// Finds a line that was used lately.
    #[inline]
    pub fn find(&self, key: LineKey<'_>) -> Option<StoredLine> {
        self.young.find(key)
    }

    #[inline]
    pub fn line(&self, stored: StoredLine) -> Line<'_> {
        let glyphs = slice(&self.young.glyphs, &stored.glyphs);
        Line { glyphs, advance: stored.advance, bounds: stored.bounds.to_rect() }
    }

    /// Copies a line out of the old generation, if it is there.
    pub fn recall(&self, key: LineKey<'_>, line: &mut LineBuffer) -> bool {
        let Some(stored) = self.old.find(key) else { return false };
        line.clear();
        line.glyphs.extend_from_slice(slice(&self.old.glyphs, &stored.glyphs));
        (line.advance, line.bounds) = (stored.advance, stored.bounds);
        true
    }

    /// Keeps a line that [`find`](Self::find) did not find.
    pub fn insert(&mut self, key: LineKey<'_>, line: &LineBuffer) {
        if key.text.len().max(line.glyphs.len()) > LONGEST_LINE {
            return;
        }
        if !self.young.has_room(key, line) {
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
        }
        let text = append(&mut self.young.text, key.text);
        let glyphs = append(&mut self.young.glyphs, &line.glyphs);
        let stored = StoredLine { glyphs, advance: line.advance, bounds: line.bounds };
        let entry = Entry { hash: key.hash, style: key.style, text, stored };
        self.young.entries.insert_unique(key.hash, entry, |entry| entry.hash);
    }

    pub fn clear(&mut self) {
        self.young.clear();
        self.old.clear();
    }
}

/// Capacity grows by powers of two, so it never passes a limit that is one.
fn append<T: Copy>(arena: &mut Vec<T>, items: &[T]) -> Range<u32> {
    let (start, end) = (arena.len(), arena.len() + items.len());
    arena.reserve_exact(end.next_power_of_two() - start);
    arena.extend_from_slice(items);
    start as u32..end as u32
}

#[inline]
fn slice<'a, T>(arena: &'a [T], range: &Range<u32>) -> &'a [T] {
    &arena[range.start as usize..range.end as usize]
}
