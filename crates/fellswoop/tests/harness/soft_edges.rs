//! What the player is allowed, because the browser anti-aliases and filters for it.
//!
//! Pixels on or next to a partly covered one are judged together, by their ink: it may be off by
//! [`INK_SHARE`] of what the partly covered ones should hold, and of one pixel. Every other pixel
//! is judged as on any back end, so a shape of whole pixels gets no allowance.

use kurbo::Point;

use super::{Picture, Rgba, assert_near, is_player};

/// Chromium draws a diagonal hairline with 1/√2 of its ink.
const INK_SHARE: f64 = 1.0 / 3.0;

pub fn is_partial(coverage: f64) -> bool {
    (1e-6..1.0 - 1e-6).contains(&coverage)
}

impl Picture {
    /// As `assert_each`, for a picture that has anti-aliased edges.
    #[track_caller]
    pub fn assert_edged(
        &self,
        tolerance: f64,
        expected: impl Fn(u32, u32) -> Rgba,
        is_partly_covered: impl Fn(u32, u32) -> bool,
    ) {
        if !is_player() {
            return self.assert_each(tolerance, expected);
        }
        let mut is_soft = vec![false; (self.width * self.height) as usize];
        let index = |x, y| (y * self.width + x) as usize;
        let near = |at: u32, end: u32| at.saturating_sub(1)..(at + 2).min(end);
        let mut leeway = INK_SHARE;
        for (x, y) in self.pixels().filter(|&(x, y)| is_partly_covered(x, y)) {
            leeway += INK_SHARE * expected(x, y)[3] + tolerance / 255.0;
            for y in near(y, self.height) {
                near(x, self.width).for_each(|x| is_soft[index(x, y)] = true);
            }
        }
        self.assert_each(tolerance, |x, y| {
            if is_soft[index(x, y)] { self.at(x, y) } else { expected(x, y) }
        });
        let soft = self.pixels().filter(|&(x, y)| is_soft[index(x, y)]);
        let surplus: f64 = soft.map(|(x, y)| self.alpha(x, y) - expected(x, y)[3]).sum();
        assert!(surplus.abs() <= leeway, "the edges' ink is off by {surplus:.2}, of {leeway:.2}");
    }

    /// As `assert_sampled`, for a figure whose outline only the browser anti-aliases.
    #[track_caller]
    pub fn assert_sampled_within(&self, tolerance: f64, color_at: impl Fn(Point) -> Rgba) {
        let expected = |x, y| self.best_sample(x, y, tolerance, &color_at);
        self.assert_edged(tolerance, expected, |x, y| {
            let corners = [(0.01, 0.01), (0.99, 0.01), (0.01, 0.99), (0.99, 0.99)];
            let origin = Point::new(x.into(), y.into());
            let is_inked = corners.map(|corner| color_at(origin + corner)[3] > 0.0);
            is_inked.contains(&true) && is_inked.contains(&false)
        });
    }
}

/// For ink that lies in partly covered pixels.
#[track_caller]
pub fn assert_edge_ink(actual: f64, expected: f64, tolerance: f64) {
    let allowance = if is_player() { INK_SHARE * expected } else { 0.0 };
    assert_near(actual, expected, tolerance + allowance);
}

/// Levels to add to a tolerance. Chromium smooths in steps of 1/16 texel, on each axis.
pub fn browser_smoothing(smooth: bool) -> f64 {
    if smooth && is_player() { 2.0 * 255.0 / 16.0 } else { 0.0 }
}

/// Chromium does not anti-alias a level image, `clear_rect`, or a clip on an `OffscreenCanvas`.
pub fn whole_on_the_player(rect: [f32; 4]) -> [f32; 4] {
    if is_player() { rect.map(f32::round) } else { rect }
}
