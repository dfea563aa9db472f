// Bitmap text as a particle for each glyph. `BitmapText` lays a string out again whenever it
// changes, and cannot go in a particle container.

import { Particle, Texture } from "pixi.js";

/** @import { Atlas } from "./atlas.js" */

const CHARACTERS = " 0123456789CEORSintu";

export class Lettering {
  /** @type {{ texture?: Texture, advance: number }[]} */
  #glyphsByCode = [];

  /**
   * @param {Atlas} atlas
   * @param {number} size
   */
  constructor(atlas, size) {
    for (const character of CHARACTERS) {
      this.#glyphsByCode[character.charCodeAt(0)] = atlas.glyph(character, size);
    }
  }

  /**
   * Sets the particles from `next` on to a string, adds any that are lacking, and returns the index
   * after its last.
   * @param {import("pixi.js").IParticle[]} particles
   * @param {number} next
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} color Packed, as a particle's is.
   */
  write(particles, next, text, x, y, color) {
    const baseline = Math.round(y);
    for (let k = 0; k < text.length; k++) {
      const { texture, advance } = this.#glyphsByCode[text.charCodeAt(k)];
      if (texture) {
        particles[next] ??= new Particle(Texture.EMPTY);
        const particle = particles[next++];
        particle.texture = texture;
        particle.x = x;
        particle.y = baseline;
        particle.color = color;
      }
      x += advance;
    }
    return next;
  }
}
