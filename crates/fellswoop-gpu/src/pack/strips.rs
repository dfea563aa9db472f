//! The coverage of paths: bytes along their edges, and plain rectangles within.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use fearless_simd_macros::simd;
use fellswoop_scene::{
    crew::{Crew, enlist},
    list::{Bounds, DisplayList, Pixel, Shape},
    outline::{Outline, Outlines},
    raster::{CoverageSink, Rasterizer, Rule, WINDOW_HEIGHT, WINDOW_WIDTH, runs, store_bytes},
};

use super::stream::Stream;
use crate::{packet::Texel, shader::STRIP};

/// A strip is at most this wide, so that each of its rows is one texel.
const WIDTH: usize = size_of::<Texel>();
/// Fewer whole rows than this stay in their strip, rather than cutting it in three.
const LEAST_SOLID_ROWS: u32 = 8;
/// With less work than this, counted in pixels of bounds, other threads are not worth waking.
const HEAVY_PIXELS: usize = 1 << 18;
/// What a band costs before its first pixel, in the same unit.
const BAND_PIXELS: usize = 2048;

#[derive(Clone, Copy)]
struct Strip {
    bounds: Bounds,
    /// Among its worker's coverage: the byte at its top left. `None` where it is solid.
    first: Option<u64>,
}

/// The part of a path within a window's height, which is one thread's to do.
struct Band {
    job: u32,
    bounds: Bounds,
    worker: usize,
    strips: Range<usize>,
}

#[derive(Default)]
pub(super) struct Strips {
    outlines: Outlines,
    bands: Vec<Band>,
    by_job: Vec<Range<usize>>,
    workers: Vec<Worker>,
}

impl Strips {
    /// Rasterises every path of the list, and adds the bytes to `coverage`.
    pub(super) fn make(&mut self, list: &DisplayList, crew: &Crew, coverage: &mut Vec<Texel>) {
        if list.jobs.is_empty() {
            return;
        }
        self.outlines.make(list, crew);
        self.cut_into_bands(list);
        self.workers.extend((self.workers.len()..crew.threads()).map(Worker::new));
        let work = self.bands.iter().map(|band| BAND_PIXELS + band.bounds.area()).sum::<usize>();
        let weight = list.jobs.iter().map(|job| job.weight(list)).sum::<usize>();
        let workers = enlist(&mut self.workers, work + 64 * weight > HEAVY_PIXELS);
        workers.iter_mut().for_each(|worker| worker.strips.clear());

        let (outlines, level) = (&self.outlines, Level::new());
        let share = self.bands.len() / (workers.len() * 16) + 1;
        crew.run(workers, self.bands.chunks_mut(share), |worker, bands| {
            for band in bands {
                let (outline, rule) = (outlines.get(band.job), list.jobs[band.job as usize].rule());
                dispatch!(level, simd => worker.rasterize(simd, outline, rule, band));
            }
        });
        for worker in workers {
            worker.first_byte = size_of_val(&coverage[..]) as u64;
            coverage.append(&mut worker.coverage);
        }
    }

    fn cut_into_bands(&mut self, list: &DisplayList) {
        self.bands.clear();
        self.by_job.resize(list.jobs.len(), 0..0);
        let items = list.passes().iter().flat_map(|pass| &pass.items);
        for item in items.chain(list.clips.iter().map(|clip| &clip.item)) {
            let (Shape::Path(job), all) = (item.shape, item.bounds) else { continue };
            let first = self.bands.len();
            self.bands.extend((all.y0..all.y1).step_by(WINDOW_HEIGHT).map(|y0| {
                let bounds = Bounds { y0, y1: all.y1.min(y0 + WINDOW_HEIGHT as u16), ..all };
                Band { job, bounds, worker: 0, strips: 0..0 }
            }));
            self.by_job[job as usize] = first..self.bands.len();
        }
    }

    /// Draws the part of a path that lies within `view`.
    pub(super) fn draw(&self, job: u32, view: Bounds, color: Pixel, stream: &mut Stream) {
        for band in &self.bands[self.by_job[job as usize].clone()] {
            let worker = &self.workers[band.worker];
            for strip in &worker.strips[band.strips.clone()] {
                let Some(bounds) = strip.bounds.intersect(view).non_empty() else { continue };
                let Some(first) = strip.first else {
                    stream.fill(bounds, color);
                    continue;
                };
                let [across, down] = [bounds.x0 - strip.bounds.x0, bounds.y0 - strip.bounds.y0];
                let first =
                    worker.first_byte + first + u64::from(down) * WIDTH as u64 + u64::from(across);
                stream.mask(bounds, color, STRIP, first, WIDTH as u32);
            }
        }
    }
}

