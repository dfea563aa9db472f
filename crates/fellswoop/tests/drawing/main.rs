//! What frames draw, through the public API.
//!
//! Expected pixels come from arithmetic: by hand, or from the plain `f64` renderer in `reference`.
//! Where work must be bounded, the input is one that would otherwise never finish.
#![cfg(all(feature = "cpu", feature = "files", feature = "shaping", feature = "default-font"))]

#[path = "../harness/mod.rs"]
mod harness;
mod reference;
mod scenes;

mod bakes;
mod batches;
mod captures;
mod charts;
mod clips;
mod colors;
mod compositing;
mod definitions;
mod determinism;
mod fills;
mod images;
mod limits;
mod malformed;
mod paints;
mod paths;
mod recording;
mod shadows;
mod sprites;
mod strokes;
mod surfaces;
mod targets;
mod text;
mod tile_maps;
mod wire_format;
