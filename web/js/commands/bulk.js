// The commands that draw a whole data series.

import { lineTo } from "../far.js";
import { negativeRadius } from "../faults.js";
import { closeLayer, openLayer } from "../layer.js";

/** @import { Command } from "../decoder.js" */

/** @type {Command["stroke_polyline"]} */
export const stroke_polyline = ({ target, view }, points, count) => {
  const context = target.withSparePath();
  let lastX = NaN;
  let lastY = NaN;
  for (let at = points; at < points + 8 * count; at += 8) {
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    if (Number.isFinite(lastX + lastY)) lineTo(context, lastX, lastY, x, y);
    else context.moveTo(x, y);
    lastX = x;
    lastY = y;
  }
  context.stroke();
};

/** @type {Command["fill_area"]} */
export const fill_area = ({ target, view }, baseline, points, count) => {
  if (!Number.isFinite(baseline)) return;
  const context = target.withSparePath(target.state.fillLevel);
  // NaN within a gap, where Canvas ignores the line down to the baseline.
  let lastX = NaN;
  for (let at = points; at < points + 8 * count; at += 8) {
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    if (Number.isFinite(x + y)) {
      if (Number.isNaN(lastX)) context.moveTo(x, baseline);
      context.lineTo(x, y);
      lastX = x;
    } else {
      context.lineTo(lastX, baseline);
      lastX = NaN;
    }
  }
  context.lineTo(lastX, baseline);
  context.fill();
};

/** @type {Command["fill_circles"]} */
export const fill_circles = ({ target, view }, circles, count) => {
  const layer = openLayer(target);
  const context = layer.withSparePath();
  const { fill, fillLevel } = layer.state;
  let hasNegativeRadius = false;
  for (let at = circles; at < circles + 16 * count; at += 16) {
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    const radius = view.getFloat32(at + 8, true);
    if (radius < 0) {
      hasNegativeRadius ||= Number.isFinite(x + y + radius);
      continue;
    }
    layer.setFillColor(view.getInt32(at + 12, true));
    layer.faded(layer.state.fillLevel);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
  }
  layer.setFill(fill, fillLevel);
  closeLayer(target, layer);
  if (hasNegativeRadius) throw negativeRadius();
};

/** @type {Command["fill_rects"]} */
export const fill_rects = ({ target, view }, rects, count) => {
  const layer = openLayer(target);
  const context = layer.inUserSpace();
  const { fill, fillLevel } = layer.state;
  for (let at = rects; at < rects + 20 * count; at += 20) {
    const x = view.getFloat32(at, true);
    const y = view.getFloat32(at + 4, true);
    layer.setFillColor(view.getInt32(at + 16, true));
    layer.faded(layer.state.fillLevel);
    context.fillRect(x, y, view.getFloat32(at + 8, true) - x, view.getFloat32(at + 12, true) - y);
  }
  layer.setFill(fill, fillLevel);
  closeLayer(target, layer);
};
