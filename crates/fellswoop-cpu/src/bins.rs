//! Finds what each tile shows.
//!
//! There are no lists to build. The bounds of every item, and of every sprite of a run, lie side by
//! side in two arrays. Each thread sifts them a vector at a time: once for its band, and what is
//! left once for each tile.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_record::{Color, Sprite};
use fellswoop_scene::{
    crew::{Crew, enlist},
    list::{Bounds, DisplayList, Item, Shape, Sprites},
};

use crate::{frame::Inputs, kernel::MAX_LANES, pass::Worker};

/// A pass with more entries is drawn in several goes, so that memory stays bounded when a large
/// batch is drawn many times.
const MOST_ENTRIES: usize = 1 << 22;
/// So is one with more translucent items in a row than this. Each tile picks a few from all over the
/// list, which is slow once that has outgrown the cache, and they hide nothing that comes before.
const MOST_TRANSLUCENT: usize = 1 << 17;
/// How many sprites of a long run one thread places at a time.
const SHARE: usize = 4096;

/// For a sprite that is tinted or indexed, or whose texels do not go to pixels unchanged.
const NOT_PLAIN: u32 = u32::MAX;

/// An item, or one sprite of it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(crate) struct Entry {
    pub bounds: Bounds,
    pub item: u32,
    pub index: u32,
}

/// One element of each array for each entry. The arrays only grow.
#[derive(Default)]
pub(crate) struct Bins {
    len: usize,
    /// The first column in the low half, and the one after the last in the high half.
    columns: Vec<u32>,
    rows: Vec<u32>,
    items: Vec<u32>,
    /// For a plain sprite, the texel at the top left of its bounds, so that its record need not be
    /// fetched again. Otherwise [`NOT_PLAIN`].
    texels: Vec<u32>,
    /// For each run of the list, the entry of its first sprite.
    first_entries: Vec<u32>,
}

#[inline(always)]
fn pack(bounds: Bounds) -> (u32, u32) {
    let pair = |start: u16, end: u16| u32::from(start) | u32::from(end) << 16;
    (pair(bounds.x0, bounds.x1), if bounds.is_empty() { 0 } else { pair(bounds.y0, bounds.y1) })
}

impl Bins {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Takes items from the front, and says how many: at least one, and nearly always all.
    pub(crate) fn fill(
        &mut self,
        inputs: Inputs<'_>,
        items: &[Item],
        crew: &Crew,
        workers: &mut [Worker],
    ) -> usize {
        self.len = 0;
        self.first_entries.resize(inputs.list.runs.len(), 0);
        let (mut taken, mut translucent) = (0, 0);
        while taken < items.len() && self.len < MOST_ENTRIES && translucent < MOST_TRANSLUCENT {
            let (item, first) = (&items[taken], self.len);
            translucent = (translucent + 1) * usize::from(item.color.alpha() < 255);
            if let Shape::Sprites(run) = item.shape {
                let sprites = inputs.list.runs[run as usize].resolve(inputs.list);
                self.grow(sprites.records.len());
                self.first_entries[run as usize] = first as u32;
                self.items[first..self.len].fill(taken as u32);
                let bounds = self.columns[first..self.len]
                    .chunks_mut(SHARE)
                    .zip(self.rows[first..self.len].chunks_mut(SHARE))
                    .zip(self.texels[first..self.len].chunks_mut(SHARE));
                let workers = enlist(workers, sprites.records.len() > 2 * SHARE);
                let (shares, view) = (sprites.records.chunks(SHARE).zip(bounds), item.bounds);
                crew.run(workers, shares, |_, (records, out)| {
                    dispatch!(inputs.level, simd => place(simd, sprites, records, view, out));
                });
            } else {
                self.grow(1);
                (self.columns[first], self.rows[first]) = pack(item.bounds);
                self.items[first] = taken as u32;
            }
            taken += 1;
        }
        // The last vector reads these too: no band takes them.
        self.rows[self.len..][..MAX_LANES].fill(0);
        taken
    }

