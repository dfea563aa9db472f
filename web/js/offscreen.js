// Canvases that need no DOM.

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/**
 * @param {number} width
 * @param {number} height
 * @param {boolean} inMemory Keeps the pixels off the GPU: quick to read, and never lost with it.
 */
export function createContext(width, height, inMemory) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: inMemory });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/**
 * Makes a value when it is first needed, so that importing the player touches no browser API.
 *
 * @template T
 * @param {() => T} make
 * @returns {() => T}
 */
export function once(make) {
  /** @type {T | undefined} */
  let value;
  return () => (value ??= make());
}

/**
 * Lays text out as the other back ends do: unhinted, and whatever the page's direction.
 *
 * @param {Context} context
 */
export function setTextDefaults(context) {
  context.textRendering = "geometricPrecision";
  context.direction = "ltr";
}
