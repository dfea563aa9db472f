//! Fills and strokes. Rectangles, circles and rings are recognised in ordinary paths; any other
//! path becomes a job.

use fellswoop_record::{
    FillRule, LineCap, LineJoin,
    path::{Arc, Geometry, Segments},
};
use kurbo::{Affine, Point, Rect, Vec2};

use super::{Lowerer, Painter};
use crate::{
    list::{Bounds, Pixel, Shape, extend, is_upright, push},
    outline::{PathJob, PathStyle, Pen},
};

/// A ring costs its whole square and a path only its edges, so past these radii a path is faster.
const LARGEST_DISC: f64 = 64.0;
const LARGEST_RING: f64 = 40.0;
/// Dashes that repeat within this many pixels are drawn as the even tone that they would blur to.
const FINEST_DASH_PERIOD: f64 = 0.25;

/// Canvas's line styles, in the user's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PenStyle {
    pub width: f32,
    pub cap: LineCap,
    pub join: LineJoin,
    pub miter_limit: f32,
    pub dash_offset: f32,
}

impl Painter<'_> {
    /// Fills a path. With no transform, it is in the target's pixels already.
    #[inline(always)]
    pub(crate) fn fill(&mut self, path: Segments<'_>, transform: Option<&Affine>, rule: FillRule) {
        let transform = transform.map(|transform| self.place(transform)).or(self.layer.copied());
        if let Some(circle) = ellipse(&path, transform.as_ref())
            && let Some(radius) = circle_radius(circle.x_axis, circle.y_axis)
            && let Some((bounds, disc)) = disc_shape(circle.center, radius, self.view())
        {
            return self.push(bounds, self.color(), disc);
        }
        let (bounds, shape) = self.lowerer.fill_shape(path, transform.as_ref(), rule, self.view());
        self.push(bounds, self.color(), shape);
    }

    #[inline(always)]
    pub(crate) fn fill_rect(&mut self, rect: Rect, transform: &Affine, color: Pixel) {
        // Copying the transform would cost as much as all the rest.
        let placed = self.layer.map(|_| self.place(transform));
        let transform = placed.as_ref().unwrap_or(transform);
        if is_upright(transform) {
            let [from, to] = [(rect.x0, rect.y0), (rect.x1, rect.y1)].map(Point::from);
            let (bounds, shape) =
                rect_shape(between(*transform * from, *transform * to), self.view());
            return self.push(bounds, color, shape);
        }
        self.fill_built(color, |path| path.rect(rect, transform));
    }

    /// Each has a centre, a radius and a colour.
    #[inline(always)]
    pub(crate) fn fill_circles(
        &mut self,
        circles: impl Iterator<Item = (Point, f64, Pixel)>,
        transform: &Affine,
    ) {
        let (transform, view) = (self.place(transform), self.view());
        let [a, b, c, d, ..] = transform.as_coeffs();
        let scale = circle_radius(Vec2::new(a, b), Vec2::new(c, d));
        for (center, radius, color) in circles {
            match scale.and_then(|scale| disc_shape(transform * center, scale * radius, view)) {
                Some((bounds, disc)) => self.push(bounds, color, disc),
                None => self.fill_built(color, move |path| {
                    let circle = Arc::new(center, Vec2::splat(radius), 0.0, std::f64::consts::TAU);
                    path.arc(circle.transformed(&transform));
                }),
            }
        }
    }

    /// Fills a path that `build` makes, in the pixels that are being drawn.
    #[inline(always)]
    fn fill_built(&mut self, color: Pixel, build: impl FnOnce(&mut Geometry)) {
        let (bounds, shape) = self.lowerer.built_shape(self.placing.view, build);
        self.push(bounds, color, shape);
    }

    /// Strokes a path as for [`fill`](Self::fill), with a pen whose units `user` takes to the
    /// target.
    pub(crate) fn stroke(
        &mut self,
        path: Segments<'_>,
        transform: Option<&Affine>,
        user: &Affine,
        style: PenStyle,
        mut dashes: &[f32],
    ) {
        let transform = transform.map(|transform| self.place(transform)).or(self.layer.copied());
        let linear = self.place(user).with_translation(Vec2::ZERO);
        let [a, b, c, d, ..] = linear.as_coeffs();
        let (scale, stretch) = match circle_radius(Vec2::new(a, b), Vec2::new(c, d)) {
            Some(scale) => (scale, None),
            None => {
                (linear.spectral_norm(), Some(linear.pre_scale(linear.spectral_norm().recip())))
            }
        };

        let mut color = self.color();
        let sum = |step| dashes.iter().step_by(step).copied().map(f64::from).sum::<f64>();
        if !dashes.is_empty() && sum(1) * scale < FINEST_DASH_PERIOD * (dashes.len() / 2) as f64 {
            // Any other cap closes such gaps.
            if style.cap == LineCap::Butt {
                color = color.scaled((sum(2) / sum(1) * 255.0 + 0.5) as u8);
            }
            dashes = &[];
        }

        let view = self.view();
        let mut pen = Pen {
            half_width: f64::from(style.width) * scale / 2.0,
            cap: style.cap,
            join: style.join,
            miter_limit: style.miter_limit.into(),
            stretch,
            dashes: 0..0,
            dash_scale: scale,
            dash_offset: style.dash_offset.into(),
        };
        let is_simple = dashes.is_empty() && stretch.is_none();
        let simple =
            is_simple.then(|| stroke_shape(&path, transform.as_ref(), &pen, view)).flatten();
        let (bounds, shape) = simple.unwrap_or_else(|| {
            let list = &mut self.lowerer.list;
            // Most strokes have the pattern of the last, so it is shared.
            pen.dashes = match list.dashes.ends_with(dashes) {
                true => list.dashes.len() - dashes.len()..list.dashes.len(),
                false => extend(&mut list.dashes, dashes.iter().copied()),
            };
            let has_corners = path.len() > 2;
            let reach = pen.reach(if has_corners { f64::INFINITY } else { 1.0 });
            self.lowerer.job_shape(path, transform.as_ref(), PathStyle::Stroke(pen), reach, view)
        });
        self.push(bounds, color, shape);
    }
}

