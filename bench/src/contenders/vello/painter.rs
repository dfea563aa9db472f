//! The nine scenes on either of vello's strip renderers.

use anyhow::Result;
use vello_cpu::{
    kurbo::{Affine, BezPath, Cap, Circle, Join, PathEl, Rect, Shape, Stroke},
    peniko::{self, ImageQuality, ImageSampler},
};

use super::text::{Face, Line};
use crate::{
    contenders::Output,
    picture::Picture,
    scene::{Cells, Color, Disc, Painter, Point, Scene, Spinner, Sprite},
    variant::Adapter,
};

/// The calls that vello_cpu and vello_gpu have in common, though no trait of theirs says so.
/// Those that bound a frame mean what [`Painter`]'s and [`Output`]'s do.
pub trait Backend {
    type Image: Clone;

    fn load(&mut self, picture: Picture) -> Self::Image;
    fn begin(&mut self);
    fn hand_over(&mut self) {}
    fn finish(&mut self);
    fn picture(&self) -> Picture;

    fn adapter(&self) -> Option<Adapter> {
        None
    }

    fn set_transform(&mut self, transform: Affine);
    fn set_color(&mut self, color: peniko::Color);
    fn set_image(&mut self, image: Self::Image, sampler: ImageSampler);
    fn set_gradient(&mut self, gradient: peniko::Gradient);
    fn push_clip_rect(&mut self, rect: &Rect);
    fn push_clip_path(&mut self, path: &BezPath);
    fn pop_clip(&mut self);
    fn fill_blurred_rect(&mut self, rect: &Rect, radius: f32, deviation: f32);
    fn fill_rect(&mut self, rect: &Rect);
    fn fill_path(&mut self, path: &BezPath);
    fn stroke_path(&mut self, path: &BezPath, stroke: Stroke);
    fn fill_line(&mut self, line: &Line, size: f32);
}

pub struct VelloPainter<B: Backend> {
    backend: B,
    cells: Cells<B::Image>,
    face: Face,
    unit_circle: BezPath,
    /// The last ring, by radius and width. Filling between two circles spares the stroker.
    ring: ([f32; 2], BezPath),
    scratch: BezPath,
}

impl<B: Backend> VelloPainter<B> {
    pub fn new(scene: &Scene, mut backend: B) -> Result<Self> {
        Ok(Self {
            cells: Cells::new(scene, |picture| backend.load(picture)),
            backend,
            face: Face::new(dejavu::sans::regular())?,
            unit_circle: circle(1.0),
            ring: Default::default(),
            scratch: BezPath::new(),
        })
    }

    fn set_brush(&mut self, transform: Affine, color: Color) {
        self.backend.set_transform(transform);
        self.backend.set_color(solid(color));
    }

    fn fill_cell(&mut self, image: B::Image, quality: ImageQuality, transform: Affine) {
        let side = self.cells.side.into();
        self.backend.set_transform(transform);
        self.backend.set_image(image, ImageSampler::new().with_quality(quality));
        self.backend.fill_rect(&Rect::new(0.0, 0.0, side, side));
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
        self.backend.stroke_path(&self.scratch, stroke.with_miter_limit(10.0));
    }
}

impl<B: Backend> Painter for VelloPainter<B> {
    fn begin(&mut self) {
        self.backend.begin();
    }

    fn hand_over(&mut self) {
        self.backend.hand_over();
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
        self.backend.fill_rect(&Rect::new(0.0, 0.0, width.into(), height.into()));
    }

    fn disc(&mut self, Disc { x, y, radius, color }: Disc) {
        self.set_brush(Affine::new([radius, 0.0, 0.0, radius, x, y].map(f64::from)), color);
        self.backend.fill_path(&self.unit_circle);
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        if self.ring.0 != [radius, width] {
            self.ring = ([radius, width], annulus(radius, width));
        }
        self.set_brush(translation(x, y), color);
        self.backend.fill_path(&self.ring.1);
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
        self.backend.fill_line(&self.face.line(text), size);
    }
}

impl<B: Backend> Output for VelloPainter<B> {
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

pub fn circle(radius: f32) -> BezPath {
    Circle::new((0.0, 0.0), radius.into()).to_path(0.1)
}

pub fn annulus(radius: f32, width: f32) -> BezPath {
    let mut path = circle(radius + width / 2.0);
    path.extend(circle(radius - width / 2.0).reverse_subpaths());
    path
}

fn translation<T: Into<f64>>(x: T, y: T) -> Affine {
    Affine::translate((x.into(), y.into()))
}

pub fn solid([r, g, b, a]: Color) -> peniko::Color {
    peniko::Color::from_rgba8(r, g, b, a)
}
