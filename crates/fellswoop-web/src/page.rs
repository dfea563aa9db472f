//! The calls into `js/page.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/page.js")]
extern "C" {
    pub(crate) fn find(selector: &str) -> Option<JsValue>;
    #[wasm_bindgen(js_name = preferredBackEnd)]
    pub(crate) fn preferred_back_end(canvas: &JsValue) -> Option<String>;
    pub(crate) fn measure(canvas: &JsValue, out: &mut [f64]);
    #[wasm_bindgen(js_name = setSize)]
    pub(crate) fn set_size(canvas: &JsValue, width: u32, height: u32);
    pub(crate) fn animate(canvas: &JsValue, frame: &JsValue);
    #[cfg(any(feature = "cpu", feature = "player"))]
    #[wasm_bindgen(catch)]
    pub(crate) fn context2d(canvas: &JsValue) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn log_error(message: &str);
    /// What was thrown, as text.
    #[wasm_bindgen(js_name = String)]
    pub(crate) fn describe(thrown: &JsValue) -> String;
}

/// Without this, a panic says no more than "unreachable".
pub(crate) fn show_panics() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let earlier = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            log_error(&panic.to_string());
            earlier(panic);
        }));
    });
}
