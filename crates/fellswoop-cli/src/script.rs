//! A Lua script with no window, a frame at a time.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use fellswoop::{
    Canvas, Capture,
    app::{App, Config, Context, Headless},
    lua::Script,
};

use crate::input::{Size, extension};

pub fn is_script(path: &Path) -> bool {
    extension(path) == "lua"
}

/// A script, and the size of the last frame that it recorded.
pub struct Measured {
    script: Script,
    pub bytes: usize,
}

impl App for Measured {
    fn update(&mut self, context: &mut Context) {
        self.script.update(context);
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let before = canvas.frame().bytes().len();
        self.script.draw(canvas, context);
        self.bytes = canvas.frame().bytes().len() - before;
    }
}

pub struct Playback {
    pub app: Headless<Measured>,
    pub size: Size,
    pub seconds_an_update: f64,
}

impl Playback {
    pub fn start(path: &Path, adjust: impl FnOnce(&mut Config)) -> Result<Self> {
        let script = Script::load(path)?;
        let mut config = script.config();
        adjust(&mut config);
        let size = Size { width: config.size[0], height: config.size[1] };
        let seconds_an_update = config.updates_per_second.recip();
        let app = Headless::new(config, Measured { script, bytes: 0 })?;
        Ok(Self { app, size, seconds_an_update })
    }

    /// Runs an update and draws. Gives the frame's capture if it is wanted, and the time taken.
    pub fn step(&mut self, wants_capture: bool) -> Result<(Option<Capture>, Duration)> {
        let start = Instant::now();
        let capture = match wants_capture {
            true => Some(self.app.step_captured()?),
            false => self.app.step().map(|_| None)?,
        };
        match self.app.app().script.error() {
            Some(error) => Err(error.clone().into()),
            None => Ok((capture, start.elapsed())),
        }
    }
}
