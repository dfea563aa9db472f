// The commands that choose colours, gradients and patterns.

import { parseColor, spellColor } from "../css.js";
import { Fault, badValue, outOfRange } from "../faults.js";

/** @import { Command } from "../decoder.js" */
/** @import { Replay } from "../replay.js" */

/** @param {string} css */
export function checkedColor(css) {
  const color = parseColor(css);
  if (!color) throw badValue(css, "CSS colour");
  return color;
}

/** @type {Command["set_fill"]} */
export const set_fill = ({ target }, css) => target.setFill(checkedColor(css));

/** @type {Command["set_stroke"]} */
export const set_stroke = ({ target }, css) => target.setStroke(checkedColor(css));

/** @type {Command["set_fill_rgba"]} */
export const set_fill_rgba = ({ target }, rgba) => target.setFillColor(rgba);

/** @type {Command["set_stroke_rgba"]} */
export const set_stroke_rgba = ({ target }, rgba) => target.setStroke(spellColor(rgba));

/** @param {number} sum Of the gradient's numbers. @param {number} leastRadius */
function checkGradient(sum, leastRadius = 0) {
  if (!Number.isFinite(sum) || leastRadius < 0) {
    throw outOfRange("a gradient's numbers must be finite, and its radii not negative");
  }
}

/** @type {Command["create_linear_gradient"]} */
export const create_linear_gradient = ({ target, names }, number, x0, y0, x1, y1) => {
  checkGradient(x0 + y0 + x1 + y1);
  names.gradients.set(number, target.context.createLinearGradient(x0, y0, x1, y1));
};

/** @type {Command["create_radial_gradient"]} */
export const create_radial_gradient = ({ target, names }, number, x0, y0, r0, x1, y1, r1) => {
  checkGradient(x0 + y0 + r0 + x1 + y1 + r1, Math.min(r0, r1));
  names.gradients.set(number, target.context.createRadialGradient(x0, y0, r0, x1, y1, r1));
};

/** @type {Command["create_conic_gradient"]} */
export const create_conic_gradient = ({ target, names }, number, angle, x, y) => {
  checkGradient(angle + x + y);
  names.gradients.set(number, target.context.createConicGradient(angle, x, y));
};

/** @param {Replay} replay @param {number} number */
function findGradient({ names }, number) {
  const gradient = names.gradients.get(number);
  if (!gradient) throw new Fault("UnknownGradient", `no gradient has the number ${number}`, number);
  return gradient;
}

/** @param {Replay} replay @param {number} number @param {number} offset @param {string} color */
function addStop(replay, number, offset, color) {
  const gradient = findGradient(replay, number);
  if (!(offset >= 0 && offset <= 1)) throw outOfRange("a stop's offset must be from 0 to 1");
  gradient.addColorStop(offset, color);
}

/** @type {Command["add_color_stop"]} */
export const add_color_stop = (replay, number, offset, css) =>
  addStop(replay, number, offset, checkedColor(css));

/** @type {Command["add_rgba_stop"]} */
export const add_rgba_stop = (replay, number, offset, rgba) =>
  addStop(replay, number, offset, spellColor(rgba));

/** @type {Command["set_fill_gradient"]} */
export const set_fill_gradient = (replay, number) =>
  replay.target.setFill(findGradient(replay, number));

/** @type {Command["set_stroke_gradient"]} */
export const set_stroke_gradient = (replay, number) =>
  replay.target.setStroke(findGradient(replay, number));
