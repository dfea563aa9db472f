// A bounded cache of cells, each cut out of its image and tinted. Canvas has no tint, its filter
// reads past a source rectangle, and it draws a whole bitmap faster than a part of one.

import { createContext, once } from "../offscreen.js";

/** @import { Texels } from "./texture.js" */

/** A variant is a tint's red, green and blue, in the wire's order, and perhaps a margin. */
export const UNTINTED = 0xffffff;
/** Asks for the margin to repeat the cell's edge, instead of being transparent. */
export const RIMMED = 1 << 24;
/** Times a number of texels, asks for a margin that wide. */
export const MARGIN = 1 << 25;

const MOST_CUT_PIXELS = 1 << 24;
/** What a bitmap is taken to cost beyond its pixels, so that their number is bounded too. */
const BITMAP_OVERHEAD = 256;

/** @typedef {{ x: number, y: number, width: number, height: number }} Cell */
/** @typedef {Cell & { variant: number, version: number, bitmap: ImageBitmap }} Cutout */

/** @type {WeakMap<Texels, Map<number, Cutout>>} By a hash of the cell and the variant. */
let cutouts = new WeakMap();
let cutPixels = 0;
const cuttingBoard = once(() => createContext(1, 1, true));

/**
 * @param {Texels} texture
 * @param {Cell} cell Not empty. It is not kept.
 * @param {number} variant
 */
export function cutout(texture, cell, variant) {
  const { x, y, width, height } = cell;
  const hash = mixHash(mixHash(mixHash(0, variant), (x << 16) | y), (width << 16) | height) >> 2;
  const known = cutouts.get(texture)?.get(hash);
  if (known?.variant === variant && isSameCell(known, cell) && isCurrent(known, texture)) {
    return known.bitmap;
  }

  known?.bitmap.close();
  cutPixels += cutCost(cell, variant) - (known ? cutCost(known, known.variant) : 0);
  if (cutPixels > MOST_CUT_PIXELS) {
    cutouts = new WeakMap();
    cutPixels = cutCost(cell, variant);
  }
  const bitmap = cut(texture, cell, variant);
  const made = { x, y, width, height, variant, version: texture.version, bitmap };
  cutouts.set(texture, (cutouts.get(texture) ?? new Map()).set(hash, made));
  return bitmap;
}

/** @param {number} hash @param {number} value */
const mixHash = (hash, value) => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);

/** @param {number} variant */
const marginOf = (variant) => Math.floor(variant / MARGIN);

/** @param {Cell} cell @param {number} variant */
const cutCost = ({ width, height }, variant) =>
  (width + 2 * marginOf(variant)) * (height + 2 * marginOf(variant)) + BITMAP_OVERHEAD;

/** @param {Cell} a @param {Cell} b */
const isSameCell = (a, b) =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** @param {Cutout} known @param {Texels} texture */
function isCurrent(known, { version, rowVersions }) {
  if (known.version === version) return true;
  for (let row = known.y; row < known.y + known.height; row++) {
    if (rowVersions[row] > known.version) return false;
  }
  known.version = version;
  return true;
}

/** @param {Texels} texture @param {Cell} cell @param {number} variant */
function cut(texture, { x, y, width, height }, variant) {
  const margin = marginOf(variant);
  const rim = variant & RIMMED ? margin : 0;
  const image = texture.read(x - rim, y - rim, width + 2 * rim, height + 2 * rim);
  if (rim) repeatEdges(image, rim);
  if ((variant & UNTINTED) !== UNTINTED) multiplyColors(image.data, variant);
  const board = cuttingBoard();
  board.canvas.width = width + 2 * margin;
  board.canvas.height = height + 2 * margin;
  board.putImageData(image, margin - rim, margin - rim);
  return board.canvas.transferToImageBitmap();
}

/** Fills the rim from the nearest inner texels. @param {ImageData} image @param {number} rim */
function repeatEdges({ data, width }, rim) {
  const texels = new Uint32Array(data.buffer);
  for (let row = 0; row < texels.length; row += width) {
    const right = row + width - rim;
    texels.fill(texels[row + rim], row, row + rim).fill(texels[right - 1], right, right + rim);
  }
  for (let at = rim * width; at > 0; at -= width) {
    texels.copyWithin(at - width, at, at + width).copyWithin(-at, -at - width, -at);
  }
}

/** @param {Uint8ClampedArray} data @param {number} tint */
function multiplyColors(data, tint) {
  for (let channel = 0; channel < 3; channel++) {
    const factor = ((tint >> (8 * channel)) & 255) / 255;
    for (let at = channel; at < data.length; at += 4) data[at] *= factor;
  }
}
