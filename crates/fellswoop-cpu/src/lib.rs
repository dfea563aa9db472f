//! Draws a scene's display list on the CPU.
//!
//! A pass is cut into bands, which threads take in turn, and a band into tiles that fit the L1
//! cache (`pass`, `bins`). Each `tile` is walked from front to back to drop what is hidden, then
//! drawn from back to front by the `kernel`s, then copied out once.
//!
//! Pixels are premultiplied 8-bit RGBA. They are the same at every thread count and SIMD level.

mod bins;
mod blur;

mod frame;
mod kernel;
mod opaque_cells;
mod pass;
mod renderer;
mod target;
mod texture;
mod tile;

pub use renderer::{CpuRenderer, SimdLevel};
pub use target::{Pixmap, Target, TargetError};
