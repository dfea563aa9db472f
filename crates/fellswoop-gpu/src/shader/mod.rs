//! The one shader, and the numbers that it shares with the packing.

/// Declares constants both in Rust and in WGSL.
macro_rules! shared {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$doc])* pub(crate) const $name: u32 = $value;)*

        const CONSTANTS: &str =
            concat!($("const ", stringify!($name), ": u32 = ", stringify!($value), ";\n"),*);
    };
}

shared! {
    /// The side of a page of the atlas or the table: the most that WebGL2 promises.
    PAGE = 2048;
    /// Neighbouring pieces of a large picture share a texel, so that smoothing crosses the cut.
    PIECE_STEP = PAGE - 1;
    /// Marks a "page" that is really the address of a list of pieces.
    IN_PIECES = 1 << 31;
    /// Marks a "page" that is really the address of an indexed picture's page and palette.
    IN_PALETTE = 1 << 30;
    /// In a batch over an indexed bank, a sprite's palette is above this many bits of its cell.
    PALETTE_SHIFT = 23;
    /// Marks a batch's sprite that has a pose.
    HAS_POSE = 1 << 31;
    /// A record's tag has its kind above this many bits, and an address or a place within them.
    KIND_SHIFT = 28;
    /// Marks the payload of a sprite's record that has no scales or rotation.
    UNSCALED = 1 << 27;
    /// Stands for an address where there is nothing.
    NOWHERE = 0xffffffff;

    // A quad has some of the following flags, and a draw call has those of all its quads. First
    // come the kinds of record, which `pack::stream` lays out.
    FILL = 1 << 0;
    RECT = 1 << 1;
    RING = 1 << 2;
    GLYPH = 1 << 3;
    STRIP = 1 << 4;
    BLIT = 1 << 5;
    QUAD = 1 << 6;
    SPRITE = 1 << 7;
    BLUR = 1 << 8;
    /// Wraps any of those.
    EFFECT = 1 << 9;
    /// Instead of records, the draw call has a quad for each sprite of a batch,
    BATCH = 1 << 10;
    /// for each tile in view,
    TILES = 1 << 11;
    /// or for each layer of a map, whose pixels look up their own tiles.
    MAP = 1 << 12;
    /// Some sprites are scaled, turned or anchored.
    POSED = 1 << 13;
    /// The corners need not lie on the edges of pixels, nor within the view.
    TURNED = 1 << 14;
    /// Sampling is bilinear.
    SMOOTH = 1 << 15;
    /// A picture's edges are anti-aliased.
    SOFT = 1 << 16;
    /// A pixel may span too many texels for one sample.
    REDUCED = 1 << 17;
    /// A picture is larger than a page.
    PIECES = 1 << 18;
    LINEAR = 1 << 19;
    RADIAL = 1 << 20;
    CONIC = 1 << 21;
    PATTERN = 1 << 22;
    REPEAT_X = 1 << 23;
    REPEAT_Y = 1 << 24;
    CLIP = 1 << 25;
    /// Any pixel that is not transparent counts as opaque.
    STENCIL = 1 << 26;
    /// A picture's texels do not go to pixels one for one.
    SAMPLED = 1 << 27;
    /// A picture's texels are indices.
    INDEXED = 1 << 28;
}

/// The shader's WGSL. Its entry points are `vertex` and `fragment`.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "the build script translates it"))]
pub(crate) fn source() -> String {
    [
        CONSTANTS,
        include_str!("common.wgsl"),
        include_str!("vertex.wgsl"),
        include_str!("sprites.wgsl"),
        include_str!("fragment.wgsl"),
        include_str!("sampling.wgsl"),
        include_str!("paint.wgsl"),
    ]
    .concat()
}
