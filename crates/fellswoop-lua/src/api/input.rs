//! The keys, the pointer and the touches.

use fellswoop_app::{Button, Input, Switch, Touch};

use crate::binding::{Argument, Function, Mistake, Slot};

const BUTTONS: [(Button, &str); 3] =
    [(Button::Left, "MouseLeft"), (Button::Middle, "MouseMiddle"), (Button::Right, "MouseRight")];

impl Argument<'_> for Switch {
    fn kind() -> String {
        "fellswoop.Key".into()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        const EXPECTED: &str =
            r#"a key or a button, such as "KeyA", "Digit1", "ArrowLeft", "Space" or "MouseLeft""#;
        let name = slot.and_then(Slot::bytes).and_then(|name| str::from_utf8(name).ok());
        let button = BUTTONS.iter().find(|(_, known)| name == Some(known));
        (button.map(|&(button, _)| button.into()))
            .or_else(|| name?.parse().ok().map(Self::Key))
            .ok_or_else(|| Mistake::expected(EXPECTED, slot))
    }
}

fn name(switch: Switch) -> String {
    match switch {
        Switch::Key(key) => key.to_string(),
        Switch::Button(button) => {
            BUTTONS.iter().filter(|(known, _)| *known == button).map(|(_, name)| *name).collect()
        }
    }
}

class! {
    /// What is held now, and what has happened since the last update.
    Input as Input, "input", [METHODS]
}

const METHODS: &[Function] = functions! { input: Input =>
    /// Whether a key or a button is held. One that came and went since the last update counts.
    fn is_down(key: Switch) -> bool {
        input.is_down(key)
    }

    /// Whether it has gone down since the last update. A key that repeats does not.
    fn was_pressed(key: Switch) -> bool {
        input.was_pressed(key)
    }

    /// Whether a key has gone down or repeated since the last update, as a text box or a menu wants.
    fn was_typed(key: Switch) -> bool {
        matches!(key, Switch::Key(key) if input.was_typed(key))
    }

    /// Whether another window has been chosen since the last update.
    fn lost_focus() -> bool {
        input.lost_focus()
    }

    /// Whether it has come up since the last update.
    fn was_released(key: Switch) -> bool {
        input.was_released(key)
    }

    /// The names of all that have gone down since the last update, in order.
    fn presses() -> Vec<String> {
        input.presses().iter().copied().map(name).collect()
    }

    /// What has been typed since the last update.
    fn text() -> String {
        input.text().into()
    }

    /// Where the mouse or the first finger is, in canvas coordinates.
    fn pointer() -> [f32; 2] {
        input.pointer()
    }

    /// How far the pointer has moved since the last update.
    fn pointer_motion() -> [f32; 2] {
        input.pointer_motion()
    }

    /// How far a page would have scrolled right and down since the last update.
    fn wheel() -> [f32; 2] {
        input.wheel()
    }

    /// The fingers, in the order that they landed.
    fn touches() -> Vec<Finger> {
        input.touches().iter().copied().map(Finger).collect()
    }
};

record! {
    /// A finger on the screen.
    Finger, from touch: Touch {
        /// The same for as long as it is down.
        id: u64 = touch.id,
        /// Where it is, across.
        x: f32 = touch.position[0],
        /// Where it is, down.
        y: f32 = touch.position[1],
        /// Where it landed, across.
        start_x: f32 = touch.start[0],
        /// Where it landed, down.
        start_y: f32 = touch.start[1],
        /// Whether it has landed since the last update.
        began: bool = touch.began,
        /// Whether it has been lifted, so that this update is the last to see it.
        ended: bool = touch.ended,
    }
}
