//! What only the GPU renderer has.

mod agreement;
mod devices;
mod draw_calls;
mod memory;
mod uploads;

use fellswoop::Gpu;

fn gpu() -> &'static Gpu {
    crate::harness::GPU.as_ref().expect("`all_passes_on_…` runs this test, with a back end named")
}
