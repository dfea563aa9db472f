//! The renderers under test, and what the benchmark asks of one.

#[cfg(blend2d)]
mod blend2d;
#[cfg(feature = "gpu-peers")]
mod gpu;
pub mod lua;
mod ours;
pub mod vello;
#[cfg(feature = "web")]
pub mod web;

use std::{
    error::Error,
    fmt,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};
pub use ours::Fellswoop;

use crate::{
    Suite,
    cases::Case,
    picture::Picture,
    scene::{Painter, Scene},
    trace::Trace,
    variant::{Adapter, Variant},
};

/// Every contender of a suite.
pub fn all(suite: Suite, assets: &Path) -> Result<Vec<Box<dyn Contender>>> {
    Ok(match suite {
        Suite::Cpu => vec![
            Box::new(Fellswoop),
            #[cfg(blend2d)]
            Box::new(blend2d::Blend2d),
            Box::new(vello::VelloCpu),
        ],
        Suite::Gpu => vec![
            Box::new(Fellswoop),
            #[cfg(feature = "gpu-peers")]
            Box::new(gpu::macroquad::Macroquad),
            #[cfg(sdl3)]
            Box::new(gpu::sdl3::Sdl3),
            #[cfg(feature = "gpu-peers")]
            Box::new(gpu::femtovg::Femtovg),
            #[cfg(feature = "gpu-peers")]
            Box::new(gpu::vello::VelloGpu),
        ],
        #[cfg(feature = "web")]
        Suite::Web => web::all()?,
        #[cfg(not(feature = "web"))]
        Suite::Web => bail!("the web suite needs `--features web`"),
        Suite::Lua => lua::all(assets),
    })
}

/// A renderer that is ready for frame 0. Any error but [`SitsOut`] ends the run.
pub type Entry = Result<Box<dyn Renderer>>;

/// Why a contender takes no part.
#[derive(Debug, PartialEq)]
pub struct SitsOut(String);

impl SitsOut {
    pub fn because(reason: impl fmt::Display) -> Self {
        Self(reason.to_string())
    }
}

impl fmt::Display for SitsOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for SitsOut {}

/// A rendering library. Entering is not timed: it is where images load and traces are parsed.
pub trait Contender {
    fn name(&self) -> &'static str;
    /// Usually makes a [`Painter`] and hands it to [`animate`].
    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry;

    fn enter_case(&self, _: &Case, _: Variant) -> Entry {
        bail!(SitsOut::because("it has been taught only the nine scenes"))
    }

    fn enter_trace(&self, _: &Trace, _: Variant) -> Entry {
        bail!(SitsOut::because("it has no player for traces"))
    }
}

/// The times from a frame's first drawing call.
pub struct Timing {
    /// Until the frame has been handed over.
    pub submit: Duration,
    /// Until its pixels are finished.
    pub frame: Duration,
}

/// Draws the successive frames of one scene or trace.
pub trait Renderer {
    /// Moves on to the next frame. Not timed.
    fn advance(&mut self) {}
    /// Makes all of the frame's drawing calls, and hands them to the GPU if there is one.
    fn submit(&mut self);
    /// Returns once the frame's pixels are finished.
    fn finish(&mut self);
    /// The last finished frame. Not timed.
    fn picture(&self) -> Picture;

    fn adapter(&self) -> Option<Adapter> {
        None
    }

    fn time_frame(&mut self) -> Timing {
        let start = Instant::now();
        self.submit();
        let submit = start.elapsed();
        self.finish();
        Timing { submit, frame: start.elapsed() }
    }

    /// Fills the caches with frames that do not count.
    fn warm_up(&mut self) {
        self.time_frame();
    }

    fn draw_picture(&mut self) -> Picture {
        self.time_frame();
        self.picture()
    }
}

/// Where a [`Painter`]'s frames end up. The calls mean what [`Renderer`]'s do.
pub trait Output {
    fn finish(&mut self);
    fn picture(&self) -> Picture;

    fn adapter(&self) -> Option<Adapter> {
        None
    }
}

/// Enters a painter with a copy of the scene, which then moves at that painter's own pace.
fn animate(scene: &Scene, painter: impl Painter + Output + 'static) -> Entry {
    Ok(Box::new(Animation { scene: scene.clone(), painter }))
}

struct Animation<P> {
    scene: Scene,
    painter: P,
}

impl<P: Painter + Output> Renderer for Animation<P> {
    fn advance(&mut self) {
        self.scene.advance();
    }

    fn submit(&mut self) {
        self.scene.submit(&mut self.painter);
    }

    fn finish(&mut self) {
        self.painter.finish();
    }

    fn picture(&self) -> Picture {
        self.painter.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        self.painter.adapter()
    }
}
