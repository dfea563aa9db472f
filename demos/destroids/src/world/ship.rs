//! The player's ship.

use std::f32::consts::FRAC_PI_2;

use fellswoop::Color;
use glam::{Vec2, vec2};

use super::{Bullet, body::Body};
use crate::controls::Controls;

const TURN_RATE: f32 = 4.3;
const THRUST: f32 = 380.0;
/// The share of its speed that is left after a second.
const GLIDE: f32 = 0.6;
const TOP_SPEED: f32 = 430.0;
const RELOAD: f32 = 0.15;
const MUZZLE_SPEED: f32 = 520.0;
const SHIELD: f32 = 3.0;

pub struct Ship {
    pub body: Body,
    pub is_burning: bool,
    /// These three are the seconds that are left.
    pub shield: f32,
    pub recharge: f32,
    reload: f32,
}

impl Ship {
    pub const RADIUS: f32 = 10.0;
    pub const COLOR: Color = Color::hex(0x7df9ff);
    /// With its nose along the x axis.
    pub const OUTLINE: [Vec2; 4] =
        [vec2(17.0, 0.0), vec2(-12.0, 11.0), vec2(-6.0, 0.0), vec2(-12.0, -11.0)];
    /// The seconds between jumps.
    pub const RECHARGE: f32 = 4.0;

    pub fn new(position: Vec2) -> Self {
        let body = Body { position, angle: -FRAC_PI_2, ..Body::default() };
        Self { body, is_burning: false, shield: SHIELD, recharge: 0.0, reload: RELOAD }
    }

    pub fn fly(&mut self, controls: &Controls, dt: f32) {
        let body = &mut self.body;
        body.spin = match controls.heading() {
            Some(heading) => {
                (body.facing().angle_to(heading) / dt).clamp(-1.6 * TURN_RATE, 1.6 * TURN_RATE)
            }
            None => controls.turn * TURN_RATE,
        };
        self.is_burning = controls.thrusts;
        if self.is_burning {
            body.velocity += body.facing() * THRUST * dt;
        }
        body.velocity = (body.velocity * GLIDE.powf(dt)).clamp_length_max(TOP_SPEED);
        *body = body.after(dt);
        for timer in [&mut self.shield, &mut self.recharge, &mut self.reload] {
            *timer = (*timer - dt).max(0.0);
        }
    }

    /// A bullet, if the gun is ready.
    pub fn fire(&mut self) -> Option<Bullet> {
        (self.reload == 0.0).then(|| {
            self.reload = RELOAD;
            let (Body { position, velocity, .. }, facing) = (self.body, self.body.facing());
            let body = Body::new(position + facing * 14.0, velocity + facing * MUZZLE_SPEED);
            Bullet { body, life: 0.9, is_hostile: false }
        })
    }

    /// Goes through hyperspace, and comes out at rest.
    pub fn jump(&mut self, position: Vec2) {
        (self.body.position, self.body.velocity) = (position, Vec2::ZERO);
        (self.recharge, self.shield) = (Self::RECHARGE, self.shield.max(0.6));
    }
}
