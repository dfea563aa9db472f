//! What turns a canvas's commands into pixels.

use anyhow::{Context, Result};
use fellswoop as fs;

use crate::{
    contenders::{Output, SitsOut},
    picture::Picture,
    scene::ours::Easel,
    variant::{AVX2_ONLY, Adapter, Api},
};

pub struct CpuEasel {
    canvas: fs::Canvas,
    renderer: fs::CpuRenderer,
    pixmap: fs::Pixmap,
}

impl CpuEasel {
    pub fn new(width: u16, height: u16, threads: u16) -> Result<Self> {
        let mut renderer = fs::CpuRenderer::with_threads(threads.into());
        if AVX2_ONLY.get().is_some() {
            let is_avx2 = |level: &fs::SimdLevel| format!("{level:?}") == "Avx2";
            let level = fs::SimdLevel::available().into_iter().find(is_avx2);
            renderer.set_simd_level(level.context("this processor has no AVX2")?);
        }
        Ok(Self {
            canvas: fs::Canvas::new(),
            renderer,
            pixmap: fs::Pixmap::new(width.into(), height.into())?,
        })
    }
}

impl Easel for CpuEasel {
    fn canvas(&mut self) -> &mut fs::Canvas {
        &mut self.canvas
    }
}

impl Output for CpuEasel {
    fn finish(&mut self) {
        self.renderer
            .flush(&mut self.canvas, &mut self.pixmap)
            .expect("a canvas writes whole commands");
    }

    fn picture(&self) -> Picture {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        Picture { width, height, pixels: self.pixmap.bytes().as_chunks().0.to_vec() }
    }
}

pub struct GpuEasel {
    canvas: fs::Canvas,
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
        Ok(Self { canvas: fs::Canvas::new(), renderer: fs::GpuRenderer::new(&gpu), target, gpu })
    }
}

impl Easel for GpuEasel {
    fn canvas(&mut self) -> &mut fs::Canvas {
        &mut self.canvas
    }

    fn hand_over(&mut self) {
        self.renderer.flush(&mut self.canvas, &mut self.target).expect("the GPU works");
    }
}

impl Output for GpuEasel {
    fn finish(&mut self) {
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
