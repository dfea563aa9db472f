// Indexed images, and the palettes that they are drawn through.

import { COLORS, Screen, assertEqual, draw, drawWhole } from "../page/screen.js";

const colors = (letters) => [...letters].map((letter) => COLORS[letter]);
const defineStrip = (c) => c.define_indexed_image(1, 3, 1, colors(".RG"), Uint8Array.of(0, 1, 2));

export const cases = {
  "an indexed image shows its own colours, or the first palette, or a sprite's choice"() {
    draw(3, 4, (c) => {
      defineStrip(c);
      c.define_bank(2, 1, [[0, 0, 3, 1]]);
      c.save();
      c.set_palettes(2, colors("WBK."));
      drawWhole(c, 1, 3, 1, 0, 0);
      c.draw_cell(2, 0, 0, 1);
      c.draw_cell(2, 2 ** 24, 0, 2);
      c.restore();
      c.draw_cell(2, 0, 0, 3);
    }).assertArt("WB. WB. K.. .RG");
  },

  "a bad indexed image, or an edit of one, changes nothing"() {
    const screen = new Screen(3, 1);
    const faults = screen.faults((c) => {
      defineStrip(c);
      c.define_indexed_image(1, 1, 1, [], Uint8Array.of(0));
      c.define_indexed_image(1, 2, 1, colors("W"), Uint8Array.of(0));
      c.update_image(1, 0, 0, 1, 1, colors("W"));
      drawWhole(c, 1, 3, 1);
    });
    assertEqual(faults, [
      "a palette has from 1 to 256 colours",
      "expected 2 indices, but got 1",
      "an indexed image has no pixels of its own",
    ]);
    screen.assertArt(".RG");
  },
};
