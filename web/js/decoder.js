// Generated from the opcode table. To rewrite it, run
// `FELLSWOOP_BLESS=1 cargo test -p fellswoop-player`.

import {
  set_fill,
  set_stroke,
  set_line_width,
  set_font,
  set_text_align,
  set_text_baseline,
  set_global_alpha,
  set_line_cap,
  fill_rect,
  stroke_rect,
  clear_rect,
  begin_path,
  move_to,
  line_to,
  close_path,
  arc,
  ellipse,
  rect,
  bezier_curve_to,
  fill,
  stroke,
  clip,
  fill_text,
  stroke_text,
  save,
  restore,
  translate,
  scale,
  rotate,
  set_transform,
  reset_transform,
  create_linear_gradient,
  create_radial_gradient,
  add_color_stop,
  set_fill_gradient,
  set_stroke_gradient,
  draw_surface,
  draw_surface_scaled,
  draw_surface_part,
  set_shadow,
  clear_shadow,
  begin_surface,
  end_surface,
  set_fill_rgba,
  set_stroke_rgba,
  set_line_join,
  set_miter_limit,
  set_line_dash,
  set_line_dash_offset,
  set_global_composite_operation,
  set_image_smoothing_enabled,
  set_shadow_color,
  set_shadow_rgba,
  set_shadow_blur,
  set_shadow_offset_x,
  set_shadow_offset_y,
  set_letter_spacing,
  set_fill_pattern,
  set_stroke_pattern,
  quadratic_curve_to,
  arc_to,
  round_rect,
  fill_even_odd,
  clip_even_odd,
  fill_path,
  stroke_path,
  clip_path,
  add_path,
  transform,
  reset_state,
  create_conic_gradient,
  add_rgba_stop,
  fill_text_within,
  stroke_text_within,
  add_font,
  stroke_polyline,
  fill_area,
  fill_circles,
  fill_rects,
  set_transform_64,
  set_base_transform,
  draw_image,
  draw_cell,
  draw_sprite,
  draw_batch,
  draw_tile_map,
  draw_nine_slice,
  define_image,
  update_image,
  define_bake,
  define_bank,
  define_batch,
  update_batch,
  define_tile_map,
  update_tile_map,
  define_path,
  define_font,
  define_copy,
  drop_resource,
  set_palettes,
  define_indexed_image,
  draw_tile_layer,
  define_lattice_map,
  update_tile_set,
  paint_sprites,
} from "./commands/index.js";

/** @import { Replay } from "./replay.js" */

