//! Two ways to get bytes into textures. Neither waits for a frame in flight.

use wgpu::{BufferSize, util::StagingBelt};

use super::{Gpu, GpuError, buffer_stride, corner, extent, rows};
use crate::{packet::Write, store::Capacity};

/// The size of each mapped buffer. A larger write is shared among several.
const CHUNK_BYTES: usize = 1 << 20;
/// Direct3D's for the start of a copy, which is the strictest.
const ALIGNMENT: BufferSize = BufferSize::new(512).unwrap();

pub(super) struct Uploader {
    gpu: Gpu,
    /// Mapped buffers, each used again once the GPU has read it.
    belt: StagingBelt,
    /// In chunks a frame. The belt only grows, so it is replaced when this falls.
    capacity: Capacity,
    chunks: u32,
}

impl Uploader {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self { gpu: gpu.clone(), belt: belt(gpu), capacity: Capacity::default(), chunks: 0 }
    }

    /// A plain write makes wgpu find new memory for it, which is cheap only while it is small.
    pub(super) fn send<'a>(
        &mut self,
        writes: impl Iterator<Item = (&'a wgpu::Texture, Write<'a>)>,
        is_mapped: bool,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Result<(), GpuError> {
        let mut mapped_bytes = 0;
        for (texture, write @ Write { origin, size: [width, height], bytes }) in writes {
            if is_mapped {
                mapped_bytes += bytes.len();
                self.send_mapped(texture, write, encoder)?;
            } else {
                let (layout, size) =
                    (rows(0, bytes.len() / height as usize), extent([width, height, 1]));
                self.gpu.queue().write_texture(corner(texture, origin), bytes, layout, size);
            }
        }
        self.belt.finish_and_recall_on_submit(encoder);

        self.capacity.need([mapped_bytes.div_ceil(CHUNK_BYTES) as u32, 1, 1]);
        let [chunks, ..] = self.capacity.end_frame();
        if chunks < std::mem::replace(&mut self.chunks, chunks) {
            self.belt = belt(&self.gpu);
        }
        Ok(())
    }

    fn send_mapped(
        &mut self,
        texture: &wgpu::Texture,
        Write { origin: [x, top, layer], size: [width, height], bytes }: Write<'_>,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Result<(), GpuError> {
        let row_bytes = bytes.len() / height as usize;
        let stride = buffer_stride(row_bytes);
        let band_rows = CHUNK_BYTES / stride;
        for (band, y) in bytes.chunks(band_rows * row_bytes).zip((top..).step_by(band_rows)) {
            let height = band.len() / row_bytes;
            let size = BufferSize::new((height * stride) as u64).expect("a write is not empty");
            let room = self.belt.allocate(size, ALIGNMENT);
            let mut mapped = room.get_mapped_range_mut().map_err(|_| GpuError::DeviceLost)?;
            for (row, start) in band.chunks(row_bytes).zip((0..).step_by(stride)) {
                mapped.slice(start..start + row_bytes).copy_from_slice(row);
            }
            let from = wgpu::TexelCopyBufferInfo {
                buffer: room.buffer(),
                layout: rows(room.offset(), stride),
            };
            encoder.copy_buffer_to_texture(
                from,
                corner(texture, [x, y, layer]),
                extent([width, height as u32, 1]),
            );
        }
        Ok(())
    }
}

fn belt(gpu: &Gpu) -> StagingBelt {
    StagingBelt::new(gpu.device().clone(), CHUNK_BYTES as u64)
}
