// Frames in WebAssembly's memory, through the import object.

import { createImports } from "../../js/index.js";
import { encode } from "../page/encode.js";
import { Screen, assertEqual, defineArt, drawWhole } from "../page/screen.js";

const PAGE = 65_536;

function host(memory, onFault) {
  const screen = new Screen(3, 1);
  const { fellswoop } = createImports(screen.player, () => memory, onFault);
  /** Gives the address and length as WebAssembly would pass them. */
  const store = (address, bytes) => {
    new Uint8Array(memory.buffer, address).set(bytes);
    return [address | 0, bytes.length];
  };
  return { screen, fellswoop, store };
}

let spaces = 0;
/** With pixels, a new short string and a long one. */
const frame = () =>
  encode((c) => {
    defineArt(c, 1, "G");
    drawWhole(c, 1, 1, 1);
    c.set_fill(`red${" ".repeat(++spaces)}`);
    c.fill_rect(1, 0, 1, 1);
    c.set_fill("blue".padEnd(300));
    c.fill_rect(2, 0, 1, 1);
  });

export const cases = {
  "memory grows between flushes, shared or not, to past 2 GiB"() {
    for (const shared of [false, true]) {
      const memory = new WebAssembly.Memory({ initial: 1, maximum: 40_000, shared });
      const { screen, fellswoop, store } = host(memory);
      for (const growth of [0, 1, 2 ** 31 / PAGE]) {
        memory.grow(growth);
        screen.context.clearRect(0, 0, 3, 1);
        assertEqual(fellswoop.flush(...store(memory.buffer.byteLength - 1001, frame())), 0);
        screen.assertArt("GRB");
      }
    }
  },

  "a whole buffer is a frame"() {
    const screen = new Screen(3, 1);
    screen.player.play(frame().buffer);
    screen.assertArt("GRB");
  },

  "flush says what went wrong"() {
    const reports = [];
    const { fellswoop, store } = host(new WebAssembly.Memory({ initial: 1 }), (r) =>
      reports.push(r),
    );
    assertEqual(
      fellswoop.flush(
        ...store(
          9,
          encode((c) => c.set_fill("?")),
        ),
      ),
      1,
    );
    assertEqual(fellswoop.flush(...store(9, [0x20, 0x20, 0])), -3);
    assertEqual(
      reports.map((report) => report.skippedCount),
      [1, 0],
    );
  },

  "text_width is the browser's"() {
    const { screen, fellswoop, store } = host(new WebAssembly.Memory({ initial: 1 }));
    const utf8 = (address, text) => store(address, new TextEncoder().encode(text));
    const width = (font) => fellswoop.text_width(...utf8(0, "héllo"), ...utf8(99, font));
    screen.context.font = "17px serif";
    assertEqual(width("17px serif"), screen.context.measureText("héllo").width);
    assertEqual(Number.isNaN(width("serif")), true);
  },

  "these cases run where eval is forbidden"() {
    let error;
    try {
      // eslint-disable-next-line no-new-func
      new Function("");
    } catch (thrown) {
      error = thrown.name;
    }
    assertEqual(error, "EvalError");
  },
};
