//! The renderer as its users see it.

use fellswoop_record::{Canvas, Capture, Frame, Image, Report};
use wasm_bindgen::prelude::*;

use crate::{
    BackEnd, WebError,
    back_end::{Open, Screen, on_screen},
    page,
};

/// The first `<canvas>` that a CSS selector matches.
pub fn find_canvas(selector: &str) -> Result<JsValue, WebError> {
    page::show_panics();
    page::find(selector).ok_or_else(|| WebError::NoCanvas(selector.into()))
}

/// Draws on one of a page's canvases. It owns the [`Canvas`] that records for it, so that text is
/// measured as it will be drawn.
///
/// Making one also has panics shown in the console.
pub struct WebRenderer {
    element: JsValue,
    back_end: BackEnd,
    screen: Open,
    canvas: Canvas,
    /// In real pixels.
    size: [u16; 2],
    ratio: f64,
}

impl WebRenderer {
    /// Draws on the first `<canvas>` that a CSS selector matches, as [`new`](Self::new) does.
    pub fn find(selector: &str) -> Result<Self, WebError> {
        Self::new(&find_canvas(selector)?)
    }

    /// Draws on an `HTMLCanvasElement` or an `OffscreenCanvas`, with the first of [`BackEnd::ALL`]
    /// that works. One that the element names, as in `data-back-end="cpu"`, is tried before them.
    pub fn new(element: &JsValue) -> Result<Self, WebError> {
        Self::with_fallbacks(element, BackEnd::ALL)
    }

    /// The same, with the back ends in another order.
    pub fn with_fallbacks(element: &JsValue, mut order: [BackEnd; 3]) -> Result<Self, WebError> {
        let name = page::preferred_back_end(element);
        if let Some(place) =
            order.iter().position(|back_end| Some(back_end.name()) == name.as_deref())
        {
            order[..=place].rotate_right(1);
        }
        Self::with_back_ends(element, &order)
    }

    /// Draws with the first of these that works.
    pub fn with_back_ends(element: &JsValue, back_ends: &[BackEnd]) -> Result<Self, WebError> {
        page::show_panics();
        let mut refusals = String::new();
        for &back_end in back_ends {
            match back_end.open(element) {
                Some(Ok(screen)) => return Ok(Self::start(element, back_end, screen)),
                Some(Err(thrown)) => {
                    refusals.extend(["; ", back_end.name(), ": ", &page::describe(&thrown)])
                }
                None => {}
            }
        }
        Err(WebError::NoBackEnd(refusals))
    }

    fn start(element: &JsValue, back_end: BackEnd, screen: Open) -> Self {
        let canvas = on_screen!(&screen, new_canvas());
        let mut renderer =
            Self { element: element.clone(), back_end, screen, canvas, size: [0; 2], ratio: 0.0 };
        let [width, height, ratio, own_width, own_height] = renderer.measure();
        if !renderer.follow_page(width, height, ratio) {
            renderer.resize(own_width, own_height, 1.0);
        }
        renderer
    }

    /// The one that was chosen.
    pub fn back_end(&self) -> BackEnd {
        self.back_end
    }

