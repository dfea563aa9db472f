// Canvas anti-aliases slanted edges, which would leave seams between tiles or slices. So those in
// view are put together upright, and turned as one picture.

import { createContext, once } from "../offscreen.js";
import { Target } from "../target.js";
import { NUDGE_X, NUDGE_Y } from "./quad.js";

const LONGEST_MOSAIC = 4096;

const sharedMosaic = once(() => new Target(createContext(1, 1, false)));
/** The box, in the user's coordinates, round a target's pixel centres: left, top, right, bottom. */
export const seen = new Float64Array(4);
/** Where the open mosaic goes, in the user's coordinates. */
const mosaicPlace = { x: 0, y: 0, width: 0, height: 0 };

/** Sets `seen`, and says whether anything can be. @param {Target} target */
export function findSeen(target) {
  const m = target.toDevice();
  const determinant = m[0] * m[3] - m[1] * m[2];
  const x = target.width / 2 + NUDGE_X - m[4];
  const y = target.height / 2 + NUDGE_Y - m[5];
  for (let axis = 0; axis < 2; axis++) {
    const perX = (axis ? -m[1] : m[3]) / determinant;
    const perY = (axis ? m[0] : -m[2]) / determinant;
    const half = (Math.abs(perX) * (target.width - 1) + Math.abs(perY) * (target.height - 1)) / 2;
    seen[axis] = perX * x + perY * y - half;
    seen[axis + 2] = perX * x + perY * y + half;
  }
  return Number.isFinite(seen[0] + seen[1] + seen[2] + seen[3]);
}

/**
 * Where to draw the parts that fill a box, or nothing if it is out of view.
 *
 * @param {Target} target
 * @param {number} left @param {number} top @param {number} right @param {number} bottom
 * @param {number} mostZoom The most pixels that a unit is worth.
 */
export function openMosaic(target, left, top, right, bottom, mostZoom) {
  if (!findSeen(target)) return null;
  const m = target.toDevice();
  const zoomX = Math.min(Math.hypot(m[0], m[1]), mostZoom);
  const zoomY = Math.min(Math.hypot(m[2], m[3]), mostZoom);
  // The margin keeps the picture's soft edge out of view.
  const x = Math.max(Math.floor(seen[0] - 2 / zoomX), left);
  const y = Math.max(Math.floor(seen[1] - 2 / zoomY), top);
  const width = Math.min(Math.ceil(seen[2] + 2 / zoomX), right) - x;
  const height = Math.min(Math.ceil(seen[3] + 2 / zoomY), bottom) - y;
  if (width <= 0 || height <= 0) return null;
  Object.assign(mosaicPlace, { x, y, width, height });

  const mosaic = sharedMosaic();
  const side = (/** @type {number} */ pixels) =>
    Math.min(Math.ceil(pixels - 1e-3) || 1, LONGEST_MOSAIC);
  mosaic.resize(side(width * zoomX), side(height * zoomY));
  const scaleX = mosaic.width / width;
  const scaleY = mosaic.height / height;
  mosaic.state.setTransform(scaleX, 0, 0, scaleY, -x * scaleX, -y * scaleY);
  mosaic.setSmoothing(target.state.smooth);
  return mosaic;
}

/** @param {Target} target @param {Target} mosaic From `openMosaic`. */
export function closeMosaic(target, mosaic) {
  const { x, y, width, height } = mosaicPlace;
  target.inUserSpace().drawImage(mosaic.context.canvas, x, y, width, height);
}
