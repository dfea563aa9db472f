// Fonts from the bytes of their files. The browser has one set of fonts for a page or a worker.

import { noteFontAdded } from "../css.js";
import { rejected } from "../faults.js";
import { viewOf } from "../wire.js";

/** @import { Font } from "./table.js" */

/** The `usWidthClass` values of an OS/2 table, from 1. */
const STRETCHES = [50, 62.5, 75, 87.5, 100, 112.5, 125, 150, 200];

/** @type {Font[]} */
const installedFonts = [];

/** Does nothing if the same file is there under the same name. @param {Font} font */
export function installFont(font) {
  const { family, data } = font;
  const isSame = (/** @type {Font} */ other) =>
    other.family === family &&
    other.data.length === data.length &&
    (other.data === data || other.data.every((byte, at) => byte === data[at]));
  if (installedFonts.some(isSame)) return;

  const file = viewOf(data);
  const name = family || ownFamily(file);
  const face = new FontFace(name, /** @type {BufferSource} */ (data), describeFace(file));
  // The fault below says it. Unhandled, it would reach the console too.
  face.loaded.catch(() => {});
  if (face.status === "error") throw rejected("not a font file");
  (globalThis.document ?? globalThis).fonts.add(face);
  installedFonts.push(font);
  noteFontAdded();
}

/** Where a table of a TrueType or OpenType file is, or 0. @param {DataView} file @param {string} tag */
function findTable(file, tag) {
  const tables = file.byteLength < 12 ? 0 : file.getUint16(4);
  for (let at = 12; at < Math.min(12 + 16 * tables, file.byteLength - 15); at += 16) {
    if (hasTag(file, at, tag)) return file.getUint32(at + 8);
  }
  return 0;
}

/** @param {DataView} file @param {number} at @param {string} tag */
const hasTag = (file, at, tag) =>
  [...tag].every((c, i) => file.getUint8(at + i) === c.charCodeAt(0));

/** A `FontFace` believes its descriptors, and not its file. @param {DataView} file */
function describeFace(file) {
  const os2 = findTable(file, "OS/2");
  if (!os2) return {};
  return {
    weight: findTable(file, "fvar") ? "1 1000" : `${file.getUint16(os2 + 4) || 400}`,
    stretch: `${STRETCHES[file.getUint16(os2 + 6) - 1] ?? 100}%`,
    // Italic, or oblique.
    style: file.getUint16(os2 + 62) & 0x201 ? "italic" : "normal",
  };
}

/** The typographic family, or else the plain one. @param {DataView} file */
function ownFamily(file) {
  const table = findTable(file, "name");
  const records = table ? file.getUint16(table + 2) : 0;
  for (const nameId of [16, 1]) {
    for (let at = table + 6; at < table + 6 + 12 * records; at += 12) {
      const isMacRoman = file.getUint16(at) === 1;
      if (file.getUint16(at + 6) !== nameId) continue;
      const start = table + file.getUint16(table + 4) + file.getUint16(at + 10);
      const name = new Uint8Array(file.buffer, start, file.getUint16(at + 8));
      return new TextDecoder(isMacRoman ? "macintosh" : "utf-16be").decode(name);
    }
  }
  throw rejected("the font has no family name of its own: give it one");
}
