//! Fellswoop, through its public calls.

mod easel;

use anyhow::bail;
use fellswoop as fs;

pub use self::easel::CpuEasel;
use self::easel::GpuEasel;
use super::{Contender, Entry, Output, Renderer, SitsOut, animate};
use crate::{
    picture::Picture,
    scene::{
        HEIGHT, Scene, WIDTH,
        ours::{Easel, ScenePainter},
    },
    trace::Trace,
    variant::{Adapter, Variant},
};

const NATIVE_ONLY: &str = "it runs outside the browser";

pub struct Fellswoop;

impl Contender for Fellswoop {
    fn name(&self) -> &'static str {
        "fellswoop"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        match variant {
            Variant::Threads(threads) => paint(scene, CpuEasel::new(WIDTH, HEIGHT, threads)?),
            Variant::Api(api) => paint(scene, GpuEasel::new(WIDTH, HEIGHT, api)?),
            Variant::Browser(_) => bail!(SitsOut::because(NATIVE_ONLY)),
        }
    }

    fn enter_trace(&self, trace: &Trace, variant: Variant) -> Entry {
        let &Trace { width, height, .. } = trace;
        match variant {
            Variant::Threads(threads) => play(trace, CpuEasel::new(width, height, threads)?),
            Variant::Api(api) => play(trace, GpuEasel::new(width, height, api)?),
            Variant::Browser(_) => bail!(SitsOut::because(NATIVE_ONLY)),
        }
    }
}

fn paint(scene: &Scene, easel: impl Easel + Output + 'static) -> Entry {
    animate(scene, ScenePainter::new(scene, easel)?)
}

fn play(trace: &Trace, easel: impl Easel + Output + 'static) -> Entry {
    let size = [trace.width, trace.height].map(f32::from);
    Ok(Box::new(TracePlayer { easel, size, trace: fs::Trace::load(&trace.path)? }))
}

impl<E: Output> Output for ScenePainter<E> {
    fn finish(&mut self) {
        self.easel.finish();
    }

    fn picture(&self) -> Picture {
        self.easel.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        self.easel.adapter()
    }
}

struct TracePlayer<E> {
    easel: E,
    size: [f32; 2],
    trace: fs::Trace,
}

impl<E: Easel + Output> Renderer for TracePlayer<E> {
    fn submit(&mut self) {
        let [width, height] = self.size;
        let canvas = self.easel.canvas();
        canvas.reset_state();
        canvas.clear_rect(0.0, 0.0, width, height);
        self.trace.record(canvas);
        self.easel.hand_over();
    }

    fn finish(&mut self) {
        self.easel.finish();
    }

    fn picture(&self) -> Picture {
        self.easel.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        self.easel.adapter()
    }
}
