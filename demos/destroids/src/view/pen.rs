//! The few shapes that everything is made of.

use std::f32::consts::TAU;

use fellswoop::{Canvas, Color};
use glam::Vec2;

use crate::world::body::Body;

pub trait Pen {
    fn fill_disc(&mut self, center: Vec2, radius: f32);
    fn stroke_circle(&mut self, center: Vec2, radius: f32);
    fn stroke_line(&mut self, from: Vec2, to: Vec2);
    /// A dark hull, with an edge like a neon tube.
    fn hull(&mut self, body: Body, outline: &[Vec2], color: Color);
}

impl Pen for Canvas {
    fn fill_disc(&mut self, center: Vec2, radius: f32) {
        self.begin_path();
        self.arc(center.x, center.y, radius, 0.0, TAU, false);
        self.fill();
    }

    fn stroke_circle(&mut self, center: Vec2, radius: f32) {
        self.begin_path();
        self.arc(center.x, center.y, radius, 0.0, TAU, false);
        self.stroke();
    }

    fn stroke_line(&mut self, from: Vec2, to: Vec2) {
        self.begin_path();
        self.move_to(from.x, from.y);
        self.line_to(to.x, to.y);
        self.stroke();
    }

    fn hull(&mut self, body: Body, outline: &[Vec2], color: Color) {
        self.begin_path();
        for corner in outline.iter().map(|&corner| body.position + body.facing().rotate(corner)) {
            self.line_to(corner.x, corner.y);
        }
        self.close_path();
        self.set_fill(Color::rgb(color.r / 9, color.g / 9, color.b / 7));
        self.fill();
        for (width, alpha) in [(7.0, 0.14), (2.0, 1.0)] {
            self.set_line_width(width);
            self.set_stroke(color.with_alpha(alpha));
            self.stroke();
        }
    }
}

/// A disc that fades softly from `alpha` in its middle to nothing at its edge.
pub fn fill_haze(canvas: &mut Canvas, center: Vec2, radius: f32, color: Color, alpha: f32) {
    let mut haze =
        canvas.create_radial_gradient(center.x, center.y, 0.0, center.x, center.y, radius);
    for offset in [0.0_f32, 0.2, 0.4, 0.6, 0.8, 1.0] {
        haze.add_color_stop(offset, color.with_alpha(alpha * (1.0 - offset).powi(2)));
    }
    canvas.set_fill(&haze);
    canvas.fill_disc(center, radius);
}
