//! Sprites kept between frames.

use std::{
    ops::{Bound, Deref, RangeBounds},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{Bank, History, ResourceError, Sprite, trim::Placed};
use crate::limits;

/// Edits are tracked by this many sprites at a time.
const CHUNK_SPRITES: usize = 16;

/// A list of sprites from one bank, drawn in order with one command. It reads as a slice.
#[derive(Clone, Debug)]
pub struct Batch(pub(super) Arc<BatchData>);

#[derive(Clone, Debug)]
pub(super) struct BatchData {
    bank: Bank,
    sprites: Vec<Sprite>,
    history: History,
    checked: Checked,
    placed: Placed,
    /// Room for sorting, kept so that a sort in every frame allocates nothing.
    order: Vec<u64>,
    spare: Vec<Sprite>,
}

/// The last version at which every cell was found in the bank, if there was one, and in the lowest
/// byte a palette that no sprite then went past.
#[derive(Debug)]
struct Checked(AtomicU64);

impl Checked {
    const NEVER: u64 = u64::MAX;

    fn get(&self) -> Option<(u64, u8)> {
        let packed = self.0.load(Ordering::Relaxed);
        (packed != Self::NEVER).then_some((packed >> 8, packed as u8))
    }

    fn set(&self, version: u64, palette: u8) {
        self.0.store(version << 8 | u64::from(palette), Ordering::Relaxed);
    }
}

impl Default for Checked {
    fn default() -> Self {
        Self(AtomicU64::new(Self::NEVER))
    }
}

/// A copy's versions start again.
impl Clone for Checked {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Batch {
    /// An empty batch over a bank, as the bank is now.
    pub fn new(bank: &Bank) -> Self {
        let (bank, history) = (bank.clone(), History::new(CHUNK_SPRITES, 0));
        let (sprites, checked, placed, order, spare) = Default::default();
        Self(Arc::new(BatchData { bank, sprites, history, checked, placed, order, spare }))
    }

    /// The bank that the cells come from.
    pub fn bank(&self) -> &Bank {
        &self.0.bank
    }

    /// Takes the cells from another bank.
    pub fn set_bank(&mut self, bank: &Bank) {
        let batch = Arc::make_mut(&mut self.0);
        if batch.bank.is_indexed() != bank.is_indexed() {
            // The top byte of each cell now means something else.
            batch.history.note_edit(0..batch.sprites.len());
        }
        (batch.bank, batch.checked, batch.placed) =
            (bank.clone(), Checked::default(), Placed::default());
    }

    /// The highest cell number that a sprite has.
    pub fn highest_cell(&self) -> Option<u32> {
        let mask = self.bank().cell_mask();
        self.iter().map(|sprite| sprite.cell & mask).max()
    }

    /// Whether the bank has the cell of every sprite. After a success, only edits are looked at.
    pub fn check_cells(&self) -> Result<(), ResourceError> {
        self.check_sprites(limits::PALETTES)
    }

    /// For back ends: [`check_cells`](Self::check_cells), with so many palettes to pick from.
    pub fn check_sprites(&self, palettes: usize) -> Result<(), ResourceError> {
        let BatchData { bank, history, checked, .. } = &*self.0;
        let known = checked.get().filter(|&(_, palette)| usize::from(palette) < palettes);
        let edits = known.into_iter().flat_map(|(then, _)| history.changes_since(then, self.len()));
        let (mask, mut palette) = (bank.cell_mask(), known.map_or(0, |(_, palette)| palette));
        let mut highest = None;
        for sprites in edits.map(|edit| &self[edit]).chain(known.is_none().then_some(&self[..])) {
            let cells = || sprites.iter().map(|sprite| sprite.cell);
            highest = highest.max(cells().map(|cell| cell & mask).max());
            if bank.is_indexed() {
                palette = palette.max(Sprite::new(cells().fold(0, u32::max), 0.0, 0.0).palette());
            }
        }
        if let Some(cell) = highest {
            bank.cell(cell)?;
            bank.check_sprite(Sprite::new(cell, 0.0, 0.0).with_palette(palette).cell, palettes)?;
        }
        checked.set(history.version(), palette);
        Ok(())
    }

    /// What a frame is given in place of a batch whose bank is trimmed.
    pub(crate) fn placed(&self) -> Option<Self> {
        (!self.bank().trims().is_empty()).then(|| self.0.placed.following(self))
    }

    /// Replaces sprites from `first` on, and adds those that run past the end.
    pub(super) fn overwrite(
        &mut self,
        first: usize,
        mut sprites: impl ExactSizeIterator<Item = Sprite>,
    ) {
        let end = self.len().min(first + sprites.len());
        self.edit(first..end).iter_mut().zip(&mut sprites).for_each(|(old, new)| *old = new);
        self.extend(sprites);
    }

    /// Keeps only the first `len` sprites.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            Arc::make_mut(&mut self.0).sprites.truncate(len);
        }
    }

    /// Adds a sprite on top. For many, [`extend`](Extend::extend) is faster.
    #[inline]
    pub fn push(&mut self, sprite: Sprite) {
        self.extend([sprite]);
    }

    /// Replaces a sprite.
    ///
    /// # Panics
    /// If there is no such sprite.
    #[inline]
    pub fn set(&mut self, index: usize, sprite: Sprite) {
        self.edit(index..=index)[0] = sprite;
    }

    /// Takes a sprite out, and keeps the order of the rest.
    ///
    /// # Panics
    /// If there is no such sprite.
    pub fn remove(&mut self, index: usize) -> Sprite {
        let batch = Arc::make_mut(&mut self.0);
        let sprite = batch.sprites.remove(index);
        batch.history.note_edit(index..batch.sprites.len());
        sprite
    }

    /// Keeps only the sprites that `keep` accepts, in order, in one pass.
    pub fn retain(&mut self, mut keep: impl FnMut(&Sprite) -> bool) {
        let batch = Arc::make_mut(&mut self.0);
        let (mut unmoved, mut has_gap) = (0, false);
        batch.sprites.retain(|sprite| {
            let is_kept = keep(sprite);
            has_gap |= !is_kept;
            unmoved += usize::from(!has_gap);
            is_kept
        });
        batch.history.note_edit(unmoved..batch.sprites.len());
    }

    /// Removes every sprite, and keeps the memory.
    pub fn clear(&mut self) {
        match Arc::get_mut(&mut self.0) {
            Some(batch) => batch.sprites.clear(),
            None => *self = Self::new(self.bank()),
        }
    }

    /// Some of the sprites, to change in place. A GPU takes up only those again.
    ///
    /// # Panics
    /// If the range runs past the last sprite.
    #[inline]
    pub fn edit(&mut self, range: impl RangeBounds<usize>) -> &mut [Sprite] {
        let batch = Arc::make_mut(&mut self.0);
        let sprites =
            &mut batch.sprites[(range.start_bound().cloned(), range.end_bound().cloned())];
        let first = match range.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before + 1,
            Bound::Unbounded => 0,
        };
        batch.history.note_edit(first..first + sprites.len());
        sprites
    }

    /// Sorts by a key such as `|sprite| sprite.y`. Sprites with equal keys keep their order.
    pub fn sort_by_key(&mut self, mut key: impl FnMut(&Sprite) -> f32) {
        let BatchData { sprites, history, order, spare, .. } = Arc::make_mut(&mut self.0);
        order.clear();
        order.extend(sprites.iter().zip(0..).map(|(sprite, i)| ordinal(key(sprite)) << 32 | i));
        order.sort_unstable();
        spare.clear();
        spare.extend(order.iter().map(|&entry| sprites[entry as u32 as usize]));
        std::mem::swap(sprites, spare);
        for (entries, first) in order.chunks(CHUNK_SPRITES).zip((0..).step_by(CHUNK_SPRITES)) {
            if entries.iter().zip(first..).any(|(&entry, i)| entry as u32 as usize != i) {
                history.note_edit(first..first + entries.len());
            }
        }
    }

    /// For back ends. Its elements are sprites.
    pub fn history(&self) -> &History {
        &self.0.history
    }
}

/// An integer that sorts as the float does, with both zeros equal.
fn ordinal(key: f32) -> u64 {
    let bits = (key + 0.0).to_bits();
    u64::from(if bits >> 31 == 0 { bits | 1 << 31 } else { !bits })
}

impl Deref for Batch {
    type Target = [Sprite];

    #[inline]
    fn deref(&self) -> &[Sprite] {
        &self.0.sprites
    }
}

impl Extend<Sprite> for Batch {
    #[inline]
    fn extend<I: IntoIterator<Item = Sprite>>(&mut self, sprites: I) {
        let batch = Arc::make_mut(&mut self.0);
        let first = batch.sprites.len();
        batch.sprites.extend(sprites);
        batch.history.note_edit(first..batch.sprites.len());
    }
}
