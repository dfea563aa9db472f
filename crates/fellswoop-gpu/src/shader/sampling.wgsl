// Reads pictures from the atlas. Nothing is ever read from outside a cell.

// A cell, a pattern's image or a layer of a map.
struct Source {
    flags: u32,
    // For a map, the layer.
    page: u32,
    // Where its coordinates start, in the page.
    offset: vec2f,
    cell: vec4f,
}

// The most samples across, and down, that stand for one reduced texel. A map's cost three fetches.
const MOST_TAPS = 8.0;
const MOST_MAP_TAPS = 4.0;

// Where a point of a picture is in the atlas, and on which page. `store::Picture` has the pieces.
fn locate(page: u32, at: vec2f) -> vec3f {
    if uses(PIECES) && (page & IN_PIECES) != 0u {
        let piece = vec2u(max(at - 0.5, vec2f())) / PIECE_STEP;
        let list = page & PAYLOAD;
        return vec3f(at, 0.0) + floats(detail(list + 1u + piece.y * detail(list).x + piece.x)).xyz;
    }
    return vec3f(at, f32(i32(page)));
}

fn texel(page: u32, at: vec2f) -> vec4f {
    let place = vec3i(locate(page, at));
    return textureLoad(atlas, place.xy, place.z, 0);
}

fn is_indexed(page: u32) -> bool {
    return uses(INDEXED) && (page & IN_PALETTE) != 0u;
}

// The colour of a texel of any picture.
fn shown(page: u32, at: vec2f) -> vec4f {
    if is_indexed(page) {
        return looked_up(detail(page & PAYLOAD), at);
    }
    return texel(page, at);
}

// `picture` has the page of the indices, then the first and the number of the palette's colours.
fn looked_up(picture: vec4u, at: vec2f) -> vec4f {
    let index = u32(texel(picture.x, at).r * 255.0 + 0.5);
    let color = picture.y + min(index, picture.z - 1u);
    return unpack4x8unorm(select(0u, word(detail(color / 4u), color), index < picture.z));
}

// Indices cannot be mixed, so this mixes the colours of four. Where one has no share, it is not
// read, since it may lie outside the cell.
fn indexed_tap(picture: vec4u, at: vec2f) -> vec4f {
    let first = floor(at - 0.5) + 0.5;
    let share = at - first;
    let next = first + ceil(share);
    let upper = mix(looked_up(picture, first), looked_up(picture, vec2f(next.x, first.y)), share.x);
    let lower = mix(looked_up(picture, vec2f(first.x, next.y)), looked_up(picture, next), share.x);
    return mix(upper, lower, share.y);
}

// A point, moved in until smoothing there sees only the cell.
fn held_within(at: vec2f, cell: vec4f) -> vec2f {
    return min(max(at, cell.xy + 0.5), cell.zw - 0.5);
}

fn texels_per_pixel(to_texels: mat2x2f) -> vec2f {
    return sqrt(to_texels[0] * to_texels[0] + to_texels[1] * to_texels[1]);
}

fn filtered(source: Source, at: vec2f, to_texels: mat2x2f) -> vec4f {
    let is_smooth = has(source.flags, SMOOTH);
    let point = select(floor(at) + 0.5, at, is_smooth);
    if !uses(REDUCED) {
        return tap(source, point);
    }
    // As `list::reduction`.
    let span = texels_per_pixel(to_texels);
    let is_reduced = (span > vec2f(2.001)) & vec2(is_smooth);
    let factors = exp2(ceil(log2(ceil(min(span, vec2f(1e9)) / 1.5)) - 1e-4));
    return reduced(source, point, select(vec2f(1.0), factors, is_reduced));
}

