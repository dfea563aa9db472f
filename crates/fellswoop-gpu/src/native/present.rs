//! Draws a target into a program's own texture.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use wgpu::{TextureFormat, TextureFormatFeatureFlags};

use super::{GpuError, GpuTarget, begin_pass, pipelines};

/// A pipeline for each format, with blending or without.
#[derive(Default)]
pub(super) struct Presenter(Mutex<HashMap<(TextureFormat, bool), wgpu::RenderPipeline>>);

impl Presenter {
    pub(super) fn draw(
        &self,
        source: &GpuTarget,
        texture: &wgpu::Texture,
        blends: bool,
    ) -> Result<(), GpuError> {
        let (gpu, device) = (&source.gpu, source.gpu.device());
        check_suitable(source, texture, blends).map_err(GpuError::UnsuitableTexture)?;
        gpu.check()?;
        let pipeline = self.pipeline(device, texture.format(), blends);
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("fellswoop"),
            layout: &pipeline.get_bind_group_layout(0),
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&source.view),
            }],
        });
        let view = texture.create_view(&wgpu::TextureViewDescriptor {
            mip_level_count: Some(1),
            ..Default::default()
        });

        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = begin_pass(&mut encoder, &view, (!blends).then(Default::default));
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.draw(0..3, 0..1);
        drop(pass);
        gpu.submit(encoder).map(drop)
    }

    fn pipeline(
        &self,
        device: &wgpu::Device,
        format: TextureFormat,
        blends: bool,
    ) -> wgpu::RenderPipeline {
        let compile = || {
            use TextureFormat::*;
            let is_linear = format.has_srgb_suffix()
                || matches!(format, Rgba16Float | Rgba32Float | Rg11b10Ufloat);
            let constants = [("IS_LINEAR", is_linear), ("BLENDS", blends)]
                .map(|(name, is)| (name, f64::from(is)));
            let blend = blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            let module = device.create_shader_module(wgpu::include_wgsl!("present.wgsl"));
            pipelines::create(
                device,
                None,
                &module,
                &constants,
                wgpu::ColorTargetState { blend, ..format.into() },
            )
        };
        let mut pipelines = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pipelines.entry((format, blends)).or_insert_with(compile).clone()
    }
}

/// Finds what wgpu would panic on.
fn check_suitable(
    source: &GpuTarget,
    texture: &wgpu::Texture,
    blends: bool,
) -> Result<(), &'static str> {
    let format = texture.format();
    let features = format.guaranteed_format_features(source.gpu.device().features());
    let has_color =
        matches!(format.sample_type(None, None), Some(wgpu::TextureSampleType::Float { .. }));
    let faults = [
        (texture == source.texture(), "it is the target's own"),
        (texture.size() != source.texture().size(), "its size is not the target's"),
        (
            !texture.usage().contains(wgpu::TextureUsages::RENDER_ATTACHMENT),
            "it lacks `RENDER_ATTACHMENT`",
        ),
        (texture.sample_count() != 1, "it is multisampled"),
        (!has_color, "its format holds integers or depth"),
        (
            blends && !features.flags.contains(TextureFormatFeatureFlags::BLENDABLE),
            "its format cannot blend",
        ),
    ];
    faults.into_iter().find(|&(is_so, _)| is_so).map_or(Ok(()), |(_, fault)| Err(fault))
}