impl Lowerer {
    /// The rectangle or the job that fills a path. Its bounds may be empty.
    pub(crate) fn fill_shape(
        &mut self,
        path: Segments<'_>,
        transform: Option<&Affine>,
        rule: FillRule,
        view: Bounds,
    ) -> (Bounds, Shape) {
        match as_rect(&path, transform) {
            Some(rect) => rect_shape(rect, view),
            None => self.job_shape(path, transform, PathStyle::Fill(rule), 0.0, view),
        }
    }

    #[inline(never)]
    fn built_shape(&mut self, view: Bounds, build: impl FnOnce(&mut Geometry)) -> (Bounds, Shape) {
        let mut path = std::mem::take(&mut self.path);
        path.clear();
        build(&mut path);
        let shape =
            self.job_shape(path.segments(), None, PathStyle::Fill(FillRule::NonZero), 0.0, view);
        self.path = path;
        shape
    }

    fn job_shape(
        &mut self,
        path: Segments<'_>,
        transform: Option<&Affine>,
        style: PathStyle,
        reach: f64,
        view: Bounds,
    ) -> (Bounds, Shape) {
        /// Cutting off less than this saves less than it costs.
        const NEAR: f64 = 64.0;
        let extent = path.bounds().unwrap_or_default();
        let extent = transform.map_or(extent, |transform| transform.transform_rect_bbox(extent));
        let bounds = view.touched_by(extent.inflate(reach, reach));
        if bounds.is_empty() || path.len() < 2 {
            return (Bounds::default(), Shape::Fill);
        }
        let job = PathJob {
            path: self.list.geometry.store(path),
            transform: transform.copied().unwrap_or_default(),
            style,
            view,
            is_near: view.to_rect().inflate(NEAR, NEAR).contains_rect(extent),
            is_point: extent.size().max_side() == 0.0,
        };
        (bounds, Shape::Path(push(&mut self.list.jobs, job)))
    }
}

