//! The rules: what moves, what hits what, and what that scores.

pub mod asteroid;
pub mod body;
pub mod effects;
pub mod saucer;
pub mod ship;

use fastrand::Rng;
use glam::Vec2;

use self::{
    asteroid::{Asteroid, LARGE},
    body::{Body, Dice},
    effects::Effects,
    saucer::Saucer,
    ship::Ship,
};
use crate::{FIELD, controls::Controls};

const POINTS_FOR_A_LIFE: u32 = 10_000;
/// The seconds before another ship, or another wave.
const LULL: f32 = 1.8;

pub struct Bullet {
    pub body: Body,
    /// The seconds that are left.
    pub life: f32,
    pub is_hostile: bool,
}

pub struct World {
    pub ship: Option<Ship>,
    pub saucer: Option<Saucer>,
    pub asteroids: Vec<Asteroid>,
    pub bullets: Vec<Bullet>,
    pub effects: Effects,
    pub score: u32,
    pub lives: u32,
    pub wave: u32,
    pub time: f32,
    /// When the wave began.
    pub wave_time: f32,
    pub rng: Rng,
    /// These three count down while there is none.
    until_ship: f32,
    until_wave: f32,
    until_saucer: f32,
}

impl World {
    /// Asteroids, and no player.
    pub fn backdrop(seed: u64) -> Self {
        let mut world = Self::empty(seed);
        world.wave = 2;
        world.start_wave();
        world
    }

    pub fn game(seed: u64) -> Self {
        Self { lives: 3, ..Self::empty(seed) }
    }

    fn empty(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            ship: None,
            saucer: None,
            asteroids: Vec::new(),
            bullets: Vec::new(),
            effects: Effects::new(rng.fork()),
            score: 0,
            lives: 0,
            wave: 0,
            time: 0.0,
            wave_time: 0.0,
            rng,
            until_ship: 0.0,
            until_wave: 0.0,
            until_saucer: 22.0,
        }
    }

    pub fn step(&mut self, controls: &Controls, dt: f32) {
        self.time += dt;
        self.effects.step(dt);
        self.asteroids.iter_mut().for_each(|asteroid| asteroid.body = asteroid.body.after(dt));
        self.bullets.retain_mut(|bullet| {
            (bullet.body, bullet.life) = (bullet.body.after(dt), bullet.life - dt);
            bullet.life > 0.0
        });
        self.fly_ship(controls, dt);
        self.fly_saucer(dt);
        self.land_shots();
        self.crash_ship();
        if self.lives > 0 {
            self.bring_on_what_is_missing(dt);
        }
    }

    fn fly_ship(&mut self, controls: &Controls, dt: f32) {
        let Some(mut ship) = self.ship.take() else { return };
        ship.fly(controls, dt);
        if ship.is_burning {
            self.effects.exhaust(ship.body);
        }
        if controls.fires {
            self.bullets.extend(ship.fire());
        }
        if controls.jumps && ship.recharge == 0.0 {
            self.effects.warp(ship.body.position, Ship::COLOR);
            ship.jump(self.refuge());
            self.effects.warp(ship.body.position, Ship::COLOR);
        }
        self.ship = Some(ship);
    }

    /// The emptiest of a few places, so that a jump is a gamble with good odds.
    fn refuge(&mut self) -> Vec2 {
        let room = |place: &Vec2| {
            let gap = |rock: &Asteroid| rock.body.way_to(*place).length() - rock.size.radius;
            self.asteroids.iter().map(gap).fold(f32::MAX, f32::min)
        };
        let places = [(); 3].map(|()| self.rng.place() * 0.9 + FIELD * 0.05);
        places.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default()
    }

    fn fly_saucer(&mut self, dt: f32) {
        self.saucer.take_if(|saucer| saucer.life <= 0.0);
        if let Some(saucer) = &mut self.saucer {
            let prey = self.ship.as_ref().map(|ship| ship.body.position);
            self.bullets.extend(saucer.fly(&mut self.rng, prey, self.wave, dt));
        }
    }

    fn land_shots(&mut self) {
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.retain(|bullet| bullet.is_hostile || !self.strike(bullet.body.position, 3.0));
        self.bullets = bullets;
    }

    fn crash_ship(&mut self) {
        let Some(&Ship { body, shield: 0.0, .. }) = self.ship.as_ref() else { return };
        let is_fatal = |bullet: &mut Bullet| {
            bullet.is_hostile && body.is_within(Ship::RADIUS, bullet.body.position)
        };
        let is_shot = self.bullets.extract_if(.., is_fatal).count() > 0;
        if is_shot || self.strike(body.position, Ship::RADIUS * 0.7) {
            self.effects.explode(body, &Ship::OUTLINE, Ship::COLOR, 90.0);
            (self.ship, self.lives) = (None, self.lives - 1);
        }
    }

    /// Destroys the first thing that a disc touches, and gives whether there was one.
    fn strike(&mut self, point: Vec2, radius: f32) -> bool {
        let is_hit = |rock: &Asteroid| rock.body.is_within(rock.size.radius + radius, point);
        if let Some(index) = self.asteroids.iter().position(is_hit) {
            let (rock, haste) = (self.asteroids.swap_remove(index), self.haste());
            self.asteroids.extend(rock.pieces(&mut self.rng, haste));
            self.effects.explode(rock.body, &rock.outline, rock.color, rock.size.radius);
            self.award(rock.size.points, rock.body.position);
        } else if let Some(saucer) =
            self.saucer.take_if(|saucer| saucer.body.is_within(Saucer::RADIUS + radius, point))
        {
            self.effects.explode(saucer.body, &Saucer::OUTLINE, Saucer::COLOR, 55.0);
            self.award(Saucer::POINTS, saucer.body.position);
        } else {
            return false;
        }
        true
    }

    fn award(&mut self, points: u32, place: Vec2) {
        self.lives += (self.score + points) / POINTS_FOR_A_LIFE - self.score / POINTS_FOR_A_LIFE;
        self.score += points;
        self.effects.show_points(place, points);
    }

    fn bring_on_what_is_missing(&mut self, dt: f32) {
        let is_due = |is_missing: bool, timer: &mut f32, next_wait: f32| {
            *timer -= if is_missing { dt } else { 0.0 };
            (*timer < 0.0).then(|| *timer = next_wait).is_some()
        };
        if is_due(self.ship.is_none(), &mut self.until_ship, LULL) {
            self.ship = Some(Ship::new(FIELD / 2.0));
            self.effects.warp(FIELD / 2.0, Ship::COLOR);
        }
        if is_due(self.asteroids.is_empty(), &mut self.until_wave, LULL) {
            self.start_wave();
        }
        let saucer_wait = 20.0 / self.haste();
        if is_due(self.saucer.is_none(), &mut self.until_saucer, saucer_wait) {
            self.saucer = Some(Saucer::new(&mut self.rng));
        }
    }

    fn start_wave(&mut self) {
        (self.wave, self.wave_time) = (self.wave + 1, self.time);
        let clearing = self.ship.as_ref().map_or(FIELD / 2.0, |ship| ship.body.position);
        for _ in 0..(3 + self.wave).min(12) {
            let (place, haste) =
                ((clearing + self.rng.vector(220.0..380.0)).rem_euclid(FIELD), self.haste());
            let rock = Asteroid::new(&mut self.rng, &LARGE, place, haste);
            self.effects.warp(place, rock.color);
            self.asteroids.push(rock);
        }
    }

    fn haste(&self) -> f32 {
        (0.93 + 0.07 * self.wave as f32).min(1.8)
    }
}
