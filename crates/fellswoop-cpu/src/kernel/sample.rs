//! Pictures under any transform, nearest or bilinear.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_record::Cell;
use fellswoop_scene::list::{Bounds, Pixel, Quad, RowSpans};
use kurbo::{Affine, Point, Vec2};

use super::{
    intrinsics::{gather, gather_pairs},
    pixels::{Share, Tint, Wide, blend, first_lanes, lanes, load, only},
};
use crate::{
    texture::{Reduction, Texels, Texture},
    tile::{Rows, Tile},
};

/// A value that changes evenly over a part of a tile. It is measured from that part's top left
/// pixel, so that an `f32` is exact enough wherever the tile is.
#[derive(Clone, Copy)]
pub(super) struct Plane {
    first: f32,
    per_x: f32,
    per_y: f32,
}

impl Plane {
    /// The x and y that `transform` gives, starting from `first`.
    #[inline(always)]
    pub(super) fn pair(transform: &Affine, first: Point) -> [Self; 2] {
        /// Keeps every sum and square finite. Anything this steep is a step already.
        const LARGEST: f64 = 1e9;
        let [a, b, c, d, ..] = transform.as_coeffs();
        let [x, y, a, b, c, d] =
            [first.x, first.y, a, b, c, d].map(|n| n.clamp(-LARGEST, LARGEST) as f32);
        [Self { first: x, per_x: a, per_y: c }, Self { first: y, per_x: b, per_y: d }]
    }

    #[inline(always)]
    pub(super) fn at<S: Simd>(self, x: S::f32s, y: f32) -> S::f32s {
        x * self.per_x + (y * self.per_y + self.first)
    }
}

/// The centre of the top left pixel.
#[inline(always)]
pub(super) fn first_center(bounds: Bounds) -> Point {
    Point::new(f64::from(bounds.x0) + 0.5, f64::from(bounds.y0) + 0.5)
}

/// The texels of a quad: its cell or, when that is drawn small and smooth, a reduction of it.
pub(crate) struct Source<'a> {
    pub(super) texels: Texels<'a>,
    pub(super) reduction: Option<Arc<Reduction>>,
}

impl<'a> Source<'a> {
    /// Changes the quad to read from the reduction, if there is one.
    #[inline(always)]
    pub(crate) fn new(texture: &'a Texture, quad: &mut Quad) -> Self {
        let reduction = if quad.sampling.smooth {
            reduce(texture, quad.cell, &mut quad.to_source)
        } else {
            None
        };
        if let Some(reduction) = &reduction {
            let scale = Affine::scale_non_uniform(
                f64::from(reduction.size[0]) / f64::from(quad.cell.width),
                f64::from(reduction.size[1]) / f64::from(quad.cell.height),
            );
            quad.source = scale.transform_rect_bbox(quad.source);
            quad.cell = Cell::new(0, 0, reduction.size[0], reduction.size[1]);
        }
        Self { texels: texture.texels(), reduction }
    }

    #[inline(always)]
    pub(crate) fn texels(&self) -> Texels<'_> {
        self.reduction.as_ref().map_or(self.texels, |reduction| reduction.texels())
    }
}

