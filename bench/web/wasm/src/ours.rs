//! Fellswoop, on one of its back ends for the browser.

use fellswoop::{
    Canvas,
    web::{BackEnd, WebRenderer},
};
use fellswoop_bench_scenes::ours::{Easel, ScenePainter};
use wasm_bindgen::prelude::*;

use crate::scene::Scene;

#[wasm_bindgen]
pub struct Fellswoop(ScenePainter<WebEasel>);

#[wasm_bindgen]
impl Fellswoop {
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &Scene, canvas: &JsValue, back_end: &str) -> Result<Self, JsError> {
        let back_end = match back_end {
            "webgl2" => BackEnd::WebGl2,
            "cpu" => BackEnd::Cpu,
            "player" => BackEnd::Player,
            _ => return Err(JsError::new("no such back end")),
        };
        let easel = WebEasel(WebRenderer::with_back_ends(canvas, &[back_end])?);
        ScenePainter::new(&scene.0, easel).map(Self).map_err(|error| JsError::from(&*error))
    }

    pub fn submit(&mut self, scene: &Scene) {
        scene.0.submit(&mut self.0);
    }
}

struct WebEasel(WebRenderer);

impl Easel for WebEasel {
    fn canvas(&mut self) -> &mut Canvas {
        self.0.canvas()
    }

    fn hand_over(&mut self) {
        self.0.flush().expect("the browser draws");
    }
}
