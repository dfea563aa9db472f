// Draws one cell of a sprite, a tile or a slice. Unless it is both slanted and smoothed, it covers
// the pixels whose centres it contains, so that neighbours meet without a seam.

import { SHADOW_REACH } from "../layer.js";
import { NO_STAMP, orientationStamp } from "../state.js";
import { MARGIN, RIMMED, cutout } from "./cutouts.js";

/** @import { Target } from "../target.js" */
/** @import { Texels } from "./texture.js" */

// Edges and nearest texels are decided this far off a pixel's centre, as on the other back ends.
// Round numbers put centres exactly on edges, where two neighbours could round differently.
export const NUDGE_X = 0.000977;
export const NUDGE_Y = 0.000604;
const NEGLIGIBLE = 1e-4;
/** Canvas places texels to 1/65,536 of their size, which would show in those of more pixels. */
const LONGEST_TEXEL = 1024;
const WIDEST_MARGIN = 16;

// The arguments of `drawQuad`. Numbers that are passed in a call would be allocated.
export const quadCell = { x: 0, y: 0, width: 0, height: 0 };
/** From the cell's own texels to pixels. */
export const quadMatrix = new Float64Array(6);

const orientation = new Float64Array(6);
const nudged = new Float64Array(6);

/** Makes `quadCell` one of a bank's. @param {Uint32Array} cells @param {number} cell */
export function selectCell(cells, cell) {
  quadCell.x = cells[4 * cell];
  quadCell.y = cells[4 * cell + 1];
  quadCell.width = cells[4 * cell + 2];
  quadCell.height = cells[4 * cell + 3];
}

/** @param {Target} target */
const shadowReach = ({ state }) => (state.hasShadowColor ? SHADOW_REACH : 0);

/** Whether a matrix keeps level edges level or makes them upright. @param {Float64Array} m */
export function keepsAxes(m) {
  const straight = Math.abs(m[0]) + Math.abs(m[3]);
  const crossed = Math.abs(m[1]) + Math.abs(m[2]);
  return Math.min(straight, crossed) <= 1e-6 * Math.max(straight, crossed);
}

/**
 * @param {Target} target
 * @param {Texels} texture
 * @param {number} tint Without its alpha.
 */
export function drawQuad(target, texture, tint) {
  const { width, height } = quadCell;
  const m = quadMatrix;
  const area = (m[0] * m[3] - m[1] * m[2]) * width * height;
  if (area === 0 || !Number.isFinite(area)) return;

  const middleX = m[4] + (m[0] * width + m[2] * height) / 2;
  const middleY = m[5] + (m[1] * width + m[3] * height) / 2;
  const halfWidth = (Math.abs(m[0]) * width + Math.abs(m[2]) * height) / 2;
  const halfHeight = (Math.abs(m[1]) * width + Math.abs(m[3]) * height) / 2;
  const margin = shadowReach(target);
  const isInView =
    Math.abs(middleX - target.width / 2) < halfWidth + target.width / 2 + margin &&
    Math.abs(middleY - target.height / 2) < halfHeight + target.height / 2 + margin;
  if (!isInView) return;

  const { smooth } = target.state;
  if (!smooth && width > 1 && Math.abs(m[0]) + Math.abs(m[1]) > LONGEST_TEXEL) {
    drawHalves(target, texture, tint, "x", "width");
  } else if (!smooth && height > 1 && Math.abs(m[2]) + Math.abs(m[3]) > LONGEST_TEXEL) {
    drawHalves(target, texture, tint, "y", "height");
  } else if (keepsAxes(m)) {
    drawSnapped(target, texture, tint);
  } else if (smooth) {
    target.under(NO_STAMP, m).drawImage(cutout(texture, quadCell, tint), 0, 0);
  } else {
    drawHardEdged(target, texture, tint);
  }
}

/**
 * Halving ends at the few texels that are in view. The arguments of `drawQuad` are put back.
 *
 * @param {Target} target @param {Texels} texture @param {number} tint
 * @param {"x" | "y"} start @param {"width" | "height"} size
 */
function drawHalves(target, texture, tint, start, size) {
  const [cell, matrix] = [{ ...quadCell }, quadMatrix.slice()];
  const half = (quadCell[size] >>= 1);
  drawQuad(target, texture, tint);
  quadCell[start] += half;
  quadCell[size] = cell[size] - half;
  const column = start === "x" ? 0 : 2;
  quadMatrix[4] += matrix[column] * half;
  quadMatrix[5] += matrix[column + 1] * half;
  drawQuad(target, texture, tint);
  Object.assign(quadCell, cell);
  quadMatrix.set(matrix);
}

