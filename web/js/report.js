// What a flush did, and what it left out.

import { Fault, rejected } from "./faults.js";

/** How many skipped commands a report describes. The rest are only counted. */
const DESCRIBED = 100;

/**
 * A command that Canvas would throw on or reject. The rest of the frame is drawn without it.
 *
 * @typedef {object} Skipped
 * @property {number} offset Where it starts. Within a baked image, where that image is drawn.
 * @property {string} command Its name in the opcode table.
 * @property {string} kind Such as `BadValue` or `UnknownCell`.
 * @property {string} message
 * @property {(string | number)[]} details The values that the message names.
 */

/**
 * Bytes that are not a command. Whatever came before them is drawn.
 *
 * @typedef {object} DecodeError
 * @property {number} offset Where they start.
 * @property {number} opcode Their first byte.
 * @property {string} command The name of the command that is cut short. Empty if there is none.
 * @property {string} message
 */

/** An account of one flush. */
export class Report {
  /** The commands that were played. */
  commands = 0;
  /** How many of them were skipped. */
  skippedCount = 0;
  /** @type {Skipped[]} The first hundred of those. */
  skipped = [];
  /** @type {DecodeError | null} What ended the flush early. */
  error = null;
}

/**
 * @param {Report} report
 * @param {number} offset
 * @param {string} command
 * @param {unknown} thrown
 */
export function noteSkipped(report, offset, command, thrown) {
  if (report.skippedCount++ < DESCRIBED) {
    const fault = thrown instanceof Fault ? thrown : rejected(String(thrown));
    report.skipped.push({ offset, command, ...fault });
  }
}
