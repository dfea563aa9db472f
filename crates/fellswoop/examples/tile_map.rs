//! A map of a quarter of a million tiles under a camera. Drag or use the arrows to scroll, turn the
//! wheel to zoom, and press the right button or Space to plant a tree.

use fellswoop::{
    Bank, Canvas, Image, TileMap,
    app::{App, Button, Camera, Config, Context, Key, run},
};

const SIDE: u32 = 512;
const TILE: f32 = 16.0;
/// From the deep sea up to the snow.
const GROUNDS: [&str; 6] = ["#1d4e89", "#2a7fb8", "#e8d8a0", "#6ab04c", "#3f8f46", "#9aa0a6"];
const TREE: u32 = GROUNDS.len() as u32;

struct Atlas {
    map: TileMap,
    camera: Camera,
    is_touring: bool,
}

impl App for Atlas {
    fn update(&mut self, context: &mut Context) {
        let (input, camera) = (context.input(), &mut self.camera);
        let push =
            |less, more| 6.0 * (f32::from(input.is_down(less)) - f32::from(input.is_down(more)));
        self.is_touring &= input.presses().is_empty();
        camera.pan(match () {
            () if self.is_touring => [-1.0, 0.0],
            () if input.is_down(Button::Left) => input.pointer_motion(),
            () => [push(Key::ArrowLeft, Key::ArrowRight), push(Key::ArrowUp, Key::ArrowDown)],
        });
        let zoom = (camera.zoom * (input.wheel()[1] / -500.0).exp()).clamp(0.25, 8.0);
        camera.zoom_at(input.pointer(), zoom / camera.zoom);
        camera.target = camera.target.map(|at| at.clamp(0.0, SIDE as f32 * TILE));

        if input.is_down(Button::Right) || input.is_down(Key::Space) {
            let [column, row] =
                camera.to_world(input.pointer()).map(|at| (at / TILE).floor() as i32);
            // Off the map, there is nowhere to plant.
            _ = self.map.set(1, column as u32, row as u32, TREE);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        canvas.set_fill(GROUNDS[0]);
        canvas.fill_rect(0.0, 0.0, 960.0, 540.0);
        canvas.set_image_smoothing_enabled(false);
        self.camera.apply(canvas);
        canvas.draw_tile_map(&self.map);
    }
}

fn draw_tiles(canvas: &mut Canvas) {
    for ground in GROUNDS {
        canvas.set_fill(ground);
        canvas.fill_rect(0.0, 0.0, TILE, TILE);
        canvas.set_fill("rgb(255 255 255 / 12%)");
        [[2.0, 3.0], [10.0, 7.0], [5.0, 12.0]]
            .iter()
            .for_each(|&[x, y]| canvas.fill_rect(x, y, 4.0, 1.0));
        canvas.translate(TILE, 0.0);
    }
    canvas.set_fill("#5d4037");
    canvas.fill_rect(7.0, 12.0, 2.0, 3.0);
    canvas.set_fill("#1b5e35");
    (1..7).for_each(|bough| {
        canvas.fill_rect(8.0 - bough as f32, 2.0 * bough as f32 - 1.0, 2.0 * bough as f32, 2.0)
    });
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bank = Bank::grid(&Image::bake(16 * (TREE + 1), 16, draw_tiles)?, 16, 16)?;
    let (mut map, mut rng) = (TileMap::new(&bank, SIDE, SIDE, 2)?, fastrand::Rng::with_seed(1));
    for (column, row) in (0..SIDE * SIDE).map(|tile| (tile % SIDE, tile / SIDE)) {
        let wave = |scale: f32| {
            let (x, y) = (column as f32 / scale, row as f32 / scale);
            (x + 1.7 * (0.8 * y).sin()).sin() * (y + 1.3 * (0.6 * x).cos()).cos()
        };
        let ground = (2.8 + 2.2 * wave(13.0) + 0.9 * wave(3.7)).clamp(0.0, 5.0) as u32;
        map.set(0, column, row, ground)?;
        map.set(1, column, row, (ground == 4 && rng.bool()).then_some(TREE))?;
    }
    let camera = Camera { target: [2000.0, 4000.0], ..Camera::centered([960.0, 540.0]) };
    Ok(run(Config::new("Tile map", 960, 540), Atlas { map, camera, is_touring: true })?)
}
