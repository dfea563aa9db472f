// Pulls each quad from the table. There are no vertex buffers.

@vertex
fn vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Quad {
    let number = instance * draw.per_instance + vertex / 4u;
    let index = min(number, draw.count - 1u);
    let corner = vec2<bool>((vertex & 1u) != 0u, (vertex & 2u) != 0u);
    var quad: Quad;
    if uses(BATCH) {
        quad = batch_sprite(index, corner);
    } else if uses(TILES) {
        quad = map_tile(index, corner);
    } else if uses(MAP) {
        quad = map_layer(index, corner);
    } else {
        quad = record(index, corner);
    }
    if uses(BATCH | TILES | MAP) {
        quad.color = in_levels(quad.color * unpack4x8unorm(draw.color));
        quad.effect = select(NO_EFFECT, draw.effect, uses(EFFECT));
    }

    var pixel = quad.position.xy - draw.window;
    if uses(EFFECT) {
        pixel += pair(quad.effect.w);
    }
    // The last instance may have quads to spare, which get no area.
    let clip = pixel * draw.to_clip + vec2f(-1.0, 1.0);
    quad.position = vec4f(select(vec2f(), clip, number < draw.count), 0.0, 1.0);
    return quad;
}

// `pack::stream` lays these out.
fn record(index: u32, corner: vec2<bool>) -> Quad {
    let head = fetch(draw.first + index);
    var tag = head.w;
    var effect = NO_EFFECT;
    if has(1u << (tag >> KIND_SHIFT), EFFECT) {
        effect = detail(tag & PAYLOAD);
        tag = effect.x;
    }
    let kind = 1u << (tag >> KIND_SHIFT);
    let payload = tag & PAYLOAD;
    var first = vec4u();
    if has(kind, RECT | RING | QUAD | SPRITE | BLUR) {
        first = detail(payload & ~UNSCALED);
    }

    var quad: Quad;
    var box = bounds(head.xy);
    quad.info.x = kind;
    quad.origin = vec4f(box.xy, 0.0, 0.0);
    if has(kind, RECT) {
        quad.edges = floats(first);
    } else if has(kind, RING) {
        let ring = floats(first);
        quad.origin = vec4f(ring.xy, 0.0, 0.0);
        quad.shape = vec4f(disc(ring.z), disc(ring.w));
    } else if has(kind, MASK) {
        let fields = vec4u(head.y) >> vec4u(0u, 9u, 18u, 27u) & vec4u(511u);
        box = vec4f(box.xy, box.xy + vec2f(bitcast<vec2i>(fields.xy)));
        let texel = select(draw.strips, draw.glyphs, kind == GLYPH) + payload;
        quad.info = vec4u(kind, texel, fields.w, fields.z);
    } else if has(kind, BLIT) {
        let row = payload / PAGE;
        quad.info.y = row / PAGE;
        quad.origin = vec4f(box.xy, f32(payload % PAGE), f32(row % PAGE));
        quad.shape = vec4f(1.0, 0.0, 0.0, 1.0);
        quad.cell = vec4f(0.0, 0.0, box.zw - box.xy);
    } else if has(kind, BLUR) {
        quad.info.y = first.x;
        quad.origin = vec4f(box.xy, pair(first.y));
        quad.shape = vec4f(pair(first.z), bitcast<f32>(first.w), 0.0);
        quad.cell = vec4f(0.0, 0.0, box.zw - box.xy);
    }
    quad.position = vec4f(select(box.xy, box.zw, corner), 0.0, 1.0);

    if has(kind, QUAD) {
        quad.info = vec4u(first.xy, head.xy);
        quad.origin = floats(detail(payload + 1u));
        quad.shape = floats(detail(payload + 2u));
        quad.cell = floats(detail(payload + 3u));
        quad.edges = floats(detail(payload + 4u));
        if has(first.x, TURNED) {
            let side = floats(detail(payload + select(5u, 6u, corner.y)));
            quad.position = vec4f(select(side.xy, side.zw, corner.x), 0.0, 1.0);
        }
    } else if has(kind, SPRITE) {
        var look = first;
        if (payload & UNSCALED) == 0u {
            look = detail(first.w);
        } else {
            first = NO_POSE;
        }
        let camera = Camera(detail(look.w), detail(look.w + 1u), detail(look.w + 2u));
        let pose = vec4u(first.xyz, look.z);
        let cell = Cell(pair(look.x), pair(look.y), vec4f(0.0, 0.0, pair(look.y)));
        quad = sprite(camera, bitcast<vec2f>(head.xy), pose, cell, corner);
    }
    quad.color = unpack4x8unorm(head.z);
    quad.effect = effect;
    return quad;
}

// A disc's coverage at its centre, and how that falls with the square of the distance.
fn disc(radius: f32) -> vec2f {
    return select(vec2f(), vec2f(radius + 1.0, 1.0 / radius) * 0.5, radius > 0.0);
}
