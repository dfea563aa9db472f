//! Turns frames into a few kinds of primitive, so that all geometry is decided once for every back
//! end.
//!
//! A [`Scene`] replays a frame through Canvas's state machine (`replay`), and lowers each draw
//! (`lower`, `text`) into a display [`list`]. Paths stay in the list as jobs: a back end turns them
//! into polygons ([`outline`]) and those into coverage ([`raster`]), on as many threads as it
//! likes.
//!
//! Coordinates in the list are the target's pixels, whose centres lie at halves. Colours there are
//! premultiplied.

pub mod crew;
pub mod list;
mod lower;
pub mod outline;
pub mod raster;
mod replay;
#[cfg(feature = "text")]
mod text;

pub use fellswoop_record::{Break, Fault, Report, Skipped};
pub use replay::Scene;
