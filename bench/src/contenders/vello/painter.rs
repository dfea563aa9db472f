//! The nine scenes on vello_cpu.

use std::sync::Arc;

use anyhow::Result;
use vello_cpu::{
    Image, ImageSource, Pixmap,
    color::PremulRgba8,
    kurbo::{Affine, BezPath, Cap, Circle, Join, PathEl, Rect, Shape, Stroke},
    peniko::{self, ImageQuality, ImageSampler},
};

use super::{
    Surface,
    text::{Face, Ink},
};
use crate::{
    contenders::cells::Cells,
    picture::Picture,
    scene::{BACKGROUND, Color, Disc, HEIGHT, Painter, Point, Scene, Spinner, Sprite, WIDTH},
};

pub struct VelloPainter {
    surface: Surface,
    cells: Cells<ImageSource>,
    face: Face,
    unit_circle: BezPath,
    /// The last ring, by radius and width. Filling between two circles spares the stroker.
    ring: ([f32; 2], BezPath),
    scratch: BezPath,
}

impl VelloPainter {
    pub fn new(scene: &Scene, threads: u16) -> Result<Self> {
        Ok(Self {
            surface: Surface::new(WIDTH, HEIGHT, threads),
            cells: Cells::new(scene, load),
            face: Face::new(dejavu::sans::regular())?,
            unit_circle: circle(1.0),
            ring: Default::default(),
            scratch: BezPath::new(),
        })
    }

    fn set_brush(&mut self, transform: Affine, color: Color) {
        self.surface.context.set_transform(transform);
        self.surface.context.set_paint(solid(color));
    }

    fn fill_cell(&mut self, image: ImageSource, quality: ImageQuality, transform: Affine) {
        let context = &mut self.surface.context;
        let side = self.cells.side.into();
        context.set_transform(transform);
        context.set_paint(Image { image, sampler: ImageSampler::new().with_quality(quality) });
        context.fill_rect(&Rect::new(0.0, 0.0, side, side));
    }

    fn stroke(&mut self, points: &[Point], closed: bool, width: f32, color: Color) {
        let Some((&[x, y], rest)) = points.split_first() else { return };
        self.scratch.truncate(0);
        self.scratch.move_to((x, y));
        self.scratch.extend(rest.iter().map(|&[x, y]| PathEl::LineTo((x, y).into())));
        self.scratch.extend(closed.then_some(PathEl::ClosePath));

        let join = if closed { Join::Miter } else { Join::Bevel };
        let stroke = Stroke::new(width.into()).with_caps(Cap::Butt).with_join(join);
        self.set_brush(Affine::IDENTITY, color);
        self.surface.context.set_stroke(stroke.with_miter_limit(10.0));
        self.surface.context.stroke_path(&self.scratch);
    }
}

impl Painter for VelloPainter {
    fn begin(&mut self) {
        self.surface.context.reset();
    }

    fn finish(&mut self) {
        self.surface.render(solid(BACKGROUND));
    }

    fn picture(&self) -> Picture {
        self.surface.picture()
    }

    fn sprite(&mut self, sprite: Sprite) {
        let image = self.cells.of_sprite(sprite).clone();
        self.fill_cell(image, ImageQuality::Low, translation(sprite.x, sprite.y));
    }

    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        for spinner in spinners {
            let image = self.cells.of_spinner(spinner).clone();
            let transform = Affine::new(spinner.transform(self.cells.side));
            self.fill_cell(image, ImageQuality::Medium, transform);
        }
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        self.set_brush(translation(x, y), color);
        self.surface.context.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
    }

    fn disc(&mut self, Disc { x, y, radius, color }: Disc) {
        self.set_brush(Affine::new([radius, 0.0, 0.0, radius, x, y].map(f64::from)), color);
        self.surface.context.fill_path(&self.unit_circle);
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        if self.ring.0 != [radius, width] {
            let mut path = circle(radius + width / 2.0);
            path.extend(circle(radius - width / 2.0).reverse_subpaths());
            self.ring = ([radius, width], path);
        }
        self.set_brush(translation(x, y), color);
        self.surface.context.fill_path(&self.ring.1);
    }

    fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, false, width, color);
    }

    fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        self.stroke(points, true, width, color);
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color) {
        // The glyph atlas would floor the baseline.
        self.set_brush(translation(x, y.round()), color);
        self.face.line(text).draw(&mut self.surface, size, Ink::Fill);
    }
}

fn load(picture: Picture) -> ImageSource {
    let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
    for (to, from) in pixmap.data_mut().iter_mut().zip(picture.pixels) {
        *to = PremulRgba8::from_u8_array(from);
    }
    // What lies under an opaque image is then skipped.
    pixmap.recompute_may_have_transparency();
    ImageSource::Pixmap(Arc::new(pixmap))
}

fn circle(radius: f32) -> BezPath {
    Circle::new((0.0, 0.0), radius.into()).to_path(0.1)
}

fn translation<T: Into<f64>>(x: T, y: T) -> Affine {
    Affine::translate((x.into(), y.into()))
}

fn solid([r, g, b, a]: Color) -> peniko::Color {
    peniko::Color::from_rgba8(r, g, b, a)
}
