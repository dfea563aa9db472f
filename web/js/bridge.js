// What the Rust crate calls. Its build script joins this module and all that it imports into one.

import { Lookahead } from "./lookahead.js";
import { Machine } from "./machine.js";
import { measureLine } from "./measure.js";
import { installFont } from "./resources/fonts.js";

export class Bridge extends Machine {
  /** @type {Lookahead | null} */
  lookahead = null;
  /** @type {(string | number)[]} What is left of the last report, backwards. */
  unread = [];

  /**
   * The one call of a flush. It gives the number of commands, or -1 if the report has more to say.
   *
   * @param {Uint8Array} definitions Commands that bring the mirror up to date.
   * @param {Uint32Array} attachments Ids in the mirror.
   * @param {Uint8Array} commands
   */
  draw(definitions, attachments, commands) {
    this.lookahead = null;
    this.play(definitions, this.mirror);
    const attached = Array.from(attachments, (id) => this.mirror.resources.get(id));
    const {
      commands: played,
      skippedCount,
      skipped,
      error,
    } = this.play(commands, this.names, attached);
    if (skippedCount === 0 && !error) return played;
    const faults = skipped.flatMap((s) => [s.offset, s.command, s.kind, ...s.details]);
    const ending = error ? [1, error.offset, error.opcode, error.command] : [0];
    this.unread = [played, skippedCount, skipped.length, ...faults, ...ending].reverse();
    return -1;
  }

  nextInReport() {
    return this.unread.pop();
  }

  resetCanvas() {
    this.lookahead = null;
    this.main.reset();
  }

  /** @override */
  restart() {
    this.lookahead = null;
    super.restart();
  }

  /**
   * @param {Uint8Array} definitions
   * @param {number} id
   * @param {Uint8Array} pixels Left transparent, if the image cannot be drawn.
   */
  copyImage(definitions, id, pixels) {
    this.play(definitions, this.mirror);
    try {
      pixels.set(this.readImage(this.mirror, id).data);
    } catch {
      // As on the other back ends, there is no report to put the fault in.
    }
  }

  /** Its width and its height in 16 bits each, or -1. @param {number} number */
  surfaceSize(number) {
    const surface = this.surfaces.get(number);
    return surface ? (surface.width << 16) | surface.height : -1;
  }

  /** @param {number} number @param {Uint8Array} pixels */
  copySurface(number, pixels) {
    pixels.set(this.readSurface(number)?.data ?? []);
  }

  /** For measuring before the flush. @param {string} family @param {Uint8Array} data */
  preloadFont(family, data) {
    try {
      installFont({ kind: "font", family, data: data.slice() });
    } catch {
      // The flush meets the same fault, and reports it.
    }
  }

  /**
   * @param {Uint8Array} recorded The frame so far.
   * @param {boolean} isNewFrame
   * @param {string} text
   * @param {Float32Array} metrics Filled in the order of Rust's fields.
   */
  measure(recorded, isNewFrame, text, metrics) {
    if (isNewFrame || !this.lookahead) this.lookahead = new Lookahead(this);
    const { font, letterSpacing } = this.lookahead.letteringAfter(recorded);
    const line = measureLine(text, font, letterSpacing);
    metrics.set([
      line.width,
      line.actualBoundingBoxLeft,
      line.actualBoundingBoxRight,
      line.actualBoundingBoxAscent,
      line.actualBoundingBoxDescent,
      line.fontBoundingBoxAscent,
      line.fontBoundingBoxDescent,
    ]);
  }
}
