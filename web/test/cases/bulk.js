// The commands that draw a whole series.

import { COLORS, draw } from "../page/screen.js";

const { R, G, B } = COLORS;

export const cases = {
  "a point that is not finite leaves a gap"() {
    const gap = [NaN, 0];
    const points = (y) => [gap, [0, y], [2, y], gap, [9, Infinity], [3, y], [5, y], gap];
    draw(5, 1, (c) => (c.set_stroke_rgba(B), c.stroke_polyline(points(0.5)))).assertArt("BB.BB");
    draw(5, 1, (c) => c.fill_area(1, points(0))).assertArt("KK.KK");
    draw(3, 3, (c) =>
      c.fill_area(1, [
        [0, 0],
        [1, 0],
        [1, 3],
        [3, 3],
      ]),
    ).assertArt("K.. .KK .KK");
  },

  "circles are composited one by one"() {
    draw(32, 32, (c) => {
      c.set_global_alpha(0.5);
      c.fill_circles([
        [12, 12, 9, R],
        [NaN, 0, -1, B],
        [20, 18, 7.5, G],
      ]);
    }).assertAsPainted((context) => {
      context.globalAlpha = 0.5;
      for (const [fillStyle, ...circle] of [
        ["red", 12, 12, 9],
        ["lime", 20, 18, 7.5],
      ]) {
        Object.assign(context, { fillStyle }).beginPath();
        context.arc(...circle, 0, 2 * Math.PI);
        context.fill();
      }
    });
  },

  "the current path and fill are left alone"() {
    draw(4, 1, (c) => {
      c.set_fill("blue");
      c.rect(0, 0, 1, 1);
      c.fill();
      c.fill_circles([[0, 0, 9, R]]);
      c.stroke_polyline([
        [2, 9],
        [2, 20],
      ]);
      c.fill_rects([[4, 1, 3, 0, G]]);
      c.rect(2, 0, 1, 1);
      c.fill();
    }).assertArt("BRBG");
  },

  "a series casts one shadow, also from out of view"() {
    draw(5, 1, (c) => {
      c.set_shadow_color("black");
      c.set_shadow_offset_x(-2);
      c.fill_rects([
        [0, 0, 1, 1, R],
        [2, 0, 3, 1, G],
        [6, 0, 7, 1, B],
      ]);
    }).assertArt("R.G.K");
  },

  "a series is one source for an operation that clears"() {
    draw(4, 1, (c) => {
      c.fill_rect(0, 0, 4, 1);
      c.set_global_composite_operation("copy");
      c.translate(1, 0);
      c.fill_rects([
        [0, 0, 1, 1, R],
        [2, 0, 3, 1, G],
      ]);
    }).assertArt(".R.G");
  },
};
