//! Finds room in the table, which is addressed as one long row of texels.

use std::ops::Range;

use range_alloc::RangeAllocator;

use super::{Capacity, OutOfRoom};
use crate::shader::PAGE;

/// Room in the table. An empty one is none at all.
pub(super) type Block = Range<u32>;

pub(super) struct Table {
    room: RangeAllocator<u32>,
    pub capacity: Capacity,
}

impl Table {
    pub(super) fn new(most_pages: u32) -> Self {
        let room = RangeAllocator::new(0..most_pages * PAGE * PAGE);
        Self { room, capacity: Capacity::default() }
    }

    /// Makes a block hold `len` texels, without being far too large. Gives whether it moved, and
    /// so lost what it held.
    pub(super) fn fit(&mut self, block: &mut Block, len: usize) -> Result<bool, OutOfRoom> {
        const SLACK: usize = 1024;
        let moves = !(len..=4 * len + SLACK).contains(&block.len());
        if moves {
            // What has grown once will grow again.
            let roomy = if block.start == block.end { len } else { len + len / 2 };
            self.free(std::mem::take(block));
            if roomy > 0 {
                let roomy = u32::try_from(roomy).map_err(|_| OutOfRoom)?;
                *block = self.room.allocate_range(roomy).map_err(|_| OutOfRoom)?;
            }
        }
        self.keep(block);
        Ok(moves)
    }

    /// Makes this frame's texture large enough to hold a block.
    pub(super) fn keep(&mut self, block: &Block) {
        let rows = block.end.div_ceil(PAGE);
        self.capacity.need([PAGE, rows.min(PAGE), rows.div_ceil(PAGE)]);
    }

    pub(super) fn free(&mut self, block: Block) {
        if !block.is_empty() {
            self.room.free_range(block);
        }
    }
}
