//! Draws one pass, band by band.

use fearless_simd::{dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_scene::{
    crew::{Crew, enlist},
    list::{Bounds, Item, Pass},
};

use crate::{
    Target,
    bins::{Bins, Selection},
    blur::Blur,
    frame::Inputs,
    opaque_cells::OpaqueCells,
    tile::{self, Band, TilePainter},
};

/// A pass with more pixels or more entries than these is worth waking other threads for.
const HEAVY_PIXELS: usize = 1 << 19;
const HEAVY_ENTRIES: usize = 1000;

/// What the threads of a pass share.
pub(crate) struct Work<'a> {
    pub inputs: Inputs<'a>,
    pub items: &'a [Item],
    pub bins: &'a Bins,
    pub opaque_cells: &'a OpaqueCells,
}

/// One thread's memory.
#[derive(Default)]
pub(crate) struct Worker {
    /// Made when the thread first has a tile to draw.
    painter: Option<Box<TilePainter>>,
    selection: Selection,
    /// For the passes that this thread leads.
    bins: Bins,
    opaque_cells: OpaqueCells,
    pub blur: Blur,
}

impl Inputs<'_> {
    pub(crate) fn draw_pass(
        self,
        pass: &Pass,
        target: Target<'_>,
        crew: &Crew,
        workers: &mut [Worker],
    ) {
        let (area, stride) = (pass.area, target.stride);
        let mut bins = std::mem::take(&mut workers[0].bins);
        let mut opaque_cells = std::mem::take(&mut workers[0].opaque_cells);
        if !self.list.tile_layers.is_empty() {
            dispatch!(self.level, simd => opaque_cells.find(simd, &self, &pass.items));
        }
        let mut rest = &pass.items[..];
        while !rest.is_empty() && !area.is_empty() {
            let items;
            (items, rest) = rest.split_at(bins.fill(self, rest, crew, workers));
            let is_heavy = bins.len() > HEAVY_ENTRIES
                || items.iter().map(|item| item.bounds.area()).sum::<usize>() > HEAVY_PIXELS;
            let work = &Work { inputs: self, items, bins: &bins, opaque_cells: &opaque_cells };
            let bands = target.bytes.chunks_mut(stride.saturating_mul(tile::HEIGHT)).enumerate();
            crew.run(enlist(workers, is_heavy), bands, |worker, (index, bytes)| {
                let y0 = area.y0 + (index * tile::HEIGHT) as u16;
                let bounds = Bounds { y0, y1: area.y1.min(y0 + tile::HEIGHT as u16), ..area };
                let band = Band { bytes, stride, bounds };
                dispatch!(self.level, simd => worker.draw_band(simd, work, band));
            });
        }
        (workers[0].bins, workers[0].opaque_cells) = (bins, opaque_cells);
    }
}

impl Worker {
    #[simd]
    fn draw_band<S: Simd>(&mut self, simd: S, work: &Work<'_>, mut band: Band<'_>) {
        let all = band.bounds;
        self.selection.select_band(simd, work.bins, all.y0..all.y1);
        for x0 in (all.x0..all.x1).step_by(tile::WIDTH) {
            let bounds = Bounds { x0, x1: all.x1.min(x0 + tile::WIDTH as u16), ..all };
            let entries = self.selection.select_tile(simd, bounds.x0..bounds.x1);
            if !entries.is_empty() {
                let painter = self.painter.get_or_insert_with(TilePainter::new);
                painter.paint(simd, work, entries, bounds, &mut band);
            }
        }
    }
}
