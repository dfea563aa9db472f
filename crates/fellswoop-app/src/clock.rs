//! Turns the time between frames into a number of fixed steps.

/// The most seconds that one frame makes up for. Past it the app slows down, where catching up
/// would make the next frame later still.
const CATCH_UP: f64 = 0.1;
/// A longer gap, in seconds, is taken for a pause: a hidden tab, a breakpoint, a closed lid.
const PAUSE: f64 = 0.5;
/// A frame within this share of a step counts as just one. Otherwise, on a display of about the
/// step's own rate, the timer's jitter would give some frames two updates and others none.
const JITTER: f64 = 0.04;

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    /// In seconds.
    pub step: f64,
    /// How far it is from the last step to the next, from 0 to 1.
    pub ratio: f64,
}

impl Clock {
    pub fn new(steps_per_second: f64) -> Self {
        Self { step: steps_per_second.recip(), ratio: 0.0 }
    }

    /// How many steps fall due in this many more seconds.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let counted =
            seconds.max(0.0).min(if seconds > PAUSE { 0.0 } else { CATCH_UP }.max(self.step));
        let steps = counted / self.step;
        let due = self.ratio + if (steps - 1.0).abs() < JITTER { 1.0 } else { steps };
        self.ratio = due.fract();
        due as u32
    }
}
