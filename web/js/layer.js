// Makes many Canvas calls into one draw, which casts one shadow and is one source for the
// operations that clear whatever their source misses.

import { createContext, once } from "./offscreen.js";
import { IDENTITY_STAMP } from "./state.js";
import { Target } from "./target.js";

/** How far outside a target something may lie, and still be sure to cast a shadow on it. */
export const SHADOW_REACH = 8192;

export const IDENTITY = Float64Array.of(1, 0, 0, 1, 0, 0);
const sharedLayer = once(() => new Target(createContext(1, 1, false)));

/**
 * Where to draw the parts: the target itself, if that comes to the same.
 *
 * @param {Target} target
 * @param {boolean} isNeeded Whatever the state.
 */
export function openLayer(target, isNeeded = false) {
  const { state, context } = target;
  if (!isNeeded && !state.clears && !state.castsShadow) return target;
  // A blur reaches three standard deviations.
  const margin = (/** @type {number} */ offset) =>
    Math.ceil(Math.min(Math.max(offset + 1.5 * context.shadowBlur, 0), SHADOW_REACH));
  const { shadowOffsetX, shadowOffsetY } = context;
  const x = margin(shadowOffsetX);
  const y = margin(shadowOffsetY);
  const layer = sharedLayer();
  layer.base = { scaleX: 1, scaleY: 1, x, y };
  layer.resize(
    x + target.width + margin(-shadowOffsetX),
    y + target.height + margin(-shadowOffsetY),
  );
  const [a, b, c, d, e, f] = target.toDevice();
  layer.state.setTransform(a, b, c, d, e, f);
  layer.setAlpha(state.alpha);
  layer.setSmoothing(state.smooth);
  return layer;
}

/**
 * @param {Target} target
 * @param {Target} layer From `openLayer`.
 */
export function closeLayer(target, layer) {
  if (layer === target || layer.width * layer.height === 0) return;
  const [a, b, c, d] = target.toDevice();
  if (a * d === b * c) return;
  const alpha = target.state.alpha;
  target.setAlpha(1);
  target
    .under(IDENTITY_STAMP, IDENTITY)
    .drawImage(layer.context.canvas, -layer.base.x, -layer.base.y);
  target.setAlpha(alpha);
}
