//! An app with no window, driven by a script.

use std::task::Waker;

use fellswoop_record::{Capture, Image, Report};

use crate::{
    App, AppError, BackEnd, Config, Context, Key, Switch,
    input::Event,
    screen::{CpuScreen, Screen},
    session::Session,
    viewport::WindowSize,
};

/// Steps an app with scripted input, and gives its pixels. Nothing here depends on the real time, so
/// a test has the same result on every run.
///
/// Positions are canvas coordinates. The tool keys do nothing, and there is no overlay.
pub struct Headless<A> {
    session: Session<A>,
    screen: Box<dyn Screen>,
}

impl<A: App> Headless<A> {
    /// Starts an app in an imagined window of [`Config::size`]. It draws on the CPU unless
    /// [`Config::back_end`] is [`BackEnd::Gpu`].
    pub fn new(config: Config, app: A) -> Result<Self, AppError> {
        config.check()?;
        let mut screen: Box<dyn Screen> = match config.back_end {
            BackEnd::Auto | BackEnd::Cpu => Box::new(CpuScreen::new(config.threads)?),
            #[cfg(gpu)]
            BackEnd::Gpu => {
                let gpu = fellswoop_gpu::native::Gpu::new()?;
                Box::new(crate::screen::GpuScreen::new(&gpu, config.threads)?)
            }
            #[cfg(not(gpu))]
            BackEnd::Gpu => return Err(AppError::NoGpuFeature),
        };
        screen.resize(config.size)?;
        Ok(Self { session: Session::new(config, app, &*screen, Waker::noop().clone()), screen })
    }

    /// Runs one update, draws, and waits for the pixels.
    pub fn step(&mut self) -> Result<&Report, AppError> {
        self.session.update();
        self.draw()
    }

    /// The same, and gives a capture of the frame.
    pub fn step_captured(&mut self) -> Result<Capture, AppError> {
        self.session.update();
        self.session.draw_captured(&mut *self.screen)?
    }

    /// Runs updates, and draws nothing.
    pub fn skip(&mut self, updates: u32) {
        (0..updates).for_each(|_| self.session.update());
    }

    /// Does what a window would for a frame that comes this long after the last: any number of
    /// updates, and a draw.
    pub fn advance(&mut self, seconds: f64) -> Result<&Report, AppError> {
        self.session.advance(seconds);
        self.draw()
    }

    fn draw(&mut self) -> Result<&Report, AppError> {
        self.session.draw(&mut *self.screen)?;
        self.screen.wait()?;
        Ok(self.report())
    }

    /// The account of the last frame.
    pub fn report(&self) -> &Report {
        &self.session.report
    }

    /// The window's real pixels, bars included, as the last frame left them.
    pub fn image(&self) -> Result<Image, AppError> {
        self.screen.image()
    }

    /// The app, to look at.
    pub fn app(&self) -> &A {
        &self.session.app
    }

    /// The app, to change.
    pub fn app_mut(&mut self) -> &mut A {
        &mut self.session.app
    }

    /// What the app sees, and what it has asked for.
    pub fn context(&self) -> &Context {
        &self.session.context
    }

    /// Whether the app has asked to quit. It gets no update after that.
    pub fn has_quit(&self) -> bool {
        self.session.context.has_quit
    }

    /// Whether a window's loop would now rest.
    pub fn is_idle(&self) -> bool {
        self.session.is_idle()
    }

    /// Holds down a key or a button.
    pub fn press(&mut self, switch: impl Into<Switch>) {
        self.session.handle(Event::Switch { switch: switch.into(), is_down: true });
    }

    /// Has a key repeat, as one does that is held for long.
    pub fn repeat(&mut self, key: Key) {
        self.session.handle(Event::Repeat(key));
    }

    /// Lets go of a key or a button.
    pub fn release(&mut self, switch: impl Into<Switch>) {
        self.session.handle(Event::Switch { switch: switch.into(), is_down: false });
    }

    /// Presses it and lets go, before the next update.
    pub fn tap(&mut self, switch: impl Into<Switch>) {
        let switch = switch.into();
        self.press(switch);
        self.release(switch);
    }

    /// Types text, with no key.
    pub fn type_text(&mut self, text: &str) {
        self.session.handle(Event::Text(text));
    }

    /// Moves the mouse to a point.
    pub fn move_pointer(&mut self, point: [f32; 2]) {
        self.session.handle(Event::Pointer(self.context().viewport.to_window(point)));
    }

    /// Turns the wheel, by a distance right and down.
    pub fn scroll(&mut self, distance: [f32; 2]) {
        let scale = self.context().viewport.scale;
        self.session.handle(Event::Wheel(distance.map(|part| part * scale)));
    }

    /// Puts a finger on the screen, or moves it there.
    pub fn touch(&mut self, id: u64, point: [f32; 2]) {
        let pixel = self.context().viewport.to_window(point);
        self.session.handle(Event::Touch { id, pixel, is_down: true });
    }

    /// Lifts a finger where it is.
    pub fn lift(&mut self, id: u64) {
        let Context { input, viewport, .. } = self.context();
        if let Some(touch) = input.touches().iter().rfind(|touch| touch.id == id) {
            let pixel = viewport.to_window(touch.position);
            self.session.handle(Event::Touch { id, pixel, is_down: false });
        }
    }

    /// Does as if another window had been chosen.
    pub fn lose_focus(&mut self) {
        self.session.handle(Event::FocusLost);
    }

    /// Gives the window this many real pixels, on a screen that has `density` of them across each of
    /// the desktop's. A density that is not a number above 0 counts as 1.
    pub fn resize(&mut self, width: u32, height: u32, density: f32) {
        let density = if density.is_normal() && density > 0.0 { density } else { 1.0 };
        self.session.resize(WindowSize { pixels: [width, height], density });
    }
}

impl<A> std::fmt::Debug for Headless<A> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Headless").field("context", &self.session.context).finish_non_exhaustive()
    }
}
