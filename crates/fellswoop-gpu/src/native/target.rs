//! The texture that frames are drawn into.

use fellswoop_record::{Image, limits};
use fellswoop_scene::list::Pixel;

use super::{FORMAT, Gpu, GpuError, begin_pass};

/// Pixels on the GPU. They keep whatever a frame does not draw over, which those of a swap chain
/// do not.
#[derive(Debug)]
pub struct GpuTarget {
    pub(super) gpu: Gpu,
    pub(super) view: wgpu::TextureView,
    pub(super) size: [u16; 2],
}

impl GpuTarget {
    /// A transparent target. It may have no pixels, as a minimised window does.
    pub fn new(gpu: &Gpu, width: u32, height: u32) -> Result<Self, GpuError> {
        let limit = gpu.device().limits().max_texture_dimension_2d.min(limits::IMAGE_SIDE);
        if width.max(height) > limit {
            return Err(GpuError::TargetTooLarge { width, height, limit });
        }
        gpu.check()?;
        let (size, flat) = ([width.max(1), height.max(1), 1], wgpu::TextureViewDimension::D2);
        let view = gpu.create_texture("fellswoop target", size, FORMAT, flat)?;
        Ok(Self { gpu: gpu.clone(), view, size: [width as u16, height as u16] })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.size[0].into()
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.size[1].into()
    }

    /// For a program's own shaders to read: `Rgba8Unorm`, premultiplied, and in sRGB's levels.
    pub fn texture(&self) -> &wgpu::Texture {
        self.view.texture()
    }

    /// Makes every pixel transparent.
    pub fn clear(&mut self) {
        let mut encoder = self.gpu.device().create_command_encoder(&Default::default());
        begin_pass(&mut encoder, &self.view, Some(Pixel::TRANSPARENT));
        self.gpu.queue().submit([encoder.finish()]);
    }

    /// Replaces the pixels of a texture of the same size, such as a window's. They come out alike
    /// whether or not its format is sRGB.
    pub fn copy_to(&self, texture: &wgpu::Texture) -> Result<(), GpuError> {
        self.gpu.0.presenter.draw(self, texture, false)
    }

    /// Lays the pixels over those of a texture of the same size. That mixes translucent pixels in
    /// linear light if its format is sRGB or floating point.
    pub fn blend_onto(&self, texture: &wgpu::Texture) -> Result<(), GpuError> {
        self.gpu.0.presenter.draw(self, texture, true)
    }

    /// Waits for the GPU, and gives the pixels as premultiplied RGBA, row by row.
    pub fn read_bytes(&self) -> Result<Vec<u8>, GpuError> {
        let stride = self.width() as usize * 4;
        let mut bytes = vec![0; stride * self.height() as usize];
        if !bytes.is_empty() {
            self.gpu.read(self.texture(), [0; 3], self.size.map(u32::from), &mut bytes, stride)?;
        }
        Ok(bytes)
    }

    /// Waits for the GPU, and gives a copy with straight alpha, to save or to draw.
    pub fn to_image(&self) -> Result<Image, GpuError> {
        Ok(Pixel::to_image(&self.read_bytes()?, self.size, self.width() as usize * 4))
    }
}
