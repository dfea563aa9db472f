//! Gradients and patterns.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;
use fellswoop_record::{Cell, Repetition};
use fellswoop_scene::list::{Bounds, Quad, Ramp, Shader, Source, Stop};
use kurbo::{Point, Vec2};

use super::{
    intrinsics::gather,
    pixels::{Share, Wide, lanes, only, premultiply},
    plane::{Plane, first_center},
};
use crate::{
    frame::Inputs,
    texture::{self, Texels},
};

/// A shader, ready for a part of a tile.
pub(super) struct Shading<'a> {
    position: [Plane; 2],
    paint: Paint<'a>,
}

enum Paint<'a> {
    Gradient(Ramp, &'a [Stop]),
    Pattern { texels: texture::Source<'a>, axes: [Axis; 2], smooth: bool },
}

impl<'a> Shading<'a> {
    pub(super) fn new(shader: &Shader, inputs: &Inputs<'a>, bounds: Bounds) -> Self {
        let mut to_source = shader.to_source;
        let (first, paint) = match shader.source {
            Source::Gradient { ramp, ref stops } => (
                to_source * first_center(bounds),
                Paint::Gradient(ramp, &inputs.list.stops[stops.clone()]),
            ),
            Source::Pattern { texture, repetition, smooth } => {
                let texture = inputs.textures.get(texture);
                let [width, height] = texture.size().map(|side| side as u32);
                let whole = Cell::new(0, 0, width, height);
                let texels = texture::Source::new(texture, whole, &to_source, smooth);
                to_source = texels.scale * to_source;
                let size = [texels.cell.width, texels.cell.height];
                let axes = [(size[0], Repetition::RepeatX), (size[1], Repetition::RepeatY)].map(
                    |(size, own)| Axis {
                        size: size as f32,
                        repeats: repetition == own || repetition == Repetition::Repeat,
                    },
                );
                let first = match smooth {
                    true => to_source * first_center(bounds) - Vec2::splat(0.5),
                    false => to_source * (first_center(bounds) + Quad::NUDGE),
                };
                (
                    Point::new(axes[0].nearest_repeat(first.x), axes[1].nearest_repeat(first.y)),
                    Paint::Pattern { texels, axes, smooth },
                )
            }
        };
        Self { position: Plane::pair(&to_source, first), paint }
    }

    /// The vector of pixels from `(x, y)`, which count from the top left of the bounds.
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, simd: S, x: usize, y: usize) -> S::u32s {
        let (x, y) = (lanes(simd) + x as f32, y as f32);
        let (u, v) = (self.position[0].at::<S>(x, y), self.position[1].at::<S>(x, y));
        match self.paint {
            Paint::Gradient(Ramp::Linear, stops) => color_at::<S>(u, stops),
            Paint::Gradient(Ramp::Conic, stops) => color_at::<S>(turns::<S>(u, v), stops),
            Paint::Gradient(Ramp::Radial { travel, radius, growth }, stops) => {
                let (offset, is_painted) = radial::<S>(u, v, travel, radius, growth);
                only::<S>(is_painted, color_at::<S>(offset, stops))
            }
            Paint::Pattern { ref texels, axes, smooth } => {
                pattern::<S>(texels.texels(), axes, smooth, u, v)
            }
        }
    }
}

/// Searches the stops instead of a table, so that a hard edge is exact at any size.
#[inline(always)]
fn color_at<S: Simd>(offset: S::f32s, stops: &[Stop]) -> S::u32s {
    let simd = offset.token();
    // In this form NaN becomes −1 at every level.
    let offset = offset.simd_gt(-1.0).select(offset.min(1.0), S::f32s::splat(simd, -1.0));
    let mut passed = 0..stops.len();
    if stops.len() > 6 {
        let (low, high) = (offset.reduce_min(), offset.reduce_max());
        passed = stops.partition_point(|stop| stop.offset <= low).saturating_sub(1)
            ..stops.partition_point(|stop| stop.offset <= high);
    }
    let (mut start, mut end) = (S::f32s::splat(simd, -1.0), S::f32s::splat(simd, 2.0));
    let mut from = S::u32s::splat(simd, bytemuck::cast(stops[0].color));
    let mut to = from;
    for index in passed {
        let stop = stops[index];
        let next = stops.get(index + 1).copied().unwrap_or(Stop { offset: 2.0, ..stop });
        let is_past = offset.simd_ge(stop.offset);
        start = is_past.select(S::f32s::splat(simd, stop.offset), start);
        end = is_past.select(S::f32s::splat(simd, next.offset), end);
        from = is_past.select(S::u32s::splat(simd, bytemuck::cast(stop.color)), from);
        to = is_past.select(S::u32s::splat(simd, bytemuck::cast(next.color)), to);
    }
    let share = Share::<S>::from_unit((offset - start) / (end - start));
    premultiply::<S>(Wide::new(from).toward(Wide::new(to), share).pack())
}

