//! What an app knows of the world outside it, and what it can ask for.

use std::task::Waker;

use crate::{Input, clock::Clock, viewport::Viewport};

/// The input, the time and the window.
#[derive(Debug)]
pub struct Context {
    pub(crate) input: Input,
    pub(crate) clock: Clock,
    pub(crate) updates: u64,
    pub(crate) viewport: Viewport,
    pub(crate) title: String,
    pub(crate) is_fullscreen: bool,
    pub(crate) has_quit: bool,
    /// Whether there is a reason for another update.
    pub(crate) is_stirred: bool,
    pub(crate) waker: Waker,
    pub(crate) back_end: String,
}

impl Context {
    /// The keys, the pointer and the touches.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// The seconds in one update. It never changes.
    pub fn dt(&self) -> f32 {
        self.clock.step as f32
    }

    /// For drawing: how far it is from the last update to the next, from 0 to 1. Something drawn at
    /// `position + velocity * dt * ratio` moves smoothly at any rate of display.
    pub fn ratio(&self) -> f32 {
        self.clock.ratio as f32
    }

    /// How many updates have finished.
    pub fn updates(&self) -> u64 {
        self.updates
    }

    /// The seconds in those updates, and in the [ratio](Self::ratio) of another while drawing. It
    /// stands still while the window is hidden or the loop rests.
    pub fn time(&self) -> f64 {
        (self.updates as f64 + self.clock.ratio) * self.clock.step
    }

    /// The width and height to draw in.
    pub fn size(&self) -> [f32; 2] {
        self.viewport.size
    }

    /// How many real pixels there are across one unit of the canvas.
    pub fn pixel_ratio(&self) -> f32 {
        self.viewport.scale
    }

    /// What is drawing, for people to read: `CPU`, or a GPU's name, or a page's back end.
    pub fn back_end(&self) -> &str {
        &self.back_end
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Sets the title of the window, or of the page.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.title);
    }

    /// Whether the app fills the screen, or has just asked to.
    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// Fills the screen, or stops. A browser allows it only just after a key press or a click.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.is_fullscreen = fullscreen;
    }

    /// Makes this update the last.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }

    /// Under [`Redraw::OnChange`](crate::Redraw::OnChange), asks for one more update, as an
    /// animation would.
    pub fn stay_awake(&mut self) {
        self.is_stirred = true;
    }

    /// Under [`Redraw::OnChange`](crate::Redraw::OnChange), lets any thread ask for an update, as
    /// when data has arrived.
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }
}
