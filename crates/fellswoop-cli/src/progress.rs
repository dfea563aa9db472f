//! A progress bar, for a terminal and a long run only.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

const QUIET_AT_FIRST: Duration = Duration::from_millis(500);

pub struct Progress {
    bar: ProgressBar,
    /// `None` once the bar is shown.
    start: Option<Instant>,
}

impl Progress {
    pub fn new(frames: u32) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} frame {pos} of {len}, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(frames.into()), ProgressDrawTarget::hidden())
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { bar, start: Some(Instant::now()) }
    }

    pub fn advance(&mut self) {
        if self.start.take_if(|start| start.elapsed() > QUIET_AT_FIRST).is_some() {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }

    /// Takes the bar out of the way of a message.
    pub fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}
