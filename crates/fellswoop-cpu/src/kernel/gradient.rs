//! Gradients. Stops are searched and never put in a table, so a hard edge is exact at any size.

use std::f32::consts::TAU;

use fearless_simd::prelude::*;
use fellswoop_scene::{list::Stop, raster::FULL};

use super::pixels::{Share, Wide};

/// How many stops one shuffle can choose among, at every level.
const SPAN: usize = 4;

/// A gradient's colours, with those stops at hand that were last needed.
pub(super) struct Gradient<'a, S: Simd> {
    stops: &'a [Stop],
    span: Span<S>,
}

impl<'a, S: Simd> Gradient<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, stops: &'a [Stop]) -> Self {
        Self { stops, span: Span::new(simd, stops, 0) }
    }

    /// With straight alpha.
    #[inline(always)]
    pub(super) fn at(&mut self, offset: S::f32s) -> S::u32s {
        if self.stops.len() <= SPAN || self.span.holds(offset) {
            return self.span.color(offset).pack();
        }
        self.search(offset)
    }

    #[inline(always)]
    fn search(&mut self, offset: S::f32s) -> S::u32s {
        let passed = |limit: f32| self.stops.partition_point(|stop| stop.offset <= limit);
        let first = passed(offset.reduce_min()).saturating_sub(1);
        let mut colors = S::u32s::splat(offset.token(), 0);
        for start in (first..passed(offset.reduce_max()).max(1)).step_by(SPAN) {
            self.span = Span::new(offset.token(), self.stops, start);
            colors =
                offset.simd_ge(self.span.limits[0]).select(self.span.color(offset).pack(), colors);
        }
        colors
    }
}

/// Some stops that follow one another, each with the way to the next. Every four lanes of its
/// vectors hold all of them.
struct Span<S: Simd> {
    /// From which offset on each one applies, and where the last ends.
    limits: [f32; SPAN + 1],
    offsets: S::u32s,
    rates: S::u32s,
    colors: Wide<S>,
    changes: Wide<S>,
}

impl<S: Simd> Span<S> {
    #[inline(always)]
    fn new(simd: S, stops: &[Stop], first: usize) -> Self {
        let own: [Stop; SPAN + 1] =
            std::array::from_fn(|i| stops[(first + i).min(stops.len() - 1)]);
        let limits = std::array::from_fn(|i| match first + i {
            0 => f32::NEG_INFINITY,
            index => stops.get(index).map_or(f32::INFINITY, |stop| stop.offset),
        });
        let rates: [f32; SPAN] = std::array::from_fn(|i| match own[i + 1].offset - own[i].offset {
            0.0 => 0.0,
            length => (FULL as f32 / length).min(f32::MAX),
        });
        let color = |index: usize| bytemuck::cast(own[index].color);
        let colors = Wide::new(S::u32s::from_fn(simd, |lane| color(lane % SPAN)));
        Self {
            limits,
            offsets: S::u32s::from_fn(simd, |lane| own[lane % SPAN].offset.to_bits()),
            rates: S::u32s::from_fn(simd, |lane| rates[lane % SPAN].to_bits()),
            colors,
            changes: Wide::new(S::u32s::from_fn(simd, |lane| color(lane % SPAN + 1))).less(colors),
        }
    }

    #[inline(always)]
    fn holds(&self, offset: S::f32s) -> bool {
        (offset.simd_ge(self.limits[0]) & offset.simd_lt(self.limits[SPAN])).all_true()
    }

    /// With straight alpha.
    #[inline(always)]
    fn color(&self, offset: S::f32s) -> Wide<S> {
        let simd = offset.token();
        let mut bytes = S::u32s::splat(simd, 0x0302_0100);
        for stop in 1..SPAN {
            let own = S::u32s::splat(simd, 0x0302_0100 + stop as u32 * 0x0404_0404);
            bytes = offset.simd_ge(self.limits[stop]).select(own, bytes);
        }
        let bytes = bytes.to_bytes();
        let start: S::f32s = self.offsets.swizzle_dyn_within_blocks(bytes).bitcast();
        let rate: S::f32s = self.rates.swizzle_dyn_within_blocks(bytes).bitcast();
        let share =
            Share::from_coverage(((offset - start) * rate).max(0.0).min(FULL as f32).to_int());
        self.colors.shuffled(bytes).plus(self.changes.shuffled(bytes).scaled(share))
    }
}

/// Solves `(x − t·travel)² + y² = (radius + t·growth)²`, as `a·t² − 2b·t + c = 0`.
#[inline(always)]
pub(super) fn radial<S: Simd>(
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
    let other = has_other.select(other, S::f32s::splat(x.token(), 0.0));
    ((has_one & (!has_other | one.simd_gt(other))).select(one, other), has_one | has_other)
}

/// The angle of `(x, y)` as a share of a turn, within 2e-5.
#[inline(always)]
pub(super) fn turns<S: Simd>(x: S::f32s, y: S::f32s) -> S::f32s {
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
