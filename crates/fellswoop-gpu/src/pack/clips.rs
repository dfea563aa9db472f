//! Masks for clips, each only as large as the items that it cuts.

use fellswoop_scene::{
    Break,
    list::{Bounds, DisplayList, Effect, Item},
};

use super::{Packed, Packer, pictures::Place};

/// Once masks have this many pixels, the items that use them are drawn, and they are freed.
const MOST_PIXELS: usize = 1 << 23;

#[derive(Clone, Copy, Default)]
struct Mask {
    /// How many clips are above it.
    depth: u32,
    /// The pixels that it must hold, if it is wanted.
    area: Option<Bounds>,
    /// Whether an item reads it, and not only the masks of narrower clips.
    is_read: bool,
    /// With texel (0, 0) at the items' origin.
    place: Option<Place>,
}

#[derive(Default)]
pub(super) struct Clips {
    /// One for each of the list's clips.
    masks: Vec<Mask>,
    wanted: Vec<u32>,
}

impl Clips {
    pub(super) fn begin_frame(&mut self, list: &DisplayList) {
        self.masks.clear();
        for clip in &list.clips {
            let depth = clip.parent.map_or(0, |parent| self.masks[parent as usize].depth + 1);
            self.masks.push(Mask { depth, ..Mask::default() });
        }
    }

    /// Finds the masks that the first few items need, and gives how many items that is.
    pub(super) fn plan(
        &mut self,
        list: &DisplayList,
        items: &[Item],
        stops_at: impl Fn(&Item) -> bool,
    ) -> usize {
        if list.effects.is_empty() {
            return items.len();
        }
        let mut pixels = 0;
        let planned = items.iter().take_while(|item| {
            if pixels > MOST_PIXELS || stops_at(item) {
                return false;
            }
            if let Some(clip) = list.effect_of(item).clip {
                self.masks[clip as usize].is_read = true;
                pixels += self.widen(list, clip, item.bounds);
            }
            true
        });
        planned.count()
    }

    /// Makes a mask, and those that it is made from, hold some pixels. Gives how many that adds.
    fn widen(&mut self, list: &DisplayList, clip: u32, mut area: Bounds) -> usize {
        let (mut next, mut added) = (Some(clip), 0);
        while let Some(clip) = next {
            let mask = &mut self.masks[clip as usize];
            match mask.area {
                Some(old) if old.contains(area) => break,
                Some(old) => area = area.union(old),
                None => self.wanted.push(clip),
            }
            added += area.area() - mask.area.replace(area).map_or(0, Bounds::area);
            next = parent_within(list, clip, area);
        }
        added
    }

    fn area(&self, clip: u32) -> Bounds {
        self.masks[clip as usize].area.unwrap_or_default()
    }

    pub(super) fn mask(&self, clip: u32) -> Place {
        self.masks[clip as usize].place.expect("a clip is planned before it is used")
    }
}

impl Packer {
    /// Draws the masks that have been planned, for `draw` to use.
    pub(super) fn with_clip_masks(
        &mut self,
        list: &DisplayList,
        draw: impl FnOnce(&mut Self) -> Packed,
    ) -> Packed {
        let mut wanted = std::mem::take(&mut self.clips.wanted);
        wanted.sort_unstable_by_key(|&clip| self.clips.masks[clip as usize].depth);
        // Each with the last depth that reads it.
        let mut sheets = Vec::new();
        let mut rest = &wanted[..];
        while let Some(&first) = rest.first() {
            // A mask is made from the one above it, so each depth has sheets of its own.
            let depth = self.clips.masks[first as usize].depth;
            let done = sheets.extract_if(.., |&mut (last_reader, _)| last_reader < depth);
            done.for_each(|(_, sheet)| self.atlas.free(sheet));
            let level =
                rest.iter().take_while(|&&clip| self.clips.masks[clip as usize].depth == depth);
            let layout = self.sheets.lay_out(level.map(|&clip| self.clips.area(clip)));
            let clips;
            (clips, rest) = rest.split_at(layout.shifts.len());

            let placed = || clips.iter().copied().zip(layout.shifts.iter().copied());
            let sheet = self.layer(list, layout.whole, Break::Clip, |packer| {
                placed().try_for_each(|(clip, shift)| packer.clip_shape(list, clip, shift))
            })?;
            let (place, mut last_reader) = (self.stream.place(&sheet), depth + 1);
            for (clip, shift) in placed() {
                let mask = &mut self.clips.masks[clip as usize];
                mask.place = place.map(|place| place.shifted(shift));
                if mask.is_read {
                    last_reader = u32::MAX;
                }
            }
            sheets.push((last_reader, sheet));
        }

        draw(self)?;
        sheets.into_iter().for_each(|(_, sheet)| self.atlas.free(sheet));
        for clip in wanted.drain(..) {
            let mask = &mut self.clips.masks[clip as usize];
            *mask = Mask { depth: mask.depth, ..Mask::default() };
        }
        self.clips.wanted = wanted;
        Ok(())
    }

    fn clip_shape(&mut self, list: &DisplayList, clip: u32, shift: [i32; 2]) -> Packed {
        let (item, area) = (list.clips[clip as usize].item, self.clips.area(clip));
        let Some(bounds) = item.bounds.intersect(area).non_empty() else { return Ok(()) };
        let effect = Effect { clip: parent_within(list, clip, area), ..Effect::NONE };
        self.items_with(list, &[Item { bounds, ..item }], effect, shift)
    }
}

/// The clip above, if it matters in this area.
fn parent_within(list: &DisplayList, clip: u32, area: Bounds) -> Option<u32> {
    list.clips[clip as usize].parent.filter(|&parent| list.clips[parent as usize].cuts(area))
}
