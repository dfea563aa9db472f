// Why a command is skipped. Kinds and messages are those of the Rust back ends.

/**
 * Thrown to skip a command. It is not an `Error`, which would pay for a stack trace.
 */
export class Fault {
  /**
   * @param {string} kind
   * @param {string} message
   * @param {(string | number)[]} details
   */
  constructor(kind, message, ...details) {
    this.kind = kind;
    this.message = message;
    this.details = details;
  }
}

/** @param {string} rule */
export const outOfRange = (rule) => new Fault("OutOfRange", rule, rule);

/** @param {string} message */
export const rejected = (message) => new Fault("Rejected", message, message);

export const negativeRadius = () => new Fault("NegativeRadius", "a radius is negative");

/** @param {number} cell @param {number} cells */
export const unknownCell = (cell, cells) =>
  new Fault("UnknownCell", `there is no cell ${cell} in a bank of ${cells}`, cell, cells);

/** @param {string} text @param {string} expected */
export function badValue(text, expected) {
  const start = text.slice(0, 200);
  return new Fault("BadValue", `"${start}" is not a supported ${expected}`, start, expected);
}

/**
 * @template {string} Keyword
 * @param {string} text
 * @param {readonly Keyword[]} keywords
 * @param {string} expected
 */
export function oneOf(text, keywords, expected) {
  const keyword = /** @type {Keyword} */ (text);
  if (!keywords.includes(keyword)) throw badValue(text, expected);
  return keyword;
}
