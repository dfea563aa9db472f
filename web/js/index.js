// Replays a buffer of Fellswoop's drawing commands on Canvas 2D, in a page or a worker.

export { createImports } from "./imports.js";
export { Player } from "./player.js";

/** @typedef {import("./report.js").Report} Report */
/** @typedef {import("./report.js").Skipped} Skipped */
/** @typedef {import("./report.js").DecodeError} DecodeError */
