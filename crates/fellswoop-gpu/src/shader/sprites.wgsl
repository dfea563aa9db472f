// Places sprites and tiles, so that those that have not changed need no upload as the camera moves.

// `pack::sprites` makes these.
struct Camera {
    matrix: vec4u,
    // A point of the world near the view, and its pixel.
    place: vec4u,
    // The packed view, the picture's page, and the flags.
    view: vec4u,
}

// The bits of two scales of 1, no rotation, and an anchor at the top left.
const NO_POSE = vec4u(0x3f800000u, 0x3f800000u, 0u, 0u);
// A turned sprite that spans more pixels than this is cut to the view before it is rasterised.
const HUGE = 8192.0;

fn own_camera() -> Camera {
    return Camera(draw.camera_matrix, draw.camera_place, draw.camera_view);
}

fn batch_sprite(index: u32, corner: vec2<bool>) -> Quad {
    let head = fetch(draw.first + index);
    var pose = NO_POSE;
    if uses(POSED) && (head.w & HAS_POSE) != 0u {
        pose = fetch(draw.poses + index);
    }
    var camera = own_camera();
    var number = head.w & ~HAS_POSE;
    if has(camera.view.w, INDEXED) {
        let palette = number >> PALETTE_SHIFT;
        number = select(NOWHERE, number - (palette << PALETTE_SHIFT), palette < draw.palettes);
        camera.view.z += palette;
    }
    let cell = cell_at(number);
    var quad = sprite(camera, bitcast<vec2f>(head.xy), pose, cell, corner);
    quad.color = in_levels(premultiplied(unpack4x8unorm(head.z)));
    return quad;
}

fn map_tile(index: u32, corner: vec2<bool>) -> Quad {
    let row = index / draw.tiles_shown.x;
    let layer = row / draw.tiles_shown.y;
    let tile = vec2u(index - row * draw.tiles_shown.x, row - layer * draw.tiles_shown.y);
    let cell = cell_at(tile_at(layer, draw.first_tile + tile));
    var quad = sprite(own_camera(), vec2f(tile) * draw.tile_size, NO_POSE, cell, corner);
    quad.color = vec4f(1.0);
    return quad;
}

// Here the camera's matrix goes from pixels to the map.
fn map_layer(layer: u32, corner: vec2<bool>) -> Quad {
    let view = bounds(draw.camera_view.xy);
    var quad: Quad;
    quad.position = vec4f(select(view.xy, view.zw, corner), 0.0, 1.0);
    quad.color = vec4f(1.0);
    quad.info = vec4u(draw.camera_view.w, layer, 0u, 0u);
    quad.origin = vec4f(floats(draw.camera_place).zw, 0.0, 0.0);
    quad.shape = floats(draw.camera_matrix);
    quad.cell = draw.map_extent;
    quad.edges = draw.map_extent;
    return quad;
}