/// The rectangle, if a path is one, upright on the target, and nothing else.
#[inline]
pub(crate) fn as_rect(path: &Segments<'_>, transform: Option<&Affine>) -> Option<Rect> {
    if !(4..=6).contains(&path.len()) {
        return None;
    }
    let corners = match *path.as_polyline()?.0 {
        [a, b, c, d] => [a, b, c, d],
        [a, b, c, d, again] if again == a => [a, b, c, d],
        _ => return None,
    };
    let [a, b, c, d] = corners.map(|corner| placed(corner, transform));
    let across_first = a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x;
    let down_first = a.x == b.x && b.y == c.y && c.x == d.x && d.y == a.y;
    (across_first || down_first).then(|| between(a, c))
}

/// The primitive for a solid stroke with a round pen, if it is a ring or an upright line.
#[inline]
fn stroke_shape(
    path: &Segments<'_>,
    transform: Option<&Affine>,
    pen: &Pen,
    view: Bounds,
) -> Option<(Bounds, Shape)> {
    if let Some(circle) = ellipse(path, transform) {
        let radius = circle_radius(circle.x_axis, circle.y_axis)?;
        let (outer, inner) = (radius + pen.half_width, radius - pen.half_width);
        let fits = inner >= 1.0 && outer <= LARGEST_RING && pen.cap != LineCap::Square;
        return fits.then(|| ring_shape(circle.center, outer, inner, view));
    }
    let (&[from, to], false) = (path.len() == 2).then(|| path.as_polyline())?? else { return None };
    let (from, to) = (placed(from, transform), placed(to, transform));
    let beyond = match pen.cap {
        LineCap::Butt => 0.0,
        LineCap::Square => pen.half_width,
        LineCap::Round => return None,
    };
    match (from.x == to.x, from.y == to.y) {
        (true, false) => Some(rect_shape(between(from, to).inflate(pen.half_width, beyond), view)),
        (false, true) => Some(rect_shape(between(from, to).inflate(beyond, pen.half_width), view)),
        _ => None,
    }
}

#[cfg_attr(not(small), inline(always))]
fn rect_shape(rect: Rect, view: Bounds) -> (Bounds, Shape) {
    let bounds = view.touched_by(rect);
    if view.covered_by(rect) == bounds {
        return (bounds, Shape::Fill);
    }
    (bounds, Shape::Rect([rect.x0, rect.y0, rect.x1, rect.y1].map(|edge| edge as f32)))
}

#[cfg_attr(not(small), inline(always))]
fn disc_shape(center: Point, radius: f64, view: Bounds) -> Option<(Bounds, Shape)> {
    if radius >= 1.0 {
        return (radius <= LARGEST_DISC).then(|| ring_shape(center, radius, 0.0, view));
    }
    // Within a pixel or two, the square of equal area looks the same, and never flickers.
    let half = Vec2::splat(radius * std::f64::consts::PI.sqrt() / 2.0);
    Some(rect_shape(between(center - half, center + half), view))
}

#[inline(always)]
fn ring_shape(center: Point, outer: f64, inner: f64, view: Bounds) -> (Bounds, Shape) {
    let bounds =
        view.touched_by(Rect::new(center.x, center.y, center.x, center.y).inflate(outer, outer));
    let center = [center.x as f32, center.y as f32];
    (bounds, Shape::Ring { center, outer: outer as f32, inner: inner as f32 })
}

#[inline(always)]
fn ellipse(path: &Segments<'_>, transform: Option<&Affine>) -> Option<Arc> {
    path.as_ellipse()
        .map(|ellipse| transform.map_or(ellipse, |transform| ellipse.transformed(transform)))
}

/// The radius, if an ellipse with these axes is a circle.
#[cfg_attr(not(small), inline(always))]
fn circle_radius(u: Vec2, v: Vec2) -> Option<f64> {
    let error = (u.hypot2() - v.hypot2()).abs() + u.dot(v).abs();
    (error <= u.hypot2() * 1e-6).then(|| u.length())
}

#[inline(always)]
fn placed([x, y]: [f64; 2], transform: Option<&Affine>) -> Point {
    transform.map_or(Point::new(x, y), |&transform| transform * Point::new(x, y))
}

/// `Rect::from_points`, without its care for NaN, which these points never are.
#[inline(always)]
fn between(a: Point, b: Point) -> Rect {
    let ordered = |a: f64, b: f64| if a < b { (a, b) } else { (b, a) };
    let ((x0, x1), (y0, y1)) = (ordered(a.x, b.x), ordered(a.y, b.y));
    Rect { x0, y0, x1, y1 }
}
