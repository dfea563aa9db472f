//! The desktop: winit's event loop, and one window in it.

mod events;
mod host;
mod pace;
mod save;
mod soft;
#[cfg(gpu)]
mod swap_chain;

use std::{
    sync::Arc,
    task::{Wake, Waker},
    time::Instant,
};

use winit::{
    application::ApplicationHandler,
    error::EventLoopError,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy},
    window::WindowId,
};

use self::{events::Translator, host::Desktop, pace::Pace};
use crate::{App, AppError, BackEnd, Config, live::Live};

pub(crate) fn run(mut config: Config, app: impl App) -> Result<(), AppError> {
    if let (BackEnd::Auto, Some(name)) = (config.back_end, std::env::var_os("FELLSWOOP_BACKEND")) {
        config.back_end = name.to_string_lossy().parse()?;
    }
    let events = EventLoop::new().map_err(|error| match error {
        EventLoopError::RecreationAttempt => failure("`run` can be called only once"),
        // winit starts with the place in its own source.
        error => AppError::NoDisplay(error.to_string().rsplit(": ").next().unwrap_or("").into()),
    })?;
    let waker = Arc::new(Knock(events.create_proxy())).into();
    let mut handler = Handler { waiting: Some((config, app, waker)), open: None, result: Ok(()) };
    events.run_app(&mut handler).map_err(failure)?;
    handler.result
}

fn failure(error: impl ToString) -> AppError {
    AppError::Window(error.to_string())
}

struct Knock(EventLoopProxy<()>);

impl Wake for Knock {
    fn wake(self: Arc<Self>) {
        // The loop may have ended.
        _ = self.0.send_event(());
    }
}

struct Handler<A> {
    /// A window can be made only once the loop runs.
    waiting: Option<(Config, A, Waker)>,
    open: Option<Open<A>>,
    result: Result<(), AppError>,
}

struct Open<A> {
    live: Live<A, Desktop>,
    translator: Translator,
    pace: Pace,
    is_occluded: bool,
}

impl<A: App> Open<A> {
    fn new(
        events: &ActiveEventLoop,
        config: Config,
        app: A,
        waker: Waker,
    ) -> Result<Self, AppError> {
        let host = Desktop::open(events, &config)?;
        let (pace, live) = (Pace::new(host.frame_period()), Live::new(config, app, host, waker));
        Ok(Self { live, translator: Translator::default(), pace, is_occluded: false })
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.live.host.is_minimized()
    }

    fn handle(&mut self, event: WindowEvent) -> Result<(), AppError> {
        match event {
            WindowEvent::CloseRequested => self.live.session.context.quit(),
            WindowEvent::RedrawRequested if !self.is_hidden() => self.frame()?,
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.live.session.context.stay_awake();
            }
            // It may now be on another screen.
            WindowEvent::Moved(_) => self.pace.period = self.live.host.frame_period(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.live.host.measure();
                self.live.session.resize(crate::live::Host::size(&self.live.host));
                self.live.session.context.stay_awake();
            }
            event => {
                let density = self.live.session.context.viewport.window.density;
                self.translator.translate(&event, density, |event| self.live.handle(event));
            }
        }
        Ok(())
    }

    fn frame(&mut self) -> Result<(), AppError> {
        let time = self.pace.begin_frame(Instant::now(), self.live.host.waits_for_vsync());
        self.live.frame(time).or_else(|error| {
            self.live.host.recover(error)?;
            self.live.session.forget_screen();
            Ok(())
        })
    }
}

impl<A: App> ApplicationHandler for Handler<A> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some((config, app, waker)) = self.waiting.take() {
            self.result = Open::new(events, config, app, waker).map(|open| self.open = Some(open));
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.open.iter_mut().for_each(|open| open.live.session.context.stay_awake());
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let (Some(open), Ok(())) = (&mut self.open, &self.result) {
            self.result = open.handle(event);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(ControlFlow::Wait);
        match &self.open {
            _ if self.result.is_err() => events.exit(),
            Some(open) if open.live.session.context.has_quit => events.exit(),
            Some(open) if !open.live.session.is_idle() && !open.is_hidden() => {
                match open.pace.next_frame {
                    due if due > Instant::now() => {
                        events.set_control_flow(ControlFlow::WaitUntil(due))
                    }
                    _ => open.live.host.window.request_redraw(),
                }
            }
            _ => {}
        }
    }

    /// The surface must go before the connection to the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.open = None;
    }
}
