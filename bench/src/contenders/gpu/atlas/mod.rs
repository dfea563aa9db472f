//! One texture for a scene's sprites, small shapes and glyphs, so that nothing breaks a batch.
//!
//! A shape is drawn ahead, anti-aliased, at every quarter of a pixel. It is then stamped on whole
//! pixels with nearest sampling, the cheapest kind. Frame 0, which is not timed, adds all that a
//! scene will need.

mod page;
mod shape;

use anyhow::Result;
use foldhash::HashMap;
pub use page::{Page, Stamp};
use shape::{Length, Shape};

use crate::{
    contenders::vello::text::Face,
    picture::Picture,
    scene::{Cells, Color, Disc, Scene, Spinner, Sprite},
};

/// The places within a pixel, along each axis, at which a shape is drawn.
const PHASES: usize = 4;

pub struct Atlas {
    pub page: Page,
    cells: Cells<Stamp>,
    face: Face,
    /// By phase, down and then across.
    shapes: HashMap<(Shape, Color), Box<[[Stamp; PHASES]; PHASES]>>,
    pens: HashMap<Length, Stamp>,
}

impl Atlas {
    pub fn new(scene: &Scene) -> Result<Self> {
        let mut page = Page::new();
        Ok(Self {
            cells: Cells::new(scene, |cell| page.add(&cell)),
            page,
            face: Face::new(dejavu::sans::regular())?,
            shapes: HashMap::default(),
            pens: HashMap::default(),
        })
    }

    pub fn sprite(&self, sprite: Sprite) -> Stamp {
        self.cells.of_sprite(sprite).moved(sprite.x as f32, sprite.y as f32)
    }

    /// A tinted cell, and the matrix that puts it in its place.
    pub fn spinner(&self, spinner: Spinner) -> (Stamp, [f32; 6]) {
        let transform = spinner.transform(self.cells.side).map(|entry| entry as f32);
        (self.cells.of_spinner(spinner).with_fringe(), transform)
    }

    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) -> Stamp {
        let [width, height] = [width, height].map(Length::coarse);
        self.stamp(Shape::Rect { width, height }, color, x, y)
    }

    pub fn disc(&mut self, Disc { x, y, radius, color }: Disc) -> Stamp {
        self.stamp(Shape::Disc { radius: Length::new(radius) }, color, x, y)
    }

    pub fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, color: Color) -> Stamp {
        let [radius, width] = [radius, width].map(Length::new);
        self.stamp(Shape::Ring { radius, width }, color, x, y)
    }

    /// Calls `draw` with each glyph. The baseline is on a whole pixel, as everyone else's is.
    pub fn text(
        &mut self,
        text: &str,
        [x, y]: [f32; 2],
        size: f32,
        color: Color,
        mut draw: impl FnMut(Stamp),
    ) {
        let (baseline, key) = (y.round(), Length::new(size));
        for (id, [right, down]) in self.face.line(text).glyphs(size) {
            let stamp =
                self.stamp(Shape::Glyph { id, size: key }, color, x + right, baseline + down);
            // A space has no ink.
            if stamp.to[0] < stamp.to[2] {
                draw(stamp);
            }
        }
    }

    /// The cross-section of a white line, stretched to reach half a pixel beyond each side.
    pub fn pen(&mut self, width: f32) -> Stamp {
        const SAMPLES: usize = 64;
        *self.pens.entry(Length::new(width)).or_insert_with(|| {
            let coverage = |i: usize| {
                let depth = (i.min(SAMPLES - 1 - i) as f32 + 0.5) / SAMPLES as f32 * (width + 1.0);
                [(255.0 * depth.min(width).min(1.0)).round() as u8; 4]
            };
            let pixels = (0..SAMPLES).map(coverage).collect();
            self.page.add(&Picture { width: SAMPLES, height: 1, pixels })
        })
    }

    #[inline]
    fn stamp(&mut self, shape: Shape, color: Color, x: f32, y: f32) -> Stamp {
        let ((x, across), (y, down)) = (snap(x), snap(y));
        match self.shapes.get(&(shape, color)) {
            Some(phases) => phases[down][across],
            None => self.add_with_kin(shape, color)[down][across],
        }
        .moved(x, y)
    }

    /// Numbers change from frame to frame, so the first glyph of a style brings all the digits.
    #[cold]
    fn add_with_kin(&mut self, shape: Shape, color: Color) -> &[[Stamp; PHASES]; PHASES] {
        if let Shape::Glyph { size, .. } = shape {
            for (id, _) in self.face.line("0123456789").glyphs(1.0) {
                self.add(Shape::Glyph { id, size }, color);
            }
        }
        self.add(shape, color)
    }

    fn add(&mut self, shape: Shape, color: Color) -> &[[Stamp; PHASES]; PHASES] {
        let corner = shape.bounds().origin();
        let mut draw = |phase: [usize; 2]| {
            let picture =
                shape.draw(phase.map(|k| k as f64 / PHASES as f64), color, &self.face.data);
            self.page.add(&picture).moved(corner.x as f32, corner.y as f32)
        };
        self.shapes.entry((shape, color)).or_insert_with(|| {
            Box::new(std::array::from_fn(|down| std::array::from_fn(|across| draw([across, down]))))
        })
    }
}

/// The whole pixel and the phase that are nearest to a position.
fn snap(position: f32) -> (f32, usize) {
    // Truncating is far quicker than `floor` on the default x86 target, and the same above 0.
    const LIFT: f32 = 256.0;
    let steps = ((position + LIFT) * PHASES as f32 + 0.5) as u32;
    ((steps / PHASES as u32) as f32 - LIFT, steps as usize % PHASES)
}
