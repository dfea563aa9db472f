// Every contender, by the name that the benchmark knows it by.

import { Fellswoop, WebSys } from "bench-wasm";
import { enterCanvas2d } from "./canvas2d.js";
import { arrange } from "./cells.js";
import { enterPixi } from "./pixi/scenes.js";
import { opaqueContext } from "./target.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {(scene: Scene, canvas: HTMLCanvasElement) => Painter | Promise<Painter>} Enter */

/** @type {Record<string, { enter: Enter, needsWebGl?: boolean }>} */
export const CONTENDERS = {
  "fellswoop-webgl2": { enter: fellswoop("webgl2"), needsWebGl: true },
  "fellswoop-cpu": { enter: fellswoop("cpu") },
  "fellswoop-player": { enter: fellswoop("player") },
  pixi: { enter: enterPixi, needsWebGl: true },
  canvas2d: { enter: enterCanvas2d },
  "web-sys": { enter: webSys({ interned: false }) },
  "web-sys-interned": { enter: webSys({ interned: true }) },
};

/**
 * @param {string} backEnd
 * @returns {Enter}
 */
function fellswoop(backEnd) {
  return (scene, canvas) => inRust(scene, new Fellswoop(scene.wasm, canvas, backEnd));
}

/**
 * @param {{ interned: boolean }} options
 * @returns {Enter}
 */
function webSys({ interned }) {
  return (scene, canvas) =>
    inRust(scene, new WebSys(scene.wasm, opaqueContext(canvas), arrange(scene.cells), interned));
}

/**
 * @param {Scene} scene
 * @param {Fellswoop | WebSys} painter
 * @returns {Painter}
 */
function inRust(scene, painter) {
  return { submit: () => painter.submit(scene.wasm), free: () => painter.free() };
}
