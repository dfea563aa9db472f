//! The renderers under test, and what the benchmark asks of one.

#[cfg(blend2d)]
mod blend2d;
mod cells;
mod ours;
pub mod vello;

use anyhow::Result;

use crate::{
    picture::Picture,
    scene::{Painter, Scene},
    trace::Trace,
};

/// Every contender. The pictures of the others are held to those of the first.
pub fn all() -> Vec<Box<dyn Contender>> {
    vec![
        Box::new(ours::Fellswoop),
        #[cfg(blend2d)]
        Box::new(blend2d::Blend2d),
        Box::new(vello::Vello),
    ]
}

/// A renderer that is ready for frame 0, or `None` from a contender that sits this one out.
pub type Entry = Result<Option<Box<dyn Renderer>>>;

/// A rendering library. Entering is not timed: it is where images load and traces are parsed.
pub trait Contender {
    fn name(&self) -> &'static str;
    /// Usually makes a [`Painter`] and hands it to [`animate`].
    fn enter_scene(&self, scene: &Scene, threads: u16) -> Entry;
    fn enter_trace(&self, trace: &Trace, threads: u16) -> Entry;
}

/// Draws the successive frames of one scene or trace.
pub trait Renderer {
    /// Moves on to the next frame. Not timed.
    fn advance(&mut self) {}
    /// Makes all of the frame's drawing calls.
    fn submit(&mut self);
    /// Returns once the frame's pixels are finished.
    fn finish(&mut self);
    /// The last finished frame. Not timed.
    fn picture(&self) -> Picture;

    fn draw_picture(&mut self) -> Picture {
        self.submit();
        self.finish();
        self.picture()
    }
}

/// Enters a painter with a copy of the scene, which then moves at that painter's own pace.
fn animate(scene: &Scene, painter: impl Painter + 'static) -> Entry {
    Ok(Some(Box::new(Animation { scene: scene.clone(), painter })))
}

struct Animation<P> {
    scene: Scene,
    painter: P,
}

impl<P: Painter> Renderer for Animation<P> {
    fn advance(&mut self) {
        self.scene.advance();
    }

    fn submit(&mut self) {
        self.scene.paint(&mut self.painter);
    }

    fn finish(&mut self) {
        self.painter.finish();
    }

    fn picture(&self) -> Picture {
        self.painter.picture()
    }
}
