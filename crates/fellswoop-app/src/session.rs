//! An app at work, wherever it is shown: its updates, and its frames.

use std::task::Waker;

use fellswoop_record::{Canvas, Capture, Report};

use crate::{
    App, AppError, Config, Context, Redraw,
    clock::Clock,
    input::Event,
    screen::Screen,
    viewport::{Viewport, WindowSize},
};

pub(crate) struct Session<A> {
    pub app: A,
    pub context: Context,
    /// The last frame's.
    pub report: Report,
    canvas: Canvas,
    /// What the screen has been made ready for.
    entered: Option<Viewport>,
    /// Whether the time since the last frame was spent at rest.
    has_rested: bool,
}

impl<A: App> Session<A> {
    pub fn new(config: Config, mut app: A, screen: &dyn Screen, waker: Waker) -> Self {
        let window = WindowSize { pixels: config.size, density: 1.0 };
        let context = Context {
            input: Default::default(),
            clock: Clock::new(config.updates_per_second),
            updates: 0,
            viewport: Viewport::new(config.scaling, config.size, window),
            is_fullscreen: config.fullscreen,
            has_quit: false,
            is_stirred: true,
            waker,
            back_end: screen.name(),
            config,
        };
        let mut canvas = screen.new_canvas();
        app.start(&mut canvas);
        let report = Report::default();
        Self { app, context, report, canvas, entered: None, has_rested: false }
    }

    pub fn handle(&mut self, event: Event<'_>) {
        self.context.input.apply(event, self.context.viewport);
        self.context.stay_awake();
    }

    /// A window with no pixels, as a minimised one, leaves the app at the size that it had.
    pub fn resize(&mut self, window: WindowSize) {
        if !window.pixels.contains(&0) && window != self.context.viewport.window {
            self.context.lay_out(window);
            self.context.stay_awake();
        }
    }

    /// Whether there is no call for a frame.
    pub fn is_idle(&self) -> bool {
        let Context { config, is_stirred, input, .. } = &self.context;
        config.redraw == Redraw::OnChange && !is_stirred && !input.is_anything_held()
    }

    /// Runs the updates that fall due in this many more seconds.
    pub fn advance(&mut self, seconds: f64) {
        let Context { clock, updates, .. } = &mut self.context;
        let due = match updates {
            0 => 1,
            _ if self.has_rested => clock.advance(seconds.min(clock.step)),
            _ => clock.advance(seconds),
        };
        (0..due).for_each(|_| self.update());
        self.has_rested = self.is_idle();
    }

    pub fn update(&mut self) {
        let context = &mut self.context;
        if context.has_quit {
            return;
        }
        // The display's rate must not reach an update, or no run would be like another.
        let ratio = std::mem::take(&mut context.clock.ratio);
        context.is_stirred = false;
        self.app.update(context);
        context.input.end_update();
        context.updates += 1;
        context.clock.ratio = ratio;
    }

    pub fn draw(&mut self, screen: &mut dyn Screen) -> Result<(), AppError> {
        self.record(screen)?;
        self.flush(screen)
    }

    /// Draws, and gives a capture of that frame. Failing to capture does not stop the drawing.
    pub fn draw_captured(
        &mut self,
        screen: &mut dyn Screen,
    ) -> Result<Result<Capture, AppError>, AppError> {
        self.record(screen)?;
        let capture = screen.capture(self.canvas.frame());
        self.flush(screen).map(|()| capture)
    }

    /// For a screen that has lost its pixels or its size.
    #[cfg(live)]
    pub fn forget_screen(&mut self) {
        self.entered = None;
        self.context.stay_awake();
    }

    /// Each frame ends by resetting the state for the next, where `Canvas::reset` cannot undo it.
    fn record(&mut self, screen: &mut dyn Screen) -> Result<(), AppError> {
        let viewport = self.context.viewport;
        self.report.clear();
        if self.entered != Some(viewport) {
            screen.resize(viewport.window.pixels)?;
            self.canvas.end_surface();
            viewport.enter(&mut self.canvas);
            self.flush(screen)?;
            self.entered = Some(viewport);
        }
        self.app.draw(&mut self.canvas, &self.context);
        self.canvas.end_surface();
        viewport.draw_bars(&mut self.canvas);
        viewport.enter(&mut self.canvas);
        Ok(())
    }

    /// What `start` had skipped stays in the first frame's report.
    fn flush(&mut self, screen: &mut dyn Screen) -> Result<(), AppError> {
        let (earlier, count) =
            (std::mem::take(&mut self.report.skipped), self.report.skipped_count);
        self.report.clone_from(self.canvas.flush(|frame| screen.draw(frame))?);
        self.report.skipped.splice(..0, earlier);
        self.report.skipped_count += count;
        Ok(())
    }
}
