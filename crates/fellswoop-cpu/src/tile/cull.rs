//! The walk from front to back, which drops what is hidden. It never changes a pixel of the result.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_scene::list::{Bounds, Item, Pixel, Quad, Shape};
use kurbo::Rect;

use super::{Rows, STRIDE, Step, cover::Cover, draw::Picture};
use crate::{
    bins::Entry,
    frame::Inputs,
    kernel::{
        MAX_LANES,
        sample::{SampleSink, Sampler},
        tile_map,
    },
    pass::Work,
    texture::Source,
};

/// Room for this many sampled pixels, which stay within the L2 cache. Once it is full, quads are
/// sampled as they are drawn, and hide nothing.
const SAMPLE_ROOM: usize = 1 << 17;
/// A quad needs at most this much of that room.
const MOST_SAMPLES: usize = STRIDE * super::HEIGHT;
/// Entries are fetched this many at a time, and between blocks the walk may end.
const BLOCK: usize = 32;

pub(super) struct Culler {
    cover: Cover,
    /// From front to back.
    pub steps: Vec<Step>,
    /// Vectors of sampled pixels, and the index in the tile of each.
    pub samples: Vec<u32>,
    pub places: Vec<u16>,
}

impl Default for Culler {
    fn default() -> Self {
        Self {
            cover: Cover::default(),
            // More than any but the densest tile needs, so that a moving scene does not allocate.
            steps: Vec::with_capacity(1 << 14),
            samples: vec![0; SAMPLE_ROOM + MAX_LANES],
            places: Vec::with_capacity(SAMPLE_ROOM / 4),
        }
    }
}

impl Culler {
    /// Lists the steps, and says whether they replace every pixel of the tile.
    #[simd]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        entries: &[u32],
        tile: Bounds,
    ) -> bool {
        self.cover.reset(tile);
        self.steps.clear();
        self.places.clear();
        for block in entries.rchunks(BLOCK) {
            work.bins.warm(work.inputs.list, work.items, block);
            for &index in block.iter().rev() {
                let entry = work.bins.entry(index);
                let entry = Entry { bounds: entry.bounds.intersect(tile), ..entry };
                self.visit(simd, work, entry);
            }
            if self.cover.is_full() {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, work: &Work<'_>, entry: Entry) {
        let (inputs, item) = (&work.inputs, &work.items[entry.item as usize]);
        let (bounds, is_plain) = (entry.bounds, item.effect == Item::PLAIN);
        let rows = self.cover.showing(simd, bounds);
        if rows == Rows::NONE {
            return;
        }
        match Picture::of(work, item, entry).filter(|_| is_plain) {
            Some(Picture::Blit(texture, blit)) => {
                let rows = self.cover.add_blit(simd, inputs.textures.get(texture), blit);
                if rows != Rows::NONE {
                    self.steps.push(Step::Blit { texture, blit, rows });
                }
            }
            Some(Picture::Quad(quad, tint)) if self.can_cover::<S>(inputs, &quad, tint) => {
                self.sample(simd, inputs, quad, tint, bounds, rows);
            }
            _ => {
                self.steps.push(Step::Entry(entry, rows));
                if item.color.alpha() == 255 && (is_plain || inputs.list.erases(item)) {
                    let solid = solid_part(work, item.shape, bounds);
                    if !solid.is_empty() {
                        self.cover.cover(simd, solid);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn can_cover<S: Simd>(&self, inputs: &Inputs<'_>, quad: &Quad, tint: Pixel) -> bool {
        let has_room = self.places.len() * S::u32s::LEN + MOST_SAMPLES <= SAMPLE_ROOM;
        has_room && tint.alpha() == 255 && inputs.textures.get(quad.texture).has_opaque
    }

    /// Which pixels a transformed picture covers is known only by sampling it. So it is sampled
    /// now, where it shows, and the pixels are kept until their turn comes.
    #[simd]
    fn sample<S: Simd>(
        &mut self,
        simd: S,
        inputs: &Inputs<'_>,
        mut quad: Quad,
        tint: Pixel,
        bounds: Bounds,
        rows: Rows,
    ) {
        let source = Source::of_quad(inputs.textures.get(quad.texture), &mut quad);
        let first = self.places.len() as u32;
        Sampler::new(simd, source.texels(), &quad, bounds, tint).run(
            rows,
            self.cover.tile.y0,
            self,
        );
        self.steps.push(Step::Samples(first..self.places.len() as u32));
    }
}

impl<S: Simd> SampleSink<S> for Culler {
    #[inline(always)]
    fn wanted(&self, x: u16, y: u16) -> u32 {
        self.cover.open_from(x, y)
    }

    #[inline(always)]
    fn put(&mut self, x: u16, y: u16, pixels: S::u32s) {
        self.cover.cover_from(x, y, (pixels >> 24).simd_eq(255).to_bitmask() as u32);
        pixels.store_slice(&mut self.samples[self.places.len() * S::u32s::LEN..][..S::u32s::LEN]);
        self.places.push((y - self.cover.tile.y0) * STRIDE as u16 + (x - self.cover.tile.x0));
    }
}

/// A rectangle within `bounds` that a shape in an opaque colour replaces wholly. It may be empty.
#[inline(always)]
fn solid_part(work: &Work<'_>, shape: Shape, bounds: Bounds) -> Bounds {
    // A pixel that is only nearly covered would let one level of what is behind it through.
    let strictly_within = |rect: Rect| bounds.covered_by(rect.inflate(-0.002, -0.002));
    match shape {
        Shape::Fill => bounds,
        Shape::Rect([x0, y0, x1, y1]) => {
            strictly_within(Rect::new(x0.into(), y0.into(), x1.into(), y1.into()))
        }
        Shape::Ring { center: [x, y], outer: outer @ 6.0.., inner: 0.0 } => {
            let half = f64::from(outer - 0.5) * std::f64::consts::FRAC_1_SQRT_2;
            strictly_within(Rect::new(x.into(), y.into(), x.into(), y.into()).inflate(half, half))
        }
        Shape::Tiles(layer)
            if tile_map::covers(
                &work.inputs.list.tile_layers[layer as usize],
                work.opaque_cells.of(layer),
                bounds,
            ) =>
        {
            bounds
        }
        _ => Bounds::default(),
    }
}
