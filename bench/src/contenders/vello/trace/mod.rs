//! Replays Canvas 2D traces on vello_cpu.
//!
//! JSON, colours and fonts are parsed beforehand. The state machine and the building of paths are
//! timed, as they would be in a program that drew the chart.

mod call;
mod canvas;
mod path;
mod style;

use anyhow::bail;
use vello_cpu::peniko::Color;

use self::{call::Call, canvas::Canvas};
use super::{Surface, painter::Backend};
use crate::{
    contenders::{Entry, Renderer, SitsOut},
    picture::Picture,
    trace::Trace,
};

pub fn enter(trace: &Trace, threads: u16) -> Entry {
    let calls = call::parse_file(&trace.path)?;
    if threads > 1 && calls.iter().any(Call::reveals_shadow) {
        bail!(SitsOut::because("shadows are filters, which it runs on one thread only"));
    }
    let canvas = Canvas::new(Surface::new(trace.width, trace.height, threads))?;
    Ok(Box::new(Replay { calls, canvas }))
}

struct Replay {
    calls: Vec<Call>,
    canvas: Canvas,
}

impl Renderer for Replay {
    fn submit(&mut self) {
        self.canvas.reset();
        self.calls.iter().for_each(|call| self.canvas.run(call));
    }

    fn finish(&mut self) {
        self.canvas.surface.render(Color::TRANSPARENT);
    }

    fn picture(&self) -> Picture {
        self.canvas.surface.picture()
    }
}
