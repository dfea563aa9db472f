// Commands that are skipped, and bytes that are not commands.

import { encode, join } from "../page/encode.js";
import { OPCODES } from "../page/opcodes.js";
import {
  COLORS,
  Screen,
  assertEqual,
  defineArt,
  defineSwatches,
  draw,
  drawWhole,
} from "../page/screen.js";

const dot = encode((c) => c.fill_rect(0, 0, 1, 1));
const [IMAGE, BANK, BATCH, MAP, EMPTY, BAKE, FONT] = [1, 2, 3, 4, 5, 6, 7];

const stock = (c) => {
  defineArt(c, IMAGE, "RG");
  defineSwatches(c, BANK);
  c.define_batch(BATCH, BANK, []);
  c.define_tile_map(MAP, BANK, 1, 1, [0]);
  c.define_image(EMPTY, 0, 3, []);
  c.define_bake(BAKE, 1, 1, [], [0xff]);
  c.define_font(FONT, "Broken", "no font at all");
  c.create_conic_gradient(1, 0, 0, 0);
};

/** A part of the message, and the command. */
const REFUSED = [
  ['"no such" is not a supported CSS colour', "set_fill", "no such"],
  ["CSS colour", "set_shadow", "", 1],
  ["CSS font", "set_font", "12 px"],
  ["composite operation", "set_global_composite_operation", "hue"],
  ["line cap", "set_line_cap", "Round"],
  ["repetition", "set_fill_pattern", IMAGE, "", 1, 0, 0, 1, 0, 0],
  ["alpha must be", "set_global_alpha", 1.5],
  ["width must be", "set_line_width", 0],
  ["miter limit", "set_miter_limit", 0],
  ["dash must not", "set_line_dash", [1, -1]],
  ["blur must not", "set_shadow_blur", -1],
  ["three columns", "set_transform_64", []],
  ["radius is negative", "arc", 0, 0, -1, 0, 1, false],
  ["radius is negative", "ellipse", 0, 0, 1, -1, 0, 0, 1, false],
  ["radius is negative", "arc_to", 0, 0, 1, 1, -1],
  ["radius is negative", "round_rect", 0, 0, 1, 1, [[1, -1]]],
  ["radius is negative", "fill_circles", [[0, 0, -1, COLORS.R]]],
  ["radii, not 0", "round_rect", 0, 0, 1, 1, []],
  ["must be finite", "create_linear_gradient", 1, NaN, 0, 0, 0],
  ["from 0 to 1", "add_color_stop", 1, 2, "red"],
  ["no gradient has the number 9", "set_stroke_gradient", 9],
  ["no surface has the number 9", "draw_surface", 9, 0, 0],
  ["no bank has the id 1", "draw_cell", IMAGE, 0, 0, 0],
  ["no path has the id @0", "stroke_path", 2 ** 31],
  ["no resource has the id 9", "drop_resource", 9],
  ["no pixels", "draw_nine_slice", EMPTY, 0, 0, 0, 0, 0, 0, 1, 1],
  ["nor overlap", "draw_nine_slice", IMAGE, 2, 0, 1, 0, 0, 0, 9, 9],
  ["malformed: unknown opcode 0xff", "draw_image", BAKE, 0, 0, 1, 1, 0, 0, 1, 1, COLORS.W],
  ["no layer 1 in a map of 1", "draw_tile_map", MAP, 0, 2],
  ["not a font", "add_font", FONT],
  ["expected 2 pixels, but got 1", "define_image", IMAGE, 2, 1, [COLORS.B]],
  ["limit of 16384", "define_bake", IMAGE, 16385, 1, [], []],
  ["kept for attachments", "define_copy", 2 ** 31, IMAGE],
  ["does not lie within", "update_image", IMAGE, 2, 0, 1, 1, [COLORS.B]],
  ["no pixels of its own", "update_image", BAKE, 0, 0, 1, 1, [COLORS.B]],
  ["does not lie within", "define_bank", IMAGE, IMAGE, [[2 ** 32 - 1, 0, 1, 1]]],
  ["no sprite 1 in a batch of 0", "update_batch", BATCH, 1, []],
  ["no cell 4", "define_tile_map", IMAGE, BANK, 1, 1, [4]],
  ["expected 0 tiles", "define_tile_map", IMAGE, BANK, 2, 1, [0]],
  ["no tile at column 1", "update_tile_map", MAP, 0, 0, 0, [0, 0]],
  ["do not make a path", "define_path", IMAGE, [9], [[0, 0]]],
  ["do not make a path", "define_path", IMAGE, [0], [[NaN, 0]]],
];

