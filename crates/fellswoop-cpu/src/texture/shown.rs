//! Finds the parts of indexed pictures that a frame shows.

use fearless_simd::Level;
use fellswoop_record::Cell;
use fellswoop_scene::list::{
    Bounds, DisplayList, Item, Quad, Shape, Source, SpriteRun, TileLayer, reduction,
};

use super::{Mosaic, Textures, coloring::Easel};

/// Looking at a tile costs about as much as colouring this many texels.
const TEXELS_A_TILE: usize = 8;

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
        for &Item { bounds, shape, .. } in list.passes().iter().flat_map(|pass| &pass.items) {
            match shape {
                Shape::Blit { texture, origin: [x, y] } => {
                    let Some(mut easel) = self.easel(list, texture, level) else { continue };
                    let [x, y] = [i32::from(bounds.x0) - x, i32::from(bounds.y0) - y];
                    let [width, height] = [bounds.width() as u32, bounds.height() as u32];
                    easel.show(Cell::new(x as u32, y as u32, width, height));
                }
                Shape::Quad(quad) => {
                    let quad = &list.quads[quad as usize];
                    let Some(mut easel) = self.easel(list, quad.texture, level) else { continue };
                    easel.show(read_by(quad, bounds));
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
                self.add_cell(list, run, sprite, cell, level);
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

/// The texels that decide a quad's pixels within `bounds`.
fn read_by(quad: &Quad, bounds: Bounds) -> Cell {
    let Quad { cell, to_source, sampling, .. } = *quad;
    if sampling.smooth && reduction(&to_source).is_some() {
        return cell;
    }
    let seen = to_source.transform_rect_bbox(bounds.to_rect()).inflate(2.0, 2.0);
    let span = |low: f64, high: f64, side: u32| {
        let [first, last] = [low, high].map(|at| (at as u32).min(side - 1));
        (first, last.saturating_sub(first) + 1)
    };
    let (x, width) = span(seen.x0, seen.x1, cell.width);
    let (y, height) = span(seen.y0, seen.y1, cell.height);
    Cell::new(cell.x + x, cell.y + y, width, height)
}
