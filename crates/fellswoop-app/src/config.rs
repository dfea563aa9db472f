//! How an app is shown and paced.

use fellswoop_record::limits;

use crate::AppError;

/// Start from [`Config::new`], and name what differs: `Config { overlay: true, ..Config::new(…) }`.
#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    /// The window's title. A page keeps its own until [`set_title`](crate::Context::set_title).
    pub title: String,
    /// The width and height to draw in, and so the window's at first.
    pub size: [u32; 2],
    /// What happens when the window has another size.
    pub scaling: Scaling,
    /// How many fixed steps there are in a second: 60 by default, and at most 10,000.
    pub updates_per_second: f64,
    /// Whether the loop rests while nothing happens.
    pub redraw: Redraw,
    /// What draws.
    pub back_end: BackEnd,
    /// The most threads to draw on. The default, 0, means one for each core.
    pub threads: usize,
    /// Whether the window starts by filling the screen. A page can ask for that only after a key
    /// press or a click, with [`set_fullscreen`](crate::Context::set_fullscreen).
    pub fullscreen: bool,
    /// Whether the window's edges can be dragged, as they can by default.
    pub resizable: bool,
    /// Whether the overlay of frame times starts shown.
    pub overlay: bool,
    /// Whether F2 saves a screenshot, F3 shows the overlay, F4 saves a capture and F11 fills the
    /// screen, as they do by default. The app sees those keys too.
    pub tool_keys: bool,
    /// On a page, a CSS selector for the `<canvas>`. By default it is the first.
    pub canvas: String,
}

/// How the app's coordinates are laid on the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// [`Config::size`] is enlarged to fit, between black bars.
    #[default]
    Fit,
    /// For pixel art: the same, by a whole number of real pixels. Smoothing starts off.
    WholeNumber,
    /// There is as much to draw in as the window has room for, as on a web page.
    FollowWindow,
}

/// When the loop runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Redraw {
    /// For as long as the window can be seen.
    #[default]
    Always,
    /// After input or a resize, while a key or a button is held, and when the app asks through
    /// [`stay_awake`](crate::Context::stay_awake) or its [`waker`](crate::Context::waker).
    OnChange,
}

/// Which renderer draws. It parses from `auto`, `cpu` or `gpu`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BackEnd {
    /// As `FELLSWOOP_BACKEND` says or, on a page, the canvas's `data-back-end`. Failing that, the
    /// GPU if there is a real one, and otherwise the CPU.
    #[default]
    Auto,
    /// The CPU renderer.
    Cpu,
    /// The GPU renderer, even on an emulated GPU.
    Gpu,
}

impl Config {
    /// The defaults, with a title and a size.
    pub fn new(title: impl Into<String>, width: u32, height: u32) -> Self {
        Self {
            title: title.into(),
            size: [width, height],
            scaling: Scaling::default(),
            updates_per_second: 60.0,
            redraw: Redraw::default(),
            back_end: BackEnd::default(),
            threads: 0,
            fullscreen: false,
            resizable: true,
            overlay: false,
            tool_keys: true,
            canvas: "canvas".into(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), AppError> {
        let [width, height] = self.size;
        if !self.size.iter().all(|side| (1..=limits::IMAGE_SIDE).contains(side)) {
            return Err(AppError::Size { width, height });
        }
        let rate = self.updates_per_second;
        if rate > 0.0 && rate <= 10_000.0 { Ok(()) } else { Err(AppError::UpdateRate(rate)) }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new("Fellswoop", 800, 600)
    }
}

impl std::str::FromStr for BackEnd {
    type Err = AppError;

    fn from_str(name: &str) -> Result<Self, AppError> {
        match name.trim().to_ascii_lowercase().as_str() {
            "auto" | "" => Ok(Self::Auto),
            "cpu" => Ok(Self::Cpu),
            "gpu" => Ok(Self::Gpu),
            _ => Err(AppError::UnknownBackEnd(name.into())),
        }
    }
}
