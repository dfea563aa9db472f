//! Fonts from files.

use fellswoop_record::Font;

use crate::{
    binding::{Function, Later, later},
    folder::Folder,
};

pub const FUNCTIONS: &[Function] = functions! {
    /// Reads a TrueType or OpenType file, which `set_font` then knows as `family` or, if that is
    /// empty, by its own name.
    fn load_font(family: String, path: String) -> Later<Font> {
        later(move |lua, _| {
            let folder = Folder::of(lua);
            let font = folder.read(|files| files.load_font(&family, folder.locate(&path)))?;
            Ok(folder.keep_font(font))
        })
    }
};

class! {
    /// A font that has been loaded. `set_font` names it by its family.
    Font as Font, "font", [functions! { font: Font =>
        /// The name that it was given.
        fn family() -> String {
            font.family().into()
        }
    }]
}
