//! vello_gpu, which cuts paths into strips on the CPU and fills them through wgpu.

use anyhow::Result;
use glifo::Glyph;
use vello_gpu::{
    ClearSettings, Image, ImageSource, Pixmap, RenderSize, RenderTargetConfig, Renderer, Resources,
    TargetInit, TextureBindings,
    kurbo::{Affine, BezPath, Rect, Stroke},
    peniko::{Color, Gradient, ImageSampler},
};

use super::offscreen::Offscreen;
use crate::{
    cases::Case,
    contenders::{
        Contender, Entry, animate,
        vello::{
            case,
            painter::{Backend, VelloPainter, solid},
            text::Line,
        },
    },
    picture::Picture,
    scene::{BACKGROUND, HEIGHT, Scene, WIDTH},
    variant::{Adapter, Api, Variant},
};

pub struct VelloGpu;

impl Contender for VelloGpu {
    fn name(&self) -> &'static str {
        "vello_gpu"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        animate(scene, VelloPainter::new(scene, Surface::new(variant.api()?, [WIDTH, HEIGHT])?)?)
    }

    fn enter_case(&self, case: &Case, variant: Variant) -> Entry {
        case::enter(case, Surface::new(variant.api()?, case.size)?)
    }
}

struct Surface {
    scene: vello_gpu::Scene,
    renderer: Renderer,
    resources: Resources,
    gpu: Offscreen,
}

impl Surface {
    fn new(api: Api, [width, height]: [u16; 2]) -> Result<Self> {
        let gpu = Offscreen::new(api, [width, height])?;
        let config = RenderTargetConfig { format: Offscreen::FORMAT, width, height };
        let (renderer, resources) = Renderer::new(&gpu.device, &config);
        Ok(Self { scene: vello_gpu::Scene::new(width, height), renderer, resources, gpu })
    }
}

impl Backend for Surface {
    type Image = ImageSource;

    fn load(&mut self, picture: Picture) -> ImageSource {
        let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
        pixmap.data_as_u8_slice_mut().copy_from_slice(picture.pixels.as_flattened());
        let Offscreen { device, queue, .. } = &self.gpu;
        let mut encoder = self.gpu.encoder();
        let id =
            self.renderer.upload_image(&mut self.resources, device, queue, &mut encoder, &pixmap);
        queue.submit([encoder.finish()]);
        // An opaque image is drawn without blending.
        let translucent = picture.pixels.iter().any(|&[.., alpha]| alpha < 255);
        ImageSource::opaque_id_with_transparency_hint(id, translucent)
    }

    fn begin(&mut self) {
        self.scene.reset();
    }

    fn hand_over(&mut self) {
        let mut encoder = self.gpu.encoder();
        let encoded = self.renderer.render(
            &self.scene,
            &mut self.resources,
            &self.gpu.device,
            &self.gpu.queue,
            &mut encoder,
            &RenderSize { width: self.scene.width(), height: self.scene.height() },
            &self.gpu.target,
            // No depth buffer: the scenes hide too little behind opaque things to repay it.
            None,
            &TextureBindings::new(),
            TargetInit::Clear(ClearSettings::Viewport { color: solid(BACKGROUND) }),
        );
        encoded.expect("the scenes have no layers, and their images fit the atlas");
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn finish(&mut self) {
        self.gpu.wait();
    }

    fn picture(&self) -> Picture {
        self.gpu.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(self.gpu.adapter.clone())
    }

    fn set_transform(&mut self, transform: Affine) {
        self.scene.set_transform(transform);
    }

    fn set_color(&mut self, color: Color) {
        self.scene.set_paint(color);
    }

    fn set_image(&mut self, image: ImageSource, sampler: ImageSampler) {
        self.scene.set_paint(Image { image, sampler });
    }

    fn set_gradient(&mut self, gradient: Gradient) {
        self.scene.set_paint(gradient);
    }

    fn push_clip_rect(&mut self, rect: &Rect) {
        self.scene.push_clip_rect(rect);
    }

    fn push_clip_path(&mut self, path: &BezPath) {
        self.scene.push_clip_path(path);
    }

    fn pop_clip(&mut self) {
        self.scene.pop_clip();
    }

    fn fill_blurred_rect(&mut self, rect: &Rect, radius: f32, deviation: f32) {
        self.scene.fill_blurred_rounded_rect(rect, radius, deviation, false);
    }

    fn fill_rect(&mut self, rect: &Rect) {
        self.scene.fill_rect(rect);
    }

    fn fill_path(&mut self, path: &BezPath) {
        self.scene.fill_path(path);
    }

    fn stroke_path(&mut self, path: &BezPath, stroke: Stroke) {
        self.scene.set_stroke(stroke);
        self.scene.stroke_path(path);
    }

    fn fill_line(&mut self, line: &Line, size: f32) {
        let glyphs = line.glyphs(size).map(|(id, [x, y])| Glyph { id, x, y });
        let run = self.scene.glyph_run(&mut self.resources, &line.font);
        let drawn = run.font_size(size).hint(false).atlas_cache(true).fill_glyphs(glyphs);
        drawn.expect("every glyph of DejaVu Sans is an outline");
    }
}
