//! Holds frames to the display's rate, where presenting them does not.

use std::time::{Duration, Instant};

/// A swap chain is left to set the pace, by running the timer a little fast. That timer is still
/// needed, since some drivers do not wait, and none does for a window that is covered.
const UNDER_VSYNC: f64 = 0.98;

pub(super) struct Pace {
    start: Instant,
    pub period: Duration,
    /// No frame is asked for before this.
    pub next_frame: Instant,
}

impl Pace {
    pub fn new(period: Duration) -> Self {
        let start = Instant::now();
        Self { start, period, next_frame: start }
    }

    /// Gives the frame's time in seconds. One that is less than a period late gets the time that it
    /// was due, so that the timer's lateness never shows as uneven motion.
    pub fn begin_frame(&mut self, now: Instant, has_vsync: bool) -> f64 {
        let is_on_time = (self.next_frame..self.next_frame + self.period).contains(&now);
        let due = if is_on_time { self.next_frame } else { now };
        self.next_frame = due + self.period.mul_f64(if has_vsync { UNDER_VSYNC } else { 1.0 });
        (if has_vsync { now } else { due } - self.start).as_secs_f64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_wake_ups_neither_add_up_nor_show_but_a_stall_is_not_made_up() {
        let ms = Duration::from_millis;
        let mut pace = Pace::new(ms(10));
        let times = [0, 13, 21, 39, 500, 512]
            .map(|now| (pace.begin_frame(pace.start + ms(now), false) * 1e3).round());
        assert_eq!(times, [0.0, 10.0, 20.0, 30.0, 500.0, 510.0]);
    }
}
