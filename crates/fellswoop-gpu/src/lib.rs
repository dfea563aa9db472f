//! Draws a scene's display list on the GPU, with one shader and mostly in one draw call.
//!
//! `pack` turns the list into a `packet` of plain data, and keeps track of what the GPU holds
//! already (`store`). A driver only carries packets out: `native` through wgpu, and `webgl` in a
//! browser. Everything is a quad, which the `shader` pulls from a table, and every picture is in
//! one atlas. Nothing needs more than WebGL2 has.
//!
//! Pixels are premultiplied 8-bit RGBA, blended as they are, in sRGB.
#![cfg(any(not(target_family = "wasm"), feature = "webgl"))]

mod error;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod pack;
mod packet;
mod renderer;
mod shader;
mod store;
#[cfg(target_family = "wasm")]
pub mod webgl;

pub use error::GpuError;
