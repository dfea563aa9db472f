//! A canvas, a renderer and a target.

use fellswoop::{
    Canvas, Capture, CpuRenderer, DecodeError, Fault, Frame, GpuError, GpuRenderer, GpuTarget,
    Image, Pixmap, Report, SimdLevel,
};

use super::{GPU, Picture, gpu_renderer};

/// Some calls, as one case among several.
pub type Calls = fn(&mut Canvas);

/// The picture of one frame on a new screen.
#[track_caller]
pub fn draw(width: u32, height: u32, record: impl FnOnce(&mut Canvas)) -> Picture {
    Screen::new(width, height).draw(record)
}

pub struct Screen {
    pub canvas: Canvas,
    back_end: BackEnd,
}

#[expect(clippy::large_enum_variant, reason = "a test has few screens")]
enum BackEnd {
    Cpu(CpuRenderer, Pixmap),
    Gpu(GpuRenderer, GpuTarget),
}

impl Screen {
    pub fn new(width: u32, height: u32) -> Self {
        Self::with_threads(width, height, 1)
    }

    pub fn with_threads(width: u32, height: u32, threads: usize) -> Self {
        let Some(gpu) = &*GPU else { return Self::on_cpu(width, height, threads, None) };
        let target = GpuTarget::new(gpu, width, height).unwrap();
        Self { canvas: Canvas::new(), back_end: BackEnd::Gpu(gpu_renderer(gpu, threads), target) }
    }

    /// Whichever back end is being tested.
    pub fn on_cpu(width: u32, height: u32, threads: usize, level: Option<SimdLevel>) -> Self {
        let mut renderer = CpuRenderer::with_threads(threads);
        level.into_iter().for_each(|level| renderer.set_simd_level(level));
        Self {
            canvas: Canvas::new(),
            back_end: BackEnd::Cpu(renderer, Pixmap::new(width, height).unwrap()),
        }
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
        match &mut self.back_end {
            BackEnd::Cpu(renderer, pixmap) => renderer.flush(&mut self.canvas, pixmap).unwrap(),
            BackEnd::Gpu(renderer, target) => renderer.flush(&mut self.canvas, target).unwrap(),
        }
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
        match &mut self.back_end {
            BackEnd::Cpu(renderer, pixmap) => renderer.draw(frame, pixmap),
            BackEnd::Gpu(renderer, target) => {
                renderer.draw(frame, target).map_err(|error| match error {
                    GpuError::Malformed(error) => error,
                    error => panic!("{error}"),
                })
            }
        }
    }

    /// Captures what is recorded and not yet flushed.
    pub fn capture(&mut self) -> Capture {
        match &mut self.back_end {
            BackEnd::Cpu(renderer, pixmap) => renderer.capture(self.canvas.frame(), pixmap),
            BackEnd::Gpu(renderer, target) => {
                renderer.capture(self.canvas.frame(), target).unwrap()
            }
        }
    }

    pub fn read_image(&mut self, image: &Image) -> Image {
        match &mut self.back_end {
            BackEnd::Cpu(renderer, _) => renderer.read_image(image),
            BackEnd::Gpu(renderer, _) => renderer.read_image(image).unwrap(),
        }
    }

    pub fn read_surface(&self, surface: u16) -> Option<Image> {
        match &self.back_end {
            BackEnd::Cpu(renderer, _) => renderer.read_surface(surface),
            BackEnd::Gpu(renderer, _) => renderer.read_surface(surface).unwrap(),
        }
    }

    /// Makes the target transparent, whatever the canvas's state.
    pub fn wipe(&mut self) {
        match &mut self.back_end {
            BackEnd::Cpu(_, pixmap) => pixmap.clear(),
            BackEnd::Gpu(_, target) => target.clear(),
        }
    }

    pub fn picture(&self) -> Picture {
        match &self.back_end {
            BackEnd::Cpu(_, pixmap) => {
                Picture::from_bytes(pixmap.width(), pixmap.height(), pixmap.bytes())
            }
            BackEnd::Gpu(_, target) => {
                Picture::from_bytes(target.width(), target.height(), &target.read_bytes().unwrap())
            }
        }
    }
}
