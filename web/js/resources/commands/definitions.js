// The commands that define, update and drop resources. One that fails changes nothing.

import { rejected } from "../../faults.js";
import { Recolored, paletteOf } from "../indexed.js";
import { Records } from "../records.js";
import { define, expectKind, findAny, hold, lookUp, textureOf, unknownId } from "../table.js";
import { Texture } from "../texture.js";
import { readOutline } from "../verbs.js";
import { SPRITE_BYTES } from "./sprites.js";

/** @import { Command } from "../../decoder.js" */
/** @import { Replay } from "../../replay.js" */
/** @import { Bank } from "../table.js" */

const BAKE_DEPTH = 64;
const MOST_CELLS = 2 ** 24;
const MOST_INDEXED_CELLS = 2 ** 22;

/** An aligned copy of `u32`s. @param {Replay} replay @param {number} at @param {number} count */
export const copyWords = (replay, at, count) =>
  new Uint32Array(replay.part(at, 4 * count).slice().buffer);

/** @param {number} expected @param {number} actual @param {string} unit */
export function checkLength(expected, actual, unit) {
  if (actual !== expected) throw rejected(`expected ${expected} ${unit}, but got ${actual}`);
}

/**
 * @param {Texture} texture
 * @param {number} x @param {number} y @param {number} width @param {number} height
 */
function checkArea(texture, x, y, width, height) {
  if (x + width > texture.width || y + height > texture.height) {
    const image = `${texture.width}×${texture.height} image`;
    throw rejected(`${width}×${height} at (${x}, ${y}) does not lie within the ${image}`);
  }
}

/** @type {Command["define_image"]} */
export const define_image = (replay, id, width, height, pixels, count) => {
  const texture = new Texture(width, height, null);
  checkLength(width * height, count, "pixels");
  texture.write(0, 0, width, height, replay.part(pixels, 4 * count));
  define(replay, id, { kind: "image", texture });
};

/** @type {Command["define_indexed_image"]} */
export const define_indexed_image = (replay, id, width, height, colors, size, at, count) => {
  if (size < 1 || size > 256) throw rejected("a palette has from 1 to 256 colours");
  const texture = new Texture(width, height, null);
  checkLength(width * height, count, "indices");
  const indices = replay.part(at, count).slice();
  const own = new Recolored(texture, indices, paletteOf(replay.part(colors, 4 * size)));
  if (count > 0) texture.context.putImageData(own.read(0, 0, width, height), 0, 0);
  texture.indexed = { indices, byPalette: new WeakMap() };
  define(replay, id, { kind: "image", texture });
};

/** @type {Command["update_image"]} */
export const update_image = (replay, id, x, y, width, height, pixels, count) => {
  const resource = replay.names.resources.get(id);
  const image = resource?.kind === "bank" ? resource.image : expectKind(resource, "image", id);
  checkArea(image.texture, x, y, width, height);
  checkLength(width * height, count, "pixels");
  if (image.texture.recipe) throw rejected("a baked image has no pixels of its own");
  if (image.texture.indexed) throw rejected("an indexed image has no pixels of its own");
  if (image.texture.isShared) image.texture = image.texture.copy();
  image.texture.write(x, y, width, height, replay.part(pixels, 4 * count));
};

/** @type {Command["define_bake"]} */
export const define_bake = (replay, id, width, height, ids, count, at, length) => {
  const attachments = Array.from(copyWords(replay, ids, count), (id) =>
    hold(replay, findAny(replay, id)),
  );
  const depth =
    1 + attachments.reduce((most, r) => Math.max(most, textureOf(r)?.recipe?.depth ?? 0), 0);
  if (depth > BAKE_DEPTH)
    throw rejected(`bakes draw one another past the limit of ${BAKE_DEPTH} deep`);
  const recipe = { commands: replay.part(at, length).slice(), attachments, depth };
  define(replay, id, { kind: "image", texture: new Texture(width, height, recipe) });
};

/** @type {Command["define_bank"]} */
export const define_bank = (replay, id, imageId, at, count) => {
  const image = hold(replay, lookUp(replay, "image", imageId));
  const most = image.texture.indexed ? MOST_INDEXED_CELLS : MOST_CELLS;
  if (count > most) throw rejected(`${count} cells is past the limit of ${most}`);
  const cells = copyWords(replay, at, 4 * count);
  for (let i = 0; i < cells.length; i += 4) {
    checkArea(image.texture, cells[i], cells[i + 1], cells[i + 2], cells[i + 3]);
  }
  define(replay, id, { kind: "bank", image, cells });
};

/** @type {Command["define_batch"]} */
export const define_batch = (replay, id, bankId, sprites, count) => {
  const bank = hold(replay, lookUp(replay, "bank", bankId));
  const records = new Records(replay.part(sprites, SPRITE_BYTES * count).slice());
  define(replay, id, { kind: "batch", bank, records });
};

/** @type {Command["update_batch"]} */
export const update_batch = (replay, id, first, sprites, count) => {
  const batch = expectKind(replay.names.resources.get(id), "batch", id);
  const length = batch.records.length / SPRITE_BYTES;
  if (first > length) throw rejected(`there is no sprite ${first} in a batch of ${length}`);
  batch.records = batch.records.with(
    SPRITE_BYTES * first,
    replay.part(sprites, SPRITE_BYTES * count),
  );
};

/** @type {Command["define_path"]} */
export const define_path = (replay, id, verbs, verbCount, points, pointCount) => {
  const numbers = new Float64Array(replay.part(points, 16 * pointCount).slice().buffer);
  const outline = readOutline(replay.part(verbs, verbCount), numbers);
  if (!outline) throw rejected("the verbs and points do not make a path");
  const path = new Path2D();
  outline.trace(path, 0);
  define(replay, id, { kind: "path", outline, path });
};

/** @type {Command["define_font"]} */
export const define_font = (replay, id, family, at, length) =>
  define(replay, id, { kind: "font", family, data: replay.part(at, length).slice() });

/** @type {Command["define_copy"]} */
export const define_copy = (replay, id, original) =>
  define(replay, id, hold(replay, findAny(replay, original)));

/** @type {Command["drop_resource"]} */
export const drop_resource = ({ names }, id) => {
  if (!names.resources.delete(id)) throw unknownId("resource", id);
};
