//! The crate through its public calls.

mod files;
mod images;
#[cfg(feature = "trace")]
mod traces;
