// The commands that Canvas has too, against its own calls.

import { draw } from "../page/screen.js";

/** A table of calls, each played by its name in snake case and made directly in camel case. */
function sameAsCanvas(...calls) {
  const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const direct = (context, [name, ...values]) => {
    if (camel(name) in context) return context[camel(name)](...values);
    const property = camel(name.slice("set_".length));
    context[
      property in context && !/^(fill|stroke)$/.test(property) ? property : `${property}Style`
    ] = values[0];
  };
  return () =>
    draw(64, 64, (c) => calls.forEach(([name, ...values]) => c[name](...values))).assertAsPainted(
      (context) => calls.forEach((call) => direct(context, call)),
    );
}

const both = (record, paint) => () => draw(64, 64, record).assertAsPainted(paint);
const ZIGZAG = [
  ["move_to", 8, 56],
  ["line_to", 20, 12],
  ["line_to", 32, 50],
  ["line_to", 56, 20],
];
const box = (x, y) => ["fill_rect", x, y, 12, 8];

export const cases = {
  rectangles: sameAsCanvas(
    ["set_fill", "rgb(200 30 0 / 50%)"],
    ["fill_rect", 2.5, 3, 50, 40],
    ["set_stroke", "teal"],
    ["set_global_alpha", 0.75],
    ["stroke_rect", 10, 12, 45, 41],
    ["clear_rect", 20, 5, 7, 30],
  ),

  "every kind of segment": sameAsCanvas(
    ["rect", 0, 0, 64, 64],
    ["begin_path"],
    ["move_to", 2, 2],
    ["quadratic_curve_to", 30, 0, 20, 14],
    ["bezier_curve_to", 40, 30, 50, -9, 60, 9],
    ["arc_to", 62, 40, 30, 30, 8],
    ["close_path"],
    ["arc", 14, 40, 9, 0.5, 2, true],
    ["ellipse", 44, 48, 12, 6, 0.5, 1, 5, false],
    ["rect", 3, 54, 20, 6],
    ["set_fill", "gold"],
    ["fill"],
    ["stroke"],
  ),

  "the pen": sameAsCanvas(
    ["set_line_width", 6],
    ["set_miter_limit", 2],
    ...ZIGZAG,
    ["stroke"],
    ["set_line_width", 3],
    ["set_stroke", "red"],
    ["set_line_cap", "round"],
    ["set_line_join", "round"],
    ["set_line_dash", [9, 5, 2]],
    ["set_line_dash_offset", 3],
    ["stroke"],
  ),

  transforms: sameAsCanvas(
    ...[["translate", 9, 4], box(0, 0), ["scale", 2, 0.5], box(0, 30), ["save"]],
    ...[["rotate", 0.5], box(12, 30), ["restore"], ["transform", 1, 0.5, 0, 1, 2, 60], box(0, 0)],
    ...[["set_transform", 0, 1, 1, 0, 50, 3], box(0, 0), ["reset_transform"], box(50, 50)],
  ),

  "a path keeps the transform of each point, and grows after it is drawn": sameAsCanvas(
    ...[["move_to", 4, 4], ["save"], ["translate", 32, 0], ["line_to", 4, 4], ["restore"]],
    ...[["line_to", 4, 40], ["scale", 4, 1], ["stroke"], ["line_to", 15, 60], ["stroke"]],
  ),

  "restore brings back a style that is then set again": sameAsCanvas(
    ...[["save"], ["set_fill", "red"], ["set_line_width", 4], ["set_global_alpha", 0.5]],
    ...[["restore"], ["restore"], box(0, 0), ["set_fill", "red"], ["set_line_width", 4]],
    ...[["set_global_alpha", 0.5], box(20, 0), ["stroke_rect", 20, 20, 20, 20]],
  ),

  "numbers that are not finite are ignored": sameAsCanvas(
    ...[
      ["translate", NaN, 0],
      ["rotate", Infinity],
      ["set_transform", 1, 0, 0, NaN, 0, 0],
    ],
    ...[
      ["set_global_alpha", NaN],
      ["set_line_width", -Infinity],
      ["set_line_dash", [NaN, -1]],
    ],
    ...[...ZIGZAG, ["line_to", NaN, 0], ["arc", NaN, 0, -1, 0, 1, false], ["stroke"]],
  ),

  text: sameAsCanvas(
    ["set_font", "bold 18px serif"],
    ["set_text_align", "center"],
    ["set_text_baseline", "top"],
    ["fill_text", "Aé→", 30, 4],
    ["stroke_text", "xy", 30, 30],
  ),

  "shadows and operations": sameAsCanvas(
    ...[
      ["set_shadow_color", "blue"],
      ["set_shadow_blur", 4],
      ["set_shadow_offset_x", 9],
    ],
    ...[["set_shadow_offset_y", -5], box(20, 20), ["set_global_composite_operation", "xor"]],
    box(25, 23),
  ),

  "both halves of set_shadow, and clear_shadow": both(
    (c) => {
      c.set_shadow("red", 6);
      c.fill_rect(8, 8, 9, 9);
      c.set_shadow_rgba([0, 255, 0, 255]);
      c.fill_rect(40, 8, 9, 9);
      c.clear_shadow();
      c.fill_rect(8, 40, 9, 9);
    },
    (context) => {
      Object.assign(context, { shadowColor: "red", shadowBlur: 6 }).fillRect(8, 8, 9, 9);
      Object.assign(context, { shadowColor: "lime" }).fillRect(40, 8, 9, 9);
      Object.assign(context, { shadowBlur: 0 }).fillRect(8, 40, 9, 9);
    },
  ),

  "spaced and narrowed text": both(
    (c) => {
      c.set_letter_spacing(3);
      c.set_font("16px serif");
      c.fill_text_within("narrowed", 2, 20, 50);
      c.stroke_text_within("as is", 2, 50, 900);
    },
    (context) => {
      Object.assign(context, { font: "16px serif", letterSpacing: "3px" });
      context.fillText("narrowed", 2, 20, 50);
      context.strokeText("as is", 2, 50);
    },
  ),

  "round rectangles with one to four radii": both(
    (c) => {
      const radii = [
        [9, 4],
        [2, 2],
        [5, 7],
        [0, 0],
      ];
      radii.forEach((_, i) => c.round_rect(2, 1 + 16 * i, 40, 14, radii.slice(0, i + 1)));
      c.fill();
    },
    (context) => {
      const radii = [{ x: 9, y: 4 }, 2, { x: 5, y: 7 }, 0];
      radii.forEach((_, i) => context.roundRect(2, 1 + 16 * i, 40, 14, radii.slice(0, i + 1)));
      context.fill();
    },
  ),

  "gradients, whose later stops show": both(
    (c) => {
      c.create_linear_gradient(1, 0, 2, 60, 9);
      c.create_radial_gradient(2, 30, 32, 2, 34, 30, 25);
      c.create_conic_gradient(3, 1, 32, 52);
      for (const number of [1, 2, 3]) {
        c.add_color_stop(number, 0, "red");
        c.set_fill_gradient(number);
        c.add_rgba_stop(number, 0.75, [0, 0, 255, 51]);
        c.fill_rect(0, 20 * number - 20, 64, 20);
      }
      c.set_stroke_gradient(1);
      c.stroke_rect(0.5, 62.5, 60, 9);
    },
    (context) => {
      const gradients = [
        context.createLinearGradient(0, 2, 60, 9),
        context.createRadialGradient(30, 32, 2, 34, 30, 25),
        context.createConicGradient(1, 32, 52),
      ];
      gradients.forEach((fillStyle, i) => {
        fillStyle.addColorStop(0, "red");
        fillStyle.addColorStop(0.75, "#0000ff33");
        Object.assign(context, { fillStyle }).fillRect(0, 20 * i, 64, 20);
      });
      Object.assign(context, { strokeStyle: gradients[0] }).strokeRect(0.5, 62.5, 60, 9);
    },
  ),

  "fills and clips by either rule"() {
    const ways = [
      [(c) => c.fill(), "KKK."],
      [(c) => c.fill_even_odd(), "K.K."],
      [(c) => (c.clip(), c.fill_rect(0, 0, 4, 1)), "KKK."],
      [(c) => (c.clip_even_odd(), c.fill_rect(0, 0, 4, 1)), "K.K."],
    ];
    for (const [paint, art] of ways) {
      draw(4, 1, (c) => (c.rect(0, 0, 3, 1), c.rect(1, 0, 1, 1), paint(c))).assertArt(art);
    }
  },

  "a transform in full precision"() {
    draw(3, 1, (c) => {
      c.set_transform_64([
        [1, 0],
        [0, 1],
        [2 ** 24 + 1, 0],
      ]);
      c.translate(-(2 ** 24), 0);
      c.fill_rect(0, 0, 1, 1);
    }).assertArt(".K.");
  },
};
