// Reads the verbs and points of `define_path`, whose first five verbs an outline shares.

import { CUBIC, ELLIPSE, LINE, MOVE, Outline } from "../outline.js";

/** How many numbers each verb has. */
const VERB_NUMBERS = [2, 2, 6, 8, 0];
const TURN = 2 * Math.PI;

/**
 * Nothing, if they do not make a path.
 *
 * @param {Uint8Array} verbs
 * @param {Float64Array} n The points' coordinates.
 */
export function readOutline(verbs, n) {
  const needed = verbs.reduce((sum, verb) => sum + VERB_NUMBERS[verb], 0);
  if (needed !== n.length || !n.every((number) => Math.abs(number) < 1e100)) return null;
  const outline = new Outline();
  let at = 0;
  for (const verb of verbs) {
    if (verb === ELLIPSE) {
      if (Math.abs(n[at + 7]) > TURN) return null;
      addArc(outline, n.subarray(at, at + 8));
    } else {
      // A path that is added to another must not go on from where that one ended.
      if (at === 0 && (verb === LINE || verb === CUBIC)) outline.add(MOVE, n[0], n[1]);
      outline.add(verb, n[at], n[at + 1]);
      if (verb === CUBIC) outline.and(n[at + 2], n[at + 3]).and(n[at + 4], n[at + 5]);
    }
    at += VERB_NUMBERS[verb];
  }
  return outline;
}

/**
 * The wire's arc has any two conjugate axes, and Canvas wants the principal ones: this is the
 * singular value decomposition of their matrix.
 *
 * @param {Outline} outline
 * @param {Float64Array} arc
 */
function addArc(outline, [x, y, ux, uy, vx, vy, start, sweep]) {
  if (outline.length === 0) {
    const [cos, sin] = [Math.cos(start), Math.sin(start)];
    outline.add(MOVE, x + ux * cos + vx * sin, y + uy * cos + vy * sin);
  }
  const turning = Math.hypot(ux + vy, uy - vx) / 2;
  const mirroring = Math.hypot(ux - vy, uy + vx) / 2;
  const turn = Math.atan2(uy - vx, ux + vy);
  const mirror = Math.atan2(uy + vx, ux - vy);
  const direction = turning < mirroring ? -1 : 1;
  const from = direction * (start + (turn - mirror) / 2);
  // Canvas rounds both angles, which must not leave a whole turn short.
  const through = direction * (Math.abs(sweep) === TURN ? 2 * sweep : sweep);
  outline.add(ELLIPSE, x, y).and(turning + mirroring, Math.abs(turning - mirroring));
  outline.and((turn + mirror) / 2, from).and(from + through, through < 0 ? 1 : 0);
}