/** Powers of two keep a shrinking sprite to a few bitmaps. @param {number} texels */
function marginFor(texels) {
  let margin = 1;
  while (margin < texels && margin < WIDEST_MARGIN) margin *= 2;
  return margin;
}

/**
 * Canvas anti-aliases a slanted bitmap's edges, but not its texels'. So a transparent margin takes
 * the anti-aliasing: it must be half a pixel's diagonal wide.
 *
 * @param {Target} target @param {Texels} texture @param {number} tint
 */
function drawHardEdged(target, texture, tint) {
  const m = quadMatrix;
  const longest = Math.max(Math.abs(m[0]) + Math.abs(m[1]), Math.abs(m[2]) + Math.abs(m[3]));
  const margin = marginFor(longest / 2 / Math.abs(m[0] * m[3] - m[1] * m[2]));
  nudged.set(m);
  nudged[4] -= NUDGE_X;
  nudged[5] -= NUDGE_Y;
  const bitmap = cutout(texture, quadCell, tint | (margin * MARGIN));
  target.under(NO_STAMP, nudged).drawImage(bitmap, -margin, -margin);
}

/**
 * Works along the cell's own axes, u and v, under a matrix that only turns and flips pixels.
 *
 * @param {Target} target
 * @param {Texels} texture
 * @param {number} tint
 */
function drawSnapped(target, texture, tint) {
  const { width, height } = quadCell;
  const m = quadMatrix;
  const isLevel = Math.abs(m[0] * m[3]) > Math.abs(m[1] * m[2]);
  const ux = isLevel ? (m[0] > 0 ? 1 : -1) : 0;
  const uy = isLevel ? 0 : m[1] > 0 ? 1 : -1;
  const vx = isLevel ? 0 : m[2] > 0 ? 1 : -1;
  const vy = isLevel ? (m[3] > 0 ? 1 : -1) : 0;
  const scaleU = ux * m[0] + uy * m[1];
  const scaleV = vx * m[2] + vy * m[3];
  const originU = ux * m[4] + uy * m[5];
  const originV = vx * m[4] + vy * m[5];
  const nudgeU = ux * NUDGE_X + uy * NUDGE_Y;
  const nudgeV = vx * NUDGE_X + vy * NUDGE_Y;

  // Canvas works in `f32`, so a huge cell is cut down to the part near the target.
  const far = Math.max(target.width, target.height) + shadowReach(target);
  const u = Math.max(Math.ceil(originU - nudgeU - 0.5), -far);
  const v = Math.max(Math.ceil(originV - nudgeV - 0.5), -far);
  const across = Math.min(Math.ceil(originU + width * scaleU - nudgeU - 0.5), far) - u;
  const down = Math.min(Math.ceil(originV + height * scaleV - nudgeV - 0.5), far) - v;
  if (across <= 0 || down <= 0) return;

  orientation[0] = ux;
  orientation[1] = uy;
  orientation[2] = vx;
  orientation[3] = vy;
  const context = target.under(orientationStamp(ux, uy, vx, vy), orientation);
  const { smooth } = target.state;
  const isAligned = Math.abs(u - originU) + Math.abs(v - originV) < NEGLIGIBLE;
  const keepsSize =
    Math.abs(across - width * scaleU) + Math.abs(down - height * scaleV) < NEGLIGIBLE;
  if (keepsSize && across === width && down === height && (isAligned || !smooth)) {
    context.drawImage(cutout(texture, quadCell, tint), u, v);
  } else if (keepsSize && isAligned && smooth) {
    context.drawImage(cutout(texture, quadCell, tint), u, v, across, down);
  } else {
    // The edges have moved, but the texels must not: the source moves too, onto the rim.
    const fromU = u - originU + (smooth ? 0 : nudgeU);
    const fromV = v - originV + (smooth ? 0 : nudgeV);
    const rim = marginFor(0.5 / Math.min(scaleU, scaleV));
    // Any part of a lone texel is as good as another, and a tiny one would round to nothing.
    const left = width === 1 ? 0 : Math.max(fromU / scaleU + rim, 0);
    const top = height === 1 ? 0 : Math.max(fromV / scaleV + rim, 0);
    const right = width === 1 ? 1 : Math.min((fromU + across) / scaleU + rim, width + 2 * rim);
    const bottom = height === 1 ? 1 : Math.min((fromV + down) / scaleV + rim, height + 2 * rim);
    const bitmap = cutout(texture, quadCell, tint | RIMMED | (rim * MARGIN));
    context.drawImage(bitmap, left, top, right - left, bottom - top, u, v, across, down);
  }
}
