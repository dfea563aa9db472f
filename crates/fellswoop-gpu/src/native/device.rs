//! A device, and what all its renderers share.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use super::{GpuError, pipelines::Pipelines, present::Presenter};
use crate::{packet, shader::PAGE};

/// A GPU to draw with. Clones are cheap, and share its compiled shaders.
#[derive(Clone)]
pub struct Gpu(pub(super) Arc<Shared>);

pub(super) struct Shared {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub pipelines: Pipelines,
    pub presenter: Presenter,
    pub indices: wgpu::Buffer,
}

impl Gpu {
    /// Opens the fastest GPU. It needs no display. The environment variable `WGPU_BACKEND` can
    /// name the API: `vulkan`, `gl`, `metal` or `dx12`.
    pub fn new() -> Result<Self, GpuError> {
        Self::with_backends(wgpu::Backends::all().with_env())
    }

    /// Opens the fastest GPU that one of these APIs reaches.
    pub fn with_backends(backends: wgpu::Backends) -> Result<Self, GpuError> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
        });
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        Self::from_adapter(&adapter)
    }

    /// Opens an adapter that the program has chosen, such as one that suits a window.
    pub fn from_adapter(adapter: &wgpu::Adapter) -> Result<Self, GpuError> {
        let required_limits =
            wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
        Self::from_device(&device, &queue)
    }

    /// Draws on a device that the program has already. WebGL2's limits are enough, with no
    /// features. The device's callbacks and error handler stay the program's.
    pub fn from_device(device: &wgpu::Device, queue: &wgpu::Queue) -> Result<Self, GpuError> {
        if device.limits().max_texture_dimension_2d < PAGE {
            return Err(GpuError::NoAdapter(format!(
                "its textures are under {PAGE} pixels a side"
            )));
        }
        let corners = packet::indices();
        let indices = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("fellswoop indices"),
            size: size_of_val(&corners[..]) as u64,
            usage: wgpu::BufferUsages::INDEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let gpu = Self(Arc::new(Shared {
            device: device.clone(),
            queue: queue.clone(),
            pipelines: Pipelines::new(device),
            presenter: Presenter::default(),
            indices,
        }));
        gpu.write_buffer(&gpu.0.indices, bytemuck::cast_slice(&corners))?;
        Ok(gpu)
    }

    /// The device.
    pub fn device(&self) -> &wgpu::Device {
        &self.0.device
    }

    /// Its queue.
    pub fn queue(&self) -> &wgpu::Queue {
        &self.0.queue
    }

    /// Whether it is only a program on the CPU, such as llvmpipe. The CPU renderer is far faster
    /// than those.
    pub fn is_emulated(&self) -> bool {
        self.device().adapter_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Returns once everything that has been flushed is drawn.
    pub fn wait(&self) -> Result<(), GpuError> {
        self.wait_for(None)?;
        self.check()
    }

    pub(super) fn wait_for(
        &self,
        submission_index: Option<wgpu::SubmissionIndex>,
    ) -> Result<(), GpuError> {
        let wait = wgpu::PollType::Wait { submission_index, timeout: None };
        loop {
            // wgpu panics if it is here that the driver reports a loss.
            match catch_unwind(AssertUnwindSafe(|| self.device().poll(wait.clone()))) {
                Ok(Ok(_)) => return Ok(()),
                // GL cannot wait for more than two seconds at a time.
                Ok(Err(wgpu::PollError::Timeout)) => {}
                _ => return Err(GpuError::DeviceLost),
            }
        }
    }

    pub(super) fn submit(
        &self,
        encoder: wgpu::CommandEncoder,
    ) -> Result<wgpu::SubmissionIndex, GpuError> {
        self.queue().submit([encoder.finish()]).ok_or(GpuError::DeviceLost)
    }

    /// Whether the device still works.
    pub(super) fn check(&self) -> Result<(), GpuError> {
        let first: [u16; 2] = [0, 1];
        self.write_buffer(&self.0.indices, bytemuck::cast_slice(&first))
    }

    /// A lost device ignores most calls. This one tells, without taking the device's callback.
    pub(super) fn write_buffer(&self, buffer: &wgpu::Buffer, bytes: &[u8]) -> Result<(), GpuError> {
        let Some(size) = wgpu::BufferSize::new(bytes.len() as u64) else { return self.check() };
        let mut staging =
            self.queue().write_buffer_with(buffer, 0, size).ok_or(GpuError::DeviceLost)?;
        staging.copy_from_slice(bytes);
        Ok(())
    }

    /// Runs calls that take memory, for which wgpu would otherwise panic.
    pub(super) fn allocating<T>(
        &self,
        calls: impl FnOnce() -> Result<T, GpuError>,
    ) -> Result<T, GpuError> {
        let scope = self.device().push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let made = calls();
        pollster::block_on(scope.pop()).map_or(made, |_| Err(GpuError::OutOfMemory))
    }

    /// Any texture can be copied from and into, and read by a shader.
    pub(super) fn create_texture(
        &self,
        label: &str,
        size: [u32; 3],
        format: wgpu::TextureFormat,
        dimension: wgpu::TextureViewDimension,
    ) -> Result<wgpu::TextureView, GpuError> {
        use wgpu::TextureUsages as Usages;
        let mut usage = Usages::COPY_SRC | Usages::COPY_DST | Usages::TEXTURE_BINDING;
        usage.set(Usages::RENDER_ATTACHMENT, dimension == wgpu::TextureViewDimension::D2);
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: super::extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: Some(dimension),
        };
        let texture = self.allocating(|| Ok(self.device().create_texture(&descriptor)))?;
        Ok(texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(dimension),
            ..Default::default()
        }))
    }
}

/// The adapter's name and API, such as `llvmpipe (Vulkan, emulated)`.
impl std::fmt::Display for Gpu {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let wgpu::AdapterInfo { name, backend, .. } = self.device().adapter_info();
        write!(f, "{name} ({backend:?}{})", if self.is_emulated() { ", emulated" } else { "" })
    }
}

impl std::fmt::Debug for Gpu {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Gpu({self})")
    }
}
