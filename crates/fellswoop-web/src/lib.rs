//! Draws on a web page's `<canvas>`, or on an `OffscreenCanvas` in a worker.
//!
//! A `WebRenderer` takes the first `BackEnd` that works there, and the drawing code is the same
//! for all. Sizes and coordinates are CSS pixels, and the canvas has as many real ones as the
//! screen does.
//!
//! This crate is empty but on wasm, with at least one back end's feature.
#![cfg(all(target_family = "wasm", any(feature = "webgl2", feature = "cpu", feature = "player")))]

mod back_end;
mod error;
#[cfg(feature = "load")]
mod load;
mod page;
#[cfg(feature = "cpu")]
mod pixels;
#[cfg(feature = "player")]
mod player;
mod renderer;
#[cfg(feature = "webgl2")]
mod webgl;

pub use back_end::{BackEnd, has_real_gpu};
pub use error::WebError;
#[cfg(feature = "load")]
pub use load::{load_bytes, load_font, load_image};
pub use renderer::{WebRenderer, find_canvas};
/// Runs an `async` block, such as one that loads files and then starts to draw.
#[cfg(feature = "load")]
pub use wasm_bindgen_futures::spawn_local as spawn;
