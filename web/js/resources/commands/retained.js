// The commands that use a retained path or font.

import { set_font } from "../../commands/text.js";
import { installFont } from "../fonts.js";
import { lookUp } from "../table.js";

/** @import { Command } from "../../decoder.js" */

/** @type {Command["add_path"]} */
export const add_path = (replay, id) =>
  replay.target.openPath().append(lookUp(replay, "path", id).outline);

/** @type {Command["fill_path"]} */
export const fill_path = (replay, id, evenOdd) =>
  replay.target
    .inUserSpace(replay.target.state.fillLevel)
    .fill(lookUp(replay, "path", id).path, evenOdd ? "evenodd" : "nonzero");

/** @type {Command["stroke_path"]} */
export const stroke_path = (replay, id) =>
  replay.target.inUserSpace().stroke(lookUp(replay, "path", id).path);

/** @type {Command["clip_path"]} */
export const clip_path = (replay, id, evenOdd) =>
  replay.target
    .inUserSpace()
    .clip(lookUp(replay, "path", id).path, evenOdd ? "evenodd" : "nonzero");

/** @type {Command["add_font"]} */
export const add_font = (replay, id) => {
  installFont(lookUp(replay, "font", id));
  set_font(replay, replay.target.state.font);
};
