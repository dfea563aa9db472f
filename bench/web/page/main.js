// Draws and times one contender on one scene at a time, as the driver asks.

import startWasm from "bench-wasm";
import { CONTENDERS } from "./contenders.js";
import { FONT_FAMILY, Scene } from "./scene.js";
import { gpuName, Target } from "./target.js";

const ready = Promise.all([startWasm(), loadFont()]);

/** @type {Scene} */
let scene;
/** @type {Target} */
let target;
/** @type {Painter} */
let painter;

export const bench = {
  /** @param {{ contender: string, recipe: string, version: string }} entry */
  async enter({ contender, recipe, version }) {
    if (!crossOriginIsolated) throw new Error("the page is not isolated, so its timers are coarse");
    const { enter, needsWebGl } = CONTENDERS[contender];
    if (needsWebGl && !gpuName) return { sitsOut: "it needs WebGL2" };

    await ready;
    scene = await Scene.load(recipe);
    target = new Target();
    painter = await enter(scene, target.canvas);
    // No frame is to pay for the garbage of loading, or of the last scene.
    globalThis.gc?.();
    return { runsOn: gpuName ? `${version} on ${gpuName}` : version };
  },

  advance: () => scene.advance(),
  submit: () => painter.submit(),
  finish: () => target.finish(),

  /** The submit time and the frame time, in ms. */
  timeFrame() {
    const start = performance.now();
    painter.submit();
    const submitted = performance.now();
    target.finish();
    return [submitted - start, performance.now() - start];
  },

  /** RGBA in base 64, as a string is by far the quickest thing to send. */
  picture() {
    // WebGL need not keep its pixels from one task to the next.
    painter.submit();
    return target.pixels().toBase64();
  },

  leave() {
    painter.free?.();
    target.free();
    scene.free();
  },
};
window.bench = bench;

async function loadFont() {
  document.fonts.add(await new FontFace(FONT_FAMILY, "url(built/DejaVuSans.ttf)").load());
}
