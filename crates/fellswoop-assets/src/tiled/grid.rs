//! Where a map's tiles go, in each orientation.

use std::{array, fmt};

use fellswoop_record::{Lattice, Rect, ResourceError};

/// How a map's tiles are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Orientation {
    /// Rectangles in rows and columns.
    Orthogonal,
    /// Diamonds that make one great diamond.
    Isometric,
    /// Diamonds, with every other row or column shifted.
    Staggered,
    /// Hexagons, with every other row or column shifted.
    Hexagonal,
}

/// As Tiled's files spell it.
impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub first: [i32; 2],
    pub size: [u32; 2],
}

impl Area {
    /// Tiles lie no further out than this, so that sums of their coordinates fit an `i32`.
    const FURTHEST: u32 = 1 << 28;

    pub(super) fn new(first: [i32; 2], size: [u32; 2]) -> Result<Self, ResourceError> {
        let mut numbers = first.map(i32::unsigned_abs).into_iter().chain(size);
        match numbers.all(|number| number <= Self::FURTHEST) {
            true => Ok(Self { first, size }),
            false => Err(ResourceError::MapTooLarge),
        }
    }

    pub(super) fn len(self) -> u64 {
        u64::from(self.size[0]) * u64::from(self.size[1])
    }

    pub(super) fn union(self, other: Self) -> Self {
        let first = array::from_fn(|axis| self.first[axis].min(other.first[axis]));
        let end =
            |area: Self, axis: usize| area.first[axis].abs_diff(first[axis]) + area.size[axis];
        Self { first, size: array::from_fn(|axis| end(self, axis).max(end(other, axis))) }
    }

