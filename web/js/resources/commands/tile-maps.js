// The commands that define and update tile maps. One that fails changes nothing.

import { rejected, unknownCell } from "../../faults.js";
import { forgetBlocks } from "../blocks.js";
import { tileSprites } from "../lattice.js";
import { NO_TILE, Records } from "../records.js";
import { define, expectKind, hold, lookUp } from "../table.js";
import { checkLength, copyWords } from "./definitions.js";
import { SPRITE_BYTES } from "./sprites.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Replay } from "../../replay.js" */
/** @import { Bank, TileMap } from "../table.js" */

const MOST_TILES = 2 ** 28;
const MOST_LAYERS = 4096;
const LEAST_STEP = 2 ** -126;

/** How many numbers a map's tiles may have. @param {Pick<TileMap, "bank" | "sprites">} map */
const kindsOfTile = ({ bank, sprites }) =>
  sprites ? sprites.list.length / SPRITE_BYTES : bank.cells.length / 4;

/** @param {number} kinds @param {Uint32Array} tiles */
function checkTiles(kinds, tiles) {
  const unknown = tiles.find((cell) => cell !== NO_TILE && cell >= kinds);
  if (unknown !== undefined) throw unknownCell(unknown, kinds);
}

/** @param {Bank} bank */
function checkEven({ cells }) {
  if (!(cells[2] && cells[3] && cells.every((value, i) => i % 4 < 2 || value === cells[i % 4]))) {
    throw rejected("a tile map needs a bank whose cells are all of one size, and not empty");
  }
}

/**
 * @param {Replay} replay @param {number} id
 * @param {Omit<TileMap, "kind" | "records" | "layers">} map
 * @param {number} at @param {number} count
 */
function defineTiles(replay, id, map, at, count) {
  const perLayer = map.columns * map.rows;
  const layers = perLayer && Math.floor(count / perLayer);
  checkLength(perLayer * layers, count, "tiles");
  if (layers > MOST_LAYERS || Math.max(perLayer, count) > MOST_TILES) {
    throw rejected(`a tile map is past the limit of ${MOST_TILES} tiles or ${MOST_LAYERS} layers`);
  }
  if (!map.lattice) checkEven(map.bank);
  const tiles = copyWords(replay, at, count);
  checkTiles(kindsOfTile(map), tiles);
  const records = new Records(new Uint8Array(tiles.buffer));
  define(replay, id, { kind: "tile map", ...map, records, layers });
}

/** @type {Command["define_tile_map"]} */
export const define_tile_map = (replay, id, bankId, columns, rows, at, count) => {
  const bank = hold(replay, lookUp(replay, "bank", bankId));
  defineTiles(replay, id, { bank, columns, rows }, at, count);
};

/** @type {Command["define_lattice_map"]} */
export const define_lattice_map = (replay, id, bankId, columns, rows, ...rest) => {
  const [columnStep, rowStepX, rowStepY, stagger, spritesAt, spriteCount, at, count] = rest;
  const bank = hold(replay, lookUp(replay, "bank", bankId));
  const isFinite = Number.isFinite(columnStep + rowStepX + rowStepY + stagger);
  if (!isFinite || Math.min(Math.abs(columnStep), Math.abs(rowStepY)) < LEAST_STEP) {
    throw rejected("a lattice's steps must be finite, and move its columns and rows apart");
  }
  const lattice = { columnStep, rowStepX, rowStepY, stagger };
  const sprites = tileSprites(bank, replay.part(spritesAt, SPRITE_BYTES * spriteCount).slice());
  defineTiles(replay, id, { bank, columns, rows, lattice, sprites }, at, count);
};

/** @type {Command["update_tile_set"]} */
export const update_tile_set = (replay, id, bankId, at, count) => {
  const bank = hold(replay, lookUp(replay, "bank", bankId));
  const map = expectKind(replay.names.resources.get(id), "tile map", id);
  const sprites = map.lattice && tileSprites(bank, replay.part(at, SPRITE_BYTES * count).slice());
  if (!sprites) checkEven(bank);
  const [had, has] = [kindsOfTile(map), kindsOfTile({ bank, sprites })];
  if (has < had) throw unknownCell(had - 1, has);
  Object.assign(map, { bank, sprites });
};

/** @type {Command["update_tile_map"]} */
export const update_tile_map = (replay, id, layer, column, row, at, count) => {
  const map = expectKind(replay.names.resources.get(id), "tile map", id);
  const last = column + Math.max(count - 1, 0);
  if (layer >= map.layers || last >= map.columns || row >= map.rows) {
    throw rejected(`the map has no tile at column ${last}, row ${row} of layer ${layer}`);
  }
  checkTiles(kindsOfTile(map), copyWords(replay, at, count));
  const first = (layer * map.rows + row) * map.columns + column;
  map.records = map.records.with(4 * first, replay.part(at, 4 * count));
  forgetBlocks(map, layer, row, column, last);
};
