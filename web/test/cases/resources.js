// Images, bakes, paths and fonts, and what defining, updating and dropping them does.

import { encode } from "../page/encode.js";
import { COLORS, Screen, assertEqual, defineArt, draw, drawWhole, grid } from "../page/screen.js";

const { B, W } = COLORS;
const FIRST_ATTACHMENT = 2 ** 31;
const fontFile = async (name) =>
  new Uint8Array(await (await fetch(`/fonts/${name}.ttf`)).arrayBuffer());

export const cases = {
  "a part of an image is stretched and tinted"() {
    const texels = [
      [9, 9, 9, 255],
      [9, 9, 9, 255],
      [200, 100, 50, 255],
      [255, 255, 255, 128],
    ];
    draw(4, 1, (c) => {
      c.define_image(1, 4, 1, texels);
      c.set_image_smoothing_enabled(false);
      c.draw_image(1, 4, 0, -2, 1, 0, 0, 4, 1, [255, 51, 0, 204]);
    }).assertEach((x) => (x < 2 ? [200, 20, 0, 204] : [255, 51, 0, 102]), 1.5);
  },

  "nine slices keep their borders, which shrink if they do not fit"() {
    const panel = (c) => defineArt(c, 1, "RRGB WWKW BBGR");
    draw(7, 4, (c) => (panel(c), c.draw_nine_slice(1, 2, 1, 1, 1, 0, 0, 7, 4))).assertArt(
      "RRGGGGB WWKKKKW WWKKKKW BBGGGGR",
    );
    draw(2, 3, (c) => {
      defineArt(c, 1, "RRKGG RRKGG KKKKK BBKWW BBKWW");
      c.draw_nine_slice(1, 2, 2, 2, 2, 0, 0, 2, 3);
    }).assertArt("RG KK BW");
  },

  "a pattern is placed by its matrix, and keeps the pixels that it was made from"() {
    draw(5, 2, (c) => {
      defineArt(c, 1, "RG");
      c.set_fill_pattern(1, "repeat-x", 1, 0, 0, 1, 1, 0);
      c.set_stroke_pattern(1, "no-repeat", 1, 0, 0, 1, 2, 1);
      c.update_image(1, 0, 0, 1, 1, [B]);
      c.set_image_smoothing_enabled(false);
      c.fill_rect(0, 0, 5, 2);
      c.stroke_polyline([
        [0, 1.5],
        [5, 1.5],
      ]);
    }).assertArt("GRGRG ..RG.");
  },

  "an update changes later draws of that resource only"() {
    draw(2, 6, (c) => {
      const cells = (y) => [0, 1].forEach((cell) => c.draw_cell(2, cell, cell, y));
      defineArt(c, 1, "RG");
      c.define_bank(
        2,
        1,
        grid(2, 1, (x) => [x, 0, 1, 1]),
      );
      c.define_copy(3, 1);
      drawWhole(c, 1, 2, 1, 0, 0);
      c.update_image(1, 0, 0, 1, 1, [B]);
      drawWhole(c, 1, 2, 1, 0, 1);
      drawWhole(c, 3, 2, 1, 0, 2);
      c.drop_resource(1);
      cells(3);
      c.update_image(2, 1, 0, 1, 1, [B]);
      cells(4);
      c.update_image(2, 0, 0, 1, 1, [W]);
      cells(5);
    }).assertArt("RG BG RG RG RB WB");
  },

  "a bake has its own state and attachments, and can be read"() {
    const commands = encode((c) => {
      drawWhole(c, FIRST_ATTACHMENT, 1, 1);
      c.fill_rect(1, 0, 1, 1);
      c.set_fill("blue");
    });
    const { player } = draw(4, 1, (c) => {
      defineArt(c, 1, "G");
      c.define_bake(2, 2, 1, [1], commands);
      c.update_image(1, 0, 0, 1, 1, [W]);
      c.set_fill("red");
      c.translate(1, 0);
      drawWhole(c, 2, 2, 1);
      c.fill_rect(2, 0, 1, 1);
    }).assertArt(".GKR");
    assertEqual([...player.readImage(2).data], [...COLORS.G, ...COLORS.K]);
    assertEqual(player.readImage(3), null);
  },

  "half red in a bake lands on white as if drawn directly"() {
    const commands = encode((c) => (c.set_fill("#ff000080"), c.fill_rect(0, 0, 1, 1)));
    draw(1, 2, (c) => {
      c.fill_rects([[0, 0, 1, 2, W]]);
      c.define_bake(1, 1, 2, [], commands);
      drawWhole(c, 1, 1, 2);
    }).assertEach((_, y) => (y ? W : [255, 127, 127, 255]), 1);
  },

  "a retained path is filled, clipped to and added"() {
    const box = (x, width) => [
      [x, 0],
      [x + width, 0],
      [x + width, 1],
      [x, 1],
    ];
    const ways = [
      [(c) => c.fill_path(1, false), ".KKK"],
      [(c) => c.fill_path(1, true), ".K.K"],
      [(c) => (c.clip_path(1, true), c.fill_rect(-1, 0, 4, 1)), ".K.K"],
      [(c) => (c.add_path(1), c.translate(-1, 0), c.fill()), ".KKK"],
    ];
    for (const [paint, art] of ways) {
      draw(4, 1, (c) => {
        c.define_path(1, [0, 1, 1, 1, 4, 0, 1, 1, 1], [...box(0, 3), ...box(1, 1)]);
        c.translate(1, 0);
        paint(c);
      }).assertArt(art);
    }
  },

  "a retained arc may be sheared or mirrored, and go either way"() {
    for (const axes of [
      [20, 4, 9, 14],
      [20, 4, 9, -14],
      [0, 18, 18, 0],
    ]) {
      for (const sweep of [4, -2, 2 * Math.PI]) {
        const points = [
          [32, 32],
          axes.slice(0, 2),
          axes.slice(2),
          [1, sweep],
          [60, 60],
          [60, 2],
          [50, 2],
        ];
        draw(64, 64, (c) => {
          c.define_path(1, [3, 2], points);
          c.set_line_width(3);
          c.set_line_join("round");
          c.stroke_path(1);
        }).assertAsPainted((context) => {
          context.setTransform(...axes, 32, 32);
          context.arc(0, 0, 1, 1, 1 + sweep, sweep < 0);
          context.resetTransform();
          context.bezierCurveTo(60, 60, 60, 2, 50, 2);
          Object.assign(context, { lineWidth: 3, lineJoin: "round" }).stroke();
          // The two split the ellipse into different curves, whose edges differ by a part of a pixel.
        }, 110);
      }
    }
  },

  async "fonts from bytes serve at once, each for its own weight"() {
    const [regular, bold] = await Promise.all(["DejaVuSerif", "DejaVuSansMono-Bold"].map(fontFile));
    const screen = draw(64, 64, (c) => {
      c.set_font("20px Given");
      c.fill_text(" ", 0, 0);
      [regular, bold].forEach((file) => (c.define_font(1, "Given", file), c.add_font(1)));
      c.fill_text("gift", 2, 20);
      c.set_font("bold 20px Given");
      c.fill_text("gift", 2, 50);
    });
    screen.assertAsPainted((context) => {
      Object.assign(context, { font: "20px DejaVu Serif" }).fillText("gift", 2, 20);
      Object.assign(context, { font: "bold 20px DejaVu Sans Mono" }).fillText("gift", 2, 50);
    });
    // Every glyph of that font is 1,233 units of 2,048 wide.
    const { width } = screen.player.measureText("il", "bold 512px Given", 1);
    assertEqual(Math.round(width), Math.round(2 * (1233 / 4 + 1)));
  },

  async "a font with no family given has its own, and is added once"() {
    const file = await fontFile("DejaVuSansMono");
    draw(1, 1, (c) => [1, 2].forEach((id) => (c.define_font(id, "", file), c.add_font(id))));
    const faces = [];
    (globalThis.document ?? globalThis).fonts.forEach(({ family }) => faces.push(family));
    assertEqual(faces.filter((family) => family.includes("DejaVu Sans Mono")).length, 1);
  },

  "a surface that was replaced stops counting towards the limit"() {
    const screen = new Screen(1, 1);
    const largest = (c, number) => c.begin_surface(number, 16384, 16384);
    screen.draw((c) => (largest(c, 0), c.begin_surface(0, 0, 0), largest(c, 1)));
    const faults = screen.faults((c) => c.begin_surface(2, 1, 1));
    assertEqual(faults, ["bakes and surfaces would pass the limit of 268435456 pixels"]);
  },
};
