// All that a player keeps from one flush to the next.

import { Fault } from "./faults.js";
import { Names } from "./names.js";
import { Replay } from "./replay.js";
import { Report } from "./report.js";
import { readyTexture } from "./resources/bake.js";
import { lookUp, textureOf } from "./resources/table.js";
import { NO_BASE } from "./state.js";
import { Target } from "./target.js";

/** @import { Context } from "./offscreen.js" */
/** @import { Resource } from "./resources/table.js" */

const BAKED_PIXELS = 2 ** 28;

export class Machine {
  names = new Names(false);
  /** Copies of the resources that Rust passes by reference, which frames name as attachments. */
  mirror = new Names(true);
  /** @type {Map<number, Target>} */
  surfaces = new Map();
  /** At least as many as all surfaces and baked images have: what is dropped is counted late. */
  bakedPixels = 0;
  report = new Report();
  /** The part of the main canvas's base transform that no command can change. */
  hostBase = NO_BASE;

  /** @param {Context} context */
  constructor(context) {
    this.main = new Target(context);
  }

  /**
   * @param {Uint8Array} bytes
   * @param {Names} names
   * @param {(Resource | undefined)[]} attachments
   */
  play(bytes, names = this.names, attachments = []) {
    const { main } = this;
    main.width = main.context.canvas.width;
    main.height = main.context.canvas.height;
    const report = (this.report = new Report());
    report.error = new Replay(this, main, names, bytes, attachments).run();
    return report;
  }

  /** @param {number} scaleX @param {number} scaleY @param {number} x @param {number} y */
  setBase(scaleX, scaleY, x, y) {
    if (!Number.isFinite(scaleX + scaleY + x + y)) return;
    this.hostBase = { scaleX, scaleY, x, y };
    this.main.setBase(this.hostBase);
  }

  restart() {
    this.main.setBase(this.hostBase);
    this.main.reset();
    this.names = new Names(false);
    this.surfaces.clear();
  }

  /** @param {Names} names @param {number} id */
  readImage(names, id) {
    const replay = new Replay(this, this.main, names, new Uint8Array(), []);
    this.report = new Report();
    return readPixels(readyTexture(replay, lookUp(replay, "image", id)));
  }

  /** @param {number} number */
  readSurface(number) {
    const surface = this.surfaces.get(number);
    return surface && surface.width * surface.height > 0 ? readPixels(surface) : null;
  }

  /** For a new surface or baked image. @param {number} pixels @param {Replay} replay */
  claimPixels(pixels, replay) {
    if (this.bakedPixels + pixels > BAKED_PIXELS) this.bakedPixels = this.countPixels(replay);
    if (this.bakedPixels + pixels > BAKED_PIXELS) {
      const message = `bakes and surfaces would pass the limit of ${BAKED_PIXELS} pixels`;
      throw new Fault("TooManyBakedPixels", message);
    }
    this.bakedPixels += pixels;
  }

  /** @param {Replay} replay */
  countPixels(replay) {
    const held = [this.names, this.mirror, replay.names].flatMap((n) => [...n.resources.values()]);
    const textures = new Set(held.map(textureOf));
    let pixels = 0;
    for (const texture of textures) {
      if (!texture?.recipe) continue;
      for (const resource of texture.recipe.attachments) textures.add(textureOf(resource));
      if (!texture.awaitsBaking) pixels += texture.width * texture.height;
    }
    for (const surface of this.surfaces.values()) pixels += surface.width * surface.height;
    return pixels;
  }
}

/** @param {{ context: Context, width: number, height: number }} picture */
const readPixels = ({ context, width, height }) => context.getImageData(0, 0, width, height);