export const cases = {
  "a refused command is named with its offset, and changes nothing"() {
    for (const [message, name, ...values] of REFUSED) {
      const screen = draw(3, 1, stock);
      const { skipped, commands } = screen.player.play(
        encode(
          (c) => (c.save(), c[name](...values), drawWhole(c, IMAGE, 2, 1), c.fill_rect(2, 0, 1, 1)),
        ),
      );
      const seen = skipped.map((s) => [
        s.offset,
        s.command,
        s.message.includes(message) || s.message,
      ]);
      assertEqual([commands, seen], [4, [[1, name, true]]]);
      screen.assertArt("RGK");
    }
  },

  "a call that the browser throws on does not lose the frame"() {
    const screen = new Screen(1, 1);
    screen.context.strokeRect = () => {
      throw new RangeError("not today");
    };
    const { skipped } = screen.player.play(join([encode((c) => c.stroke_rect(0, 0, 1, 1)), dot]));
    assertEqual(
      skipped.map((s) => [s.kind, s.message]),
      [["Rejected", "RangeError: not today"]],
    );
    screen.assertArt("K");
  },

  "past a hundred, skipped commands are only counted"() {
    const frame = join(Array(150).fill(encode((c) => c.set_line_width(-1))));
    const { skipped, skippedCount } = new Screen(1, 1).player.play(frame);
    assertEqual([skipped.length, skippedCount], [100, 150]);
  },

  "a fault within a bake is reported where the bake is drawn"() {
    const commands = encode((c) => c.end_surface());
    const { player } = draw(1, 1, (c) => c.define_bake(1, 1, 1, [], commands));
    const { skipped } = player.play(encode((c) => (c.save(), drawWhole(c, 1, 1, 1))));
    assertEqual(
      skipped.map((s) => [s.offset, s.command, s.kind]),
      [[1, "end_surface", "SurfaceInBake"]],
    );
  },

  "past the limit of saves, restores still pair up"() {
    const screen = draw(1, 1, (c) => (c.save(), c.set_fill("lime")));
    const many = (opcode) => new Uint8Array(65_536).fill(opcode);
    const { skipped } = screen.player.play(
      join([many(OPCODES.save[0]), many(OPCODES.restore[0]), dot]),
    );
    assertEqual(
      skipped.map((s) => s.kind),
      ["SavesTooDeep"],
    );
    screen.assertArt("G");
  },

  "an unknown opcode ends the frame"() {
    const known = Object.values(OPCODES).map(([opcode]) => opcode);
    for (let opcode = 0; opcode < 256; opcode++) {
      if (known.includes(opcode)) continue;
      const screen = new Screen(2, 1);
      const { error } = screen.player.play(
        join([dot, [opcode], encode((c) => c.fill_rect(1, 0, 1, 1))]),
      );
      assertEqual([error.offset, error.opcode, error.command], [17, opcode, ""]);
      screen.assertArt("K.");
    }
  },

  "a command that is cut short anywhere is named, whatever follows in memory"() {
    const { player } = new Screen(1, 1);
    for (const [, name, ...values] of REFUSED) {
      const frame = join([dot, encode((c) => c[name](...values))]);
      for (let length = dot.length + 1; length < frame.length; length++) {
        const { error, commands } = player.play(frame.subarray(0, length));
        assertEqual([commands, error.message], [1, `\`${name}\` at byte 17 is cut short`]);
      }
    }
  },

  "a string loses its byte-order mark, and has bad bytes replaced"() {
    const screen = new Screen(1, 1);
    const faults = screen.faults((c) => (c.set_fill("\ufeffred"), c.set_fill([0x61, 0xff])));
    assertEqual(faults, ['"a\ufffd" is not a supported CSS colour']);
    screen.draw((c) => c.fill_rect(0, 0, 1, 1)).assertArt("R");
  },
};
