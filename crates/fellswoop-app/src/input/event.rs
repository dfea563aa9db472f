//! What happens, as a window or a page tells it.

/// A key, by its place on the keyboard and whatever the layout. The names are those of the web's
/// `KeyboardEvent.code`, from which it parses: `KeyW` is the one above `KeyS`, in France too.
pub use keyboard_types::Code as Key;

/// One of the pointer's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Button {
    /// The main one. A finger on the screen holds it too.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The one for menus.
    Right,
}

/// A [`Key`] or a [`Button`]: something that is either down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the types explain the variants")]
pub enum Switch {
    Key(Key),
    Button(Button),
}

impl From<Key> for Switch {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Button> for Switch {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

/// Positions and distances are in the window's real pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event<'a> {
    Switch { switch: Switch, is_down: bool },
    Repeat(Key),
    Text(&'a str),
    Pointer([f32; 2]),
    Wheel([f32; 2]),
    Touch { id: u64, pixel: [f32; 2], is_down: bool },
    FocusLost,
}
