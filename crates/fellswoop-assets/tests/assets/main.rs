//! The crate through its public calls.

#[cfg(feature = "sheets")]
mod aseprite;
#[cfg(feature = "sheets")]
mod aseprite_file;
mod files;
mod images;
mod packing;
mod palettes;
#[cfg(feature = "sheets")]
mod sheets;
#[cfg(feature = "trace")]
mod traces;
