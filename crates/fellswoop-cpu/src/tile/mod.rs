//! Draws one tile: `cull` walks its entries from the front and lists what shows, and `draw` follows
//! that list from the back.

mod buffer;
mod cover;
mod cull;
mod draw;

use std::ops::Range;

pub(crate) use buffer::{Band, HEIGHT, Rows, STRIDE, Tile, WIDTH};
use fearless_simd::prelude::*;
use fellswoop_scene::list::Bounds;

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
        if !is_covered {
            self.tile.load(simd, band);
        }
        self.drawer.run(simd, work, &self.culler, &mut self.tile);
        self.tile.store(simd, band);
    }
}
