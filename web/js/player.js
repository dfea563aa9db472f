// The package's public face.

import { parseFont } from "./css.js";
import { badValue, Fault } from "./faults.js";
import { Machine } from "./machine.js";
import { measureLine } from "./measure.js";

/** Replays frames of the wire format on a 2D context. */
export class Player {
  #machine;

  /**
   * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context In its default
   *   state. From here on, only the player may change that state.
   */
  constructor(context) {
    this.#machine = new Machine(context);
  }

  /**
   * Draws one frame. The bytes are not kept, and nothing in them makes this throw.
   *
   * @param {ArrayBufferLike | ArrayBufferView} frame
   * @returns {import("./report.js").Report}
   */
  play(frame) {
    const bytes = ArrayBuffer.isView(frame)
      ? new Uint8Array(frame.buffer, frame.byteOffset, frame.byteLength)
      : new Uint8Array(frame);
    return this.#machine.play(bytes);
  }

  /**
   * Scales and then moves all that is drawn on the main canvas, shadows included. No command
   * undoes it.
   *
   * @param {number} scaleX
   * @param {number} scaleY
   * @param {number} [offsetX] In the canvas's pixels.
   * @param {number} [offsetY]
   */
  setBaseTransform(scaleX, scaleY, offsetX = 0, offsetY = 0) {
    this.#machine.setBase(scaleX, scaleY, offsetX, offsetY);
  }

  /**
   * Call this after setting the canvas's width or height, which resets its context. Resources,
   * gradients, surfaces and the base transform stay.
   */
  canvasWasReset() {
    this.#machine.main.reset();
  }

  /** Forgets the state, and all that commands have numbered. Pixels, fonts and the base stay. */
  restart() {
    this.#machine.restart();
  }

  /**
   * Measures a line as the player draws it, aligned left on the alphabetic baseline.
   *
   * @param {string} text
   * @param {string} font A CSS shorthand.
   * @param {number} [letterSpacing] In pixels.
   * @returns {TextMetrics}
   * @throws {SyntaxError} If the font does not parse.
   */
  measureText(text, font, letterSpacing = 0) {
    if (!parseFont(font)) throw new SyntaxError(badValue(font, "CSS font").message);
    return measureLine(text, font, letterSpacing);
  }

  /**
   * The pixels of an image that a frame has defined, or `null` if it has none to give.
   *
   * @param {number} id
   * @returns {ImageData | null}
   */
  readImage(id) {
    try {
      return this.#machine.readImage(this.#machine.names, id);
    } catch (thrown) {
      if (thrown instanceof Fault) return null;
      throw thrown;
    }
  }

  /**
   * The pixels of a numbered surface, or `null` if it has none to give.
   *
   * @param {number} number
   * @returns {ImageData | null}
   */
  readSurface(number) {
    return this.#machine.readSurface(number);
  }
}
