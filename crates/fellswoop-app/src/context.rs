//! What an app knows of the world outside it, and what it can ask for.

use std::task::Waker;

use crate::{
    AppError, Config, Input,
    clock::Clock,
    viewport::{Viewport, WindowSize},
};

/// The input, the time and the window.
#[derive(Debug)]
pub struct Context {
    pub(crate) input: Input,
    pub(crate) clock: Clock,
    pub(crate) updates: u64,
    pub(crate) viewport: Viewport,
    pub(crate) config: Config,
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

    /// The seconds in one update.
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

    /// The settings that are in force, the title among them.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Takes up another title, size, scaling, rate of updates, rule for redrawing and use of the tool
    /// keys. The rest count only at the start, and the window keeps its own size.
    pub fn reconfigure(&mut self, config: &Config) -> Result<(), AppError> {
        config.check()?;
        self.config.clone_from(config);
        self.clock.step = config.updates_per_second.recip();
        self.lay_out(self.viewport.window);
        Ok(())
    }

    pub(crate) fn lay_out(&mut self, window: WindowSize) {
        self.viewport = Viewport::new(self.config.scaling, self.config.size, window);
        self.input.follow_viewport(self.viewport);
    }

    /// Sets the title of the window, or of the page.
    pub fn set_title(&mut self, title: &str) {
        title.clone_into(&mut self.config.title);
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
