//! The nine scenes as one stream of textured quads, for the peers that only fill triangles.

use anyhow::Result;

use super::atlas::{Atlas, Stamp};
use crate::{
    contenders::Output,
    picture::Picture,
    scene::{Color, Disc, Kind, Painter, Point, Scene, Spinner, Sprite, WHITE},
    variant::Adapter,
};

/// The quads of one call: few enough to be still in the cache when the peer copies them.
const QUADS_A_CALL: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    Nearest,
    Bilinear,
}

impl Sampling {
    pub fn for_scene(scene: &Scene) -> Self {
        if scene.kind == Kind::Spinners { Self::Bilinear } else { Self::Nearest }
    }
}

/// A peer's call for indexed triangles, with one texture the size of an atlas's page.
/// The calls that bound a frame mean what [`Painter`]'s and [`Output`]'s do.
pub trait Triangles {
    type Vertex;

    fn vertex(position: [f32; 2], texture: [f32; 2], tint: Color) -> Self::Vertex;
    fn upload(&mut self, page: &[u8]);
    fn begin(&mut self);
    fn draw(&mut self, vertices: &[Self::Vertex], indices: &[u16]);
    fn hand_over(&mut self);
    fn finish(&mut self);
    fn picture(&self) -> Picture;
    fn adapter(&self) -> Adapter;
}

pub struct MeshPainter<T: Triangles> {
    atlas: Atlas,
    mesh: Mesh<T>,
}

/// The quads that have yet to go to the peer.
struct Mesh<T: Triangles> {
    peer: T,
    quads: Vec<[T::Vertex; 4]>,
    indices: Vec<[u16; 6]>,
}

impl<T: Triangles> Mesh<T> {
    /// The corners go clockwise from the top left of the part `from` of the page.
    #[inline]
    fn push(&mut self, [a, b, c, d]: [[f32; 2]; 4], from: [f32; 4], tint: Color) {
        let [e, f, g, h] = corners(from);
        let vertex = |position, texture| T::vertex(position, texture, tint);
        self.quads.push([vertex(a, e), vertex(b, f), vertex(c, g), vertex(d, h)]);
    }

    #[inline]
    fn stamp(&mut self, Stamp { to, from }: Stamp, tint: Color) {
        self.push(corners(to), from, tint);
    }
}

impl<T: Triangles> MeshPainter<T> {
    pub fn new(scene: &Scene, peer: T) -> Result<Self> {
        let indices = (0..QUADS_A_CALL as u16).map(|quad| [0, 1, 2, 0, 2, 3].map(|k| 4 * quad + k));
        let mesh = Mesh { peer, quads: Vec::new(), indices: indices.collect() };
        Ok(Self { atlas: Atlas::new(scene)?, mesh })
    }

    fn flush(&mut self) {
        let Mesh { peer, quads, indices } = &mut self.mesh;
        if let Some(page) = self.atlas.page.take_changes() {
            peer.upload(page);
        }
        for quads in quads.chunks(QUADS_A_CALL) {
            peer.draw(quads.as_flattened(), indices[..quads.len()].as_flattened());
        }
        quads.clear();
    }

    #[inline]
    fn flush_if_full(&mut self) {
        if self.mesh.quads.len() >= QUADS_A_CALL {
            self.flush();
        }
    }

    #[inline]
    fn stamp(&mut self, stamp: Stamp, tint: Color) {
        self.mesh.stamp(stamp, tint);
        self.flush_if_full();
    }

    /// Draws a length of line, from the middle of each end and the way from there to its side.
    fn segment(&mut self, pen: Stamp, ends: [(Point, Point); 2], color: Color) {
        let side = |([x, y], [dx, dy]): (Point, Point), sign: f64| {
            [(x + sign * dx) as f32, (y + sign * dy) as f32]
        };
        let [start, end] = ends;
        let [left, top, right, bottom] = pen.from;
        let middle = top.midpoint(bottom);
        let quad = [side(start, -1.0), side(start, 1.0), side(end, 1.0), side(end, -1.0)];
        self.mesh.push(quad, [left, middle, right, middle], color);
        self.flush_if_full();
    }
}

impl<T: Triangles> Painter for MeshPainter<T> {
    fn begin(&mut self) {
        self.mesh.peer.begin();
    }

    fn hand_over(&mut self) {
        self.flush();
        self.mesh.peer.hand_over();
    }

    fn sprite(&mut self, sprite: Sprite) {
        self.stamp(self.atlas.sprite(sprite), WHITE);
    }

    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        for spinner in spinners {
            let (Stamp { to, from }, [a, b, c, d, e, f]) = self.atlas.spinner(spinner);
            let quad = corners(to).map(|[x, y]| [a * x + c * y + e, b * x + d * y + f]);
            self.mesh.push(quad, from, WHITE);
            self.flush_if_full();
        }
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        let stamp = self.atlas.rect(x, y, width, height, WHITE);
        self.stamp(stamp, color);
    }

    fn disc(&mut self, disc: Disc) {
        let stamp = self.atlas.disc(Disc { color: WHITE, ..disc });
        self.stamp(stamp, disc.color);
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) {
        let stamp = self.atlas.ring(x, y, radius, width, WHITE);
        self.stamp(stamp, color);
    }

    /// The bevels are left out: the scenes' are too small to see, and would double the triangles.
    fn polyline(&mut self, points: &[Point], width: f32, color: Color) {
        let pen = self.atlas.pen(width);
        for (&start, &end) in points.iter().zip(points.iter().skip(1)) {
            let side = normal(start, end).map(|part| part * pen_reach(width));
            self.segment(pen, [(start, side), (end, side)], color);
        }
    }

    /// No corner in the scenes is sharp enough to reach the miter limit.
    fn outline(&mut self, points: &[Point], width: f32, color: Color) {
        let pen = self.atlas.pen(width);
        let corner = |i: usize| {
            let [before, at, after] =
                [points.len() - 1, 0, 1].map(|k| points[(i + k) % points.len()]);
            let ([ax, ay], [bx, by]) = (normal(before, at), normal(at, after));
            let scale = pen_reach(width) / (1.0 + ax * bx + ay * by);
            (at, [(ax + bx) * scale, (ay + by) * scale])
        };
        let mut start = corner(0);
        for end in (1..=points.len()).map(corner) {
            self.segment(pen, [start, end], color);
            start = end;
        }
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, color: Color) {
        self.atlas.text(text, [x, y], size, WHITE, |glyph| self.mesh.stamp(glyph, color));
        self.flush_if_full();
    }
}

impl<T: Triangles> Output for MeshPainter<T> {
    fn finish(&mut self) {
        self.mesh.peer.finish();
    }

    fn picture(&self) -> Picture {
        self.mesh.peer.picture()
    }

    fn adapter(&self) -> Option<Adapter> {
        Some(self.mesh.peer.adapter())
    }
}

fn corners([left, top, right, bottom]: [f32; 4]) -> [[f32; 2]; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// How far [`Atlas::pen`] reaches from the middle of a line.
fn pen_reach(width: f32) -> f64 {
    f64::from(width + 1.0) / 2.0
}

/// The unit vector across a line.
fn normal([x0, y0]: Point, [x1, y1]: Point) -> Point {
    let (dx, dy) = (x1 - x0, y1 - y0);
    let scale = 1.0 / (dx * dx + dy * dy).sqrt().max(f64::EPSILON);
    [-dy * scale, dx * scale]
}
