// A context that is drawn into, with its state and its path: the main one, a surface, a baked
// image or a layer.

import { spellColor } from "./css.js";
import { Fault } from "./faults.js";
import { setTextDefaults } from "./offscreen.js";
import { MATRIX, Outline } from "./outline.js";
import { IDENTITY_STAMP, NO_BASE, NO_STAMP, State } from "./state.js";

/** @import { Context } from "./offscreen.js" */
/** @import { Base, Style } from "./state.js" */

const SAVE_DEPTH = 65536;
/** For `traced`: the context's path is not the start of the current one. */
const OTHER_PATH = -1;

export class Target {
  base = NO_BASE;
  state = new State();
  /** The saved states, then the current one, then spare ones. */
  states = [this.state];
  depth = 0;
  /** Saves past the limit, each of which uses up a `restore`. */
  refusedSaves = 0;

  path = new Outline();
  /** The stamp of the user's transform that the path's last matrix was made from. */
  pathStamp = NO_STAMP;
  /** How much of the path the context has. */
  traced = OTHER_PATH;

  /** From the user's coordinates to pixels. */
  device = new Float64Array(6);
  deviceStamp = NO_STAMP;
  /** The stamp of the user's transform that it was made from. */
  deviceSource = NO_STAMP;

  /** @param {Context} context In its default state. */
  constructor(context) {
    this.context = context;
    this.width = context.canvas.width;
    this.height = context.canvas.height;
    this.reset();
  }

  /** Puts all but the pixels and the base transform back to the defaults. */
  reset() {
    const context = this.context;
    // One save lies below the user's, since nothing else can undo a clip.
    for (; this.depth >= 0; this.depth--) context.restore();
    setTextDefaults(context);
    context.save();
    this.depth = this.refusedSaves = 0;
    this.state = this.states[0] = new State();
    this.state.base = this.base;
    this.beginPath();
  }

  /** Makes the canvas transparent, and its state new. @param {number} width @param {number} height */
  resize(width, height) {
    this.width = this.context.canvas.width = width;
    this.height = this.context.canvas.height = height;
    this.reset();
  }

  save() {
    if (this.depth === SAVE_DEPTH) {
      this.refusedSaves++;
      throw new Fault("SavesTooDeep", `past the limit of ${SAVE_DEPTH} saves without a restore`);
    }
    const state = (this.states[++this.depth] ??= new State());
    state.copyFrom(this.state);
    this.state = state;
    this.context.save();
  }

  restore() {
    if (this.refusedSaves > 0) {
      this.refusedSaves--;
    } else if (this.depth > 0) {
      this.context.restore();
      this.state = this.states[--this.depth];
      if (this.state.base !== this.base) this.setBase(this.base);
    }
  }

  /** @param {Base} base */
  setBase(base) {
    this.state.base = this.base = base;
    this.state.restamp();
    this.applyShadow();
  }

  /** Changes the base, and leaves each state's transform where it is on the canvas. @param {Base} base */
  slipBaseUnder(base) {
    const [across, down] = [this.base.scaleX / base.scaleX, this.base.scaleY / base.scaleY];
    const [x, y] = [(this.base.x - base.x) / base.scaleX, (this.base.y - base.y) / base.scaleY];
    for (const state of this.states.slice(0, this.depth + 1)) {
      const { a, b, c, d, e, f } = state;
      state.setTransform(a * across, b * down, c * across, d * down, e * across + x, f * down + y);
    }
    this.setBase(base);
  }

  /** Canvas keeps shadows out of the transform, but the base must scale them. */
  applyShadow() {
    const { context, state, base } = this;
    context.shadowBlur = state.shadowBlur * Math.sqrt(Math.abs(base.scaleX * base.scaleY));
    context.shadowOffsetX = state.shadowX * base.scaleX;
    context.shadowOffsetY = state.shadowY * base.scaleY;
  }

  /** @param {Style} style @param {number} level An alpha from 0 to 255. */
  setFill(style, level = 255) {
    this.state.fillLevel = level;
    if (style !== this.state.fill) this.context.fillStyle = this.state.fill = style;
  }

  /**
   * Canvas takes far longer to parse a colour than to change its global alpha, and things that fade
   * mostly differ in alpha alone.
   *
   * @param {number} rgba
   */
  setFillColor(rgba) {
    this.setFill(spellColor(rgba | 0xff000000), rgba >>> 24);
  }

