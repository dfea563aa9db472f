//! Colour glyphs as images: bitmaps as they are, and drawings baked at the size shown.

use std::slice::Iter;

use fellswoop_record::{
    Canvas, Color, CompositeOperation, FillRule, Gradient, GradientShape, Image, path::Geometry,
};
use fellswoop_text::{
    self as text, Brush, ColorGlyph, CompositeMode, GlyphKey, PaintStep, Typesetter,
};
use foldhash::HashMap;
use kurbo::{Affine, Rect};

/// With more pixels than this, 16 MB, the cache starts again.
const MOST_PIXELS: usize = 4 << 20;
/// Beyond this many pixels to the em, a glyph's image is enlarged.
const LARGEST_EM: f64 = 1024.0;

#[derive(Default)]
pub(super) struct ColorGlyphs {
    /// By glyph, pixels to the em, and the text's colour.
    images: HashMap<(GlyphKey, u16, Color), Option<(Image, Rect)>>,
    pixels: usize,
}

impl ColorGlyphs {
    /// The glyph's image for this many pixels to the em, and where it goes in ems.
    pub(super) fn get(
        &mut self,
        typesetter: &mut Typesetter,
        glyph: GlyphKey,
        size: f64,
        foreground: Color,
    ) -> Option<(Image, Rect)> {
        if self.pixels > MOST_PIXELS {
            *self = Self::default();
        }
        let size = size.min(LARGEST_EM).ceil() as u16;
        let entry = self.images.entry((glyph, size, foreground)).or_insert_with(|| {
            let made = typesetter.color_glyph(glyph, size.into()).and_then(|glyph| match glyph {
                ColorGlyph::Bitmap { width, height, rgba, bounds } => {
                    Some((Image::from_rgba(width, height, &rgba).ok()?, bounds))
                }
                ColorGlyph::Painted { steps, bounds } => {
                    let area = bounds.scale_from_origin(size.into()).expand();
                    let to_image =
                        Affine::scale(size.into()).then_translate(-area.origin().to_vec2());
                    let size = [area.width() as u32, area.height() as u32];
                    let image = Drawing { size, to_image, foreground }.bake(&mut steps.iter())?;
                    Some((image, area.scale_from_origin(to_image.as_coeffs()[0].recip())))
                }
            });
            let made = made.filter(|(image, _)| image.width() > 0 && image.height() > 0);
            self.pixels += 64
                + made.as_ref().map_or(0, |(image, _)| (image.width() * image.height()) as usize);
            made
        });
        entry.clone()
    }
}

struct Drawing {
    size: [u32; 2],
    to_image: Affine,
    foreground: Color,
}

impl Drawing {
    /// Bakes the steps up to the end of the current layer.
    fn bake(&self, steps: &mut Iter<'_, PaintStep>) -> Option<Image> {
        let record = |canvas: &mut Canvas| {
            while let Some(step) = steps.next() {
                match step {
                    PaintStep::PushClip(curves) => {
                        let mut outline = Geometry::default();
                        outline.add_curves(curves, self.to_image);
                        canvas.save();
                        canvas.clip_path(&outline.into(), FillRule::NonZero);
                    }
                    PaintStep::PopClip => canvas.restore(),
                    PaintStep::Fill(brush) => self.fill(canvas, brush),
                    PaintStep::PushLayer(mode) => {
                        if let (Some(layer), Some(operation)) = (self.bake(steps), operation(*mode))
                        {
                            canvas.set_global_composite_operation(operation);
                            canvas.draw_image(&layer, 0.0, 0.0);
                            canvas.set_global_composite_operation(CompositeOperation::SourceOver);
                        }
                    }
                    PaintStep::PopLayer => break,
                }
            }
        };
        Image::bake(self.size[0], self.size[1], record).ok()
    }

    fn fill(&self, canvas: &mut Canvas, brush: &Brush) {
        let resolve = |color: text::PaintColor| -> Color {
            bytemuck::cast(color.resolve(bytemuck::cast(self.foreground)))
        };
        canvas.begin_path();
        canvas.rect(0.0, 0.0, self.size[0] as f32, self.size[1] as f32);
        match brush {
            Brush::Solid(color) => canvas.set_fill(resolve(*color)),
            Brush::Gradient(given) => {
                let mut gradient = Gradient::new(shape(given.shape));
                given
                    .stops
                    .iter()
                    .for_each(|stop| gradient.add_color_stop(stop.offset, resolve(stop.color)));
                canvas.set_fill(&gradient);
                let [a, b, c, d, e, f] =
                    (self.to_image * given.transform).as_coeffs().map(|x| x as f32);
                canvas.set_transform(a, b, c, d, e, f);
            }
        }
        canvas.fill();
        canvas.reset_transform();
    }
}

fn shape(shape: text::GradientShape) -> GradientShape {
    match shape {
        text::GradientShape::Linear { start, end } => {
            let [x0, y0, x1, y1] = [start.x, start.y, end.x, end.y].map(|x| x as f32);
            GradientShape::Linear { x0, y0, x1, y1 }
        }
        text::GradientShape::Radial { start, start_radius, end, end_radius } => {
            let [x0, y0, r0, x1, y1, r1] =
                [start.x, start.y, start_radius, end.x, end.y, end_radius].map(|x| x as f32);
            GradientShape::Radial { x0, y0, r0, x1, y1, r1 }
        }
        text::GradientShape::Conic { center } => {
            GradientShape::Conic { angle: 0.0, x: center.x as f32, y: center.y as f32 }
        }
    }
}

/// `None` where the layer changes nothing. A blend mode that we lack draws the layer plainly.
fn operation(mode: CompositeMode) -> Option<CompositeOperation> {
    Some(match mode {
        CompositeMode::Dest => return None,
        CompositeMode::Clear => CompositeOperation::Clear,
        CompositeMode::Src => CompositeOperation::Copy,
        CompositeMode::DestOver => CompositeOperation::DestinationOver,
        CompositeMode::SrcIn => CompositeOperation::SourceIn,
        CompositeMode::DestIn => CompositeOperation::DestinationIn,
        CompositeMode::SrcOut => CompositeOperation::SourceOut,
        CompositeMode::DestOut => CompositeOperation::DestinationOut,
        CompositeMode::SrcAtop => CompositeOperation::SourceAtop,
        CompositeMode::DestAtop => CompositeOperation::DestinationAtop,
        CompositeMode::Xor => CompositeOperation::Xor,
        CompositeMode::Plus => CompositeOperation::Lighter,
        CompositeMode::Screen => CompositeOperation::Screen,
        CompositeMode::Multiply => CompositeOperation::Multiply,
        _ => CompositeOperation::SourceOver,
    })
}
