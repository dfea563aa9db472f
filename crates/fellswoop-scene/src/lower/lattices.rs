//! Tile maps on a lattice. The tiles near the view become a batch, which is kept while the view
//! stays near them, so that a still map is neither gathered nor uploaded again.

use fellswoop_record::{Batch, Lattice, TileMap, resource::Watch};
use foldhash::HashMap;
use kurbo::{Affine, Rect, Vec2};

use super::Painter;

/// An excerpt ends on a multiple of this many tiles, so that a moving view seldom needs another.
const TILES_AT_A_TIME: f64 = 4.0;

impl Painter<'_> {
    pub(crate) fn lattice_layer(
        &mut self,
        bank: u32,
        map: &TileMap,
        layer: usize,
        lattice: Lattice,
        transform: &Affine,
        smooth: bool,
    ) {
        let seen = self.place(transform).inverse().transform_rect_bbox(self.view().to_rect());
        let batch = self.lowerer.excerpts.get(map, layer, lattice, seen);
        if !batch.is_empty() {
            self.batch(bank, &batch, transform, smooth);
        }
    }
}

#[derive(Default)]
pub(super) struct Excerpts {
    /// By map and layer: one for each draw of it in a frame, as in a view and its minimap.
    by_layer: HashMap<(usize, usize), Vec<Excerpt>>,
}

struct Excerpt {
    batch: Batch,
    area: Rect,
    map: Watch,
    is_drawn: bool,
}

impl Excerpts {
    /// The tiles of a layer that reach into `seen`, and some round them.
    fn get(&mut self, map: &TileMap, layer: usize, lattice: Lattice, seen: Rect) -> Batch {
        let steps = Vec2::new(lattice.column_step.into(), lattice.row_step[1].into());
        let [x, y] = [steps.x, steps.y].map(|step| step.abs() * TILES_AT_A_TIME);
        let whole = Rect::new(seen.x0 / x, seen.y0 / y, seen.x1 / x, seen.y1 / y).expand();
        let area = Rect::new(whole.x0 * x, whole.y0 * y, whole.x1 * x, whole.y1 * y);

        let history = map.history();
        let excerpts = self.by_layer.entry((history.key(), layer)).or_default();
        let drawn = excerpts.partition_point(|excerpt| excerpt.is_drawn);
        let is_new = drawn == excerpts.len();
        if is_new {
            let (batch, map) = (Batch::new(map.bank()), history.watch());
            excerpts.push(Excerpt { batch, area, map, is_drawn: false });
        }
        let excerpt = &mut excerpts[drawn];
        if is_new || excerpt.area != area || !history.is_as(&excerpt.map) {
            excerpt.batch.clear();
            excerpt.batch.set_bank(map.bank());
            excerpt.batch.extend(map.sprites_in(layer, area));
            (excerpt.area, excerpt.map) = (area, history.watch());
        }
        excerpt.is_drawn = true;
        excerpt.batch.clone()
    }

    /// Drops the excerpts of maps that are gone, and those that a frame with their layer left over.
    pub(super) fn end_frame(&mut self) {
        self.by_layer.retain(|_, excerpts| {
            excerpts.truncate(excerpts.partition_point(|excerpt| excerpt.is_drawn).max(1));
            excerpts.iter_mut().for_each(|excerpt| excerpt.is_drawn = false);
            excerpts[0].map.is_alive()
        });
    }
}
