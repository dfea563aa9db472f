// The bytes of a batch's sprites, or of a map's tiles.

import { viewOf } from "../wire.js";

export const NO_TILE = 0xffffffff;

export class Records {
  /** Whether another resource may hold them, so that they must be copied before an edit. */
  isShared = false;

  /** @param {Uint8Array} bytes Kept. @param {number} length How many of them count. */
  constructor(bytes, length = bytes.length) {
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.length = length;
  }

  /**
   * These records, edited, or else an edited copy.
   *
   * @param {number} start
   * @param {Uint8Array} bytes
   * @returns {Records}
   */
  with(start, bytes) {
    const length = Math.max(this.length, start + bytes.length);
    if (this.isShared || length > this.bytes.length) {
      const room = new Uint8Array(length > this.length ? length + (length >>> 1) : length);
      room.set(this.bytes.subarray(0, this.length));
      return new Records(room, length).with(start, bytes);
    }
    this.bytes.set(bytes, start);
    this.length = length;
    return this;
  }
}
