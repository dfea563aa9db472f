// The pixels of an image.

import { createContext } from "../offscreen.js";
import { checkSize } from "../sizes.js";

/**
 * What draws a baked image.
 *
 * @typedef {object} Recipe
 * @property {Uint8Array} commands
 * @property {import("./table.js").Resource[]} attachments
 * @property {number} depth How many bakes deep it goes.
 */

/** @import { Recolored } from "./indexed.js" */

/** @typedef {Texture | Recolored} Texels What cells are cut from. */

export class Texture {
  /** Whether another resource may hold it, so that it must be copied before an edit. */
  isShared = false;
  /** Whether it has a recipe that is yet to be drawn. */
  awaitsBaking;
  /** Counts edits. */
  version = 0;
  /**
   * Of an indexed image, whose context has it in its own palette.
   *
   * @type {{ indices: Uint8Array, byPalette: WeakMap<Uint32Array, Recolored> } | null}
   */
  indexed = null;

  /**
   * @param {number} width
   * @param {number} height
   * @param {Recipe | null} recipe
   */
  constructor(width, height, recipe) {
    checkSize(width, height);
    this.width = width;
    this.height = height;
    this.recipe = recipe;
    this.awaitsBaking = recipe !== null;
    /** It takes no memory until it is drawn into. */
    this.context = createContext(width, height, true);
    /** The last edit of each row. */
    this.rowVersions = new Float64Array(height);
  }

  /**
   * @param {number} x @param {number} y @param {number} width @param {number} height
   * @param {Uint8Array} pixels
   */
  write(x, y, width, height, pixels) {
    if (pixels.length === 0) return;
    // A copy, because `ImageData` refuses shared memory.
    this.context.putImageData(new ImageData(new Uint8ClampedArray(pixels), width), x, y);
    this.rowVersions.fill(++this.version, y, y + height);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  read(x, y, width, height) {
    return this.context.getImageData(x, y, width, height);
  }

  copy() {
    const copy = new Texture(this.width, this.height, null);
    if (this.width * this.height > 0) copy.context.drawImage(this.context.canvas, 0, 0);
    return copy;
  }
}
