// The commands that draw an image: a part of it, or its nine slices.

import { outOfRange } from "../../faults.js";
import { closeLayer, openLayer } from "../../layer.js";
import { coloredTexture } from "../bake.js";
import { UNTINTED, cutout } from "../cutouts.js";
import { closeMosaic, openMosaic } from "../mosaic.js";
import { drawQuad, keepsAxes, quadCell, quadMatrix } from "../quad.js";
import { lookUp } from "../table.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Target } from "../../target.js" */
/** @import { Texels } from "../texture.js" */

const tintedPart = { x: 0, y: 0, width: 0, height: 0 };

/** @type {Command["draw_image"]} */
export const draw_image = (replay, id, sx, sy, sw, sh, x, y, width, height, tint) => {
  if (!Number.isFinite(sx + sy + sw + sh + x + y + width + height)) return;
  const texture = coloredTexture(replay, lookUp(replay, "image", id));
  /** @type {CanvasImageSource} */
  let source;
  if ("context" in texture && (tint & UNTINTED) === UNTINTED) {
    source = texture.context.canvas;
  } else {
    // Smoothing blends with the texels just beyond the source rectangle.
    const part = tintedPart;
    part.x = Math.max(Math.floor(Math.min(sx, sx + sw)) - 1, 0);
    part.y = Math.max(Math.floor(Math.min(sy, sy + sh)) - 1, 0);
    part.width = Math.min(Math.ceil(Math.max(sx, sx + sw)) + 1, texture.width) - part.x;
    part.height = Math.min(Math.ceil(Math.max(sy, sy + sh)) + 1, texture.height) - part.y;
    if (part.width <= 0 || part.height <= 0) return;
    source = cutout(texture, part, tint & UNTINTED);
    sx -= part.x;
    sy -= part.y;
  }
  const { target } = replay;
  const { alpha } = target.state;
  target.setAlpha(alpha * ((tint >>> 24) / 255));
  target.inUserSpace().drawImage(source, sx, sy, sw, sh, x, y, width, height);
  target.setAlpha(alpha);
};

// The four edges of the slices, across and then down.
const sourceEdges = new Int32Array(8);
const drawnEdges = new Float64Array(8);

/**
 * @param {number} at Which edges to set.
 * @param {number} size The image's.
 * @param {number} before @param {number} after The borders.
 * @param {number} start @param {number} length The destination.
 * @param {number} shrink
 */
function placeEdges(at, size, before, after, start, length, shrink) {
  sourceEdges[at + 1] = Math.round(before);
  sourceEdges[at + 2] = Math.round(size - after);
  sourceEdges[at + 3] = size;
  drawnEdges[at] = Math.min(start, start + length);
  drawnEdges[at + 3] = Math.max(start, start + length);
  drawnEdges[at + 1] = drawnEdges[at] + before * shrink;
  drawnEdges[at + 2] = drawnEdges[at + 3] - after * shrink;
}

/** @type {Command["draw_nine_slice"]} */
export const draw_nine_slice = (replay, id, left, top, right, bottom, x, y, width, height) => {
  if (!Number.isFinite(left + top + right + bottom + x + y + width + height)) return;
  const image = lookUp(replay, "image", id);
  const size = image.texture;
  if (
    Math.min(left, top, right, bottom, size.width - left - right, size.height - top - bottom) < 0
  ) {
    throw outOfRange("the borders must not be negative, nor overlap");
  }
  const texture = coloredTexture(replay, image);
  const shrink = Math.min(1, Math.abs(width) / (left + right), Math.abs(height) / (top + bottom));
  placeEdges(0, size.width, left, right, x, width, shrink);
  placeEdges(4, size.height, top, bottom, y, height, shrink);

  const layer = openLayer(replay.target);
  if (keepsAxes(layer.toDevice()) || !layer.state.smooth) drawSlices(layer, texture);
  else drawTurnedSlices(layer, texture);
  closeLayer(replay.target, layer);
};

/** @param {Target} target @param {Texels} texture */
function drawTurnedSlices(target, texture) {
  const [left, , , right, top, , , bottom] = drawnEdges;
  const mosaic = openMosaic(target, left, top, right, bottom, Infinity);
  if (!mosaic) return;
  drawSlices(mosaic, texture);
  closeMosaic(target, mosaic);
}

/** @param {Target} target @param {Texels} texture */
function drawSlices(target, texture) {
  const m = target.toDevice();
  for (let row = 4; row < 7; row++) {
    for (let column = 0; column < 3; column++) {
      quadCell.x = sourceEdges[column];
      quadCell.y = sourceEdges[row];
      quadCell.width = sourceEdges[column + 1] - quadCell.x;
      quadCell.height = sourceEdges[row + 1] - quadCell.y;
      const scaleX = (drawnEdges[column + 1] - drawnEdges[column]) / quadCell.width;
      const scaleY = (drawnEdges[row + 1] - drawnEdges[row]) / quadCell.height;
      for (let axis = 0; axis < 2; axis++) {
        quadMatrix[axis] = m[axis] * scaleX;
        quadMatrix[axis + 2] = m[axis + 2] * scaleY;
        quadMatrix[axis + 4] =
          m[axis] * drawnEdges[column] + m[axis + 2] * drawnEdges[row] + m[axis + 4];
      }
      drawQuad(target, texture, UNTINTED);
    }
  }
}
