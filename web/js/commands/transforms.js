// The commands that change the transform, and those that save and restore the state.

import { outOfRange } from "../faults.js";

/** @import { Command } from "../decoder.js" */

/** @type {Command["save"]} */
export const save = ({ target }) => target.save();

/** @type {Command["restore"]} */
export const restore = ({ target }) => target.restore();

/** @type {Command["reset_state"]} */
export const reset_state = ({ target }) => target.reset();

/** @type {Command["translate"]} */
export const translate = (replay, x, y) => transform(replay, 1, 0, 0, 1, x, y);

/** @type {Command["scale"]} */
export const scale = (replay, x, y) => transform(replay, x, 0, 0, y, 0, 0);

/** @type {Command["rotate"]} */
export const rotate = (replay, angle) => {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  transform(replay, cos, sin, -sin, cos, 0, 0);
};

/** @type {Command["transform"]} */
export const transform = ({ target }, a, b, c, d, e, f) => {
  if (!Number.isFinite(a + b + c + d + e + f)) return;
  const old = target.state;
  old.setTransform(
    old.a * a + old.c * b,
    old.b * a + old.d * b,
    old.a * c + old.c * d,
    old.b * c + old.d * d,
    old.a * e + old.c * f + old.e,
    old.b * e + old.d * f + old.f,
  );
};

/** @type {Command["set_transform"]} */
export const set_transform = ({ target }, a, b, c, d, e, f) => {
  if (Number.isFinite(a + b + c + d + e + f)) target.state.setTransform(a, b, c, d, e, f);
};

/** @type {Command["set_transform_64"]} */
export const set_transform_64 = (replay, at, columns) => {
  if (columns !== 3) throw outOfRange("a transform has three columns");
  const entry = (/** @type {number} */ index) => replay.view.getFloat64(at + 8 * index, true);
  set_transform(replay, entry(0), entry(1), entry(2), entry(3), entry(4), entry(5));
};

/** @type {Command["set_base_transform"]} */
export const set_base_transform = ({ machine, target }, scaleX, scaleY, x, y) => {
  if (!Number.isFinite(scaleX + scaleY + x + y)) return;
  if (Math.min(scaleX, scaleY) <= 0) throw outOfRange("a base transform's scale must be above 0");
  if (target !== machine.main) throw outOfRange("only the main target has a base transform");
  const host = machine.hostBase;
  target.slipBaseUnder({
    scaleX: host.scaleX * scaleX,
    scaleY: host.scaleY * scaleY,
    x: host.scaleX * x + host.x,
    y: host.scaleY * y + host.y,
  });
};

/** @type {Command["reset_transform"]} */
export const reset_transform = (replay) => set_transform(replay, 1, 0, 0, 1, 0, 0);
