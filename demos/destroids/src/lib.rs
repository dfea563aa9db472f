//! An asteroids game. `controls` reads the player, `world` has the rules, and `view` draws them.
//!
//! Lengths are pixels of an 800×600 field that wraps at its edges, and times are seconds.

mod controls;
mod view;
mod world;

use fellswoop::{
    Canvas, ResourceError,
    app::{App, Config, Context},
};
use glam::Vec2;

use crate::{controls::Controls, view::View, world::World};

const FIELD: Vec2 = Vec2::new(800.0, 600.0);
/// How long the last screen ignores the keys, which the player was hammering a moment ago.
const MOURNING: f32 = 1.5;

/// The window that the game asks for.
pub fn config() -> Config {
    Config::new("Destroids", FIELD.x as u32, FIELD.y as u32)
}

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The name and the keys, over drifting asteroids.
    Title,
    /// The game.
    Playing,
    /// The game, stopped.
    Paused,
    /// The final score.
    GameOver,
}

/// The whole game.
pub struct Destroids {
    screen: Screen,
    /// How long that has been showing.
    screen_age: f32,
    world: World,
    best_score: u32,
    controls: Controls,
    view: View,
}

impl Destroids {
    /// At the title. The same seed and the same input give the same game.
    pub fn new(seed: u64) -> Result<Self, ResourceError> {
        Ok(Self {
            screen: Screen::Title,
            screen_age: 0.0,
            world: World::backdrop(seed),
            best_score: 0,
            controls: Controls::default(),
            view: View::new()?,
        })
    }

    /// What is showing.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.world.score
    }

    /// The ships that are left, with the one that is flying.
    pub fn lives(&self) -> u32 {
        self.world.lives
    }

    /// The wave of asteroids, from 1.
    pub fn wave(&self) -> u32 {
        self.world.wave
    }

    /// Where the ship is, if there is one.
    pub fn ship_position(&self) -> Option<[f32; 2]> {
        self.world.ship.as_ref().map(|ship| ship.body.position.into())
    }

    fn next_screen(&self, lost_focus: bool) -> Screen {
        let Controls { confirms, pauses, .. } = self.controls;
        match self.screen {
            Screen::Title if confirms => Screen::Playing,
            Screen::Playing if self.world.lives == 0 => Screen::GameOver,
            Screen::Playing if pauses || lost_focus => Screen::Paused,
            Screen::Paused if pauses || confirms => Screen::Playing,
            Screen::GameOver if self.screen_age < MOURNING => Screen::GameOver,
            Screen::GameOver if confirms => Screen::Playing,
            Screen::GameOver if pauses => Screen::Title,
            same => same,
        }
    }
}

impl App for Destroids {
    fn update(&mut self, context: &mut Context) {
        self.controls.read(context.input());
        let next = self.next_screen(context.input().lost_focus());
        if next == Screen::Playing && matches!(self.screen, Screen::Title | Screen::GameOver) {
            self.best_score = self.best_score.max(self.score());
            // The moment of the key press makes each game another.
            self.world = World::game(self.world.rng.u64(..) ^ context.updates());
        }
        self.screen_age = if next == self.screen { self.screen_age + context.dt() } else { 0.0 };
        self.screen = next;
        if self.screen != Screen::Paused {
            self.world.step(&self.controls, context.dt());
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let lead = if self.screen == Screen::Paused { 0.0 } else { context.ratio() * context.dt() };
        self.view.draw_world(canvas, &self.world, lead);
        view::draw_screen(canvas, self);
    }
}
