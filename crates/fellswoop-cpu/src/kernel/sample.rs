//! Pictures under any transform, nearest or bilinear.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;

use fellswoop_scene::list::{Bounds, Pixel, Quad, RowSpans};
use kurbo::Vec2;

use super::{
    intrinsics::{gather, gather_pairs},
    pixels::{Share, Tint, Wide, blend, first_lanes, lanes, load, low_bits, only},
    plane::{Plane, first_center},
    shapes::columns,
};
use crate::{
    texture::Texels,
    tile::{Rows, Tile},
};

/// Samples one quad within one tile.
pub(crate) struct Sampler<'a, S: Simd> {
    simd: S,
    texels: Texels<'a>,
    bounds: Bounds,
    spans: RowSpans,
    /// In texels from the one at `origin`, with a texel's centre at 0 for bilinear sampling and its
    /// corner at 0 for nearest.
    position: [Plane; 2],
    origin: i32,
    /// The first and the last texel of the cell, on each axis.
    limits: [[f32; 2]; 2],
    smooth: bool,
    /// For soft edges: on each axis, the distance in pixels past the near edge, and the far edge's.
    edges: Option<([Plane; 2], [f32; 2])>,
    tint: Option<Tint<S>>,
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    pub(crate) fn new(
        simd: S,
        texels: Texels<'a>,
        quad: &Quad,
        bounds: Bounds,
        tint: Pixel,
    ) -> Self {
        let Quad { cell, to_source, sampling, source, .. } = *quad;
        let first = match sampling.smooth {
            true => to_source * first_center(bounds) - Vec2::splat(0.5),
            false => to_source * (first_center(bounds) + Quad::NUDGE),
        };
        let last = [cell.width as i32 - 1, cell.height as i32 - 1];
        let near = [
            ((first.x + 0.5) as i32).clamp(0, last[0]),
            ((first.y + 0.5) as i32).clamp(0, last[1]),
        ];
        let position = Plane::pair(&to_source, first - Vec2::new(near[0].into(), near[1].into()));
        let edges = sampling.soft_edges.then(|| {
            let scale = quad.pixels_per_texel();
            let to_edges = to_source
                .then_translate(-source.origin().to_vec2())
                .then_scale_non_uniform(scale.x, scale.y);
            // An edge that is far outside the tile moves in to where an `f32` can still place the
            // other.
            let (at, size) = (
                to_edges * first_center(bounds),
                [source.width() * scale.x, source.height() * scale.y],
            );
            let excess = Vec2::new((at.x - 1024.0).max(0.0), (at.y - 1024.0).max(0.0));
            (
                Plane::pair(&to_edges, at - excess),
                [(size[0] - excess.x) as f32, (size[1] - excess.y) as f32],
            )
        });
        Self {
            simd,
            texels,
            bounds,
            spans: quad.row_spans(),
            position,
            origin: (cell.y as i32 + near[1]) * texels.stride as i32 + cell.x as i32 + near[0],
            limits: [0, 1].map(|axis| [-near[axis] as f32, (last[axis] - near[axis]) as f32]),
            smooth: sampling.smooth,
            edges,
            tint: if tint == Pixel::WHITE { None } else { Some(Tint::splat(simd, tint)) },
        }
    }

    /// Gives `sink` the quad's pixels, wherever it wants them among `rows` of the tile that starts
    /// at row `top`.
    #[inline(always)]
    pub(crate) fn run(&self, rows: Rows, top: u16, sink: &mut impl SampleSink<S>) {
        let [u, v] = self.position;
        // Then a vector of pixels reads along one row of texels, and two vectors hold them all.
        if u.per_y == 0.0 && v.per_x == 0.0 && u.per_x.abs() <= 2.001 {
            self.run_upright(rows, top, sink);
        } else {
            self.run_turned(rows, top, sink);
        }
    }

    /// Row by row, with a gather for each vector.
    #[inline(always)]
    fn run_turned(&self, rows: Rows, top: u16, sink: &mut impl SampleSink<S>) {
        for row in rows {
            let y = top + row as u16;
            let [mut x, end] = self.spans.at(y, self.bounds);
            while x < end {
                let wanted = sink.wanted(x, y) & low_bits((end - x).into());
                x += wanted.trailing_zeros() as u16;
                if wanted != 0 {
                    sink.put(
                        x,
                        y,
                        only::<S>(first_lanes(self.simd, (end - x).into()), self.gather(x, y)),
                    );
                    x += S::u32s::LEN as u16;
                }
            }
        }
    }

    #[inline(always)]
    fn gather(&self, x: u16, y: u16) -> S::u32s {
        let (x, y) =
            (lanes(self.simd) + f32::from(x - self.bounds.x0), f32::from(y - self.bounds.y0));
        let ((column, across), (row, down)) = (self.texel(0, x, y), self.texel(1, x, y));
        let indices: S::u32s = (row * self.texels.stride as i32 + column + self.origin).bitcast();
        let color = if self.smooth {
            let below = row
                .simd_lt(self.limits[1][1] as i32)
                .select(indices + self.texels.stride as u32, indices);
            let (upper, lower) = (
                gather_pairs::<S>(self.texels.data, indices),
                gather_pairs::<S>(self.texels.data, below),
            );
            mix::<S>(upper, across).toward(mix::<S>(lower, across), down)
        } else {
            Wide::new(gather::<S>(self.texels.data, indices))
        };
        self.finish(color, x, y)
    }

    /// Down each vector of columns, whose texels are always picked from a row in the same way. A
    /// row of texels is mixed across only once, however many rows of pixels use it.
    #[inline(always)]
    fn run_upright(&self, rows: Rows, top: u16, sink: &mut impl SampleSink<S>) {
        let [first_row, last_row] = self.limits[1];
        for (left, within) in columns(self.simd, self.bounds) {
            let x = lanes(self.simd) + f32::from(left - self.bounds.x0);
            let (column, across) = self.texel(0, x, 0.0);
            let first = column[0].min(column[S::i32s::LEN - 1]);
            let order = ((column - first) * 0x0404_0404 + 0x0302_0100).to_bytes();
            let blank = Wide::splat(self.simd, Pixel::TRANSPARENT);
            let (mut held, mut upper, mut lower, mut is_blank) = (f32::NAN, blank, blank, true);
            for y in rows.map(|row| top + row as u16) {
                if u64::from(sink.wanted(left, y)) & within.to_bitmask() == 0 {
                    continue;
                }
                let below_top = f32::from(y - self.bounds.y0);
                let v = self.position[1].down(below_top).max(first_row).min(last_row);
                let row = v.floor();
                if row != held {
                    upper = if self.smooth && row == held + 1.0 {
                        lower
                    } else {
                        self.pick(first, row, order, across)
                    };
                    if self.smooth {
                        lower = self.pick(first, (row + 1.0).min(last_row), order, across);
                    }
                    held = row;
                    is_blank = (upper.pack() | lower.pack()).simd_eq(0).all_true();
                }
                if is_blank {
                    continue;
                }
                let down = Share::from_unit(S::f32s::splat(self.simd, v - row));
                let color = if self.smooth { upper.toward(lower, down) } else { upper };
                sink.put(left, y, only::<S>(within, self.finish(color, x, below_top)));
            }
        }
    }

    /// Texels from two vectors of one row, in the order of some byte indices.
    #[inline(always)]
    fn pick(&self, column: i32, row: f32, order: S::u8s, across: Share<S>) -> Wide<S> {
        let (simd, lanes) = (self.simd, S::u32s::LEN);
        let start = row as i32 * self.texels.stride as i32 + column + self.origin;
        let texels = &self.texels.data[start as usize..][..=2 * lanes];
        let left = load(simd, texels).concat_swizzle_dyn(load(simd, &texels[lanes..]), order);
        if !self.smooth {
            return Wide::new(left);
        }
        let right =
            load(simd, &texels[1..]).concat_swizzle_dyn(load(simd, &texels[lanes + 1..]), order);
        mix::<S>((left, right), across)
    }

    /// Along one axis: each pixel's texel, and the next texel's share. At the cell's last texel the
    /// next may be read, but its share is exactly 0.
    #[inline(always)]
    fn texel(&self, axis: usize, x: S::f32s, y: f32) -> (S::i32s, Share<S>) {
        let [first, last] = self.limits[axis];
        let position = self.position[axis].at::<S>(x, y).max(first).min(last);
        (position.floor().to_int(), Share::from_unit(position - position.floor()))
    }

    /// Applies the tint and the soft edges.
    #[inline(always)]
    fn finish(&self, mut color: Wide<S>, x: S::f32s, y: f32) -> S::u32s {
        if let Some(tint) = self.tint {
            color = color.times(tint);
        }
        if let Some(([u, v], [width, height])) = self.edges {
            let coverage =
                between::<S>(u.at::<S>(x, y), width) * between::<S>(v.at::<S>(x, y), height);
            color = color.scaled(Share::from_unit(coverage));
        }
        color.pack()
    }
}

