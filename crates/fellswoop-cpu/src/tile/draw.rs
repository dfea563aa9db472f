//! The walk from back to front, which hands each step to its kernel.

use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use fellswoop_record::Cell;
use fellswoop_scene::{
    list::{Bounds, Effect, Item, Pixel, Quad, Shape},
    raster::Rasterizer,
};
use kurbo::Vec2;

use super::{Rows, Step, Tile, cull::Culler};
use crate::{
    bins::Entry,
    kernel::{
        blit::{self, Blit},
        composite,
        pixels::{blend, load},
        sample, shapes, tile_map,
    },
    pass::Work,
    texture::{Mosaic, Source},
};

/// An image or a sprite, placed.
pub(super) enum Picture {
    Blit(u32, Blit),
    Quad(Quad, Pixel),
}

impl Picture {
    /// `None` for any other shape, and for a sprite with no area.
    #[inline(always)]
    pub(super) fn of(work: &Work<'_>, item: &Item, entry: Entry) -> Option<Self> {
        let inputs = &work.inputs;
        match item.shape {
            Shape::Blit { mut texture, mut origin } => {
                if let Some((own, part)) = inputs.textures.cut_out(inputs.list, item) {
                    (texture, origin) =
                        (own, [origin[0] + part.x as i32, origin[1] + part.y as i32]);
                }
                Some(Self::Blit(texture, Blit::new(entry.bounds, origin, item.color)))
            }
            Shape::Quad(quad) => {
                let mut quad = inputs.list.quads[quad as usize];
                if let Some((own, part)) = inputs.textures.cut_out(inputs.list, item) {
                    let corner =
                        Vec2::new((part.x - quad.cell.x).into(), (part.y - quad.cell.y).into());
                    (quad.texture, quad.cell) = (own, Cell { x: 0, y: 0, ..part });
                    (quad.source, quad.to_source) =
                        (quad.source - corner, quad.to_source.then_translate(-corner));
                }
                Some(Self::Quad(quad, item.color))
            }
            Shape::Sprites(run) => {
                if let Some(texel) = work.bins.plain_texel(entry) {
                    let (_, texture) =
                        inputs.list.banks[inputs.list.runs[run as usize].bank as usize];
                    return Some(Self::Blit(
                        texture,
                        Blit { bounds: entry.bounds, texel, tint: item.color },
                    ));
                }
                let (index, run) = (work.bins.sprite(entry, run), &inputs.list.runs[run as usize]);
                let mut sprites = run.resolve(inputs.list);
                let sprite = &sprites.records[index];
                let (mut cell, tint) =
                    (sprites.cell(sprite)?, Pixel::new(sprite.tint).times(item.color));
                if sprites.is_indexed() {
                    sprites.texture = inputs.textures.of_sprite(run, sprite)?;
                    cell = Cell { x: 0, y: 0, ..cell };
                }
                Some(match sprites.snap(sprite, cell) {
                    Some([x, y]) => {
                        let origin = [x - cell.x as i32, y - cell.y as i32];
                        Self::Blit(sprites.texture, Blit::new(entry.bounds, origin, tint))
                    }
                    None => Self::Quad(sprites.quad(sprite, cell)?, tint),
                })
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Drawer {
    /// Transparent between steps.
    layer: Tile,
    clip: ClipMask,
    brushes: Brushes,
}

#[derive(Default)]
struct ClipMask {
    coverage: Tile,
    /// The clip that it holds, and the only part of the tile where that is not 0.
    holds: Option<(u32, Bounds)>,
    chain: Vec<u32>,
}

/// What the kernels need besides a tile.
struct Brushes {
    rasterizer: Box<Rasterizer>,
    mosaic: Mosaic,
}

impl Default for Brushes {
    fn default() -> Self {
        Self { rasterizer: Rasterizer::new(), mosaic: Mosaic::default() }
    }
}

impl Drawer {
    #[simd]
    pub(super) fn run<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        culled: &Culler,
        tile: &mut Tile,
    ) {
        (self.layer.bounds, self.clip.coverage.bounds, self.clip.holds) =
            (tile.bounds, tile.bounds, None);
        for step in culled.steps.iter().rev() {
            match *step {
                Step::Entry(entry, rows) => match &work.items[entry.item as usize] {
                    item @ Item { effect: Item::PLAIN, .. } => {
                        self.brushes.draw(simd, work, tile, item, entry, rows)
                    }
                    item => self.draw_with_effect(simd, work, tile, item, entry, rows),
                },
                Step::Blit { texture, blit, rows } => {
                    blit::draw(simd, tile, work.inputs.textures.get(texture).texels(), blit, rows);
                }
                Step::Samples(ref vectors) => {
                    for vector in vectors.start as usize..vectors.end as usize {
                        let pixels = load(simd, &culled.samples[vector * S::u32s::LEN..]);
                        blend::<S>(pixels, &mut tile.pixels[culled.places[vector].into()..]);
                    }
                }
            }
        }
    }

    #[simd]
    fn draw_with_effect<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        tile: &mut Tile,
        item: &Item,
        mut entry: Entry,
        rows: Rows,
    ) {
        let inputs = &work.inputs;
        if inputs.list.erases(item) {
            return shapes::set(simd, tile, entry.bounds, Pixel::TRANSPARENT);
        }
        let mut effect = inputs.list.effects[item.effect as usize];
        effect.clip =
            effect.clip.filter(|&clip| inputs.list.clips[clip as usize].cuts(entry.bounds));
        if effect == Effect::NONE {
            return self.brushes.draw_on(simd, work, tile, item, entry, rows);
        }
        if let Some(clip) = effect.clip {
            entry.bounds = entry.bounds.intersect(self.prepare_clip(simd, work, clip));
            if entry.bounds.is_empty() {
                return;
            }
        }
        let rows = Rows(rows.0 & tile.rows_of(entry.bounds).0);
        self.brushes.draw_on(simd, work, &mut self.layer, item, entry, rows);
        let clip = effect.clip.map(|_| &self.clip.coverage);
        composite::apply(simd, tile, &mut self.layer, entry.bounds, &effect, clip, inputs);
    }

    /// Makes the mask hold a clip, and gives the part of the tile that it leaves.
    #[inline(always)]
    fn prepare_clip<S: Simd>(&mut self, simd: S, work: &Work<'_>, wanted: u32) -> Bounds {
        let (mask, clips) = (&mut self.clip, &work.inputs.list.clips);
        // Clips usually narrow the last one, so only those after it are drawn.
        let (mut bounds, mut next) = (mask.coverage.bounds, Some(wanted));
        mask.chain.clear();
        while let Some(clip) = next.filter(|&clip| mask.holds.is_none_or(|(held, _)| held != clip))
        {
            mask.chain.push(clip);
            (bounds, next) =
                (bounds.intersect(clips[clip as usize].item.bounds), clips[clip as usize].parent);
        }
        if let Some((_, held)) = mask.holds.filter(|_| next.is_some()) {
            bounds = bounds.intersect(held);
        }
        mask.holds = Some((wanted, bounds));
        if !bounds.is_empty() {
            if next.is_none() {
                shapes::set(simd, &mut mask.coverage, bounds, Pixel::WHITE);
            }
            for &clip in mask.chain.iter().rev() {
                let (entry, rows) =
                    (Entry { bounds, ..Entry::default() }, self.layer.rows_of(bounds));
                self.brushes.draw_on(
                    simd,
                    work,
                    &mut self.layer,
                    &clips[clip as usize].item,
                    entry,
                    rows,
                );
                composite::narrow_clip(simd, &mut mask.coverage, &mut self.layer, bounds);
            }
        }
        bounds
    }
}

impl Brushes {
    /// One copy of `draw` for all the rarer callers.
    #[simd]
    fn draw_on<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        tile: &mut Tile,
        item: &Item,
        entry: Entry,
        rows: Rows,
    ) {
        self.draw(simd, work, tile, item, entry, rows);
    }

    /// Draws an item source-over, without its effect. Rows that are not among `rows` may be left
    /// out.
    #[inline(always)]
    fn draw<S: Simd>(
        &mut self,
        simd: S,
        work: &Work<'_>,
        tile: &mut Tile,
        item: &Item,
        entry: Entry,
        rows: Rows,
    ) {
        let inputs = &work.inputs;
        let (list, bounds, color) = (inputs.list, entry.bounds, item.color);
        match item.shape {
            Shape::Fill => shapes::fill(simd, tile, bounds, color),
            Shape::Rect(edges) => shapes::rect(simd, tile, bounds, edges, color),
            Shape::Ring { center, outer, inner } => {
                shapes::ring(simd, tile, bounds, center, [outer, inner], color)
            }
            Shape::Path(job) => {
                let path = (inputs.outlines.get(job), list.jobs[job as usize].rule());
                shapes::path(simd, tile, bounds, &mut self.rasterizer, path, color);
            }
            Shape::Mask { first, stride } => {
                let skipped = u32::from(bounds.y0 - item.bounds.y0) * stride
                    + u32::from(bounds.x0 - item.bounds.x0);
                shapes::mask(
                    simd,
                    tile,
                    bounds,
                    &list.masks[(first + skipped) as usize..],
                    stride as usize,
                    color,
                );
            }
            Shape::Tiles(index) => {
                let layer = &list.tile_layers[index as usize];
                let cells = (inputs.textures.get(layer.texture), work.opaque_cells.of(index));
                tile_map::draw(simd, tile, bounds, layer, cells, color, &mut self.mosaic);
            }
            Shape::Blit { .. } | Shape::Quad(_) | Shape::Sprites(_) => {
                match Picture::of(work, item, entry) {
                    Some(Picture::Blit(texture, blit)) => {
                        blit::draw(simd, tile, inputs.textures.get(texture).texels(), blit, rows)
                    }
                    Some(Picture::Quad(mut quad, tint)) => {
                        let source = Source::of_quad(inputs.textures.get(quad.texture), &mut quad);
                        sample::draw(simd, tile, source.texels(), &quad, bounds, rows, tint);
                    }
                    None => {}
                }
            }
        }
    }
}
