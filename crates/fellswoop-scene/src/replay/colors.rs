//! Remembers CSS colours, since a frame names the same few over and over.

use std::hash::BuildHasher;

use fellswoop_record::{Color, wire::Str};
use foldhash::fast::FixedState;

use crate::Fault;

const SLOTS: usize = 1024;
const LONGEST: usize = 43;

/// A string takes the slot of its hash from whichever had it: no allocation, and no growth.
#[derive(Default)]
pub(super) struct ColorCache(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    text: [u8; LONGEST],
    len: u8,
    color: Color,
}

impl ColorCache {
    pub(super) fn parse(&mut self, css: Str<'_>) -> Result<Color, Fault> {
        if self.0.is_empty() {
            self.0.resize(SLOTS, Entry { text: [0; _], len: u8::MAX, color: Color::TRANSPARENT });
        }
        let text = css.bytes();
        let entry = &mut self.0[FixedState::default().hash_one(text) as usize % SLOTS];
        if entry.text.get(..entry.len.into()) == Some(text) {
            return Ok(entry.color);
        }
        let color = css.decode().parse().map_err(|_| Fault::bad_value(text, "CSS colour"))?;
        if let Some(kept) = entry.text.get_mut(..text.len()) {
            kept.copy_from_slice(text);
            (entry.len, entry.color) = (text.len() as u8, color);
        }
        Ok(color)
    }
}
