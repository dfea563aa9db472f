//! The GPU renderer on wgpu.

mod devices;
mod memory;

use fellswoop::Gpu;

use crate::harness::{GPU, run_again_on};

const ALL_BUT_THE_CPU: &[&str] = &["--include-ignored", "--skip", "cpu::"];

#[test]
fn all_passes_on_the_native_gpu() {
    run_again_on("native", ALL_BUT_THE_CPU);
}

#[test]
fn all_passes_on_gl() {
    run_again_on("gl", ALL_BUT_THE_CPU);
}

fn gpu() -> &'static Gpu {
    GPU.as_ref().expect("`all_passes_on_…` runs this test, with a back end named")
}
