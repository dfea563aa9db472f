// One frame, or one baked image, being played.

import { DECODERS } from "./decoder.js";
import { noteSkipped } from "./report.js";
import { readString } from "./strings.js";
import { FIXED_SIZES, commandEnd, commandName, decodeError, viewOf } from "./wire.js";

/** @import { Machine } from "./machine.js" */
/** @import { Names } from "./names.js" */
/** @import { Resource } from "./resources/table.js" */
/** @import { Target } from "./target.js" */

export class Replay {
  /** Where the command that is being played starts. */
  offset = 0;
  /** Where the one after it starts. */
  next = 0;
  /** How many commands have been started. */
  count = 0;

  /**
   * @param {Machine} machine
   * @param {Target} target
   * @param {Names} names
   * @param {Uint8Array} bytes
   * @param {(Resource | undefined)[]} attachments
   * @param {number | null} bakeOffset Within a baked image: where the command is that draws it.
   */
  constructor(machine, target, names, bytes, attachments, bakeOffset = null) {
    this.machine = machine;
    this.target = target;
    this.names = names;
    this.bytes = bytes;
    this.view = viewOf(bytes);
    this.attachments = attachments;
    this.bakeOffset = bakeOffset;
  }

  /** Plays every command, and says what stopped it if not the end. */
  run() {
    const { view, machine } = this;
    let end = -1;
    while (end < 0) {
      try {
        end = this.resume();
      } catch (thrown) {
        const command = commandName(view.getUint8(this.offset));
        noteSkipped(machine.report, this.bakeOffset ?? this.offset, command, thrown);
      }
    }
    machine.report.commands += this.count;
    return end < view.byteLength ? decodeError(view, end) : null;
  }

  /** Plays commands from `next` on, and says where there is no other. */
  resume() {
    const { view } = this;
    const end = view.byteLength;
    while (this.next < end) {
      const at = this.next;
      const opcode = view.getUint8(at);
      const size = FIXED_SIZES[opcode];
      const next = size > 0 ? at + size : commandEnd(view, at);
      if (next > end) break;
      this.offset = at;
      this.next = next;
      this.count++;
      DECODERS[opcode](this, view, at, next);
    }
    return this.next;
  }

  /** The `str` argument at `at`. @param {number} at */
  string(at) {
    return readString(this.bytes, at + 2, this.view.getUint16(at, true));
  }

  /** A view of some of the frame, not to be kept. @param {number} at @param {number} length */
  part(at, length) {
    return this.bytes.subarray(at, at + length);
  }
}
