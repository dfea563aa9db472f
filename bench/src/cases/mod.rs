//! Still pictures that reach what the nine scenes do not. Each is a list of marks, which a contender
//! turns into its own objects before the timing, and then draws in every frame.

mod catalogue;

pub use catalogue::NAMES;
use vello_cpu::kurbo::{BezPath, Point, Rect};

use crate::{
    picture::Picture,
    scene::{Color, Sheet, TileMap, WHITE},
};

pub struct Case {
    pub name: &'static str,
    pub size: [u16; 2],
    /// The sprites' and the tiles'.
    pub sheets: [Sheet; 2],
    pub map: TileMap,
    pub images: Vec<Picture>,
    pub marks: Vec<Mark>,
}

/// How a picture is laid down.
#[derive(Clone, Copy)]
pub struct Look {
    pub scale: f64,
    pub smooth: bool,
}

#[derive(Clone)]
pub enum Mark {
    /// One of the case's images, by its top left.
    Image(usize, Point, Look),
    /// Cells of the first sheet, as one batch.
    Sprites(Vec<(usize, Point)>, Look),
    /// The map, from its top left, enlarged by this much with no smoothing.
    Map(f64),
    Rect(Rect, Ink),
    Fill(BezPath, Ink),
    /// With round joins and butt caps.
    Stroke(BezPath, f64, Color),
    /// Only the blurred shadow, of a rectangle with this radius at its corners.
    Shadow {
        rect: Rect,
        radius: f64,
        deviation: f64,
        color: Color,
    },
    Text {
        text: String,
        at: Point,
        size: f32,
        color: Color,
    },
    /// These two last until the next `Unclip`.
    ClipRect(Rect),
    ClipPath(BezPath),
    Unclip,
}

/// A gradient's colours are evenly spaced.
#[derive(Clone, Copy)]
pub enum Ink {
    Solid(Color),
    Linear([Point; 2], [Color; 3]),
    Radial(Point, f64, [Color; 3]),
}

impl Case {
    /// How many things it draws.
    pub fn n(&self) -> usize {
        self.without_batches().1.len()
    }

    /// The images and the marks for a renderer with no batches or maps: each cell is an image of its
    /// own, and each sprite and each tile in view is a mark.
    pub fn without_batches(&self) -> (Vec<Picture>, Vec<Mark>) {
        let cells = self.sheets.iter().flat_map(|sheet| sheet.cells(WHITE));
        let images = self.images.iter().cloned().chain(cells).collect();
        let (first_sprite, first_tile) = (self.images.len(), self.images.len() + Sheet::CELLS);
        let mut marks = Vec::new();
        for mark in &self.marks {
            match *mark {
                Mark::Sprites(ref sprites, look) => {
                    marks.extend(
                        sprites
                            .iter()
                            .map(|&(cell, at)| Mark::Image(first_sprite + cell, at, look)),
                    );
                }
                Mark::Map(scale) => {
                    let view = self.size.map(|side| (f64::from(side) / scale).ceil() as usize);
                    self.map.for_each_visible([0, 0], view, |tile| {
                        let at = Point::new(f64::from(tile.x) * scale, f64::from(tile.y) * scale);
                        marks.push(Mark::Image(
                            first_tile + tile.cell,
                            at,
                            Look { scale, smooth: false },
                        ));
                    });
                }
                _ => marks.push(mark.clone()),
            }
        }
        (images, marks)
    }
}
