// What each command does: a function with its name in the opcode table, which takes the replay and
// then the command's arguments.
//
// An `rgba` comes as a little-endian `i32`, a `sprite` as its offset, and an array as the offset
// of its first element and its count. A function throws to have its command skipped and reported.

export * from "./bulk.js";
export * from "./paints.js";
export * from "./paths.js";
export * from "./settings.js";
export * from "./surfaces.js";
export * from "./text.js";
export * from "./transforms.js";

export * from "../resources/commands/definitions.js";
export * from "../resources/commands/images.js";
export * from "../resources/commands/palettes.js";
export * from "../resources/commands/patterns.js";
export * from "../resources/commands/retained.js";
export * from "../resources/commands/sprites.js";
export * from "../resources/commands/tile-maps.js";
export * from "../resources/commands/tiles.js";
