//! Turns paths into polygons: `flatten` curves, `cut` a stroke to the view and into dashes,
//! `stroke` it, and keep the result as `polygons`. Jobs are independent, so they run in parallel.

mod cut;
mod flatten;
mod jobs;
mod orient;
mod polygons;
mod stroke;

use std::ops::Range;

use fellswoop_record::{
    FillRule, LineCap, LineJoin,
    path::{Segments, Span},
};
pub use jobs::Outlines;
use kurbo::{Affine, Point, Rect, Vec2};
pub use polygons::Outline;
pub(crate) use polygons::{CHUNK_EDGES, Chunk, Extent, OutlineId, Polygons};

use self::{
    cut::Cutter,
    flatten::{Flattener, Vertex},
    stroke::Stroker,
};
use crate::{
    list::{Bounds, DisplayList},
    raster::Rule,
};

/// A path to fill or stroke.
#[derive(Clone, Debug)]
pub struct PathJob {
    pub(crate) path: Span,
    /// From the path's coordinates to the target's.
    pub(crate) transform: Affine,
    pub(crate) style: PathStyle,
    /// The outline need only be right within these pixels.
    pub(crate) view: Bounds,
    /// Whether the path stays close to `view`, and so needs no cutting.
    pub(crate) is_near: bool,
    /// Whether the whole path lies at one point.
    pub(crate) is_point: bool,
}

impl PathJob {
    /// How the winding of the job's outline becomes coverage.
    #[inline]
    pub fn rule(&self) -> Rule {
        match &self.style {
            PathStyle::Fill(FillRule::NonZero) => Rule::NonZero,
            PathStyle::Fill(FillRule::EvenOdd) => Rule::EvenOdd,
            PathStyle::Stroke(pen) if pen.stretch.is_none() => {
                Rule::for_stroke(2.0 * pen.half_width as f32)
            }
            PathStyle::Stroke(_) => Rule::NonZero,
        }
    }

    /// About how many lines' worth of work the job is.
    pub fn weight(&self, list: &DisplayList) -> usize {
        let path = list.geometry.span(&self.path);
        path.len() + 4 * path.control_points()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum PathStyle {
    Fill(FillRule),
    Stroke(Pen),
}

/// How a path is stroked. Lengths are in pen space, where the pen is round and a unit is at most a
/// pixel.
#[derive(Clone, Debug)]
pub(crate) struct Pen {
    pub half_width: f64,
    pub cap: LineCap,
    pub join: LineJoin,
    pub miter_limit: f64,
    /// From pen space to the target. `None` when they are the same, as they nearly always are.
    pub stretch: Option<Affine>,
    /// In the list's `dashes`: an even number of lengths with a sum above 0, or none.
    pub dashes: Range<usize>,
    /// Takes those lengths and the offset to pen space.
    pub dash_scale: f64,
    pub dash_offset: f64,
}

impl Pen {
    /// How far the stroke can reach from its path, with miters up to `miter_limit`.
    pub(crate) fn reach(&self, miter_limit: f64) -> f64 {
        let cap = if self.cap == LineCap::Square { std::f64::consts::SQRT_2 } else { 1.0 };
        let join =
            if self.join == LineJoin::Miter { self.miter_limit.min(miter_limit) } else { 1.0 };
        self.half_width * cap.max(join)
    }
}

/// Runs jobs and holds their outlines. Each thread has one, and its memory is used again.
#[derive(Debug, Default)]
pub(crate) struct Outliner {
    vertices: Vec<Vertex>,
    cutter: Cutter,
    sides: [Vec<Point>; 2],
    /// What the jobs have made.
    pub polygons: Polygons,
}

impl Outliner {
    /// Makes a job's outline.
    fn run(&mut self, job: &PathJob, list: &DisplayList) -> OutlineId {
        let (path, view) = (list.geometry.span(&job.path), job.view.to_rect());
        match &job.style {
            PathStyle::Fill(_) => self.fill(path, job.transform, view),
            PathStyle::Stroke(pen) => self.stroke(path, job, pen, &list.dashes[pen.dashes.clone()]),
        }
    }

    pub(crate) fn fill(&mut self, path: Segments<'_>, transform: Affine, view: Rect) -> OutlineId {
        Flattener::new(view).run(path, &transform, &mut self.vertices, |vertices, _| {
            self.polygons.add_contour(vertices.iter().map(|vertex| vertex.point));
        });
        self.polygons.orient();
        self.polygons.finish_outline()
    }

    fn stroke(
        &mut self,
        path: Segments<'_>,
        job: &PathJob,
        pen: &Pen,
        dashes: &[f32],
    ) -> OutlineId {
        /// A longer miter is drawn only if its corner is within this many half widths of the view.
        const FARTHEST_MITER: f64 = 1000.0;
        let to_pen = pen.stretch.map_or(Affine::IDENTITY, Affine::inverse);
        let view = to_pen.transform_rect_bbox(job.view.to_rect());
        let reach = pen.reach(FARTHEST_MITER) + 1.0;
        let guard = view.inflate(reach, reach);
        self.cutter.begin_stroke(guard);

        let mut stroker = Stroker::new(pen, view, &mut self.sides, &mut self.polygons);
        let flattener = Flattener::new(guard).for_stroke(pen.half_width, !dashes.is_empty());
        flattener.run(path, &(to_pen * job.transform), &mut self.vertices, |vertices, closed| {
            let dot;
            let mut vertices = vertices;
            // Browsers cap a subpath of no length, which is how programs draw dots, although the
            // standard drops it. They do drop a path that is nothing but one point.
            if !closed
                && !job.is_point
                && vertices.iter().all(|vertex| vertex.point == vertices[0].point)
            {
                dot = [vertices[0], Vertex::corner(vertices[0].point + Vec2::new(cut::DOT, 0.0))];
                vertices = &dot;
            }
            if job.is_near && dashes.is_empty() {
                stroker.stroke(vertices, closed);
            } else {
                let stroke = |piece: &[Vertex], closed| stroker.stroke(piece, closed);
                self.cutter.run(vertices, closed, guard, pen, dashes, stroke);
            }
        });
        self.polygons.finish_outline()
    }
}

/// One side of a box.
#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    level: f64,
    /// 1 if the inside has the greater coordinates, and −1 if not.
    inward: f64,
}

impl Side {
    fn all(Rect { x0, y0, x1, y1 }: Rect) -> [Self; 4] {
        [(0, x0, 1.0), (0, x1, -1.0), (1, y0, 1.0), (1, y1, -1.0)]
            .map(|(axis, level, inward)| Self { axis, level, inward })
    }

    fn has_inside(self, point: Point) -> bool {
        ([point.x, point.y][self.axis] - self.level) * self.inward >= 0.0
    }

    /// Where the line through two points meets this side.
    ///
    /// Interpolating would lose `level` altogether between points at ±1e30. This form does not.
    fn crossing(self, from: Point, to: Point) -> Point {
        let flip = |point: Point| if self.axis == 0 { point } else { Point::new(point.y, point.x) };
        let (p, q) = (flip(from), flip(to));
        let other = (p.y * q.x - q.y * p.x + self.level * (q.y - p.y)) / (q.x - p.x);
        flip(Point::new(self.level, other.max(p.y.min(q.y)).min(p.y.max(q.y))))
    }
}
