// A path, kept as the Canvas calls that build it. Canvas's own path cannot be read or set aside,
// and bulk calls must borrow it to be fast, so the player keeps the current path here too.

import { lineTo } from "./far.js";

export const MOVE = 0;
export const LINE = 1;
export const CUBIC = 2;
export const ELLIPSE = 3;
export const CLOSE = 4;
export const ARC = 5;
export const ARC_TO = 6;
export const QUADRATIC = 7;
export const RECT = 8;
export const ROUND_RECT = 9;
/** A stamp and its matrix, under which the following calls were made. */
export const MATRIX = 10;

/** The most numbers that one call has, with its verb. */
const LONGEST_CALL = 13;

const cornerRadii = [0, 1, 2, 3].map(() => ({ x: 0.5, y: 0.5 }));

export class Outline {
  /** Each call's verb, then its arguments, which are padded to one or more pairs. */
  numbers = new Float64Array(4 * LONGEST_CALL);
  length = 0;

  /** Starts a call. @param {number} verb @param {number} x @param {number} y */
  add(verb, x, y) {
    const at = this.length;
    if (at + LONGEST_CALL > this.numbers.length) this.reserve(LONGEST_CALL);
    const numbers = this.numbers;
    numbers[at] = verb;
    numbers[at + 1] = x;
    numbers[at + 2] = y;
    this.length = at + 3;
    return this;
  }

  /** Gives the last call two more arguments. @param {number} x @param {number} y */
  and(x, y) {
    this.numbers[this.length++] = x;
    this.numbers[this.length++] = y;
    return this;
  }

  /** @param {Outline} other */
  append(other) {
    this.reserve(other.length);
    this.numbers.set(other.numbers.subarray(0, other.length), this.length);
    this.length += other.length;
  }

  /** @param {number} more */
  reserve(more) {
    if (this.length + more <= this.numbers.length) return;
    const numbers = new Float64Array(2 * (this.length + more));
    numbers.set(this.numbers);
    this.numbers = numbers;
  }

  /**
   * Makes the calls from `at` on, as far as the next matrix, and says where it stopped.
   *
   * @param {CanvasPath} path
   * @param {number} at
   */
  trace(path, at) {
    const n = this.numbers;
    // Where a line would start, if the last call was a move or a line.
    let lastX = NaN;
    let lastY = NaN;
    for (const end = this.length; at < end; at += 3) {
      const x = n[at + 1];
      const y = n[at + 2];
      const verb = n[at] | 0;
      switch (verb) {
        case MOVE:
          path.moveTo(x, y);
          break;
        case LINE:
          lineTo(path, lastX, lastY, x, y);
          break;
        case CUBIC:
          path.bezierCurveTo(x, y, n[at + 3], n[at + 4], n[at + 5], n[at + 6]);
          at += 4;
          break;
        case ELLIPSE:
          path.ellipse(x, y, n[at + 3], n[at + 4], n[at + 5], n[at + 6], n[at + 7], n[at + 8] > 0);
          at += 6;
          break;
        case CLOSE:
          path.closePath();
          break;
        case ARC:
          path.arc(x, y, n[at + 3], n[at + 4], n[at + 5], n[at + 6] > 0);
          at += 4;
          break;
        case ARC_TO:
          path.arcTo(x, y, n[at + 3], n[at + 4], n[at + 5]);
          at += 4;
          break;
        case QUADRATIC:
          path.quadraticCurveTo(x, y, n[at + 3], n[at + 4]);
          at += 2;
          break;
        case RECT:
          path.rect(x, y, n[at + 3], n[at + 4]);
          at += 2;
          break;
        case ROUND_RECT:
          for (let corner = 0; corner < 4; corner++) {
            cornerRadii[corner].x = n[at + 5 + 2 * corner];
            cornerRadii[corner].y = n[at + 6 + 2 * corner];
          }
          path.roundRect(x, y, n[at + 3], n[at + 4], cornerRadii);
          at += 10;
          break;
        default:
          return at;
      }
      lastX = verb <= LINE ? x : NaN;
      lastY = y;
    }
    return at;
  }
}
