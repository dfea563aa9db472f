//! Font files: outlines, BMFont's three forms, and plain grids of glyphs.

mod bmfont;
mod coverage;
mod forms;

use std::path::Path;

use fellswoop_record::{Bank, Font};

use crate::{FileError, Files};

/// Reads a font, which `set_font` will know as `family` or, if that is empty, by its own name. It
/// may be TrueType, OpenType, or whatever [`load_bitmap_font`] reads. Any other file is reported by
/// the frame that adds it, unless it ends in `.fnt` and so is a broken BMFont.
pub fn load_font(family: &str, path: impl AsRef<Path>) -> Result<Font, FileError> {
    Files::disk().load_font(family, path)
}

/// Reads a BMFont in text, XML or binary, and its pages. See [`Font::from_bitmap`].
pub fn load_bitmap_font(family: &str, path: impl AsRef<Path>) -> Result<Font, FileError> {
    Files::disk().load_bitmap_font(family, path)
}

/// Reads an image whose equal cells are these characters, row by row. See [`Font::from_grid`].
pub fn load_grid_font(
    family: &str,
    path: impl AsRef<Path>,
    cell_width: u32,
    cell_height: u32,
    characters: &str,
) -> Result<Font, FileError> {
    Files::disk().load_grid_font(family, path, cell_width, cell_height, characters)
}

impl Files {
    /// As [`load_font`], from these files.
    pub fn load_font(&self, family: &str, path: impl AsRef<Path>) -> Result<Font, FileError> {
        let source = self.open(path.as_ref())?;
        let is_named_so =
            source.path().extension().is_some_and(|end| end.eq_ignore_ascii_case("fnt"));
        match is_named_so || forms::Form::of(source.bytes()).is_some() {
            true => bmfont::read(family, &source).map_err(|flaw| flaw.of(&source)),
            false => Ok(Font::new(family, source.bytes())),
        }
    }

    /// As [`load_bitmap_font`], from these files.
    pub fn load_bitmap_font(
        &self,
        family: &str,
        path: impl AsRef<Path>,
    ) -> Result<Font, FileError> {
        let source = self.open(path.as_ref())?;
        bmfont::read(family, &source).map_err(|flaw| flaw.of(&source))
    }

    /// As [`load_grid_font`], from these files.
    pub fn load_grid_font(
        &self,
        family: &str,
        path: impl AsRef<Path>,
        cell_width: u32,
        cell_height: u32,
        characters: &str,
    ) -> Result<Font, FileError> {
        let source = self.open(path.as_ref())?;
        coverage::whiten(source.image()?, None)
            .and_then(|page| Bank::grid(&page, cell_width, cell_height))
            .and_then(|bank| Font::from_grid(family, &bank, characters))
            .map_err(|error| source.invalid(error))
    }
}
