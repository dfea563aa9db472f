// Gives sprites a fill or a stroke style.

import { remembering, trial } from "../css.js";
import { IDENTITY } from "../layer.js";
import { IDENTITY_STAMP } from "../state.js";

/** @import { Target } from "../target.js" */

/** A colour's four bytes, as a little-endian `i32`. */
export const rgbaOf = remembering((css) => {
  const context = trial();
  context.fillStyle = css;
  context.clearRect(0, 0, 1, 1);
  context.fillRect(0, 0, 1, 1);
  return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getInt32(0, true);
});

/** Two colours as the wire has them. @param {number} a @param {number} b */
export function multiply(a, b) {
  if (a === -1 || b === -1) return a & b;
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= Math.round((((a >> shift) & 255) * ((b >> shift) & 255)) / 255) << shift;
  }
  return product;
}

/**
 * Shows a gradient or a pattern through what is on a layer.
 *
 * @param {Target} layer @param {CanvasGradient | CanvasPattern} paint
 */
export function paintLayer(layer, paint) {
  const context = layer.under(IDENTITY_STAMP, IDENTITY);
  context.beginPath();
  context.rect(0, 0, layer.width, layer.height);
  layer.setAlpha(1);
  layer.setFill(paint);
  context.globalCompositeOperation = "source-in";
  layer.inUserSpace().fill();
  context.globalCompositeOperation = "source-over";
}
