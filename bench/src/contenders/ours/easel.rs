//! What turns a canvas's commands into pixels.

use anyhow::Result;
use fellswoop as fs;

use crate::{picture::Picture, variant::Adapter};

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