  /** @param {Style} style */
  setStroke(style) {
    if (style !== this.state.stroke) this.context.strokeStyle = this.state.stroke = style;
  }

  /** @param {number} alpha */
  setAlpha(alpha) {
    this.state.alpha = alpha;
  }

  /** The context, with the global alpha times `level` / 255. @param {number} level */
  faded(level) {
    const { context, state } = this;
    const alpha = state.alpha * (level / 255);
    if (alpha !== state.appliedAlpha) context.globalAlpha = state.appliedAlpha = alpha;
    return context;
  }

  /** @param {boolean} smooth */
  setSmoothing(smooth) {
    if (smooth !== this.state.smooth)
      this.context.imageSmoothingEnabled = this.state.smooth = smooth;
  }

  /** The matrix from the user's coordinates to pixels. It is good until the transform changes. */
  toDevice() {
    if (this.deviceSource !== this.state.stamp) this.updateDevice();
    return this.device;
  }

  updateDevice() {
    const { state, device: m } = this;
    const { scaleX, scaleY, x, y } = this.base;
    m[0] = state.a * scaleX;
    m[1] = state.b * scaleY;
    m[2] = state.c * scaleX;
    m[3] = state.d * scaleY;
    m[4] = state.e * scaleX + x;
    m[5] = state.f * scaleY + y;
    // Sprites are drawn under the identity, so shapes between them may need no change of matrix.
    const isIdentity = m[0] === 1 && m[3] === 1 && !(m[1] || m[2] || m[4] || m[5]);
    this.deviceStamp = isIdentity ? IDENTITY_STAMP : state.stamp;
    this.deviceSource = state.stamp;
  }

  /** The context, ready to draw in the user's coordinates. @param {number} level For `faded`. */
  inUserSpace(level = 255) {
    const matrix = this.toDevice();
    if (this.state.appliedStamp !== this.deviceStamp) this.applyMatrix(this.deviceStamp, matrix, 0);
    return this.faded(level);
  }

  /**
   * The context, ready to draw under a matrix of the player's own.
   *
   * @param {number} stamp
   * @param {Float64Array} matrix
   */
  under(stamp, matrix) {
    if (stamp === NO_STAMP || stamp !== this.state.appliedStamp) {
      // Each change of matrix costs the browser a pass over its path.
      this.emptyContextPath();
      this.applyMatrix(stamp, matrix, 0);
    }
    return this.faded(255);
  }

  /** @param {number} stamp @param {Float64Array} n @param {number} at */
  applyMatrix(stamp, n, at) {
    this.context.setTransform(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5]);
    this.state.appliedStamp = stamp;
  }

  beginPath() {
    this.path.length = 0;
    this.pathStamp = NO_STAMP;
    this.traced = OTHER_PATH;
  }

  /** The current path, ready for calls in the user's coordinates. */
  openPath() {
    if (this.pathStamp !== this.state.stamp) this.addMatrixToPath();
    return this.path;
  }

  addMatrixToPath() {
    const m = this.toDevice();
    this.pathStamp = this.state.stamp;
    this.path.add(MATRIX, this.deviceStamp, 0).and(m[0], m[1]).and(m[2], m[3]).and(m[4], m[5]);
  }

  /** The context, ready to fill, stroke or clip to the current path. @param {number} level */
  withPath(level = 255) {
    const path = this.path;
    if (this.traced === OTHER_PATH) this.emptyContextPath();
    let at = this.traced;
    while (at < path.length) {
      if (path.numbers[at] === MATRIX) {
        const stamp = path.numbers[at + 1];
        if (stamp !== this.state.appliedStamp) this.applyMatrix(stamp, path.numbers, at + 3);
        at += 9;
      }
      at = path.trace(this.context, at);
    }
    // Whatever is added later says again which matrix it is under.
    this.pathStamp = NO_STAMP;
    this.traced = at;
    return this.inUserSpace(level);
  }

  /** The context with an empty path, which is the caller's to use. @param {number} level */
  withSparePath(level = 255) {
    this.emptyContextPath();
    this.traced = OTHER_PATH;
    return this.inUserSpace(level);
  }

  emptyContextPath() {
    if (this.traced !== 0) this.context.beginPath();
    this.traced = 0;
  }
}
