// Copies a target to a texture of the same size.

@group(0) @binding(0) var source: texture_2d<f32>;

// Whether the destination takes linear light.
override IS_LINEAR: bool;
override BLENDS: bool;

// One triangle that holds all of the viewport.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn fragment(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let color = textureLoad(source, vec2i(position.xy), 0);
    if !IS_LINEAR {
        return color;
    }
    // A copy must encode back to the same bytes. Blending needs light that is premultiplied.
    let alpha = select(1.0, color.a, BLENDS && color.a > 0.0);
    return vec4f(decoded(color.rgb / alpha) * alpha, color.a);
}

fn decoded(levels: vec3f) -> vec3f {
    let curve = pow((levels + 0.055) / 1.055, vec3f(2.4));
    return select(curve, levels / 12.92, levels <= vec3f(0.04045));
}
