//! Passes: runs of items with one target, which may open inside one another.

use super::{Bounds, Item};

/// A blur reaches this many standard deviations.
pub const BLUR_REACH: f64 = 3.0;

/// Items to draw in order on one target.
#[derive(Clone, Debug, Default)]
pub struct Pass {
    /// The texture to draw into, or `None` for the frame's own target.
    pub target: Option<u32>,
    /// Where the target lies in the items' coordinates. Only scratch textures start off the origin.
    pub area: Bounds,
    /// Whether the target is made anew, transparent, first.
    pub fresh: bool,
    /// For a shadow: afterwards only alpha is kept, as white, blurred with this standard deviation
    /// in texels.
    pub shadow: Option<f32>,
    /// In painter's order.
    pub items: Vec<Item>,
}

/// A pass that opens within another is finished first, and so is drawn first.
#[derive(Debug, Default)]
pub(crate) struct Passes {
    pub(crate) current: Pass,
    suspended: Vec<Pass>,
    finished: Vec<Pass>,
    /// Item lists to use again, in the order that the last frame took them, so that each pass of a
    /// steady frame finds the room that it needs.
    spare: Vec<Vec<Item>>,
    /// The place in `spare` of each pass's list: open passes, then finished ones.
    open_slots: Vec<usize>,
    finished_slots: Vec<usize>,
    opened: usize,
}

impl Passes {
    pub(crate) fn finished(&self) -> &[Pass] {
        &self.finished
    }

    /// Suspends the current pass, and starts another.
    pub(crate) fn open(&mut self, target: Option<u32>, area: Bounds, fresh: bool) {
        if self.opened == self.spare.len() {
            self.spare.push(Vec::new());
        }
        let items = std::mem::take(&mut self.spare[self.opened]);
        self.open_slots.push(self.opened);
        self.opened += 1;
        let pass = Pass { target, area, fresh, shadow: None, items };
        self.suspended.push(std::mem::replace(&mut self.current, pass));
    }

    /// Ends the current pass, and goes back to the one that it suspended.
    pub(crate) fn finish(&mut self) {
        if self.current.items.is_empty() && !self.current.fresh {
            return self.discard();
        }
        let (pass, slot) = self.close();
        self.finished.push(pass);
        self.finished_slots.push(slot);
    }

    /// Like [`finish`](Self::finish), but the pass is never drawn.
    pub(crate) fn discard(&mut self) {
        let (mut pass, slot) = self.close();
        pass.items.clear();
        self.spare[slot] = pass.items;
        if slot + 1 == self.opened {
            self.opened = slot;
        }
    }

    fn close(&mut self) -> (Pass, usize) {
        let outer = self.suspended.pop().expect("a pass is open");
        (
            std::mem::replace(&mut self.current, outer),
            self.open_slots.pop().expect("a pass is open"),
        )
    }

    pub(crate) fn clear(&mut self) {
        for (mut pass, slot) in self.finished.drain(..).zip(self.finished_slots.drain(..)) {
            pass.items.clear();
            self.spare[slot] = pass.items;
        }
        self.opened = 0;
    }
}
