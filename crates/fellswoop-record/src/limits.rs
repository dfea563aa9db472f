//! The sizes past which Fellswoop refuses, by name, instead of running out of memory or time.

/// The longest side of an image, a bake or a target, in pixels.
pub const IMAGE_SIDE: u32 = 16_384;
/// The pixels of all the bakes that one renderer holds at a time.
pub const BAKED_PIXELS: u64 = 1 << 28;
/// How deeply baked images may draw one another.
pub const BAKE_DEPTH: u32 = 64;
/// The cells of one bank.
pub const CELLS: usize = 1 << 24;
/// The cells of one indexed bank.
pub const INDEXED_CELLS: usize = 1 << 22;
/// The colours of one palette.
pub const COLORS: usize = 256;
/// The palettes that are set at one time.
pub const PALETTES: usize = 256;
/// The tiles of one map, over all its layers.
pub const TILES: u64 = 1 << 28;
/// The layers of one map.
pub const LAYERS: usize = 4096;
/// Calls to `save` that wait for their `restore`.
pub const SAVE_DEPTH: usize = 65_536;
/// Clips in force at once, not counting those that cut nothing off.
pub const CLIP_DEPTH: usize = 1024;
