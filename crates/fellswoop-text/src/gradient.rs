//! Turns a colour font's gradients into Canvas's.
//!
//! A font's gradient may repeat, have a negative radius, or sweep part of a turn. Canvas's do none
//! of that. So the part of the colour line that the glyph can show is cut out, and becomes 0 to 1.

use kurbo::{Affine, Point, Rect};
use skrifa::font::glyph::color::{self as colr, Extend};

use crate::paint::{Brush, PaintColor};

/// A repeating gradient is written out at most this many times each way, and padded beyond.
const MAX_REPEATS: f64 = 64.0;

/// A gradient that keeps its end colours beyond its ends.
#[derive(Clone, PartialEq, Debug)]
pub struct Gradient {
    /// The geometry, in a space of its own.
    pub shape: GradientShape,
    /// From that space to ems.
    pub transform: Affine,
    /// In order, from 0 to 1.
    pub stops: Vec<GradientStop>,
}

/// The arguments of one of Canvas's three gradient constructors.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum GradientShape {
    /// Along a line.
    Linear {
        /// Where the offset is 0.
        start: Point,
        /// Where the offset is 1.
        end: Point,
    },
    /// From one circle to another.
    Radial {
        /// The centre of the circle at offset 0.
        start: Point,
        /// Never negative.
        start_radius: f64,
        /// The centre of the circle at offset 1.
        end: Point,
        /// Never negative.
        end_radius: f64,
    },
    /// Once around a point, from the positive x axis towards the positive y axis.
    Conic {
        /// The point.
        center: Point,
    },
}

/// A colour at one place along a [`Gradient`].
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct GradientStop {
    /// From 0 to 1.
    pub offset: f32,
    /// The colour there.
    pub color: PaintColor,
}

/// `transform` maps the brush to ems, where it must cover `bounds`. `None` if it paints nothing.
pub(crate) fn convert(
    brush: colr::Brush<'_>,
    mut transform: Affine,
    bounds: Rect,
    color: impl Fn(u16, f32) -> PaintColor,
) -> Option<Brush> {
    let point = |p: skrifa::raw::types::Point<f32>| Point::new(p.x.into(), p.y.into());
    let Rect { x0, y0, x1, y1 } = bounds;
    let corners = [(x0, y0), (x1, y0), (x0, y1), (x1, y1)];
    let corners = corners.map(|corner| transform.inverse() * Point::from(corner));

    let (shape, [from, to], stops, extend) = match brush {
        colr::Brush::Solid { palette_index, alpha } => {
            return Some(Brush::Solid(color(palette_index, alpha)));
        }
        colr::Brush::LinearGradient { p0, p1, color_stops, extend } => {
            let (p0, p1) = (point(p0), point(p1));
            let offsets = corners.map(|corner| (corner - p0).dot(p1 - p0) / (p1 - p0).hypot2());
            let [from, to] = span(extend, offsets);
            let shape = GradientShape::Linear { start: p0.lerp(p1, from), end: p0.lerp(p1, to) };
            (shape, [from, to], color_stops, extend)
        }
        colr::Brush::RadialGradient { c0, r0, c1, r1, color_stops, extend } => {
            let (c0, c1, r0, growth) = (point(c0), point(c1), f64::from(r0), f64::from(r1 - r0));
            // Past this offset a circle has either swallowed the glyph or left it behind.
            let farthest = corners.iter().map(|corner| corner.distance(c0)).fold(0.0, f64::max);
            let reach = (farthest + r0.abs()) / (growth.abs() - c0.distance(c1)).abs();
            let mut ends = span(extend, [-reach, reach]);
            if growth != 0.0 {
                let tip = -r0 / growth;
                ends = match growth > 0.0 {
                    true => [ends[0].max(tip), ends[1].max(tip + 1e-3)],
                    false => [ends[0].min(tip - 1e-3), ends[1].min(tip)],
                };
            }
            let [start, end] = ends.map(|offset| c0.lerp(c1, offset));
            let [start_radius, end_radius] = ends.map(|offset| (r0 + growth * offset).max(0.0));
            let shape = GradientShape::Radial { start, start_radius, end, end_radius };
            (shape, ends, color_stops, extend)
        }
        colr::Brush::SweepGradient { c0, start_angle, end_angle, color_stops, extend } => {
            // The angles run clockwise with y up, which is Canvas's way once y is flipped.
            transform *= Affine::FLIP_Y;
            let sweep = f64::from(end_angle - start_angle).max(1e-3);
            let ends = [0.0, 360.0].map(|angle| (angle - f64::from(start_angle)) / sweep);
            (GradientShape::Conic { center: Affine::FLIP_Y * point(c0) }, ends, color_stops, extend)
        }
    };

    let stops: Vec<_> =
        stops.iter().map(|s| (f64::from(s.offset), color(s.palette_index, s.alpha))).collect();
    match stops[..] {
        [] => None,
        [(_, only)] => Some(Brush::Solid(only)),
        _ => (from < to).then(|| {
            let stops = cut(&unroll(stops, extend, from, to), from, to);
            Brush::Gradient(Gradient { shape, transform, stops })
        }),
    }
}

