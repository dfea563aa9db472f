//! Shapes in one colour. `bounds` always lie within the tile.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use fellswoop_scene::{
    list::{Bounds, Pixel},
    outline::Outline,
    raster::{CoverageSink, FULL, Rasterizer, Rule},
};

use super::pixels::{Share, Wide, blend, first_lanes, lanes, load, only, over};
use crate::tile::{STRIDE, Tile};

/// Replaces pixels.
#[simd]
pub(crate) fn set<S: Simd>(simd: S, tile: &mut Tile, bounds: Bounds, color: Pixel) {
    let (color, lanes) = (S::u32s::splat(simd, color.0), S::u32s::LEN);
    let whole = bounds.width() / lanes * lanes;
    let last = first_lanes(simd, bounds.width() - whole);
    for row in tile.rows(bounds) {
        let (body, tail) = row[..whole + lanes].split_at_mut(whole);
        for pixels in body.chunks_exact_mut(lanes) {
            color.store_slice(pixels);
        }
        last.select(color, load(simd, tail)).store_slice(tail);
    }
}

#[inline(always)]
pub(crate) fn fill<S: Simd>(simd: S, tile: &mut Tile, bounds: Bounds, color: Pixel) {
    if color.alpha() == 255 {
        set(simd, tile, bounds, color);
    } else {
        let Bounds { x0, y0, x1, y1 } = bounds;
        rect(simd, tile, bounds, [x0, y0, x1, y1].map(f32::from), color);
    }
}

#[simd]
pub(crate) fn rect<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    [x0, y0, x1, y1]: [f32; 4],
    color: Pixel,
) {
    let color = Wide::splat(simd, color);
    let (top, bottom) = (f32::from(bounds.y0), f32::from(bounds.y1));
    let (y0, y1) = (if y0 > top { y0 } else { top }, if y1 < bottom { y1 } else { bottom });
    let first_row = (if y1 < top + 1.0 { y1 } else { top + 1.0 }) - y0;
    let last_row = y1 - (bottom - 1.0);
    for (x, within) in columns(simd, bounds) {
        let left = lanes(simd) + f32::from(x);
        let across = ((left + 1.0).min(x1) - left.max(x0)).max(0.0);
        let across = within.select(across, S::f32s::splat(simd, 0.0));
        let [top, middle, bottom] = [
            color.scaled(Share::from_unit(across * first_row)).pack(),
            color.scaled(Share::from_unit(across)).pack(),
            color.scaled(Share::from_unit(across * last_row)).pack(),
        ];
        let (start, last) = (tile.index(x, bounds.y0), bounds.height() - 1);
        blend::<S>(top, &mut tile.pixels[start..]);
        for y in 1..last {
            blend::<S>(middle, &mut tile.pixels[start + y * STRIDE..]);
        }
        if last > 0 {
            blend::<S>(bottom, &mut tile.pixels[start + last * STRIDE..]);
        }
    }
}

/// A disc's coverage, from the square of the distance to its centre.
#[derive(Clone, Copy)]
struct Disc {
    at_center: f32,
    slope: f32,
}

impl Disc {
    #[inline(always)]
    fn new(radius: f32) -> Self {
        Self {
            at_center: (radius + 1.0) * (FULL as f32 / 2.0),
            slope: (FULL as f32 / 2.0) / radius,
        }
    }

    #[inline(always)]
    fn coverage<S: Simd>(self, distance_squared: S::f32s) -> S::i32s {
        (distance_squared * -self.slope + self.at_center).max(0.0).min(FULL as f32).to_int()
    }
}

/// The disc of radius `inner` is left out, if that is not 0.
#[simd]
pub(crate) fn ring<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    center: [f32; 2],
    [outer, inner]: [f32; 2],
    color: Pixel,
) {
    let outer = Disc::new(outer);
    if inner > 0.0 {
        discs::<S, 1>(simd, tile, bounds, center, outer, Some(Disc::new(inner)), color);
    } else if bounds.width() <= S::u32s::LEN / 2 {
        discs::<S, 2>(simd, tile, bounds, center, outer, None, color);
    } else {
        discs::<S, 1>(simd, tile, bounds, center, outer, None, color);
    }
}

