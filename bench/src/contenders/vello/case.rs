//! The cases on either of vello's strip renderers.

use anyhow::Result;
use vello_cpu::{
    kurbo::{Affine, Cap, Join, Rect, Stroke},
    peniko::{Gradient, ImageQuality, ImageSampler, InterpolationAlphaSpace},
};

use super::{
    painter::{Backend, solid},
    text::Face,
};
use crate::{
    cases::{Case, Ink, Mark},
    contenders::{Entry, Renderer},
    picture::Picture,
    variant::Adapter,
};

pub fn enter(case: &Case, backend: impl Backend + 'static) -> Entry {
    Ok(Box::new(CasePainter::new(case, backend)?))
}

struct CasePainter<B: Backend> {
    backend: B,
    images: Vec<(B::Image, Rect)>,
    marks: Vec<Mark>,
    face: Face,
}

impl<B: Backend> CasePainter<B> {
    fn new(case: &Case, mut backend: B) -> Result<Self> {
        let (images, marks) = case.without_batches();
        let load = |picture: Picture| {
            let rect = Rect::new(0.0, 0.0, picture.width as f64, picture.height as f64);
            (backend.load(picture), rect)
        };
        let images = images.into_iter().map(load).collect();
        Ok(Self { backend, images, marks, face: Face::new(dejavu::sans::regular())? })
    }
}

fn set_ink(backend: &mut impl Backend, ink: Ink) {
    let (gradient, colors) = match ink {
        Ink::Solid(color) => return backend.set_color(solid(color)),
        Ink::Linear([from, to], colors) => (Gradient::new_linear(from, to), colors),
        Ink::Radial(center, radius, colors) => {
            (Gradient::new_radial(center, radius as f32), colors)
        }
    };
    let gradient =
        gradient.with_interpolation_alpha_space(InterpolationAlphaSpace::Unpremultiplied);
    backend.set_gradient(gradient.with_stops(colors.map(solid)));
}

impl<B: Backend> Renderer for CasePainter<B> {
    fn submit(&mut self) {
        let backend = &mut self.backend;
        backend.begin();
        for mark in &self.marks {
            backend.set_transform(match *mark {
                Mark::Image(_, at, look) => Affine::scale(look.scale).then_translate(at.to_vec2()),
                Mark::Text { at, .. } => Affine::translate(at.to_vec2()),
                _ => Affine::IDENTITY,
            });
            match *mark {
                Mark::Image(image, _, look) => {
                    let (image, rect) = &self.images[image];
                    let quality =
                        if look.smooth { ImageQuality::Medium } else { ImageQuality::Low };
                    backend.set_image(image.clone(), ImageSampler::new().with_quality(quality));
                    backend.fill_rect(rect);
                }
                Mark::Sprites(..) | Mark::Map(_) => unreachable!("they have become images"),
                Mark::Rect(ref rect, ink) => {
                    set_ink(backend, ink);
                    backend.fill_rect(rect);
                }
                Mark::Fill(ref path, ink) => {
                    set_ink(backend, ink);
                    backend.fill_path(path);
                }
                Mark::Stroke(ref path, width, color) => {
                    backend.set_color(solid(color));
                    backend.stroke_path(
                        path,
                        Stroke::new(width).with_caps(Cap::Butt).with_join(Join::Round),
                    );
                }
                Mark::Shadow { ref rect, radius, deviation, color } => {
                    backend.set_color(solid(color));
                    // Its own `std_dev` is that of erf(x / std_dev), which is √2 of a Gaussian's.
                    backend.fill_blurred_rect(
                        rect,
                        radius as f32,
                        deviation as f32 * std::f32::consts::SQRT_2,
                    );
                }
                Mark::Text { ref text, size, color, .. } => {
                    backend.set_color(solid(color));
                    backend.fill_line(&self.face.line(text), size);
                }
                Mark::ClipRect(ref rect) => backend.push_clip_rect(rect),
                Mark::ClipPath(ref path) => backend.push_clip_path(path),
                Mark::Unclip => backend.pop_clip(),
            }
        }
        backend.hand_over();
    }

    fn finish(&mut self) {
        self.backend.finish();
    }

    fn picture(&self) -> Picture {
        self.backend.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        self.backend.adapter()
    }
}
