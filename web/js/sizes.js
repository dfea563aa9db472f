// The sizes that an image or a surface may have.

import { Fault } from "./faults.js";

const IMAGE_SIDE = 16384;

/** @param {number} width @param {number} height */
export function checkSize(width, height) {
  if (Math.max(width, height) > IMAGE_SIDE) {
    const message = `${width}×${height} pixels is past the limit of ${IMAGE_SIDE} a side`;
    throw new Fault("ImageTooLarge", message, width, height);
  }
}

/** @param {{ width: number, height: number }} picture */
export function checkNotEmpty({ width, height }) {
  if (width * height === 0) throw new Fault("EmptyImage", "the image has no pixels");
}
