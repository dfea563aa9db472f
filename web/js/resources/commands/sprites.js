// The commands that draw sprites.

import { Fault, unknownCell } from "../../faults.js";
import { closeLayer, openLayer } from "../../layer.js";
import { readyTexture } from "../bake.js";
import { UNTINTED } from "../cutouts.js";
import { throughPalette } from "../indexed.js";
import { multiply, paintLayer, rgbaOf } from "../paint.js";
import { drawQuad, quadCell, quadMatrix, selectCell } from "../quad.js";
import { lookUp } from "../table.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Replay } from "../../replay.js" */
/** @import { Bank } from "../table.js" */

export const SPRITE_BYTES = 32;
// Where a sprite's fields are, after its x and y.
const SPRITE_SCALE = 8;
const SPRITE_ROTATION = 16;
const SPRITE_ANCHOR = 20;
const SPRITE_TINT = 24;
const SPRITE_CELL = 28;
const SPRITE_PALETTE = 31;
const ANCHOR_UNIT = 8192;

/** Unscaled and untinted. */
const plainSprite = new DataView(Float32Array.of(0, 0, 1, 1, 0, 0, 0, 0).buffer);
plainSprite.setInt32(SPRITE_TINT, -1);

/** @type {Command["draw_cell"]} */
export const draw_cell = (replay, id, cell, x, y) => {
  plainSprite.setFloat32(0, x, true);
  plainSprite.setFloat32(4, y, true);
  plainSprite.setUint32(SPRITE_CELL, cell, true);
  drawSprites(replay, lookUp(replay, "bank", id), plainSprite, 0, SPRITE_BYTES);
};

/** @type {Command["draw_sprite"]} */
export const draw_sprite = (replay, id, at) =>
  drawSprites(replay, lookUp(replay, "bank", id), replay.view, at, at + SPRITE_BYTES);

/** @type {Command["draw_batch"]} */
export const draw_batch = (replay, id) => {
  const { bank, records } = lookUp(replay, "batch", id);
  drawSprites(replay, bank, records.view, 0, records.length);
};

/** @type {Command["paint_sprites"]} */
export const paint_sprites = (replay, id, asStroke, at, count) => {
  const { fill, fillLevel, stroke } = replay.target.state;
  const style = asStroke ? stroke : fill;
  const level = asStroke ? 255 : fillLevel;
  const paint =
    typeof style === "string" ? multiply(rgbaOf(style), (level << 24) | UNTINTED) : style;
  drawSprites(
    replay,
    lookUp(replay, "bank", id),
    replay.view,
    at,
    at + SPRITE_BYTES * count,
    paint,
  );
};

/**
 * A sprite with an unknown cell or palette is left out and reported, and the others are drawn.
 *
 * @param {Replay} replay
 * @param {Bank} bank
 * @param {DataView} view
 * @param {number} start
 * @param {number} end
 * @param {number | CanvasGradient | CanvasPattern} paint A tint, or what shows through them.
 */
export function drawSprites(replay, { image, cells }, view, start, end, paint = -1) {
  const texture = readyTexture(replay, image);
  const { target } = replay;
  const needsNoLayer = end - start === SPRITE_BYTES && !target.state.clears;
  const isPlain = typeof paint === "number";
  const layer = needsNoLayer && isPlain ? target : openLayer(target, !isPlain);
  const toDevice = layer.toDevice();
  const { alpha } = layer.state;
  const { palettes } = target.state;
  const paletteCount = palettes.length || 1;
  let highestUnknown = -1;
  let highestPalette = 0;
  for (let at = start; at < end; at += SPRITE_BYTES) {
    const palette = texture.indexed ? view.getUint8(at + SPRITE_PALETTE) : 0;
    const cell = view.getUint32(at + SPRITE_CELL, true) - palette * 2 ** 24;
    if (4 * cell >= cells.length) {
      highestUnknown = Math.max(highestUnknown, cell);
      continue;
    }
    highestPalette = Math.max(highestPalette, palette);
    if (palette >= paletteCount) continue;
    const tint = multiply(view.getInt32(at + SPRITE_TINT, true), isPlain ? paint : -1);
    selectCell(cells, cell);
    placeSprite(view, at, toDevice);
    layer.setAlpha(alpha * ((tint >>> 24) / 255));
    drawQuad(
      layer,
      texture.indexed ? throughPalette(texture, palettes[palette]) : texture,
      tint & UNTINTED,
    );
  }
  layer.setAlpha(alpha);
  if (!isPlain) paintLayer(layer, paint);
  closeLayer(target, layer);
  if (highestUnknown >= 0) throw unknownCell(highestUnknown, cells.length / 4);
  if (highestPalette >= paletteCount) throw unknownPalette(highestPalette, paletteCount);
}

/** @param {number} palette @param {number} count */
function unknownPalette(palette, count) {
  const message = `a sprite picks palette ${palette}, but only ${count} can be picked`;
  return new Fault("UnknownPalette", message, palette, count);
}

/**
 * The furthest that a sprite reaches from its position, however it is turned.
 *
 * @param {Bank} bank @param {DataView} view @param {number} at
 */
export function spriteRadius({ image, cells }, view, at) {
  const cell = view.getUint32(at + SPRITE_CELL, true) % (image.texture.indexed ? 2 ** 24 : 2 ** 32);
  const arm = (/** @type {number} */ axis) => {
    const anchor = view.getInt16(at + SPRITE_ANCHOR + 2 * axis, true) / ANCHOR_UNIT;
    const scale = view.getFloat32(at + SPRITE_SCALE + 4 * axis, true);
    return cells[4 * cell + 2 + axis] * Math.max(anchor, 1 - anchor) * scale;
  };
  return Math.hypot(arm(0), arm(1));
}

/** An `f32` is never quite a quarter turn. @param {number} value */
const zeroIfTiny = (value) => (Math.abs(value) < 1e-6 ? 0 : value);

/** Sets `quadMatrix`. @param {DataView} view @param {number} at @param {Float64Array} m */
function placeSprite(view, at, m) {
  const x = view.getFloat32(at, true);
  const y = view.getFloat32(at + 4, true);
  const scaleX = view.getFloat32(at + SPRITE_SCALE, true);
  const scaleY = view.getFloat32(at + SPRITE_SCALE + 4, true);
  const rotation = view.getFloat32(at + SPRITE_ROTATION, true);
  const anchorX = (view.getInt16(at + SPRITE_ANCHOR, true) / ANCHOR_UNIT) * quadCell.width;
  const anchorY = (view.getInt16(at + SPRITE_ANCHOR + 2, true) / ANCHOR_UNIT) * quadCell.height;
  const cos = rotation === 0 ? 1 : zeroIfTiny(Math.cos(rotation));
  const sin = rotation === 0 ? 0 : zeroIfTiny(Math.sin(rotation));
  for (let axis = 0; axis < 2; axis++) {
    const across = (m[axis] * cos + m[axis + 2] * sin) * scaleX;
    const down = (m[axis + 2] * cos - m[axis] * sin) * scaleY;
    const anchor = m[axis] * x + m[axis + 2] * y + m[axis + 4];
    quadMatrix[axis] = across;
    quadMatrix[axis + 2] = down;
    quadMatrix[axis + 4] = anchor - across * anchorX - down * anchorY;
  }
}
