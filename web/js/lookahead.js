// Finds the font that a frame has reached while it is still being recorded. Reading the commands
// only when text is measured leaves recording with nothing to do.

import { parseFont } from "./css.js";
import { State } from "./state.js";
import { readString } from "./strings.js";
import { commandEnd, commandName, viewOf } from "./wire.js";

/** @import { Machine } from "./machine.js" */
/** @import { Target } from "./target.js" */

/** @typedef {{ font: string, letterSpacing: number }} Lettering */
/** @typedef {{ width: number, height: number, stack: Lettering[] }} Foreseen */

/** @param {Target} target @returns {Foreseen} */
const foresee = ({ width, height, states, depth }) => ({
  width,
  height,
  stack: states.slice(0, depth + 1),
});

export class Lookahead {
  /** How much of the frame has been read. */
  offset = 0;

  /** @param {Machine} machine As the last flush left it. */
  constructor(machine) {
    this.current = this.main = foresee(machine.main);
    this.surfaces = new Map([...machine.surfaces].map(([number, s]) => [number, foresee(s)]));
  }

  /** @param {Uint8Array} bytes The frame so far, which starts as it did at the last call. */
  letteringAfter(bytes) {
    const view = viewOf(bytes);
    for (; this.offset < bytes.length; this.offset = commandEnd(view, this.offset)) {
      this.follow(commandName(bytes[this.offset]), bytes, view, this.offset + 1);
    }
    return this.current.stack[this.current.stack.length - 1];
  }

  /** @param {string} command @param {Uint8Array} bytes @param {DataView} view @param {number} at */
  follow(command, bytes, view, at) {
    const { stack } = this.current;
    const top = stack.length - 1;
    const { font, letterSpacing } = stack[top];
    if (command === "set_font") {
      const css = readString(bytes, at + 2, view.getUint16(at, true));
      if (parseFont(css)) stack[top] = { font: css, letterSpacing };
    } else if (command === "set_letter_spacing") {
      const spacing = view.getFloat32(at, true);
      if (Number.isFinite(spacing)) stack[top] = { font, letterSpacing: spacing };
    } else if (command === "save") {
      stack.push(stack[top]);
    } else if (command === "restore") {
      if (top > 0) stack.pop();
    } else if (command === "reset_state") {
      this.current.stack = [new State()];
    } else if (command === "begin_surface") {
      const [number, width, height] = [0, 2, 4].map((field) => view.getUint16(at + field, true));
      const known = this.surfaces.get(number);
      const isReused = known?.width === width && known.height === height;
      this.current = isReused ? known : { width, height, stack: [new State()] };
      this.surfaces.set(number, this.current);
    } else if (command === "end_surface") {
      this.current = this.main;
    }
  }
}
