//! Aseprite's blend modes, on straight alpha. They are those of the web's Compositing and Blending
//! standard and three more, but take the backdrop's opacity into account in a way of their own.

use std::array::from_fn;

use aseprite_loader::binary::blend_mode::BlendMode;
use fellswoop_record::Color;

use crate::level::product;

#[inline]
pub(super) fn blend(mode: BlendMode, below: Color, above: Color, opacity: u8) -> Color {
    let above = Color { a: product(above.a, opacity), ..above };
    if above.a == 0 {
        below
    } else if mode == BlendMode::Normal || below.a == 0 {
        over(below, above)
    } else {
        mixed_over(mode, below, above)
    }
}

#[inline]
fn over(below: Color, above: Color) -> Color {
    if above.a == 255 || below.a == 0 {
        return above;
    }
    let a = above.a + (below.a - product(below.a, above.a));
    let mix = |from: u8, to: u8| {
        (i32::from(from) + (i32::from(to) - i32::from(from)) * i32::from(above.a) / i32::from(a))
            as u8
    };
    Color::rgba(mix(below.r, above.r), mix(below.g, above.g), mix(below.b, above.b), a)
}

type Rgb = [f32; 3];

fn mixed_over(mode: BlendMode, below: Color, above: Color) -> Color {
    let unit = |level: u8| f32::from(level) / 255.0;
    let rgb = |Color { r, g, b, .. }| [r, g, b].map(unit);
    let color = |rgb: Rgb, a| {
        let [r, g, b] = rgb.map(|channel| (channel * 255.0 + 0.5) as u8);
        Color::rgba(r, g, b, a)
    };
    let plain = over(below, above);
    let mixed = over(below, color(mix(mode, rgb(below), rgb(above)), above.a));
    let plain_share = (1.0 - unit(below.a)) * (1.0 - unit(below.a) * unit(above.a));
    let (from, to) = (rgb(mixed), rgb(plain));
    color(from_fn(|i| from[i] + (to[i] - from[i]) * plain_share), plain.a)
}

fn mix(mode: BlendMode, below: Rgb, above: Rgb) -> Rgb {
    let each = |mix: fn(f32, f32) -> f32| from_fn(|i| mix(below[i], above[i]));
    match mode {
        BlendMode::Normal | BlendMode::Unknown(_) => above,
        BlendMode::Multiply => each(|b, a| b * a),
        BlendMode::Screen => each(|b, a| b + a - b * a),
        BlendMode::Overlay => each(|b, a| hard_light(a, b)),
        BlendMode::Darken => each(f32::min),
        BlendMode::Lighten => each(f32::max),
        BlendMode::ColorDodge => each(|b, a| divide(b, 1.0 - a)),
        BlendMode::ColorBurn => each(|b, a| 1.0 - divide(1.0 - b, a)),
        BlendMode::HardLight => each(hard_light),
        BlendMode::SoftLight => each(soft_light),
        BlendMode::Difference => each(|b, a| (b - a).abs()),
        BlendMode::Exclusion => each(|b, a| b + a - 2.0 * b * a),
        BlendMode::Hue => with_luma(with_chroma(above, chroma(below)), luma(below)),
        BlendMode::Saturation => with_luma(with_chroma(below, chroma(above)), luma(below)),
        BlendMode::Color => with_luma(above, luma(below)),
        BlendMode::Luminosity => with_luma(below, luma(above)),
        BlendMode::Addition => each(|b, a| b + a),
        BlendMode::Subtract => each(|b, a| b - a),
        BlendMode::Divide => each(divide),
    }
}

fn divide(dividend: f32, divisor: f32) -> f32 {
    if dividend == 0.0 { 0.0 } else { (dividend / divisor).min(1.0) }
}

fn hard_light(below: f32, above: f32) -> f32 {
    if above < 0.5 { 2.0 * below * above } else { 1.0 - 2.0 * (1.0 - below) * (1.0 - above) }
}

fn soft_light(below: f32, above: f32) -> f32 {
    let reach = match (above <= 0.5, below <= 0.25) {
        (true, _) => below * (1.0 - below),
        (false, true) => ((16.0 * below - 12.0) * below + 3.0) * below,
        (false, false) => below.sqrt() - below,
    };
    below + (2.0 * above - 1.0) * reach
}

fn luma([r, g, b]: Rgb) -> f32 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn extremes([r, g, b]: Rgb) -> [f32; 2] {
    [r.min(g).min(b), r.max(g).max(b)]
}

fn chroma(color: Rgb) -> f32 {
    let [least, most] = extremes(color);
    most - least
}

fn with_chroma(color: Rgb, wanted: f32) -> Rgb {
    let [least, _] = extremes(color);
    color.map(|channel| divide(channel - least, chroma(color)) * wanted)
}

/// What would leave the gamut is drawn in toward the grey of that luma.
fn with_luma(color: Rgb, wanted: f32) -> Rgb {
    let offsets = color.map(|channel| channel - luma(color));
    let [least, most] = extremes(offsets);
    let room = (wanted / least.abs()).min((1.0 - wanted) / most.abs()).min(1.0);
    offsets.map(|offset| wanted + offset * room)
}
