//! The nebula, the stars and the dust.

use std::f32::consts::TAU;

use fastrand::Rng;
use fellswoop::{Canvas, Color, Image, ResourceError};
use glam::Vec2;

use super::pen::{Pen, fill_haze};
use crate::{FIELD, world::body::Dice};

const STARS: usize = 700;
const MOTES: usize = 700;
const STAR_COLORS: [Color; 4] =
    [Color::WHITE, Color::hex(0xbcd4ff), Color::hex(0xffe2b8), Color::hex(0xe0c8ff)];
/// In pixels a second, for the nearest stars.
const DRIFT: Vec2 = Vec2::new(-7.0, 2.0);

struct Star {
    position: Vec2,
    /// From 0 to 1. Nearer ones are larger, and drift faster.
    nearness: f32,
    color: Color,
    twinkles_a_second: f32,
}

pub struct Sky {
    nebula: Image,
    stars: Vec<Star>,
    /// Each one's place and velocity.
    dust: Vec<[Vec2; 2]>,
}

impl Sky {
    pub fn new() -> Result<Self, ResourceError> {
        let mut rng = Rng::with_seed(11);
        let nebula =
            Image::bake(FIELD.x as u32, FIELD.y as u32, |canvas| paint_nebula(canvas, &mut rng))?;
        let star = |index| Star {
            position: rng.place(),
            nearness: rng.f32().powi(5),
            color: STAR_COLORS[index % STAR_COLORS.len()],
            twinkles_a_second: rng.within(0.1..0.8),
        };
        let stars = (0..STARS).map(star).collect();
        let dust = (0..MOTES).map(|_| [rng.place(), DRIFT * 2.0 + rng.vector(0.0..9.0)]).collect();
        Ok(Self { nebula, stars, dust })
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f32) {
        canvas.draw_image(&self.nebula, 0.0, 0.0);
        for star in &self.stars {
            let at = (star.position + DRIFT * (0.1 + star.nearness) * time).rem_euclid(FIELD);
            let twinkle = (time * star.twinkles_a_second * TAU + star.position.x).sin();
            canvas.set_fill(star.color.with_alpha(0.55 + 0.4 * twinkle));
            canvas.fill_disc(at, 0.55 + star.nearness * 1.1);
        }
        canvas.set_fill(Color::hex(0x7f8cff).with_alpha(0.22));
        for &[start, velocity] in &self.dust {
            let at = (start + velocity * time).rem_euclid(FIELD);
            canvas.fill_rect(at.x, at.y, 1.2, 1.2);
        }
    }
}

/// Clouds along a band, from the bottom left to the top right.
fn paint_nebula(canvas: &mut Canvas, rng: &mut Rng) {
    canvas.set_fill(Color::hex(0x05060f));
    canvas.fill_rect(0.0, 0.0, FIELD.x, FIELD.y);
    for cloud in 0..18 {
        let along = cloud as f32 / 17.0;
        let center = Vec2::new(along, 0.9 - 0.8 * along) * FIELD + rng.vector(0.0..110.0);
        let color = Color::hex([0x5326b8, 0x1748b0, 0xa8246e, 0x0f6f8c][cloud % 4]);
        fill_haze(canvas, center, rng.within(130.0..290.0), color, 0.17);
    }
}
