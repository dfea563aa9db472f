//! Brings a layer onto a tile: shaded, combined by any operation, and clipped.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_record::CompositeOperation;
use fellswoop_scene::list::{Bounds, Effect, Pixel};

use super::{
    pixels::{Share, Tint, Wide, add, load, only, over, scale},
    shade,
    shapes::columns,
};
use crate::{
    frame::Inputs,
    tile::{STRIDE, Tile},
};

/// Leaves the layer transparent. `clip` has the effect's clip in its alpha.
#[simd]
pub(crate) fn apply<S: Simd>(
    simd: S,
    tile: &mut Tile,
    layer: &mut Tile,
    bounds: Bounds,
    effect: &Effect,
    clip: Option<&Tile>,
    inputs: &Inputs<'_>,
) {
    use CompositeOperation::{Lighter, SourceOver};
    if let Some(shader) = effect.shader {
        let shader = &inputs.list.shaders[shader as usize];
        if effect.operation == SourceOver && clip.is_none() {
            return shade::apply(simd, layer, Some(tile), bounds, shader, inputs);
        }
        shade::apply(simd, layer, None, bounds, shader, inputs);
    }
    let mut layers = Layers { simd, tile, layer, bounds };
    // The usual effects each get a loop with no choice left in it.
    match (effect.operation, clip) {
        (SourceOver, Some(clip)) => layers.merge(SourceOver, Some(clip)),
        (Lighter, None) => layers.merge(Lighter, None),
        (operation, clip) => layers.merge(operation, clip),
    }
}

struct Layers<'a, S> {
    simd: S,
    tile: &'a mut Tile,
    layer: &'a mut Tile,
    bounds: Bounds,
}

impl<S: Simd> Layers<'_, S> {
    #[inline(always)]
    fn merge(&mut self, operation: CompositeOperation, clip: Option<&Tile>) {
        let (simd, bounds) = (self.simd, self.bounds);
        let skips_transparent = !operation.clears_beyond_source();
        for (x, within) in columns(simd, bounds) {
            let top = self.tile.index(x, bounds.y0);
            for row in 0..bounds.height() {
                let start = top + row * STRIDE;
                let source = take(simd, &mut self.layer.pixels[start..]);
                if skips_transparent && source.simd_eq(0).all_true() {
                    continue;
                }
                let pixels = &mut self.tile.pixels[start..][..S::u32s::LEN];
                let old = load(simd, pixels);
                let new = match clip {
                    None => combine::<S>(operation, source, old),
                    Some(clip) => {
                        let coverage = Share::<S>::alpha_of(load(simd, &clip.pixels[start..]));
                        if operation == CompositeOperation::Lighter {
                            add::<S>(scale(source, coverage), old)
                        } else {
                            Wide::new(old)
                                .toward(Wide::new(combine::<S>(operation, source, old)), coverage)
                                .pack()
                        }
                    }
                };
                within.select(new, old).store_slice(pixels);
            }
        }
    }
}

/// Multiplies a clip by the layer's alpha, and leaves the layer transparent.
#[simd]
pub(crate) fn narrow_clip<S: Simd>(simd: S, clip: &mut Tile, layer: &mut Tile, bounds: Bounds) {
    for (x, _) in columns(simd, bounds) {
        for y in bounds.y0..bounds.y1 {
            let start = clip.index(x, y);
            let pixels = &mut clip.pixels[start..][..S::u32s::LEN];
            let coverage = Share::<S>::alpha_of(take(simd, &mut layer.pixels[start..]));
            scale(load(simd, pixels), coverage).store_slice(pixels);
        }
    }
}

#[inline(always)]
fn take<S: Simd>(simd: S, pixels: &mut [u32]) -> S::u32s {
    let taken = load(simd, pixels);
    S::u32s::splat(simd, 0).store_slice(&mut pixels[..S::u32s::LEN]);
    taken
}

/// The standard's formulas, for premultiplied colour.
#[inline(always)]
fn combine<S: Simd>(
    operation: CompositeOperation,
    source: S::u32s,
    destination: S::u32s,
) -> S::u32s {
    use CompositeOperation::*;
    let (s, d) = (source, destination);
    let (in_s, in_d) = (Share::<S>::alpha_of(s), Share::<S>::alpha_of(d));
    match operation {
        SourceOver => over::<S>(s, d),
        SourceIn => scale(s, in_d),
        SourceOut => scale(s, in_d.rest()),
        SourceAtop => add::<S>(scale(s, in_d), scale(d, in_s.rest())),
        DestinationOver => over::<S>(d, s),
        DestinationIn => scale(d, in_s),
        DestinationOut => scale(d, in_s.rest()),
        Clear => only::<S>(s.simd_eq(0), d),
        DestinationAtop => add::<S>(scale(d, in_s), scale(s, in_d.rest())),
        Xor => add::<S>(scale(s, in_d.rest()), scale(d, in_s.rest())),
        Copy => s,
        Lighter => add::<S>(s, d),
        Multiply => {
            // d·s + d·(1 − αs) is d times one tint, which saves a rounding.
            let rest = Wide::splat(s.token(), Pixel::WHITE).scaled(in_s.rest()).pack();
            add::<S>(
                scale(s, in_d.rest()),
                Wide::new(d).times(Tint::<S>::new(add::<S>(s, rest))).pack(),
            )
        }
        Screen => add::<S>(s, Wide::new(d).times(Tint::<S>::new(!s)).pack()),
    }
}
