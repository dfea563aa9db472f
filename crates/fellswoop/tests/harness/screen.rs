//! A canvas, a renderer and a target.

use fellswoop::{
    Canvas, Capture, CpuRenderer, DecodeError, Fault, Frame, Image, Pixmap, Report, SimdLevel,
};

use super::{BackEnd, Picture, open};

/// Some calls, as one case among several.
pub type Calls = fn(&mut Canvas);

/// The picture of one frame on a new screen.
#[track_caller]
pub fn draw(width: u32, height: u32, record: impl FnOnce(&mut Canvas)) -> Picture {
    Screen::new(width, height).draw(record)
}

pub struct Screen {
    pub canvas: Canvas,
    back_end: Box<dyn BackEnd>,
}

impl Screen {
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_threads(width, height, 1)
    }

    pub fn with_threads(width: u32, height: u32, threads: usize) -> Self {
        open(width, height, threads)
            .map_or_else(|| Self::on_cpu(width, height, threads, None), Self::on)
    }

    /// Whichever back end is being tested.
    pub fn on_cpu(width: u32, height: u32, threads: usize, level: Option<SimdLevel>) -> Self {
        let mut renderer = CpuRenderer::with_threads(threads);
        level.into_iter().for_each(|level| renderer.set_simd_level(level));
        Self::on(Box::new((renderer, Pixmap::new(width, height).unwrap())))
    }

    fn on(mut back_end: Box<dyn BackEnd>) -> Self {
        Self { canvas: back_end.canvas(), back_end }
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
        self.canvas.flush(|frame| self.back_end.play(frame)).unwrap()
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
        self.back_end.play(frame)
    }

    /// Captures what is recorded and not yet flushed.
    #[cfg(not(target_family = "wasm"))]
    pub fn capture(&mut self) -> Capture {
        self.back_end.capture(self.canvas.frame())
    }

    pub fn read_image(&mut self, image: &Image) -> Image {
        self.back_end.read_image(image)
    }

    pub fn read_surface(&mut self, surface: u16) -> Option<Image> {
        self.back_end.read_surface(surface)
    }

    pub fn picture(&self) -> Picture {
        self.back_end.picture()
    }
}
