//! The CPU renderer, and its pixmap.

use fellswoop_cpu::{CpuRenderer, Pixmap};
use fellswoop_record::{Capture, Frame, Image, Report};

use super::Screen;
use crate::AppError;

pub(crate) struct CpuScreen {
    renderer: CpuRenderer,
    pub pixmap: Pixmap,
}

impl CpuScreen {
    pub fn new(threads: usize) -> Result<Self, AppError> {
        Ok(Self { renderer: CpuRenderer::with_threads(threads), pixmap: Pixmap::new(0, 0)? })
    }
}

impl Screen for CpuScreen {
    fn name(&self) -> String {
        "CPU".into()
    }

    fn resize(&mut self, [width, height]: [u32; 2]) -> Result<(), AppError> {
        self.pixmap = Pixmap::new(width, height)?;
        Ok(())
    }

    fn draw(&mut self, frame: &Frame) -> Result<&Report, AppError> {
        Ok(self.renderer.draw(frame, &mut self.pixmap)?)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Capture, AppError> {
        Ok(self.renderer.capture(frame, &mut self.pixmap))
    }

    fn image(&self) -> Result<Image, AppError> {
        Ok(self.pixmap.to_image())
    }
}
