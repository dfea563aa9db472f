//! The window, and the choice of what draws in it.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use fellswoop_record::{Capture, Image};
use winit::{
    dpi::{LogicalSize, PhysicalSize, Size},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Window},
};

use super::{failure, save::save_new, soft::Soft};
use crate::{
    AppError, BackEnd, Config, Scaling,
    live::{Host, Panel},
    screen::Screen,
    viewport::WindowSize,
};

/// A screen, and the way from it to a window.
pub(super) trait Output {
    fn screen(&mut self) -> &mut dyn Screen;
    fn present(&mut self, window: &Window, panel: Option<Panel<'_>>) -> Result<(), AppError>;

    fn waits_for_vsync(&self) -> bool {
        false
    }

    /// Gives the error back if there is no cure for it. After a cure, the screen must be resized.
    fn recover(&mut self, _: &Arc<Window>, error: AppError) -> Result<(), AppError> {
        Err(error)
    }
}

pub(super) struct Desktop {
    output: Box<dyn Output>,
    pub window: Arc<Window>,
    /// Kept, since asking is a round trip to the display server.
    size: WindowSize,
    opened: Instant,
}

impl Desktop {
    pub fn open(events: &ActiveEventLoop, config: &Config) -> Result<Self, AppError> {
        let attributes = Window::default_attributes()
            .with_title(&config.title)
            .with_inner_size(first_size(events, config))
            .with_resizable(config.resizable)
            .with_fullscreen(config.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(events.create_window(attributes).map_err(failure)?);
        let (output, size) = (choose_output(&window, config)?, size_of(&window));
        Ok(Self { output, window, size, opened: Instant::now() })
    }

    pub fn measure(&mut self) {
        self.size = size_of(&self.window);
    }

    /// As Windows has it. Elsewhere, such a window is occluded or gets no frames.
    pub fn is_minimized(&self) -> bool {
        self.size.pixels.contains(&0)
    }

    pub fn frame_period(&self) -> Duration {
        let rate =
            self.window.current_monitor().and_then(|screen| screen.refresh_rate_millihertz());
        Duration::from_secs(1000) / rate.filter(|&rate| rate > 0).unwrap_or(60_000)
    }

    pub fn waits_for_vsync(&self) -> bool {
        self.output.waits_for_vsync()
    }

    pub fn recover(&mut self, error: AppError) -> Result<(), AppError> {
        self.output.recover(&self.window, error)
    }

    fn save(&self, stem: &str, extension: &str, bytes: Result<Vec<u8>, Box<dyn Error>>) {
        match bytes.and_then(|bytes| Ok(save_new(stem, extension, &bytes)?)) {
            Ok(name) => self.say(&format!("saved {name}")),
            Err(error) => self.say(&format!("cannot save the {stem}: {error}")),
        }
    }
}

fn size_of(window: &Window) -> WindowSize {
    WindowSize { pixels: window.inner_size().into(), density: window.scale_factor() as f32 }
}

/// Pixel art opens as large as goes well within the screen.
fn first_size(events: &ActiveEventLoop, config: &Config) -> Size {
    let [width, height] = config.size;
    match events.primary_monitor().or_else(|| events.available_monitors().next()) {
        Some(screen) if config.scaling == Scaling::WholeNumber => {
            let room = screen.size();
            let times = (room.width * 3 / 4 / width).min(room.height * 3 / 4 / height).max(1);
            PhysicalSize::new(width * times, height * times).into()
        }
        _ => LogicalSize::new(width, height).into(),
    }
}

fn choose_output(window: &Arc<Window>, config: &Config) -> Result<Box<dyn Output>, AppError> {
    if config.back_end != BackEnd::Cpu {
        match open_gpu(window, config) {
            Ok(output) => return Ok(output),
            Err(error) if config.back_end == BackEnd::Gpu => {
                say(&format!("drawing on the CPU: {error}"))
            }
            Err(_) => {}
        }
    }
    Ok(Box::new(Soft::new(window, config.threads)?))
}

#[cfg(gpu)]
fn open_gpu(window: &Arc<Window>, config: &Config) -> Result<Box<dyn Output>, AppError> {
    let allows_emulated = config.back_end == BackEnd::Gpu;
    Ok(Box::new(super::swap_chain::SwapChain::new(window, config.threads, allows_emulated)?))
}

#[cfg(not(gpu))]
fn open_gpu(_: &Arc<Window>, _: &Config) -> Result<Box<dyn Output>, AppError> {
    Err(AppError::NoGpuFeature)
}

fn say(message: &str) {
    eprintln!("fellswoop: {message}");
}

impl Host for Desktop {
    fn screen(&mut self) -> &mut dyn Screen {
        self.output.screen()
    }

    fn present(&mut self, panel: Option<Panel<'_>>) -> Result<(), AppError> {
        self.output.present(&self.window, panel)
    }

    fn now(&self) -> f64 {
        self.opened.elapsed().as_secs_f64()
    }

    fn size(&self) -> WindowSize {
        self.size
    }

    fn set_title(&self, title: &str) {
        // On X11, winit panics at a NUL.
        self.window.set_title(&title.replace('\0', ""));
    }

    fn is_fullscreen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    fn set_fullscreen(&self, fullscreen: bool) {
        self.window.set_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
    }

    fn say(&self, message: &str) {
        say(message);
    }

    fn save_screenshot(&self, image: &Image) {
        self.save("screenshot", "png", fellswoop_assets::encode_png(image).map_err(Into::into));
    }

    fn save_capture(&self, capture: &Capture) {
        self.save("capture", "fsw", Ok(capture.to_bytes()));
    }
}
