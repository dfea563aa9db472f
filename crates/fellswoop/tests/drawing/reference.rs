//! A renderer that is slow and plain enough to check by reading: `f64`, and no special cases.

use std::{array, f64::consts::TAU};

use fellswoop::{Bank, Canvas, Cell, Color, FillRule, Image, LineCap, LineJoin, Sprite};
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Vec2};

use crate::harness::{Rgba, premultiplied};

pub type Polygon = Vec<Point>;

pub fn point([x, y]: [f32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

/// Sets a canvas's transform, and gives it back as the wire format rounds it.
pub fn set_transform(c: &mut Canvas, transform: Affine) -> Affine {
    let rounded = transform.as_coeffs().map(|value| value as f32);
    c.set_transform(rounded[0], rounded[1], rounded[2], rounded[3], rounded[4], rounded[5]);
    Affine::new(rounded.map(f64::from))
}

pub fn faded(color: Rgba, share: f64) -> Rgba {
    color.map(|channel| channel * share)
}

pub fn mix(from: Rgba, to: Rgba, share: f64) -> Rgba {
    array::from_fn(|i| from[i] + (to[i] - from[i]) * share)
}

pub fn over(source: Rgba, destination: Rgba) -> Rgba {
    array::from_fn(|i| source[i] + destination[i] * (1.0 - source[3]))
}

pub fn tinted(color: Rgba, tint: Color) -> Rgba {
    array::from_fn(|i| color[i] * premultiplied(tint)[i])
}

/// Nearest or bilinear sampling, of texels that go on for ever.
pub fn sample(texel: impl Fn(i64, i64) -> Rgba, at: Point, smooth: bool) -> Rgba {
    if !smooth {
        return texel(at.x.floor() as i64, at.y.floor() as i64);
    }
    let at = at - Vec2::splat(0.5);
    let (share, x, y) = (at - at.floor(), at.x.floor() as i64, at.y.floor() as i64);
    let row = |y| mix(texel(x, y), texel(x + 1, y), share.x);
    mix(row(y), row(y + 1), share.y)
}

/// A cell's texels, with its edges repeated outwards.
pub fn texels(image: &Image, cell: Cell) -> impl Fn(i64, i64) -> Rgba {
    move |x, y| {
        let x = cell.x + x.clamp(0, i64::from(cell.width) - 1) as u32;
        let y = cell.y + y.clamp(0, i64::from(cell.height) - 1) as u32;
        premultiplied(image.pixels().unwrap()[(y * image.width() + x) as usize])
    }
}

/// A sprite's colour at a point of the space that it is placed in.
pub fn sprite(bank: &Bank, sprite: Sprite, at: Point, smooth: bool) -> Rgba {
    let cell = bank.cells()[sprite.cell as usize];
    let whole = Rect::new(0.0, 0.0, cell.width.into(), cell.height.into());
    let anchor = point([sprite.anchor.x(), sprite.anchor.y()]);
    let place = Affine::translate((-anchor.x * whole.x1, -anchor.y * whole.y1))
        .then_scale_non_uniform(sprite.scale_x.into(), sprite.scale_y.into())
        .then_rotate(sprite.rotation.into())
        .then_translate(point([sprite.x, sprite.y]).to_vec2());
    match place.inverse() * at {
        at if whole.contains(at) => {
            tinted(sample(texels(bank.image(), cell), at, smooth), sprite.tint)
        }
        _ => [0.0; 4],
    }
}

/// How much of each pixel some polygons cover: exactly across, and on 256 lines down.
pub fn coverage(
    [width, height]: [u32; 2],
    polygons: &[Polygon],
    rule: FillRule,
) -> impl Fn(u32, u32) -> f64 + use<> {
    const LINES: u32 = 256;
    let edges = polygons.iter().flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
    let mut areas = vec![0.0; (width * height) as usize];
    for (pixels, row) in areas.chunks_mut(width as usize).zip((0..).map(f64::from)) {
        let near: Vec<_> =
            edges.clone().filter(|(a, b)| a.y.max(b.y) > row && a.y.min(b.y) < row + 1.0).collect();
        for y in (0..LINES).map(|line| row + (f64::from(line) + 0.5) / f64::from(LINES)) {
            let mut crossings: Vec<_> = (near.iter().filter(|(a, b)| (a.y < y) != (b.y < y)))
                .map(|(a, b)| {
                    (a.lerp(**b, (y - a.y) / (b.y - a.y)).x, if a.y < y { 1 } else { -1 })
                })
                .collect();
            crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut winding = 0;
            for pair in crossings.windows(2) {
                let (left, right) = (pair[0].0, pair[1].0);
                winding += pair[0].1;
                if if rule == FillRule::NonZero { winding != 0 } else { winding % 2 != 0 } {
                    let touched = left as usize..(right.ceil() as usize).min(width as usize);
                    touched.for_each(|x| pixels[x] += overlap(x as u32, left, right));
                }
            }
        }
    }
    move |x, y| areas[(y * width + x) as usize] / f64::from(LINES)
}

/// How much of a column or row of pixels lies between two levels.
pub fn overlap(pixel: u32, low: f64, high: f64) -> f64 {
    (high.min(f64::from(pixel) + 1.0) - low.max(pixel.into())).max(0.0)
}

pub fn rect_coverage([x, y, width, height]: [f32; 4]) -> impl Fn(u32, u32) -> f64 {
    let rect = Rect::from_origin_size(point([x, y]), (f64::from(width), f64::from(height))).abs();
    move |x, y| overlap(x, rect.x0, rect.x1) * overlap(y, rect.y0, rect.y1)
}

pub fn arc(center: Point, radius: f64, start: f64, sweep: f64) -> Polygon {
    let angles = (0..=360).map(|step| start + sweep * f64::from(step) / 360.0);
    angles.map(|angle| center + Vec2::from_angle(angle) * radius).collect()
}

pub fn disc(center: Point, radius: f64) -> Polygon {
    arc(center, radius, 0.0, TAU)
}

pub fn flattened(path: &BezPath) -> Vec<Polygon> {
    let mut polygons: Vec<Polygon> = Vec::new();
    kurbo::flatten(path, 1e-3, |element| match element {
        PathEl::MoveTo(to) => polygons.push(vec![to]),
        PathEl::LineTo(to) => polygons.last_mut().unwrap().push(to),
        _ => {}
    });
    polygons
}

pub fn transformed(polygons: &[Polygon], transform: Affine) -> Vec<Polygon> {
    polygons.iter().map(|points| points.iter().map(|&at| transform * at).collect()).collect()
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub width: f32,
    pub cap: LineCap,
    pub join: LineJoin,
    pub miter_limit: f32,
}

impl Pen {
    pub fn new(width: f32) -> Self {
        Self { width, cap: LineCap::Butt, join: LineJoin::Miter, miter_limit: 10.0 }
    }

    pub fn set(self, c: &mut Canvas) {
        c.set_line_width(self.width);
        c.set_line_cap(self.cap);
        c.set_line_join(self.join);
        c.set_miter_limit(self.miter_limit);
    }

    /// An open polyline's stroke as the standard builds it: the union of a piece for each line,
    /// join and cap. All are wound alike, to be filled by the non-zero rule.
    pub fn stroke(self, points: &[Point]) -> Vec<Polygon> {
        let half = f64::from(self.width) / 2.0;
        let aside = |from: Point, to: Point| (to - from).normalize().turn_90() * half;
        let bar = |from: Point, to: Point| {
            let aside = aside(from, to);
            vec![from + aside, to + aside, to - aside, from - aside]
        };
        let mut pieces: Vec<_> = points.windows(2).map(|line| bar(line[0], line[1])).collect();
        for corner in points.windows(3) {
            let (at, before, after) =
                (corner[1], aside(corner[0], corner[1]), aside(corner[1], corner[2]));
            let [before, after] = [before, after].map(|side| side * -before.cross(after).signum());
            let bisector = (before + after).normalize();
            let ratio = half / bisector.dot(before);
            pieces.push(match self.join {
                LineJoin::Round => disc(at, half),
                LineJoin::Miter if ratio <= self.miter_limit.into() => {
                    vec![at, at + before, at + bisector * half * ratio, at + after]
                }
                _ => vec![at, at + before, at + after],
            });
        }
        let last = points.len() - 1;
        for (end, inner) in [(points[0], points[1]), (points[last], points[last - 1])] {
            match self.cap {
                LineCap::Butt => {}
                LineCap::Round => pieces.push(disc(end, half)),
                LineCap::Square => pieces.push(bar(end, end + (end - inner).normalize() * half)),
            }
        }
        for piece in &mut pieces {
            if (piece[1] - piece[0]).cross(piece[2] - piece[1]) < 0.0 {
                piece.reverse();
            }
        }
        pieces
    }
}
