//! What a renderer does whichever driver it has.

use fellswoop_record::{Capture, Frame, Image};
use fellswoop_scene::{
    Report, Scene,
    list::{DisplayList, Pixel, TextureKey},
};

use crate::{GpuError, pack::Packer, packet::Packet, store::Piece};

/// Carries out packets.
pub(crate) trait Driver {
    type Target;

    /// A packer for a GPU that holds nothing.
    fn packer(&self) -> Packer;
    /// `target` is there if the packet draws into it.
    fn run(&mut self, packet: &Packet, target: Option<&Self::Target>) -> Result<(), GpuError>;
    /// Copies a piece from the atlas to rows of `out` that are `stride` bytes apart.
    fn read(&self, piece: &Piece, out: &mut [u8], stride: usize) -> Result<(), GpuError>;
}

pub(crate) struct Renderer<D> {
    pub scene: Scene,
    backend: Backend<D>,
}

struct Backend<D> {
    driver: D,
    packer: Packer,
    /// Whether the packer has started again since the scene last heard.
    has_lost_bakes: bool,
}

impl<D: Driver> Renderer<D> {
    pub(crate) fn new(driver: D) -> Self {
        let backend = Backend { packer: driver.packer(), driver, has_lost_bakes: false };
        Self { scene: Scene::new(), backend }
    }

    pub(crate) fn driver(&self) -> &D {
        &self.backend.driver
    }

    /// Changes the driver, and counts on nothing that the GPU held.
    pub(crate) fn start_again(&mut self, change: impl FnOnce(&mut D)) {
        change(&mut self.backend.driver);
        self.backend.start_again();
    }

    pub(crate) fn draw(
        &mut self,
        frame: &Frame,
        target: &D::Target,
        size: [u16; 2],
    ) -> Result<&Report, GpuError> {
        self.follow_losses();
        let mut drawn = Ok(());
        let played = self.scene.play(frame, size, |list, report| {
            drawn = self.backend.draw(list, Some(target), report);
        });
        drawn?;
        Ok(played?)
    }

    pub(crate) fn restart(&mut self) {
        self.scene.restart();
        self.backend.packer.forget_surfaces();
    }

    pub(crate) fn read_image(&mut self, image: &Image) -> Result<Image, GpuError> {
        let image = &image.to_true_color();
        if image.pixels().is_ok() {
            return Ok(image.clone());
        }
        self.follow_losses();
        let mut drawn = Ok(());
        self.scene
            .show(image, |list| drawn = self.backend.draw(list, None, &mut Report::default()));
        drawn?;
        let blank = || Image::new(image.width(), image.height()).expect("an image's size fits");
        Ok(self.read(TextureKey::Image(image.history().key()))?.unwrap_or_else(blank))
    }

    pub(crate) fn read_surface(&self, surface: u16) -> Result<Option<Image>, GpuError> {
        self.read(TextureKey::Surface(surface))
    }

    pub(crate) fn capture(
        &self,
        frame: &Frame,
        size: [u16; 2],
        read_target: impl Fn() -> Result<Image, GpuError>,
    ) -> Result<Capture, GpuError> {
        let mut failure = None;
        let capture = self.scene.capture(frame, size, |surface| {
            let read =
                surface.map_or_else(|| read_target().map(Some), |number| self.read_surface(number));
            read.map_err(|error| failure = Some(error)).ok()?
        });
        failure.map_or(Ok(capture), Err)
    }

    fn read(&self, key: TextureKey) -> Result<Option<Image>, GpuError> {
        let Some(picture) = self.backend.packer.find(key) else { return Ok(None) };
        let stride = picture.size[0] as usize * 4;
        let mut bytes = vec![0; stride * picture.size[1] as usize];
        for piece in &picture.pieces {
            let [x, y] = piece.start.map(|at| at as usize);
            self.driver().read(piece, &mut bytes[y * stride + x * 4..], stride)?;
        }
        Ok(Some(Pixel::to_image(&bytes, picture.size.map(|side| side as u16), stride)))
    }

    fn follow_losses(&mut self) {
        if std::mem::take(&mut self.backend.has_lost_bakes) {
            self.scene.forget_bakes();
        }
    }
}

impl<D: Driver> Backend<D> {
    fn draw(
        &mut self,
        list: &DisplayList,
        target: Option<&D::Target>,
        report: &mut Report,
    ) -> Result<(), GpuError> {
        let packed = self.packer.pack(list, target.is_some()).map_err(GpuError::from);
        let drawn = packed.and_then(|packet| {
            packet.describe(report);
            self.driver.run(packet, target)
        });
        if drawn.is_err() {
            // The packer believes that the GPU has what never got there.
            self.start_again();
        }
        drawn
    }

    fn start_again(&mut self) {
        (self.packer, self.has_lost_bakes) = (self.driver.packer(), true);
    }
}