type Stop = (f64, PaintColor);

/// The part of the colour line to keep, so that all of `offsets` get their right colours.
fn span(extend: Extend, offsets: impl IntoIterator<Item = f64>) -> [f64; 2] {
    if !repeats(extend) {
        return [0.0, 1.0];
    }
    let offsets = offsets.into_iter().map(|offset| offset.clamp(-MAX_REPEATS, MAX_REPEATS));
    offsets.fold([0.0, 1.0], |[from, to], offset| [from.min(offset), to.max(offset)])
}

fn repeats(extend: Extend) -> bool {
    matches!(extend, Extend::Repeat | Extend::Reflect)
}

/// Writes out each repeat that falls between `from` and `to`.
fn unroll(stops: Vec<Stop>, extend: Extend, from: f64, to: f64) -> Vec<Stop> {
    if !repeats(extend) {
        return stops;
    }
    let first = from.floor().clamp(-MAX_REPEATS, MAX_REPEATS) as i32;
    let last = to.floor().clamp(-MAX_REPEATS, MAX_REPEATS) as i32;
    let mut unrolled = Vec::new();
    for repeat in first..=last {
        let origin = f64::from(repeat);
        if extend == Extend::Reflect && repeat % 2 != 0 {
            unrolled.extend(stops.iter().rev().map(|&(at, color)| (origin + 1.0 - at, color)));
        } else {
            unrolled.extend(stops.iter().map(|&(at, color)| (origin + at, color)));
        }
    }
    unrolled
}

/// The colour line between `from` and `to`, stretched over 0 to 1. `stops` is not empty.
fn cut(stops: &[Stop], from: f64, to: f64) -> Vec<GradientStop> {
    let first = stops.partition_point(|&(at, _)| at < from);
    let last = stops.partition_point(|&(at, _)| at <= to).max(first);
    let edge = |next: usize, at: f64| {
        let (before, after) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
        let share = if after.0 > before.0 { (at - before.0) / (after.0 - before.0) } else { 0.0 };
        (at, mix(before.1, after.1, share as f32))
    };
    let mut kept = vec![edge(first, from)];
    kept.extend(&stops[first..last]);
    kept.push(edge(last, to));
    kept.dedup();
    let stretch = |(at, color)| GradientStop { offset: ((at - from) / (to - from)) as f32, color };
    kept.into_iter().map(stretch).collect()
}

/// The foreground is not known yet, so between it and a palette colour the nearer is taken.
fn mix(a: PaintColor, b: PaintColor, share: f32) -> PaintColor {
    let lerp = |a: f32, b: f32| a + (b - a) * share;
    match (a, b) {
        (PaintColor::Rgba(a), PaintColor::Rgba(b)) => {
            PaintColor::Rgba(std::array::from_fn(|i| lerp(a[i].into(), b[i].into()).round() as u8))
        }
        (PaintColor::Foreground { alpha: a }, PaintColor::Foreground { alpha: b }) => {
            PaintColor::Foreground { alpha: lerp(a, b) }
        }
        _ if share < 0.5 => a,
        _ => b,
    }
}