fn sprite(camera: Camera, position: vec2f, pose: vec4u, cell: Cell, corner: vec2<bool>) -> Quad {
    let to_view = matrix(floats(camera.matrix));
    let place = floats(camera.place);
    let view = bounds(camera.view.xy);
    let flags = camera.view.w;

    var to_world = mat2x2f(1.0, 0.0, 0.0, 1.0);
    var anchor = vec2f();
    if uses(POSED) {
        let turn = direction(bitcast<f32>(pose.z));
        let scale = bitcast<vec2f>(pose.xy);
        to_world = mat2x2f(turn * scale.x, vec2f(-turn.y, turn.x) * scale.y);
        anchor = pair(pose.w) / 8192.0 * cell.size;
    }
    let to_pixels = to_view * to_world;
    let to_texels = inverse(to_pixels);
    let near = position - place.xy;
    let anchor_pixel = to_view * near + place.zw;
    let extent = spread(to_pixels, cell.size);
    // False for NaN too.
    let shows = all(abs(anchor_pixel) + extent + spread(to_texels, vec2f(1.0)) < vec2f(1e37))
        && all(cell.size > vec2f());

    let crossed = vec2f(to_pixels[0].x * to_pixels[0].y, to_pixels[1].x * to_pixels[1].y);
    let is_turned = uses(TURNED) && (any(crossed != vec2f()) || has(flags, SOFT));
    let part = drawn_part(cell, flags, is_turned);
    var local = select(part.xy, part.zw, corner) - anchor;
    if has(flags, SOFT) {
        local += spread(to_texels, vec2f(0.5)) * select(vec2f(-1.0), vec2f(1.0), corner);
    }
    if is_turned && extent.x + extent.y > HUGE {
        let middle = to_texels * ((view.xy + view.zw) * 0.5 - anchor_pixel);
        let reach = spread(to_texels, view.zw - view.xy);
        local = clamp(local, middle - reach, middle + reach);
    }
    // Neighbours agree on a corner in the world, so they agree on its pixel and show no seam.
    var pixel = to_view * (near + to_world * local) + place.zw;
    if !is_turned {
        let whole = round(anchor_pixel - NUDGE) + round(local);
        pixel = clamp(select(whole, round(pixel - NUDGE), uses(SAMPLED)), view.xy, view.zw);
    }

    // Texels count from the anchor's, where they stay exact at any scale.
    let base = round(anchor);
    let nudge = select(NUDGE, vec2f(), has(flags, SMOOTH));
    var quad: Quad;
    quad.position = vec4f(select(vec2f(), pixel, shows), 0.0, 1.0);
    quad.info = vec4u(flags, camera.view.z, camera.view.xy);
    quad.origin = vec4f(anchor_pixel + to_pixels * (base - anchor) - nudge, cell.corner + base);
    if !uses(SAMPLED) {
        quad.origin = vec4f(round(anchor_pixel - NUDGE), cell.corner);
    }
    quad.shape = vec4f(to_texels[0], to_texels[1]);
    quad.cell = vec4f(-base, cell.size - base);
    quad.edges = quad.cell;
    return quad;
}

// As little of a cell as gives the same pixels. A turned edge that shows must keep its ends, or the
// rasteriser would round it in another way than a neighbour's.
fn drawn_part(cell: Cell, flags: u32, is_turned: bool) -> vec4f {
    let margin = select(0.25, 0.75, has(flags, SMOOTH));
    let part = vec4f(max(cell.ink.xy - margin, vec2f()), min(cell.ink.zw + margin, cell.size));
    let is_clear = all(part.xy > vec2f()) && all(part.zw < cell.size);
    let trims = (is_clear || !is_turned) && !uses(REDUCED | SOFT);
    return select(vec4f(0.0, 0.0, cell.size), part, trims);
}

// The size of the box round a rectangle of this size, once it is transformed.
fn spread(transform: mat2x2f, size: vec2f) -> vec2f {
    return abs(transform[0]) * size.x + abs(transform[1]) * size.y;
}

// Scaled first, so that the determinant does not overflow.
fn inverse(m: mat2x2f) -> mat2x2f {
    let size = spread(m, vec2f(1.0));
    let scale = 1.0 / max(size.x, size.y);
    let n = vec4f(m[0], m[1]) * scale;
    return matrix(vec4f(n.w, -n.y, -n.z, n.x) * (scale / (n.x * n.w - n.y * n.z)));
}

// The cosine and sine, exact at quarter turns. Those built in may be off by 1/2048.
fn direction(angle: f32) -> vec2f {
    let quarters = round(angle * 0.63661977);
    // π/2 in three parts, whose products are exact. `clamp` stops a compiler from adding them up.
    let coarse = clamp(angle - quarters * 1.5703125, -1e3, 1e3);
    let fine = clamp(coarse - quarters * 4.837513e-4, -1.0, 1.0) - quarters * 7.54979e-8;
    let x = select(clamp(fine, -0.8, 0.8), 0.0, abs(fine) < 1e-6);
    let xx = x * x;
    let sine = x * (1.0 - xx / 6.0 * (1.0 - xx / 20.0 * (1.0 - xx / 42.0 * (1.0 - xx / 72.0))));
    let cosine = 1.0 - xx / 2.0 * (1.0 - xx / 12.0 * (1.0 - xx / 30.0 * (1.0 - xx / 56.0)));
    let quadrant = i32(quarters);
    let turned = select(vec2f(cosine, sine), vec2f(-sine, cosine), (quadrant & 1) != 0);
    return select(vec2f(), select(turned, -turned, (quadrant & 2) != 0), abs(angle) < 3e38);
}
