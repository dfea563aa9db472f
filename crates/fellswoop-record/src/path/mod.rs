//! Paths: the retained [`Path`], and the [`Geometry`] behind it and behind a canvas's current path.

mod arc;
mod geometry;
mod segments;
mod shapes;

use std::sync::Arc as Shared;

pub use arc::Arc;
pub use geometry::{Geometry, Span};
use kurbo::{Affine, ParamCurveNearest, Point, Shape, Stroke, StrokeOpts};
pub use segments::{Segment, Segments};
pub use shapes::PathError;

use crate::{
    FillRule, LineCap, LineJoin, ResourceError,
    wire::{Array, Command},
};

/// How far a hit test may be wrong about a curve, in the path's own units.
const HIT_TOLERANCE: f64 = 1e-3;

/// A corner radius: one number, or a pair for an elliptical corner.
pub trait Radius {
    /// The radius across and down.
    fn to_pair(&self) -> [f32; 2];
}

impl Radius for f32 {
    fn to_pair(&self) -> [f32; 2] {
        [*self; 2]
    }
}

impl Radius for [f32; 2] {
    fn to_pair(&self) -> [f32; 2] {
        *self
    }
}

/// A path kept between frames, like Canvas's `Path2D`: built once, then filled, stroked, clipped to
/// and hit-tested.
///
/// Its calls are those of [`Canvas`](crate::Canvas). One with a NaN or an infinity is ignored.
#[derive(Clone, Debug, Default)]
pub struct Path(pub(crate) Shared<Geometry>);

impl Path {
    /// An empty path.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn from_wire(
        verbs: Array<'_, u8>,
        points: Array<'_, [f64; 2]>,
    ) -> Result<Self, ResourceError> {
        Geometry::from_wire(verbs, points).map(Self::from).ok_or(ResourceError::MalformedPath)
    }

    /// The segments.
    pub fn geometry(&self) -> &Geometry {
        &self.0
    }

    #[inline(always)]
    fn try_add(&mut self, command: Command<'_>) -> Result<(), PathError> {
        if !command.is_finite() {
            return Ok(());
        }
        Shared::make_mut(&mut self.0).add(command, &Affine::IDENTITY)
    }

    /// For the commands that have no radius to be wrong.
    #[inline(always)]
    fn add(&mut self, command: Command<'_>) {
        let added = self.try_add(command);
        debug_assert!(added.is_ok());
    }

    /// Starts a subpath at a point.
    pub fn move_to(&mut self, x: f32, y: f32) {
        self.add(Command::MoveTo { x, y });
    }

    /// Adds a straight line to a point.
    pub fn line_to(&mut self, x: f32, y: f32) {
        self.add(Command::LineTo { x, y });
    }

    /// Adds a quadratic curve through a control point to a point.
    pub fn quadratic_curve_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add(Command::QuadraticCurveTo { x1, y1, x, y });
    }

    /// Adds a cubic curve through two control points to a point.
    pub fn bezier_curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add(Command::BezierCurveTo { x1, y1, x2, y2, x, y });
    }

    /// Joins the subpath to its first point.
    pub fn close_path(&mut self) {
        self.add(Command::ClosePath {});
    }

    /// Adds a rectangle as a closed subpath.
    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32) {
        self.add(Command::Rect { x, y, width, height });
    }

    /// Adds a rectangle with one to four corner radii, in CSS's order.
    pub fn round_rect(
        &mut self,
        x: f32,
        y: f32,
        width: f32,
        height: f32,
        radii: &[impl Radius],
    ) -> Result<(), PathError> {
        let radii: Vec<_> = radii.iter().map(Radius::to_pair).collect();
        self.try_add(Command::RoundRect { x, y, width, height, radii: Array::new(&radii) })
    }

    /// Adds an arc of a circle, and a line to its start.
    pub fn arc(
        &mut self,
        x: f32,
        y: f32,
        radius: f32,
        start: f32,
        end: f32,
        anticlockwise: bool,
    ) -> Result<(), PathError> {
        self.try_add(Command::Arc { x, y, radius, start, end, anticlockwise })
    }

    /// Adds an arc of an ellipse, and a line to its start.
    #[expect(clippy::too_many_arguments, reason = "Canvas 2D's own signature")]
    pub fn ellipse(
        &mut self,
        x: f32,
        y: f32,
        radius_x: f32,
        radius_y: f32,
        rotation: f32,
        start: f32,
        end: f32,
        anticlockwise: bool,
    ) -> Result<(), PathError> {
        self.try_add(Command::Ellipse {
            x,
            y,
            radius_x,
            radius_y,
            rotation,
            start,
            end,
            anticlockwise,
        })
    }

    /// Rounds the corner that lines to the first point and on to the second would make.
    pub fn arc_to(
        &mut self,
        x1: f32,
        y1: f32,
        x2: f32,
        y2: f32,
        radius: f32,
    ) -> Result<(), PathError> {
        self.try_add(Command::ArcTo { x1, y1, x2, y2, radius })
    }

    /// Whether a point, given in the path's own coordinates, is inside it or on its edge.
    pub fn is_point_in_path(&self, x: f32, y: f32, rule: FillRule) -> bool {
        if !(x.is_finite() && y.is_finite()) {
            return false;
        }
        let (curves, point) =
            (self.0.to_curves(true, HIT_TOLERANCE), Point::new(x.into(), y.into()));
        let is_inside = match rule {
            FillRule::NonZero => curves.winding(point) != 0,
            FillRule::EvenOdd => curves.winding(point) % 2 != 0,
        };
        is_inside || curves.segments().any(|curve| curve.nearest(point, 1e-9).distance_sq < 1e-18)
    }

    /// Whether a solid stroke would cover a point, given in the path's own coordinates.
    pub fn is_point_in_stroke(
        &self,
        x: f32,
        y: f32,
        width: f32,
        cap: LineCap,
        join: LineJoin,
    ) -> bool {
        if !(width > 0.0 && width.is_finite() && x.is_finite() && y.is_finite()) {
            return false;
        }
        let cap = match cap {
            LineCap::Butt => kurbo::Cap::Butt,
            LineCap::Round => kurbo::Cap::Round,
            LineCap::Square => kurbo::Cap::Square,
        };
        let join = match join {
            LineJoin::Miter => kurbo::Join::Miter,
            LineJoin::Round => kurbo::Join::Round,
            LineJoin::Bevel => kurbo::Join::Bevel,
        };
        let pen = Stroke::new(width.into()).with_caps(cap).with_join(join).with_miter_limit(10.0);
        let curves = self.0.to_curves(false, HIT_TOLERANCE);
        // No finer than an `f32` at the path's own size, which also bounds the work.
        let size = curves.control_box().size().max_side() + f64::from(width);
        let outline =
            kurbo::stroke(curves, &pen, &StrokeOpts::default(), HIT_TOLERANCE.max(size * 1e-7));
        outline.winding(Point::new(x.into(), y.into())) != 0
    }
}

impl From<Geometry> for Path {
    fn from(geometry: Geometry) -> Self {
        Self(Shared::new(geometry))
    }
}
