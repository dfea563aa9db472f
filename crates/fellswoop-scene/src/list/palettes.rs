//! The palettes that a frame draws through.

use std::{hash::BuildHasher, ops::Range};

use fellswoop_record::Color;
use foldhash::HashMap;

use super::extend;

/// Some palettes of one size, end to end in the list's [`Colors`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palettes {
    first: u32,
    size: u16,
    count: u16,
}

impl Palettes {
    /// How many there are: at least one.
    #[inline]
    pub fn count(self) -> u32 {
        self.count.into()
    }

    /// Where the colours of one of them are. Any index beyond those is transparent.
    #[inline]
    pub fn range(self, number: u32) -> Range<usize> {
        let size = usize::from(self.size);
        let start = self.first as usize + number as usize * size;
        start..start + size
    }
}

/// What each index shows, for every palette of a frame.
#[derive(Debug, Default)]
pub struct Colors {
    /// The palettes, end to end.
    pub all: Vec<Color>,
    /// By a hash of their colours, so that those that are set again and again are here once.
    known: HashMap<u64, Palettes>,
}

impl Colors {
    pub(crate) fn add(&mut self, size: u16, colors: impl Iterator<Item = Color>) -> Palettes {
        let added = extend(&mut self.all, colors);
        let count = (added.len() / usize::from(size)) as u16;
        let new = Palettes { first: added.start as u32, size, count };
        let (earlier, own) = self.all.split_at(added.start);
        let hash = self.known.hasher().hash_one((size, bytemuck::cast_slice::<_, u8>(own)));
        let old = *self.known.entry(hash).or_insert(new);
        if (old.size, old.count) == (size, count) && earlier[old.first as usize..].starts_with(own)
        {
            self.all.truncate(added.start);
            return old;
        }
        new
    }

    pub(super) fn clear(&mut self) {
        self.all.clear();
        self.known.clear();
    }
}
