//! A canvas, a renderer and a target.

use fellswoop::{
    Canvas, Capture, CpuRenderer, DecodeError, Fault, Frame, Image, Pixmap, Report, SimdLevel,
};

use super::Picture;

/// Some calls, as one case among several.
pub type Calls = fn(&mut Canvas);

/// The picture of one frame on a new screen.
#[track_caller]
pub fn draw(width: u32, height: u32, record: impl FnOnce(&mut Canvas)) -> Picture {
    Screen::new(width, height).draw(record)
}

pub struct Screen {
    pub canvas: Canvas,
    renderer: CpuRenderer,
    pixmap: Pixmap,
}

impl Screen {
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_threads(width, height, 1)
    }

    pub fn with_threads(width: u32, height: u32, threads: usize) -> Self {
        let pixmap = Pixmap::new(width, height).unwrap();
        Self { canvas: Canvas::new(), renderer: CpuRenderer::with_threads(threads), pixmap }
    }

    pub fn with_simd(mut self, level: SimdLevel) -> Self {
        self.renderer.set_simd_level(level);
        self
    }

    /// A new screen that has played a capture.
    pub fn replaying(capture: &Capture) -> Result<Self, DecodeError> {
        let mut screen = Self::new(capture.width, capture.height);
        screen.play(&capture.prologue)?;
        screen.play(&capture.frame)?;
        Ok(screen)
    }

    /// Records and flushes.
    pub fn flush(&mut self, record: impl FnOnce(&mut Canvas)) -> &Report {
        record(&mut self.canvas);
        self.renderer.flush(&mut self.canvas, &mut self.pixmap).unwrap()
    }

    /// Flushes a frame in which no call may be skipped, and gives the picture.
    #[track_caller]
    pub fn draw(&mut self, record: impl FnOnce(&mut Canvas)) -> Picture {
        assert_eq!(self.flush(record).skipped, []);
        self.picture()
    }

    /// Flushes, and gives the reasons why calls were skipped.
    pub fn faults(&mut self, record: impl FnOnce(&mut Canvas)) -> Vec<Fault> {
        self.flush(record).skipped.iter().map(|skipped| skipped.fault.clone()).collect()
    }

    pub fn play(&mut self, frame: &Frame) -> Result<&Report, DecodeError> {
        self.renderer.draw(frame, &mut self.pixmap)
    }

    /// Captures what is recorded and not yet flushed.
    pub fn capture(&mut self) -> Capture {
        self.renderer.capture(self.canvas.frame(), &mut self.pixmap)
    }

    pub fn read_image(&mut self, image: &Image) -> Image {
        self.renderer.read_image(image)
    }

    pub fn read_surface(&self, surface: u16) -> Option<Image> {
        self.renderer.read_surface(surface)
    }

    /// Makes the target transparent, whatever the canvas's state.
    pub fn wipe(&mut self) {
        self.pixmap.clear();
    }

    pub fn picture(&self) -> Picture {
        Picture::from_bytes(self.pixmap.width(), self.pixmap.height(), self.pixmap.bytes())
    }
}
