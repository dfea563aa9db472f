//! Rocks, in three sizes.

use std::f32::consts::TAU;

use fastrand::Rng;
use fellswoop::Color;
use glam::Vec2;

use super::body::{Body, Dice};

const CORNERS: usize = 12;
const COLORS: [Color; 4] =
    [Color::hex(0x8fb8ff), Color::hex(0xc39bff), Color::hex(0x7fe3d4), Color::hex(0xffb48a)];

pub struct Size {
    pub radius: f32,
    pub points: u32,
    speed: f32,
    /// What it splits into.
    next: Option<&'static Size>,
}

pub const LARGE: Size = Size { radius: 48.0, points: 20, speed: 42.0, next: Some(&MEDIUM) };
const MEDIUM: Size = Size { radius: 27.0, points: 50, speed: 72.0, next: Some(&SMALL) };
const SMALL: Size = Size { radius: 14.0, points: 100, speed: 105.0, next: None };

pub struct Asteroid {
    pub body: Body,
    pub size: &'static Size,
    pub color: Color,
    /// About its middle, before it is turned.
    pub outline: [Vec2; CORNERS],
    /// Their places and radii.
    pub craters: [(Vec2, f32); 3],
}

impl Asteroid {
    /// `haste` multiplies its speed.
    pub fn new(rng: &mut Rng, size: &'static Size, position: Vec2, haste: f32) -> Self {
        let velocity = rng.vector(0.6..1.3) * size.speed * haste;
        let outline = std::array::from_fn(|corner| {
            let turns = (corner as f32 + rng.within(-0.3..0.3)) / CORNERS as f32;
            Vec2::from_angle(turns * TAU) * size.radius * rng.within(0.76..1.14)
        });
        let craters = std::array::from_fn(|crater| {
            let direction = Vec2::from_angle((crater as f32 + rng.within(-0.2..0.2)) * TAU / 3.0);
            (direction * size.radius * rng.within(0.28..0.48), size.radius * rng.within(0.07..0.2))
        });
        let body = Body {
            spin: rng.within(-1.0..1.0) * size.speed / 50.0,
            ..Body::new(position, velocity)
        };
        Self { body, size, color: COLORS[rng.usize(..COLORS.len())], outline, craters }
    }

    /// The two that it breaks into, or none.
    pub fn pieces(&self, rng: &mut Rng, haste: f32) -> impl Iterator<Item = Self> {
        self.size.next.into_iter().flat_map(|size| [size; 2]).map(move |size| {
            let position = self.body.position + rng.vector(0.0..size.radius * 0.6);
            let mut piece = Self { color: self.color, ..Self::new(rng, size, position, haste) };
            piece.body.velocity += self.body.velocity * 0.4;
            piece
        })
    }
}
