//! What frames draw, through the public API.
//!
//! Expected pixels come from arithmetic: by hand, or from the plain `f64` renderer in `reference`.
//! Where work must be bounded, the input is one that would otherwise never finish.
#![cfg(all(
    feature = "cpu",
    feature = "gpu",
    feature = "files",
    feature = "shaping",
    feature = "default-font"
))]
#![cfg_attr(target_family = "wasm", allow(unused_attributes, reason = "`ignore` is for cargo"))]

#[cfg(target_family = "wasm")]
#[macro_use]
extern crate fellswoop_test_export;

#[path = "../harness/mod.rs"]
mod harness;
#[cfg(target_family = "wasm")]
mod probe;
mod reference;
mod scenes;

mod bakes;
mod base_transform;
mod batches;
mod bitmap_fonts;
#[cfg(not(target_family = "wasm"))]
mod captures;
mod charts;
mod clips;
mod colors;
mod compositing;
mod cpu;
mod definitions;
mod determinism;
mod fills;
mod gpu;
mod images;
mod lattices;
mod limits;
mod malformed;
mod paints;
mod palettes;
mod paths;
mod recording;
mod shadows;
mod sprites;
mod strokes;
mod surfaces;
mod text;
mod tile_maps;
#[cfg(feature = "tiled")]
mod tiled;
mod trims;
mod wire_format;
