// Measures text as the player would draw it.

import { parseFont } from "./css.js";
import { createContext, once, setTextDefaults } from "./offscreen.js";

const yardstick = once(() => createContext(1, 1, true));

/**
 * As if aligned left on the alphabetic baseline.
 *
 * @param {string} text
 * @param {string} font
 * @param {number} letterSpacing
 */
export function measureLine(text, font, letterSpacing) {
  const context = yardstick();
  setTextDefaults(context);
  context.font = parseFont(font);
  context.letterSpacing = `${letterSpacing}px`;
  return context.measureText(text);
}
