//! Tiles, and the sets that they come from.

use std::collections::BTreeMap;

use fellswoop_record::{Anchor, Bank, Cell, Image};

use super::{Object, Properties};

/// A tile as Tiled's files have it: its number among all of a map's tilesets, from 1, with its
/// flips in the top four bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(pub u32);

impl Tile {
    const FLIPS: u32 = 0xf << 28;

    /// Its number, without its flips.
    pub const fn id(self) -> u32 {
        self.0 & !Self::FLIPS
    }

    /// Whether left and right are swapped.
    pub const fn flips_x(self) -> bool {
        self.0 >> 31 != 0
    }

    /// Whether top and bottom are swapped.
    pub const fn flips_y(self) -> bool {
        self.0 >> 30 & 1 != 0
    }

    /// Whether x and y are swapped before the other flips. On a hexagonal map this means a turn of
    /// 60° after them.
    pub const fn flips_diagonally(self) -> bool {
        self.0 >> 29 & 1 != 0
    }

    /// Whether it is turned by 120°, on a hexagonal map.
    pub const fn turns_a_third(self) -> bool {
        self.0 >> 28 & 1 != 0
    }
}

/// Tiles that are cut from one image, or that have an image each.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// The [`Tile::id`] of its tile 0.
    pub first_id: u32,
    /// How far its tiles are drawn from their places.
    pub offset: [f32; 2],
    /// Its properties.
    pub properties: Properties,
    /// Those of its tiles that the file says something of, by their numbers within it.
    pub tiles: BTreeMap<u32, TileInfo>,
    pub(super) cutting: Option<Cutting>,
    /// Whether a layer draws its tiles at the size of the grid, and not at their own.
    pub(super) fills_grid: bool,
    pub(super) fit: Fit,
    pub(super) object_anchor: Option<Anchor>,
}

/// What a tileset says of one of its tiles.
#[derive(Clone, Debug, Default)]
pub struct TileInfo {
    /// Its class, which Tiled also calls its type.
    pub class: String,
    /// Its properties.
    pub properties: Properties,
    /// Its collision shapes, measured from its top left.
    pub objects: Vec<Object>,
    /// Its animation: each frame's number within the tileset, and its milliseconds.
    pub frames: Vec<(u32, u32)>,
    /// In a collection: its image, with the one cell that it shows.
    pub(super) picture: Option<Bank>,
}

#[derive(Clone, Debug)]
pub(super) struct Cutting {
    pub image: Image,
    pub size: [u32; 2],
    pub margin: u32,
    pub spacing: u32,
}

impl Cutting {
    fn counts(&self) -> [u32; 2] {
        let count = |side: u32, tile: u32| {
            let rest = side.checked_sub(self.margin)?.checked_sub(tile)?;
            Some(1 + rest / tile.saturating_add(self.spacing))
        };
        [count(self.image.width(), self.size[0]), count(self.image.height(), self.size[1])]
            .map(Option::unwrap_or_default)
    }

    fn cell(&self, number: u32) -> Option<Cell> {
        let ([columns, rows], [width, height]) = (self.counts(), self.size);
        let at = |index: u32, side: u32| self.margin + index * side.saturating_add(self.spacing);
        (number < columns * rows).then(|| {
            Cell::new(at(number % columns, width), at(number / columns, height), width, height)
        })
    }
}

/// How a tile fills a box of another size.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fit {
    Stretch,
    Within,
}

impl Tileset {
    /// The image that a tile is in, and its part of it. `number` counts within the tileset.
    pub fn picture(&self, number: u32) -> Option<(&Image, Cell)> {
        match &self.cutting {
            Some(cutting) => Some((&cutting.image, cutting.cell(number)?)),
            None => {
                self.tiles.get(&number)?.picture.as_ref().map(|own| (own.image(), own.cells()[0]))
            }
        }
    }

    /// One more than the number of its last tile.
    pub(super) fn end(&self) -> u32 {
        match &self.cutting {
            Some(cutting) => cutting.counts().iter().product(),
            None => self.tiles.keys().next_back().map_or(0, |last| last.saturating_add(1)),
        }
    }

    /// The numbers of the tiles that a tile shows in turn: its own, if it is still.
    pub(super) fn frames(&self, number: u32) -> impl Iterator<Item = u32> {
        let frames = self.animation(number);
        frames.iter().map(|&(number, _)| number).chain(frames.is_empty().then_some(number))
    }

    /// Which of its [`frames`](Self::frames) a tile shows. As in Tiled, a frame lasts to the end
    /// of its last millisecond, and one of no length lasts for ever.
    pub(super) fn frame_at(&self, number: u32, milliseconds: u64) -> usize {
        let lengths = self.animation(number).iter().map(|&(_, length)| u64::from(length));
        let (mut rest, total) = (milliseconds.saturating_sub(1), lengths.clone().sum::<u64>());
        if total > 0 && lengths.clone().all(|length| length > 0) {
            rest %= total;
        }
        let is_current =
            |length| length == 0 || rest.checked_sub(length).map(|left| rest = left).is_none();
        { lengths }.position(is_current).unwrap_or(0)
    }

    fn animation(&self, number: u32) -> &[(u32, u32)] {
        self.tiles.get(&number).map_or(&[], |info| &info.frames)
    }

    /// The scales that bring a cell to a size.
    pub(super) fn scale(&self, cell: Cell, [width, height]: [f32; 2]) -> [f32; 2] {
        let [x, y] = [width / cell.width as f32, height / cell.height as f32];
        match self.fit {
            Fit::Stretch => [x, y],
            Fit::Within => [x.min(y); 2],
        }
    }
}

/// A map's tilesets, in the order of their first ids.
#[derive(Clone, Debug)]
pub(super) struct Tilesets(pub Vec<Tileset>);

impl Tilesets {
    pub(super) fn new(mut tilesets: Vec<Tileset>) -> Self {
        tilesets.sort_by_key(|tileset| tileset.first_id);
        Self(tilesets)
    }

    /// The tileset that a tile would be in, and its number there.
    pub(super) fn find(&self, tile: Tile) -> Option<(&Tileset, u32)> {
        let tileset = self.0[..self.0.partition_point(|set| set.first_id <= tile.id())].last()?;
        Some((tileset, tile.id() - tileset.first_id))
    }
}
