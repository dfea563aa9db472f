//! Whole batches at once, from flat arrays. All is read and checked before a sprite is changed.

use fellswoop_record::{Anchor, Color, Sprite};

use crate::{
    api::bank::{CellName, Cells},
    binding::{Argument, Flat, Mistake, OneOrMany, Slot},
};

options! {
    /// Fields of a batch's sprites: for each, an array with a value for every sprite, or one value
    /// for them all.
    pub struct Columns {
        /// Cells, by number.
        cell: OneOrMany<i64>,
        /// Where the anchors go, across.
        x: OneOrMany<f32>,
        /// Where the anchors go, down.
        y: OneOrMany<f32>,
        /// Scales both the width and the height.
        scale: OneOrMany<f32>,
        /// Scales the width. A negative scale flips.
        scale_x: OneOrMany<f32>,
        /// Scales the height.
        scale_y: OneOrMany<f32>,
        /// Radians, clockwise.
        rotation: OneOrMany<f32>,
        /// From 0 at the cell's left to 1 at its right.
        anchor_x: OneOrMany<f32>,
        /// From 0 at the cell's top to 1 at its bottom.
        anchor_y: OneOrMany<f32>,
        /// Multiplies each channel.
        tint: OneOrMany<Color>,
        /// Which of the canvas's palettes to show through, from 0.
        palette: OneOrMany<u8>,
    }
}

impl Columns {
    /// From two arrays, or from one that has x and y in turn.
    pub fn positions(xs: Vec<f32>, ys: Option<Vec<f32>>) -> Self {
        let [x, y] = match ys {
            Some(ys) => [xs, ys],
            None => [0, 1].map(|axis| xs.iter().skip(axis).step_by(2).copied().collect()),
        };
        Self { x: Some(OneOrMany::Many(x)), y: Some(OneOrMany::Many(y)), ..Self::default() }
    }

    /// The length of every array, which must be `expected` if that is given.
    pub fn check(&self, cells: &Cells, mut expected: Option<usize>) -> Result<usize, Mistake> {
        macro_rules! lengths {
            ($($field:ident)*) => { [$((stringify!($field), length(&self.$field))),*] };
        }
        let lengths =
            lengths!(cell x y scale scale_x scale_y rotation anchor_x anchor_y tint palette);
        for (field, len) in lengths.into_iter().filter_map(|(field, len)| Some((field, len?))) {
            let sprites = *expected.get_or_insert(len);
            if len != sprites {
                let problem = format!("expected {field} for each of {sprites} sprites, got {len}");
                return Err(Mistake::new(problem));
            }
        }
        for &cell in self.cell.as_deref().unwrap_or(&[0]) {
            cells.number(CellName::Number(cell))?;
        }
        for &palette in self.palette.as_deref().unwrap_or_default() {
            cells.check_palette(palette)?;
        }
        expected.ok_or_else(|| Mistake::new("expected an array for at least one field"))
    }

    pub fn write(&self, sprites: &mut [Sprite]) {
        /// Few enough to stay in the first-level cache from one field to the next.
        const AT_A_TIME: usize = 512;
        for (sprites, first) in sprites.chunks_mut(AT_A_TIME).zip((0..).step_by(AT_A_TIME)) {
            let run = &mut Run { sprites, first };
            run.set(&self.cell, |sprite, cell| sprite.set_cell(cell as u32));
            run.set(&self.x, |sprite, x| sprite.x = x);
            run.set(&self.y, |sprite, y| sprite.y = y);
            run.set(&self.scale, |sprite, scale| *sprite = sprite.scaled(scale, scale));
            run.set(&self.scale_x, |sprite, scale| sprite.scale_x = scale);
            run.set(&self.scale_y, |sprite, scale| sprite.scale_y = scale);
            run.set(&self.rotation, |sprite, angle| sprite.rotation = angle);
            run.set(&self.anchor_x, |sprite, x| sprite.anchor = Anchor::new(x, sprite.anchor.y()));
            run.set(&self.anchor_y, |sprite, y| sprite.anchor = Anchor::new(sprite.anchor.x(), y));
            run.set(&self.tint, |sprite, tint| sprite.tint = tint);
            run.set(&self.palette, Sprite::set_palette);
        }
    }
}

fn length<T>(column: &Option<OneOrMany<T>>) -> Option<usize> {
    if let Some(OneOrMany::Many(values)) = column { Some(values.len()) } else { None }
}

struct Run<'a> {
    sprites: &'a mut [Sprite],
    first: usize,
}

impl Run<'_> {
    fn set<T: Copy>(&mut self, column: &Option<OneOrMany<T>>, set: impl Fn(&mut Sprite, T)) {
        let sprites = self.sprites.iter_mut();
        match column {
            None => {}
            Some(OneOrMany::One(value)) => sprites.for_each(|sprite| set(sprite, *value)),
            Some(OneOrMany::Many(values)) => {
                sprites.zip(&values[self.first..]).for_each(|(sprite, &value)| set(sprite, value));
            }
        }
    }
}

/// What `fill` takes: columns, or cell, x and y in turn.
pub struct Filling(pub Columns);

impl Argument<'_> for Filling {
    fn kind() -> String {
        Columns::kind() + "|number[]"
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        let has_names = |table: Slot<'_>| {
            table.len() == 0 && table.for_each_field(|_, _| Err(Mistake::new(""))).is_err()
        };
        if slot.is_some_and(has_names) {
            return Columns::read(slot).map(Self);
        }
        let sprites = Flat::<f64, 3>::read(slot)?;
        if let Some([cell, ..]) = sprites.iter().find(|[cell, ..]| *cell != *cell as i64 as f64) {
            return Err(Mistake::new(format_args!("expected a cell's whole number, got {cell}")));
        }
        let cell = Some(OneOrMany::Many(sprites.iter().map(|sprite| sprite[0] as i64).collect()));
        let [x, y] =
            [1, 2].map(|field| sprites.iter().map(|sprite| sprite[field] as f32).collect());
        Ok(Self(Columns { cell, ..Columns::positions(x, Some(y)) }))
    }
}
