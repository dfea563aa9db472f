//! What only the GPU renderer has. These tests are `ignore`d until a GPU is the back end.

mod agreement;
mod draw_calls;
#[cfg(not(target_family = "wasm"))]
mod native;
mod uploads;
