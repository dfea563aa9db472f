//! Image files as indexed images, and as banks.

use std::path::Path;

use fellswoop_record::{Bank, Image, Palette};

use crate::{FileError, Files, ImageError, decode_image, image::decode_indices};

/// Decodes an image that is drawn through a palette. An indexed PNG keeps its indices, and any
/// other image gets those of the [nearest](Palette::nearest) colours.
///
/// With no palette, an indexed PNG has its own colours and transparency, and looks as it does in
/// any other program.
pub fn decode_indexed_image(bytes: &[u8], palette: Option<&Palette>) -> Result<Image, ImageError> {
    match (decode_indices(bytes)?, palette) {
        (Some(image), None) => Ok(image),
        (Some(image), Some(palette)) => Ok(image.to_indexed(palette)?),
        (None, Some(palette)) => Ok(decode_image(bytes)?.to_indexed(palette)?),
        (None, None) => decode_image(bytes).and(Err(ImageError::NotIndexed)),
    }
}

/// Reads an image file, as [`decode_indexed_image`] does.
pub fn load_indexed_image(
    path: impl AsRef<Path>,
    palette: Option<&Palette>,
) -> Result<Image, FileError> {
    Files::disk().load_indexed_image(path, palette)
}

/// Reads an image file, and cuts it as [`Bank::grid`] does.
pub fn load_bank(
    path: impl AsRef<Path>,
    cell_width: u32,
    cell_height: u32,
) -> Result<Bank, FileError> {
    Files::disk().load_bank(path, cell_width, cell_height)
}

impl Files {
    /// As [`load_indexed_image`], from these files.
    pub fn load_indexed_image(
        &self,
        path: impl AsRef<Path>,
        palette: Option<&Palette>,
    ) -> Result<Image, FileError> {
        self.open(path.as_ref())?.decoded(|bytes| decode_indexed_image(bytes, palette))
    }

    /// As [`load_bank`], from these files.
    pub fn load_bank(
        &self,
        path: impl AsRef<Path>,
        cell_width: u32,
        cell_height: u32,
    ) -> Result<Bank, FileError> {
        let source = self.open(path.as_ref())?;
        Bank::grid(&source.image()?, cell_width, cell_height).map_err(|error| source.invalid(error))
    }
}
