//! A map's tile layers, as retained tile maps: one on a plain grid for the layers whose tiles all
//! fill their places, and one on a lattice for the rest.

use fellswoop_record::{Bank, ResourceError, TileMap};

use super::{
    Layer, Tile,
    atlas::Atlas,
    grid::{Area, Grid},
    layer::Content,
    tileset::Tilesets,
};
use crate::document::{Flaw, Read};

/// Some of a layer's tiles, row by row: as the file numbers them, and later as the atlas does.
pub(super) struct Chunk {
    pub area: Area,
    pub tiles: Vec<u32>,
}

impl Chunk {
    fn rows(&self) -> impl Iterator<Item = (i32, &[u32])> {
        (self.area.first[1]..).zip(self.tiles.chunks(self.area.size[0].max(1) as usize))
    }

    /// The part of each row that is within an area, and where in that area it starts.
    fn runs_in(&self, area: Area) -> impl Iterator<Item = ([u32; 2], &[u32])> {
        let left = self.area.first[0].max(area.first[0]);
        self.rows().filter_map(move |(y, row)| {
            let (at, rest) =
                (area.find([left, y])?, row.get(left.abs_diff(self.area.first[0]) as usize..)?);
            Some((at, &rest[..rest.len().min((area.size[0] - at[0]) as usize)]))
        })
    }

    /// Tiled measures an infinite map by the blocks of 16×16 places that have any tile.
    pub(super) fn used_blocks(&self) -> Option<Area> {
        let block = |x: usize, y: i32| Area {
            first: [self.area.first[0] + x as i32, y].map(|at| at & !15),
            size: [16; 2],
        };
        let is_used = |&tile: &u32| Tile(tile).id() != 0;
        let ends = self.rows().filter_map(|(y, row)| {
            Some(
                block(row.iter().position(is_used)?, y)
                    .union(block(row.iter().rposition(is_used)?, y)),
            )
        });
        ends.reduce(Area::union)
    }
}

/// Which retained map has a layer, and at what index.
#[derive(Clone, Copy, Debug)]
enum Home {
    Grid(usize),
    Lattice(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    grid: Grid,
    area: Area,
    atlas: Atlas,
    pub milliseconds: u64,
    retained: Retained,
}

#[derive(Clone, Debug)]
struct Retained {
    painted: Bank,
    on_grid: Option<TileMap>,
    on_lattice: TileMap,
    homes: Vec<Home>,
}

impl Tiles {
    /// `chunks` has an entry for each of `layers` that is of tiles.
    pub(super) fn new(
        grid: Grid,
        area: Area,
        sets: &Tilesets,
        layers: &[Layer],
        mut chunks: Vec<Vec<Chunk>>,
    ) -> Read<Self> {
        let mut atlas = Atlas::default();
        for layer in layers {
            let (Content::Tiles(index), is_tinted) = (&layer.content, layer.total.is_tinted())
            else {
                continue;
            };
            for Chunk { area, tiles } in &mut chunks[*index] {
                for (at, tile) in tiles.iter_mut().enumerate() {
                    *tile = match Tile(*tile) {
                        tile if tile.id() == 0 => TileMap::EMPTY,
                        tile => atlas
                            .number(tile, is_tinted, &grid, sets)
                            .ok_or_else(|| no_such_tile(tile, layer, *area, at as u32))?,
                    };
                }
            }
        }
        let retained = Retained::new(&grid, area, &atlas, chunks)?;
        Ok(Self { grid, area, atlas, milliseconds: 0, retained })
    }

    /// The retained map that has a layer, its index there, and the pixel of that map's origin.
    pub(super) fn retained(&self, layer: usize) -> (&TileMap, usize, [f64; 2]) {
        let (corner, Retained { on_grid, on_lattice, homes, .. }) =
            (self.grid.corner(self.area.first), &self.retained);
        match (homes[layer], on_grid) {
            (Home::Grid(index), Some(map)) => (map, index, corner),
            (Home::Grid(index) | Home::Lattice(index), _) => {
                let [column, row] = self.grid.slot(self.area, [0, 0]);
                let (lattice, _) = self.grid.lattice(self.area);
                let first = lattice.point(column, row);
                // Where rows fall half way between pixels, Tiled takes the lower one.
                let nudge = if lattice.row_step[1].fract() == 0.0 { 0.0 } else { 1.0 / 64.0 };
                (on_lattice, index, [corner[0] - first[0], corner[1] - first[1] + nudge])
            }
        }
    }

    fn number(&self, layer: usize, at: [u32; 2]) -> Option<u32> {
        let (map, index, [column, row]) = match self.retained.homes[layer] {
            Home::Grid(index) => (self.retained.on_grid.as_ref()?, index, at),
            Home::Lattice(index) => {
                (&self.retained.on_lattice, index, self.grid.slot(self.area, at))
            }
        };
        map.get(index, column, row)
    }

    pub(super) fn get(&self, layer: usize, place: [i32; 2]) -> Option<Tile> {
        Some(self.atlas.stamps[self.number(layer, self.area.find(place)?)? as usize].tile)
    }

    pub(super) fn area(&self) -> Area {
        self.area
    }

