// Numbered surfaces.

import { assertEqual, defineArt, draw, drawWhole } from "../page/screen.js";

export const cases = {
  "a surface outlives the flush, and is drawn whole, stretched or in part"() {
    const screen = draw(4, 3, (c) => {
      defineArt(c, 1, "RG");
      c.begin_surface(7, 2, 1);
      drawWhole(c, 1, 2, 1);
    });
    screen.assertArt(".").draw((c) => {
      c.set_image_smoothing_enabled(false);
      c.draw_surface(7, 1, 0);
      c.draw_surface_scaled(7, 4, 2, -4, -1);
      c.draw_surface_part(7, 1, 0, 1, 1, 0, 2, 3, 1);
    });
    screen.assertArt(".RG. RRGG GGG.");
    assertEqual(screen.player.readSurface(8), null);
  },

  "the same size keeps the state, and another starts afresh"() {
    for (const [width, art] of [
      [3, "RR."],
      [2, "K.."],
    ]) {
      draw(3, 1, (c) => {
        c.begin_surface(0, 3, 1);
        c.set_fill("red");
        c.fill_rect(0, 0, 3, 1);
        c.translate(1, 0);
        c.begin_surface(0, width, 1);
        c.fill_rect(0, 0, 1, 1);
        c.end_surface();
        c.draw_surface(0, 0, 0);
      }).assertArt(art);
    }
  },

  "a surface can be drawn into itself"() {
    draw(4, 1, (c) => {
      c.begin_surface(0, 4, 1);
      c.fill_rect(0, 0, 1, 1);
      c.draw_surface(0, 2, 0);
      c.end_surface();
      c.draw_surface(0, 0, 0);
    }).assertArt("K.K.");
  },
};
