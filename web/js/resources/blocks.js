// A bounded cache of square parts of tile layers, so that a still map takes a few calls and not one
// for each tile.

import { IDENTITY } from "../layer.js";
import { createContext, once } from "../offscreen.js";
import { IDENTITY_STAMP } from "../state.js";
import { Target } from "../target.js";
import { findSeen, seen } from "./mosaic.js";
import { NUDGE_X, NUDGE_Y } from "./quad.js";

/** @import { Records } from "./records.js" */
/** @import { TileMap } from "./table.js" */
/** @import { Texels } from "./texture.js" */

const SIDE = 512;
const MOST_BLOCKS = 96;
/** A block that was drawn this lately will be drawn again, and does not make way for another. */
const IN_USE_MS = 1000;

/**
 * @typedef {object} Block
 * @property {Map<number, Block>} home
 * @property {number} key
 * @property {ImageBitmap} bitmap
 * @property {number} tint
 * @property {number} used
 */
/**
 * @typedef {(target: Target, texture: Texels, map: TileMap, layer: number, tint: number) => void}
 *   DrawTiles
 */

/** @typedef {{ texture: Texels, version: number, cells: Uint32Array }} Look */
/** @type {WeakMap<Records, Look & { blocks: Map<number, Block> }>} */
const byTiles = new WeakMap();
/** @type {Set<Block>} */
const all = new Set();
const easel = once(() => new Target(createContext(1, 1, true)));

/** How many tiles a block has, for tiles of this width or height. @param {number} side */
const tilesIn = (side) => Math.floor(SIDE / side);

/** @param {TileMap} map @param {number} layer @param {number} x @param {number} y */
const keyOf = ({ columns, rows }, layer, x, y) => (layer * rows + y) * columns + x;

/**
 * Draws a layer if blocks give the same pixels as tiles, and there is room. Says whether it did.
 *
 * @param {Target} target @param {Texels} texture @param {TileMap} map @param {number} layer
 * @param {number} tint @param {DrawTiles} drawTiles
 */
export function drawBlocks(target, texture, map, layer, tint, drawTiles) {
  const [zoom, b, c, d, e, f] = target.toDevice();
  const [, , tileWidth, tileHeight] = map.bank.cells;
  const isExact = !target.state.smooth || (zoom === 1 && e % 1 === 0 && f % 1 === 0);
  const fits =
    zoom >= 1 && zoom <= 64 && zoom % 1 === 0 && Math.max(tileWidth, tileHeight) <= SIDE / 4;
  if (b || c || d !== zoom || !isExact || !fits || !findSeen(target)) return false;

  const width = tilesIn(tileWidth) * tileWidth;
  const height = tilesIn(tileHeight) * tileHeight;
  const left = Math.max(Math.floor(seen[0] / width), 0);
  const top = Math.max(Math.floor(seen[1] / height), 0);
  const right = Math.floor(Math.min(seen[2], map.columns * tileWidth - 1) / width);
  const bottom = Math.floor(Math.min(seen[3], map.rows * tileHeight - 1) / height);
  const blocks = blocksOf(map, texture);
  const now = performance.now();
  let missing = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const block = blocks.get(keyOf(map, layer, x, y));
      if (block?.tint === tint) block.used = now;
      else if (block) drop(block);
      if (block?.tint !== tint) missing++;
    }
  }
  if (!makeRoom(missing, now)) return false;

  const context = target.under(IDENTITY_STAMP, IDENTITY);
  const [originX, originY] = [Math.ceil(e - NUDGE_X - 0.5), Math.ceil(f - NUDGE_Y - 0.5)];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const key = keyOf(map, layer, x, y);
      let block = blocks.get(key);
      if (!block) {
        const [fromX, fromY, board] = [x * width, y * height, easel()];
        board.resize(
          Math.min(width, map.columns * tileWidth - fromX),
          Math.min(height, map.rows * tileHeight - fromY),
        );
        board.state.setTransform(1, 0, 0, 1, -fromX, -fromY);
        drawTiles(board, texture, map, layer, tint);
        const bitmap = /** @type {OffscreenCanvas} */ (
          board.context.canvas
        ).transferToImageBitmap();
        blocks.set(key, (block = { home: blocks, key, bitmap, tint, used: now }));
        all.add(block);
      }
      const { bitmap } = block;
      context.drawImage(
        bitmap,
        originX + x * width * zoom,
        originY + y * height * zoom,
        bitmap.width * zoom,
        bitmap.height * zoom,
      );
    }
  }
  return true;
}

/**
 * Follows an edit of some tiles of one row.
 *
 * @param {TileMap} map @param {number} layer @param {number} row
 * @param {number} first @param {number} last
 */
export function forgetBlocks(map, layer, row, first, last) {
  const blocks = byTiles.get(map.records)?.blocks;
  if (!blocks) return;
  const [across, down] = [tilesIn(map.bank.cells[2]), tilesIn(map.bank.cells[3])];
  for (let x = Math.floor(first / across); x * across <= last; x++) {
    const block = blocks.get(keyOf(map, layer, x, Math.floor(row / down)));
    if (block) drop(block);
  }
}

/** @param {TileMap} map @param {Texels} texture */
function blocksOf({ records, bank: { cells } }, texture) {
  let known = byTiles.get(records);
  if (known?.texture !== texture || known.version !== texture.version || known.cells !== cells) {
    known?.blocks.forEach(drop);
    byTiles.set(records, (known = { texture, version: texture.version, cells, blocks: new Map() }));
  }
  return known.blocks;
}

/** @param {number} count @param {number} now */
function makeRoom(count, now) {
  for (const block of all) {
    if (all.size + count <= MOST_BLOCKS) break;
    if (now - block.used > IN_USE_MS) drop(block);
  }
  return all.size + count <= MOST_BLOCKS;
}

/** @param {Block} block */
function drop(block) {
  block.home.delete(block.key);
  all.delete(block);
  block.bitmap.close();
}
