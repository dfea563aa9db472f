//! vello_cpu's context and target.

use std::sync::Arc;

use vello_cpu::{
    Glyph, Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, RenderSettings,
    Resources, TargetInit,
    color::PremulRgba8,
    kurbo::{Affine, BezPath, Rect, Stroke},
    peniko::{Color, Gradient, ImageSampler},
};

use super::{
    painter::{Backend, solid},
    text::{Ink, Line},
};
use crate::{picture::Picture, scene::BACKGROUND};

/// A context, with the caches and the pixels that it keeps between frames.
pub struct Surface {
    pub context: RenderContext,
    pub resources: Resources,
    pixmap: Pixmap,
}

impl Surface {
    pub fn new(width: u16, height: u16, threads: u16) -> Self {
        // Only workers rasterise, so there is one for every core although the caller records.
        let num_threads = if threads == 1 { 0 } else { threads };
        let mut settings = RenderSettings { num_threads, ..RenderSettings::default() };
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::variant::AVX2_ONLY.get().and(settings.level.as_avx2()) {
            settings.level = vello_cpu::Level::Avx2(avx2);
        }
        Self {
            context: RenderContext::new_with(width, height, settings),
            resources: Resources::new(),
            pixmap: Pixmap::new(width, height),
        }
    }

    pub fn render(&mut self, background: Color) {
        let target_init = TargetInit::Clear(background);
        let settings = RasterizerSettings { target_init, ..RasterizerSettings::default() };
        self.context.flush();
        self.context.render_with(&mut self.pixmap, &mut self.resources, settings);
    }

    /// Draws with the baseline starting at the origin of the transform.
    pub fn draw_line(&mut self, line: &Line, size: f32, ink: Ink) {
        // The atlas answers with an upright glyph even when a turned or stretched one is wanted.
        let [a, b, c, d, ..] = self.context.transform().as_coeffs();
        let upright = a > 0.0 && [b, c, d] == [0.0, 0.0, a];
        let glyphs = line.glyphs(size).map(|(id, [x, y])| Glyph { id, x, y });
        let run = self.context.glyph_run(&mut self.resources, &line.font);
        let run = run.font_size(size).hint(false).atlas_cache(upright);
        let drawn = match ink {
            Ink::Fill => run.fill_glyphs(glyphs),
            Ink::Stroke => run.stroke_glyphs(glyphs),
        };
        drawn.expect("every glyph of DejaVu Sans is an outline");
    }
}

impl Backend for Surface {
    type Image = ImageSource;

    fn load(&mut self, picture: Picture) -> ImageSource {
        let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
        for (to, from) in pixmap.data_mut().iter_mut().zip(picture.pixels) {
            *to = PremulRgba8::from_u8_array(from);
        }
        // What lies under an opaque image is then skipped.
        pixmap.recompute_may_have_transparency();
        ImageSource::Pixmap(Arc::new(pixmap))
    }

    fn begin(&mut self) {
        self.context.reset();
    }

    fn finish(&mut self) {
        self.render(solid(BACKGROUND));
    }

    fn picture(&self) -> Picture {
        Picture {
            width: self.pixmap.width().into(),
            height: self.pixmap.height().into(),
            pixels: self.pixmap.data().iter().map(|pixel| pixel.to_u8_array()).collect(),
        }
    }

    fn set_transform(&mut self, transform: Affine) {
        self.context.set_transform(transform);
    }

    fn set_color(&mut self, color: Color) {
        self.context.set_paint(color);
    }

    fn set_image(&mut self, image: ImageSource, sampler: ImageSampler) {
        self.context.set_paint(Image { image, sampler });
    }

    fn set_gradient(&mut self, gradient: Gradient) {
        self.context.set_paint(gradient);
    }

    fn push_clip_rect(&mut self, rect: &Rect) {
        self.context.push_clip_rect(rect);
    }

    fn push_clip_path(&mut self, path: &BezPath) {
        self.context.push_clip_path(path);
    }

    fn pop_clip(&mut self) {
        self.context.pop_clip();
    }

    fn fill_blurred_rect(&mut self, rect: &Rect, radius: f32, deviation: f32) {
        self.context.fill_blurred_rounded_rect(rect, radius, deviation);
    }

    fn fill_rect(&mut self, rect: &Rect) {
        self.context.fill_rect(rect);
    }

    fn fill_path(&mut self, path: &BezPath) {
        self.context.fill_path(path);
    }

    fn stroke_path(&mut self, path: &BezPath, stroke: Stroke) {
        self.context.set_stroke(stroke);
        self.context.stroke_path(path);
    }

    fn fill_line(&mut self, line: &Line, size: f32) {
        self.draw_line(line, size, Ink::Fill);
    }
}
