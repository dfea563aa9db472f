// Tile maps on a lattice, and sprites in the fill or stroke style.

import { COLORS, defineSwatches, draw } from "../page/screen.js";

export const cases = {
  "a map on a lattice takes other sprites, and a layer takes a tint"() {
    const screen = draw(4, 2, (c) => {
      defineSwatches(c, 1);
      c.define_lattice_map(2, 1, 2, 2, 2, 0, 1, 1, [{ cell: 0 }, { cell: 1 }], [0, 1, 1, 0]);
      c.draw_tile_layer(2, 0, COLORS.W);
    }).assertArt("R.G. .G.R");
    screen
      .draw((c) => {
        c.update_tile_set(2, 1, [{ cell: 3 }, { cell: 0 }]);
        c.draw_tile_layer(2, 0, COLORS.B);
      })
      .assertArt("B.K. .K.B");
  },

  "sprites are painted in the fill style or the stroke style"() {
    draw(2, 1, (c) => {
      defineSwatches(c, 1);
      c.set_fill("lime");
      c.set_stroke("blue");
      c.paint_sprites(1, 0, [{ cell: 3 }]);
      c.paint_sprites(1, 1, [{ cell: 3, x: 1 }]);
    }).assertArt("GB");
  },
};
