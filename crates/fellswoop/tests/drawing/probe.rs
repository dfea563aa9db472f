//! What the tests in `tests/browser` call, besides the rendering tests.

use fellswoop::{
    Bank, Batch, Canvas, Frame, Image, Sprite, TileMap, Trace,
    web::{self, WebRenderer},
};
use wasm_bindgen::prelude::*;

use crate::harness::{samples::*, *};

/// What is wrong with one of the Web Platform Tests, if anything.
#[wasm_bindgen(js_name = checkTrace)]
pub fn check_trace(json: &str) -> Option<String> {
    let trace = Trace::parse(json.as_bytes()).unwrap();
    let mut screen = Screen::new(trace.width, trace.height);
    screen.flush(|c| trace.record(c));
    let picture = screen.picture();
    let mut pixels = trace.expect.iter().map(|row| (row, picture.color(row.x, row.y)));
    let (row, pixel) = pixels.find(|(row, pixel)| !row.accepts(*pixel))?;
    Some(format!("{}: got {pixel:?} for {row:?}", trace.name))
}

/// A renderer, and some things that it keeps between frames.
#[wasm_bindgen]
pub struct Probe {
    renderer: WebRenderer,
    bank: Bank,
    batch: Batch,
    map: TileMap,
    bake: Image,
}

#[wasm_bindgen]
impl Probe {
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: &JsValue) -> Result<Self, String> {
        let bank = swatches(10);
        Ok(Self {
            renderer: WebRenderer::new(canvas).map_err(|error| error.to_string())?,
            batch: batch(&bank, [Sprite::new(1, 10.0, 0.0); 20]),
            map: tile_map(&bank, 1, 1, |_, _| 0),
            bake: Image::bake(10, 10, |c| paint_rect(c, [0.0, 0.0, 10.0, 10.0], BLUE)).unwrap(),
            bank,
        })
    }

    #[wasm_bindgen(js_name = backEnd)]
    pub fn back_end(&self) -> String {
        self.renderer.back_end().name().into()
    }

    pub fn fit(&mut self) -> bool {
        self.renderer.fit()
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> bool {
        self.renderer.resize(width, height, ratio)
    }

    pub fn size(&self) -> Vec<f32> {
        self.renderer.size().into()
    }

    /// Squares of 10 in a row: a red tile, a green batch, a blue bake and a white sprite. Beneath
    /// the first is a black shadow.
    pub fn squares(&mut self) {
        let c = self.renderer.canvas();
        c.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
        c.set_image_smoothing_enabled(false);
        c.save();
        c.set_shadow_color("black");
        c.set_shadow_offset_y(10.0);
        c.fill_rect(0.0, 0.0, 10.0, 10.0);
        c.restore();
        c.draw_tile_map(&self.map);
        c.draw_batch(&self.batch);
        c.draw_image(&self.bake, 20.0, 0.0);
        c.draw_sprite(&self.bank, Sprite::new(3, 30.0, 0.0));
        self.flush();
    }

    /// Records this many of every kind of thing, some of them new to the renderer.
    pub fn record(&mut self, count: u32) {
        let c = self.renderer.canvas();
        for i in 0..count {
            let x = (i % 40) as f32;
            match i % 5 {
                0 => paint_rect(c, [x, 1.5, 3.0, 3.0], RED),
                1 => c.fill_text("Hi", x, 15.0),
                2 => c.draw_sprite(&self.bank, Sprite::new(0, x, 0.0).rotated(1.0)),
                3 if i % 100 == 3 => {
                    c.draw_batch(&batch(&swatches(2), [Sprite::new(0, x, 0.0); 20]))
                }
                _ => {
                    circle(c, x, 9.0, 3.0);
                    c.fill();
                }
            }
        }
    }

    pub fn flush(&mut self) {
        assert_eq!(self.renderer.flush().unwrap().skipped, []);
    }

    #[wasm_bindgen(js_name = drawTrace)]
    pub fn draw_trace(&mut self, json: &str) {
        Trace::parse(json.as_bytes()).unwrap().record(self.renderer.canvas());
        self.renderer.flush().unwrap();
    }

    #[wasm_bindgen(js_name = drawBytes)]
    pub fn draw_bytes(&mut self, bytes: Vec<u8>) {
        self.renderer.draw(&Frame::from_bytes(bytes)).unwrap();
    }

    /// Draws the image 10 times as large, and then an A of 10 pixels below it. Gives the A's width.
    #[wasm_bindgen(js_name = drawLoaded)]
    pub async fn draw_loaded(&mut self, image: &str, font: &str) -> Result<f32, String> {
        let image = web::load_image(image).await.map_err(|error| error.to_string())?;
        let font = web::load_font("Block", font).await.map_err(|error| error.to_string())?;
        let c: &mut Canvas = self.renderer.canvas();
        c.add_font(&font);
        c.set_font("10px Block");
        c.set_image_smoothing_enabled(false);
        c.draw_image_scaled(&image, [0.0, 0.0, 10.0 * image.width() as f32, 10.0]);
        c.fill_text("A", 0.0, 17.5);
        let width = c.measure_text("A").width;
        self.flush();
        Ok(width)
    }

    /// Takes memory and never gives it back, so that all that comes later lies above it.
    pub fn hoard(megabytes: usize) {
        (0..megabytes).for_each(|_| {
            std::mem::forget(std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)))
        });
    }

    pub fn panic(&self) {
        panic!("on purpose");
    }
}
