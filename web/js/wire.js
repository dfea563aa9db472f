// Where commands and their parts end.

import { LAYOUTS } from "./layouts.js";

/** By opcode, the size of each command that has no string or array, and otherwise 0. */
export const FIXED_SIZES = Uint8Array.from({ length: 256 }, (_, opcode) => {
  const layout = LAYOUTS[opcode];
  return layout?.length === 2 ? layout[1] : 0;
});

/** @param {number} opcode */
export const commandName = (opcode) => LAYOUTS[opcode]?.[0] ?? "";

/**
 * Where the command at `at` ends: past `view`, if it is unknown or cut short.
 *
 * @param {DataView} view
 * @param {number} at
 */
export function commandEnd(view, at) {
  const layout = LAYOUTS[view.getUint8(at)];
  if (!layout) return Infinity;
  let end = at + layout[1];
  for (let part = 2; part < layout.length; part += 2) {
    const elementSize = /** @type {number} */ (layout[part]);
    if (end + (elementSize ? 4 : 2) > view.byteLength) return Infinity;
    end += elementSize
      ? 4 + view.getUint32(end, true) * elementSize
      : 2 + view.getUint16(end, true);
    end += /** @type {number} */ (layout[part + 1]);
  }
  return end;
}

/**
 * Says why there is no command at `offset`.
 *
 * @param {DataView} view
 * @param {number} offset
 * @returns {import("./report.js").DecodeError}
 */
export function decodeError(view, offset) {
  const opcode = view.getUint8(offset);
  const command = commandName(opcode);
  const message = command
    ? `\`${command}\` at byte ${offset} is cut short`
    : `unknown opcode 0x${opcode.toString(16).padStart(2, "0")} at byte ${offset}`;
  return { offset, opcode, command, message };
}

/** @param {Uint8Array} bytes */
export const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
