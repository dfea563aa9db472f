// Indexed images through other palettes than their own. Canvas has no palettes, so each pairing is
// a texture of its own, of which only cutouts are ever made.

/** @import { Texture } from "./texture.js" */

const MOST_PALETTES = 1024;

/** @type {Map<string, Uint32Array>} By their colours, so that a cycle finds its cutouts again. */
const knownPalettes = new Map();

/** The colours of all 256 indices. @param {Uint8Array} colors The first of them. Not kept. */
export function paletteOf(colors) {
  const key = String.fromCharCode.apply(null, /** @type {never} */ (colors));
  let palette = knownPalettes.get(key);
  if (!palette) {
    if (knownPalettes.size === MOST_PALETTES) knownPalettes.clear();
    knownPalettes.set(key, (palette = new Uint32Array(256)));
    new Uint8Array(palette.buffer).set(colors);
  }
  return palette;
}

export class Recolored {
  version = 0;

  /** @param {Texture} texture @param {Uint8Array} indices @param {Uint32Array} palette */
  constructor({ width, height, rowVersions }, indices, palette) {
    this.width = width;
    this.height = height;
    this.rowVersions = rowVersions;
    this.indices = indices;
    this.palette = palette;
  }

  /**
   * What lies beyond the image is transparent.
   *
   * @param {number} x @param {number} y @param {number} width @param {number} height
   */
  read(x, y, width, height) {
    const { indices, palette } = this;
    const image = new ImageData(width, height);
    const texels = new Uint32Array(image.data.buffer);
    const right = Math.min(x + width, this.width);
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.height); row++) {
      const [from, to] = [row * this.width, (row - y) * width - x];
      for (let column = Math.max(x, 0); column < right; column++) {
        texels[to + column] = palette[indices[from + column]];
      }
    }
    return image;
  }
}

/**
 * A texture as it shows through a palette, if it is indexed and there is one.
 *
 * @param {Texture} texture
 * @param {Uint32Array | undefined} palette
 */
export function throughPalette(texture, palette) {
  if (!texture.indexed || !palette) return texture;
  const { indices, byPalette } = texture.indexed;
  let recolored = byPalette.get(palette);
  if (!recolored) byPalette.set(palette, (recolored = new Recolored(texture, indices, palette)));
  return recolored;
}