/// The reduction that suits a transform to a cell, if any, which the transform then leads to.
#[inline(always)]
pub(super) fn reduce(
    texture: &Texture,
    cell: Cell,
    to_source: &mut Affine,
) -> Option<Arc<Reduction>> {
    let size = Reduction::size_for([cell.width, cell.height], to_source)?;
    let scale = |side: u32, of: u32| f64::from(side) / f64::from(of);
    *to_source =
        to_source.then_scale_non_uniform(scale(size[0], cell.width), scale(size[1], cell.height));
    Some(texture.reduced(cell, size))
}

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
    /// Whether a row of pixels reads along one row of texels, and so few that two vectors hold them.
    is_level: bool,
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
        let near = [(first.x as i32).clamp(0, last[0]), (first.y as i32).clamp(0, last[1])];
        let position = Plane::pair(&to_source, first - Vec2::new(near[0].into(), near[1].into()));
        let edges = sampling.soft_edges.then(|| {
            let scale = quad.pixels_per_texel();
            let to_edges = to_source
                .then_translate(-source.origin().to_vec2())
                .then_scale_non_uniform(scale.x, scale.y);
            // An edge that is far outside the tile moves in to where an `f32` can still place the other.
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
            is_level: position[1].per_x == 0.0 && position[0].per_x.abs() <= 2.001,
            edges,
            tint: if tint == Pixel::WHITE { None } else { Some(Tint::splat(simd, tint)) },
        }
    }

    /// The pixels of a row that the quad reaches, within the bounds.
    #[inline(always)]
    pub(crate) fn span(&self, y: u16) -> std::ops::Range<u16> {
        let [x0, x1] = self.spans.at(y, self.bounds);
        x0..x1
    }

    /// The vector of pixels from `x`, transparent from `end` on.
    #[inline(always)]
    pub(crate) fn sample(&self, x: u16, end: u16, y: u16) -> S::u32s {
        let within = first_lanes(self.simd, (end - x).into());
        let (x, y) =
            (lanes(self.simd) + f32::from(x - self.bounds.x0), f32::from(y - self.bounds.y0));
        let [[left, right], [top, bottom]] = self.limits;
        let u = self.position[0].at::<S>(x, y).max(left).min(right);
        let v = self.position[1].at::<S>(x, y).max(top).min(bottom);
        let (column, row) = (u.floor(), v.floor());
        let stride = self.texels.stride as i32;
        let indices: S::u32s =
            (row.to_int::<S::i32s>() * stride + column.to_int::<S::i32s>() + self.origin).bitcast();

        let mut color = if self.smooth {
            // At the cell's last column or row the neighbour is read, but its share is exactly 0.
            let (across, down) = (Share::from_unit(u - column), Share::from_unit(v - row));
            let below = row.simd_lt(bottom).select(indices + stride as u32, indices);
            self.mix_pairs(indices, across).toward(self.mix_pairs(below, across), down)
        } else if self.is_level {
            let (start, order) = self.window(indices);
            Wide::new(self.pick(start, order))
        } else {
            Wide::new(gather::<S>(self.texels.data, indices))
        };
        if let Some(tint) = self.tint {
            color = color.times(tint);
        }
        if let Some(([u, v], [width, height])) = self.edges {
            let coverage =
                between::<S>(u.at::<S>(x, y), width) * between::<S>(v.at::<S>(x, y), height);
            color = color.scaled(Share::from_unit(coverage));
        }
        only::<S>(within, color.pack())
    }

    /// Each texel, mixed with the one to its right.
    #[inline(always)]
    fn mix_pairs(&self, indices: S::u32s, share: Share<S>) -> Wide<S> {
        let (left, right) = if self.is_level {
            let (start, order) = self.window(indices);
            (self.pick(start, order), self.pick(start + 1, order))
        } else {
            gather_pairs::<S>(self.texels.data, indices)
        };
        Wide::new(left).toward(Wide::new(right), share)
    }

    /// For indices that run one way and stay close: the lowest, and each byte's place from there.
    #[inline(always)]
    fn window(&self, indices: S::u32s) -> (usize, S::u8s) {
        let start = indices[0].min(indices[S::u32s::LEN - 1]);
        (start as usize, ((indices - start) * 0x0404_0404 + 0x0302_0100).to_bytes())
    }

    #[inline(always)]
    fn pick(&self, start: usize, order: S::u8s) -> S::u32s {
        let texels = &self.texels.data[start..][..2 * S::u32s::LEN];
        load(self.simd, texels).concat_swizzle_dyn(load(self.simd, &texels[S::u32s::LEN..]), order)
    }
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
    let sampler = Sampler::new(simd, texels, quad, bounds, tint);
    for row in rows {
        let y = tile.bounds.y0 + row as u16;
        let span = sampler.span(y);
        for x in span.clone().step_by(S::u32s::LEN) {
            let start = tile.index(x, y);
            blend::<S>(sampler.sample(x, span.end, y), &mut tile.pixels[start..]);
        }
    }
}
