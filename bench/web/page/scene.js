// A scene's data for the peers in JS. Rust moves it, and it is copied here between frames.

import { Scene as WasmScene } from "bench-wasm";

export const WIDTH = 1280;
export const HEIGHT = 720;
export const BACKGROUND = "#101018";
export const WHITE = "#ffffff";
export const ROCK_COLOR = "#c8c8d0";
export const SHOT_COLOR = "#ffff00";
export const HUES = "#e6194b #3cb44b #ffe119 #4363d8 #f58231 #46f0f0 #f032e6 #bcf60c".split(" ");
export const FONT_FAMILY = "DejaVu Sans";
export const ROCK_CORNERS = 12;
/** In each sheet. */
export const CELLS = 16;

/** The numbers that a body takes up in `Scene.bodies`, and the place of each. */
export const BODY = 5;
export const [X, Y, VX, VY, U] = [0, 1, 2, 3, 4];

/** @param {number} size */
export const font = (size) => `${size}px '${FONT_FAMILY}'`;

export class Scene {
  frame = 0;
  /** @type {string[]} */
  texts = [];
  /**
   * An image for each cell, sheet by sheet. Those of `spinners` are tinted ahead, hue by hue.
   * @type {ImageBitmap[]}
   */
  cells = [];

  /** @param {string} recipe */
  static async load(recipe) {
    const scene = new Scene(new WasmScene(recipe));
    const [side, pixels] = [scene.wasm.cellSide(), scene.wasm.cellPixels()];
    for (let at = 0; at < pixels.length; at += 4 * side * side) {
      const cell = new ImageData(pixels.slice(at, at + 4 * side * side), side);
      scene.cells.push(await createImageBitmap(cell));
    }
    return scene;
  }

  /** @param {WasmScene} wasm */
  constructor(wasm) {
    this.wasm = wasm;
    this.name = wasm.name();
    this.count = wasm.bodyCount();
    this.bodies = new Float32Array(BODY * this.count);
    /** The `x` and `y` of the rocks' corners, or along the chart's lines. */
    this.points = new Float64Array(2 * wasm.pointCount());
    this.pointsPerLine = wasm.pointsPerLine();
    const [, firstRock, firstShot, firstSpark] = wasm.destroidsParts();
    this.destroids = { firstRock, firstShot, firstSpark };
    this.camera = wasm.camera();
    this.#copyFrame();
  }

  advance() {
    this.wasm.advance();
    this.#copyFrame();
  }

  free() {
    for (const cell of this.cells) cell.close();
    this.wasm.free();
  }

  #copyFrame() {
    this.wasm.copyBodies(this.bodies);
    this.wasm.copyPoints(this.points);
    this.frame = this.wasm.frame();
    this.camera = this.wasm.camera();
    // Strings that stay the same stay the same objects, as they would in any program.
    this.texts = this.wasm
      .texts()
      .map((text, i) => (text === this.texts[i] ? this.texts[i] : text));
  }
}
