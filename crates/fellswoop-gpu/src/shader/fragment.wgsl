// Gives each pixel of a quad its colour. `list::Shape` and `list::Effect` have the formulas.

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    var pixel = quad.position.xy + draw.window;
    if uses(EFFECT) {
        pixel -= pair(quad.effect.w);
    }
    let flags = quad.info.x;
    let at = pixel - quad.origin.xy;
    var color = quad.color;
    if has(flags, PICTURE) {
        color *= picture(quad, at);
        if has(flags, TURNED) && !within(pixel, bounds(quad.info.zw)) {
            color = vec4f();
        }
    } else if has(flags, RECT) {
        color *= area_between(quad.edges - pixel.xyxy);
    } else if has(flags, RING) {
        let discs = saturate(quad.shape.xz - quad.shape.yw * dot(at, at));
        color *= max(discs.x - discs.y, 0.0);
    } else if has(flags, MASK) {
        color *= mask(quad, at);
    } else if has(flags, BLUR) {
        color *= blur(quad, at);
    }

    if uses(GRADIENT | PATTERN) && quad.effect.y != NOWHERE {
        color = paint(quad.effect.y, pixel) * color.a;
    }
    if uses(STENCIL) {
        color = vec4f(step(0.5 / 255.0, color.a));
    }
    if uses(CLIP) && quad.effect.z != NOWHERE {
        let clip = detail(quad.effect.z);
        color *= texel(clip.x, pixel + pair(clip.y)).a;
    }
    return color;
}

// How much of the pixel round the origin lies within these edges.
fn area_between(edges: vec4f) -> f32 {
    let sides = saturate(min(edges.zw, vec2f(0.5)) - max(edges.xy, vec2f(-0.5)));
    return sides.x * sides.y;
}

fn picture(quad: Quad, pixel: vec2f) -> vec4f {
    if !uses(SAMPLED) {
        return shown(quad.info.y, pixel + quad.origin.zw);
    }
    let flags = quad.info.x;
    let to_texels = matrix(quad.shape);
    let at = to_texels * pixel;
    let color = filtered(Source(flags, quad.info.y, quad.origin.zw, quad.cell), at, to_texels);
    if has(flags, SOFT) {
        return color * area_between((quad.edges - at.xyxy) / texels_per_pixel(to_texels).xyxy);
    }
    return select(color, vec4f(), uses(MAP) && !within(at, quad.edges));
}

fn mask(quad: Quad, at: vec2f) -> f32 {
    let place = bitcast<vec2u>(vec2i(at));
    let byte = quad.info.z + place.y * quad.info.w + place.x;
    let bytes = word(fetch(quad.info.y + byte / 16u), byte / 4u);
    return f32(i32((bytes >> (byte % 4u * 8u)) & 255u)) / 255.0;
}

// Alpha under a Gaussian along one axis, with nothing beyond the cell.
fn blur(quad: Quad, at: vec2f) -> f32 {
    let deviation = quad.shape.z;
    let radius = min(ceil(deviation * 3.0), 8.0);
    let falloff = -0.5 / max(deviation * deviation, 1e-6);
    var sums = vec2f();
    for (var offset = -radius; offset <= radius; offset += 1.0) {
        let tap = at + quad.shape.xy * offset;
        let alpha = texel(quad.info.y, quad.origin.zw + held_within(tap, quad.cell)).a;
        let weight = exp(offset * offset * falloff);
        sums += vec2f(select(0.0, alpha, within(tap, quad.cell)), 1.0) * weight;
    }
    return sums.x / sums.y;
}
