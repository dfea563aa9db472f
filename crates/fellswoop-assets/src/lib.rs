//! Turns files into resources, and back: images, fonts, captures and JSON traces.
//!
//! Pixels are 8-bit sRGB with straight alpha, both ways. A save replaces its file whole or leaves
//! it alone, and an error from a file names that file.

mod document;
mod file;
mod files;
mod font;
mod image;
mod indexed;
#[cfg(any(feature = "sheets", feature = "tiled"))]
mod level;
mod pack;
mod palette;
#[cfg(feature = "sheets")]
mod sheet;
mod source;
#[cfg(feature = "tiled")]
pub mod tiled;
#[cfg(feature = "trace")]
mod trace;

use std::path::Path;

use fellswoop_record::Capture;
pub use file::FileError;
pub use files::Files;
pub use font::{load_bitmap_font, load_font, load_grid_font};
pub use image::{ImageError, decode_image, encode_png, load_image, save_png};
pub use indexed::{decode_indexed_image, load_bank, load_indexed_image};
pub use pack::pack_images;
pub use palette::load_palette;
#[cfg(feature = "sheets")]
pub use sheet::{Animation, Direction, Sheet, load_images, load_indexed_sheet, load_sheet};
#[cfg(feature = "tiled")]
pub use tiled::load_map;
#[cfg(feature = "trace")]
pub use trace::{ExpectedPixel, Omission, OmissionReason, Trace, TraceError};

/// Reads an `.fsw` file.
pub fn load_capture(path: impl AsRef<Path>) -> Result<Capture, FileError> {
    let path = path.as_ref();
    Capture::from_bytes(Files::disk().open(path)?.bytes())
        .map_err(|error| FileError::Capture { path: path.into(), error })
}

/// Writes any file as the other saves do: whole, or not at all.
pub fn save_bytes(bytes: &[u8], path: impl AsRef<Path>) -> Result<(), FileError> {
    file::write(path.as_ref(), bytes)
}

/// Writes an `.fsw` file.
pub fn save_capture(capture: &Capture, path: impl AsRef<Path>) -> Result<(), FileError> {
    file::write(path.as_ref(), &capture.to_bytes())
}
