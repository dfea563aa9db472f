//! Finds the parts of indexed pictures that a frame shows.

use fearless_simd::Level;
use fellswoop_record::Cell;
use fellswoop_scene::list::{
    Bounds, DisplayList, Item, Quad, Shape, Source, SpriteRun, TileLayer, reduction,
};
use kurbo::Vec2;

use super::{
    Mosaic, Textures,
    coloring::{BLOCK_HEIGHT, BLOCK_WIDTH, Easel},
};

/// Looking at a tile costs about as much as colouring this many texels.
const TEXELS_A_TILE: usize = 8;
/// A part of an image is small if the whole is this many times as large.
const SMALL_PART: u32 = 16;

impl Textures {
    /// Colours all that the list's passes will read.
    pub(super) fn color_what_shows(&mut self, list: &DisplayList, level: Level) {
        for shader in &list.shaders {
            if let Source::Pattern { texture, .. } = shader.source
                && let Some(mut easel) = self.easel(list, texture, level)
            {
                easel.show_all();
            }
        }
        for item @ &Item { bounds, shape, .. } in list.passes().iter().flat_map(|pass| &pass.items)
        {
            match shape {
                Shape::Blit { .. } | Shape::Quad(_) => {
                    let Some((texture, part)) = part_read(list, item) else { continue };
                    if is_cut_out(list, texture, part) {
                        self.add_part(list, texture, part, 0, level);
                    } else if let Some(mut easel) = self.easel(list, texture, level) {
                        easel.show(part);
                    }
                }
                Shape::Sprites(run) => {
                    self.show_sprites(list, &list.runs[run as usize], bounds, level);
                }
                Shape::Tiles(layer) => {
                    let layer = &list.tile_layers[layer as usize];
                    let Some(easel) = self.easel(list, layer.texture, level) else { continue };
                    show_tiles(easel, layer, bounds);
                }
                _ => {}
            }
        }
    }

    /// For a blit or a quad of a small part of an indexed image: the texture that is just that
    /// part, and where it lies in the image.
    #[inline(always)]
    pub(crate) fn cut_out(&self, list: &DisplayList, item: &Item) -> Option<(u32, Cell)> {
        if list.colors.all.is_empty() {
            return None;
        }
        let (texture, part) = part_read(list, item)?;
        Some((self.of_part(list, texture, part, 0)?, part))
    }

    /// Each pair of a cell and a palette gets a texture, so memory follows what is in view.
    fn show_sprites(&mut self, list: &DisplayList, run: &SpriteRun, view: Bounds, level: Level) {
        let sprites = run.resolve(list);
        if !sprites.is_indexed() {
            return;
        }
        for sprite in sprites.records {
            if self.of_sprite(run, sprite).is_none()
                && !sprites.bounds(sprite, view).is_empty()
                && let Some(cell) = sprites.cell(sprite)
            {
                let texture = self.add_part(list, sprites.texture, cell, sprite.palette(), level);
                self.assign(run, sprite, texture);
            }
        }
    }
}

fn show_tiles(mut easel: Easel<'_>, layer: &TileLayer, view: Bounds) {
    let (map, bank) = (&layer.map, layer.map.bank());
    let [columns, rows] = layer.tiles_in(view.to_rect().inflate(1.0, 1.0));
    let texels = bank.image().indices().unwrap_or_default().len();
    if Mosaic::factors(layer).is_some() || columns.len() * rows.len() > texels / TEXELS_A_TILE {
        return easel.show_all();
    }
    for row in rows {
        if easel.is_done() {
            return;
        }
        for cell in columns.clone().filter_map(|column| map.get(layer.layer, column, row)) {
            easel.show(bank.cells()[cell as usize]);
        }
    }
}

/// So that many palettes do not each take a copy of a large image.
fn is_cut_out(list: &DisplayList, texture: u32, part: Cell) -> bool {
    let image = list.textures[texture as usize].image.as_ref();
    image.is_some_and(|image| {
        part.width * part.height <= image.width() * image.height() / SMALL_PART
    })
}

/// The texture of a blit or a quad, if it is indexed, and whole blocks that hold all it reads.
fn part_read(list: &DisplayList, item: &Item) -> Option<(u32, Cell)> {
    let view = item.bounds.to_rect();
    let (texture, read, cell) = match item.shape {
        Shape::Blit { texture, origin: [x, y] } => {
            (texture, view - Vec2::new(x.into(), y.into()), None)
        }
        Shape::Quad(quad) => {
            let Quad { texture, cell, to_source, sampling, .. } = list.quads[quad as usize];
            let is_reduced = sampling.smooth && reduction(&to_source).is_some();
            let reach = if is_reduced { f64::INFINITY } else { 2.0 };
            let read = to_source.transform_rect_bbox(view).inflate(reach, reach);
            (texture, read + Vec2::new(cell.x.into(), cell.y.into()), Some(cell))
        }
        _ => return None,
    };
    let wanted = &list.textures[texture as usize];
    let image = wanted.palettes.and(wanted.image.as_ref())?;
    let cell = cell.unwrap_or(Cell::new(0, 0, image.width(), image.height()));
    let span = |read: [f64; 2], start: u32, len: u32, block: usize| {
        let [first, last] = read.map(|at| (at as u32).clamp(start, start + len - 1));
        let first = start.max(first - first % block as u32);
        (first, (start + len).min((last.max(first) + 1).next_multiple_of(block as u32)) - first)
    };
    let (x, width) = span([read.x0, read.x1], cell.x, cell.width, BLOCK_WIDTH);
    let (y, height) = span([read.y0, read.y1], cell.y, cell.height, BLOCK_HEIGHT);
    Some((texture, Cell::new(x, y, width, height)))
}
