//! Sprites kept between frames.

use std::{
    ops::{Deref, RangeBounds},
    sync::{Arc, OnceLock},
};

use super::{Bank, Sprite};

/// A list of sprites from one bank, drawn in order with one command. It reads as a slice.
#[derive(Clone, Debug)]
pub struct Batch(pub(super) Arc<BatchData>);

#[derive(Clone, Debug)]
pub(super) struct BatchData {
    bank: Bank,
    sprites: Vec<Sprite>,
    /// Found once after each edit, so that an unchanged batch is not searched again.
    highest_cell: OnceLock<Option<u32>>,
    /// Room for sorting, kept so that a sort in every frame allocates nothing.
    order: Vec<u64>,
    spare: Vec<Sprite>,
}

impl Batch {
    /// An empty batch over a bank, as the bank is now.
    pub fn new(bank: &Bank) -> Self {
        let (sprites, highest_cell, order, spare) = Default::default();
        Self(Arc::new(BatchData { bank: bank.clone(), sprites, highest_cell, order, spare }))
    }

    /// The bank that the cells come from.
    pub fn bank(&self) -> &Bank {
        &self.0.bank
    }

    /// Takes the cells from another bank.
    pub fn set_bank(&mut self, bank: &Bank) {
        Arc::make_mut(&mut self.0).bank = bank.clone();
    }

    /// The highest cell number that a sprite has.
    pub fn highest_cell(&self) -> Option<u32> {
        *self.0.highest_cell.get_or_init(|| self.iter().map(|sprite| sprite.cell).max())
    }

    /// Adds a sprite on top. For many, [`extend`](Extend::extend) is faster.
    #[inline]
    pub fn push(&mut self, sprite: Sprite) {
        self.sprites_mut().push(sprite);
    }

    /// Replaces a sprite.
    ///
    /// # Panics
    /// If there is no such sprite.
    #[inline]
    pub fn set(&mut self, index: usize, sprite: Sprite) {
        self.sprites_mut()[index] = sprite;
    }

    /// Takes a sprite out, and keeps the order of the rest.
    ///
    /// # Panics
    /// If there is no such sprite.
    pub fn remove(&mut self, index: usize) -> Sprite {
        self.sprites_mut().remove(index)
    }

    /// Keeps only the sprites that `keep` accepts, in order, in one pass.
    pub fn retain(&mut self, keep: impl FnMut(&Sprite) -> bool) {
        self.sprites_mut().retain(keep);
    }

    /// Removes every sprite, and keeps the memory.
    pub fn clear(&mut self) {
        match Arc::get_mut(&mut self.0) {
            Some(_) => self.sprites_mut().clear(),
            None => *self = Self::new(self.bank()),
        }
    }

    /// Some of the sprites, to change in place.
    ///
    /// # Panics
    /// If the range runs past the last sprite.
    pub fn edit(&mut self, range: impl RangeBounds<usize>) -> &mut [Sprite] {
        &mut self.sprites_mut()[(range.start_bound().cloned(), range.end_bound().cloned())]
    }

    /// Sorts by a key such as `|sprite| sprite.y`. Sprites with equal keys keep their order.
    pub fn sort_by_key(&mut self, mut key: impl FnMut(&Sprite) -> f32) {
        let BatchData { sprites, order, spare, .. } = Arc::make_mut(&mut self.0);
        order.clear();
        order.extend(sprites.iter().zip(0..).map(|(sprite, i)| ordinal(key(sprite)) << 32 | i));
        order.sort_unstable();
        spare.clear();
        spare.extend(order.iter().map(|&entry| sprites[entry as u32 as usize]));
        std::mem::swap(sprites, spare);
    }

    #[inline]
    fn sprites_mut(&mut self) -> &mut Vec<Sprite> {
        let batch = Arc::make_mut(&mut self.0);
        batch.highest_cell.take();
        &mut batch.sprites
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
    fn extend<I: IntoIterator<Item = Sprite>>(&mut self, sprites: I) {
        self.sprites_mut().extend(sprites);
    }
}
