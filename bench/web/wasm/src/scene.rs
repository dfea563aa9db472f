//! A scene as JS sees it, so that the peers in JS start each frame from the same data as the rest.

use fellswoop_bench_scenes::{self as scenes, Body, HUES, Kind, Sheet, WHITE};
use js_sys::{Float32Array, Float64Array};
use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen]
pub struct Scene(pub(crate) scenes::Scene);

#[wasm_bindgen]
impl Scene {
    #[wasm_bindgen(constructor)]
    pub fn new(recipe: &str) -> Result<Self, JsError> {
        Ok(Self(scenes::Scene::from_recipe(serde_json::from_str(recipe)?)))
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn name(&self) -> String {
        self.0.kind.name().into()
    }

    pub fn frame(&self) -> usize {
        self.0.frame
    }

    #[wasm_bindgen(js_name = bodyCount)]
    pub fn body_count(&self) -> usize {
        self.0.bodies.len()
    }

    /// Five numbers for each: `x`, `y`, `vx`, `vy` and `u`.
    #[wasm_bindgen(js_name = copyBodies)]
    pub fn copy_bodies(&self, to: &Float32Array) {
        let fields = |&Body { x, y, vx, vy, u }: &Body| [x, y, vx, vy, u];
        to.copy_from(self.0.bodies.iter().map(fields).collect::<Vec<_>>().as_flattened());
    }

    #[wasm_bindgen(js_name = pointCount)]
    pub fn point_count(&self) -> usize {
        self.0.points.len()
    }

    #[wasm_bindgen(js_name = pointsPerLine)]
    pub fn points_per_line(&self) -> usize {
        self.0.points_per_line()
    }

    #[wasm_bindgen(js_name = copyPoints)]
    pub fn copy_points(&self, to: &Float64Array) {
        to.copy_from(self.0.points.as_flattened());
    }

    pub fn texts(&self) -> Vec<String> {
        self.0.texts.clone()
    }

    /// The first body of the stars, the rocks, the shots and the sparks.
    #[wasm_bindgen(js_name = destroidsParts)]
    pub fn destroids_parts(&self) -> Vec<usize> {
        self.0.destroids_parts().map(|part| part.start).into()
    }

    #[wasm_bindgen(js_name = mapSide)]
    pub fn map_side(&self) -> usize {
        self.0.map.side
    }

    /// Each tile's cell or -1, layer by layer and row by row.
    pub fn tiles(&self) -> Vec<i8> {
        self.0.map.layers.iter().flatten().map(|tile| tile.map_or(-1, u8::cast_signed)).collect()
    }

    pub fn camera(&self) -> Vec<usize> {
        self.0.map.camera(self.0.frame).into()
    }

    #[wasm_bindgen(js_name = cellSide)]
    pub fn cell_side(&self) -> usize {
        self.0.sheets.first().map_or(0, Sheet::cell_side)
    }

    /// The straight RGBA of every cell in turn: sheet by sheet or, for spinners, tinted hue by hue.
    #[wasm_bindgen(js_name = cellPixels)]
    pub fn cell_pixels(&self) -> Clamped<Vec<u8>> {
        let cells: Vec<_> = match self.0.kind {
            Kind::Spinners => HUES.map(|hue| self.0.sheets[0].cells(hue)).into(),
            _ => self.0.sheets.iter().map(|sheet| sheet.cells(WHITE)).collect(),
        };
        Clamped(cells.iter().flatten().flat_map(|cell| cell.straight_bytes()).collect())
    }
}
