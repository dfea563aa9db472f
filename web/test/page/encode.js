// Writes frames. A colour is `[r, g, b, a]`, and a compound element is an array of its numbers.

import { OPCODES } from "./opcodes.js";

/** The name of each command that has been written. */
export const encoded = new Set();

const bytesOf = (Type) => (value) => new Uint8Array(Type.from([value].flat()).buffer);
const [u8, u16, u32, f32] = [Uint8Array, Uint16Array, Uint32Array, Float32Array].map(bytesOf);
const utf8 = (text) => (typeof text === "string" ? new TextEncoder().encode(text) : text);
const colored = (numbers) => join([f32(numbers.slice(0, -1)), u8(numbers.at(-1))]);

const ENCODERS = {
  ...{ u8, u16, u32, f32, flag: u8, rgba: u8, id: u32, cell: u32, point: f32 },
  ...{ point64: bytesOf(Float64Array), circle: colored, rect: colored },
  str: (text) => join([u16(utf8(text).length), utf8(text)]),
  sprite: ({ cell = 0, x = 0, y = 0, scale = [1, 1], rotation = 0, anchor = [0, 0], tint }) =>
    join([
      f32([x, y, ...scale, rotation]),
      u16(anchor.map((share) => share * 8192)),
      u8(tint ?? [255, 255, 255, 255]),
      u32(cell),
    ]),
};

export function join(parts) {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

function argument(type, value) {
  if (type === "u8[]") return join([u32(utf8(value).length), utf8(value)]);
  if (!type.endsWith("[]")) return ENCODERS[type](value);
  return join([u32(value.length), ...value.map(ENCODERS[type.slice(0, -2)])]);
}

/** The bytes of the calls that `record` makes on its argument, which has each command's name. */
export function encode(record) {
  const commands = [];
  const methods = Object.entries(OPCODES).map(([name, [opcode, ...types]]) => [
    name,
    (...values) => {
      if (values.length !== types.length) throw new Error(`${name} takes ${types}`);
      encoded.add(name);
      commands.push(join([[opcode], ...types.map((type, i) => argument(type, values[i]))]));
    },
  ]);
  record(Object.fromEntries(methods));
  return join(commands);
}
