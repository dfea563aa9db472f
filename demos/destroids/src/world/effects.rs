//! What is only for show: sparks, debris, shock rings, points and a shaking screen.

use fastrand::Rng;
use fellswoop::Color;
use glam::Vec2;

use super::body::{Body, Dice};

const EMBERS: [Color; 3] = [Color::hex(0xfff3c4), Color::hex(0xffb347), Color::hex(0xff6a3d)];
/// The share of a fleck's speed that is left after a second.
const GLIDE: f32 = 0.22;

#[derive(Clone, Copy)]
pub enum Look {
    Spark {
        radius: f32,
    },
    /// A piece of an outline.
    Debris {
        length: f32,
    },
    /// With a flash in its middle.
    Ring {
        reach: f32,
    },
    Points(u32),
}

pub struct Fleck {
    pub body: Body,
    pub look: Look,
    pub color: Color,
    age: f32,
    life: f32,
}

impl Fleck {
    /// How much of its life will have gone, from 0 to 1.
    pub fn progress_after(&self, seconds: f32) -> f32 {
        ((self.age + seconds) / self.life).min(1.0)
    }
}

pub struct Effects {
    pub flecks: Vec<Fleck>,
    /// How far the screen is thrown about.
    pub shake: f32,
    /// Its own, so that a change of looks changes no game.
    rng: Rng,
}

impl Effects {
    pub fn new(rng: Rng) -> Self {
        Self { flecks: Vec::new(), shake: 0.0, rng }
    }

    pub fn step(&mut self, dt: f32) {
        let glide = GLIDE.powf(dt);
        self.flecks.retain_mut(|fleck| {
            fleck.body = fleck.body.after(dt);
            fleck.body.velocity *= glide;
            fleck.age += dt;
            fleck.age < fleck.life
        });
        self.shake *= 0.002_f32.powf(dt);
    }

    /// Breaks an outline into its edges, in a burst that grows with `power`.
    pub fn explode(&mut self, body: Body, outline: &[Vec2], color: Color, power: f32) {
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let middle = body.facing().rotate(from.midpoint(to));
            let outward = middle.normalize_or_zero() * self.rng.within(40.0..130.0);
            let piece = Body {
                angle: body.angle + (to - from).to_angle(),
                spin: self.rng.within(-5.0..5.0),
                ..Body::new(body.position + middle, body.velocity + outward)
            };
            self.add(piece, Look::Debris { length: from.distance(to) }, color, 1.4);
        }
        for spark in 0..(power * 5.0) as usize {
            let velocity = body.velocity * 0.5 + self.rng.vector(10.0..120.0 + power * 5.0);
            let color = if spark % 2 == 0 { color } else { EMBERS[spark % EMBERS.len()] };
            self.spark(Body::new(body.position, velocity), color, 1.5);
        }
        self.ring(body.position, power * 3.0, color);
        self.shake = self.shake.max(power / 9.0);
    }

    pub fn exhaust(&mut self, ship: Body) {
        for color in EMBERS {
            let jet = ship.facing() * -self.rng.within(140.0..300.0) + self.rng.vector(0.0..45.0);
            self.spark(
                Body::new(ship.position - ship.facing() * 10.0, ship.velocity + jet),
                color,
                0.5,
            );
        }
    }

    /// Where a ship leaves or arrives.
    pub fn warp(&mut self, position: Vec2, color: Color) {
        for _ in 0..70 {
            let offset = self.rng.vector(25.0..70.0);
            self.spark(Body::new(position + offset, offset * -2.6), color, 0.7);
        }
        self.ring(position, 70.0, color);
    }

    pub fn show_points(&mut self, position: Vec2, points: u32) {
        let body = Body::new(position, Vec2::new(0.0, -45.0));
        self.flecks.push(Fleck {
            body,
            look: Look::Points(points),
            color: EMBERS[0],
            age: 0.0,
            life: 0.9,
        });
    }

    fn ring(&mut self, position: Vec2, reach: f32, color: Color) {
        let body = Body::new(position, Vec2::ZERO);
        self.flecks.push(Fleck { body, look: Look::Ring { reach }, color, age: 0.0, life: 0.6 });
    }

    fn spark(&mut self, body: Body, color: Color, longest_life: f32) {
        let radius = self.rng.within(1.0..2.4);
        self.add(body, Look::Spark { radius }, color, longest_life);
    }

    fn add(&mut self, body: Body, look: Look, color: Color, longest_life: f32) {
        let life = longest_life * self.rng.within(0.35..1.0);
        self.flecks.push(Fleck { body, look, color, age: 0.0, life });
    }
}
