//! Draws a scene's display list on the GPU, with one shader and mostly in one draw call.
//!
//! A [`Packer`] turns the list into a [`packet`] of plain data, and keeps track of what the GPU
//! holds already (`store`). A driver only carries packets out: [`native`] does so through wgpu.
//! Everything is a quad, which the [`shader`] pulls from a table, and every picture is in one
//! atlas. Nothing needs more than WebGL2 has.
//!
//! Pixels are premultiplied 8-bit RGBA, blended as they are, in sRGB.

#[cfg(not(target_family = "wasm"))]
pub mod native;
mod pack;
pub mod packet;
pub mod shader;
mod store;

pub use pack::Packer;
pub use store::{OutOfRoom, Picture, Piece};
