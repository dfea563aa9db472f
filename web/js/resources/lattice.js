// Gathers the sprites in view of a tile map that is on a lattice.

import { SPRITE_BYTES, spriteRadius } from "./commands/sprites.js";
import { findSeen, seen } from "./mosaic.js";
import { NO_TILE, Records } from "./records.js";

/** @import { Target } from "../target.js" */
/** @import { Bank, TileMap } from "./table.js" */

/** @typedef {{ columnStep: number, rowStepX: number, rowStepY: number, stagger: number }} Lattice */
/**
 * The sprite for each tile number, and the furthest that any reaches from its point.
 *
 * @typedef {{ list: Records, reachX: number, reachY: number }} TileSprites
 */

/** @param {Bank} bank @param {Uint8Array} bytes Kept. @returns {TileSprites} */
export function tileSprites(bank, bytes) {
  const list = new Records(bytes);
  let [reachX, reachY] = [0, 0];
  for (let at = 0; at < bytes.length; at += SPRITE_BYTES) {
    const radius = spriteRadius(bank, list.view, at);
    reachX = Math.max(reachX, Math.abs(list.view.getFloat32(at, true)) + radius || 0);
    reachY = Math.max(reachY, Math.abs(list.view.getFloat32(at + 4, true)) + radius || 0);
  }
  return { list, reachX, reachY };
}

/** @param {number} low @param {number} high @param {number} step */
const firstStepIn = (low, high, step) => Math.max(Math.ceil((step > 0 ? low : high) / step), 0);
/** @param {number} low @param {number} high @param {number} step @param {number} count */
const lastStepIn = (low, high, step, count) => Math.min((step > 0 ? high : low) / step, count - 1);

/** Grows, and keeps its room. */
let gathered = new Records(new Uint8Array());
const blankSprite = new Uint8Array(32);

/**
 * The sprites of some layers that may show, in order. They last until the next call.
 *
 * @param {Target} target @param {TileMap} map
 * @param {number} first @param {number} last
 */
export function gatherTiles(target, map, first, last) {
  const { lattice, sprites, records, columns, rows } = map;
  gathered.length = 0;
  if (!lattice || !sprites || !findSeen(target)) return gathered;
  const { columnStep, rowStepX, rowStepY, stagger } = lattice;
  const [left, right] = [seen[0] - sprites.reachX, seen[2] + sprites.reachX];
  const [top, bottom] = [seen[1] - sprites.reachY, seen[3] + sprites.reachY];
  const lastRow = lastStepIn(top, bottom, rowStepY, rows);
  for (let layer = first; layer <= last; layer++) {
    for (let row = firstStepIn(top, bottom, rowStepY); row <= lastRow; row++) {
      const start = row * rowStepX + (row & 1) * stagger;
      const lastColumn = lastStepIn(left - start, right - start, columnStep, columns);
      let column = firstStepIn(left - start, right - start, columnStep);
      for (; column <= lastColumn; column++) {
        const tile = records.view.getUint32(4 * ((layer * rows + row) * columns + column), true);
        if (tile === NO_TILE) continue;
        const [from, at] = [sprites.list.view, tile * SPRITE_BYTES];
        gatherSprite(from, at, start + column * columnStep, row * rowStepY);
      }
    }
  }
  return gathered;
}

/**
 * @param {DataView} from @param {number} at
 * @param {number} x @param {number} y
 */
function gatherSprite(from, at, x, y) {
  const end = gathered.length;
  const { view } = (gathered = gathered.with(end, blankSprite));
  view.setFloat32(end, from.getFloat32(at, true) + x, true);
  view.setFloat32(end + 4, from.getFloat32(at + 4, true) + y, true);
  for (let field = 8; field < SPRITE_BYTES; field += 4) {
    view.setInt32(end + field, from.getInt32(at + field));
  }
}