struct Worker {
    index: usize,
    /// Made when the thread first has a band.
    tools: Option<(Box<Rasterizer>, Box<Window>)>,
    strips: Vec<Strip>,
    coverage: Vec<Texel>,
    /// Where its coverage has gone in the frame's.
    first_byte: u64,
}

impl Worker {
    fn new(index: usize) -> Self {
        Self { index, tools: None, strips: Vec::new(), coverage: Vec::new(), first_byte: 0 }
    }

    #[simd]
    fn rasterize<S: Simd>(&mut self, simd: S, outline: Outline<'_>, rule: Rule, band: &mut Band) {
        let (rasterizer, window) =
            self.tools.get_or_insert_with(|| (Rasterizer::new(), Box::default()));
        let (all, first) = (band.bounds, self.strips.len());
        let mut cutter =
            Cutter { strips: &mut self.strips, coverage: &mut self.coverage, solid: None };
        for x0 in (all.x0..all.x1).step_by(WINDOW_WIDTH) {
            let bounds = Bounds { x0, x1: all.x1.min(x0 + WINDOW_WIDTH as u16), ..all };
            rasterizer.fill(simd, outline, rule, bounds, &mut **window);
            for (column, x0) in window.0.iter_mut().zip((x0..bounds.x1).step_by(WIDTH)) {
                if column.written != 0 {
                    cutter.cut(column, Bounds { x0, x1: all.x1.min(x0 + WIDTH as u16), ..all });
                }
            }
        }
        (band.worker, band.strips) = (self.index, first..self.strips.len());
    }
}

/// The coverage of one window. It is all 0 between windows.
#[derive(Default)]
struct Window([Column; WINDOW_WIDTH / WIDTH]);

#[derive(Default)]
struct Column {
    rows: [[u8; WIDTH]; WINDOW_HEIGHT],
    /// A bit for each row that may not be 0.
    written: u32,
}

impl<S: Simd> CoverageSink<S> for Window {
    #[inline(always)]
    fn row(&mut self, x: usize, y: usize, coverage: S::i32s) {
        let column = &mut self.0[x / WIDTH];
        store_bytes::<S>(coverage, &mut column.rows[y][x % WIDTH..][..S::i32s::LEN]);
        column.written |= 1 << y;
    }
}

/// Cuts the columns of one band into strips.
struct Cutter<'a> {
    strips: &'a mut Vec<Strip>,
    coverage: &'a mut Vec<Texel>,
    /// The last solid strip, which the next may widen.
    solid: Option<usize>,
}

impl Cutter<'_> {
    /// Leaves the column empty.
    #[inline(always)]
    fn cut(&mut self, column: &mut Column, area: Bounds) {
        let written = std::mem::take(&mut column.written);
        let span = written.trailing_zeros() as usize..written.ilog2() as usize + 1;
        let whole = u128::MAX >> (8 * (WIDTH - area.width()));
        let (mut inked, mut solid) = (0, 0);
        for y in span.clone() {
            let row = u128::from_le_bytes(column.rows[y]);
            inked |= u32::from(row != 0) << y;
            solid |= u32::from(row == whole) << y;
        }
        if solid.count_ones() < LEAST_SOLID_ROWS {
            solid = 0;
        }
        let of_rows = |rows: &Range<usize>| Bounds {
            y0: area.y0 + rows.start as u16,
            y1: area.y0 + rows.end as u16,
            ..area
        };
        runs(solid).for_each(|rows| self.add_solid(of_rows(&rows)));
        runs(inked & !solid).for_each(|rows| self.add_edge(of_rows(&rows), &column.rows[rows]));
        column.rows[span].fill([0; _]);
    }

    #[inline(always)]
    fn add_solid(&mut self, bounds: Bounds) {
        match self.solid.map(|last| &mut self.strips[last].bounds) {
            Some(last) if (last.x1, last.y0, last.y1) == (bounds.x0, bounds.y0, bounds.y1) => {
                last.x1 = bounds.x1;
            }
            _ => {
                self.solid = Some(self.strips.len());
                self.strips.push(Strip { bounds, first: None });
            }
        }
    }

    /// Leaves out the empty pixels at each side.
    #[inline(always)]
    fn add_edge(&mut self, area: Bounds, rows: &[[u8; WIDTH]]) {
        let any = rows.iter().fold(0, |any, &row| any | u128::from_le_bytes(row));
        let [left, right] = [any.trailing_zeros() / 8, any.ilog2() / 8 + 1].map(|x| x as u16);
        let bounds = Bounds { x0: area.x0 + left, x1: area.x0 + right, ..area };
        let first = size_of_val(&self.coverage[..]) as u64 + u64::from(left);
        self.strips.push(Strip { bounds, first: Some(first) });
        self.coverage.extend(rows.iter().map(|&row| bytemuck::cast::<_, Texel>(row)));
    }
}
