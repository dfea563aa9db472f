// One texture for a scene's sprites, small shapes and glyphs, since that is all that a particle
// container can draw from. Shapes are white, to be tinted, and need no multisampling.

import { CanvasSource, Rectangle, Texture } from "pixi.js";
import { font, WHITE } from "../scene.js";
import { scratchContext } from "../target.js";

/** @typedef {(context: OffscreenCanvasRenderingContext2D) => void} Drawing */

const SIDE = 1024;
/** Lengths are rounded to this many steps a pixel, so that shapes can share. */
const STEPS = 8;

/** Its textures are anchored at the origin that they were drawn around. */
export class Atlas {
  #context = scratchContext(SIDE, SIDE, { willReadFrequently: true });
  /** @type {Map<string | ImageBitmap, Texture>} */
  #textures = new Map();
  #shelf = { x: 0, y: 0, height: 0 };

  /** @param {import("pixi.js").SCALE_MODE} scaleMode */
  constructor(scaleMode) {
    this.source = new CanvasSource({ resource: this.#context.canvas, scaleMode });
    this.#context.fillStyle = this.#context.strokeStyle = WHITE;
  }

  /**
   * Centred on the origin.
   * @param {ImageBitmap} image
   */
  cell(image) {
    const half = image.width / 2;
    return this.#add(image, [-half, -half, half, half], (context) => {
      context.drawImage(image, -half, -half);
    });
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} left
   * @param {number} top
   */
  rect(width, height, left, top) {
    const rounded = round(width);
    const bounds = [left - 1, top - 1, left + rounded + 1, top + height + 1];
    return this.#add(`rect ${bounds}`, bounds, (context) => {
      context.fillRect(left, top, rounded, height);
    });
  }

  /**
   * @param {number} radius
   * @param {"fill" | "stroke"} ink A stroke is a pixel wide.
   */
  circle(radius, ink) {
    const rounded = round(radius);
    const reach = rounded + 1;
    return this.#add(`${ink} ${rounded}`, [-reach, -reach, reach, reach], (context) => {
      context.beginPath();
      context.arc(0, 0, rounded, 0, 2 * Math.PI);
      context[ink]();
    });
  }

  /**
   * With no texture if it is blank.
   * @param {string} character
   * @param {number} size
   */
  glyph(character, size) {
    this.#context.font = font(size);
    const metrics = this.#context.measureText(character);
    if (character === " ") return { advance: metrics.width };
    const bounds = [
      -metrics.actualBoundingBoxLeft - 1,
      -metrics.actualBoundingBoxAscent - 1,
      metrics.actualBoundingBoxRight + 1,
      metrics.actualBoundingBoxDescent + 1,
    ];
    const texture = this.#add(`${character} ${size}`, bounds, (context) => {
      context.fillText(character, 0, 0);
    });
    return { texture, advance: metrics.width };
  }

  /**
   * @param {string | ImageBitmap} key
   * @param {number[]} bounds Left, top, right and bottom.
   * @param {Drawing} draw
   */
  #add(key, bounds, draw) {
    const known = this.#textures.get(key);
    if (known) return known;

    const [left, top] = bounds.slice(0, 2).map(Math.floor);
    const frame = this.#allot(Math.ceil(bounds[2]) - left, Math.ceil(bounds[3]) - top);
    this.#context.setTransform(1, 0, 0, 1, frame.x - left, frame.y - top);
    draw(this.#context);
    // Particles read a texture's trim with its corners, so it can carry the origin.
    const trim = new Rectangle(left, top, frame.width, frame.height);
    const texture = new Texture({ source: this.source, frame, trim });
    this.#textures.set(key, texture);
    return texture;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #allot(width, height) {
    if (this.#shelf.x + width > SIDE) {
      this.#shelf = { x: 0, y: this.#shelf.y + this.#shelf.height + 1, height: 0 };
    }
    const shelf = this.#shelf;
    if (shelf.y + height > SIDE) throw new Error("the atlas is full");
    const frame = new Rectangle(shelf.x, shelf.y, width, height);
    shelf.x += width + 1;
    shelf.height = Math.max(shelf.height, height);
    return frame;
  }
}

/** @param {number} length */
function round(length) {
  return Math.round(length * STEPS) / STEPS;
}
