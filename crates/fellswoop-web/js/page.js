// Finds, sizes and animates a canvas.

/** @typedef {HTMLCanvasElement | OffscreenCanvas} Canvas */

/** @param {string} selector */
export function find(selector) {
  return [...(globalThis.document?.querySelectorAll("canvas") ?? [])].find((canvas) =>
    canvas.matches(selector),
  );
}

/** @param {Canvas} canvas */
export function preferredBackEnd(canvas) {
  return "dataset" in canvas ? canvas.dataset.backEnd : undefined;
}

/**
 * The width, height and pixel ratio that the page gives it, which are 0 if it gives none, and then
 * its own width and height.
 * @param {Canvas} canvas
 * @param {Float64Array} out
 */
export function measure(canvas, out) {
  if ("clientWidth" in canvas) out.set([canvas.clientWidth, canvas.clientHeight, devicePixelRatio]);
  out.set([canvas.width, canvas.height], 3);
}

/**
 * @param {Canvas} canvas
 * @param {number} width
 * @param {number} height
 */
export function setSize(canvas, width, height) {
  const onPage = "style" in canvas && canvas.clientWidth > 0 ? canvas : null;
  const before = onPage && [onPage.clientWidth, onPage.clientHeight];
  Object.assign(canvas, { width, height });
  // With no size in its style, it would grow with its pixels, and they with it.
  if (before && Math.abs(onPage.clientWidth - before[0]) > 1) onPage.style.width = `${before[0]}px`;
  if (before && Math.abs(onPage.clientHeight - before[1]) > 1)
    onPage.style.height = `${before[1]}px`;
}

/**
 * It stops if a frame throws, as a panic does.
 * @param {Canvas} canvas
 * @param {(milliseconds: number, width: number, height: number, ratio: number) => void} frame
 */
export function animate(canvas, frame) {
  const size = new Float64Array(5);
  requestAnimationFrame(function step(milliseconds) {
    measure(canvas, size);
    frame(milliseconds, size[0], size[1], size[2]);
    requestAnimationFrame(step);
  });
}

/** @param {Canvas} canvas */
export function context2d(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the canvas gives no 2D context");
  return context;
}
