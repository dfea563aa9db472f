//! The Canvas 2D back end.

use fellswoop_player::Player;
use fellswoop_record::{Canvas, Capture, Frame, Image, Report};
use wasm_bindgen::prelude::*;

use crate::{WebError, back_end::Screen, page};

#[wasm_bindgen]
extern "C" {
    type Context;
    #[wasm_bindgen(method, js_name = getImageData)]
    fn image_data(this: &Context, x: u16, y: u16, width: u16, height: u16) -> ImageData;

    type ImageData;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Vec<u8>;
}

pub(crate) struct Playing {
    context: Context,
    player: Player,
}

impl Playing {
    pub(crate) fn new(canvas: &JsValue) -> Result<Self, JsValue> {
        let context = page::context2d(canvas)?;
        Ok(Self { player: Player::new(&context), context: context.unchecked_into() })
    }
}

impl Screen for Playing {
    fn new_canvas(&self) -> Canvas {
        let mut canvas = Canvas::new();
        canvas.set_measurer(self.player.measurer());
        canvas
    }

    fn reset(&mut self, _: [u16; 2], ratio: f64) {
        self.player.canvas_was_reset();
        self.player.set_base_transform([ratio; 2], [0.0; 2]);
    }

    fn draw(&mut self, frame: &Frame, _: [u16; 2]) -> Result<&Report, WebError> {
        Ok(self.player.draw(frame)?)
    }

    fn restart(&mut self) {
        self.player.restart();
    }

    fn capture(&mut self, _: &Frame, _: [u16; 2]) -> Result<Capture, WebError> {
        Err(WebError::NoCapture)
    }

    fn read_image(&mut self, image: &Image) -> Result<Image, WebError> {
        Ok(self.player.read_image(image))
    }

    fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, WebError> {
        Ok(self.player.read_surface(surface))
    }

    fn to_image(&self, size @ [width, height]: [u16; 2]) -> Result<Image, WebError> {
        let bytes = if size.contains(&0) {
            Vec::new()
        } else {
            self.context.image_data(0, 0, width, height).data()
        };
        Ok(Image::from_rgba(width.into(), height.into(), &bytes)
            .expect("that is the canvas's size"))
    }
}
