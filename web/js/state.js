// The part of the drawing state that the player must know: reading it back from Canvas is slow.

/** @typedef {string | CanvasGradient | CanvasPattern} Style */

/** @typedef {{ scaleX: number, scaleY: number, x: number, y: number }} Base */

/** @type {Base} */
export const NO_BASE = { scaleX: 1, scaleY: 1, x: 0, y: 0 };

/** The stamp of a matrix that is not worth remembering. */
export const NO_STAMP = 0;
let lastStamp = NO_STAMP;

/**
 * The stamp of a matrix that only makes quarter turns and flips: one of eight, all negative.
 *
 * @param {number} a @param {number} b @param {number} c @param {number} d
 */
export const orientationStamp = (a, b, c, d) => a + 2 * b + 4 * (c + d) - 7;
export const IDENTITY_STAMP = orientationStamp(1, 0, 0, 1);

export class State {
  // The user's transform. The context is given it, after the base, only when something is drawn.
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
  /** Tells this transform from every other. */
  stamp = ++lastStamp;
  /** The stamp of the matrix that the context has. */
  appliedStamp = NO_STAMP;
  /** The base transform that the stamp and the context's shadow were made for. */
  base = NO_BASE;

  /** @type {Style} */
  fill = "#000000";
  /** The alpha, from 0 to 255, that is kept apart from `fill`. */
  fillLevel = 255;
  /** @type {Style} */
  stroke = "#000000";
  alpha = 1;
  /** The global alpha that the context has. */
  appliedAlpha = 1;
  lineWidth = 1;
  smooth = true;
  /** @type {Uint32Array[]} Replaced, and never edited. */
  palettes = [];
  font = "10px sans-serif";
  /** As the context was given it. */
  appliedFont = this.font;
  letterSpacing = 0;
  /** Whether the composite operation clears whatever a source misses. */
  clears = false;
  hasShadowColor = false;
  shadowBlur = 0;
  shadowX = 0;
  shadowY = 0;

  get castsShadow() {
    return this.hasShadowColor && (this.shadowBlur > 0 || this.shadowX !== 0 || this.shadowY !== 0);
  }

  /**
   * @param {number} a @param {number} b @param {number} c
   * @param {number} d @param {number} e @param {number} f
   */
  setTransform(a, b, c, d, e, f) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.e = e;
    this.f = f;
    this.restamp();
  }

  restamp() {
    this.stamp = ++lastStamp;
  }

  /**
   * Spelt out, because `Object.assign` would allocate each number.
   *
   * @param {State} other
   */
  copyFrom(other) {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
    this.e = other.e;
    this.f = other.f;
    this.stamp = other.stamp;
    this.appliedStamp = other.appliedStamp;
    this.base = other.base;
    this.fill = other.fill;
    this.stroke = other.stroke;
    this.fillLevel = other.fillLevel;
    this.alpha = other.alpha;
    this.appliedAlpha = other.appliedAlpha;
    this.lineWidth = other.lineWidth;
    this.smooth = other.smooth;
    this.palettes = other.palettes;
    this.font = other.font;
    this.appliedFont = other.appliedFont;
    this.letterSpacing = other.letterSpacing;
    this.clears = other.clears;
    this.hasShadowColor = other.hasShadowColor;
    this.shadowBlur = other.shadowBlur;
    this.shadowX = other.shadowX;
    this.shadowY = other.shadowY;
  }
}