    /// `at` counts within the area. After an error, nothing has changed.
    pub(super) fn set(
        &mut self,
        layer: usize,
        at: [u32; 2],
        tile: Option<(Tile, bool)>,
        sets: &Tilesets,
    ) -> Result<(), ResourceError> {
        let number = tile.map(|(tile, is_tinted)| self.stamp(tile, is_tinted, sets)).transpose()?;
        let fills_place =
            number.is_none_or(|number| self.atlas.stamps[number as usize].fills_place);
        let Retained { on_grid, on_lattice, homes, .. } = &mut self.retained;
        match (homes[layer], on_grid) {
            (Home::Grid(index), Some(map)) if fills_place => map.set(index, at[0], at[1], number),
            (Home::Lattice(index), _) => {
                let [column, row] = self.grid.slot(self.area, at);
                on_lattice.set(index, column, row, number)
            }
            // The layer has to move to the lattice.
            (Home::Grid(_), _) => {
                let ([columns, rows], layers) = (self.area.size, homes.len());
                let mut chunks: Vec<_> = (0..layers)
                    .map(|layer| {
                        let places =
                            (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
                        let tiles =
                            places.map(|at| self.number(layer, at).unwrap_or(TileMap::EMPTY));
                        vec![Chunk { area: self.area, tiles: tiles.collect() }]
                    })
                    .collect();
                chunks[layer][0].tiles[(at[1] * columns + at[0]) as usize] =
                    number.unwrap_or(TileMap::EMPTY);
                self.retained = Retained::new(&self.grid, self.area, &self.atlas, chunks)?;
                Ok(())
            }
        }
    }

    /// The number of a tile's stamp. For a new one, the atlas is painted again.
    fn stamp(
        &mut self,
        tile: Tile,
        is_tinted: bool,
        sets: &Tilesets,
    ) -> Result<u32, ResourceError> {
        if let Some(number) = self.atlas.find(tile, is_tinted) {
            return Ok(number);
        }
        let mut atlas = self.atlas.clone();
        let number = atlas
            .number(tile, is_tinted, &self.grid, sets)
            .ok_or(ResourceError::UnknownTile(tile.id()))?;
        atlas.set_time(self.milliseconds, sets);
        self.retained.painted = atlas.paint()?;
        self.atlas = atlas;
        self.retained.show(&self.atlas);
        Ok(number)
    }

    pub(super) fn set_time(&mut self, milliseconds: u64, sets: &Tilesets) {
        self.milliseconds = milliseconds;
        if self.atlas.set_time(milliseconds, sets) {
            self.retained.show(&self.atlas);
        }
    }
}

impl Retained {
    fn new(
        grid: &Grid,
        area: Area,
        atlas: &Atlas,
        layers: Vec<Vec<Chunk>>,
    ) -> Result<Self, ResourceError> {
        let painted = atlas.paint()?;
        let grid_bank = atlas.grid_bank(&painted);
        let fits =
            |&number: &u32| atlas.stamps.get(number as usize).is_none_or(|stamp| stamp.fills_place);
        let all_fit = atlas.stamps.iter().all(|stamp| stamp.fills_place);
        let mut counts = [0, 0];
        let home = |chunks: &Vec<Chunk>| {
            let is_plain = grid_bank.is_some()
                && (all_fit || chunks.iter().flat_map(|chunk| &chunk.tiles).all(fits));
            let count = &mut counts[usize::from(!is_plain)];
            *count += 1;
            if is_plain { Home::Grid(*count - 1) } else { Home::Lattice(*count - 1) }
        };
        let homes: Vec<_> = layers.iter().map(home).collect();

        let ([columns, rows], (lattice, slots)) = (area.size, grid.lattice(area));
        let mut on_grid =
            grid_bank.map(|bank| TileMap::new(&bank, columns, rows, counts[0])).transpose()?;
        let mut on_lattice =
            TileMap::on_lattice(&atlas.sprites(&painted), lattice, slots[0], slots[1], counts[1])?;
        let mut slotted = Vec::new();
        for (chunks, &home) in layers.into_iter().zip(&homes) {
            let runs = chunks.iter().flat_map(|chunk| chunk.runs_in(area));
            match (home, &mut on_grid) {
                (Home::Grid(index), Some(map)) => {
                    for ([column, row], tiles) in runs {
                        map.set_row(index, column, row, tiles)?;
                    }
                }
                (Home::Grid(index) | Home::Lattice(index), _) => {
                    slotted.clear();
                    slotted.resize(slots[0] as usize * slots[1] as usize, TileMap::EMPTY);
                    for ([first, row], tiles) in runs {
                        for (column, &tile) in (first..).zip(tiles) {
                            let [column, row] = grid.slot(area, [column, row]);
                            slotted[(row * slots[0] + column) as usize] = tile;
                        }
                    }
                    for (row, tiles) in (0..).zip(slotted.chunks(slots[0].max(1) as usize)) {
                        on_lattice.set_row(index, 0, row, tiles)?;
                    }
                }
            }
        }
        Ok(Self { painted, on_grid, on_lattice, homes })
    }

    /// Follows the atlas, once it has new frames or more stamps.
    fn show(&mut self, atlas: &Atlas) {
        const GROWS: &str = "an atlas never loses a stamp";
        if let Some((map, bank)) = self.on_grid.as_mut().zip(atlas.grid_bank(&self.painted)) {
            map.set_bank(&bank).expect(GROWS);
        }
        self.on_lattice.set_sprites(&atlas.sprites(&self.painted)).expect(GROWS);
    }
}

fn no_such_tile(
    tile: Tile,
    layer: &Layer,
    Area { first, size: [columns, _] }: Area,
    at: u32,
) -> Flaw {
    let (column, row) = (first[0] + (at % columns) as i32, first[1] + (at / columns) as i32);
    let place = format_args!("layer \"{}\", column {column}, row {row}", layer.name);
    Flaw::from(ResourceError::UnknownTile(tile.id())).within(place)
}
