// Gradients and patterns, which `pack::effects` lays out. `list::Ramp` defines the offsets.

fn paint(address: u32, pixel: vec2f) -> vec4f {
    let info = detail(address);
    let to_source = matrix(floats(detail(address + 1u)));
    let place = floats(detail(address + 2u));
    let at = to_source * (pixel - place.xy) + place.zw;
    if has(info.x, PATTERN) {
        let image = Source(info.x, info.y, pair(info.z), vec4f(0.0, 0.0, pair(info.w)));
        return filtered(image, at, to_source);
    }
    var offset = at.x;
    var is_painted = true;
    if has(info.x, CONIC) {
        offset = fract(select(atan2(at.y, at.x), 0.0, all(at == vec2f())) / radians(360.0));
    } else if has(info.x, RADIAL) {
        let found = radial(at, floats(detail(address + 3u)).xyz);
        offset = found.x;
        is_painted = found.y > 0.0;
    }
    return select(vec4f(), color_at(offset, info.y, info.z), is_painted);
}

// The offset, and 1 if there is one. Solves (x − t·travel)² + y² = (radius + t·growth)².
fn radial(at: vec2f, circles: vec3f) -> vec2f {
    let travel = circles.x;
    let radius = circles.y;
    let growth = circles.z;
    if travel == 0.0 {
        return vec2f((length(at) - radius) / growth, 1.0);
    }
    let a = (travel - growth) * (travel + growth);
    let b = at.x * travel + radius * growth;
    let c = dot(at, at) - radius * radius;
    let square = b * b - a * c;
    // This pair of forms loses nothing to cancellation, and one of them survives `a` being 0.
    let q = b + sqrt(max(square, 0.0)) * select(1.0, -1.0, b < 0.0);
    let roots = vec2f(q, c) / vec2f(a, q);
    let counts = (vec2f(a, q) != vec2f()) & (roots * growth + radius >= vec2f());
    let candidates = select(vec2f(-3e38), roots, counts);
    return vec2f(max(candidates.x, candidates.y), f32(square >= 0.0 && any(counts)));
}

// Searches the stops instead of a table, so that a hard edge is exact at any size.
fn color_at(offset: f32, first: u32, count: u32) -> vec4f {
    var low = first;
    for (var left = count; left > 1u; left -= left / 2u) {
        let middle = low + left / 2u;
        low = select(low, middle, bitcast<f32>(detail(middle).x) <= offset);
    }
    let before = detail(low);
    let after = detail(min(low + 1u, first + count - 1u));
    let ends = bitcast<vec2f>(vec2u(before.x, after.x));
    let share = select(0.0, saturate((offset - ends.x) / (ends.y - ends.x)), ends.y > ends.x);
    return premultiplied(mix(unpack4x8unorm(before.y), unpack4x8unorm(after.y), share));
}
