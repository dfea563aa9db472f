//! What recording and drawing allocate, counted by the allocator.
#![cfg(all(
    feature = "cpu",
    feature = "gpu",
    feature = "files",
    feature = "shaping",
    feature = "default-font"
))]

#[cfg(feature = "sheets")]
#[expect(dead_code, reason = "the tests of the assets crate use the rest")]
#[path = "../../../fellswoop-assets/tests/assets/aseprite_file.rs"]
mod aseprite_file;
#[path = "../harness/mod.rs"]
mod harness;
#[path = "../../../fellswoop-text/tests/memory/meter.rs"]
mod meter;

#[cfg(feature = "tiled")]
mod claims;
mod extremes;
mod growth;
#[cfg(feature = "sheets")]
mod sheets;
mod steady_frames;

/// wgpu allocates in every frame, so the tests that count are left to the CPU.
#[test]
fn extreme_calls_are_as_safe_on_a_gpu() {
    let _turn = meter::Meter::new();
    harness::run_again_on("gl", &["extremes::"]);
}
