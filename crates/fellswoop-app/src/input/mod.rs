//! The keys, the pointer and the touches, as they stand at an update.

mod event;

pub(crate) use event::Event;
pub use event::{Button, Key, Switch};

use crate::viewport::Viewport;

/// What is held now, and what has happened since the last update.
///
/// Each press, release, character and turn of the wheel is seen by exactly one update, so read
/// those in `update` and not in `draw`.
#[derive(Clone, Debug, Default)]
pub struct Input {
    held: Vec<Switch>,
    pressed: Vec<Switch>,
    released: Vec<Switch>,
    repeated: Vec<Key>,
    text: String,
    lost_focus: bool,
    /// Where the window has said it is, if it has.
    pointer_pixel: Option<[f32; 2]>,
    pointer: [f32; 2],
    motion: [f32; 2],
    wheel: [f32; 2],
    touches: Vec<Touch>,
    /// The finger that stands in for the pointer: the first to land.
    pointing_touch: Option<u64>,
}

/// A finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Touch {
    /// The same for as long as it is down.
    pub id: u64,
    /// Where it is.
    pub position: [f32; 2],
    /// Where it landed.
    pub start: [f32; 2],
    /// Whether it has landed since the last update.
    pub began: bool,
    /// Whether it has been lifted, so that this update is the last to see it.
    pub ended: bool,
}

impl Input {
    /// Whether a key or a button is held. One that came and went since the last update counts.
    pub fn is_down(&self, switch: impl Into<Switch>) -> bool {
        let switch = switch.into();
        self.held.contains(&switch) || self.was_pressed(switch)
    }

    /// Whether it has gone down since the last update. A key that repeats does not.
    pub fn was_pressed(&self, switch: impl Into<Switch>) -> bool {
        self.pressed.contains(&switch.into())
    }

    /// Whether a key has gone down or has repeated since the last update, for menus and text fields.
    pub fn was_typed(&self, key: Key) -> bool {
        self.was_pressed(key) || self.repeated.contains(&key)
    }

    /// Whether it has come up since the last update, as all do when the window loses the focus.
    pub fn was_released(&self, switch: impl Into<Switch>) -> bool {
        self.released.contains(&switch.into())
    }

    /// All that have gone down since the last update, in order.
    pub fn presses(&self) -> &[Switch] {
        &self.pressed
    }

    /// Whether the user has turned to another window since the last update: a moment to pause.
    pub fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    /// What has been typed since the last update: in the user's layout, with repeats, and without
    /// control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the mouse or the first finger is, or last was. Over the bars it is outside the canvas.
    pub fn pointer(&self) -> [f32; 2] {
        self.pointer
    }

    /// How far the pointer has moved since the last update.
    pub fn pointer_motion(&self) -> [f32; 2] {
        self.motion
    }

    /// How far a page would have scrolled right and down since the last update. One notch of a
    /// wheel is about 100 of the desktop's pixels.
    pub fn wheel(&self) -> [f32; 2] {
        self.wheel
    }

    /// The fingers, in the order that they landed.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }
}

/// For the loop.
impl Input {
    pub(crate) fn apply(&mut self, event: Event<'_>, viewport: Viewport) {
        match event {
            Event::Switch { switch, is_down } => self.flip(switch, is_down),
            Event::Repeat(key) => self.repeated.push(key),
            Event::Text(text) => self.text.extend(text.chars().filter(|c| !c.is_control())),
            Event::Pointer(pixel) => self.point_at(pixel, viewport),
            Event::Wheel(pixels) => {
                self.wheel = [0, 1].map(|axis| self.wheel[axis] + pixels[axis] / viewport.scale);
            }
            Event::Touch { id, pixel, is_down } => self.touch(id, pixel, is_down, viewport),
            Event::FocusLost => {
                self.lost_focus = true;
                self.released.append(&mut self.held);
                self.touches.iter_mut().for_each(|touch| touch.ended = true);
                self.pointing_touch = None;
            }
        }
    }

    /// The pointer has stayed on its pixel, while the canvas has moved under it.
    pub(crate) fn follow_viewport(&mut self, viewport: Viewport) {
        self.pointer = self.pointer_pixel.map_or(self.pointer, |pixel| viewport.to_canvas(pixel));
    }

    pub(crate) fn is_anything_held(&self) -> bool {
        !self.held.is_empty() || !self.touches.is_empty()
    }

    /// Forgets what an update has now seen.
    pub(crate) fn end_update(&mut self) {
        self.pressed.clear();
        self.released.clear();
        self.repeated.clear();
        self.text.clear();
        (self.motion, self.wheel, self.lost_focus) = Default::default();
        self.touches.retain(|touch| !touch.ended);
        self.touches.iter_mut().for_each(|touch| touch.began = false);
    }

    fn flip(&mut self, switch: Switch, is_down: bool) {
        match self.held.iter().position(|&held| held == switch) {
            None if is_down => {
                self.held.push(switch);
                self.pressed.push(switch);
            }
            Some(place) if !is_down => self.released.push(self.held.remove(place)),
            _ => {}
        }
    }

    fn point_at(&mut self, pixel: [f32; 2], viewport: Viewport) {
        let point = viewport.to_canvas(pixel);
        if self.pointer_pixel.replace(pixel).is_some() {
            self.motion = [0, 1].map(|axis| self.motion[axis] + point[axis] - self.pointer[axis]);
        }
        self.pointer = point;
    }

    fn touch(&mut self, id: u64, pixel: [f32; 2], is_down: bool, viewport: Viewport) {
        let position = viewport.to_canvas(pixel);
        match self.touches.iter_mut().find(|touch| touch.id == id && !touch.ended) {
            Some(touch) => (touch.position, touch.ended) = (position, !is_down),
            None if is_down => {
                if self.touches.iter().all(|touch| touch.ended) {
                    // Landing is no motion, or the start of each drag would be a jump.
                    (self.pointing_touch, self.pointer_pixel) = (Some(id), None);
                }
                self.touches.push(Touch {
                    id,
                    position,
                    start: position,
                    began: true,
                    ended: false,
                });
            }
            None => return,
        }
        if self.pointing_touch == Some(id) {
            self.point_at(pixel, viewport);
            self.flip(Button::Left.into(), is_down);
            self.pointing_touch = is_down.then_some(id);
        }
    }
}
