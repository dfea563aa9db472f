//! Draws frames on the browser's Canvas 2D. A frame crosses into JS in one call, where the player
//! replays it straight from wasm memory.
//!
//! The JS is that of the npm package, and reaches a build as a wasm-bindgen snippet. On any target
//! but wasm32, this crate is empty.
#![cfg(target_arch = "wasm32")]

mod bridge;
mod faults;
mod measurer;
mod player;

pub use player::Player;