/**
 * @typedef {object} Command
 * @property {(replay: Replay, color: string) => void} set_fill
 * @property {(replay: Replay, color: string) => void} set_stroke
 * @property {(replay: Replay, width: number) => void} set_line_width
 * @property {(replay: Replay, font: string) => void} set_font
 * @property {(replay: Replay, keyword: string) => void} set_text_align
 * @property {(replay: Replay, keyword: string) => void} set_text_baseline
 * @property {(replay: Replay, alpha: number) => void} set_global_alpha
 * @property {(replay: Replay, keyword: string) => void} set_line_cap
 * @property {(replay: Replay, x: number, y: number, width: number, height: number) => void} fill_rect
 * @property {(replay: Replay, x: number, y: number, width: number, height: number) => void} stroke_rect
 * @property {(replay: Replay, x: number, y: number, width: number, height: number) => void} clear_rect
 * @property {(replay: Replay) => void} begin_path
 * @property {(replay: Replay, x: number, y: number) => void} move_to
 * @property {(replay: Replay, x: number, y: number) => void} line_to
 * @property {(replay: Replay) => void} close_path
 * @property {(replay: Replay, x: number, y: number, radius: number, start: number, end: number, anticlockwise: boolean) => void} arc
 * @property {(replay: Replay, x: number, y: number, radius_x: number, radius_y: number, rotation: number, start: number, end: number, anticlockwise: boolean) => void} ellipse
 * @property {(replay: Replay, x: number, y: number, width: number, height: number) => void} rect
 * @property {(replay: Replay, x1: number, y1: number, x2: number, y2: number, x: number, y: number) => void} bezier_curve_to
 * @property {(replay: Replay) => void} fill
 * @property {(replay: Replay) => void} stroke
 * @property {(replay: Replay) => void} clip
 * @property {(replay: Replay, text: string, x: number, y: number) => void} fill_text
 * @property {(replay: Replay, text: string, x: number, y: number) => void} stroke_text
 * @property {(replay: Replay) => void} save
 * @property {(replay: Replay) => void} restore
 * @property {(replay: Replay, x: number, y: number) => void} translate
 * @property {(replay: Replay, x: number, y: number) => void} scale
 * @property {(replay: Replay, angle: number) => void} rotate
 * @property {(replay: Replay, a: number, b: number, c: number, d: number, e: number, f: number) => void} set_transform
 * @property {(replay: Replay) => void} reset_transform
 * @property {(replay: Replay, gradient: number, x0: number, y0: number, x1: number, y1: number) => void} create_linear_gradient
 * @property {(replay: Replay, gradient: number, x0: number, y0: number, r0: number, x1: number, y1: number, r1: number) => void} create_radial_gradient
 * @property {(replay: Replay, gradient: number, offset: number, color: string) => void} add_color_stop
 * @property {(replay: Replay, gradient: number) => void} set_fill_gradient
 * @property {(replay: Replay, gradient: number) => void} set_stroke_gradient
 * @property {(replay: Replay, surface: number, x: number, y: number) => void} draw_surface
 * @property {(replay: Replay, surface: number, x: number, y: number, width: number, height: number) => void} draw_surface_scaled
 * @property {(replay: Replay, surface: number, source_x: number, source_y: number, source_width: number, source_height: number, x: number, y: number, width: number, height: number) => void} draw_surface_part
 * @property {(replay: Replay, color: string, blur: number) => void} set_shadow
 * @property {(replay: Replay) => void} clear_shadow
 * @property {(replay: Replay, surface: number, width: number, height: number) => void} begin_surface
 * @property {(replay: Replay) => void} end_surface
 * @property {(replay: Replay, color: number) => void} set_fill_rgba
 * @property {(replay: Replay, color: number) => void} set_stroke_rgba
 * @property {(replay: Replay, keyword: string) => void} set_line_join
 * @property {(replay: Replay, limit: number) => void} set_miter_limit
 * @property {(replay: Replay, lengths: number, lengths_count: number) => void} set_line_dash
 * @property {(replay: Replay, offset: number) => void} set_line_dash_offset
 * @property {(replay: Replay, keyword: string) => void} set_global_composite_operation
 * @property {(replay: Replay, enabled: boolean) => void} set_image_smoothing_enabled
 * @property {(replay: Replay, color: string) => void} set_shadow_color
 * @property {(replay: Replay, color: number) => void} set_shadow_rgba
 * @property {(replay: Replay, blur: number) => void} set_shadow_blur
 * @property {(replay: Replay, offset: number) => void} set_shadow_offset_x
 * @property {(replay: Replay, offset: number) => void} set_shadow_offset_y
 * @property {(replay: Replay, spacing: number) => void} set_letter_spacing
 * @property {(replay: Replay, image: number, repetition: string, a: number, b: number, c: number, d: number, e: number, f: number) => void} set_fill_pattern
 * @property {(replay: Replay, image: number, repetition: string, a: number, b: number, c: number, d: number, e: number, f: number) => void} set_stroke_pattern
 * @property {(replay: Replay, x1: number, y1: number, x: number, y: number) => void} quadratic_curve_to
 * @property {(replay: Replay, x1: number, y1: number, x2: number, y2: number, radius: number) => void} arc_to
 * @property {(replay: Replay, x: number, y: number, width: number, height: number, radii: number, radii_count: number) => void} round_rect
 * @property {(replay: Replay) => void} fill_even_odd
 * @property {(replay: Replay) => void} clip_even_odd
 * @property {(replay: Replay, path: number, even_odd: boolean) => void} fill_path
 * @property {(replay: Replay, path: number) => void} stroke_path
 * @property {(replay: Replay, path: number, even_odd: boolean) => void} clip_path
 * @property {(replay: Replay, path: number) => void} add_path
 * @property {(replay: Replay, a: number, b: number, c: number, d: number, e: number, f: number) => void} transform
 * @property {(replay: Replay) => void} reset_state
 * @property {(replay: Replay, gradient: number, angle: number, x: number, y: number) => void} create_conic_gradient
 * @property {(replay: Replay, gradient: number, offset: number, color: number) => void} add_rgba_stop
 * @property {(replay: Replay, text: number, text_count: number, x: number, y: number, max_width: number) => void} fill_text_within
 * @property {(replay: Replay, text: number, text_count: number, x: number, y: number, max_width: number) => void} stroke_text_within
 * @property {(replay: Replay, font: number) => void} add_font
 * @property {(replay: Replay, points: number, points_count: number) => void} stroke_polyline
 * @property {(replay: Replay, baseline: number, points: number, points_count: number) => void} fill_area
 * @property {(replay: Replay, circles: number, circles_count: number) => void} fill_circles
 * @property {(replay: Replay, rects: number, rects_count: number) => void} fill_rects
 * @property {(replay: Replay, columns: number, columns_count: number) => void} set_transform_64
 * @property {(replay: Replay, scale_x: number, scale_y: number, x: number, y: number) => void} set_base_transform
 * @property {(replay: Replay, image: number, source_x: number, source_y: number, source_width: number, source_height: number, x: number, y: number, width: number, height: number, tint: number) => void} draw_image
 * @property {(replay: Replay, bank: number, cell: number, x: number, y: number) => void} draw_cell
 * @property {(replay: Replay, bank: number, sprite: number) => void} draw_sprite
 * @property {(replay: Replay, batch: number) => void} draw_batch
 * @property {(replay: Replay, map: number, first: number, count: number) => void} draw_tile_map
 * @property {(replay: Replay, image: number, left: number, top: number, right: number, bottom: number, x: number, y: number, width: number, height: number) => void} draw_nine_slice
 * @property {(replay: Replay, id: number, width: number, height: number, pixels: number, pixels_count: number) => void} define_image
 * @property {(replay: Replay, id: number, x: number, y: number, width: number, height: number, pixels: number, pixels_count: number) => void} update_image
 * @property {(replay: Replay, id: number, width: number, height: number, resources: number, resources_count: number, commands: number, commands_count: number) => void} define_bake
 * @property {(replay: Replay, id: number, image: number, cells: number, cells_count: number) => void} define_bank
 * @property {(replay: Replay, id: number, bank: number, sprites: number, sprites_count: number) => void} define_batch
 * @property {(replay: Replay, id: number, first: number, sprites: number, sprites_count: number) => void} update_batch
 * @property {(replay: Replay, id: number, bank: number, columns: number, rows: number, tiles: number, tiles_count: number) => void} define_tile_map
 * @property {(replay: Replay, id: number, layer: number, column: number, row: number, tiles: number, tiles_count: number) => void} update_tile_map
 * @property {(replay: Replay, id: number, verbs: number, verbs_count: number, points: number, points_count: number) => void} define_path
 * @property {(replay: Replay, id: number, family: string, data: number, data_count: number) => void} define_font
 * @property {(replay: Replay, id: number, original: number) => void} define_copy
 * @property {(replay: Replay, id: number) => void} drop_resource
 * @property {(replay: Replay, size: number, colors: number, colors_count: number) => void} set_palettes
 * @property {(replay: Replay, id: number, width: number, height: number, colors: number, colors_count: number, indices: number, indices_count: number) => void} define_indexed_image
 * @property {(replay: Replay, map: number, layer: number, tint: number) => void} draw_tile_layer
 * @property {(replay: Replay, id: number, bank: number, columns: number, rows: number, column_step: number, row_step_x: number, row_step_y: number, stagger: number, sprites: number, sprites_count: number, tiles: number, tiles_count: number) => void} define_lattice_map
 * @property {(replay: Replay, id: number, bank: number, sprites: number, sprites_count: number) => void} update_tile_set
 * @property {(replay: Replay, bank: number, as_stroke: boolean, sprites: number, sprites_count: number) => void} paint_sprites
 */

