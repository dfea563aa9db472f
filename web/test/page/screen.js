// A player with its canvas, and checks of what it drew.

import { Player } from "../../js/index.js";
import { encode } from "./encode.js";

export const COLORS = {
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  W: [255, 255, 255, 255],
  K: [0, 0, 0, 255],
  ".": [0, 0, 0, 0],
};

export function assertEqual(actual, expected) {
  const [a, b] = [actual, expected].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`expected ${b}, but got ${a}`);
}

/** Of a `<canvas>` in a page, and of an `OffscreenCanvas` in a worker. */
export function newContext(width, height) {
  const canvas = globalThis.document?.createElement("canvas") ?? new OffscreenCanvas(0, 0);
  return Object.assign(canvas, { width, height }).getContext("2d", { willReadFrequently: true });
}

export class Screen {
  constructor(width, height) {
    this.context = newContext(width, height);
    this.player = new Player(this.context);
  }

  /** Plays a frame in which nothing may be skipped. */
  draw(record) {
    assertEqual(this.faults(record), []);
    return this;
  }

  /** Plays a frame, and gives the message of each command that was skipped. */
  faults(record) {
    const { skipped, error } = this.player.play(encode(record));
    assertEqual(error, null);
    return skipped.map(({ message }) => message);
  }

  pixels() {
    const { width, height } = this.context.canvas;
    return this.context.getImageData(0, 0, width, height);
  }

  /** `expected` gives a pixel's straight colour. The tolerance is for premultiplied channels. */
  assertEach(expected, tolerance = 0) {
    const { data, width } = this.pixels();
    const premultiplied = (color) => [...color].map((c, i) => (i < 3 ? (c * color[3]) / 255 : c));
    for (let at = 0; at < data.length; at += 4) {
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      const [drawn, wanted] = [data.subarray(at, at + 4), expected(x, y)].map(premultiplied);
      if (!drawn.every((channel, i) => Math.abs(channel - wanted[i]) <= tolerance)) {
        throw new Error(`at (${x}, ${y}): expected ${wanted}, but got ${drawn}`);
      }
    }
    return this;
  }

  /** Rows of letters from `COLORS`, stretched over the canvas. */
  assertArt(art) {
    const [rows, { width, height }] = [art.split(" "), this.context.canvas];
    const pick = (list, share) => list[Math.floor(share * list.length)];
    return this.assertEach((x, y) => COLORS[pick(pick(rows, y / height), x / width)]);
  }

  /** Against what `paint` draws with Canvas's own calls, which must be something. */
  assertAsPainted(paint, tolerance = 0) {
    const { width, height } = this.context.canvas;
    const direct = newContext(width, height);
    direct.textRendering = "geometricPrecision";
    paint(direct);
    const { data } = direct.getImageData(0, 0, width, height);
    if (!data.some(Boolean)) throw new Error("the expected picture is blank");
    const pixel = (index) => data.subarray(4 * index, 4 * index + 4);
    return this.assertEach((x, y) => pixel(y * width + x), tolerance);
  }
}

export const draw = (width, height, record) => new Screen(width, height).draw(record);

export const grid = (width, height, at) =>
  Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));

export function defineArt(c, id, art) {
  const rows = art.split(" ");
  const [width, height] = [rows[0].length, rows.length];
  c.define_image(
    id,
    width,
    height,
    grid(width, height, (x, y) => COLORS[rows[y][x]]),
  );
}

/** Makes `id` a bank of one-texel cells: red, green, blue and white. */
export function defineSwatches(c, id) {
  defineArt(c, id, "RGBW");
  c.define_bank(
    id,
    id,
    grid(4, 1, (x) => [x, 0, 1, 1]),
  );
}

export const drawWhole = (c, id, width, height, x = 0, y = 0) =>
  c.draw_image(id, 0, 0, width, height, x, y, width, height, COLORS.W);
