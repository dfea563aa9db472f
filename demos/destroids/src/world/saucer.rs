//! The visitor, who keeps the player from hiding behind the last rock.

use fastrand::Rng;
use fellswoop::Color;
use glam::{Vec2, vec2};

use super::{
    Bullet,
    body::{Body, Dice},
};
use crate::FIELD;

const SPEED: f32 = 105.0;

pub struct Saucer {
    pub body: Body,
    /// The seconds until it has crossed the field.
    pub life: f32,
    reload: f32,
}

impl Saucer {
    pub const RADIUS: f32 = 19.0;
    pub const POINTS: u32 = 500;
    pub const COLOR: Color = Color::hex(0xff6b9d);
    pub const OUTLINE: [Vec2; 8] = [
        vec2(-22.0, 2.0),
        vec2(-9.0, -5.0),
        vec2(-5.0, -13.0),
        vec2(5.0, -13.0),
        vec2(9.0, -5.0),
        vec2(22.0, 2.0),
        vec2(10.0, 10.0),
        vec2(-10.0, 10.0),
    ];

    pub fn new(rng: &mut Rng) -> Self {
        let position = vec2(0.0, rng.within(0.15..0.85) * FIELD.y);
        let velocity = vec2(if rng.bool() { SPEED } else { -SPEED }, 0.0);
        Self { body: Body::new(position, velocity), life: FIELD.x / SPEED, reload: 1.2 }
    }

    /// Gives a bullet now and then. Its aim gets better with each wave.
    pub fn fly(&mut self, rng: &mut Rng, prey: Option<Vec2>, wave: u32, dt: f32) -> Option<Bullet> {
        self.body.velocity.y = 70.0 * (self.life * 1.7).sin();
        self.body = self.body.after(dt);
        (self.life, self.reload) = (self.life - dt, self.reload - dt);
        let prey = prey.filter(|_| self.reload <= 0.0)?;
        self.reload = 1.3;
        let error = rng.within(-1.0..1.0) * 1.2 / (wave + 1) as f32;
        let aim = Vec2::from_angle(self.body.way_to(prey).to_angle() + error);
        Some(Bullet {
            body: Body::new(self.body.position, aim * 230.0),
            life: 2.0,
            is_hostile: true,
        })
    }
}
