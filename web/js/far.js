// Canvas works in `f32`, so what reaches far must be given to it by points that are near.

/** @import { Target } from "./target.js" */

/** Here an `f32` is still good to 1/128. */
const NEAR = 65536;

/**
 * @param {CanvasPath} path
 * @param {number} x0 @param {number} y0 Where the path has got to, or NaN.
 * @param {number} x @param {number} y
 */
export function lineTo(path, x0, y0, x, y) {
  if (Math.abs(x - x0) + Math.abs(y - y0) > 4 * NEAR) addNearPoints(path, x0, y0, x, y);
  path.lineTo(x, y);
}

/**
 * Gives a long line a point on either side of the origin, or a pen's width would be lost.
 *
 * @param {CanvasPath} path
 * @param {number} x0 @param {number} y0 @param {number} x @param {number} y
 */
function addNearPoints(path, x0, y0, x, y) {
  const length = Math.hypot(x - x0, y - y0);
  const dx = (x - x0) / length;
  const dy = (y - y0) / length;
  const aside = (x0 * y - y0 * x) / length;
  for (const along of [-NEAR, NEAR]) {
    if (x0 * dx + y0 * dy < along && along < x * dx + y * dy) {
      path.lineTo(along * dx + aside * dy, along * dy - aside * dx);
    }
  }
}

/**
 * Cuts a rectangle's size where it is past all sight. Canvas would start from that far edge, and
 * lose the near one.
 *
 * @param {Target} target @param {number} start @param {number} size
 */
export function shortened(target, start, size) {
  if (!(size < -NEAR && size > -Infinity)) return size;
  const [a, b, c, d, e, f] = target.toDevice();
  const sight = (Math.hypot(e, f, NEAR) * Math.hypot(a, b, c, d)) / Math.abs(a * d - b * c);
  return Math.max(size, -sight - Math.abs(start));
}
