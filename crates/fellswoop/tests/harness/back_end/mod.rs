//! The back ends that the tests draw on.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod gpu;

use fellswoop::{Canvas, CpuRenderer, DecodeError, Frame, Image, Pixmap, Report};

#[cfg(target_family = "wasm")]
pub use self::browser::*;
#[cfg(not(target_family = "wasm"))]
pub use self::gpu::*;
use super::Picture;

/// A renderer with its target.
pub trait BackEnd {
    /// One that measures text as this draws it.
    fn canvas(&mut self) -> Canvas {
        Canvas::new()
    }

    fn play(&mut self, frame: &Frame) -> Result<&Report, DecodeError>;
    fn read_image(&mut self, image: &Image) -> Image;
    fn read_surface(&mut self, surface: u16) -> Option<Image>;
    fn picture(&self) -> Picture;
    #[cfg(not(target_family = "wasm"))]
    fn capture(&mut self, frame: &Frame) -> fellswoop::Capture;
}

impl BackEnd for (CpuRenderer, Pixmap) {
    fn play(&mut self, frame: &Frame) -> Result<&Report, DecodeError> {
        self.0.draw(frame, &mut self.1)
    }

    fn read_image(&mut self, image: &Image) -> Image {
        self.0.read_image(image)
    }

    fn read_surface(&mut self, surface: u16) -> Option<Image> {
        self.0.read_surface(surface)
    }

    fn picture(&self) -> Picture {
        Picture::from_bytes(self.1.width(), self.1.height(), self.1.bytes())
    }

    #[cfg(not(target_family = "wasm"))]
    fn capture(&mut self, frame: &Frame) -> fellswoop::Capture {
        self.0.capture(frame, &mut self.1)
    }
}
