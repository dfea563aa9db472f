//! Names what this build has, since most features count on only one kind of target.

fn main() {
    cfg_aliases::cfg_aliases! {
        wasm: { target_family = "wasm" },
        headless: { all(feature = "cpu", not(wasm)) },
        gpu: { all(feature = "gpu", not(wasm)) },
        window: { all(feature = "window", not(wasm)) },
        page: { all(feature = "page", wasm) },
        live: { any(window, page) },
        driven: { any(headless, page) },
    }
}
