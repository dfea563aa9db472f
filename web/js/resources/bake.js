// Draws a baked image when it is first needed.

import { Fault } from "../faults.js";
import { Names } from "../names.js";
import { Replay } from "../replay.js";
import { checkNotEmpty } from "../sizes.js";
import { Target } from "../target.js";
import { throughPalette } from "./indexed.js";

/** @import { Image } from "./table.js" */
/** @import { Recipe, Texture } from "./texture.js" */

/** An image's texture, ready to draw from. @param {Replay} replay @param {Image} image */
export function readyTexture(replay, { texture }) {
  checkNotEmpty(texture);
  if (texture.awaitsBaking) bake(replay, texture);
  return texture;
}

/** The same, through the first palette that is set. @param {Replay} replay @param {Image} image */
export function coloredTexture(replay, image) {
  return throughPalette(readyTexture(replay, image), replay.target.state.palettes[0]);
}

/** @param {Replay} replay @param {Texture} texture */
function bake(replay, texture) {
  const { commands, attachments } = /** @type {Recipe} */ (texture.recipe);
  replay.machine.claimPixels(texture.width * texture.height, replay);
  texture.awaitsBaking = false;
  const target = new Target(texture.context);
  const offset = replay.bakeOffset ?? replay.offset;
  const names = new Names(false);
  const error = new Replay(replay.machine, target, names, commands, attachments, offset).run();
  if (error) {
    const message = `a baked image's commands are malformed: ${error.message}`;
    throw new Fault("MalformedBake", message, error.offset, error.opcode, error.command);
  }
}
