//! Brings pixels back from the GPU.

use super::{Gpu, GpuError, buffer_stride, corner, extent, rows};

/// A large picture comes back in bands of this size, far below any limit on a buffer.
const BAND_BYTES: usize = 16 << 20;

impl Gpu {
    /// Copies a rectangle of a texture to rows of `out` that are `out_stride` bytes apart.
    pub(super) fn read(
        &self,
        texture: &wgpu::Texture,
        [x, top, layer]: [u32; 3],
        [width, height]: [u32; 2],
        out: &mut [u8],
        out_stride: usize,
    ) -> Result<(), GpuError> {
        let row_bytes = width as usize * 4;
        let stride = buffer_stride(row_bytes);
        let band_rows = (BAND_BYTES / stride).min(height as usize);
        let descriptor = wgpu::BufferDescriptor {
            label: Some("fellswoop readback"),
            size: (band_rows * stride) as u64,
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        };
        let buffer = &self.allocating(|| Ok(self.device().create_buffer(&descriptor)))?;
        for (y, out) in (0..height).step_by(band_rows).zip(out.chunks_mut(band_rows * out_stride)) {
            let band_rows = (height - y).min(band_rows as u32);
            let mut encoder = self.device().create_command_encoder(&Default::default());
            let to = wgpu::TexelCopyBufferInfo { buffer, layout: rows(0, stride) };
            encoder.copy_texture_to_buffer(
                corner(texture, [x, top + y, layer]),
                to,
                extent([width, band_rows, 1]),
            );
            let submission = self.submit(encoder)?;
            let (sender, mapping) = std::sync::mpsc::channel();
            buffer.map_async(wgpu::MapMode::Read, .., move |mapped| _ = sender.send(mapped));
            self.wait_for(Some(submission))?;
            // Another thread's wait may be the one that runs the callback.
            mapping.recv().ok().and_then(Result::ok).ok_or(GpuError::DeviceLost)?;

            let mapped = buffer.get_mapped_range(..).map_err(|_| GpuError::DeviceLost)?;
            for (row, out) in
                mapped.chunks(stride).zip(out.chunks_mut(out_stride)).take(band_rows as usize)
            {
                out[..row_bytes].copy_from_slice(&row[..row_bytes]);
            }
            drop(mapped);
            buffer.unmap();
        }
        Ok(())
    }
}
