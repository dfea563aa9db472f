// The commands that build paths, and those that fill, stroke, clear and clip. Canvas itself
// ignores a call with a number that is not finite.

import { shortened } from "../far.js";
import { Fault, negativeRadius } from "../faults.js";
import {
  ARC,
  ARC_TO,
  CLOSE,
  CUBIC,
  ELLIPSE,
  LINE,
  MOVE,
  QUADRATIC,
  RECT,
  ROUND_RECT,
} from "../outline.js";

/** @import { Command } from "../decoder.js" */

/** By the number of radii given, less one: which of them each corner takes, clockwise. */
const CORNER_CHOICES = [
  [0, 0, 0, 0],
  [0, 1, 0, 1],
  [0, 1, 2, 1],
  [0, 1, 2, 3],
];

/** For a call with a negative radius. @param {number} sum Of all its numbers. */
function refuseIfFinite(sum) {
  if (Number.isFinite(sum)) throw negativeRadius();
}

/** @type {Command["begin_path"]} */
export const begin_path = ({ target }) => target.beginPath();

/** @type {Command["move_to"]} */
export const move_to = ({ target }, x, y) => target.openPath().add(MOVE, x, y);

/** @type {Command["line_to"]} */
export const line_to = ({ target }, x, y) => target.openPath().add(LINE, x, y);

/** @type {Command["close_path"]} */
export const close_path = ({ target }) => target.openPath().add(CLOSE, 0, 0);

/** @type {Command["quadratic_curve_to"]} */
export const quadratic_curve_to = ({ target }, x1, y1, x, y) =>
  target.openPath().add(QUADRATIC, x1, y1).and(x, y);

/** @type {Command["bezier_curve_to"]} */
export const bezier_curve_to = ({ target }, x1, y1, x2, y2, x, y) =>
  target.openPath().add(CUBIC, x1, y1).and(x2, y2).and(x, y);

/** @type {Command["rect"]} */
export const rect = ({ target }, x, y, width, height) =>
  target.openPath().add(RECT, x, y).and(width, height);

/** @type {Command["arc"]} */
export const arc = ({ target }, x, y, radius, start, end, anticlockwise) => {
  if (radius < 0) return refuseIfFinite(x + y + radius + start + end);
  target
    .openPath()
    .add(ARC, x, y)
    .and(radius, start)
    .and(end, anticlockwise ? 1 : 0);
};

/** @type {Command["ellipse"]} */
export const ellipse = (
  { target },
  x,
  y,
  radiusX,
  radiusY,
  rotation,
  start,
  end,
  anticlockwise,
) => {
  if (radiusX < 0 || radiusY < 0) {
    return refuseIfFinite(x + y + radiusX + radiusY + rotation + start + end);
  }
  const path = target.openPath().add(ELLIPSE, x, y).and(radiusX, radiusY);
  path.and(rotation, start).and(end, anticlockwise ? 1 : 0);
};

/** @type {Command["arc_to"]} */
export const arc_to = ({ target }, x1, y1, x2, y2, radius) => {
  if (radius < 0) return refuseIfFinite(x1 + y1 + x2 + y2 + radius);
  target.openPath().add(ARC_TO, x1, y1).and(x2, y2).and(radius, 0);
};

/** @type {Command["round_rect"]} */
export const round_rect = ({ target, view }, x, y, width, height, radii, count) => {
  if (!Number.isFinite(x + y + width + height)) return;
  if (count < 1 || count > 4) {
    throw new Fault(
      "RadiusCount",
      `a round rectangle takes one to four radii, not ${count}`,
      count,
    );
  }
  for (let at = radii; at < radii + 8 * count; at += 8) {
    const across = view.getFloat32(at, true);
    const down = view.getFloat32(at + 4, true);
    if (!Number.isFinite(across + down)) return;
    if (across < 0 || down < 0) throw negativeRadius();
  }
  const path = target.openPath().add(ROUND_RECT, x, y).and(width, height);
  for (const choice of CORNER_CHOICES[count - 1]) {
    const at = radii + 8 * choice;
    path.and(view.getFloat32(at, true), view.getFloat32(at + 4, true));
  }
};

/** @type {Command["fill"]} */
export const fill = ({ target }) => target.withPath(target.state.fillLevel).fill();

/** @type {Command["fill_even_odd"]} */
export const fill_even_odd = ({ target }) =>
  target.withPath(target.state.fillLevel).fill("evenodd");

/** @type {Command["stroke"]} */
export const stroke = ({ target }) => target.withPath().stroke();

/** @type {Command["clip"]} */
export const clip = ({ target }) => target.withPath().clip();

/** @type {Command["clip_even_odd"]} */
export const clip_even_odd = ({ target }) => target.withPath().clip("evenodd");

/** @type {Command["fill_rect"]} */
export const fill_rect = ({ target }, x, y, width, height) =>
  target
    .inUserSpace(target.state.fillLevel)
    .fillRect(x, y, shortened(target, x, width), shortened(target, y, height));

/** @type {Command["stroke_rect"]} */
export const stroke_rect = ({ target }, x, y, width, height) =>
  target.inUserSpace().strokeRect(x, y, width, height);

/** @type {Command["clear_rect"]} */
export const clear_rect = ({ target }, x, y, width, height) =>
  target.inUserSpace().clearRect(x, y, shortened(target, x, width), shortened(target, y, height));
