//! Carries out packets.

use std::collections::VecDeque;

use wgpu::{TextureFormat, TextureView, TextureViewDimension};

use super::{
    FORMAT, Gpu, GpuError, GpuTuning, begin_pass, corner, extent, pipelines::UNIFORM_BYTES,
    upload::Uploader,
};
use crate::{
    pack::Packer,
    packet::{Packet, Step, Surface},
    renderer::Driver,
    store::{Capacity, Piece},
};

/// A swap chain holds a program back, but nothing else does. So once the frames in flight hold
/// this much memory, and are at least three, a flush waits for the oldest.
const MOST_BYTES_IN_FLIGHT: usize = 128 << 20;
/// What any frame counts as.
const LEAST_FRAME_BYTES: usize = 2 << 20;

pub(super) struct Wgpu {
    pub gpu: Gpu,
    pub tuning: GpuTuning,
    table: Option<TextureView>,
    atlas: Option<TextureView>,
    workbench: Option<TextureView>,
    uniforms: Option<wgpu::Buffer>,
    uniform_capacity: Capacity,
    bindings: Option<wgpu::BindGroup>,
    uploader: Uploader,
    in_flight: VecDeque<(wgpu::SubmissionIndex, usize)>,
}

impl Wgpu {
    pub(super) fn new(gpu: &Gpu, tuning: GpuTuning) -> Self {
        Self {
            gpu: gpu.clone(),
            tuning,
            table: None,
            atlas: None,
            workbench: None,
            uniforms: None,
            uniform_capacity: Capacity::default(),
            bindings: None,
            uploader: Uploader::new(gpu),
            in_flight: VecDeque::new(),
        }
    }

    pub(super) fn texture_bytes(&self) -> u64 {
        let textures = [&self.table, &self.atlas, &self.workbench]
            .into_iter()
            .flatten()
            .map(TextureView::texture);
        textures.map(|texture| texture.format().theoretical_memory_footprint(texture.size())).sum()
    }

    fn throttle(&mut self) -> Result<(), GpuError> {
        while self.in_flight.len() >= 3
            && self.in_flight.iter().map(|(_, bytes)| bytes).sum::<usize>() > MOST_BYTES_IN_FLIGHT
        {
            self.gpu.wait_for(self.in_flight.pop_front().map(|(submission, _)| submission))?;
        }
        Ok(())
    }
}

impl Driver for Wgpu {
    type Target = TextureView;

    fn packer(&self) -> Packer {
        Packer::new(self.gpu.device().limits().max_texture_array_layers, self.tuning.threads)
    }

    fn read(&self, piece: &Piece, out: &mut [u8], stride: usize) -> Result<(), GpuError> {
        let atlas = self.atlas.as_ref().expect("a piece has been drawn");
        self.gpu.read(atlas.texture(), piece.origin, piece.size, out, stride)
    }

    fn run(&mut self, packet: &Packet, target: Option<&TextureView>) -> Result<(), GpuError> {
        let (gpu, bytes) = (&self.gpu.clone(), packet.bytes());
        self.throttle()?;
        let (layered, flat) = (TextureViewDimension::D2Array, TextureViewDimension::D2);
        let table_format = TextureFormat::Rgba32Uint;
        let (table, new_table) = resize(
            gpu,
            &mut self.table,
            "fellswoop table",
            packet.table_size,
            table_format,
            layered,
        )?;
        let (atlas, new_atlas) =
            resize(gpu, &mut self.atlas, "fellswoop atlas", packet.atlas_size, FORMAT, layered)?;
        let (workbench, _) = resize(
            gpu,
            &mut self.workbench,
            "fellswoop workbench",
            packet.workbench_size,
            FORMAT,
            flat,
        )?;
        self.uniform_capacity.need([packet.uniforms.len() as u32, 1, 1]);
        let uniform_bytes = u64::from(self.uniform_capacity.end_frame()[0]) * UNIFORM_BYTES;
        let (uniforms, new_uniforms) = resize_uniforms(gpu, &mut self.uniforms, uniform_bytes)?;
        if new_table || new_atlas || new_uniforms {
            self.bindings = None;
        }
        let bindings =
            self.bindings.get_or_insert_with(|| gpu.0.pipelines.bind(uniforms, table, atlas));

        let view = |surface| match surface {
            Surface::Target => target.expect("the packet was made for a target"),
            Surface::Workbench => workbench,
            Surface::Atlas => atlas,
        };
        let submission = gpu.allocating(|| {
            gpu.write_buffer(uniforms, bytemuck::cast_slice(&packet.uniforms))?;
            let mut encoder = gpu.device().create_command_encoder(&Default::default());
            let writes = (packet.table_writes().map(|write| (table.texture(), write)))
                .chain(packet.atlas_writes().map(|write| (atlas.texture(), write)));
            self.uploader.send(writes, bytes >= self.tuning.mapped_from_bytes, &mut encoder)?;
            let steps = Steps { gpu, packet, bindings, specializes: self.tuning.specializes };
            steps.encode(view, &mut encoder);
            gpu.submit(encoder)
        })?;
        self.in_flight.push_back((submission, bytes.max(LEAST_FRAME_BYTES)));
        Ok(())
    }
}

