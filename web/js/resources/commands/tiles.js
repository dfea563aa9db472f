// The command that draws a tile map, at a cost that follows the view and not the map.

import { Fault } from "../../faults.js";
import { closeLayer, openLayer } from "../../layer.js";
import { createContext, once } from "../../offscreen.js";
import { Target } from "../../target.js";
import { readyTexture } from "../bake.js";
import { UNTINTED } from "../cutouts.js";
import { NUDGE_X, NUDGE_Y, drawQuad, keepsAxes, quadMatrix, selectCell } from "../quad.js";
import { lookUp } from "../table.js";

/** @import { Command } from "../../decoder.js" */
/** @import { TileMap } from "../table.js" */
/** @import { Texture } from "../texture.js" */

export const NO_TILE = 0xffffffff;
const LONGEST_MOSAIC = 4096;

const sharedMosaic = once(() => new Target(createContext(1, 1, false)));
/** The box, in the map's pixels, round the centres of a target's: left, top, right, bottom. */
const seen = new Float64Array(4);

/** @type {Command["draw_tile_map"]} */
export const draw_tile_map = (replay, id, first, count) => {
  const map = lookUp(replay, "tile map", id);
  const last = first + count - 1;
  if (last >= map.layers) {
    const message = `there is no layer ${last} in a map of ${map.layers}`;
    throw new Fault("UnknownLayer", message, last, map.layers);
  }
  const texture = readyTexture(replay, map.bank.image);
  const target = openLayer(replay.target);
  const drawLayer = keepsAxes(target.toDevice()) ? drawTiles : drawTurnedTiles;
  for (let layer = first; layer <= last; layer++) drawLayer(target, texture, map, layer);
  closeLayer(replay.target, target);
};

/** Sets `seen`, and says whether anything can be. @param {Target} target */
function findSeen(target) {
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
 * The first of `from`, `from + step` and so on that is not negative.
 *
 * @param {number} from
 * @param {number} step
 */
const firstStep = (from, step) => (from < 0 ? ((from % step) + step) % step : from);

/** @param {Target} target @param {Texture} texture @param {TileMap} map @param {number} layer */
function drawTiles(target, texture, { bank: { cells }, records, columns, rows }, layer) {
  if (!findSeen(target)) return;
  const m = target.toDevice();
  const width = cells[2];
  const height = cells[3];
  // Where tiles are smaller than pixels, only the one at each pixel's centre is looked at.
  const stepX = Math.max(1, 1 / (Math.abs(m[0] + m[1]) * width));
  const stepY = Math.max(1, 1 / (Math.abs(m[2] + m[3]) * height));
  const startX = firstStep(seen[0] / width, stepX);
  const endX = Math.min(Math.floor(seen[2] / width) + 1, columns);
  const endY = Math.min(Math.floor(seen[3] / height) + 1, rows);
  quadMatrix.set(m);
  for (let y = firstStep(seen[1] / height, stepY); y < endY; y += stepY) {
    const row = Math.floor(y);
    for (let x = startX; x < endX; x += stepX) {
      const column = Math.floor(x);
      const cell = records.view.getUint32(4 * ((layer * rows + row) * columns + column), true);
      if (cell === NO_TILE) continue;
      selectCell(cells, cell);
      quadMatrix[4] = m[0] * column * width + m[2] * row * height + m[4];
      quadMatrix[5] = m[1] * column * width + m[3] * row * height + m[5];
      drawQuad(target, texture, UNTINTED);
    }
  }
}

/**
 * Canvas anti-aliases slanted edges, which would leave seams. So the tiles in view are put
 * together upright, and turned as one picture.
 *
 * @param {Target} target @param {Texture} texture @param {TileMap} map @param {number} layer
 */
function drawTurnedTiles(target, texture, map, layer) {
  if (!findSeen(target)) return;
  const m = target.toDevice();
  const zoomX = Math.min(Math.hypot(m[0], m[1]), 1);
  const zoomY = Math.min(Math.hypot(m[2], m[3]), 1);
  // The margin keeps the picture's soft edge out of view.
  const x = Math.max(Math.floor(seen[0] - 2 / zoomX), 0);
  const y = Math.max(Math.floor(seen[1] - 2 / zoomY), 0);
  const width = Math.min(Math.ceil(seen[2] + 2 / zoomX), map.columns * map.bank.cells[2]) - x;
  const height = Math.min(Math.ceil(seen[3] + 2 / zoomY), map.rows * map.bank.cells[3]) - y;
  if (width <= 0 || height <= 0) return;

  const mosaic = sharedMosaic();
  const side = (/** @type {number} */ pixels) =>
    Math.min(Math.ceil(pixels - 1e-3) || 1, LONGEST_MOSAIC);
  mosaic.resize(side(width * zoomX), side(height * zoomY));
  const scaleX = mosaic.width / width;
  const scaleY = mosaic.height / height;
  mosaic.state.setTransform(scaleX, 0, 0, scaleY, -x * scaleX, -y * scaleY);
  mosaic.setSmoothing(target.state.smooth);
  drawTiles(mosaic, texture, map, layer);
  target.inUserSpace().drawImage(mosaic.context.canvas, x, y, width, height);
}
