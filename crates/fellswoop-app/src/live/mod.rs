//! An app that someone is watching: what a window and a page have in common.

mod overlay;

use std::{collections::BTreeSet, task::Waker};

use fellswoop_record::{Capture, Frame, Image};

use self::overlay::Overlay;
use crate::{
    App, AppError, Config, Key, Switch, input::Event, screen::Screen, session::Session,
    viewport::WindowSize,
};

/// How many different skipped calls are told of.
const MOST_WARNINGS: usize = 20;

/// A window, or a page.
pub(crate) trait Host {
    fn screen(&mut self) -> &mut dyn Screen;
    /// Shows the screen, under a panel at its top left. The panel is a layer of its own, so that it
    /// leaves no mark on pixels that the app keeps.
    fn present(&mut self, panel: Option<Panel<'_>>) -> Result<(), AppError>;
    /// In seconds.
    fn now(&self) -> f64;
    fn size(&self) -> WindowSize;
    fn set_title(&self, title: &str);
    fn is_fullscreen(&self) -> bool;
    fn set_fullscreen(&self, fullscreen: bool);
    /// Tells the user, and does not stop the app.
    fn say(&self, message: &str);
    /// These two never replace a file.
    fn save_screenshot(&self, image: &Image);
    fn save_capture(&self, capture: &Capture);
}

/// An opaque picture, and its size in real pixels.
#[derive(Clone, Copy)]
pub(crate) struct Panel<'a> {
    pub frame: &'a Frame,
    pub size: [u32; 2],
}

pub(crate) struct Live<A, H> {
    pub session: Session<A>,
    pub host: H,
    overlay: Overlay,
    /// When the last frame was.
    last_time: f64,
    /// As the host has it.
    title: String,
    wants_fullscreen_flipped: bool,
    wants_screenshot: bool,
    wants_capture: bool,
    warnings: BTreeSet<String>,
}

impl<A: App, H: Host> Live<A, H> {
    pub fn new(config: Config, app: A, mut host: H, waker: Waker) -> Self {
        Self {
            overlay: Overlay::new(config.overlay),
            title: config.title.clone(),
            session: Session::new(config, app, host.screen(), waker),
            host,
            last_time: 0.0,
            wants_fullscreen_flipped: false,
            wants_screenshot: false,
            wants_capture: false,
            warnings: BTreeSet::new(),
        }
    }

    pub fn handle(&mut self, event: Event<'_>) {
        if let Event::Switch { switch: Switch::Key(key), is_down: true } = event
            && self.session.context.config.tool_keys
        {
            match key {
                Key::F2 => self.wants_screenshot = true,
                Key::F3 => self.overlay.is_shown ^= true,
                Key::F4 => self.wants_capture = true,
                Key::F11 => self.wants_fullscreen_flipped = true,
                _ => {}
            }
        }
        self.session.handle(event);
    }

    /// Updates, draws and shows the frame that is due at a time, in seconds.
    pub fn frame(&mut self, time: f64) -> Result<(), AppError> {
        let start = self.host.now();
        self.update(time);
        self.draw()?;
        let Session { context, report, .. } = &self.session;
        self.overlay.note_frame(time, self.host.now() - start, context.updates());
        self.host.present(self.overlay.record(context, report))?;
        self.warn_of_skipped_calls();
        Ok(())
    }

    fn update(&mut self, time: f64) {
        let was_fullscreen = self.host.is_fullscreen();
        let is_flipped = std::mem::take(&mut self.wants_fullscreen_flipped);
        self.session.context.is_fullscreen = was_fullscreen ^ is_flipped;
        self.session.resize(self.host.size());
        self.session.advance(time - std::mem::replace(&mut self.last_time, time));

        let context = &self.session.context;
        if context.is_fullscreen != was_fullscreen {
            self.host.set_fullscreen(context.is_fullscreen);
        }
        if context.config.title != self.title {
            self.title.clone_from(&context.config.title);
            self.host.set_title(&self.title);
        }
    }

    fn draw(&mut self) -> Result<(), AppError> {
        if std::mem::take(&mut self.wants_capture) {
            match self.session.draw_captured(self.host.screen())? {
                Ok(capture) => self.host.save_capture(&capture),
                Err(error) => self.host.say(&format!("cannot make a capture: {error}")),
            }
        } else {
            self.session.draw(self.host.screen())?;
        }
        if std::mem::take(&mut self.wants_screenshot) {
            let image = self.host.screen().image()?;
            self.host.save_screenshot(&image);
        }
        Ok(())
    }

    /// Once each, since the same mistake comes again in every frame.
    fn warn_of_skipped_calls(&mut self) {
        for skipped in &self.session.report.skipped {
            if self.warnings.len() == MOST_WARNINGS {
                return;
            }
            let warning = format!("skipped `{}`: {}", skipped.command, skipped.fault);
            if !self.warnings.contains(&warning) {
                self.host.say(&warning);
                self.warnings.insert(warning);
            }
        }
    }
}
