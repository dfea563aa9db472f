//! The crate's entry point.

use std::fmt;

use fellswoop_record::{
    BoxedMeasurer, Canvas, Frame, Image, Report,
    resource::{Id, Mirror},
    wire::DecodeError,
};
use wasm_bindgen::JsValue;

use crate::{bridge::Bridge, faults::read_report, measurer::BrowserMeasurer};

/// Draws frames on a 2D context, and holds all that a canvas keeps from one flush to the next.
pub struct Player {
    js: Bridge,
    mirror: Mirror,
    report: Report,
}

impl Player {
    /// Takes over a `CanvasRenderingContext2D`, or an `OffscreenCanvas`'s, in its default state.
    pub fn new(context: &JsValue) -> Self {
        Self { js: Bridge::new(context), mirror: Mirror::default(), report: Report::default() }
    }

    /// Draws what a canvas has recorded, and empties it.
    pub fn flush(&mut self, canvas: &mut Canvas) -> Result<&Report, DecodeError> {
        canvas.flush(|frame| self.draw(frame))
    }

    /// Draws a frame, with one call into JS unless something was skipped. New and changed
    /// resources go with it. If bytes are malformed, all that came before them is still drawn.
    pub fn draw(&mut self, frame: &Frame) -> Result<&Report, DecodeError> {
        self.report.clear();
        self.report.overflowed = frame.overflowed();
        let (definitions, attachments) = reflect(&mut self.mirror, frame);
        let played = self.js.draw(definitions, bytemuck::cast_slice(attachments), frame.bytes());
        match played.try_into() {
            Ok(commands) => self.report.commands = commands,
            Err(_) => read_report(&self.js, &mut self.report)?,
        }
        Ok(&self.report)
    }

    /// Scales and then moves all that is drawn on the main canvas, shadows included. No command
    /// undoes it. The offset is in the canvas's pixels.
    pub fn set_base_transform(&mut self, scale: [f64; 2], offset: [f64; 2]) {
        self.js.set_base(scale[0], scale[1], offset[0], offset[1]);
    }

    /// Call this after setting the canvas's width or height, which resets its context. Resources,
    /// gradients, surfaces and the base transform stay.
    pub fn canvas_was_reset(&mut self) {
        self.js.reset_canvas();
    }

    /// Forgets the state, and all that commands have numbered. Pixels, fonts and the base
    /// transform stay.
    pub fn restart(&mut self) {
        self.js.restart();
    }

    /// For [`Canvas::set_measurer`], so that text is measured as this player draws it.
    pub fn measurer(&self) -> BoxedMeasurer {
        Box::new(BrowserMeasurer::new(self.js.clone()))
    }

    /// An image with pixels of its own. A baked one is drawn if need be.
    pub fn read_image(&mut self, image: &Image) -> Image {
        let image = &image.to_true_color();
        if image.pixels().is_ok() {
            return image.clone();
        }
        let mut canvas = Canvas::new();
        canvas.attach(image);
        let (definitions, ids) = reflect(&mut self.mirror, canvas.frame());
        read_pixels(image.width(), image.height(), |pixels| {
            if let [id] = ids {
                self.js.copy_image(definitions, id.0, pixels);
            }
        })
    }

    /// The pixels of a numbered surface, if there is one.
    pub fn read_surface(&self, surface: u16) -> Option<Image> {
        let size = u32::try_from(self.js.surface_size(surface)).ok()?;
        Some(read_pixels(size >> 16, size & 0xffff, |pixels| self.js.copy_surface(surface, pixels)))
    }
}

/// Leaves the mirror's code out of a build whose script could not play its commands.
fn reflect<'a>(mirror: &'a mut Mirror, frame: &Frame) -> (&'a [u8], &'a [Id]) {
    if cfg!(feature = "resources") { mirror.update(frame) } else { (&[], &[]) }
}

fn read_pixels(width: u32, height: u32, copy: impl FnOnce(&mut [u8])) -> Image {
    let mut pixels = vec![Default::default(); width as usize * height as usize];
    copy(bytemuck::cast_slice_mut(&mut pixels));
    Image::from_pixels(width, height, pixels).expect("it has the size of another image")
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player").finish_non_exhaustive()
    }
}
