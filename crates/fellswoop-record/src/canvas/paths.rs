//! Calls that take a fill rule, corner radii or a retained path.

use super::Canvas;
use crate::{
    FillRule, Path, Radius,
    wire::{Array, Command},
};

impl Canvas {
    /// Adds a rectangle with one to four corner radii, in CSS's order. A radius is a number, or a
    /// pair for an elliptical corner.
    pub fn round_rect(&mut self, x: f32, y: f32, width: f32, height: f32, radii: &[impl Radius]) {
        let command = Command::RoundRect { x, y, width, height, radii: Array::new(&[]) };
        self.record_with_array(command, radii.iter().map(Radius::to_pair));
    }

    /// Fills the current path by either rule.
    #[inline]
    pub fn fill_with_rule(&mut self, rule: FillRule) {
        match rule {
            FillRule::NonZero => self.fill(),
            FillRule::EvenOdd => self.record(Command::FillEvenOdd {}),
        }
    }

    /// Narrows the clip to the current path by either rule.
    #[inline]
    pub fn clip_with_rule(&mut self, rule: FillRule) {
        match rule {
            FillRule::NonZero => self.clip(),
            FillRule::EvenOdd => self.record(Command::ClipEvenOdd {}),
        }
    }

    /// Fills a retained path under the current transform. The current path is left alone.
    pub fn fill_path(&mut self, path: &Path, rule: FillRule) {
        let path = self.attach(path);
        self.record(Command::FillPath { path, even_odd: rule == FillRule::EvenOdd });
    }

    /// Strokes a retained path under the current transform. The current path is left alone.
    pub fn stroke_path(&mut self, path: &Path) {
        let path = self.attach(path);
        self.record(Command::StrokePath { path });
    }

    /// Narrows the clip to a retained path under the current transform.
    pub fn clip_path(&mut self, path: &Path, rule: FillRule) {
        let path = self.attach(path);
        self.record(Command::ClipPath { path, even_odd: rule == FillRule::EvenOdd });
    }

    /// Adds a retained path's subpaths to the current path, under the current transform.
    pub fn add_path(&mut self, path: &Path) {
        let path = self.attach(path);
        self.record(Command::AddPath { path });
    }
}
