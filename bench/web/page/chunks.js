// The tile map as a few large images, each drawn once when the camera first reaches it.

import { HEIGHT, WIDTH } from "./scene.js";
import { scratchContext } from "./target.js";

/** @import { Scene } from "./scene.js" */

const LAYERS = 3;
const TILE = 16;
const TILES_ACROSS = 32;
const SIDE = TILE * TILES_ACROSS;

/** @template Chunk */
export class Chunks {
  /** @type {Map<number, Chunk>} */
  #baked = new Map();

  /**
   * @param {Scene} scene
   * @param {(image: ImageBitmap) => Chunk} adopt
   */
  constructor(scene, adopt) {
    this.scene = scene;
    this.adopt = adopt;
    this.mapSide = scene.wasm.mapSide();
    this.tiles = scene.wasm.tiles();
  }

  /** @param {(chunk: Chunk, x: number, y: number) => void} draw */
  forEachVisible(draw) {
    const [left, top] = this.scene.camera;
    const right = Math.min(left + WIDTH, this.mapSide * TILE);
    const bottom = Math.min(top + HEIGHT, this.mapSide * TILE);
    for (let y = top - (top % SIDE); y < bottom; y += SIDE) {
      for (let x = left - (left % SIDE); x < right; x += SIDE) {
        draw(this.#chunkAt(x / TILE, y / TILE), x - left, y - top);
      }
    }
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #chunkAt(column, row) {
    const key = row * this.mapSide + column;
    const chunk = this.#baked.get(key) ?? this.adopt(this.#bake(column, row));
    this.#baked.set(key, chunk);
    return chunk;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #bake(column, row) {
    const { mapSide, tiles, scene } = this;
    const [across, down] = [column, row].map((start) => Math.min(TILES_ACROSS, mapSide - start));
    // The bottom layer is opaque, and saying so spares the blending.
    const context = scratchContext(across * TILE, down * TILE, { alpha: false });
    for (let layer = 0; layer < LAYERS; layer++) {
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++) {
          const cell = tiles[(layer * mapSide + row + y) * mapSide + column + x];
          if (cell >= 0) context.drawImage(scene.cells[cell], x * TILE, y * TILE);
        }
      }
    }
    return context.canvas.transferToImageBitmap();
  }
}
