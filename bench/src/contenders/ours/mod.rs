//! Fellswoop, through its public calls.

mod case;
mod easel;

use anyhow::bail;
use fellswoop as fs;

pub use self::easel::CpuEasel;
use self::easel::GpuEasel;
use super::{Contender, Entry, Output, Renderer, SitsOut, animate};
use crate::{
    cases::Case,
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

    fn enter_case(&self, case: &Case, variant: Variant) -> Entry {
        play(case.size, variant, case::prepare(case)?)
    }

    fn enter_trace(&self, trace: &Trace, variant: Variant) -> Entry {
        let (size, calls) = ([trace.width, trace.height], fs::Trace::load(&trace.path)?);
        play(size, variant, move |canvas| {
            canvas.reset_state();
            canvas.clear_rect(0.0, 0.0, size[0].into(), size[1].into());
            calls.record(canvas);
        })
    }
}

fn paint(scene: &Scene, easel: impl Easel + Output + 'static) -> Entry {
    animate(scene, ScenePainter::new(scene, easel)?)
}

fn play(
    [width, height]: [u16; 2],
    variant: Variant,
    record: impl FnMut(&mut fs::Canvas) + 'static,
) -> Entry {
    Ok(match variant {
        Variant::Threads(threads) => {
            Box::new(Player { easel: CpuEasel::new(width, height, threads)?, record })
        }
        Variant::Api(api) => Box::new(Player { easel: GpuEasel::new(width, height, api)?, record }),
        Variant::Browser(_) => bail!(SitsOut::because(NATIVE_ONLY)),
    })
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

/// Draws the same frame over and over.
struct Player<E, R> {
    easel: E,
    record: R,
}

impl<E: Easel + Output, R: FnMut(&mut fs::Canvas)> Renderer for Player<E, R> {
    fn submit(&mut self) {
        (self.record)(self.easel.canvas());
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
