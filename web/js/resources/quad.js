// Draws one cell of a sprite, a tile or a slice. Where its edges are level, it covers the pixels
// whose centres it contains, so that neighbours meet without a seam.

import { SHADOW_REACH } from "../layer.js";
import { NO_STAMP, orientationStamp } from "../state.js";
import { RIMMED, cutout } from "./cutouts.js";

/** @import { Target } from "../target.js" */
/** @import { Texture } from "./texture.js" */

// Edges and nearest texels are decided this far off a pixel's centre, as on the other back ends.
// Round numbers put centres exactly on edges, where two neighbours could round differently.
export const NUDGE_X = 0.000977;
export const NUDGE_Y = 0.000604;
const NEGLIGIBLE = 1e-4;

// The arguments of `drawQuad`. Numbers that are passed in a call would be allocated.
export const quadCell = { x: 0, y: 0, width: 0, height: 0 };
/** From the cell's own texels to pixels. */
export const quadMatrix = new Float64Array(6);

const orientation = new Float64Array(6);

/** Makes `quadCell` one of a bank's. @param {Uint32Array} cells @param {number} cell */
export function selectCell(cells, cell) {
  quadCell.x = cells[4 * cell];
  quadCell.y = cells[4 * cell + 1];
  quadCell.width = cells[4 * cell + 2];
  quadCell.height = cells[4 * cell + 3];
}

/** Whether a matrix keeps level edges level or makes them upright. @param {Float64Array} m */
export function keepsAxes(m) {
  const straight = Math.abs(m[0]) + Math.abs(m[3]);
  const crossed = Math.abs(m[1]) + Math.abs(m[2]);
  return Math.min(straight, crossed) <= 1e-6 * Math.max(straight, crossed);
}

/**
 * @param {Target} target
 * @param {Texture} texture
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
  const margin = target.state.hasShadowColor ? SHADOW_REACH : 0;
  const isInView =
    Math.abs(middleX - target.width / 2) < halfWidth + target.width / 2 + margin &&
    Math.abs(middleY - target.height / 2) < halfHeight + target.height / 2 + margin;
  if (!isInView) return;

  if (keepsAxes(m)) drawSnapped(target, texture, tint);
  else target.under(NO_STAMP, m).drawImage(cutout(texture, quadCell, tint), 0, 0);
}

/**
 * Works along the cell's own axes, u and v, under a matrix that only turns and flips pixels.
 *
 * @param {Target} target
 * @param {Texture} texture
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
  const far = Math.max(target.width, target.height) + SHADOW_REACH;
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
    const left = Math.max(fromU / scaleU + 1, 0);
    const top = Math.max(fromV / scaleV + 1, 0);
    const right = Math.min((fromU + across) / scaleU + 1, width + 2);
    const bottom = Math.min((fromV + down) / scaleV + 1, height + 2);
    const bitmap = cutout(texture, quadCell, tint | RIMMED);
    context.drawImage(bitmap, left, top, right - left, bottom - top, u, v, across, down);
  }
}
