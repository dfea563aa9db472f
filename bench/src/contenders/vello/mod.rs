//! vello_cpu, on its 8-bit pipeline at the best SIMD level that it detects.

mod painter;
mod text;
mod trace;

use vello_cpu::{
    Pixmap, RasterizerSettings, RenderContext, RenderSettings, Resources, TargetInit, peniko::Color,
};

use super::{Contender, Entry, animate};
use crate::{picture::Picture, scene::Scene, trace::Trace};

pub struct Vello;

impl Contender for Vello {
    fn name(&self) -> &'static str {
        "vello_cpu"
    }

    fn enter_scene(&self, scene: &Scene, threads: u16) -> Entry {
        animate(scene, painter::VelloPainter::new(scene, threads)?)
    }

    fn enter_trace(&self, trace: &Trace, threads: u16) -> Entry {
        trace::enter(trace, threads)
    }
}

/// A context, with the caches and the pixels that it keeps between frames.
struct Surface {
    context: RenderContext,
    resources: Resources,
    pixmap: Pixmap,
}

impl Surface {
    fn new(width: u16, height: u16, threads: u16) -> Self {
        // Only workers rasterise, so there is one for every core although the caller records.
        let num_threads = if threads == 1 { 0 } else { threads };
        let settings = RenderSettings { num_threads, ..RenderSettings::default() };
        Self {
            context: RenderContext::new_with(width, height, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
        }
    }

    fn render(&mut self, background: Color) {
        let target_init = TargetInit::Clear(background);
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.flush();
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    fn picture(&self) -> Picture {
        Picture {
            width: self.pixmap.width().into(),
            height: self.pixmap.height().into(),
            pixels: self.pixmap.data().iter().map(|pixel| pixel.to_u8_array()).collect(),
        }
    }
}
