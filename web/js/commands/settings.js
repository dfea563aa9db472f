// The commands that set the pen, the shadow and how pixels combine.

import { TRANSPARENT, spellColor } from "../css.js";
import { oneOf, outOfRange } from "../faults.js";
import { checkedColor } from "./paints.js";

/** @import { Command } from "../decoder.js" */
/** @import { Target } from "../target.js" */

/** @type {CanvasLineCap[]} */
const LINE_CAPS = ["butt", "round", "square"];
/** @type {CanvasLineJoin[]} */
const LINE_JOINS = ["miter", "round", "bevel"];
const CLEARING_OPERATIONS = [
  "copy",
  "source-in",
  "source-out",
  "destination-in",
  "destination-atop",
];
/** Canvas has more, which the other back ends would refuse. */
const OPERATIONS = /** @type {GlobalCompositeOperation[]} */ ([
  ...["source-over", "source-atop", "destination-over", "destination-out"],
  ...["xor", "clear", "lighter", "multiply", "screen"],
  ...CLEARING_OPERATIONS,
]);

/**
 * Whether to take a number. One that is not finite is ignored, and any other must keep the rule.
 *
 * @param {number} value
 * @param {boolean} keepsRule
 * @param {string} rule
 */
function accepts(value, keepsRule, rule) {
  if (!Number.isFinite(value)) return false;
  if (!keepsRule) throw outOfRange(rule);
  return true;
}

/** @type {Command["set_global_alpha"]} */
export const set_global_alpha = ({ target }, alpha) => {
  if (accepts(alpha, alpha >= 0 && alpha <= 1, "alpha must be from 0 to 1")) target.setAlpha(alpha);
};

/** @type {Command["set_global_composite_operation"]} */
export const set_global_composite_operation = ({ target }, keyword) => {
  target.context.globalCompositeOperation = oneOf(keyword, OPERATIONS, "composite operation");
  target.state.clears = CLEARING_OPERATIONS.includes(keyword);
};

/** @type {Command["set_image_smoothing_enabled"]} */
export const set_image_smoothing_enabled = ({ target }, enabled) => target.setSmoothing(enabled);

/** @type {Command["set_line_width"]} */
export const set_line_width = ({ target: { context, state } }, width) => {
  if (width !== state.lineWidth && accepts(width, width > 0, "a line's width must be above 0")) {
    context.lineWidth = state.lineWidth = width;
  }
};

/** @type {Command["set_line_cap"]} */
export const set_line_cap = ({ target }, keyword) => {
  target.context.lineCap = oneOf(keyword, LINE_CAPS, "line cap");
};

/** @type {Command["set_line_join"]} */
export const set_line_join = ({ target }, keyword) => {
  target.context.lineJoin = oneOf(keyword, LINE_JOINS, "line join");
};

/** @type {Command["set_miter_limit"]} */
export const set_miter_limit = ({ target }, limit) => {
  if (accepts(limit, limit > 0, "the miter limit must be above 0"))
    target.context.miterLimit = limit;
};

/** @type {number[]} */
const dashes = [];

/** @type {Command["set_line_dash"]} */
export const set_line_dash = ({ target, view }, at, count) => {
  let sum = 0;
  let least = 0;
  for (let i = 0; i < count; i++) {
    sum += dashes[i] = view.getFloat32(at + 4 * i, true);
    least = Math.min(least, dashes[i]);
  }
  dashes.length = count;
  if (accepts(sum, least === 0, "a dash must not be negative")) target.context.setLineDash(dashes);
};

/** @type {Command["set_line_dash_offset"]} */
export const set_line_dash_offset = ({ target }, offset) => {
  target.context.lineDashOffset = offset;
};

/** @param {Target} target @param {string} color */
function colorShadow(target, color) {
  target.context.shadowColor = color;
  target.state.hasShadowColor = color !== TRANSPARENT;
}

/** @type {Command["set_shadow_color"]} */
export const set_shadow_color = ({ target }, css) => colorShadow(target, checkedColor(css));

/** @type {Command["set_shadow_rgba"]} */
export const set_shadow_rgba = ({ target }, rgba) => colorShadow(target, spellColor(rgba));

/** @type {Command["set_shadow_blur"]} */
export const set_shadow_blur = ({ target }, blur) => {
  if (!accepts(blur, blur >= 0, "a shadow's blur must not be negative")) return;
  target.state.shadowBlur = blur;
  target.applyShadow();
};

/** @type {Command["set_shadow_offset_x"]} */
export const set_shadow_offset_x = ({ target }, offset) => {
  if (Number.isFinite(offset)) target.state.shadowX = offset;
  target.applyShadow();
};

/** @type {Command["set_shadow_offset_y"]} */
export const set_shadow_offset_y = ({ target }, offset) => {
  if (Number.isFinite(offset)) target.state.shadowY = offset;
  target.applyShadow();
};

/** @type {Command["set_shadow"]} */
export const set_shadow = (replay, css, blur) => {
  try {
    set_shadow_color(replay, css);
  } finally {
    set_shadow_blur(replay, blur);
  }
};

/** @type {Command["clear_shadow"]} */
export const clear_shadow = (replay) => set_shadow(replay, TRANSPARENT, 0);
