//! Shaders, placed on a tile, and the patterns among them.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_record::{Cell, Repetition};
use fellswoop_scene::list::{Bounds, Quad, Ramp, Shader, Source};
use kurbo::{Point, Vec2};

use super::{
    gradient::{Gradient, radial, turns},
    intrinsics::gather,
    pixels::{Share, Wide, blend, lanes, load, only, scale},
    plane::{Plane, first_center},
    shapes::columns,
};
use crate::{
    frame::Inputs,
    texture::{self, Texels},
    tile::{HEIGHT, Rows, STRIDE, Tile},
};

/// Paints with a shader as much as a layer covers. The paint goes over `beneath`, which leaves the
/// layer transparent, or else takes the place of the coverage.
#[simd]
pub(super) fn apply<S: Simd>(
    simd: S,
    layer: &mut Tile,
    mut beneath: Option<&mut Tile>,
    bounds: Bounds,
    shader: &Shader,
    inputs: &Inputs<'_>,
) {
    let mut shading = Shading::new(simd, shader, inputs, bounds);
    for (x, _) in columns(simd, bounds) {
        let top = layer.index(x, bounds.y0);
        let (column, mut rows) = (&mut layer.pixels[top..], Rows::NONE);
        for row in 0..bounds.height() {
            rows.0 |= u32::from(load(simd, &column[row * STRIDE..]).simd_ne(0).any_true()) << row;
        }
        if rows != Rows::NONE {
            let beneath = beneath.as_mut().map(|tile| &mut tile.pixels[top..]);
            shading.paint(simd, x - bounds.x0, rows, Column { layer: column, beneath });
        }
    }
}

/// A column of vectors, from its top.
struct Column<'a> {
    layer: &'a mut [u32],
    beneath: Option<&'a mut [u32]>,
}

impl Column<'_> {
    #[inline(always)]
    fn coverage<S: Simd>(&self, simd: S, row: usize) -> Share<S> {
        Share::alpha_of(load(simd, &self.layer[row * STRIDE..]))
    }

    #[inline(always)]
    fn put<S: Simd>(&mut self, row: usize, mut paint: S::u32s) {
        if let Some(beneath) = &mut self.beneath {
            blend::<S>(paint, &mut beneath[row * STRIDE..]);
            paint = S::u32s::splat(paint.token(), 0);
        }
        paint.store_slice(&mut self.layer[row * STRIDE..][..S::u32s::LEN]);
    }
}

/// A shader, ready for a part of a tile.
struct Shading<'a, S: Simd> {
    position: [Plane; 2],
    paint: Paint<'a, S>,
    /// For each row of a column: a gradient's offsets, and then its colours.
    values: [S::u32s; HEIGHT],
}

enum Paint<'a, S: Simd> {
    Gradient(Ramp, Gradient<'a, S>),
    Pattern { texels: texture::Source<'a>, axes: [Axis; 2], smooth: bool },
}

impl<'a, S: Simd> Shading<'a, S> {
    #[inline(always)]
    fn new(simd: S, shader: &Shader, inputs: &Inputs<'a>, bounds: Bounds) -> Self {
        let mut to_source = shader.to_source;
        let (first, paint) = match shader.source {
            Source::Gradient { ramp, ref stops } => (
                to_source * first_center(bounds),
                Paint::Gradient(ramp, Gradient::new(simd, &inputs.list.stops[stops.clone()])),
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
        Self {
            position: Plane::pair(&to_source, first),
            paint,
            values: [S::u32s::splat(simd, 0); HEIGHT],
        }
    }

    /// Paints some rows of a column. `x` counts from the left of the bounds.
    #[inline(always)]
    fn paint(&mut self, simd: S, x: u16, rows: Rows, mut column: Column<'_>) {
        let (x, [across, down]) = (lanes(simd) + f32::from(x), self.position);
        let (ramp, gradient) = match self.paint {
            Paint::Gradient(ramp, ref mut gradient) => (ramp, gradient),
            Paint::Pattern { ref texels, axes, smooth } => {
                for row in rows {
                    let (u, v) = (across.at::<S>(x, row as f32), down.at::<S>(x, row as f32));
                    let paint = pattern::<S>(texels.texels(), axes, smooth, u, v);
                    column.put::<S>(row, scale(paint, column.coverage(simd, row)));
                }
                return;
            }
        };
        // In one loop, each step would wait so long for the last that few rows could overlap.
        let values = &mut self.values;
        for row in rows {
            let (u, v) = (across.at::<S>(x, row as f32), down.at::<S>(x, row as f32));
            values[row % HEIGHT] = match ramp {
                Ramp::Linear => u,
                Ramp::Conic => turns::<S>(u, v),
                Ramp::Radial { travel, radius, growth } => {
                    let (offset, is_painted) = radial::<S>(u, v, travel, radius, growth);
                    if travel != 0.0 {
                        let pixels = &mut column.layer[row * STRIDE..][..S::u32s::LEN];
                        only::<S>(is_painted, load(simd, pixels)).store_slice(pixels);
                    }
                    offset
                }
            }
            .bitcast();
        }
        for row in rows {
            values[row % HEIGHT] = gradient.at(values[row % HEIGHT].bitcast());
        }
        for row in rows {
            let paint = Wide::new(values[row % HEIGHT]).premultiplied(column.coverage(simd, row));
            column.put::<S>(row, paint.pack());
        }
    }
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
