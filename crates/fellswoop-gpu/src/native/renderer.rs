//! The renderer as its users see it.

use fellswoop_record::{Canvas, Capture, Frame, Image};
use fellswoop_scene::Report;

use super::{Gpu, GpuError, GpuTarget, driver::Wgpu};
use crate::renderer::Renderer;

/// Choices that change only how fast a [`GpuRenderer`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GpuTuning {
    /// The most threads that work out the coverage of paths, the caller's included. 0 means one
    /// for each core.
    pub threads: usize,
    /// A frame that uploads at least this much goes through mapped memory, and any other by plain
    /// writes.
    pub mapped_from_bytes: usize,
    /// Whether the shader is compiled anew for each mix of what a draw call holds. An emulated GPU
    /// needs that, since it runs both sides of every branch. A real one would only stutter.
    pub specializes: bool,
}

impl GpuTuning {
    /// What [`GpuRenderer::new`] chooses.
    pub fn new(gpu: &Gpu) -> Self {
        Self { threads: 0, mapped_from_bytes: 64 << 10, specializes: gpu.is_emulated() }
    }
}

/// Draws frames on a GPU. It holds one canvas's state from flush to flush, and the GPU's copy of
/// each image, batch and tile map that is still alive.
pub struct GpuRenderer(Renderer<Wgpu>);

impl GpuRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(gpu: &Gpu) -> Self {
        Self::with_tuning(gpu, GpuTuning::new(gpu))
    }

    /// The same, tuned by hand.
    pub fn with_tuning(gpu: &Gpu, tuning: GpuTuning) -> Self {
        Self(Renderer::new(Wgpu::new(gpu, tuning)))
    }

    /// Hands the GPU what the canvas has recorded, and empties the canvas. It does not wait for
    /// the pixels.
    ///
    /// Calls that were skipped are in the report. Errors are as for [`draw`](Self::draw).
    pub fn flush(
        &mut self,
        canvas: &mut Canvas,
        target: &mut GpuTarget,
    ) -> Result<&Report, GpuError> {
        canvas.flush(|frame| self.draw(frame, target))
    }

    /// Draws a frame. If its bytes are malformed, all that comes before the fault is still drawn.
    ///
    /// If the device is lost or out of memory, the frame is not drawn but still changes the
    /// canvas's state, and the GPU is emptied as by [`move_to`](Self::move_to).
    pub fn draw(&mut self, frame: &Frame, target: &mut GpuTarget) -> Result<&Report, GpuError> {
        if target.gpu.device() != self.0.driver().gpu.device() {
            return Err(GpuError::WrongDevice);
        }
        self.0.draw(frame, &target.view, target.size)
    }

    /// Carries on with another device, as after [`GpuError::DeviceLost`]. The canvas's state and
    /// all its resources come along, and baked images are drawn again. Surfaces become transparent.
    pub fn move_to(&mut self, gpu: &Gpu) {
        self.0.start_again(|driver| {
            let mut tuning = driver.tuning;
            if gpu.is_emulated() != driver.gpu.is_emulated() {
                tuning.specializes = gpu.is_emulated();
            }
            *driver = Wgpu::new(gpu, tuning);
        });
    }

    /// Starts again as a new canvas would, with no state, gradients, surfaces or defined resources.
    /// Fonts stay, and so do the caches.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Packs a frame that is about to be drawn with all that it inherits from earlier ones.
    pub fn capture(&self, frame: &Frame, target: &GpuTarget) -> Result<Capture, GpuError> {
        self.0.capture(frame, target.size, || target.to_image())
    }

    /// An image that has pixels of its own: a baked image as it is drawn, or any other as it is.
    pub fn read_image(&mut self, image: &Image) -> Result<Image, GpuError> {
        self.0.read_image(image)
    }

    /// The pixels of a numbered surface, as the last flush left them.
    pub fn read_surface(&self, surface: u16) -> Result<Option<Image>, GpuError> {
        self.0.read_surface(surface)
    }

    /// The bytes of the textures that it holds on the GPU now.
    pub fn texture_bytes(&self) -> u64 {
        self.0.driver().texture_bytes()
    }
}

impl std::fmt::Debug for GpuRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Wgpu { gpu, tuning, .. } = self.0.driver();
        f.debug_struct("GpuRenderer")
            .field("gpu", gpu)
            .field("tuning", tuning)
            .finish_non_exhaustive()
    }
}
