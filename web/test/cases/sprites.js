// Sprites, batches and tile maps: which pixels they cover, and which texels they read.

import { encode, join } from "../page/encode.js";
import {
  COLORS,
  Screen,
  assertEqual,
  defineArt,
  defineSwatches,
  draw,
  grid,
} from "../page/screen.js";

const NO_TILE = 0xffffffff;
const NOTHING = COLORS["."];

function defineCell(c, width, height, texel) {
  c.define_image(1, width, height, grid(width, height, texel));
  c.define_bank(1, 1, [[0, 0, width, height]]);
}

export const cases = {
  "quarter turns and flips only rearrange pixels"() {
    const texel = (x, y) => [x * 100, y * 60, 7, 255];
    for (const [turns, flips] of grid(5, 8, (turns, flips) => [turns, flips])) {
      const scale = [flips & 1 ? -1 : 1, flips & 2 ? -1 : 1];
      draw(12, 12, (c) => {
        defineCell(c, 3, 5, texel);
        c.set_image_smoothing_enabled(flips >= 4);
        c.draw_sprite(1, { x: 6, y: 6, scale, rotation: (turns * Math.PI) / 2 });
      }).assertEach((x, y) => {
        let point = [x - 5.5, y - 5.5];
        for (let turn = 0; turn < turns; turn++) point = [point[1], -point[0]];
        const [u, v] = point.map((value, axis) => Math.floor(value * scale[axis]));
        return u >= 0 && u < 3 && v >= 0 && v < 5 ? texel(u, v) : NOTHING;
      });
    }
  },

  "between pixels, edges are hard and texels stay where they are"() {
    const clamp = (value) => Math.min(Math.max(value, 0), 3);
    for (const [smooth, scale] of [
      [true, 1],
      [true, 2.3],
      [false, 1],
      [false, 2.3],
    ]) {
      draw(12, 1, (c) => {
        defineCell(c, 4, 1, (x) => [80 * x, 0, 0, 255]);
        c.set_image_smoothing_enabled(smooth);
        c.draw_sprite(1, { x: 1.25, scale: [scale, 1] });
      }).assertEach(
        (x) => {
          const u = (x + 0.5 - 1.25) / scale;
          const red = 80 * (smooth ? clamp(u - 0.5) : Math.floor(u));
          return u >= 0 && u < 4 ? [red, 0, 0, 255] : NOTHING;
          // The browser's filter weighs texels in sixteenths.
        },
        smooth ? 6 : 0,
      );
    }
  },

  "a turned sprite is placed about its anchor, and tinted"() {
    draw(48, 48, (c) => {
      defineCell(c, 8, 4, () => [255, 200, 100, 255]);
      c.translate(4, 0);
      const look = { scale: [2, 3], rotation: 0.5, anchor: [0.5, 1], tint: [0, 255, 51, 102] };
      c.draw_sprite(1, { x: 20, y: 30, ...look });
      c.fill_rect(-4, 0, 2, 2);
    }).assertAsPainted((context) => {
      const cell = new OffscreenCanvas(8, 4).getContext("2d");
      Object.assign(cell, { fillStyle: "rgb(0 200 20)" }).fillRect(0, 0, 8, 4);
      context.fillRect(0, 0, 2, 2);
      context.translate(24, 30);
      context.rotate(0.5);
      Object.assign(context, { globalAlpha: 0.4 }).drawImage(cell.canvas, -8, -12, 16, 12);
    }, 1);
  },

  "neighbours show no seam, and no colour from another cell"() {
    // A translucent cell shows an overlap as well as a gap.
    const glass = [0, 255, 0, 128];
    const stock = encode((c) => {
      c.define_image(
        1,
        48,
        48,
        grid(48, 48, (x, y) => (x >> 4 === 1 && y >> 4 === 1 ? glass : COLORS.R)),
      );
      c.define_bank(1, 1, [[16, 16, 16, 16]]);
      c.define_tile_map(
        2,
        1,
        40,
        40,
        grid(40, 40, () => 0),
      );
      c.define_batch(
        3,
        1,
        grid(40, 40, (x, y) => ({ x: 16 * x, y: 16 * y })),
      );
    });
    const map = (c) => c.draw_tile_map(2, 0, 1);
    const batch = (c) => c.draw_batch(3);
    const views = [
      [map, 0],
      [map, 0.3],
      [map, Math.PI / 2],
      [batch, 0],
      [batch, Math.PI / 2],
    ];
    for (const [zoom, smooth] of grid(4, 2, (i, smooth) => [[0.3, 1, 1.37, 1.5][i], smooth])) {
      for (const [show, angle] of views) {
        const screen = new Screen(70, 50);
        screen.player.play(stock);
        screen.draw((c) => {
          c.set_image_smoothing_enabled(smooth);
          c.translate(35.5, 25.5);
          c.rotate(angle);
          c.scale(zoom, zoom);
          c.translate(-320, -320);
          show(c);
        });
        screen.assertEach(() => glass, 1);
      }
    }
  },

  "smoothing gives white no dark fringe"() {
    const screen = draw(40, 40, (c) => {
      defineArt(c, 1, ".... .WW. .W.. ....");
      c.define_bank(1, 1, [[0, 0, 4, 4]]);
      c.draw_sprite(1, { x: 4, scale: [9, 9], rotation: 0.1 });
    });
    const { data } = screen.pixels();
    assertEqual(
      data.some((value) => value > 0 && value < 255),
      true,
    );
    screen.assertEach((x, y) => [255, 255, 255, data[4 * (40 * y + x) + 3]]);
  },

  "a sprite with no area or no place draws nothing"() {
    const nothings = [
      { scale: [0, 0], rotation: 1 },
      { scale: [2, 0] },
      { cell: 1 },
      { x: NaN },
      { x: 2 ** 32 },
      { scale: [Infinity, 1] },
      { rotation: NaN },
    ];
    draw(4, 4, (c) => {
      defineArt(c, 1, "RR RR");
      c.define_bank(1, 1, [
        [0, 0, 2, 2],
        [1, 1, 0, 1],
      ]);
      nothings.forEach((sprite) => c.draw_sprite(1, sprite));
    }).assertArt(".");
  },

  "a sprite a million pixels wide"() {
    const { context } = draw(64, 64, (c) => {
      defineArt(c, 1, "RG BW");
      c.define_bank(1, 1, [[0, 0, 2, 2]]);
      c.set_image_smoothing_enabled(false);
      c.draw_sprite(1, { x: 32, y: 32, scale: [5e5, 5e5], anchor: [0.5, 0.5] });
    });
    // Not near the middle: the browser places texels only to 1/65,536 of their size.
    const seen = grid(2, 2, (x, y) => [
      ...context.getImageData(20 + 24 * x, 20 + 24 * y, 1, 1).data,
    ]);
    assertEqual(seen, [COLORS.R, COLORS.G, COLORS.B, COLORS.W]);
  },

  "the last sprite is drawn, however many there are"() {
    const record = (sprite) => encode((c) => c.draw_sprite(0, sprite)).subarray(5);
    for (const count of [16_384, 65_536, 65_537, 1_000_000]) {
      const screen = draw(2, 1, (c) => defineSwatches(c, 1));
      const head = encode((c) => c.define_batch(2, 1, []));
      new DataView(head.buffer).setUint32(head.length - 4, count, true);
      const crowd = Array(count - 1).fill(record({ cell: 0 }));
      screen.player.play(join([head, ...crowd, record({ cell: 1, x: 1 })]));
      screen.draw((c) => c.draw_batch(2)).assertArt("RG");
    }
  },

  "more tints than the cache holds"() {
    const tint = (x, y) => [3 * x, 3 * y, 9, 255];
    draw(70, 70, (c) => {
      defineCell(c, 64, 64, () => COLORS.W);
      c.define_batch(
        2,
        1,
        grid(70, 70, (x, y) => ({ x, y, tint: tint(x, y) })),
      );
      c.draw_batch(2);
    }).assertEach(tint);
  },

  "painter's order holds across forty images and shapes"() {
    const color = (i) => [3 * i, 255 - i, 9, 255];
    draw(80, 1, (c) => {
      for (let i = 0; i < 80; i += 2) {
        defineCell(c, 4, 1, () => color(i));
        c.draw_cell(1, 0, i, 0);
        c.fill_rects([[i + 1, 0, i + 5, 1, color(i + 1)]]);
      }
    }).assertEach(color);
  },

  "a batch is overwritten and grows, and its copy does not"() {
    draw(3, 3, (c) => {
      const row = (id) => (c.draw_batch(id), c.translate(0, 1));
      defineSwatches(c, 1);
      c.define_batch(2, 1, [{ x: 0 }, { x: 1 }]);
      c.define_copy(3, 2);
      c.update_batch(2, 0, [{ cell: 2 }]);
      row(2);
      c.update_batch(2, 1, [
        { cell: 1, x: 1 },
        { cell: 1, x: 2 },
      ]);
      row(2);
      row(3);
    }).assertArt("BR. BGG RR.");
  },

  "an unknown cell is reported, and the other sprites are drawn"() {
    const screen = draw(3, 1, (c) => defineSwatches(c, 1));
    const sprites = [0, 4, 2].map((cell, x) => ({ cell, x }));
    const faults = screen.faults((c) => (c.define_batch(2, 1, sprites), c.draw_batch(2)));
    assertEqual(faults, ["there is no cell 4 in a bank of 4"]);
    screen.assertArt("R.B");
  },

  "a map's layers stack, and can be edited and drawn apart"() {
    draw(2, 3, (c) => {
      const row = (first, count) => (c.draw_tile_map(2, first, count), c.translate(0, 1));
      defineSwatches(c, 1);
      c.define_tile_map(2, 1, 2, 1, [0, 0, NO_TILE, 1]);
      row(0, 2);
      c.update_tile_map(2, 1, 0, 0, [2, NO_TILE]);
      row(0, 2);
      row(1, 1);
    }).assertArt("RG BR B.");
  },

  "each pixel shows the tile under its centre, and only those in view are drawn"() {
    const cell = (x, y) => (x + 2 * y + (x >> 3)) % 4;
    for (const [zoom, shift] of [
      [1.37, -90],
      [1.37, 3],
      [0.13, -5],
      [0.13, 3],
      [-2, 20],
    ]) {
      const screen = draw(24, 16, (c) => {
        defineSwatches(c, 1);
        c.define_tile_map(2, 1, 200, 200, grid(200, 200, cell));
      });
      let calls = 0;
      const { drawImage } = screen.context;
      screen.context.drawImage = (...values) => (calls++, drawImage.apply(screen.context, values));
      screen.draw(
        (c) => (c.set_transform(zoom, 0, 0, zoom, shift, shift), c.draw_tile_map(2, 0, 1)),
      );
      screen.assertEach((...pixel) => {
        const [x, y] = pixel.map((value) => Math.floor((value + 0.5007 - shift) / zoom));
        return Math.min(x, y) < 0 || Math.max(x, y) >= 200 ? NOTHING : COLORS["RGBW"[cell(x, y)]];
      });
      assertEqual(calls <= 24 * 16, true);
    }
  },
};
