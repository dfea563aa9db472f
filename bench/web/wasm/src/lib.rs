//! The wasm of the web suite's page: the scenes, and the contenders that are written in Rust.

#![cfg(target_arch = "wasm32")]

mod direct;
mod ours;
mod scene;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn show_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
