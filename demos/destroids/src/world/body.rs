//! Motion on a field that wraps.

use std::{f32::consts::TAU, ops::Range};

use fastrand::Rng;
use glam::Vec2;

use crate::FIELD;

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub angle: f32,
    /// In radians a second.
    pub spin: f32,
}

impl Body {
    pub fn new(position: Vec2, velocity: Vec2) -> Self {
        Self { position, velocity, ..Self::default() }
    }

    /// Where it will have drifted to.
    pub fn after(self, seconds: f32) -> Self {
        let position = (self.position + self.velocity * seconds).rem_euclid(FIELD);
        Self { position, angle: (self.angle + self.spin * seconds) % TAU, ..self }
    }

    /// The shortest way to a point, which may be across an edge.
    pub fn way_to(&self, point: Vec2) -> Vec2 {
        (point - self.position + FIELD / 2.0).rem_euclid(FIELD) - FIELD / 2.0
    }

    pub fn is_within(&self, distance: f32, point: Vec2) -> bool {
        self.way_to(point).length_squared() < distance * distance
    }

    pub fn facing(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }
}

pub trait Dice {
    fn within(&mut self, range: Range<f32>) -> f32;
    /// In any direction, with a length from a range.
    fn vector(&mut self, length: Range<f32>) -> Vec2;
    fn place(&mut self) -> Vec2;
}

impl Dice for Rng {
    fn within(&mut self, range: Range<f32>) -> f32 {
        range.start + self.f32() * (range.end - range.start)
    }

    fn vector(&mut self, length: Range<f32>) -> Vec2 {
        Vec2::from_angle(self.within(0.0..TAU)) * self.within(length)
    }

    fn place(&mut self) -> Vec2 {
        Vec2::new(self.f32(), self.f32()) * FIELD
    }
}
