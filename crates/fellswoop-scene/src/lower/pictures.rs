//! Images, sprites and tile maps.

use fellswoop_record::{Batch, Cell, Insets, Sprite, TileMap};
use kurbo::{Affine, Rect};

use super::Painter;
use crate::list::{
    Bounds, Palettes, Pixel, Quad, Records, Sampling, Shape, SpriteRun, TileLayer, is_translation,
    push, snap_sprite,
};

/// A texture, and how it is to be sampled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Picture {
    pub texture: u32,
    pub size: [u32; 2],
    pub smooth: bool,
}

impl Picture {
    pub(crate) fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size[0].into(), self.size[1].into())
    }
}

impl Painter<'_> {
    /// Canvas's `drawImage`. Both rectangles have their corners in order.
    pub(crate) fn image(
        &mut self,
        picture: Picture,
        source: Rect,
        destination: Rect,
        transform: &Affine,
        tint: Pixel,
    ) {
        let to_target = self.place(transform) * stretch(source, destination);
        let source = source.intersect(picture.bounds());
        // Smoothing blends with the image's texels beyond the source rectangle, as the standard
        // says.
        let readable = if picture.smooth { picture.bounds() } else { source };
        let sampling = self.sampling(picture.smooth, true);
        self.quad(picture.texture, readable, source, to_target, sampling, self.color().times(tint));
    }

    pub(crate) fn nine_slice(
        &mut self,
        picture: Picture,
        borders: Insets,
        destination: Rect,
        transform: &Affine,
    ) {
        let [left, top, right, bottom] =
            [borders.left, borders.top, borders.right, borders.bottom].map(f64::from);
        let (source, transform) = (picture.bounds(), self.place(transform));
        let room = [destination.width() / (left + right), destination.height() / (top + bottom)];
        let shrink = room.into_iter().fold(1.0, f64::min);
        let slice = |rect: Rect, scale: f64, column: usize, row: usize| {
            let xs = [rect.x0, rect.x0 + left * scale, rect.x1 - right * scale, rect.x1];
            let ys = [rect.y0, rect.y0 + top * scale, rect.y1 - bottom * scale, rect.y1];
            Rect::new(xs[column], ys[row], xs[column + 1], ys[row + 1])
        };
        // Anti-aliased edges would let the background through between the slices.
        let sampling = self.sampling(picture.smooth, false);
        for (column, row) in (0..9).map(|i| (i % 3, i / 3)) {
            let from = slice(source, 1.0, column, row);
            let to_target = transform * stretch(from, slice(destination, shrink, column, row));
            self.quad(picture.texture, from, from, to_target, sampling, self.color());
        }
    }

    /// Draws `source` of a texture, reading only the texels that `readable` touches.
    pub(super) fn quad(
        &mut self,
        texture: u32,
        readable: Rect,
        source: Rect,
        to_target: Affine,
        sampling: Sampling,
        color: Pixel,
    ) {
        let bounds = Quad::bounds(source, to_target, sampling, self.view());
        if bounds.is_empty() || !(source.width() > 0.0 && source.height() > 0.0) {
            return;
        }
        if is_translation(&to_target)
            && source == source.round()
            && let Some(origin) = Quad::snap(to_target.translation().to_point(), sampling)
        {
            let [x, y] = origin.map(f64::from);
            let exact = Rect::new(source.x0 + x, source.y0 + y, source.x1 + x, source.y1 + y);
            return self.push(
                self.view().touched_by(exact),
                color,
                Shape::Blit { texture, origin },
            );
        }
        let texels = readable.expand();
        let (corner, size) = (texels.origin().to_vec2(), texels.size());
        let cell =
            Cell::new(corner.x as u32, corner.y as u32, size.width as u32, size.height as u32);
        let to_target = to_target.pre_translate(corner);
        if let Some(quad) = Quad::new(texture, cell, source - corner, to_target, sampling) {
            let shape = Shape::Quad(push(&mut self.lowerer.list.quads, quad));
            self.push(bounds, color, shape);
        }
    }

    /// One that needs no sampling and no palette is placed at once. Any other joins the run of the
    /// last sprite, if nothing else differs.
    #[inline(always)]
    pub(crate) fn sprite(&mut self, bank: u32, sprite: Sprite, transform: &Affine, smooth: bool) {
        let (sampling, transform) = (self.sampling(smooth, false), self.place(transform));
        let (cells, texture) = &self.lowerer.list.banks[bank as usize];
        let (cell, texture) = (cells.cells()[sprite.cell_number() as usize], *texture);
        if is_translation(&transform)
            && !cells.is_indexed()
            && let Some([x, y]) = snap_sprite(&sprite, cell, transform.translation(), sampling)
        {
            let bounds = self.view().cut([x, y, x + cell.width as i32, y + cell.height as i32]);
            let shape = Shape::Blit { texture, origin: [x - cell.x as i32, y - cell.y as i32] };
            return self.push(bounds, Pixel::new(sprite.tint).times(self.color()), shape);
        }
        self.join_run(bank, sprite, transform, sampling);
    }

    fn join_run(&mut self, bank: u32, sprite: Sprite, transform: Affine, sampling: Sampling) {
        let look = (self.view(), self.color(), self.effect(self.view(), self.placing.operation));
        let list = &mut self.lowerer.list;
        let index = push(&mut list.loose_sprites, sprite) as usize;
        if let Some(item) = list.passes.current.items.last()
            && let Shape::Sprites(run) = item.shape
            && let SpriteRun { records: Records::Loose(range), .. } = &list.runs[run as usize]
            && range.end == index
            && (item.bounds, item.color, item.effect) == look
        {
            let (records, run) =
                (Records::Loose(range.start..index + 1), &mut list.runs[run as usize]);
            if (run.bank, run.sampling, run.transform) == (bank, sampling, transform) {
                run.records = records;
                return;
            }
        }
        self.run(bank, transform, sampling, Records::Loose(index..index + 1));
    }

    pub(crate) fn batch(&mut self, bank: u32, batch: &Batch, transform: &Affine, smooth: bool) {
        let (sampling, transform) = (self.sampling(smooth, false), self.place(transform));
        self.run(bank, transform, sampling, Records::Batch(batch.clone()));
    }

    #[inline]
    fn run(&mut self, bank: u32, transform: Affine, sampling: Sampling, records: Records) {
        let list = &self.lowerer.list;
        let palettes = list.textures[list.banks[bank as usize].1 as usize].palettes;
        let palettes = palettes.map_or(0, Palettes::count);
        let run = SpriteRun { bank, transform, sampling, palettes, records };
        let mut bounds = self.view();
        if self.layer.is_some() {
            // A layer is only as large as its items, so here it pays to look at the sprites.
            let sprites = run.resolve(&self.lowerer.list);
            let each = sprites
                .records
                .iter()
                .filter_map(|sprite| sprites.bounds(sprite, bounds).non_empty());
            bounds = each.reduce(Bounds::union).unwrap_or_default();
        }
        let shape = Shape::Sprites(push(&mut self.lowerer.list.runs, run));
        self.push(bounds, self.color(), shape);
    }

    pub(crate) fn tile_layer(
        &mut self,
        texture: u32,
        map: &TileMap,
        layer: usize,
        transform: &Affine,
        smooth: bool,
    ) {
        let (sampling, transform) = (self.sampling(smooth, false), self.place(transform));
        let layer = TileLayer {
            map: map.clone(),
            layer,
            texture,
            transform,
            to_map: transform.inverse(),
            sampling,
        };
        let bounds = layer.bounds(self.view());
        let shape = Shape::Tiles(push(&mut self.lowerer.list.tile_layers, layer));
        self.push(bounds, self.color(), shape);
    }

    /// A wide shadow is drawn small, where picking single texels or pixels would make it flicker.
    #[inline]
    fn sampling(&self, smooth: bool, soft_edges: bool) -> Sampling {
        let is_reduced = self.layer.is_some_and(|layer| !is_translation(layer));
        Sampling { smooth: smooth || is_reduced, soft_edges: soft_edges || is_reduced }
    }
}

/// Takes one rectangle onto another.
fn stretch(from: Rect, to: Rect) -> Affine {
    let (x, y) = (to.width() / from.width(), to.height() / from.height());
    Affine::new([x, 0.0, 0.0, y, to.x0 - from.x0 * x, to.y0 - from.y0 * y])
}
