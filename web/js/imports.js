// The functions that a WebAssembly module imports to draw through a player.

import { parseFont } from "./css.js";
import { readString } from "./strings.js";

/** @import { Player } from "./player.js" */
/** @import { Report } from "./report.js" */

/**
 * An import object with the module `fellswoop`.
 *
 * @param {Player} player
 * @param {() => WebAssembly.Memory} memory Asked at each call, so it may be one of the exports.
 * @param {(report: Report) => void} [onFault] Told of each flush that left something out. By
 *   default, the console is.
 */
export function createImports(player, memory, onFault = warnInConsole) {
  /**
   * Growth detaches old views, and an address above 2 GiB arrives as a negative `i32`.
   *
   * @param {number} address
   * @param {number} length
   */
  const bytesAt = (address, length) => new Uint8Array(memory().buffer, address >>> 0, length >>> 0);
  /** @param {number} address @param {number} length */
  const stringAt = (address, length) => readString(bytesAt(address, length), 0, length >>> 0);

  const fellswoop = {
    /**
     * Gives how many commands were skipped or, if the bytes are malformed, −1 − their offset.
     *
     * @param {number} address
     * @param {number} length
     */
    flush(address, length) {
      const report = player.play(bytesAt(address, length));
      if (report.error || report.skippedCount > 0) onFault(report);
      return report.error ? -1 - report.error.offset : report.skippedCount;
    },

    /**
     * Gives the width of a line of UTF-8 in a CSS font, or NaN if the font does not parse.
     *
     * @param {number} text @param {number} textLength
     * @param {number} font @param {number} fontLength
     */
    text_width(text, textLength, font, fontLength) {
      const css = stringAt(font, fontLength);
      return parseFont(css) ? player.measureText(stringAt(text, textLength), css).width : NaN;
    },
  };
  return { fellswoop };
}

/** @param {Report} report */
function warnInConsole({ skipped, error }) {
  for (const { command, offset, message } of skipped) {
    console.warn(`skipped \`${command}\` at byte ${offset}: ${message}`);
  }
  if (error) console.error(error.message);
}
