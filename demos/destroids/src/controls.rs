//! What the player wants, from the keys or from fingers.

use fellswoop::app::{Button, Input, Key, Touch};
use glam::Vec2;

use crate::FIELD;

/// How far the stick goes. Past `THRUST_FROM` of that, the engine burns.
pub const STICK_REACH: f32 = 60.0;
const THRUST_FROM: f32 = 0.7;
const DEAD_ZONE: f32 = 10.0;

/// A round button on the screen.
pub struct Pad {
    pub center: Vec2,
    pub radius: f32,
}

pub const FIRE_PAD: Pad = Pad { center: Vec2::new(700.0, 500.0), radius: 58.0 };
pub const JUMP_PAD: Pad = Pad { center: Vec2::new(730.0, 365.0), radius: 40.0 };
pub const PAUSE_PAD: Pad = Pad { center: Vec2::new(755.0, 100.0), radius: 26.0 };

impl Pad {
    /// With some room for a thumb that is not being watched.
    fn holds(&self, touch: &Touch) -> bool {
        self.center.distance(touch.start.into()) < self.radius + 14.0
    }
}

/// A finger on the left half, as a joystick whose middle is where it landed.
#[derive(Clone, Copy)]
pub struct Stick {
    pub center: Vec2,
    pub tilt: Vec2,
}

#[derive(Clone, Copy, Default)]
pub struct Controls {
    /// 1 is clockwise.
    pub turn: f32,
    pub stick: Option<Stick>,
    pub thrusts: bool,
    pub fires: bool,
    pub jumps: bool,
    pub pauses: bool,
    pub confirms: bool,
    /// Whether the last input was a finger.
    pub is_touch: bool,
}

impl Controls {
    pub fn read(&mut self, input: &Input) {
        use Key::*;
        let held = |keys: &[Key]| keys.iter().any(|&key| input.is_down(key));
        let pressed = |keys: &[Key]| keys.iter().any(|&key| input.was_pressed(key));
        let touches = input.touches();
        let tapped = |pad: &Pad| touches.iter().any(|touch| touch.began && pad.holds(touch));
        let is_left = |touch: &&Touch| touch.start[0] < FIELD.x / 2.0;
        let fires = |touch| !is_left(&touch) && !JUMP_PAD.holds(touch) && !PAUSE_PAD.holds(touch);

        let stick = touches.iter().find(is_left).map(|touch| {
            let center = Vec2::from(touch.start);
            Stick {
                center,
                tilt: (Vec2::from(touch.position) - center).clamp_length_max(STICK_REACH),
            }
        });
        *self = Self {
            turn: f32::from(held(&[ArrowRight, KeyD])) - f32::from(held(&[ArrowLeft, KeyA])),
            stick,
            thrusts: held(&[ArrowUp, KeyW])
                || stick.is_some_and(|stick| stick.tilt.length() > THRUST_FROM * STICK_REACH),
            fires: held(&[Space]) || touches.iter().any(fires),
            jumps: pressed(&[ArrowDown, KeyS]) || tapped(&JUMP_PAD),
            pauses: pressed(&[KeyP, Escape]) || tapped(&PAUSE_PAD),
            confirms: pressed(&[Enter, NumpadEnter, Space]) || input.was_pressed(Button::Left),
            is_touch: !touches.is_empty() || self.is_touch && input.presses().is_empty(),
        };
    }

    /// The way that the stick points.
    pub fn heading(&self) -> Option<Vec2> {
        self.stick.map(|stick| stick.tilt).filter(|tilt| tilt.length() > DEAD_ZONE)
    }
}
