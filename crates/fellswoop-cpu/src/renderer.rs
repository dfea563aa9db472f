//! The renderer as its users see it.

use fearless_simd::Level;
use fellswoop_record::{Canvas, Capture, Frame, Image, wire::DecodeError};
use fellswoop_scene::{Report, Scene, list::TextureKey};

use crate::{Pixmap, Target, frame::Backend};

/// Draws frames on the CPU. It holds one canvas's state from flush to flush, and its own copy of
/// each image that is still alive.
pub struct CpuRenderer {
    scene: Scene,
    backend: Backend,
}

impl CpuRenderer {
    /// A renderer that uses every core.
    pub fn new() -> Self {
        Self::with_threads(0)
    }

    /// A renderer on at most this many threads, the caller's included. 0 means one for each core.
    /// They start with the first frame that is large enough to need them.
    pub fn with_threads(threads: usize) -> Self {
        Self { scene: Scene::new(), backend: Backend::new(threads) }
    }

    /// Uses this instruction set instead of the best. Only the speed changes.
    pub fn set_simd_level(&mut self, level: SimdLevel) {
        self.backend.level = level.0;
    }

    /// Draws what the canvas has recorded, and empties it.
    ///
    /// Calls that were skipped are in the report. An error means malformed bytes, as for
    /// [`draw`](Self::draw).
    pub fn flush<'a>(
        &mut self,
        canvas: &mut Canvas,
        target: impl Into<Target<'a>>,
    ) -> Result<&Report, DecodeError> {
        canvas.flush(|frame| self.draw(frame, target))
    }

    /// Draws a frame. If its bytes are malformed, all that comes before the fault is still drawn.
    pub fn draw<'a>(
        &mut self,
        frame: &Frame,
        target: impl Into<Target<'a>>,
    ) -> Result<&Report, DecodeError> {
        let target = target.into();
        self.scene.play(frame, target.size, |list, _| self.backend.draw(list, target))
    }

    /// Starts again as a new canvas would, with no state, gradients, surfaces or defined resources.
    /// Fonts stay, and so do the caches.
    pub fn restart(&mut self) {
        self.scene.restart();
        self.backend.textures.forget_surfaces();
    }

    /// For the browser's back end. It puts the state back to its defaults.
    #[doc(hidden)]
    pub fn set_pixel_ratio(&mut self, ratio: f64) {
        self.scene.set_base_transform(kurbo::Affine::scale(ratio));
    }

    /// Packs a frame that is about to be drawn with all that it inherits from earlier ones.
    pub fn capture<'a>(&self, frame: &Frame, target: impl Into<Target<'a>>) -> Capture {
        let target = target.into();
        self.scene.capture(frame, target.size, |surface| {
            surface.map_or_else(|| Some(target.to_image()), |number| self.read_surface(number))
        })
    }

    /// An image that has pixels of its own: a baked or indexed image as it is drawn, or any other
    /// as it is.
    pub fn read_image(&mut self, image: &Image) -> Image {
        let image = &image.to_true_color();
        if image.pixels().is_ok() {
            return image.clone();
        }
        let mut pixmap = Pixmap::new(image.width(), image.height()).expect("an image's size fits");
        self.scene.show(image, |list| self.backend.draw(list, (&mut pixmap).into()));
        pixmap.to_image()
    }

    /// The pixels of a numbered surface, as the last flush left them.
    pub fn read_surface(&self, surface: u16) -> Option<Image> {
        self.backend.textures.find(TextureKey::Surface(surface)).map(|texture| texture.to_image())
    }
}

impl Default for CpuRenderer {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for CpuRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("CpuRenderer")
            .field("simd", &SimdLevel(self.backend.level))
            .finish_non_exhaustive()
    }
}

/// An instruction set that this processor has.
#[derive(Clone, Copy)]
pub struct SimdLevel(Level);

impl SimdLevel {
    /// All of them, the best first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let lesser = [
            best.as_avx2().map(fearless_simd::Simd::level),
            best.as_sse4_2().map(fearless_simd::Simd::level),
            best.as_sse2().map(fearless_simd::Simd::level),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let lesser: [Option<Level>; 0] = [];
        let mut levels: Vec<_> =
            [best].into_iter().chain(lesser.into_iter().flatten()).map(Self).collect();
        levels.dedup_by_key(|level| std::mem::discriminant(&level.0));
        levels
    }
}

/// Its name, such as `Avx2`.
impl std::fmt::Debug for SimdLevel {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(format!("{:?}", self.0).split('(').next().unwrap_or_default())
    }
}
