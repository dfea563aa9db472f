//! The driver for wgpu, and the renderer as its users see it.

mod device;
mod driver;

mod pipelines;
mod present;
mod readback;
mod renderer;
mod target;
mod upload;

pub use device::Gpu;

pub use renderer::{GpuRenderer, GpuTuning};
pub use target::GpuTarget;
/// The version that the renderer is built on, for programs that share a device with it.
pub use wgpu;

pub use crate::GpuError;

/// Of every texture that is drawn into. An sRGB format would blend in linear light.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

fn extent([width, height, depth_or_array_layers]: [u32; 3]) -> wgpu::Extent3d {
    wgpu::Extent3d { width, height, depth_or_array_layers }
}

/// A texture, from a left, a top and a layer.
fn corner(texture: &wgpu::Texture, [x, y, z]: [u32; 3]) -> wgpu::TexelCopyTextureInfo<'_> {
    wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z }, ..texture.as_image_copy() }
}

/// Rows of bytes, `stride` apart.
fn rows(offset: u64, stride: usize) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(stride as u32), rows_per_image: None }
}

/// How far apart rows of this length must be in a buffer.
fn buffer_stride(row_bytes: usize) -> usize {
    row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT as usize)
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: Option<fellswoop_scene::list::Pixel>,
) -> wgpu::RenderPass<'a> {
    let load = clear.map_or(wgpu::LoadOp::Load, |color| {
        let [r, g, b, a] = color.0.to_le_bytes().map(|channel| f64::from(channel) / 255.0);
        wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a })
    });
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some("fellswoop"),
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}
