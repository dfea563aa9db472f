//! Batches: sprites that stay on the Rust side.

mod columns;

pub use columns::Columns;
use columns::Filling;
use fellswoop_record::{Batch, Sprite};

use super::{
    bank::{CellName, Cells},
    sprite::{Placement, SpriteFields},
};
use crate::binding::{Argument, Function, Mistake, Object, Slot};

/// Each edit of a `Batch` costs an atomic operation, which is a fifth of a whole `push`. So sprites
/// that are written one after another wait, this many at a time, in the first-level cache.
const RUN: usize = 256;

pub struct Crowd {
    pub cells: Cells,
    batch: Batch,
    /// Sprites that belong in the batch from `run_start` on, perhaps past its end.
    run: Vec<Sprite>,
    run_start: usize,
    len: usize,
}

impl Crowd {
    /// `index` is at most the length.
    #[inline(always)]
    fn write(&mut self, index: usize, sprite: Sprite) {
        if index != self.run_start + self.run.len() || self.run.len() == RUN {
            self.batch();
            self.run_start = index;
        }
        self.run.push(sprite);
    }

    /// The batch, with every sprite in it.
    #[inline(never)]
    pub fn batch(&mut self) -> &Batch {
        let first = self.run_start.min(self.batch.len());
        let (replaced, added) = self.run.split_at(self.run.len().min(self.batch.len() - first));
        if !replaced.is_empty() {
            self.batch.edit(first..first + replaced.len()).copy_from_slice(replaced);
        }
        if !added.is_empty() {
            self.batch.extend(added.iter().copied());
        }
        self.run.clear();
        &self.batch
    }

    fn edit<R>(&mut self, edit: impl FnOnce(&mut Batch) -> R) -> R {
        self.batch();
        let result = edit(&mut self.batch);
        self.len = self.batch.len();
        result
    }

    /// From a script's index, which counts from 1.
    #[inline(always)]
    fn place(&self, index: i64) -> Result<usize, Mistake> {
        match index {
            1.. if index as usize <= self.len => Ok(index as usize - 1),
            _ => Err(no_sprite(index, self.len)),
        }
    }
}

#[cold]
fn no_sprite(index: i64, len: usize) -> Mistake {
    match len {
        0 => Mistake::new(format_args!("there is no sprite {index}: the batch is empty")),
        _ => Mistake::new(format_args!("there is no sprite {index}: the batch has 1 to {len}")),
    }
}

pub const FUNCTIONS: &[Function] = functions! {
    /// An empty batch of sprites from a bank.
    fn batch(bank: Object<Cells>) -> Crowd {
        let cells = bank.borrow().clone();
        Crowd { batch: Batch::new(&cells.bank), cells, run: Vec::new(), run_start: 0, len: 0 }
    }
};

class! {
    /// Sprites from one bank, kept between frames and drawn in order by one call. They count from
    /// 1, as Lua's arrays do.
    Crowd as Batch, "batch", [METHODS], {
        const HOT: &'static [&'static str] = &["push", "set"];

        fn weight(&self) -> usize {
            self.len * size_of::<Sprite>()
        }
    }
}

const METHODS: &[Function] = functions! { crowd: Crowd =>
    /// Adds a sprite on top. It is scaled, then turned, about its anchor, which runs from 0 to 1
    /// across the cell and starts at its top left. `scale_y` defaults to `scale_x`.
    fn push(cell: CellName, placement: Placement) {
        let cell = placement.check(&crowd.cells, cell)?;
        crowd.write(crowd.len, placement.of(cell));
        crowd.len += 1;
    }

    /// Replaces a sprite, with the arguments of `push`.
    fn set(index: i64, cell: CellName, placement: Placement) {
        let (place, cell) = (crowd.place(index)?, placement.check(&crowd.cells, cell)?);
        crowd.write(place, placement.of(cell));
    }

    /// A copy of a sprite.
    fn get(index: i64) -> SpriteFields {
        let place = crowd.place(index)?;
        SpriteFields(crowd.batch()[place])
    }

    /// Takes a sprite out, and keeps the order of the rest.
    fn remove(index: i64) {
        let place = crowd.place(index)?;
        crowd.edit(|batch| batch.remove(place));
    }

    /// Keeps only the first so many sprites.
    fn truncate(len: u32) {
        crowd.edit(|batch| batch.truncate(len as usize));
    }

    /// Removes every sprite.
    fn clear() {
        crowd.run.clear();
        crowd.edit(Batch::clear);
    }

    /// How many sprites there are. `#batch` is the same.
    fn len() -> usize {
        crowd.len
    }

    /// Replaces all the sprites: from an array for each field, or from `{cell1, x1, y1, cell2, …}`.
    fn fill(sprites: Filling) {
        let Filling(columns) = sprites;
        let len = columns.check(&crowd.cells, None)?;
        crowd.run.clear();
        crowd.edit(|batch| {
            batch.clear();
            batch.extend(std::iter::repeat_n(Sprite::new(0, 0.0, 0.0), len));
            columns.write(batch.edit(..));
        });
    }

    /// Changes some fields of every sprite, and leaves the others.
    fn update(fields: Columns) {
        fields.check(&crowd.cells, Some(crowd.len))?;
        crowd.edit(|batch| fields.write(batch.edit(..)));
    }

    /// Moves every sprite: to `xs[i]` and `ys[i]` or, with one array, to `{x1, y1, x2, y2, …}`.
    fn r#move(xs: Vec<f32>, ys: Option<Vec<f32>>) {
        let columns = Columns::positions(xs, ys);
        columns.check(&crowd.cells, Some(crowd.len))?;
        crowd.edit(|batch| columns.write(batch.edit(..)));
    }

    /// Sorts the sprites by a field, the least first. Those that are equal keep their order.
    fn sort_by(field: SortKey) {
        crowd.edit(|batch| batch.sort_by_key(field.0));
    }

    /// The bank that the cells come from.
    fn bank() -> Cells {
        crowd.cells.clone()
    }

    /// Takes the cells from another bank, which must have all that are in use.
    fn set_bank(bank: Object<Cells>) {
        let cells = bank.borrow().clone();
        for sprite in crowd.batch().iter() {
            cells.number(CellName::Number(sprite.cell_number().into()))?;
            cells.check_palette(sprite.palette())?;
        }
        crowd.edit(|batch| batch.set_bank(&cells.bank));
        crowd.cells = cells;
    }
};

struct SortKey(fn(&Sprite) -> f32);

impl Argument<'_> for SortKey {
    fn kind() -> String {
        r#""x"|"y"|"cell""#.into()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        Ok(Self(match slot.and_then(Slot::bytes) {
            Some(b"x") => |sprite| sprite.x,
            Some(b"y") => |sprite| sprite.y,
            Some(b"cell") => |sprite| sprite.cell_number() as f32,
            _ => return Err(Mistake::expected(r#""x", "y" or "cell""#, slot)),
        }))
    }
}
