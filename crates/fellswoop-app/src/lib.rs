//! Runs an [`App`]: in a window or on a page's canvas with `run`, or in a test with `Headless`.
//!
//! An app is updated at a fixed step, and drawn as often as the display shows a frame. Positions
//! are *canvas coordinates*, the ones that the app draws in, whatever the window's size and density.

#![cfg_attr(not(driven), expect(dead_code, reason = "the loop's types are there for other crates"))]

mod app;
mod camera;
mod clock;
mod config;
mod context;
mod error;
#[cfg(headless)]
mod headless;
mod input;
#[cfg(live)]
mod live;
#[cfg(page)]
mod page;
mod screen;
mod session;
mod viewport;
#[cfg(window)]
mod window;

pub use app::App;
pub use camera::Camera;
pub use config::{BackEnd, Config, Redraw, Scaling};
pub use context::Context;
pub use error::AppError;
#[cfg(headless)]
pub use headless::Headless;
pub use input::{Button, Input, Key, Switch, Touch};

/// Runs an app in a window or, on wasm, on the page's canvas.
///
/// On the desktop this must be called once, on the main thread, and returns when the window closes.
/// On a page it returns at once, and the app lives on.
#[cfg(live)]
pub fn run(config: Config, app: impl App + 'static) -> Result<(), AppError> {
    config.check()?;
    #[cfg(page)]
    return page::run(config, app);
    #[cfg(window)]
    return window::run(config, app);
}
