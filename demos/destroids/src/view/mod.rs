//! Draws the world, as it will be `lead` seconds after its last step.

mod pen;
mod screens;
mod sky;

use fellswoop::{Anchor, Bank, Canvas, Color, Image, ResourceError, Sprite};
use glam::{Vec2, vec2};
pub use screens::draw_screen;

use self::{
    pen::{Pen, fill_haze},
    sky::Sky,
};
use crate::{
    FIELD,
    world::{
        Bullet, World,
        asteroid::Asteroid,
        body::Body,
        effects::{Fleck, Look},
        saucer::Saucer,
        ship::Ship,
    },
};

const GLOW_RADIUS: u32 = 32;
const GOLD: Color = Color::hex(0xffe27a);

pub struct View {
    sky: Sky,
    /// One white haze, which is tinted for every light.
    glow: Bank,
}

impl View {
    pub fn new() -> Result<Self, ResourceError> {
        let (side, radius) = (2 * GLOW_RADIUS, GLOW_RADIUS as f32);
        let haze = Image::bake(side, side, |canvas| {
            fill_haze(canvas, Vec2::splat(radius), radius, Color::WHITE, 1.0);
        })?;
        Ok(Self { sky: Sky::new()?, glow: Bank::grid(&haze, side, side)? })
    }

    pub fn draw_world(&self, canvas: &mut Canvas, world: &World, lead: f32) {
        let time = world.time + lead;
        self.sky.draw(canvas, time);
        canvas.save();
        let jolt = vec2((time * 91.0).sin(), (time * 73.0).cos()) * world.effects.shake;
        canvas.translate(jolt.x, jolt.y);
        canvas.set_line_join("round");
        for asteroid in &world.asteroids {
            for body in copies(asteroid.body.after(lead), asteroid.size.radius * 1.3) {
                draw_asteroid(canvas, asteroid, body);
            }
        }
        world.effects.flecks.iter().for_each(|fleck| self.draw_fleck(canvas, fleck, lead));
        world.bullets.iter().for_each(|bullet| self.draw_bullet(canvas, bullet, lead));
        if let Some(saucer) = &world.saucer {
            self.draw_saucer(canvas, saucer.body.after(lead), time);
        }
        if let Some(ship) = &world.ship {
            copies(ship.body.after(lead), 45.0)
                .for_each(|body| self.draw_ship(canvas, ship, body, time));
        }
        canvas.restore();
    }

    fn draw_glow(&self, canvas: &mut Canvas, center: Vec2, radius: f32, color: Color, alpha: f32) {
        let scale = radius / GLOW_RADIUS as f32;
        let sprite = Sprite::new(0, center.x, center.y).anchored(Anchor::CENTER);
        // The tint stays the same, so that a page's Canvas 2D need make each one only once.
        canvas.set_global_alpha(alpha);
        canvas.draw_sprite(&self.glow, sprite.scaled(scale, scale).tinted(color));
        canvas.set_global_alpha(1.0);
    }

    fn draw_fleck(&self, canvas: &mut Canvas, fleck: &Fleck, lead: f32) {
        let (body, left) = (fleck.body.after(lead), 1.0 - fleck.progress_after(lead));
        let color = fleck.color.with_alpha((left * 1.5).min(1.0));
        match fleck.look {
            Look::Spark { radius } => {
                canvas.set_fill(color);
                canvas.fill_disc(body.position, radius * (0.4 + 0.6 * left));
            }
            Look::Debris { length } => {
                let half = body.facing() * length / 2.0;
                canvas.set_stroke(color);
                canvas.set_line_width(2.0);
                canvas.stroke_line(body.position - half, body.position + half);
            }
            Look::Ring { reach } => {
                self.draw_glow(canvas, body.position, reach * 0.8, fleck.color, left.powi(3));
                canvas.set_stroke(fleck.color.with_alpha(0.8 * left * left));
                canvas.set_line_width(1.0 + 4.0 * left);
                canvas.stroke_circle(body.position, reach * (1.0 - left.powi(3)));
            }
            Look::Points(points) => {
                canvas.set_fill(color);
                canvas.set_font("bold 14px sans-serif");
                canvas.set_text_align("center");
                canvas.fill_text(&points.to_string(), body.position.x, body.position.y);
            }
        }
    }

    fn draw_bullet(&self, canvas: &mut Canvas, bullet: &Bullet, lead: f32) {
        let Body { position, velocity, .. } = bullet.body.after(lead);
        let color = if bullet.is_hostile { Saucer::COLOR } else { GOLD };
        self.draw_glow(canvas, position, 16.0, color, 0.8);
        canvas.set_stroke(color);
        canvas.set_line_width(2.0);
        canvas.stroke_line(position, position - velocity * 0.025);
        canvas.set_fill(Color::WHITE);
        canvas.fill_disc(position, 2.0);
    }

    fn draw_saucer(&self, canvas: &mut Canvas, body: Body, time: f32) {
        self.draw_glow(canvas, body.position, 55.0, Saucer::COLOR, 0.5);
        canvas.hull(body, &Saucer::OUTLINE, Saucer::COLOR);
        for lamp in [-1.0, 0.0, 1.0_f32] {
            canvas.set_fill(GOLD.with_alpha(0.6 + 0.4 * (time * 9.0 + lamp * 2.0).sin()));
            canvas.fill_disc(body.position + vec2(lamp * 9.0, 2.5), 2.0);
        }
    }

    fn draw_ship(&self, canvas: &mut Canvas, ship: &Ship, body: Body, time: f32) {
        self.draw_glow(canvas, body.position, 44.0, Ship::COLOR, 0.35);
        if ship.is_burning {
            let flame =
                [vec2(-8.0, 4.0), vec2(-24.0 - 5.0 * (time * 60.0).sin(), 0.0), vec2(-8.0, -4.0)];
            self.draw_glow(canvas, body.position - body.facing() * 18.0, 30.0, GOLD, 0.7);
            canvas.hull(body, &flame, GOLD);
        }
        canvas.hull(body, &Ship::OUTLINE, Ship::COLOR);
        if ship.shield > 0.0 {
            let alpha = ship.shield.min(1.0) * (0.55 + 0.25 * (time * 12.0).sin());
            canvas.set_stroke(Ship::COLOR.with_alpha(alpha));
            canvas.stroke_circle(body.position, 26.0);
        }
    }
}

fn draw_asteroid(canvas: &mut Canvas, asteroid: &Asteroid, body: Body) {
    canvas.hull(body, &asteroid.outline, asteroid.color);
    canvas.set_line_width(1.2);
    canvas.set_stroke(asteroid.color.with_alpha(0.4));
    for (place, radius) in asteroid.craters {
        canvas.stroke_circle(body.position + body.facing().rotate(place), radius);
    }
}

/// A body, and the same again beyond each edge that it reaches over.
fn copies(body: Body, reach: f32) -> impl Iterator<Item = Body> {
    let across = (FIELD / 2.0 - body.position).signum() * FIELD;
    let shifts = [Vec2::ZERO, across * Vec2::X, across * Vec2::Y, across].into_iter();
    let shows = move |at: &Vec2| (*at - FIELD / 2.0).abs().cmplt(FIELD / 2.0 + reach).all();
    shifts
        .map(move |shift| body.position + shift)
        .filter(shows)
        .map(move |position| Body { position, ..body })
}
