//! The map of the `tilemap` scene, and its camera.

use super::{HEIGHT, Sprite, WIDTH, body::Random};

/// Square layers of 16 px tiles, cut from sheet 0.
#[derive(Clone)]
pub struct TileMap {
    /// The number of tiles along each edge.
    pub side: usize,
    /// From the bottom layer up, each tile's cell, row by row.
    pub layers: [Vec<Option<u8>>; Self::LAYERS],
}

impl TileMap {
    pub const LAYERS: usize = 3;
    pub const TILE: usize = 16;

    /// The square map that is nearest to having `tiles` places in all its layers.
    pub(super) fn new(tiles: usize, random: &mut Random) -> Self {
        let side = (tiles as f64 / Self::LAYERS as f64).sqrt().round() as usize;
        let layers = std::array::from_fn(|layer| {
            let cell = |r: f32| match layer {
                0 => Some((8.0 * r) as u8),
                _ => (r < 0.25).then(|| 8 + (32.0 * r) as u8),
            };
            (0..side * side).map(|_| cell(random.next())).collect()
        });
        Self { side, layers }
    }

    /// The view's top left in map pixels. It starts over before it would leave the map, or a fast
    /// renderer would soon be timed on an empty view.
    pub fn camera(&self, frame: usize) -> [usize; 2] {
        let room = |view: u16| (self.side * Self::TILE).saturating_sub(view.into());
        let t = frame % (1 + usize::min(room(WIDTH) / 3, room(HEIGHT) / 2));
        [3 * t, 2 * t]
    }

    /// Calls `draw` with each tile that `camera` sees in a view of this size, in drawing order.
    pub fn for_each_visible(
        &self,
        camera: [usize; 2],
        view: [usize; 2],
        mut draw: impl FnMut(Sprite),
    ) {
        let seen = |start: usize, view: usize| {
            start / Self::TILE..(start + view).div_ceil(Self::TILE).min(self.side)
        };
        for layer in &self.layers {
            for row in seen(camera[1], view[1]) {
                for column in seen(camera[0], view[0]) {
                    if let Some(cell) = layer[row * self.side + column] {
                        let x = (column * Self::TILE) as i32 - camera[0] as i32;
                        let y = (row * Self::TILE) as i32 - camera[1] as i32;
                        draw(Sprite { sheet: 0, cell: cell.into(), x, y });
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_stays_on_the_map() {
        let map = TileMap::new(100 * 100 * TileMap::LAYERS, &mut Random(1));
        assert_eq!(map.camera(106), [318, 212]);
        assert_eq!(map.camera(107), [0, 0]);
    }
}
