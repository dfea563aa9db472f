//! The CPU back end: our own pixels, and one `putImageData`.

use fellswoop_cpu::{CpuRenderer, Pixmap};
use fellswoop_record::{Capture, Color, Frame, Image, Report};
use fellswoop_scene::list::Pixel;
use wasm_bindgen::{Clamped, prelude::*};

use crate::{WebError, back_end::Screen, page};

#[wasm_bindgen(module = "/js/pixels.js")]
extern "C" {
    #[wasm_bindgen(js_name = putPixels)]
    fn put_pixels(context: &JsValue, pixels: Clamped<&[u8]>, width: u32);
}

/// Pixels are looked at this many at a time, to see whether they are all opaque.
const RUN: usize = 64;

pub(crate) struct Pixels {
    context: JsValue,
    renderer: CpuRenderer,
    pixmap: Pixmap,
    /// For a picture that is not opaque.
    straight: Vec<Color>,
}

impl Pixels {
    pub(crate) fn new(canvas: &JsValue) -> Result<Self, JsValue> {
        let (context, renderer) = (page::context2d(canvas)?, CpuRenderer::with_threads(1));
        Ok(Self { context, renderer, pixmap: blank([0, 0]), straight: Vec::new() })
    }
}

fn blank([width, height]: [u16; 2]) -> Pixmap {
    Pixmap::new(width.into(), height.into()).expect("the size is within the limit")
}

/// The canvas takes straight alpha, which opaque pixels have already.
fn straightened<'a>(pixmap: &'a Pixmap, straight: &'a mut Vec<Color>) -> &'a [u8] {
    let pixels: &[u32] = bytemuck::cast_slice(pixmap.bytes());
    let is_opaque =
        |run: &[u32]| Pixel(run.iter().fold(u32::MAX, |all, pixel| all & pixel)).alpha() == 255;
    if pixels.chunks(RUN * RUN).all(is_opaque) {
        return pixmap.bytes();
    }
    straight.clear();
    for run in pixels.chunks(RUN) {
        if is_opaque(run) || run.iter().fold(0, |any, pixel| any | pixel) == 0 {
            straight.extend_from_slice(bytemuck::cast_slice(run));
        } else {
            straight.extend(run.iter().map(|&pixel| Pixel(pixel).to_color()));
        }
    }
    bytemuck::cast_slice(straight)
}

impl Screen for Pixels {
    fn reset(&mut self, size: [u16; 2], ratio: f64) {
        self.pixmap = blank(size);
        self.renderer.set_pixel_ratio(ratio);
    }

    fn draw(&mut self, frame: &Frame, _: [u16; 2]) -> Result<&Report, WebError> {
        let drawn = self.renderer.draw(frame, &mut self.pixmap);
        if !frame.bytes().is_empty() && !self.pixmap.bytes().is_empty() {
            let pixels = straightened(&self.pixmap, &mut self.straight);
            put_pixels(&self.context, Clamped(pixels), self.pixmap.width());
        }
        Ok(drawn?)
    }

    fn restart(&mut self) {
        self.renderer.restart();
    }

    fn capture(&mut self, frame: &Frame, _: [u16; 2]) -> Result<Capture, WebError> {
        Ok(self.renderer.capture(frame, &mut self.pixmap))
    }

    fn read_image(&mut self, image: &Image) -> Result<Image, WebError> {
        Ok(self.renderer.read_image(image))
    }

    fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, WebError> {
        Ok(self.renderer.read_surface(surface))
    }

    fn to_image(&self, _: [u16; 2]) -> Result<Image, WebError> {
        Ok(self.pixmap.to_image())
    }
}
