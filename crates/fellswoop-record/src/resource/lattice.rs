//! Where the tiles of a map go when they do not simply fill a grid.

use std::ops::Range;

use kurbo::{Rect, Vec2};

use super::{Bank, Cell, Sprite};

/// The points that a map's tiles are drawn from: level rows of evenly spaced points. Isometric,
/// staggered and hexagonal maps are all of this form, and a negative step turns the order round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    /// How far right each column is of the one before.
    pub column_step: f32,
    /// How far right, and how far down, each row is of the one before.
    pub row_step: [f32; 2],
    /// How much further right the odd rows are.
    pub stagger: f32,
}

impl Lattice {
    /// The point of a column and a row. The first is the origin.
    #[inline]
    pub fn point(&self, column: u32, row: u32) -> [f64; 2] {
        let [right, down] = self.row_step.map(|step| f64::from(step) * f64::from(row));
        let stagger = f64::from(self.stagger) * f64::from(row & 1);
        [f64::from(self.column_step) * f64::from(column) + right + stagger, down]
    }

    pub(super) fn is_valid(&self) -> bool {
        let Self { column_step, row_step: [right, down], stagger } = *self;
        column_step.is_normal() && down.is_normal() && right.is_finite() && stagger.is_finite()
    }

    /// Of so many rows and columns, each row that has points in `area`, with their columns.
    pub(super) fn points_in(
        self,
        area: Rect,
        [columns, rows]: [u32; 2],
    ) -> impl Iterator<Item = (u32, Range<u32>)> {
        let within = |low: f64, high: f64, step: f32, count: u32| {
            let [a, b] = [low, high].map(|edge| edge / f64::from(step));
            let end = ((a.max(b) + 1.0) as u32).min(count);
            (a.min(b).ceil() as u32).min(end)..end
        };
        within(area.y0, area.y1, self.row_step[1], rows).map(move |row| {
            let [start, _] = self.point(0, row);
            (row, within(area.x0 - start, area.x1 - start, self.column_step, columns))
        })
    }
}

/// The furthest that any of these sprites reaches from the origin, across and down, however it is
/// turned.
pub(super) fn reach(bank: &Bank, sprites: &[Sprite]) -> Vec2 {
    sprites.iter().fold(Vec2::ZERO, |reach, sprite| {
        let Cell { width, height, .. } = bank.cell(sprite.cell_number()).unwrap_or_default();
        let arm = |side: u32, anchor: f32, scale: f32| {
            f64::from(side) * f64::from(anchor.max(1.0 - anchor)) * f64::from(scale)
        };
        let across = arm(width, sprite.anchor.x(), sprite.scale_x);
        let radius = Vec2::new(across, arm(height, sprite.anchor.y(), sprite.scale_y)).length();
        let [x, y] = [sprite.x, sprite.y].map(|at| f64::from(at).abs() + radius);
        Vec2::new(reach.x.max(x), reach.y.max(y))
    })
}
