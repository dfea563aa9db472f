// What outlives a flush, what resets it, and the base transform.

import { COLORS, Screen, assertEqual, defineSwatches, draw } from "../page/screen.js";

function scaled(width, height, ...base) {
  const screen = new Screen(width, height);
  screen.player.setBaseTransform(...base);
  return screen;
}

export const cases = {
  "styles, transform, clip, path and stack carry over"() {
    const first = draw(4, 1, (c) => {
      c.rect(0, 0, 3, 1);
      c.clip();
      c.set_fill_rgba(COLORS.R);
      c.translate(1, 0);
      c.begin_path();
      c.rect(0, 0, 9, 1);
      c.save();
      c.set_fill("blue");
    });
    first.draw((c) => (c.restore(), c.fill(), c.fill_rect(-1, 0, 0, 1))).assertArt(".RR.");
  },

  "reset_state undoes all but the pixels"() {
    draw(3, 1, (c) => {
      c.set_fill("red");
      c.rect(0, 0, 1, 1);
      c.fill();
      c.clip();
      c.translate(9, 0);
      c.save();
      c.reset_state();
      c.restore();
      c.rect(2, 0, 1, 1);
      c.fill();
    }).assertArt("R.K");
  },

  "no command erases the base transform"() {
    const erasers = [
      (c) => c.reset_transform(),
      (c) => c.set_transform(1, 0, 0, 1, 0, 0),
      (c) => c.reset_state(),
      (c) => c.restore(),
    ];
    for (const erase of erasers) {
      const screen = scaled(6, 3, 2, 3, 2, 0);
      screen.draw((c) => (erase(c), c.fill_rect(0, 0, 1, 1))).assertArt(".K.");
    }
  },

  "a frame's own base lies within the page's"() {
    const screen = scaled(8, 2, 2, 2, 1, 0);
    const picture = screen.draw((c) => {
      c.set_base_transform(2, 1, 1, 0);
      c.reset_state();
      c.fill_rect(0, 0, 1, 1);
    });
    picture.assertArt("...KKKK. ...KKKK.");
  },

  "the base scales sprites and shadows, also in a state that was saved before"() {
    const screen = draw(64, 64, (c) => {
      defineSwatches(c, 1);
      c.set_shadow("red", 2);
      c.set_shadow_offset_x(9);
      c.set_shadow_offset_y(4);
      c.fill_rect(0, 0, 0, 0);
      c.save();
    });
    screen.player.setBaseTransform(2, 2, 1, 0);
    screen.draw((c) => (c.restore(), c.fill_rect(4, 4, 8, 8)));
    screen.draw((c) => (c.clear_shadow(), c.draw_cell(1, 2, 30, 30)));
    screen.assertAsPainted((context) => {
      Object.assign(context, { fillStyle: "blue" }).fillRect(61, 60, 2, 2);
      Object.assign(context, { shadowColor: "red", shadowBlur: 4, fillStyle: "black" });
      Object.assign(context, { shadowOffsetX: 18, shadowOffsetY: 8 }).fillRect(9, 8, 16, 16);
    });
  },

  "the base does not apply within a surface"() {
    const { player } = scaled(2, 1, 2, 1).draw((c) => {
      c.begin_surface(0, 2, 1);
      c.fill_rect(0, 0, 1, 1);
    });
    assertEqual([...player.readSurface(0).data], [...COLORS.K, ...COLORS["."]]);
  },

  "after a resize the state is new, and resources and the base stay"() {
    const screen = scaled(2, 2, 2, 2).draw((c) => {
      defineSwatches(c, 1);
      c.set_fill("red");
      c.fill_rect(0, 0, 1, 1);
      c.translate(5, 0);
      c.save();
    });
    screen.context.canvas.width = 0;
    screen.player.canvasWasReset();
    screen.draw((c) => (c.set_fill("red"), c.draw_cell(1, 1, 0, 0)));
    screen.context.canvas.width = 6;
    screen.player.canvasWasReset();
    screen.draw((c) => (c.set_fill("red"), c.fill_rect(1, 0, 1, 1), c.draw_cell(1, 1, 2, 0)));
    screen.assertArt(".RG");
  },

  "a restart forgets the state and all that was numbered"() {
    const screen = draw(1, 1, (c) => {
      defineSwatches(c, 1);
      c.create_conic_gradient(2, 0, 0, 0);
      c.set_fill("red");
      c.begin_surface(3, 1, 1);
    });
    screen.player.restart();
    const faults = screen.faults((c) => {
      c.draw_cell(1, 0, 0, 0);
      c.set_fill_gradient(2);
      c.draw_surface(3, 0, 0);
      c.fill_rect(0, 0, 1, 1);
    });
    assertEqual(faults.length, 3);
    screen.assertArt("K");
  },

  "more strings and colours than the caches hold"() {
    const color = (x, y) => [x, y, (x * y) & 255, 255];
    const screen = new Screen(200, 200);
    for (const set of [
      (c, rgba) => c.set_fill(`rgb(${rgba.slice(0, 3)})`),
      (c, rgba) => c.set_fill_rgba(rgba),
    ]) {
      screen.draw((c) => {
        c.clear_rect(0, 0, 200, 200);
        for (let i = 0; i < 40_000; i++) {
          const [x, y] = [i % 200, Math.floor(i / 200)];
          set(c, color(x, y));
          c.fill_rect(x, y, 1, 1);
        }
      });
      screen.assertEach(color);
    }
  },
};
