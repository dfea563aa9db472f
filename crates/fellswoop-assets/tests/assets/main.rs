//! The crate through its public calls.

mod files;
mod images;
mod packing;
#[cfg(feature = "trace")]
mod traces;
