//! The renderer as its users see it.

use fellswoop_record::{Canvas, Capture, Frame, Image};
use fellswoop_scene::{
    Report, Scene,
    list::{DisplayList, TextureKey},
};

use super::{Gpu, GpuError, GpuTarget, driver::Driver};
use crate::Packer;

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
pub struct GpuRenderer {
    scene: Scene,
    backend: Backend,
}

struct Backend {
    tuning: GpuTuning,
    packer: Packer,
    driver: Driver,
    /// Whether the GPU has been emptied since the scene last heard.
    has_lost_bakes: bool,
}

impl GpuRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(gpu: &Gpu) -> Self {
        Self::with_tuning(gpu, GpuTuning::new(gpu))
    }

    /// The same, tuned by hand.
    pub fn with_tuning(gpu: &Gpu, tuning: GpuTuning) -> Self {
        Self { scene: Scene::new(), backend: Backend::new(gpu, tuning) }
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
        if target.gpu.device() != self.backend.driver.gpu.device() {
            return Err(GpuError::WrongDevice);
        }
        self.follow_losses();
        let mut drawn = Ok(());
        let played = self.scene.play(frame, target.size, |list, report| {
            drawn = self.backend.draw(list, Some(&target.view), report);
        });
        drawn?;
        Ok(played?)
    }

    /// Carries on with another device, as after [`GpuError::DeviceLost`]. The canvas's state and
    /// all its resources come along, and baked images are drawn again. Surfaces become transparent.
    pub fn move_to(&mut self, gpu: &Gpu) {
        let (old, mut tuning) = (&self.backend.driver.gpu, self.backend.tuning);
        if gpu.is_emulated() != old.is_emulated() {
            tuning.specializes = gpu.is_emulated();
        }
        self.backend = Backend::new(gpu, tuning);
    }

    /// Starts again as a new canvas would, with no state, gradients, surfaces or defined resources.
    /// Fonts stay, and so do the caches.
    pub fn restart(&mut self) {
        self.scene.restart();
        self.backend.packer.forget_surfaces();
    }

    /// Packs a frame that is about to be drawn with all that it inherits from earlier ones.
    pub fn capture(&self, frame: &Frame, target: &GpuTarget) -> Result<Capture, GpuError> {
        let mut failure = None;
        let capture = self.scene.capture(frame, target.size, |surface| {
            let read = surface
                .map_or_else(|| target.to_image().map(Some), |number| self.read_surface(number));
            read.map_err(|error| failure = Some(error)).ok()?
        });
        failure.map_or(Ok(capture), Err)
    }

    /// An image that has pixels of its own: a baked image as it is drawn, or any other as it is.
    pub fn read_image(&mut self, image: &Image) -> Result<Image, GpuError> {
        if image.pixels().is_ok() {
            return Ok(image.clone());
        }
        self.follow_losses();
        let mut drawn = Ok(());
        self.scene
            .show(image, |list| drawn = self.backend.draw(list, None, &mut Report::default()));
        drawn?;
        let baked = self.backend.read(TextureKey::Image(image.history().key()))?;
        Ok(baked.unwrap_or_else(|| {
            Image::new(image.width(), image.height()).expect("an image's size fits")
        }))
    }

    /// The pixels of a numbered surface, as the last flush left them.
    pub fn read_surface(&self, surface: u16) -> Result<Option<Image>, GpuError> {
        self.backend.read(TextureKey::Surface(surface))
    }

    /// The bytes of the textures that it holds on the GPU now.
    pub fn texture_bytes(&self) -> u64 {
        self.backend.driver.texture_bytes()
    }

    fn follow_losses(&mut self) {
        if std::mem::take(&mut self.backend.has_lost_bakes) {
            self.scene.forget_bakes();
        }
    }
}

impl Backend {
    fn new(gpu: &Gpu, tuning: GpuTuning) -> Self {
        let packer = Packer::new(gpu.device().limits().max_texture_array_layers, tuning.threads);
        Self { tuning, packer, driver: Driver::new(gpu, tuning), has_lost_bakes: true }
    }

    fn draw(
        &mut self,
        list: &DisplayList,
        target: Option<&wgpu::TextureView>,
        report: &mut Report,
    ) -> Result<(), GpuError> {
        let drawn =
            self.packer.pack(list, target.is_some()).map_err(GpuError::from).and_then(|packet| {
                packet.describe(report);
                self.driver.run(packet, target)
            });
        if drawn.is_err() {
            // The packer believes that the GPU has what never got there.
            *self = Self::new(&self.driver.gpu, self.tuning);
        }
        drawn
    }

    fn read(&self, key: TextureKey) -> Result<Option<Image>, GpuError> {
        let found = self.driver.atlas().zip(self.packer.find(key));
        found.map(|(atlas, picture)| self.driver.gpu.read_picture(atlas, picture)).transpose()
    }
}

impl std::fmt::Debug for GpuRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Backend { tuning, driver, .. } = &self.backend;
        f.debug_struct("GpuRenderer")
            .field("gpu", &driver.gpu)
            .field("tuning", tuning)
            .finish_non_exhaustive()
    }
}
