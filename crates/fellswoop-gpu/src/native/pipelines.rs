//! The shader, compiled for each blend when that is first drawn.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use wgpu::{BindingType, ShaderStages};

use super::FORMAT;
use crate::{
    packet::{Blend, Factor, Uniforms},
    shader,
};

pub(super) const UNIFORM_BYTES: u64 = size_of::<Uniforms>() as u64;

pub(super) struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    bindings: wgpu::BindGroupLayout,
    layout: wgpu::PipelineLayout,
    bilinear: wgpu::Sampler,
    compiled: Mutex<HashMap<(Blend, u32), wgpu::RenderPipeline>>,
}

impl Pipelines {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let label = Some("fellswoop");
        let entry = |binding, visibility, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        let uniforms = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(UNIFORM_BYTES),
        };
        let entries = &[
            entry(0, ShaderStages::VERTEX_FRAGMENT, uniforms),
            entry(1, ShaderStages::VERTEX_FRAGMENT, texture(wgpu::TextureSampleType::Uint)),
            entry(
                2,
                ShaderStages::FRAGMENT,
                texture(wgpu::TextureSampleType::Float { filterable: true }),
            ),
            entry(
                3,
                ShaderStages::FRAGMENT,
                BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            ),
        ];
        let bindings =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries });
        let source = wgpu::ShaderSource::Wgsl(shader::source().into());
        Self {
            device: device.clone(),
            module: device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source }),
            layout: device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label,
                bind_group_layouts: &[Some(&bindings)],
                immediate_size: 0,
            }),
            bindings,
            bilinear: device.create_sampler(&wgpu::SamplerDescriptor {
                label,
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            compiled: Mutex::default(),
        }
    }

    pub(super) fn bind(
        &self,
        buffer: &wgpu::Buffer,
        table: &wgpu::TextureView,
        atlas: &wgpu::TextureView,
    ) -> wgpu::BindGroup {
        use wgpu::BindingResource::*;
        let uniforms =
            wgpu::BufferBinding { buffer, offset: 0, size: wgpu::BufferSize::new(UNIFORM_BYTES) };
        let resources =
            [Buffer(uniforms), TextureView(table), TextureView(atlas), Sampler(&self.bilinear)];
        let entries = resources
            .into_iter()
            .zip(0..)
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource });
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("fellswoop"),
            layout: &self.bindings,
            entries: &entries.collect::<Vec<_>>(),
        })
    }

    /// With `only_flags` of 0, the pipeline draws anything.
    pub(super) fn get(&self, blend: Blend, only_flags: u32) -> wgpu::RenderPipeline {
        let mut compiled = self.compiled.lock().unwrap_or_else(PoisonError::into_inner);
        let compile = || {
            let constants = &[("ONLY_FLAGS", only_flags.into())];
            let output =
                wgpu::ColorTargetState { blend: Some(blend_state(blend)), ..FORMAT.into() };
            create(&self.device, Some(&self.layout), &self.module, constants, output)
        };
        compiled.entry((blend, only_flags)).or_insert_with(compile).clone()
    }
}

/// A pipeline for a module's one vertex shader and one fragment shader.
pub(super) fn create(
    device: &wgpu::Device,
    layout: Option<&wgpu::PipelineLayout>,
    module: &wgpu::ShaderModule,
    constants: &[(&str, f64)],
    output: wgpu::ColorTargetState,
) -> wgpu::RenderPipeline {
    let compilation_options = wgpu::PipelineCompilationOptions { constants, ..Default::default() };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("fellswoop"),
        layout,
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: compilation_options.clone(),
            buffers: &[],
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: None,
            compilation_options,
            targets: &[Some(output)],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

fn blend_state(Blend { color, alpha, subtracts }: Blend) -> wgpu::BlendState {
    use wgpu::{BlendFactor, BlendOperation};
    let factor = |factor| match factor {
        Factor::Zero => BlendFactor::Zero,
        Factor::One => BlendFactor::One,
        Factor::SourceAlpha => BlendFactor::SrcAlpha,
        Factor::OneMinusSourceAlpha => BlendFactor::OneMinusSrcAlpha,
        Factor::OneMinusSource => BlendFactor::OneMinusSrc,
        Factor::Destination => BlendFactor::Dst,
        Factor::DestinationAlpha => BlendFactor::DstAlpha,
        Factor::OneMinusDestinationAlpha => BlendFactor::OneMinusDstAlpha,
    };
    let component = |[source, destination]: [Factor; 2], subtracts| wgpu::BlendComponent {
        src_factor: factor(source),
        dst_factor: factor(destination),
        operation: if subtracts { BlendOperation::ReverseSubtract } else { BlendOperation::Add },
    };
    wgpu::BlendState { color: component(color, subtracts), alpha: component(alpha, false) }
}
