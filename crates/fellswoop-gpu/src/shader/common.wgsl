// What both stages share. Positions are the display list's pixels, and colours are premultiplied.

// `packet::Uniforms` explains the fields.
struct Draw {
    window: vec2f,
    to_clip: vec2f,
    atlas_scale: vec2f,
    flags: u32,
    count: u32,
    per_instance: u32,
    first: u32,
    poses: u32,
    details: u32,
    strips: u32,
    glyphs: u32,
    cells: u32,
    cell_count: u32,
    camera_matrix: vec4u,
    camera_place: vec4u,
    camera_view: vec4u,
    effect: vec4u,
    image_corner: vec2f,
    tile_size: vec2f,
    first_tile: vec2u,
    tiles_shown: vec2u,
    map_size: vec2u,
    first_layer: u32,
    color: u32,
    map_extent: vec4f,
    palettes: u32,
}

@group(0) @binding(0) var<uniform> draw: Draw;
@group(0) @binding(1) var table: texture_2d_array<u32>;
@group(0) @binding(2) var atlas: texture_2d_array<f32>;
@group(0) @binding(3) var bilinear: sampler;

// Unless it is 0, the pipeline draws only calls with these flags, and the rest compiles away.
override ONLY_FLAGS: u32 = 0;

const MASK = GLYPH | STRIP;
const PICTURE = BLIT | QUAD | SPRITE | BATCH | TILES | MAP;
const GRADIENT = LINEAR | RADIAL | CONIC;
const PAYLOAD = (1u << KIND_SHIFT) - 1u;
const NO_EFFECT = vec4u(0u, NOWHERE, NOWHERE, 0u);
// As `list::Quad::NUDGE`.
const NUDGE = vec2f(0.000977, 0.000604);

// Nothing but the position varies across a quad: a pixel is worked out from its own coordinates,
// so how the rasteriser rounds and clips corners cannot move a picture.
struct Quad {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) color: vec4f,
    // The flags, and then a picture's page and packed view, or a mask's texel, byte and stride.
    @location(1) @interpolate(flat, either) info: vec4u,
    // The pixel where the quad's own coordinates start, and where that is in the atlas.
    @location(2) @interpolate(flat, either) origin: vec4f,
    // From pixels to a picture's texels, a ring's two discs, or a blur's direction and deviation.
    @location(3) @interpolate(flat, either) shape: vec4f,
    // The texels that may be read.
    @location(4) @interpolate(flat, either) cell: vec4f,
    // The edges to anti-alias.
    @location(5) @interpolate(flat, either) edges: vec4f,
    // After a tag: the addresses of a paint and of a clip, and how far the quad is moved.
    @location(6) @interpolate(flat, either) effect: vec4u,
}

struct Cell {
    // In its page.
    corner: vec2f,
    size: vec2f,
    // The box round what is not transparent.
    ink: vec4f,
}

// Whether any quad of the draw call has any of these flags.
fn uses(wanted: u32) -> bool {
    return (select(ONLY_FLAGS, draw.flags, ONLY_FLAGS == 0u) & wanted) != 0u;
}

fn has(flags: u32, wanted: u32) -> bool {
    return uses(wanted) && (flags & wanted) != 0u;
}

fn fetch(address: u32) -> vec4u {
    let row = address / PAGE;
    return textureLoad(table, vec2u(address % PAGE, row % PAGE), row / PAGE, 0);
}

// One of the four words in a texel. Indexing a vector is slow on some drivers.
fn word(texel: vec4u, index: u32) -> u32 {
    let pair = select(texel.xy, texel.zw, (index & 2u) != 0u);
    return select(pair.x, pair.y, (index & 1u) != 0u);
}

fn detail(address: u32) -> vec4u {
    return fetch(draw.details + address);
}

fn floats(texel: vec4u) -> vec4f {
    return bitcast<vec4f>(texel);
}

fn matrix(columns: vec4f) -> mat2x2f {
    return mat2x2f(columns.xy, columns.zw);
}

// Two signed 16-bit numbers.
fn pair(packed: u32) -> vec2f {
    return vec2f(bitcast<vec2i>(vec2u(packed << 16u, packed)) >> vec2u(16u));
}

fn bounds(packed: vec2u) -> vec4f {
    return vec4f(pair(packed.x), pair(packed.y));
}

fn within(point: vec2f, box: vec4f) -> bool {
    return all(point >= box.xy) && all(point < box.zw);
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

// Rounded as `list::Pixel` is, so that a tint is the same in a batch as by itself.
fn in_levels(color: vec4f) -> vec4f {
    return round(color * 255.0) / 255.0;
}

// The cell of a tile of the draw call's map. Layers count from the first that it draws.
fn tile_at(layer: u32, tile: vec2u) -> u32 {
    let index = ((draw.first_layer + layer) * draw.map_size.y + tile.y) * draw.map_size.x + tile.x;
    return word(fetch(draw.first + index / 4u), index);
}

// A cell of the draw call's bank. An unknown one has no size.
fn cell_at(number: u32) -> Cell {
    let is_known = number < draw.cell_count;
    let packed = select(vec4u(), fetch(draw.cells + select(0u, number, is_known)), is_known);
    return Cell(pair(packed.x) + draw.image_corner, pair(packed.y), bounds(packed.zw));
}
