//! What stops a script.

use std::fmt;

use fellswoop_record::{Canvas, Color};

const TRACEBACK: &str = "\nstack traceback:";
/// A line for a function of the binding's own, which tells a script's author nothing.
const NAMELESS: &str = "\n\t[C]: in ?";

/// A mistake in a script: its file and line, what was expected, and the traceback.
#[derive(Clone, PartialEq, Eq)]
pub struct ScriptError(String);

impl ScriptError {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self(message.to_string())
    }

    /// Writes the message across the top of a canvas of this width, whatever state it is in.
    pub fn show(&self, canvas: &mut Canvas, width: f32) {
        // The same share of a small pixel-art canvas as of a large one.
        let size = (width / 56.0).clamp(3.0, 18.0);
        let (margin, line_height) = (size, size * 1.35);
        let text = self.0.replace('\t', "    ");
        canvas.end_surface();
        canvas.reset_state();
        canvas.set_font(&format!("{size}px sans-serif"));
        let lines = canvas.wrap_text(&text, width - 2.0 * margin).len();
        canvas.set_fill(Color::hex(0x5c1020));
        canvas.fill_rect(0.0, 0.0, width, lines as f32 * line_height + 2.0 * margin);
        canvas.set_fill(Color::WHITE);
        canvas.fill_wrapped_text(&text, margin, margin + size, width - 2.0 * margin, line_height);
    }
}

impl From<mlua::Error> for ScriptError {
    fn from(error: mlua::Error) -> Self {
        let message = plain(&error);
        // Each time that an error passes through Rust it gains a traceback. The first has it all.
        let end = message.match_indices(TRACEBACK).nth(1).map_or(message.len(), |(at, _)| at);
        Self::new(message[..end].trim_end().replace(NAMELESS, ""))
    }
}

/// Without mlua's own labels.
fn plain(error: &mlua::Error) -> String {
    match error {
        mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
            message.clone()
        }
        mlua::Error::CallbackError { cause, traceback } => format!("{}\n{traceback}", plain(cause)),
        other => other.to_string(),
    }
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The message, since this is what `main` prints.
impl fmt::Debug for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ScriptError {}
