//! Paths that are kept between frames.

use fellswoop_record::{FillRule, LineCap, LineJoin, Path};

use crate::binding::{Argument, Function, Mistake, OneOrMany, Slot};

pub const FUNCTIONS: &[Function] = functions! {
    /// An empty path, as Canvas's `Path2D`.
    fn path() -> Path {
        Path::new()
    }
};

class! {
    /// A shape that is built once and drawn often. Its calls are those of the canvas's own path.
    Path as Path, "path", [METHODS]
}

const METHODS: &[Function] = functions! { path: Path =>
    /// Starts a subpath at a point.
    fn move_to(x: f32, y: f32) {
        path.move_to(x, y);
    }

    /// Adds a straight line to a point.
    fn line_to(x: f32, y: f32) {
        path.line_to(x, y);
    }

    /// Adds a quadratic curve through a control point to a point.
    fn quadratic_curve_to(x1: f32, y1: f32, x: f32, y: f32) {
        path.quadratic_curve_to(x1, y1, x, y);
    }

    /// Adds a cubic curve through two control points to a point.
    fn bezier_curve_to(x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        path.bezier_curve_to(x1, y1, x2, y2, x, y);
    }

    /// Joins the subpath to its first point.
    fn close_path() {
        path.close_path();
    }

    /// Adds a rectangle as a closed subpath.
    fn rect(x: f32, y: f32, width: f32, height: f32) {
        path.rect(x, y, width, height);
    }

    /// Adds a rectangle with one to four corner radii, in CSS's order.
    fn round_rect(x: f32, y: f32, width: f32, height: f32, radii: OneOrMany<Corner>) {
        path.round_rect(x, y, width, height, &radii)?;
    }

    /// Adds an arc of a circle, and a line to its start.
    fn arc(x: f32, y: f32, radius: f32, start: f32, stop: f32, anticlockwise: bool) {
        path.arc(x, y, radius, start, stop, anticlockwise)?;
    }

    /// Adds an arc of an ellipse, and a line to its start.
    fn ellipse(
        x: f32, y: f32, radius_x: f32, radius_y: f32, rotation: f32, start: f32, stop: f32,
        anticlockwise: bool,
    ) {
        path.ellipse(x, y, radius_x, radius_y, rotation, start, stop, anticlockwise)?;
    }

    /// Rounds the corner that lines to the first point and on to the second would make.
    fn arc_to(x1: f32, y1: f32, x2: f32, y2: f32, radius: f32) {
        path.arc_to(x1, y1, x2, y2, radius)?;
    }

    /// Whether a point, given in the path's own coordinates, is inside it or on its edge.
    fn is_point_in_path(x: f32, y: f32, rule: Option<FillRule>) -> bool {
        path.is_point_in_path(x, y, rule.unwrap_or_default())
    }

    /// Whether a solid stroke would cover a point, given in the path's own coordinates.
    fn is_point_in_stroke(
        x: f32, y: f32, width: f32, cap: Option<LineCap>, join: Option<LineJoin>,
    ) -> bool {
        path.is_point_in_stroke(x, y, width, cap.unwrap_or_default(), join.unwrap_or_default())
    }
};

/// A corner's radius: a number, or a pair for an elliptical corner.
pub struct Corner([f32; 2]);

impl fellswoop_record::Radius for Corner {
    fn to_pair(&self) -> [f32; 2] {
        self.0
    }
}

impl Argument<'_> for Corner {
    fn kind() -> String {
        "number|[number, number]".into()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match *OneOrMany::read(slot)? {
            [radius] => Ok(Self([radius; 2])),
            [x, y] => Ok(Self([x, y])),
            _ => Err(Mistake::expected("a radius, or a pair of them", slot)),
        }
    }
}