    /// Where to record.
    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.canvas
    }

    /// Another canvas that measures text as this renderer draws it, for [`draw`](Self::draw).
    pub fn new_canvas(&self) -> Canvas {
        on_screen!(&self.screen, new_canvas())
    }

    /// The width and height to draw in, in CSS pixels.
    pub fn size(&self) -> [f32; 2] {
        self.size.map(|side| (f64::from(side) / self.ratio) as f32)
    }

    /// How many real pixels there are across a CSS pixel.
    pub fn pixel_ratio(&self) -> f64 {
        self.ratio
    }

    /// Draws what has been recorded and shows it. Calls that were skipped are in the report.
    pub fn flush(&mut self) -> Result<&Report, WebError> {
        let Self { canvas, screen, size, .. } = self;
        canvas.flush(|frame| on_screen!(screen, draw(frame, *size)))
    }

    /// Draws a frame that was recorded elsewhere, such as a capture's.
    pub fn draw(&mut self, frame: &Frame) -> Result<&Report, WebError> {
        on_screen!(&mut self.screen, draw(frame, self.size))
    }

    /// Before each of the screen's frames: [fits](Self::fit) the canvas, calls `draw` with its
    /// [size](Self::size) and the seconds since the first frame, and flushes. Errors go to the
    /// console. This returns at once, and the frames go on for as long as the page does.
    pub fn animate(mut self, mut draw: impl FnMut(&mut Canvas, [f32; 2], f64) + 'static) {
        let (element, mut first) = (self.element.clone(), None);
        let frame = move |milliseconds: f64, width: f64, height: f64, ratio: f64| {
            self.follow_page(width, height, ratio);
            let size = self.size();
            draw(&mut self.canvas, size, (milliseconds - *first.get_or_insert(milliseconds)) / 1e3);
            if let Err(error) = self.flush() {
                page::log_error(&error.to_string());
            }
        };
        page::animate(
            &element,
            &Closure::<dyn FnMut(f64, f64, f64, f64)>::new(frame).into_js_value(),
        );
    }

    /// [Resizes](Self::resize) the canvas to its size on the page and the screen's density. One
    /// that is hidden, or off the page, stays as it is.
    pub fn fit(&mut self) -> bool {
        let [width, height, ratio, ..] = self.measure();
        self.follow_page(width, height, ratio)
    }

    /// Sets the size in CSS pixels and the pixel ratio, and gives whether that is a change. As on
    /// any canvas, a change clears the pixels and puts the state back to its defaults. Fonts and
    /// resources stay. The ratio is lowered if the canvas would be past the limit on its sides.
    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) -> bool {
        let longest = f64::from(on_screen!(&self.screen, longest_side()));
        let ratio = if ratio > 0.0 { ratio.min(longest / width.max(height).max(1.0)) } else { 1.0 };
        let size = [width, height].map(|side| (side * ratio + 0.5).min(longest) as u16);
        if (size, ratio) == (self.size, self.ratio) {
            return false;
        }
        (self.size, self.ratio) = (size, ratio);
        page::set_size(&self.element, size[0].into(), size[1].into());
        on_screen!(&mut self.screen, reset(size, ratio));
        // So that it measures with the font that is now in force.
        self.canvas.reset_state();
        true
    }

    /// Starts again as a new canvas would, with no state, gradients, surfaces or defined resources.
    /// Pixels and fonts stay.
    pub fn restart(&mut self) {
        on_screen!(&mut self.screen, restart());
    }

    /// Packs what has been recorded, and is about to be flushed, with all that it inherits from
    /// earlier frames. The player cannot.
    pub fn capture(&mut self) -> Result<Capture, WebError> {
        on_screen!(&mut self.screen, capture(self.canvas.frame(), self.size))
    }

    /// The same, for a frame that is about to be [drawn](Self::draw).
    pub fn capture_frame(&mut self, frame: &Frame) -> Result<Capture, WebError> {
        on_screen!(&mut self.screen, capture(frame, self.size))
    }

    /// The canvas's real pixels, as the last flush left them.
    pub fn to_image(&self) -> Result<Image, WebError> {
        on_screen!(&self.screen, to_image(self.size))
    }

    /// An image that has pixels of its own: a baked image as it is drawn, or any other as it is.
    pub fn read_image(&mut self, image: &Image) -> Result<Image, WebError> {
        on_screen!(&mut self.screen, read_image(image))
    }

    /// The pixels of a numbered surface, as the last flush left them.
    pub fn read_surface(&mut self, surface: u16) -> Result<Option<Image>, WebError> {
        on_screen!(&mut self.screen, read_surface(surface))
    }

    fn measure(&self) -> [f64; 5] {
        let mut measures = [0.0; 5];
        page::measure(&self.element, &mut measures);
        measures
    }

    fn follow_page(&mut self, width: f64, height: f64, ratio: f64) -> bool {
        width > 0.0 && height > 0.0 && self.resize(width, height, ratio)
    }
}

impl std::fmt::Debug for WebRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("WebRenderer").field("back_end", &self.back_end).finish_non_exhaustive()
    }
}
