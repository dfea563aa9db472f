//! What turns a canvas's commands into pixels.

use anyhow::Result;
use fellswoop as fs;

use crate::{
    contenders::SitsOut,
    picture::Picture,
    variant::{Adapter, Api},
};

/// One of our renderers with its target. The calls mean what [`crate::scene::Painter`]'s do.
pub trait Easel {
    fn hand_over(&mut self, _: &mut fs::Canvas) {}
    fn finish(&mut self, canvas: &mut fs::Canvas);
    fn picture(&self) -> Picture;

    fn adapter(&self) -> Option<Adapter> {
        None
    }
}

pub struct CpuEasel {
    renderer: fs::CpuRenderer,
    pixmap: fs::Pixmap,
}

impl CpuEasel {
    pub fn new(width: u16, height: u16, threads: u16) -> Result<Self> {
        Ok(Self {
            renderer: fs::CpuRenderer::with_threads(threads.into()),
            pixmap: fs::Pixmap::new(width.into(), height.into())?,
        })
    }
}

impl Easel for CpuEasel {
    fn finish(&mut self, canvas: &mut fs::Canvas) {
        self.renderer.flush(canvas, &mut self.pixmap).expect("a canvas writes whole commands");
    }

    fn picture(&self) -> Picture {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        Picture { width, height, pixels: self.pixmap.bytes().as_chunks().0.to_vec() }
    }
}

pub struct GpuEasel {
    gpu: fs::Gpu,
    renderer: fs::GpuRenderer,
    target: fs::GpuTarget,
}

impl GpuEasel {
    pub fn new(width: u16, height: u16, api: Api) -> Result<Self> {
        let backends = match api {
            Api::Vulkan => fs::wgpu::Backends::VULKAN,
            Api::Gl => fs::wgpu::Backends::GL,
        };
        let gpu = fs::Gpu::with_backends(backends).map_err(SitsOut::because)?;
        let target = fs::GpuTarget::new(&gpu, width.into(), height.into())?;
        Ok(Self { renderer: fs::GpuRenderer::new(&gpu), target, gpu })
    }
}

impl Easel for GpuEasel {
    fn hand_over(&mut self, canvas: &mut fs::Canvas) {
        self.renderer.flush(canvas, &mut self.target).expect("the GPU works");
    }

    fn finish(&mut self, _: &mut fs::Canvas) {
        self.gpu.wait().expect("the GPU works");
    }

    fn picture(&self) -> Picture {
        let (width, height) = (self.target.width() as usize, self.target.height() as usize);
        let bytes = self.target.read_bytes().expect("the GPU works");
        Picture { width, height, pixels: bytes.as_chunks().0.to_vec() }
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(Adapter::named(self.gpu.device().adapter_info().name))
    }
}
