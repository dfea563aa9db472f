// The commands that draw a tile map, at a cost that follows the view and not the map.

import { Fault } from "../../faults.js";
import { closeLayer, openLayer } from "../../layer.js";
import { coloredTexture, readyTexture } from "../bake.js";
import { drawBlocks } from "../blocks.js";
import { UNTINTED } from "../cutouts.js";
import { gatherTiles } from "../lattice.js";
import { closeMosaic, findSeen, openMosaic, seen } from "../mosaic.js";
import { drawQuad, keepsAxes, quadMatrix, selectCell } from "../quad.js";
import { NO_TILE } from "../records.js";
import { lookUp } from "../table.js";
import { drawSprites } from "./sprites.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Replay } from "../../replay.js" */
/** @import { DrawTiles } from "../blocks.js" */

/** @type {Command["draw_tile_map"]} */
export const draw_tile_map = (replay, id, first, count) => drawLayers(replay, id, first, count, -1);

/** @type {Command["draw_tile_layer"]} */
export const draw_tile_layer = (replay, id, layer, tint) => drawLayers(replay, id, layer, 1, tint);

/**
 * @param {Replay} replay @param {number} id
 * @param {number} first @param {number} count @param {number} tint
 */
function drawLayers(replay, id, first, count, tint) {
  const map = lookUp(replay, "tile map", id);
  const last = first + count - 1;
  if (last >= map.layers) {
    const message = `there is no layer ${last} in a map of ${map.layers}`;
    throw new Fault("UnknownLayer", message, last, map.layers);
  }
  if (map.lattice) {
    // A bake may gather tiles of its own, so it is drawn first.
    readyTexture(replay, map.bank.image);
    const { view, length } = gatherTiles(openLayer(replay.target), map, first, last);
    return drawSprites(replay, map.bank, view, 0, length, tint);
  }
  const texture = coloredTexture(replay, map.bank.image);
  const target = openLayer(replay.target);
  const drawLayer = keepsAxes(target.toDevice()) ? drawTiles : drawTurnedTiles;
  const [{ alpha }, color] = [target.state, tint & UNTINTED];
  target.setAlpha(alpha * ((tint >>> 24) / 255));
  for (let layer = first; layer <= last; layer++) {
    if (!drawBlocks(target, texture, map, layer, color, drawTiles)) {
      drawLayer(target, texture, map, layer, color);
    }
  }
  target.setAlpha(alpha);
  closeLayer(replay.target, target);
}

/**
 * The first of `from`, `from + step` and so on that is not negative.
 *
 * @param {number} from
 * @param {number} step
 */
const firstStep = (from, step) => (from < 0 ? ((from % step) + step) % step : from);

/** @type {DrawTiles} */
function drawTiles(target, texture, { bank: { cells }, records, columns, rows }, layer, tint) {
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
      drawQuad(target, texture, tint);
    }
  }
}

/** @type {DrawTiles} */
function drawTurnedTiles(target, texture, map, layer, tint) {
  const { cells } = map.bank;
  const mosaic = openMosaic(target, 0, 0, map.columns * cells[2], map.rows * cells[3], 1);
  if (!mosaic) return;
  drawTiles(mosaic, texture, map, layer, tint);
  closeMosaic(target, mosaic);
}