/// Each vector holds `ROWS` rows side by side, so that a small disc wastes few lanes.
#[inline(always)]
fn discs<S: Simd, const ROWS: usize>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    center: [f32; 2],
    outer: Disc,
    hole: Option<Disc>,
    color: Pixel,
) {
    let width = S::u32s::LEN / ROWS;
    let across = S::f32s::from_fn(simd, |lane| (lane % width) as f32);
    let down = S::f32s::from_fn(simd, |lane| (lane / width) as f32);
    let color = Wide::splat(simd, color);
    let mut left = bounds.x0;
    while left < bounds.x1 {
        let (x, mut y) = (across + f32::from(left), down + f32::from(bounds.y0));
        let dx = x - (center[0] - 0.5);
        // Lanes beyond the bounds are put far from the centre.
        let dx_squared = x.simd_lt(f32::from(bounds.x1)).select(dx * dx, S::f32s::splat(simd, 1e9));
        let mut start = tile.index(left, bounds.y0);
        for _ in 0..bounds.height().div_ceil(ROWS) {
            let dy = y - (center[1] - 0.5);
            let mut distance_squared = dx_squared + dy * dy;
            if ROWS > 1 {
                distance_squared = y
                    .simd_lt(f32::from(bounds.y1))
                    .select(distance_squared, S::f32s::splat(simd, 1e9));
            }
            let mut coverage = outer.coverage::<S>(distance_squared);
            if let Some(hole) = hole {
                coverage = (coverage - hole.coverage::<S>(distance_squared)).max(0);
            }
            let rows = &mut tile.pixels[start..][..(ROWS - 1) * STRIDE + width];
            let old = S::u32s::from_fn(simd, |lane| rows[lane / width * STRIDE + lane % width]);
            let new = over::<S>(color.scaled(Share::from_coverage(coverage)).pack(), old);
            for row in 0..ROWS {
                rows[row * STRIDE..][..width]
                    .copy_from_slice(&new.as_slice()[row * width..][..width]);
            }
            (start, y) = (start + ROWS * STRIDE, y + ROWS as f32);
        }
        left += width as u16;
    }
}

/// `coverage` starts at the top left of `bounds`.
#[simd]
pub(crate) fn mask<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    coverage: &[u8],
    stride: usize,
    color: Pixel,
) {
    for (x, within) in columns(simd, bounds) {
        let color = Wide::<S>::new(only::<S>(within, S::u32s::splat(simd, color.0)));
        let (coverage, start) = (&coverage[usize::from(x - bounds.x0)..], tile.index(x, bounds.y0));
        for row in 0..bounds.height() {
            let bytes = &coverage[row * stride..][..S::u32s::LEN];
            let share = Share::from_byte(S::u32s::from_fn(simd, |lane| bytes[lane].into()), 0);
            blend::<S>(color.scaled(share).pack(), &mut tile.pixels[start + row * STRIDE..]);
        }
    }
}

#[simd]
pub(crate) fn path<S: Simd>(
    simd: S,
    tile: &mut Tile,
    bounds: Bounds,
    rasterizer: &mut Rasterizer,
    (outline, rule): (Outline<'_>, Rule),
    color: Pixel,
) {
    let start = tile.index(bounds.x0, bounds.y0);
    let sink = &mut Solid { pixels: &mut tile.pixels[start..], color: Wide::splat(simd, color) };
    rasterizer.fill(simd, outline, rule, bounds, sink);
}

struct Solid<'a, S: Simd> {
    pixels: &'a mut [u32],
    color: Wide<S>,
}

impl<S: Simd> CoverageSink<S> for Solid<'_, S> {
    #[inline(always)]
    fn row(&mut self, x: usize, y: usize, coverage: S::i32s) {
        blend::<S>(
            self.color.scaled(Share::from_coverage(coverage)).pack(),
            &mut self.pixels[y * STRIDE + x..],
        );
    }

    #[inline(always)]
    fn rows(&mut self, x: usize, rows: Range<usize>, coverage: S::i32s) {
        let source = self.color.scaled(Share::from_coverage(coverage)).pack();
        let is_opaque = (source >> 24).simd_eq(255).all_true();
        for y in rows {
            let pixels = &mut self.pixels[y * STRIDE + x..][..S::u32s::LEN];
            if is_opaque { source.store_slice(pixels) } else { blend::<S>(source, pixels) }
        }
    }
}

/// The x of each vector across some bounds, and which of its lanes are within them.
#[inline(always)]
pub(super) fn columns<S: Simd>(simd: S, bounds: Bounds) -> Columns<S> {
    Columns { simd, x: bounds.x0, end: bounds.x1 }
}

pub(super) struct Columns<S> {
    simd: S,
    x: u16,
    end: u16,
}

impl<S: Simd> Iterator for Columns<S> {
    type Item = (u16, S::mask32s);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let x = self.x;
        if x >= self.end {
            return None;
        }
        self.x += S::u32s::LEN as u16;
        Some((x, first_lanes(self.simd, (self.end - x).into())))
    }
}
