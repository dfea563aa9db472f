//! The Rust side of `js/bridge.js`. A slice crosses as a view of wasm memory, and is not copied.

use wasm_bindgen::prelude::*;

include!(concat!(env!("OUT_DIR"), "/with_script.rs"));

with_script! {
    extern "C" {
        #[derive(Clone)]
        pub type Bridge;

        #[wasm_bindgen(constructor)]
        pub fn new(context: &JsValue) -> Bridge;

        #[wasm_bindgen(method)]
        pub fn draw(this: &Bridge, definitions: &[u8], attachments: &[u32], commands: &[u8]) -> i32;

        #[wasm_bindgen(method, js_name = nextInReport)]
        pub fn next_number(this: &Bridge) -> u32;

        #[wasm_bindgen(method, js_name = nextInReport)]
        pub fn next_text(this: &Bridge) -> String;

        #[wasm_bindgen(method, js_name = setBase)]
        pub fn set_base(this: &Bridge, scale_x: f64, scale_y: f64, x: f64, y: f64);

        #[wasm_bindgen(method, js_name = resetCanvas)]
        pub fn reset_canvas(this: &Bridge);

        #[wasm_bindgen(method)]
        pub fn restart(this: &Bridge);

        #[wasm_bindgen(method, js_name = copyImage)]
        pub fn copy_image(this: &Bridge, definitions: &[u8], id: u32, pixels: &mut [u8]);

        #[wasm_bindgen(method, js_name = surfaceSize)]
        pub fn surface_size(this: &Bridge, number: u16) -> i32;

        #[wasm_bindgen(method, js_name = copySurface)]
        pub fn copy_surface(this: &Bridge, number: u16, pixels: &mut [u8]);

        #[wasm_bindgen(method, js_name = preloadFont)]
        pub fn preload_font(this: &Bridge, family: &str, data: &[u8]);

        #[wasm_bindgen(method)]
        pub fn measure(this: &Bridge, recorded: &[u8], is_new: bool, text: &str, out: &mut [f32]);
    }
}
