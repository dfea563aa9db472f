//! The ways to draw on a canvas, and what they have in common.

use fellswoop_record::{Canvas, Capture, Frame, Image, Report, limits};
use wasm_bindgen::JsValue;

use crate::WebError;

/// A way to draw in a browser. Each needs its cargo feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackEnd {
    /// The GPU renderer, with the feature `webgl2`.
    WebGl2,
    /// The CPU renderer, with the feature `web-cpu`.
    Cpu,
    /// The browser's own Canvas 2D, with the feature `player`.
    Player,
}

impl BackEnd {
    /// In the order that they are tried.
    pub const ALL: [Self; 3] = [Self::WebGl2, Self::Cpu, Self::Player];

    /// `webgl2`, `cpu` or `player`.
    pub fn name(self) -> &'static str {
        match self {
            Self::WebGl2 => "webgl2",
            Self::Cpu => "cpu",
            Self::Player => "player",
        }
    }

    /// `None` if this build lacks it. The error is the browser's.
    pub(crate) fn open(self, canvas: &JsValue) -> Option<Result<Open, JsValue>> {
        match self {
            #[cfg(feature = "webgl2")]
            Self::WebGl2 => {
                Some(fellswoop_gpu::webgl::WebGlRenderer::new(canvas).map(Open::WebGl2))
            }
            #[cfg(feature = "cpu")]
            Self::Cpu => Some(crate::pixels::Pixels::new(canvas).map(Open::Cpu)),
            #[cfg(feature = "player")]
            Self::Player => Some(crate::player::Playing::new(canvas).map(Open::Player)),
            #[allow(unreachable_patterns, reason = "that depends on the features")]
            _ => None,
        }
    }
}

/// Whether this build has WebGL2, and the browser has more for it than an emulator.
pub fn has_real_gpu() -> bool {
    #[cfg(feature = "webgl2")]
    return fellswoop_gpu::webgl::has_real_gpu();
    #[cfg(not(feature = "webgl2"))]
    false
}

/// A back end at work. With a trait object, a page would download methods that it never calls.
#[allow(clippy::large_enum_variant, reason = "a page has few")]
pub(crate) enum Open {
    #[cfg(feature = "webgl2")]
    WebGl2(fellswoop_gpu::webgl::WebGlRenderer),
    #[cfg(feature = "cpu")]
    Cpu(crate::pixels::Pixels),
    #[cfg(feature = "player")]
    Player(crate::player::Playing),
}

/// Calls a method of [`Screen`] on an [`Open`].
macro_rules! on_screen {
    ($open:expr, $method:ident($($argument:expr),*)) => {
        match $open {
            #[cfg(feature = "webgl2")]
            Open::WebGl2(screen) => Screen::$method(screen, $($argument),*),
            #[cfg(feature = "cpu")]
            Open::Cpu(screen) => Screen::$method(screen, $($argument),*),
            #[cfg(feature = "player")]
            Open::Player(screen) => Screen::$method(screen, $($argument),*),
        }
    };
}
pub(crate) use on_screen;

/// What each back end does. Sizes are the canvas's, in its real pixels.
pub(crate) trait Screen {
    fn longest_side(&self) -> u32 {
        limits::IMAGE_SIDE
    }

    fn new_canvas(&self) -> Canvas {
        Canvas::new()
    }

    /// Follows the canvas, which has just been given this size and so has been cleared.
    fn reset(&mut self, size: [u16; 2], ratio: f64);
    fn draw(&mut self, frame: &Frame, size: [u16; 2]) -> Result<&Report, WebError>;
    fn restart(&mut self);
    fn capture(&mut self, frame: &Frame, size: [u16; 2]) -> Result<Capture, WebError>;
    fn read_image(&mut self, image: &Image) -> Result<Image, WebError>;
    fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, WebError>;
    fn to_image(&self, size: [u16; 2]) -> Result<Image, WebError>;
}
