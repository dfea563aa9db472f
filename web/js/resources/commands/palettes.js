// The command that sets palettes.

import { outOfRange } from "../../faults.js";
import { paletteOf } from "../indexed.js";

/** @import { Command } from "../../decoder.js" */

/** @type {Command["set_palettes"]} */
export const set_palettes = (replay, size, at, count) => {
  if (count > 0 && (count % size !== 0 || size > 256 || count > 256 * size)) {
    throw outOfRange("there may be 256 whole palettes of up to 256 colours");
  }
  replay.target.state.palettes = Array.from({ length: count && count / size }, (_, number) =>
    paletteOf(replay.part(at + 4 * size * number, 4 * size)),
  );
};