// A bilinear sample of a smaller copy of the cell, which is never made: its four texels are
// averaged on the spot. Each tap gives the mean of 2×2 texels.
fn reduced(source: Source, at: vec2f, factors: vec2f) -> vec4f {
    let is_reduced = factors > vec2f(1.0);
    let size = source.cell.zw - source.cell.xy;
    let count = ceil(size / factors);
    // A map's texels keep in step with its tiles.
    let side = select(size / count, min(factors, size), has(source.flags, MAP));
    var place = (at - source.cell.xy) / side - 0.5;
    if !has(source.flags, PATTERN) {
        place = clamp(place, vec2f(), count - 1.0);
    }
    let most = select(MOST_TAPS, MOST_MAP_TAPS, has(source.flags, MAP));
    let taps = min(ceil(side * 0.5), vec2f(select(most * most, most, all(is_reduced))));
    let counts = select(vec2f(1.0), 2.0 * taps, is_reduced);

    var sum = vec4f();
    var index = vec2f();
    while index.y < counts.y {
        let is_second = index >= taps;
        let block = floor(place) + vec2f(is_second);
        let nth = select(index, index - taps, is_second);
        let start = floor(block * side + 1e-3);
        let span = floor((block + 1.0) * side + 1e-3) - start;
        let spacing = max(span / taps, vec2f(2.0));
        let width = clamp(span - nth * spacing, vec2f(), spacing);
        // Taps too far apart to see every texel are staggered, so as to miss no row or column.
        let room = 2.0 * floor(spacing * 0.5);
        let stagger = 2.0 * nth.yx - room * floor(2.0 * nth.yx / room + 1e-3);
        let point = start + nth * spacing + min(width * 0.5, vec2f(1.0)) + stagger;
        let weights = select(vec2f(1.0), (1.0 - abs(place - block)) * width / span, is_reduced);
        sum += tap(source, select(at, source.cell.xy + point, is_reduced)) * weights.x * weights.y;
        index.x += 1.0;
        index = select(index, vec2f(0.0, index.y + 1.0), index.x == counts.x);
    }
    return sum;
}

// One bilinear sample.
fn tap(source: Source, at: vec2f) -> vec4f {
    if has(source.flags, PATTERN) {
        return pattern_tap(source, at);
    }
    var page = source.page;
    var point = held_within(at, source.cell);
    if uses(SMOOTH) {
        // A sampler sees no more than this. Adding is then exact, wherever the picture is kept.
        point = round(point * 256.0) / 256.0;
    }
    var is_there = true;
    if uses(MAP) {
        let tiles = floor(point / draw.tile_size);
        let tile = clamp(vec2i(draw.first_tile) + vec2i(tiles), vec2i(), vec2i(draw.map_size) - 1);
        let cell = cell_at(tile_at(source.page, vec2u(tile)));
        page = draw.camera_view.z;
        let in_tile = point - tiles * draw.tile_size;
        point = cell.corner + held_within(in_tile, vec4f(0.0, 0.0, draw.tile_size));
        is_there = cell.size.x > 0.0;
    }
    point += source.offset;
    if !uses(SMOOTH) {
        return select(vec4f(), shown(page, point), is_there);
    }
    if is_indexed(page) {
        return select(vec4f(), indexed_tap(detail(page & PAYLOAD), point), is_there);
    }
    let place = locate(page, point);
    let color = textureSampleLevel(atlas, bilinear, place.xy * draw.atlas_scale, i32(place.z), 0.0);
    return select(vec4f(), color, is_there);
}

// The sampler cannot wrap round a part of a page, so this mixes the four texels itself.
fn pattern_tap(source: Source, at: vec2f) -> vec4f {
    let size = source.cell.zw;
    let repeats = (vec2u(source.flags) & vec2u(REPEAT_X, REPEAT_Y)) != vec2u();
    let first = floor(at - 0.5) + 0.5;
    var sum = vec4f();
    for (var corner = 0; corner < 4; corner++) {
        let center = first + vec2f(vec2i(corner & 1, corner >> 1u));
        let wrapped = select(center, center - size * floor(center / size), repeats);
        let shares = saturate(1.0 - abs(at - center));
        let weight = select(0.0, shares.x * shares.y, within(wrapped, source.cell));
        sum += shown(source.page, source.offset + held_within(wrapped, source.cell)) * weight;
    }
    return sum;
}
