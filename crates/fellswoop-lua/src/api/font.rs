//! Fonts. Each that a script makes is kept, for `set_font` to find on any canvas.

use std::path::Path;

use fellswoop_assets::{FileError, Files};
use fellswoop_record::Font;

use super::bank::Cells;
use crate::{
    binding::{Function, Later, Object, later},
    folder::Folder,
};

fn load(
    path: String,
    load: impl FnOnce(&Files, &Path) -> Result<Font, FileError> + 'static,
) -> Later<Font> {
    later(move |lua, _| {
        let folder = Folder::of(lua);
        Ok(folder.keep_font(folder.read(|files| load(files, &folder.locate(&path)))?))
    })
}

pub const FUNCTIONS: &[Function] = functions! {
    /// Reads a TrueType, OpenType or BMFont file, which `set_font` then knows as `family` or, if
    /// that is empty, by its own name.
    fn load_font(family: String, path: String) -> Later<Font> {
        load(path, move |files, path| files.load_font(&family, path))
    }

    /// The same, for a BMFont alone: in text, XML or binary.
    fn load_bitmap_font(family: String, path: String) -> Later<Font> {
        load(path, move |files, path| files.load_bitmap_font(&family, path))
    }

    /// Reads an image whose equal cells are these characters, row by row. Its size is a cell's height.
    fn load_grid_font(
        family: String, path: String, cell_width: u32, cell_height: u32, characters: String,
    ) -> Later<Font> {
        load(path, move |files, path| {
            files.load_grid_font(&family, path, cell_width, cell_height, &characters)
        })
    }

    /// A font whose characters are a bank's cells in order. The fill's colour multiplies them.
    fn grid_font(family: String, bank: Object<Cells>, characters: String) -> Later<Font> {
        let font = Font::from_grid(&family, &bank.borrow().bank, &characters)?;
        later(move |lua, _| Ok(Folder::of(lua).keep_font(font)))
    }
};

class! {
    /// A font that has been loaded. `set_font` names it by its family.
    Font as Font, "font", [functions! { font: Font =>
        /// The name that it was given.
        fn family() -> String {
            font.family().into()
        }

        /// The size at which a bitmap font is drawn pixel for pixel, or `nil` for any other.
        fn bitmap_size() -> Option<f32> {
            font.bitmap_size()
        }
    }]
}
