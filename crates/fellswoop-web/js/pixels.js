// Shows the CPU renderer's pixels.

/**
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @param {Uint8ClampedArray} pixels RGBA with straight alpha.
 * @param {number} width
 */
export function putPixels(context, pixels, width) {
  // `ImageData` takes no view of shared memory.
  const own = /** @type {Uint8ClampedArray<ArrayBuffer>} */ (
    pixels.buffer instanceof ArrayBuffer ? pixels : pixels.slice()
  );
  context.putImageData(new ImageData(own, width), 0, 0);
}
