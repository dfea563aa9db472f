// The commands that paint with an image.

import { oneOf } from "../../faults.js";
import { readyTexture } from "../bake.js";
import { lookUp } from "../table.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Replay } from "../../replay.js" */

const REPETITIONS = ["repeat", "repeat-x", "repeat-y", "no-repeat"];

/** @param {Replay} replay @param {number} id @param {string} keyword @param {DOMMatrix2DInit} matrix */
function makePattern(replay, id, keyword, matrix) {
  const image = lookUp(replay, "image", id);
  const repetition = oneOf(keyword, REPETITIONS, "repetition");
  const { canvas } = readyTexture(replay, image).context;
  const pattern = /** @type {CanvasPattern} */ (
    replay.target.context.createPattern(canvas, repetition)
  );
  pattern.setTransform(matrix);
  return pattern;
}

/** @type {Command["set_fill_pattern"]} */
export const set_fill_pattern = (replay, id, repetition, a, b, c, d, e, f) => {
  if (!Number.isFinite(a + b + c + d + e + f)) return;
  replay.target.setFill(makePattern(replay, id, repetition, { a, b, c, d, e, f }));
};

/** @type {Command["set_stroke_pattern"]} */
export const set_stroke_pattern = (replay, id, repetition, a, b, c, d, e, f) => {
  if (!Number.isFinite(a + b + c + d + e + f)) return;
  replay.target.setStroke(makePattern(replay, id, repetition, { a, b, c, d, e, f }));
};