/// Takes a quad's pixels, a vector at a time, by their place on the target.
pub(crate) trait SampleSink<S: Simd> {
    /// A bit for each of the 32 pixels from here that is worth sampling.
    fn wanted(&self, x: u16, y: u16) -> u32;

    fn put(&mut self, x: u16, y: u16, pixels: S::u32s);
}

impl<S: Simd> SampleSink<S> for Tile {
    #[inline(always)]
    fn wanted(&self, _: u16, _: u16) -> u32 {
        u32::MAX
    }

    #[inline(always)]
    fn put(&mut self, x: u16, y: u16, pixels: S::u32s) {
        let start = self.index(x, y);
        blend::<S>(pixels, &mut self.pixels[start..]);
    }
}

#[inline(always)]
fn mix<S: Simd>((left, right): (S::u32s, S::u32s), share: Share<S>) -> Wide<S> {
    Wide::new(left).toward(Wide::new(right), share)
}

/// How much of a pixel that is centred at `at` lies from 0 to `size`.
#[inline(always)]
fn between<S: Simd>(at: S::f32s, size: f32) -> S::f32s {
    ((at + 0.5).min(size) - (at - 0.5).max(0.0)).max(0.0).min(1.0)
}

/// Draws those of a quad's rows that are among `rows`.
#[simd]
pub(crate) fn draw<S: Simd>(
    simd: S,
    tile: &mut Tile,
    texels: Texels<'_>,
    quad: &Quad,
    bounds: Bounds,
    rows: Rows,
    tint: Pixel,
) {
    Sampler::new(simd, texels, quad, bounds, tint).run(rows, tile.bounds.y0, tile);
}
