// The commands that draw text and choose its font.

import { parseFont } from "../css.js";
import { badValue, oneOf } from "../faults.js";
import { readString } from "../strings.js";

/** @import { Command } from "../decoder.js" */

/** @type {CanvasTextAlign[]} */
const ALIGNMENTS = ["start", "end", "left", "right", "center"];
/** @type {CanvasTextBaseline[]} */
const BASELINES = ["alphabetic", "top", "hanging", "middle", "ideographic", "bottom"];

/** @type {Command["set_font"]} */
export const set_font = ({ target: { context, state } }, css) => {
  const font = parseFont(css);
  if (!font) throw badValue(css, "CSS font");
  state.font = css;
  if (font !== state.appliedFont) context.font = state.appliedFont = font;
};

/** @type {Command["set_letter_spacing"]} */
export const set_letter_spacing = ({ target: { context, state } }, spacing) => {
  if (spacing === state.letterSpacing || !Number.isFinite(spacing)) return;
  state.letterSpacing = spacing;
  context.letterSpacing = `${spacing}px`;
};

/** @type {Command["set_text_align"]} */
export const set_text_align = ({ target }, keyword) => {
  target.context.textAlign = oneOf(keyword, ALIGNMENTS, "text alignment");
};

/** @type {Command["set_text_baseline"]} */
export const set_text_baseline = ({ target }, keyword) => {
  target.context.textBaseline = oneOf(keyword, BASELINES, "baseline");
};

/** @type {Command["fill_text"]} */
export const fill_text = ({ target }, text, x, y) =>
  target.inUserSpace(target.state.fillLevel).fillText(text, x, y);

/** @type {Command["stroke_text"]} */
export const stroke_text = ({ target }, text, x, y) => target.inUserSpace().strokeText(text, x, y);

/** @type {Command["fill_text_within"]} */
export const fill_text_within = ({ target, bytes }, text, length, x, y, maxWidth) =>
  target
    .inUserSpace(target.state.fillLevel)
    .fillText(readString(bytes, text, length), x, y, maxWidth);

/** @type {Command["stroke_text_within"]} */
export const stroke_text_within = ({ target, bytes }, text, length, x, y, maxWidth) =>
  target.inUserSpace().strokeText(readString(bytes, text, length), x, y, maxWidth);
