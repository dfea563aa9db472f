//! The WebGL2 back end.

use fellswoop_gpu::webgl::WebGlRenderer;
use fellswoop_record::{Capture, Frame, Image, Report, limits};

use crate::{WebError, back_end::Screen};

impl Screen for WebGlRenderer {
    fn longest_side(&self) -> u32 {
        self.longest_side().min(limits::IMAGE_SIDE)
    }

    fn reset(&mut self, _: [u16; 2], ratio: f64) {
        self.reset(kurbo::Affine::scale(ratio));
    }

    fn draw(&mut self, frame: &Frame, size: [u16; 2]) -> Result<&Report, WebError> {
        Ok(self.draw(frame, size)?)
    }

    fn restart(&mut self) {
        self.restart();
    }

    fn capture(&mut self, frame: &Frame, size: [u16; 2]) -> Result<Capture, WebError> {
        Ok(self.capture(frame, size)?)
    }

    fn read_image(&mut self, image: &Image) -> Result<Image, WebError> {
        Ok(self.read_image(image)?)
    }

    fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, WebError> {
        Ok(self.read_surface(surface)?)
    }

    fn to_image(&self, size: [u16; 2]) -> Result<Image, WebError> {
        Ok(self.to_image(size)?)
    }
}
