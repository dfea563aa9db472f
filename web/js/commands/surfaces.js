// The commands that draw into numbered surfaces, and from them.

import { Fault } from "../faults.js";
import { createContext } from "../offscreen.js";
import { checkNotEmpty, checkSize } from "../sizes.js";
import { Target } from "../target.js";

/** @import { Command } from "../decoder.js" */
/** @import { Replay } from "../replay.js" */

/** @param {Replay} replay */
function checkNotBaking(replay) {
  if (replay.bakeOffset !== null)
    throw new Fault("SurfaceInBake", "a baked image cannot use surfaces");
}

/** @type {Command["begin_surface"]} */
export const begin_surface = (replay, number, width, height) => {
  checkNotBaking(replay);
  const { machine } = replay;
  const surface = machine.surfaces.get(number) ?? new Target(createContext(0, 0, false));
  machine.surfaces.set(number, (replay.target = surface));
  if (surface.width === width && surface.height === height) {
    surface.inUserSpace().clearRect(0, 0, width, height);
  } else {
    // One that is refused stays empty, so that what was meant for it goes nowhere else.
    surface.resize(0, 0);
    checkSize(width, height);
    machine.claimPixels(width * height, replay);
    surface.resize(width, height);
  }
};

/** @type {Command["end_surface"]} */
export const end_surface = (replay) => {
  checkNotBaking(replay);
  replay.target = replay.machine.main;
};

/** @param {Replay} replay @param {number} number */
function surfaceCanvas(replay, number) {
  checkNotBaking(replay);
  const surface = replay.machine.surfaces.get(number);
  if (!surface) throw new Fault("UnknownSurface", `no surface has the number ${number}`, number);
  checkNotEmpty(surface);
  return surface.context.canvas;
}

/** @type {Command["draw_surface"]} */
export const draw_surface = (replay, number, x, y) =>
  replay.target.inUserSpace().drawImage(surfaceCanvas(replay, number), x, y);

/** @type {Command["draw_surface_scaled"]} */
export const draw_surface_scaled = (replay, number, x, y, width, height) =>
  replay.target.inUserSpace().drawImage(surfaceCanvas(replay, number), x, y, width, height);

/** @type {Command["draw_surface_part"]} */
export const draw_surface_part = (replay, number, sx, sy, sw, sh, x, y, width, height) => {
  const canvas = surfaceCanvas(replay, number);
  replay.target.inUserSpace().drawImage(canvas, sx, sy, sw, sh, x, y, width, height);
};