/// Solves `(x − t·travel)² + y² = (radius + t·growth)²`, as `a·t² − 2b·t + c = 0`.
#[inline(always)]
fn radial<S: Simd>(
    x: S::f32s,
    y: S::f32s,
    travel: f32,
    radius: f32,
    growth: f32,
) -> (S::f32s, S::mask32s) {
    if travel == 0.0 {
        let offset = ((x * x + y * y).sqrt() - radius) * growth.recip();
        return (offset, S::mask32s::splat(x.token(), true));
    }
    let a = (travel - growth) * (travel + growth);
    let (b, c) = (x * travel + radius * growth, x * x + y * y - radius * radius);
    // This pair of forms loses nothing to cancellation, and one of them survives `a` being 0.
    let q = b + (b * b - c * a).sqrt().copysign(b);
    let (one, other) = (q / a, c / q);
    let has_one = one.is_finite() & (one * growth + radius).simd_ge(0.0);
    let has_other = other.is_finite() & (other * growth + radius).simd_ge(0.0);
    ((has_one & (!has_other | one.simd_gt(other))).select(one, other), has_one | has_other)
}

/// The angle of `(x, y)` as a share of a turn, within 2e-5.
#[inline(always)]
fn turns<S: Simd>(x: S::f32s, y: S::f32s) -> S::f32s {
    let ratio = x.abs().min(y.abs()) / x.abs().max(y.abs()).max(f32::MIN_POSITIVE);
    // Abramowitz and Stegun's 4.4.47, for the first eighth of a turn.
    let mut series = S::f32s::splat(x.token(), 0.020_835_1);
    for coefficient in [-0.085_133, 0.180_141, -0.330_299_5, 0.999_866] {
        series = series * (ratio * ratio) + coefficient;
    }
    let angle = series * ratio * TAU.recip();
    let angle = y.abs().simd_gt(x.abs()).select(-angle + 0.25, angle);
    let angle = x.simd_lt(0.0).select(-angle + 0.5, angle);
    y.simd_lt(0.0).select(-angle + 1.0, angle)
}

/// One direction of a pattern.
#[derive(Clone, Copy)]
struct Axis {
    size: f32,
    repeats: bool,
}

impl Axis {
    fn nearest_repeat(self, position: f64) -> f64 {
        if self.repeats { position.rem_euclid(self.size.into()) } else { position }
    }

    /// The texel at a whole position, and whether there is one.
    #[inline(always)]
    fn texel<S: Simd>(self, position: S::f32s) -> (S::i32s, S::mask32s) {
        let repeats =
            if self.repeats { ((position + 0.5) / self.size).floor() } else { position * 0.0 };
        let texel = position - repeats * self.size;
        (
            texel.max(0.0).min(self.size - 1.0).to_int(),
            texel.simd_ge(0.0) & texel.simd_lt(self.size),
        )
    }
}

#[inline(always)]
fn pattern<S: Simd>(
    texels: Texels<'_>,
    [across, down]: [Axis; 2],
    smooth: bool,
    u: S::f32s,
    v: S::f32s,
) -> S::u32s {
    let (column, row) = (u.floor(), v.floor());
    let (left, top) = (across.texel::<S>(column), down.texel::<S>(row));
    if !smooth || (u.simd_eq(column) & v.simd_eq(row)).all_true() {
        return fetch::<S>(texels, left, top).pack();
    }
    let (right, bottom) = (across.texel::<S>(column + 1.0), down.texel::<S>(row + 1.0));
    let share = Share::from_unit(u - column);
    let upper = fetch::<S>(texels, left, top).toward(fetch::<S>(texels, right, top), share);
    let lower = fetch::<S>(texels, left, bottom).toward(fetch::<S>(texels, right, bottom), share);
    upper.toward(lower, Share::from_unit(v - row)).pack()
}

#[inline(always)]
fn fetch<S: Simd>(
    texels: Texels<'_>,
    column: (S::i32s, S::mask32s),
    row: (S::i32s, S::mask32s),
) -> Wide<S> {
    let indices = (row.0 * texels.stride as i32 + column.0).bitcast();
    Wide::new(only::<S>(column.1 & row.1, gather::<S>(texels.data, indices)))
}