/**
 * By opcode, what plays the command between two offsets. One `switch` would be too large for the
 * engine to inline into, and each number that it passed on would be allocated.
 *
 * @type {((replay: Replay, view: DataView, at: number, next: number) => void)[]}
 */
export const DECODERS = Array.from({
  length: 256,
  0x01: (replay, view, at, next) => set_fill(replay, replay.string(at + 1)),
  0x02: (replay, view, at, next) => set_stroke(replay, replay.string(at + 1)),
  0x03: (replay, view, at, next) => set_line_width(replay, view.getFloat32(at + 1, true)),
  0x04: (replay, view, at, next) => set_font(replay, replay.string(at + 1)),
  0x05: (replay, view, at, next) => set_text_align(replay, replay.string(at + 1)),
  0x06: (replay, view, at, next) => set_text_baseline(replay, replay.string(at + 1)),
  0x07: (replay, view, at, next) => set_global_alpha(replay, view.getFloat32(at + 1, true)),
  0x08: (replay, view, at, next) => set_line_cap(replay, replay.string(at + 1)),
  0x10: (replay, view, at, next) => fill_rect(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0x11: (replay, view, at, next) => stroke_rect(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0x12: (replay, view, at, next) => clear_rect(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0x20: (replay, view, at, next) => begin_path(replay),
  0x21: (replay, view, at, next) => move_to(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true)),
  0x22: (replay, view, at, next) => line_to(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true)),
  0x23: (replay, view, at, next) => close_path(replay),
  0x24: (replay, view, at, next) => arc(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getUint8(at + 21) > 0),
  0x25: (replay, view, at, next) => ellipse(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true), view.getFloat32(at + 25, true), view.getUint8(at + 29) > 0),
  0x26: (replay, view, at, next) => rect(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0x27: (replay, view, at, next) => bezier_curve_to(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true)),
  0x28: (replay, view, at, next) => fill(replay),
  0x29: (replay, view, at, next) => stroke(replay),
  0x2a: (replay, view, at, next) => clip(replay),
  0x30: (replay, view, at, next) => fill_text(replay, replay.string(at + 1), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0x31: (replay, view, at, next) => stroke_text(replay, replay.string(at + 1), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0x40: (replay, view, at, next) => save(replay),
  0x41: (replay, view, at, next) => restore(replay),
  0x42: (replay, view, at, next) => translate(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true)),
  0x43: (replay, view, at, next) => scale(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true)),
  0x44: (replay, view, at, next) => rotate(replay, view.getFloat32(at + 1, true)),
  0x45: (replay, view, at, next) => set_transform(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true)),
  0x46: (replay, view, at, next) => reset_transform(replay),
  0x50: (replay, view, at, next) => create_linear_gradient(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true), view.getFloat32(at + 11, true), view.getFloat32(at + 15, true)),
  0x51: (replay, view, at, next) => create_radial_gradient(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true), view.getFloat32(at + 11, true), view.getFloat32(at + 15, true), view.getFloat32(at + 19, true), view.getFloat32(at + 23, true)),
  0x52: (replay, view, at, next) => add_color_stop(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), replay.string(at + 7)),
  0x53: (replay, view, at, next) => set_fill_gradient(replay, view.getUint16(at + 1, true)),
  0x54: (replay, view, at, next) => set_stroke_gradient(replay, view.getUint16(at + 1, true)),
  0x60: (replay, view, at, next) => draw_surface(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true)),
  0x61: (replay, view, at, next) => draw_surface_scaled(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true), view.getFloat32(at + 11, true), view.getFloat32(at + 15, true)),
  0x62: (replay, view, at, next) => draw_surface_part(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true), view.getFloat32(at + 11, true), view.getFloat32(at + 15, true), view.getFloat32(at + 19, true), view.getFloat32(at + 23, true), view.getFloat32(at + 27, true), view.getFloat32(at + 31, true)),
  0x70: (replay, view, at, next) => set_shadow(replay, replay.string(at + 1), view.getFloat32(next - 4, true)),
  0x71: (replay, view, at, next) => clear_shadow(replay),
  0x80: (replay, view, at, next) => begin_surface(replay, view.getUint16(at + 1, true), view.getUint16(at + 3, true), view.getUint16(at + 5, true)),
  0x81: (replay, view, at, next) => end_surface(replay),
  0x90: (replay, view, at, next) => set_fill_rgba(replay, view.getInt32(at + 1, true)),
  0x91: (replay, view, at, next) => set_stroke_rgba(replay, view.getInt32(at + 1, true)),
  0x92: (replay, view, at, next) => set_line_join(replay, replay.string(at + 1)),
  0x93: (replay, view, at, next) => set_miter_limit(replay, view.getFloat32(at + 1, true)),
  0x94: (replay, view, at, next) => set_line_dash(replay, at + 5, view.getUint32(at + 1, true)),
  0x95: (replay, view, at, next) => set_line_dash_offset(replay, view.getFloat32(at + 1, true)),
  0x96: (replay, view, at, next) => set_global_composite_operation(replay, replay.string(at + 1)),
  0x97: (replay, view, at, next) => set_image_smoothing_enabled(replay, view.getUint8(at + 1) > 0),
  0x98: (replay, view, at, next) => set_shadow_color(replay, replay.string(at + 1)),
  0x99: (replay, view, at, next) => set_shadow_rgba(replay, view.getInt32(at + 1, true)),
  0x9a: (replay, view, at, next) => set_shadow_blur(replay, view.getFloat32(at + 1, true)),
  0x9b: (replay, view, at, next) => set_shadow_offset_x(replay, view.getFloat32(at + 1, true)),
  0x9c: (replay, view, at, next) => set_shadow_offset_y(replay, view.getFloat32(at + 1, true)),
  0x9d: (replay, view, at, next) => set_letter_spacing(replay, view.getFloat32(at + 1, true)),
  0x9e: (replay, view, at, next) => set_fill_pattern(replay, view.getUint32(at + 1, true), replay.string(at + 5), view.getFloat32(next - 24, true), view.getFloat32(next - 20, true), view.getFloat32(next - 16, true), view.getFloat32(next - 12, true), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0x9f: (replay, view, at, next) => set_stroke_pattern(replay, view.getUint32(at + 1, true), replay.string(at + 5), view.getFloat32(next - 24, true), view.getFloat32(next - 20, true), view.getFloat32(next - 16, true), view.getFloat32(next - 12, true), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0xa0: (replay, view, at, next) => quadratic_curve_to(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0xa1: (replay, view, at, next) => arc_to(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true)),
  0xa2: (replay, view, at, next) => round_rect(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), at + 21, view.getUint32(at + 17, true)),
  0xa3: (replay, view, at, next) => fill_even_odd(replay),
  0xa4: (replay, view, at, next) => clip_even_odd(replay),
  0xa5: (replay, view, at, next) => fill_path(replay, view.getUint32(at + 1, true), view.getUint8(at + 5) > 0),
  0xa6: (replay, view, at, next) => stroke_path(replay, view.getUint32(at + 1, true)),
  0xa7: (replay, view, at, next) => clip_path(replay, view.getUint32(at + 1, true), view.getUint8(at + 5) > 0),
  0xa8: (replay, view, at, next) => add_path(replay, view.getUint32(at + 1, true)),
  0xa9: (replay, view, at, next) => transform(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true)),
  0xaa: (replay, view, at, next) => reset_state(replay),
  0xab: (replay, view, at, next) => create_conic_gradient(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getFloat32(at + 7, true), view.getFloat32(at + 11, true)),
  0xac: (replay, view, at, next) => add_rgba_stop(replay, view.getUint16(at + 1, true), view.getFloat32(at + 3, true), view.getInt32(at + 7, true)),
  0xad: (replay, view, at, next) => fill_text_within(replay, at + 5, view.getUint32(at + 1, true), view.getFloat32(next - 12, true), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0xae: (replay, view, at, next) => stroke_text_within(replay, at + 5, view.getUint32(at + 1, true), view.getFloat32(next - 12, true), view.getFloat32(next - 8, true), view.getFloat32(next - 4, true)),
  0xaf: (replay, view, at, next) => add_font(replay, view.getUint32(at + 1, true)),
  0xb0: (replay, view, at, next) => stroke_polyline(replay, at + 5, view.getUint32(at + 1, true)),
  0xb1: (replay, view, at, next) => fill_area(replay, view.getFloat32(at + 1, true), at + 9, view.getUint32(at + 5, true)),
  0xb2: (replay, view, at, next) => fill_circles(replay, at + 5, view.getUint32(at + 1, true)),
  0xb3: (replay, view, at, next) => fill_rects(replay, at + 5, view.getUint32(at + 1, true)),
  0xb8: (replay, view, at, next) => set_transform_64(replay, at + 5, view.getUint32(at + 1, true)),
  0xb9: (replay, view, at, next) => set_base_transform(replay, view.getFloat32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0xc0: (replay, view, at, next) => draw_image(replay, view.getUint32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true), view.getFloat32(at + 25, true), view.getFloat32(at + 29, true), view.getFloat32(at + 33, true), view.getInt32(at + 37, true)),
  0xc1: (replay, view, at, next) => draw_cell(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true)),
  0xc2: (replay, view, at, next) => draw_sprite(replay, view.getUint32(at + 1, true), at + 5),
  0xc3: (replay, view, at, next) => draw_batch(replay, view.getUint32(at + 1, true)),
  0xc4: (replay, view, at, next) => draw_tile_map(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint16(at + 7, true)),
  0xc5: (replay, view, at, next) => draw_nine_slice(replay, view.getUint32(at + 1, true), view.getFloat32(at + 5, true), view.getFloat32(at + 9, true), view.getFloat32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true), view.getFloat32(at + 25, true), view.getFloat32(at + 29, true), view.getFloat32(at + 33, true)),
  0xd0: (replay, view, at, next) => define_image(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint16(at + 7, true), at + 13, view.getUint32(at + 9, true)),
  0xd1: (replay, view, at, next) => update_image(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint16(at + 7, true), view.getUint16(at + 9, true), view.getUint16(at + 11, true), at + 17, view.getUint32(at + 13, true)),
  0xd2: (replay, view, at, next) => define_bake(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint16(at + 7, true), at + 13, view.getUint32(at + 9, true), at + 4 * view.getUint32(at + 9, true) + 17, view.getUint32(at + 4 * view.getUint32(at + 9, true) + 13, true)),
  0xd3: (replay, view, at, next) => define_bank(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), at + 13, view.getUint32(at + 9, true)),
  0xd4: (replay, view, at, next) => define_batch(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), at + 13, view.getUint32(at + 9, true)),
  0xd5: (replay, view, at, next) => update_batch(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), at + 13, view.getUint32(at + 9, true)),
  0xd6: (replay, view, at, next) => define_tile_map(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), view.getUint32(at + 9, true), view.getUint32(at + 13, true), at + 21, view.getUint32(at + 17, true)),
  0xd7: (replay, view, at, next) => update_tile_map(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint32(at + 7, true), view.getUint32(at + 11, true), at + 19, view.getUint32(at + 15, true)),
  0xd8: (replay, view, at, next) => define_path(replay, view.getUint32(at + 1, true), at + 9, view.getUint32(at + 5, true), at + 1 * view.getUint32(at + 5, true) + 13, view.getUint32(at + 1 * view.getUint32(at + 5, true) + 9, true)),
  0xd9: (replay, view, at, next) => define_font(replay, view.getUint32(at + 1, true), replay.string(at + 5), at + view.getUint16(at + 5, true) + 11, view.getUint32(at + view.getUint16(at + 5, true) + 7, true)),
  0xda: (replay, view, at, next) => define_copy(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true)),
  0xdb: (replay, view, at, next) => drop_resource(replay, view.getUint32(at + 1, true)),
  0xe0: (replay, view, at, next) => set_palettes(replay, view.getUint16(at + 1, true), at + 7, view.getUint32(at + 3, true)),
  0xe1: (replay, view, at, next) => define_indexed_image(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getUint16(at + 7, true), at + 13, view.getUint32(at + 9, true), at + 4 * view.getUint32(at + 9, true) + 17, view.getUint32(at + 4 * view.getUint32(at + 9, true) + 13, true)),
  0xf0: (replay, view, at, next) => draw_tile_layer(replay, view.getUint32(at + 1, true), view.getUint16(at + 5, true), view.getInt32(at + 7, true)),
  0xf1: (replay, view, at, next) => define_lattice_map(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), view.getUint32(at + 9, true), view.getUint32(at + 13, true), view.getFloat32(at + 17, true), view.getFloat32(at + 21, true), view.getFloat32(at + 25, true), view.getFloat32(at + 29, true), at + 37, view.getUint32(at + 33, true), at + 32 * view.getUint32(at + 33, true) + 41, view.getUint32(at + 32 * view.getUint32(at + 33, true) + 37, true)),
  0xf2: (replay, view, at, next) => update_tile_set(replay, view.getUint32(at + 1, true), view.getUint32(at + 5, true), at + 13, view.getUint32(at + 9, true)),
  0xf3: (replay, view, at, next) => paint_sprites(replay, view.getUint32(at + 1, true), view.getUint8(at + 5) > 0, at + 10, view.getUint32(at + 6, true)),
});