    #[inline(always)]
    fn grow(&mut self, entries: usize) {
        self.len += entries;
        if self.rows.len() < self.len + MAX_LANES {
            for array in [&mut self.columns, &mut self.rows, &mut self.items, &mut self.texels] {
                array.resize(self.len + self.len / 8 + MAX_LANES, 0);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn entry(&self, index: u32) -> Entry {
        let (columns, rows) = (self.columns[index as usize], self.rows[index as usize]);
        let bounds = Bounds {
            x0: columns as u16,
            x1: (columns >> 16) as u16,
            y0: rows as u16,
            y1: (rows >> 16) as u16,
        };
        Entry { bounds, item: self.items[index as usize], index }
    }

    /// Which sprite of its run an entry is.
    #[inline(always)]
    pub(crate) fn sprite(&self, entry: Entry, run: u32) -> usize {
        (entry.index - self.first_entries[run as usize]) as usize
    }

    /// For an entry of a run: the texel at the top left of its bounds, if it is a plain sprite.
    #[inline(always)]
    pub(crate) fn plain_texel(&self, entry: Entry) -> Option<[u16; 2]> {
        let (texel, whole) = (self.texels[entry.index as usize], self.entry(entry.index).bounds);
        let skipped = [entry.bounds.x0 - whole.x0, entry.bounds.y0 - whole.y0];
        (texel != NOT_PLAIN).then(|| [texel as u16 + skipped[0], (texel >> 16) as u16 + skipped[1]])
    }

    /// Starts to load what some entries point to. It is scattered, so one by one, each would be a
    /// wait for memory.
    #[inline(always)]
    pub(crate) fn warm(&self, list: &DisplayList, items: &[Item], indices: &[u32]) {
        let mut any = 0;
        for &index in indices {
            let entry = self.entry(index);
            let item = &items[entry.item as usize];
            any ^= u32::from(entry.bounds.x0 ^ entry.bounds.y0 ^ item.bounds.x0)
                ^ item.color.0
                ^ item.effect;
            if let Shape::Sprites(run) = item.shape
                && self.texels[index as usize] == NOT_PLAIN
            {
                any ^= list.runs[run as usize].resolve(list).records[self.sprite(entry, run)].cell;
            }
        }
        std::hint::black_box(any);
    }
}

#[simd]
fn place<S: Simd>(
    _: S,
    sprites: Sprites<'_>,
    records: &[Sprite],
    view: Bounds,
    ((columns, rows), texels): ((&mut [u32], &mut [u32]), &mut [u32]),
) {
    for (((sprite, columns), rows), texel) in records.iter().zip(columns).zip(rows).zip(texels) {
        let (bounds, first_texel) = sprites.placement(sprite, view);
        let is_plain = sprite.tint == Color::WHITE && !sprites.is_indexed();
        (*columns, *rows) = pack(bounds);
        *texel = first_texel
            .filter(|_| is_plain)
            .map_or(NOT_PLAIN, |[x, y]| u32::from(x) | u32::from(y) << 16);
    }
}

/// The entries of one thread's current band, and of its current tile.
#[derive(Default)]
pub(crate) struct Selection {
    band_len: usize,
    band: Vec<u32>,
    band_columns: Vec<u32>,
    tile: Vec<u32>,
}

impl Selection {
    #[inline(always)]
    pub(crate) fn select_band<S: Simd>(&mut self, simd: S, bins: &Bins, rows: Range<u16>) {
        if self.band.len() < bins.rows.len() {
            // Zeroed memory costs nothing until it is written, and most of this never is.
            [self.band, self.band_columns, self.tile] =
                std::array::from_fn(|_| vec![0; bins.rows.len() + MAX_LANES]);
        }
        let lanes = S::u32s::LEN;
        let (mut indices, mut len) = (S::u32s::from_fn(simd, |lane| lane as u32), 0);
        let all = bins.rows[..bins.len.next_multiple_of(lanes)].chunks_exact(lanes);
        for (spans, columns) in all.zip(bins.columns.chunks_exact(lanes)) {
            let chosen = overlap::<S>(S::u32s::from_slice(simd, spans), &rows);
            indices.compress(chosen).store_slice(&mut self.band[len..][..lanes]);
            S::u32s::from_slice(simd, columns)
                .compress(chosen)
                .store_slice(&mut self.band_columns[len..][..lanes]);
            len += chosen.to_bitmask().count_ones() as usize;
            indices += lanes as u32;
        }
        self.band_columns[len..][..lanes].fill(0);
        self.band_len = len;
    }

    /// In painter's order.
    #[inline(always)]
    pub(crate) fn select_tile<S: Simd>(&mut self, simd: S, columns: Range<u16>) -> &[u32] {
        let (lanes, mut len) = (S::u32s::LEN, 0);
        let all = self.band_columns[..self.band_len.next_multiple_of(lanes)].chunks_exact(lanes);
        for (spans, indices) in all.zip(self.band.chunks_exact(lanes)) {
            let chosen = overlap::<S>(S::u32s::from_slice(simd, spans), &columns);
            S::u32s::from_slice(simd, indices)
                .compress(chosen)
                .store_slice(&mut self.tile[len..][..lanes]);
            len += chosen.to_bitmask().count_ones() as usize;
        }
        &self.tile[..len]
    }
}

#[inline(always)]
fn overlap<S: Simd>(spans: S::u32s, range: &Range<u16>) -> S::mask32s {
    let spans: S::i32s = spans.bitcast();
    (spans & 0xffff).simd_lt(i32::from(range.end)) & (spans >> 16).simd_gt(i32::from(range.start))
}
