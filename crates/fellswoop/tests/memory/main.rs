//! What recording and drawing allocate, counted by the allocator.
#![cfg(all(feature = "cpu", feature = "files", feature = "shaping", feature = "default-font"))]

#[path = "../harness/mod.rs"]
mod harness;
#[path = "../../../fellswoop-text/tests/memory/meter.rs"]
mod meter;

mod extremes;
mod growth;
mod steady_frames;
