//! A device and a target for the peers that draw through wgpu.

use anyhow::Result;
use pollster::block_on;

use super::frame_from;
use crate::{
    contenders::SitsOut,
    picture::Picture,
    variant::{Adapter, Api},
};

pub struct Offscreen {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub target: wgpu::TextureView,
    pub adapter: Adapter,
}

impl Offscreen {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn new(api: Api, [width, height]: [u16; 2]) -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: match api {
                Api::Vulkan => wgpu::Backends::VULKAN,
                Api::Gl => wgpu::Backends::GL,
            },
            flags: wgpu::InstanceFlags::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let adapter = block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        }))
        .map_err(SitsOut::because)?;
        let (device, queue) = block_on(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: adapter.limits(),
            ..Default::default()
        }))?;
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d {
                width: width.into(),
                height: height.into(),
                depth_or_array_layers: 1,
            },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: Self::FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let target = texture.create_view(&Default::default());
        Ok(Self { device, queue, target, adapter: Adapter::named(adapter.get_info().name) })
    }

    pub fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    pub fn wait(&self) {
        // On GL, even an indefinite wait gives up after two seconds.
        while let Err(error) = self.device.poll(wgpu::PollType::wait_indefinitely()) {
            assert!(matches!(error, wgpu::PollError::Timeout), "{error}");
        }
    }

    pub fn picture(&self) -> Picture {
        let size = self.target.texture().size();
        let row_bytes = 4 * size.width;
        assert!(row_bytes.is_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (row_bytes * size.height).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(row_bytes), ..Default::default() };
        let mut encoder = self.encoder();
        encoder.copy_texture_to_buffer(
            self.target.texture().as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            size,
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait();
        let frame = frame_from(&buffer.get_mapped_range(..).expect("the buffer was not mapped"));
        Picture { width: size.width as usize, height: size.height as usize, ..frame }
    }
}
