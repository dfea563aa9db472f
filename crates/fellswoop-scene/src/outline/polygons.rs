//! Finished outlines, indexed so that a small window of a large one is quick to find.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::{Side, orient::Orienter};

/// Polygons are clipped to this box, which holds any target and in which `f32` keeps 1/256 pixel.
const PLANE: Rect = Rect::new(-4096.0, -4096.0, 24_576.0, 24_576.0);
pub(crate) const CHUNK_EDGES: usize = 16;
const GROUP_CHUNKS: usize = 16;

/// A box, as its lowest and highest x and y.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    pub low: [f32; 2],
    pub high: [f32; 2],
}

impl Extent {
    /// The box round some points, of which there is at least one.
    #[inline]
    pub(crate) fn around(points: impl Iterator<Item = [f32; 2]>) -> Self {
        // The highest is the lowest of the negatives, so all four take one instruction.
        let mut least = [f32::INFINITY; 4];
        for [x, y] in points {
            for (least, value) in least.iter_mut().zip([x, y, -x, -y]) {
                *least = if *least < value { *least } else { value };
            }
        }
        Self { low: [least[0], least[1]], high: [-least[2], -least[3]] }
    }
}

/// Edges that follow one another along a contour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chunk {
    pub extent: Extent,
    /// The x of its first point and of its last, which is all that most windows need of it.
    pub ends: [f32; 2],
    /// The index of its first point.
    pub first: usize,
    pub edges: usize,
}

/// Chunks that follow one another along a contour.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub extent: Extent,
    pub ends: [f32; 2],
    pub chunks: Range<usize>,
}

/// Closed polygons, in the target's pixels.
#[derive(Debug, Default)]
pub struct Polygons {
    points: Vec<[f32; 2]>,
    chunks: Vec<Chunk>,
    groups: Vec<Group>,
    /// The points of each contour of the outline that is being built.
    contours: Vec<Range<usize>>,
    orienter: Orienter,
    clipping: [Vec<Point>; 2],
}

/// Names an outline within its [`Polygons`].
#[derive(Clone, Debug, Default)]
pub struct OutlineId(Range<usize>);

/// The contours of one fill or stroke.
#[derive(Clone, Copy, Debug)]
pub struct Outline<'a> {
    pub(crate) points: &'a [[f32; 2]],
    pub(crate) chunks: &'a [Chunk],
    pub(crate) groups: &'a [Group],
}

impl Polygons {
    /// Forgets every outline, and keeps the memory.
    pub fn clear(&mut self) {
        self.points.clear();
        self.chunks.clear();
        self.groups.clear();
    }

    /// An outline that was made here.
    pub fn outline(&self, id: &OutlineId) -> Outline<'_> {
        Outline { points: &self.points, chunks: &self.chunks, groups: &self.groups[id.0.clone()] }
    }

    /// Prepares the latest contours to be filled as they stand, rather than as a stroke.
    pub(super) fn orient(&mut self) {
        self.orienter.run(&mut self.points, &self.contours);
    }

    /// Ends the outline that the latest contours belong to.
    pub(super) fn finish_outline(&mut self) -> OutlineId {
        let first_group = self.groups.len();
        while let Some(contour) = self.contours.pop() {
            self.index(contour.start, contour.end - 1);
        }
        OutlineId(first_group..self.groups.len())
    }

    pub(super) fn add_contour(&mut self, points: impl Iterator<Item = Point> + Clone) {
        let first = self.points.len();
        let mut is_within = true;
        self.points.extend(points.clone().map(|point| {
            is_within &= (point.x >= PLANE.x0) & (point.x <= PLANE.x1);
            is_within &= (point.y >= PLANE.y0) & (point.y <= PLANE.y1);
            [point.x as f32, point.y as f32]
        }));
        if !is_within {
            self.points.truncate(first);
            self.add_clipped(points);
        }
        if self.points.len() < first + 3 {
            return self.points.truncate(first);
        }
        self.points.push(self.points[first]);
        self.contours.push(first..self.points.len());
    }

    /// Sutherland and Hodgman's clipping, a side at a time.
    #[cold]
    fn add_clipped(&mut self, points: impl Iterator<Item = Point>) {
        let [polygon, next] = &mut self.clipping;
        polygon.clear();
        polygon.extend(points.filter(|point| point.is_finite()));
        for side in Side::all(PLANE) {
            next.clear();
            for (&from, &to) in polygon.last().into_iter().chain(&*polygon).zip(&*polygon) {
                if side.has_inside(from) != side.has_inside(to) {
                    next.push(side.crossing(from, to));
                }
                if side.has_inside(to) {
                    next.push(to);
                }
            }
            std::mem::swap(polygon, next);
        }
        self.points.extend(polygon.iter().map(|point| [point.x as f32, point.y as f32]));
    }

    fn index(&mut self, first: usize, last: usize) {
        let first_chunk = self.chunks.len();
        self.chunks.extend((first..last).step_by(CHUNK_EDGES).map(|first| {
            let last = last.min(first + CHUNK_EDGES);
            let points = self.points[first..=last].iter().copied();
            let ends = [first, last].map(|point| self.points[point][0]);
            Chunk { extent: Extent::around(points), ends, first, edges: last - first }
        }));
        self.groups.extend((first_chunk..self.chunks.len()).step_by(GROUP_CHUNKS).map(|start| {
            let range = start..self.chunks.len().min(start + GROUP_CHUNKS);
            let chunks = &self.chunks[range.clone()];
            let extent = Extent::around(
                chunks.iter().flat_map(|chunk| [chunk.extent.low, chunk.extent.high]),
            );
            let ends = [chunks[0].ends[0], chunks[chunks.len() - 1].ends[1]];
            Group { extent, ends, chunks: range }
        }));
    }
}
