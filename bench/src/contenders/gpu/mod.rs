//! The peers that draw on the GPU.
//!
//! vello_gpu shares vello_cpu's painter. The rest either have no anti-aliasing or spend a draw call
//! on every path, so their fastest way is to cut small shapes and glyphs from one [`atlas`].

mod atlas;
pub mod femtovg;
pub mod macroquad;
mod mesh;
mod offscreen;
#[cfg(sdl3)]
pub mod sdl3;
pub mod vello;

use crate::{
    picture::Picture,
    scene::{HEIGHT, WIDTH},
};

/// A scene's frame, from RGBA bytes whose alpha is ignored as a window would ignore it.
fn frame_from(rgba: &[u8]) -> Picture {
    let pixels = rgba.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b, 255]).collect();
    Picture { width: WIDTH.into(), height: HEIGHT.into(), pixels }
}
