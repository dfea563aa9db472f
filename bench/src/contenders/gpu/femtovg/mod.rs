//! femtovg, on its own GL back end and, for Vulkan, on its wgpu one.

mod gl;
mod painter;

use femtovg::{
    Canvas,
    renderer::{WGPURenderOutput, WGPURenderer},
};

use self::{
    gl::GlScreen,
    painter::{FemtovgPainter, Screen},
};
use super::offscreen::Offscreen;
use crate::{
    contenders::{Contender, Entry, animate},
    picture::Picture,
    scene::{HEIGHT, Scene, WIDTH},
    variant::{Adapter, Api, Variant},
};

pub struct Femtovg;

impl Contender for Femtovg {
    fn name(&self) -> &'static str {
        "femtovg"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        match variant.api()? {
            Api::Vulkan => animate(
                scene,
                FemtovgPainter::new(scene, Offscreen::new(Api::Vulkan, [WIDTH, HEIGHT])?)?,
            ),
            Api::Gl => animate(scene, FemtovgPainter::new(scene, GlScreen::new()?)?),
        }
    }
}

impl Screen for Offscreen {
    type Renderer = WGPURenderer;

    fn renderer(&self) -> anyhow::Result<WGPURenderer> {
        Ok(WGPURenderer::new(self.device.clone(), self.queue.clone()))
    }

    fn hand_over(&self, canvas: &mut Canvas<WGPURenderer>) {
        self.queue.submit(canvas.flush_to_output(WGPURenderOutput {
            view: self.target.clone(),
            width: WIDTH.into(),
            height: HEIGHT.into(),
            format: Self::FORMAT,
        }));
    }

    fn finish(&self) {
        self.wait();
    }

    fn picture(&self) -> Picture {
        Offscreen::picture(self)
    }

    fn adapter(&self) -> Adapter {
        self.adapter.clone()
    }
}
