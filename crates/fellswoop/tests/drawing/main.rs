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
mod cpu;
mod definitions;
mod determinism;
mod fills;
mod gpu;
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

mod text;
mod tile_maps;
mod wire_format;

/// The GPU's own tests are `ignore`d, since only these two run them.
const ON_A_GPU: &[&str] = &["--include-ignored", "--skip", "cpu::"];

#[test]
fn all_passes_on_the_native_gpu() {
    harness::run_again_on("native", ON_A_GPU);
}

#[test]
fn all_passes_on_gl() {
    harness::run_again_on("gl", ON_A_GPU);
}
