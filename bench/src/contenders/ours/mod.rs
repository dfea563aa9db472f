//! Fellswoop, through its public calls.

mod easel;
mod painter;

use fellswoop as fs;

use self::{
    easel::{CpuEasel, Easel, GpuEasel},
    painter::ScenePainter,
};
use super::{Contender, Entry, Renderer, animate};
use crate::{
    picture::Picture,
    scene::{HEIGHT, Scene, WIDTH},
    trace::Trace,
    variant::{Adapter, Variant},
};

pub struct Fellswoop;

impl Contender for Fellswoop {
    fn name(&self) -> &'static str {
        "fellswoop"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        animate(scene, ScenePainter::new(scene, easel(WIDTH, HEIGHT, variant)?)?)
    }

    fn enter_trace(&self, trace: &Trace, variant: Variant) -> Entry {
        Ok(Box::new(TracePlayer {
            canvas: fs::Canvas::new(),
            easel: easel(trace.width, trace.height, variant)?,
            size: [trace.width, trace.height].map(f32::from),
            trace: fs::Trace::load(&trace.path)?,
        }))
    }
}

fn easel(width: u16, height: u16, variant: Variant) -> anyhow::Result<Box<dyn Easel>> {
    Ok(match variant {
        Variant::Threads(threads) => Box::new(CpuEasel::new(width, height, threads)?),
        Variant::Api(api) => Box::new(GpuEasel::new(width, height, api)?),
    })
}

struct TracePlayer {
    canvas: fs::Canvas,
    easel: Box<dyn Easel>,
    size: [f32; 2],
    trace: fs::Trace,
}

impl Renderer for TracePlayer {
    fn submit(&mut self) {
        let [width, height] = self.size;
        self.canvas.reset_state();
        self.canvas.clear_rect(0.0, 0.0, width, height);
        self.trace.record(&mut self.canvas);
        self.easel.hand_over(&mut self.canvas);
    }

    fn finish(&mut self) {
        self.easel.finish(&mut self.canvas);
    }

    fn picture(&self) -> Picture {
        self.easel.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        self.easel.adapter()
    }
}
