//! Draws one tile: `cull` walks its entries from the front and lists what shows, and `draw` follows
//! that list from the back.

mod buffer;
mod cover;
mod cull;
mod draw;

use std::ops::Range;

pub(crate) use buffer::{Band, HEIGHT, Rows, STRIDE, Tile, WIDTH};
use fearless_simd::prelude::*;
use fellswoop_scene::list::{Bounds, Item, Shape};

use self::{cull::Culler, draw::Drawer};
use crate::{bins::Entry, kernel::blit::Blit, pass::Work};

/// Something that shows.
#[derive(Clone)]
enum Step {
    /// An entry, with its bounds cut to the tile. Only these rows need be drawn.
    Entry(Entry, Rows),
    Blit {
        texture: u32,
        blit: Blit,
        rows: Rows,
    },
    /// Vectors of pixels that the culler has sampled already.
    Samples(Range<u32>),
}

/// One thread's memory for tiles.
pub(crate) struct TilePainter {
    tile: Tile,
    culler: Culler,
    drawer: Drawer,
}

impl TilePainter {
    #[inline(never)]
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            tile: Tile::default(),
            culler: Culler::default(),
            drawer: Drawer::default(),
        })
    }

    #[inline(always)]
    pub(crate) fn paint<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        entries: &[u32],
        bounds: Bounds,
        band: &mut Band<'_>,
    ) {
        self.tile.bounds = bounds;
        let is_covered = self.culler.run(simd, work, entries, bounds);
        // Much of a sparse frame is nothing but its background.
        if let (true, &[Step::Entry(entry, _)]) = (is_covered, &self.culler.steps[..])
            && let Item { shape: Shape::Fill, effect: Item::PLAIN, color, .. } =
                work.items[entry.item as usize]
        {
            return band.fill(bounds, color);
        }
        if !is_covered {
            self.tile.load(band);
        }
        self.drawer.run(simd, work, &self.culler, &mut self.tile);
        self.tile.store(band);
    }
}
