// Interns strings. A frame names the same few over and over, and decoding one costs more than the
// call that takes it.

const MOST_STRINGS = 1 << 14;
const LONGEST_STRING = 255;
const SLOT_MASK = 2 * MOST_STRINGS - 1;

const utf8 = new TextDecoder();
/** An open hash table of places in `strings`, counted from 1. */
const stringSlots = new Uint16Array(SLOT_MASK + 1);
/** Each string's length and then its bytes, end to end. */
const spellings = new Uint8Array(32 * MOST_STRINGS);
/** Where each string is in `spellings`, and last where the next would be. */
const spellingStarts = new Int32Array(MOST_STRINGS + 1);
/** @type {string[]} */
const strings = [];

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} length
 */
export function readString(bytes, start, length) {
  if (length > LONGEST_STRING) return decodeUtf8(bytes, start, length);
  let hash = 0;
  for (let i = 0; i < length; i++) hash = Math.imul(hash ^ bytes[start + i], 0x9e3779b1);
  for (let slot = hash >>> 17; ; slot = (slot + 1) & SLOT_MASK) {
    const index = stringSlots[slot] - 1;
    if (index < 0) return intern(bytes, start, length, slot);
    const spelling = spellingStarts[index];
    if (spellings[spelling] !== length) continue;
    let same = 0;
    while (same < length && spellings[spelling + 1 + same] === bytes[start + same]) same++;
    if (same === length) return strings[index];
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} length
 * @param {number} slot
 */
function intern(bytes, start, length, slot) {
  const text = decodeUtf8(bytes, start, length);
  const spelling = spellingStarts[strings.length];
  if (strings.length === MOST_STRINGS || spelling + length >= spellings.length) {
    stringSlots.fill(0);
    strings.length = 0;
  } else {
    spellings[spelling] = length;
    spellings.set(bytes.subarray(start, start + length), spelling + 1);
    stringSlots[slot] = strings.push(text);
    spellingStarts[strings.length] = spelling + 1 + length;
  }
  return text;
}

/**
 * From a copy, because `TextDecoder` refuses shared memory.
 *
 * @param {Uint8Array} bytes
 * @param {number} start
 * @param {number} length
 */
const decodeUtf8 = (bytes, start, length) => utf8.decode(bytes.slice(start, start + length));
