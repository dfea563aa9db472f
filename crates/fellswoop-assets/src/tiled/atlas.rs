//! The pictures of the tiles that a map uses, in one image. Each is stored already flipped, so that
//! every back end only copies it.

use std::f32::consts::FRAC_PI_3;

use fellswoop_record::{Anchor, Bank, Batch, Cell, Color, Image, ResourceError, Sprite};
use foldhash::HashMap;

use super::{Orientation, Tile, grid::Grid, layer::whiten, tileset::Tilesets};
use crate::pack::shelve;

/// A tile as one kind of layer shows it. Its index is its number in the retained maps.
#[derive(Clone, Debug)]
pub(super) struct Stamp {
    pub tile: Tile,
    /// Whether every frame exactly fills one place of an orthogonal grid.
    pub fills_place: bool,
    /// Measured from the top left of its place.
    frames: Vec<Sprite>,
    frame: usize,
}

/// A tile's pixels, as the atlas holds them.
#[derive(Clone, Debug)]
struct Picture {
    image: Image,
    cell: Cell,
    /// Across, down, and first of all diagonally.
    flips: [bool; 3],
    is_whitened: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Atlas {
    pub stamps: Vec<Stamp>,
    /// By tile, for layers without a tint and with one.
    numbers: [HashMap<Tile, u32>; 2],
    pictures: Vec<Picture>,
    cells: HashMap<(u32, [bool; 3], bool), u32>,
}

impl Atlas {
    /// The number of a tile's stamp, which is made if need be. `None` if there is no such tile.
    #[inline]
    pub(super) fn number(
        &mut self,
        tile: Tile,
        is_tinted: bool,
        grid: &Grid,
        sets: &Tilesets,
    ) -> Option<u32> {
        self.find(tile, is_tinted).or_else(|| self.add(tile, is_tinted, grid, sets))
    }

    #[inline]
    pub(super) fn find(&self, tile: Tile, is_tinted: bool) -> Option<u32> {
        self.numbers[usize::from(is_tinted)].get(&tile).copied()
    }

    #[cold]
    fn add(&mut self, tile: Tile, is_tinted: bool, grid: &Grid, sets: &Tilesets) -> Option<u32> {
        let (tileset, number) = sets.find(tile)?;
        let (_, own) = tileset.picture(number)?;
        let size = if tileset.fills_grid { grid.tile } else { [own.width, own.height] }
            .map(|side| side as f32);
        let turns = grid.orientation == Orientation::Hexagonal;
        let swaps = tile.flips_diagonally() && !turns;
        let sixths = u8::from(tile.flips_diagonally()) + 2 * u8::from(tile.turns_a_third());
        let rotation = if turns { f32::from(sixths) * FRAC_PI_3 } else { 0.0 };
        let [width, height] = if swaps { [size[1], size[0]] } else { size };
        let place = grid.cell().map(|side| side as f32);

        let (mut frames, mut fills_place) =
            (Vec::new(), grid.orientation == Orientation::Orthogonal);
        for frame in tileset.frames(number) {
            let (image, cell) = tileset.picture(frame)?;
            let flips = [tile.flips_x(), tile.flips_y(), swaps];
            let key = (tileset.first_id.wrapping_add(frame), flips, is_tinted);
            let index = *self.cells.entry(key).or_insert_with(|| {
                self.pictures.push(Picture {
                    image: image.clone(),
                    cell,
                    flips,
                    is_whitened: is_tinted,
                });
                self.pictures.len() as u32 - 1
            });
            // A tile stands on the bottom left corner of its place.
            let scale = tileset.scale(cell, size);
            let [right, down] = [0, 1].map(|axis| tileset.offset[axis] * scale[axis]);
            let sprite = Sprite::new(index, width / 2.0 + right, place[1] - height / 2.0 + down);
            let [scale_x, scale_y] = if swaps { [scale[1], scale[0]] } else { scale };
            frames.push(sprite.anchored(Anchor::CENTER).scaled(scale_x, scale_y).rotated(rotation));
            fills_place &=
                [width, height] == place && scale == [1.0; 2] && [right, down] == [0.0; 2];
        }
        let number = self.stamps.len() as u32;
        self.stamps.push(Stamp { tile, fills_place, frames, frame: 0 });
        self.numbers[usize::from(is_tinted)].insert(tile, number);
        Some(number)
    }

    /// Says whether any stamp has come to another frame.
    pub(super) fn set_time(&mut self, milliseconds: u64, sets: &Tilesets) -> bool {
        let mut has_changed = false;
        for stamp in self.stamps.iter_mut().filter(|stamp| stamp.frames.len() > 1) {
            if let Some((tileset, number)) = sets.find(stamp.tile) {
                let frame = tileset.frame_at(number, milliseconds);
                has_changed |= std::mem::replace(&mut stamp.frame, frame) != frame;
            }
        }
        has_changed
    }

    /// A bank with a cell for each picture.
    pub(super) fn paint(&self) -> Result<Bank, ResourceError> {
        let size = |Picture { cell, flips, .. }: &Picture| match flips[2] {
            true => [cell.height, cell.width],
            false => [cell.width, cell.height],
        };
        let ([width, height], cells) = shelve(self.pictures.iter().map(size));
        let mut sheet = Image::new(width.max(1), height.max(1))?;
        let pixels = sheet.rows_mut(0..height)?;
        for (picture, cell) in self.pictures.iter().zip(&cells) {
            for y in 0..cell.height {
                let start = ((cell.y + y) * width + cell.x) as usize;
                picture.copy_row(y, cell.height, &mut pixels[start..][..cell.width as usize])?;
            }
        }
        Bank::from_cells(&sheet, cells)
    }

    /// Each stamp's current frame, as a sprite of the painted bank.
    pub(super) fn sprites(&self, painted: &Bank) -> Batch {
        let mut sprites = Batch::new(painted);
        sprites.extend(self.stamps.iter().map(|stamp| stamp.frames[stamp.frame]));
        sprites
    }

    /// Each stamp's current frame, as a cell. `None` unless some stamp fills its place, whose cell
    /// then stands in for those that do not.
    pub(super) fn grid_bank(&self, painted: &Bank) -> Option<Bank> {
        let cell = |stamp: &Stamp| {
            stamp.fills_place.then(|| painted.cells()[stamp.frames[stamp.frame].cell as usize])
        };
        let stand_in = self.stamps.iter().find_map(cell)?;
        let cells = self.stamps.iter().map(|stamp| cell(stamp).unwrap_or(stand_in));
        Bank::from_cells(painted.image(), cells).ok()
    }
}

impl Picture {
    fn copy_row(&self, y: u32, height: u32, row: &mut [Color]) -> Result<(), ResourceError> {
        let (pixels, stride) = (self.image.pixels()?, self.image.width() as usize);
        let [flips_x, flips_y, swaps] = self.flips;
        let y = if flips_y { height - 1 - y } else { y } as usize;
        let source = &pixels[self.cell.y as usize * stride + self.cell.x as usize..];
        if swaps {
            row.iter_mut()
                .zip(source[y..].iter().step_by(stride))
                .for_each(|(to, from)| *to = *from);
        } else {
            row.copy_from_slice(&source[y * stride..][..row.len()]);
        }
        if flips_x {
            row.reverse();
        }
        if self.is_whitened {
            row.iter_mut().for_each(whiten);
        }
        Ok(())
    }
}
