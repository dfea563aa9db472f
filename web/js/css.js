// CSS colours and fonts. Canvas ignores a bad one in silence, so each is tried out once.

import { createContext, once } from "./offscreen.js";

const MOST_REMEMBERED = 1 << 14;
const UNLIKELY_FONT = "3px unlikely";
export const TRANSPARENT = "rgba(0, 0, 0, 0)";

export const trial = once(() => createContext(1, 1, true));
const notAColor = once(() => trial().createLinearGradient(0, 0, 0, 0));

/**
 * @template T
 * @param {(css: string) => T} parse
 * @returns {(css: string) => T}
 */
export function remembering(parse) {
  const known = new Map();
  return (css) => {
    let parsed = known.get(css);
    if (parsed === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      known.set(css, (parsed = parse(css)));
    }
    return parsed;
  };
}

/** The colour as Canvas spells it, or nothing if it is not one. */
export const parseColor = remembering((css) => {
  const context = trial();
  context.fillStyle = notAColor();
  context.fillStyle = css;
  const style = context.fillStyle;
  return typeof style === "string" ? style : "";
});

let fontsAdded = 0;

/** @param {string} css */
function tryFont(css) {
  const context = trial();
  const parses = (/** @type {string} */ font) => {
    context.font = UNLIKELY_FONT;
    context.font = font;
    return context.font !== UNLIKELY_FONT;
  };
  if (!parses(css)) return "";
  // In a worker, Chromium goes on using the faces that it first found for a list of families, so
  // each added font makes every list a new one.
  const renewed = `${css},after-${fontsAdded}`;
  return fontsAdded > 0 && parses(renewed) ? renewed : css;
}

let knownFonts = remembering(tryFont);

/** The font as a context should be given it, or nothing if it is not one. @param {string} css */
export const parseFont = (css) => knownFonts(css);

export function noteFontAdded() {
  fontsAdded++;
  knownFonts = remembering(tryFont);
}

/** A colour takes the slot of its hash from whichever had it. */
const COLOR_SLOT_BITS = 13;
const slotColors = new Int32Array(1 << COLOR_SLOT_BITS);
const slotSpellings = Array.from(slotColors, () => TRANSPARENT);

/** @param {number} rgba The wire's four bytes, as a little-endian `i32`. */
export function spellColor(rgba) {
  const slot = Math.imul(rgba, 0x9e3779b1) >>> (32 - COLOR_SLOT_BITS);
  if (slotColors[slot] !== rgba) {
    slotColors[slot] = rgba;
    slotSpellings[slot] = rgba ? hexColor(rgba) : TRANSPARENT;
  }
  return slotSpellings[slot];
}

/** @param {number} rgba */
function hexColor(rgba) {
  let css = "#";
  for (let shift = 0; shift < 32; shift += 8) {
    css += ((rgba >> shift) & 255).toString(16).padStart(2, "0");
  }
  return css;
}
