//! The GPU renderer, and its target.

use fellswoop_gpu::native::{Gpu, GpuRenderer, GpuTarget, GpuTuning};
use fellswoop_record::{Capture, Frame, Image, Report};

use super::Screen;
use crate::AppError;

pub(crate) struct GpuScreen {
    pub gpu: Gpu,
    renderer: GpuRenderer,
    pub target: GpuTarget,
}

impl GpuScreen {
    pub fn new(gpu: &Gpu, threads: usize) -> Result<Self, AppError> {
        let mut tuning = GpuTuning::new(gpu);
        tuning.threads = threads;
        let (renderer, target) =
            (GpuRenderer::with_tuning(gpu, tuning), GpuTarget::new(gpu, 0, 0)?);
        Ok(Self { gpu: gpu.clone(), renderer, target })
    }

    /// Carries on with another device, once it has been resized.
    #[cfg(window)]
    pub fn move_to(&mut self, gpu: &Gpu) {
        self.renderer.move_to(gpu);
        self.gpu = gpu.clone();
    }
}

impl Screen for GpuScreen {
    fn name(&self) -> String {
        self.gpu.to_string()
    }

    fn resize(&mut self, [width, height]: [u32; 2]) -> Result<(), AppError> {
        self.target = GpuTarget::new(&self.gpu, width, height)?;
        Ok(())
    }

    fn draw(&mut self, frame: &Frame) -> Result<&Report, AppError> {
        Ok(self.renderer.draw(frame, &mut self.target)?)
    }

    fn wait(&self) -> Result<(), AppError> {
        Ok(self.gpu.wait()?)
    }

    fn capture(&mut self, frame: &Frame) -> Result<Capture, AppError> {
        Ok(self.renderer.capture(frame, &self.target)?)
    }

    fn image(&self) -> Result<Image, AppError> {
        Ok(self.target.to_image()?)
    }
}
