//! A renderer together with the pixels that it draws into.

#[cfg(headless)]
mod cpu;
#[cfg(gpu)]
mod gpu;

#[cfg(headless)]
pub(crate) use cpu::CpuScreen;
use fellswoop_record::{Canvas, Capture, Frame, Image, Report};
#[cfg(gpu)]
pub(crate) use gpu::GpuScreen;

use crate::AppError;

/// It has no pixels until it is resized.
pub(crate) trait Screen {
    fn name(&self) -> String;

    /// One that measures text as this screen draws it.
    fn new_canvas(&self) -> Canvas {
        Canvas::new()
    }

    /// Gives it new, transparent pixels.
    fn resize(&mut self, size: [u32; 2]) -> Result<(), AppError>;
    fn draw(&mut self, frame: &Frame) -> Result<&Report, AppError>;

    /// Returns once the pixels are finished.
    #[cfg(headless)]
    fn wait(&self) -> Result<(), AppError> {
        Ok(())
    }

    /// Of a frame that is about to be drawn.
    fn capture(&mut self, frame: &Frame) -> Result<Capture, AppError>;
    fn image(&self) -> Result<Image, AppError>;
}