struct Steps<'a> {
    gpu: &'a Gpu,
    packet: &'a Packet,
    bindings: &'a wgpu::BindGroup,
    specializes: bool,
}

impl Steps<'_> {
    fn encode<'a>(
        &self,
        view: impl Fn(Surface) -> &'a TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        for step in &self.packet.steps {
            match *step {
                Step::Copy { from, to, size: [width, height] } => {
                    let [from, to] =
                        [from, to].map(|(surface, at)| corner(view(surface).texture(), at));
                    encoder.copy_texture_to_texture(from, to, extent([width, height, 1]));
                }
                Step::Pass { onto, size: [width, height], clear, ref draws } => {
                    let mut pass = begin_pass(encoder, view(onto), clear);
                    pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
                    self.draw(&mut pass, draws.clone());
                }
            }
        }
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, draws: std::ops::Range<usize>) {
        pass.set_index_buffer(self.gpu.0.indices.slice(..), wgpu::IndexFormat::Uint16);
        let mut current = None;
        for index in draws {
            let call = self.packet.draws[index];
            let wanted = (call.blend, if self.specializes { call.flags } else { 0 });
            if current.replace(wanted) != Some(wanted) {
                pass.set_pipeline(&self.gpu.0.pipelines.get(wanted.0, wanted.1));
            }
            pass.set_bind_group(0, self.bindings, &[index as u32 * UNIFORM_BYTES as u32]);
            pass.draw_indexed(0..call.indices, 0, 0..call.instances);
        }
    }
}

/// The texture at this size, and whether it is new. One with layers keeps what it can of the old.
fn resize<'a>(
    gpu: &Gpu,
    slot: &'a mut Option<TextureView>,
    label: &str,
    size: [u32; 3],
    format: TextureFormat,
    dimension: TextureViewDimension,
) -> Result<(&'a TextureView, bool), GpuError> {
    let old = slot.take();
    if let Some(old) = old.as_ref().filter(|old| old.texture().size() == extent(size)) {
        return Ok((slot.insert(old.clone()), false));
    }
    let new = gpu.create_texture(label, size, format, dimension)?;
    if let Some(old) = old.filter(|_| dimension == TextureViewDimension::D2Array) {
        let (from, to) = (old.texture(), new.texture());
        let old_size = [from.width(), from.height(), from.depth_or_array_layers()];
        let kept = extent([0, 1, 2].map(|axis| size[axis].min(old_size[axis])));
        let mut encoder = gpu.device().create_command_encoder(&Default::default());
        encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), kept);
        // By itself, since plain writes come before all else in a submission.
        gpu.submit(encoder)?;
    }
    Ok((slot.insert(new), true))
}

fn resize_uniforms<'a>(
    gpu: &Gpu,
    slot: &'a mut Option<wgpu::Buffer>,
    size: u64,
) -> Result<(&'a wgpu::Buffer, bool), GpuError> {
    if let Some(old) = slot.take().filter(|old| old.size() == size) {
        return Ok((slot.insert(old), false));
    }
    if size > gpu.device().limits().max_buffer_size.min(u32::MAX.into()) {
        return Err(GpuError::OutOfMemory);
    }
    let descriptor = wgpu::BufferDescriptor {
        label: Some("fellswoop uniforms"),
        size,
        usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    };
    Ok((slot.insert(gpu.allocating(|| Ok(gpu.device().create_buffer(&descriptor)))?), true))
}
