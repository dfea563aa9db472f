// Plain JS on Canvas 2D: a loop for each scene, which allocates nothing and sets only the state
// that changes.

import { cellDrawer } from "./cells.js";
import { Chunks } from "./chunks.js";
import * as common from "./scene.js";
import { opaqueContext } from "./target.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {ReturnType<typeof cellDrawer>} DrawCell */
/** @typedef {(context: CanvasRenderingContext2D, scene: Scene, drawCell: DrawCell) => void} Draw */

// V8 folds a module's own constants into its loops, but loads imported ones each time.
const { BACKGROUND, BODY, CELLS, HEIGHT, HUES, ROCK_CORNERS, U, VX, VY, WHITE, WIDTH, X, Y } =
  common;
const TAU = 2 * Math.PI;

/** @type {Record<string, (context: CanvasRenderingContext2D, scene: Scene) => Draw>} */
const SET_UPS = {
  bunnies: () => sprites,
  spinners: withState({ imageSmoothingEnabled: true }, spinners),
  smoke: () => sprites,
  tilemap(context, scene) {
    const chunks = new Chunks(scene, (image) => image);
    return () => chunks.forEachVisible((image, x, y) => context.drawImage(image, x, y));
  },
  destroids: withState({ font: common.font(24), lineWidth: 2 }, destroids),
  scatter: () => scatter,
  chart: withState({ lineWidth: 1.5, lineJoin: "bevel" }, chart),
  labels: withState({ font: common.font(14) }, labels),
  mixed: withState({ font: common.font(12), strokeStyle: WHITE }, mixed),
};

/**
 * @param {Scene} scene
 * @param {HTMLCanvasElement} canvas
 * @returns {Painter}
 */
export function enterCanvas2d(scene, canvas) {
  const context = opaqueContext(canvas);
  context.imageSmoothingEnabled = false;
  const drawCell = cellDrawer(context, scene.cells);
  const draw = SET_UPS[scene.name](context, scene);
  return {
    submit() {
      context.fillStyle = BACKGROUND;
      context.fillRect(0, 0, WIDTH, HEIGHT);
      draw(context, scene, drawCell);
    },
  };
}

/**
 * @param {Partial<CanvasRenderingContext2D>} state What is set once and for all.
 * @param {Draw} draw
 */
function withState(state, draw) {
  return (/** @type {CanvasRenderingContext2D} */ context) => {
    Object.assign(context, state);
    return draw;
  };
}

/** @type {Draw} */
function sprites(_context, { bodies, count }, drawCell) {
  for (let i = 0, at = 0; i < count; i++, at += BODY) {
    drawCell(0, i % CELLS, (bodies[at + X] | 0) - 16, (bodies[at + Y] | 0) - 16);
  }
}

/** @type {Draw} */
function spinners(context, { bodies, count, frame }, drawCell) {
  for (let i = 0, at = 0; i < count; i++, at += BODY) {
    const u = bodies[at + U];
    const scale = 0.5 + 1.5 * u;
    const angle = 6.28 * u + 0.02 * frame;
    const cos = scale * Math.cos(angle);
    const sin = scale * Math.sin(angle);
    context.setTransform(cos, sin, -sin, cos, bodies[at + X], bodies[at + Y]);
    drawCell(i % 8, i % CELLS, -16, -16);
  }
  context.resetTransform();
}

/** @type {Draw} */
function destroids(context, { bodies, count, destroids, points, texts }) {
  const { firstRock, firstShot, firstSpark } = destroids;
  context.fillStyle = WHITE;
  for (let at = 0; at < firstRock * BODY; at += BODY) {
    context.globalAlpha = 0.3 + 0.7 * bodies[at + U];
    context.fillRect(bodies[at + X], bodies[at + Y], 2, 2);
  }

  context.globalAlpha = 1;
  context.strokeStyle = common.ROCK_COLOR;
  for (let first = 0; 2 * first < points.length; first += ROCK_CORNERS) {
    traceLine(context, points, first, ROCK_CORNERS);
    context.closePath();
    context.stroke();
  }

  context.strokeStyle = common.SHOT_COLOR;
  context.beginPath();
  for (let at = firstShot * BODY; at < firstSpark * BODY; at += BODY) {
    const x = bodies[at + X];
    const y = bodies[at + Y];
    context.moveTo(x, y);
    context.lineTo(x + 4 * bodies[at + VX], y + 4 * bodies[at + VY]);
  }
  context.stroke();

  for (let i = firstSpark, at = i * BODY; i < count; i++, at += BODY) {
    context.fillStyle = HUES[i % 8];
    context.globalAlpha = bodies[at + U];
    traceCircle(context, bodies[at + X], bodies[at + Y], 1 + 2 * bodies[at + U]);
    context.fill();
  }

  context.globalAlpha = 1;
  context.fillStyle = WHITE;
  context.fillText(texts[0], 16, 32);
}

/** @type {Draw} */
function scatter(context, { bodies, count }) {
  context.globalAlpha = 0.5;
  for (let i = 0, at = 0; i < count; i++, at += BODY) {
    context.fillStyle = HUES[i % 8];
    traceCircle(context, bodies[at + X], bodies[at + Y], 1.5 + 2.5 * bodies[at + U]);
    context.fill();
  }
  context.globalAlpha = 1;
}

/** @type {Draw} */
function chart(context, { points, pointsPerLine }) {
  for (let line = 0; 2 * line * pointsPerLine < points.length; line++) {
    context.strokeStyle = HUES[line % 8];
    traceLine(context, points, line * pointsPerLine, pointsPerLine);
    context.stroke();
  }
}

/** @type {Draw} */
function labels(context, { bodies, count, texts }) {
  for (let i = 0, at = 0; i < count; i++, at += BODY) {
    context.fillStyle = HUES[i % 8];
    context.fillText(texts[i], bodies[at + X], bodies[at + Y]);
  }
}

/** @type {Draw} */
function mixed(context, { bodies, count, texts }, drawCell) {
  for (let i = 0, at = 0; i < count; i++, at += BODY) {
    const x = bodies[at + X];
    const y = bodies[at + Y];
    drawCell(i % 8, i % CELLS, (x | 0) - 16, (y | 0) - 16);
    context.fillStyle = HUES[i % 8];
    context.fillRect(x - 16, y - 22, 32 * bodies[at + U], 3);
    if (i % 4 === 0) {
      traceCircle(context, x, y, 18);
      context.stroke();
    }
    if (i % 10 === 0) {
      context.fillStyle = WHITE;
      context.fillText(texts[i / 10], x, y);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function traceCircle(context, x, y, radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, TAU);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Float64Array} points
 * @param {number} first
 * @param {number} count
 */
function traceLine(context, points, first, count) {
  context.beginPath();
  for (let at = 2 * first; at < 2 * (first + count); at += 2) {
    context.lineTo(points[at], points[at + 1]);
  }
}
