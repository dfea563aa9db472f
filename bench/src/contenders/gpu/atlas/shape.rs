//! The things that an atlas can hold, and how each is drawn into it.

use vello_cpu::{
    Glyph,
    kurbo::{Affine, Rect},
    peniko::{self, FontData},
};

use crate::{
    contenders::vello::{
        Surface,
        painter::{Backend, annulus, circle, solid},
    },
    picture::Picture,
    scene::Color,
};

/// A length to the nearest sixteenth of a pixel, which can be a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Length(u16);

impl Length {
    const STEPS: f32 = 16.0;

    pub fn new(pixels: f32) -> Self {
        Self((pixels * Self::STEPS + 0.5) as u16)
    }

    /// To the nearest quarter, for an edge that is placed no more finely.
    pub fn coarse(pixels: f32) -> Self {
        Self((Self::new(pixels).0 + 2) & !3)
    }

    fn pixels(self) -> f32 {
        f32::from(self.0) / Self::STEPS
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Rect { width: Length, height: Length },
    Disc { radius: Length },
    Ring { radius: Length, width: Length },
    Glyph { id: u32, size: Length },
}

impl Shape {
    /// The pixels around its origin that it can touch, when that is moved by less than a pixel.
    pub fn bounds(self) -> Rect {
        let around = |reach: f32| [-reach, -reach, reach, reach];
        let [left, top, right, bottom] = match self {
            Self::Rect { width, height } => [0.0, 0.0, width.pixels(), height.pixels()],
            Self::Disc { radius } => around(radius.pixels()),
            Self::Ring { radius, width } => around(radius.pixels() + width.pixels()),
            Self::Glyph { size, .. } => [-0.5, -1.25, 1.5, 0.5].map(|ems| ems * size.pixels()),
        }
        .map(f64::from);
        Rect::new(left, top, right + 1.0, bottom + 1.0).expand()
    }

    /// Its [`bounds`](Self::bounds), with its origin moved by `shift`.
    pub fn draw(self, shift: [f64; 2], color: Color, font: &FontData) -> Picture {
        let bounds = self.bounds();
        let mut surface = Surface::new(bounds.width() as u16, bounds.height() as u16, 1);
        surface.set_transform(Affine::translate((shift[0] - bounds.x0, shift[1] - bounds.y0)));
        surface.set_color(solid(color));
        match self {
            Self::Rect { width, height } => {
                surface.fill_rect(&Rect::new(
                    0.0,
                    0.0,
                    width.pixels().into(),
                    height.pixels().into(),
                ));
            }
            Self::Disc { radius } => surface.fill_path(&circle(radius.pixels())),
            Self::Ring { radius, width } => {
                surface.fill_path(&annulus(radius.pixels(), width.pixels()))
            }
            Self::Glyph { id, size } => {
                let run = surface.context.glyph_run(&mut surface.resources, font);
                let glyph = [Glyph { id, x: 0.0, y: 0.0 }].into_iter();
                let drawn = run.font_size(size.pixels()).hint(false).fill_glyphs(glyph);
                drawn.expect("every glyph of DejaVu Sans is an outline");
            }
        }
        surface.render(peniko::Color::TRANSPARENT);
        surface.picture()
    }
}
