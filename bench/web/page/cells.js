// The cells of a scene's sheets, in the form that Canvas 2D draws fastest in this browser.

import { CELLS } from "./scene.js";
import { gpuName, scratchContext } from "./target.js";

/**
 * A GPU wants them in one image, a row for each sheet, since a change of texture breaks its batch.
 * Without one, whole images are quicker to draw than parts.
 * @param {ImageBitmap[]} cells
 */
export function arrange(cells) {
  if (!gpuName || cells.length === 0) return cells;
  const side = cells[0].width;
  const context = scratchContext(side * CELLS, side * (cells.length / CELLS));
  cells.forEach((cell, i) =>
    context.drawImage(cell, side * (i % CELLS), side * Math.floor(i / CELLS)),
  );
  return [context.canvas.transferToImageBitmap()];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {ImageBitmap[]} cells
 * @returns {(sheet: number, cell: number, x: number, y: number) => void}
 */
export function cellDrawer(context, cells) {
  const images = arrange(cells);
  if (images.length !== 1) {
    return (sheet, cell, x, y) => context.drawImage(images[sheet * CELLS + cell], x, y);
  }
  const [packed, side] = [images[0], cells[0].width];
  return (sheet, cell, x, y) =>
    context.drawImage(packed, cell * side, sheet * side, side, side, x, y, side, side);
}