    /// A tile's column and row within the area, if it is there.
    #[inline]
    pub(super) fn find(self, tile: [i32; 2]) -> Option<[u32; 2]> {
        let at: [u32; 2] = array::from_fn(|axis| tile[axis].wrapping_sub(self.first[axis]) as u32);
        (at[0] < self.size[0] && at[1] < self.size[1]).then_some(at)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub orientation: Orientation,
    pub tile: [u32; 2],
    /// As the file states it. It places an isometric map's top corner.
    pub rows: u32,
    /// Whether an orthogonal map is drawn leftwards, and upwards.
    pub backwards: [bool; 2],
    pub stagger: Stagger,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stagger {
    /// 0 if every other column is shifted, and 1 if every other row.
    pub axis: usize,
    pub shifts_even: bool,
    /// The length of a hexagon's edges that lie along the axis.
    pub side: u16,
}

impl Stagger {
    #[inline]
    fn shifts(self, line: i32) -> bool {
        (line & 1 == 0) == self.shifts_even
    }
}

impl Grid {
    fn is_staggered(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered | Orientation::Hexagonal)
    }

    /// The size of the box round one place on the grid. Tiled staggers only even sizes.
    pub(super) fn cell(&self) -> [f64; 2] {
        self.tile.map(|side| if self.is_staggered() { (side & !1).max(2) } else { side }.into())
    }

    /// How far the next column, and the next row, are on a staggered grid.
    fn steps(&self) -> [f64; 2] {
        let (mut steps, axis, side) =
            (self.cell(), self.stagger.axis, f64::from(self.stagger.side));
        steps[axis] = ((steps[axis] - side) / 2.0).trunc() + side;
        steps
    }

    /// The top left of the box round a place.
    pub(super) fn corner(&self, tile: [i32; 2]) -> [f64; 2] {
        let ([column, row], [width, height]) = (tile.map(f64::from), self.cell());
        match self.orientation {
            Orientation::Orthogonal => [column * width, row * height],
            Orientation::Isometric => {
                let [x, y] = self.project([column * height, row * height]);
                [x - (width / 2.0).floor(), y]
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let (steps, axis) = (self.steps(), self.stagger.axis);
                let mut corner = [column * steps[0], row * steps[1]];
                if self.stagger.shifts(tile[axis]) {
                    corner[1 - axis] += steps[1 - axis] / 2.0;
                }
                corner
            }
        }
    }

    pub(super) fn center(&self, tile: [i32; 2]) -> [f64; 2] {
        let (corner, cell) = (self.corner(tile), self.cell());
        array::from_fn(|axis| corner[axis] + cell[axis] / 2.0)
    }

    /// The pixel of a point as objects give it: on an isometric map, along the diamond's edges.
    pub(super) fn project(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let [width, height] = self.cell();
        match self.orientation {
            Orientation::Isometric => {
                [(x - y) / height * width / 2.0 + self.top_corner(), (x + y) / 2.0]
            }
            _ => [x, y],
        }
    }

    fn top_corner(&self) -> f64 {
        (f64::from(self.rows) * self.cell()[0] / 2.0).floor()
    }

    pub(super) fn tile_at(&self, point @ [x, y]: [f64; 2]) -> [i32; 2] {
        let ([width, height], floor) = (self.cell(), |at: f64| at.floor() as i32);
        match self.orientation {
            Orientation::Orthogonal => [x / width, y / height].map(floor),
            Orientation::Isometric => {
                let (across, down) = ((x - self.top_corner()) / width, y / height);
                [down + across, down - across].map(floor)
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let [column, row] = array::from_fn(|axis| floor(point[axis] / self.steps()[axis]));
                let near = [[0, 0], [1, 0], [0, 1], [1, 1]]
                    .map(|[left, up]| [column.saturating_sub(left), row.saturating_sub(up)]);
                let order =
                    |a: &_, b: &_| self.distance(*a, point).total_cmp(&self.distance(*b, point));
                near.into_iter().min_by(order).unwrap_or_default()
            }
        }
    }

    /// From a hexagon's or a diamond's middle, such that its edge is at 1.
    fn distance(&self, tile: [i32; 2], point: [f64; 2]) -> f64 {
        let (center, cell, axis) = (self.center(tile), self.cell(), self.stagger.axis);
        let share = |axis: usize| (point[axis] - center[axis]).abs() / (cell[axis] / 2.0);
        let slope = 1.0 - f64::from(self.stagger.side) / cell[axis];
        (share(axis) + share(1 - axis) * slope).max(share(1 - axis))
    }

    /// The pixels that Tiled gives to an area.
    pub(super) fn bounds(&self, Area { first, size }: Area) -> Rect {
        let (cell, count) = (self.cell(), size.map(f64::from));
        let ([x, y], [width, height]) = match self.orientation {
            Orientation::Orthogonal => {
                (self.corner(first), [0, 1].map(|axis| count[axis] * cell[axis]))
            }
            Orientation::Isometric => {
                let [left, _] = self.corner([first[0], first[1] + size[1] as i32 - 1]);
                ([left, self.corner(first)[1]], cell.map(|side| (count[0] + count[1]) * side / 2.0))
            }
            Orientation::Staggered | Orientation::Hexagonal => {
                let (steps, axis) = (self.steps(), self.stagger.axis);
                let mut extent = [0, 1].map(|axis| count[axis] * steps[axis]);
                extent[axis] += steps[axis] - f64::from(self.stagger.side);
                extent[1 - axis] += if size[axis] > 1 { steps[1 - axis] / 2.0 } else { 0.0 };
                ([0, 1].map(|axis| f64::from(first[axis]) * steps[axis]), extent)
            }
        };
        [x, y, width, height].map(|pixels| pixels.floor() as f32).into()
    }

    /// The lattice whose rows are an area's tiles in the order that Tiled draws them, and its size.
    pub(super) fn lattice(
        &self,
        Area { first, size: [columns, rows] }: Area,
    ) -> (Lattice, [u32; 2]) {
        let lattice = |column_step: f64, row_step: [f64; 2], stagger: f64| Lattice {
            column_step: column_step as f32,
            row_step: row_step.map(|step| step as f32),
            stagger: stagger as f32,
        };
        let signed = |step: f64, is_negative: bool| if is_negative { -step } else { step };
        let ([width, height], [across, down]) = (self.cell(), self.steps());
        let starts_shifted = self.stagger.shifts(first[self.stagger.axis]);
        match self.orientation {
            Orientation::Orthogonal => {
                let [leftwards, upwards] = self.backwards;
                (
                    lattice(signed(width, leftwards), [0.0, signed(height, upwards)], 0.0),
                    [columns, rows],
                )
            }
            // A row of the lattice is a diagonal of the map, counted along its shorter side.
            Orientation::Isometric => {
                let row_step = [signed(width, columns <= rows) / 2.0, height / 2.0];
                (lattice(width, row_step, 0.0), [columns.min(rows), columns + rows])
            }
            _ if self.stagger.axis == 1 => (
                lattice(across, [0.0, down], signed(across, starts_shifted) / 2.0),
                [columns, rows],
            ),
            // Each row of the map is two: its raised columns, and then its lowered ones.
            _ => {
                let stagger = signed(across, starts_shifted);
                (lattice(2.0 * across, [0.0, down / 2.0], stagger), [columns.div_ceil(2), 2 * rows])
            }
        }
    }

    /// The column and row, on its [`lattice`](Self::lattice), of a tile within an area.
    #[inline]
    pub(super) fn slot(&self, area: Area, at @ [column, row]: [u32; 2]) -> [u32; 2] {
        let reversed = |axis: usize| area.size[axis] - 1 - at[axis];
        match self.orientation {
            Orientation::Orthogonal => {
                array::from_fn(|axis| if self.backwards[axis] { reversed(axis) } else { at[axis] })
            }
            Orientation::Isometric if area.size[0] <= area.size[1] => [column, column + row],
            Orientation::Isometric => [reversed(1), column + row],
            _ if self.stagger.axis == 1 => at,
            _ => [
                column / 2,
                2 * row + u32::from(self.stagger.shifts(area.first[0] + column as i32)),
            ],
        }
    }
}
