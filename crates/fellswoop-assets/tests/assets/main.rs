//! The crate through its public calls.

#[cfg(feature = "sheets")]
mod aseprite;
#[cfg(feature = "sheets")]
mod aseprite_file;
mod bitmap_fonts;
mod files;
mod images;
mod packing;
mod palettes;
#[cfg(feature = "sheets")]
mod sheets;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(feature = "trace")]
mod traces;
