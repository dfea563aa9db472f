//! One canvas on either back end: its state, and its pixels.

use anyhow::Result;
use fellswoop::{
    Capture, CpuRenderer, Frame, Gpu, GpuRenderer, GpuTarget, GpuTuning, Image, Pixmap, Report,
};

use crate::input::Size;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Backend {
    Cpu,
    Gpu,
}

impl Backend {
    pub fn open(self, Size { width, height }: Size, threads: usize) -> Result<Box<dyn Stage>> {
        Ok(match self {
            Self::Cpu => Box::new(OnCpu {
                renderer: CpuRenderer::with_threads(threads),
                pixmap: Pixmap::new(width, height)?,
            }),
            Self::Gpu => {
                let gpu = Gpu::new()?;
                let mut tuning = GpuTuning::new(&gpu);
                tuning.threads = threads;
                let target = GpuTarget::new(&gpu, width, height)?;
                Box::new(OnGpu { renderer: GpuRenderer::with_tuning(&gpu, tuning), target, gpu })
            }
        })
    }
}

pub trait Stage {
    /// Returns once the pixels are finished.
    fn draw(&mut self, frame: &Frame) -> Result<&Report>;
    /// Keeps nothing but warm caches.
    fn restart(&mut self);
    fn capture(&mut self, frame: &Frame) -> Result<Capture>;
    fn picture(&self) -> Result<Image>;
    fn adapter(&self) -> Option<String>;
}

struct OnCpu {
    renderer: CpuRenderer,
    pixmap: Pixmap,
}

impl Stage for OnCpu {
    fn draw(&mut self, frame: &Frame) -> Result<&Report> {
        Ok(self.renderer.draw(frame, &mut self.pixmap)?)
    }

    fn restart(&mut self) {
        self.renderer.restart();
        self.pixmap.clear();
    }

    fn capture(&mut self, frame: &Frame) -> Result<Capture> {
        Ok(self.renderer.capture(frame, &mut self.pixmap))
    }

    fn picture(&self) -> Result<Image> {
        Ok(self.pixmap.to_image())
    }

    fn adapter(&self) -> Option<String> {
        None
    }
}

struct OnGpu {
    gpu: Gpu,
    renderer: GpuRenderer,
    target: GpuTarget,
}

impl Stage for OnGpu {
    fn draw(&mut self, frame: &Frame) -> Result<&Report> {
        let report = self.renderer.draw(frame, &mut self.target)?;
        self.gpu.wait()?;
        Ok(report)
    }

    fn restart(&mut self) {
        self.renderer.restart();
        self.target.clear();
    }

    fn capture(&mut self, frame: &Frame) -> Result<Capture> {
        Ok(self.renderer.capture(frame, &self.target)?)
    }

    fn picture(&self) -> Result<Image> {
        Ok(self.target.to_image()?)
    }

    fn adapter(&self) -> Option<String> {
        Some(self.gpu.to_string())
    }
}
