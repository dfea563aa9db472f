//! Canvas's properties: how they are parsed, and the state that they set.

use std::{f32::consts::TAU, rc::Rc};

use serde::Deserialize;
use serde_json::Value;
use vello_cpu::{
    PaintType,
    color::{DynamicColor, parse_color},
    kurbo::{Affine, Cap, Dashes, Join, Stroke, Vec2},
    peniko::{BlendMode, Color, Compose, Gradient, InterpolationAlphaSpace, Mix},
};

#[derive(Clone)]
pub enum Brush {
    Solid(Color),
    Gradient(Rc<Gradient>, Affine),
}

impl Brush {
    /// The paint at this opacity, and its transform into user space.
    pub fn paint(&self, alpha: f32) -> (PaintType, Affine) {
        match self {
            Self::Solid(color) => (color.multiply_alpha(alpha).into(), Affine::IDENTITY),
            Self::Gradient(gradient, transform) => {
                (Gradient::clone(gradient).multiply_alpha(alpha).into(), *transform)
            }
        }
    }
}

/// DejaVu Sans, whatever family was asked for.
#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

#[derive(Clone)]
pub struct Style {
    pub fill: Brush,
    pub stroke: Brush,
    pub line: Stroke,
    pub alpha: f32,
    pub blend: BlendMode,
    pub shadow_color: Color,
    pub shadow_blur: f64,
    pub shadow_offset: Vec2,
    pub font: Font,
    /// The share of the text's width that lies left of its anchor.
    pub text_align: f64,
    /// How many ems the alphabetic baseline lies below the anchor.
    pub text_baseline: f64,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            fill: Brush::Solid(Color::BLACK),
            stroke: Brush::Solid(Color::BLACK),
            line: Stroke::new(1.0)
                .with_caps(Cap::Butt)
                .with_join(Join::Miter)
                .with_miter_limit(10.),
            alpha: 1.0,
            blend: BlendMode::default(),
            shadow_color: Color::TRANSPARENT,
            shadow_blur: 0.0,
            shadow_offset: Vec2::ZERO,
            font: Font { size: 10.0, bold: false },
            text_align: 0.0,
            text_baseline: 0.0,
        }
    }
}

impl Style {
    pub fn set(&mut self, property: &Property) {
        match *property {
            Property::Fill(ref brush) => self.fill = brush.clone(),
            Property::Stroke(ref brush) => self.stroke = brush.clone(),
            Property::LineWidth(width) => self.line.width = width,
            Property::LineCap(cap) => (self.line.start_cap, self.line.end_cap) = (cap, cap),
            Property::LineJoin(join) => self.line.join = join,
            Property::MiterLimit(limit) => self.line.miter_limit = limit,
            Property::Dashes(ref dashes) => self.line.dash_pattern.clone_from(dashes),
            Property::DashOffset(offset) => self.line.dash_offset = offset,
            Property::Alpha(alpha) => self.alpha = alpha,
            Property::Blend(blend) => self.blend = blend,
            Property::ShadowColor(color) => self.shadow_color = color,
            Property::ShadowBlur(blur) => self.shadow_blur = blur,
            Property::ShadowOffsetX(x) => self.shadow_offset.x = x,
            Property::ShadowOffsetY(y) => self.shadow_offset.y = y,
            Property::Font(font) => self.font = font,
            Property::TextAlign(share) => self.text_align = share,
            Property::TextBaseline(ems) => self.text_baseline = ems,
        }
    }
}

pub enum Property {
    Fill(Brush),
    Stroke(Brush),
    LineWidth(f64),
    LineCap(Cap),
    LineJoin(Join),
    MiterLimit(f64),
    Dashes(Dashes),
    DashOffset(f64),
    Alpha(f32),
    Blend(BlendMode),
    ShadowColor(Color),
    ShadowBlur(f64),
    ShadowOffsetX(f64),
    ShadowOffsetY(f64),
    Font(Font),
    TextAlign(f64),
    TextBaseline(f64),
}

impl Property {
    /// Gives `None` for an unknown name or a bad value. Canvas ignores both.
    pub fn parse(name: &str, value: &Value) -> Option<Self> {
        let (number, word) = (value.as_f64(), value.as_str().unwrap_or_default());
        Some(match (name, word) {
            ("fillStyle", _) => Self::Fill(brush(value)?),
            ("strokeStyle", _) => Self::Stroke(brush(value)?),
            ("lineWidth", _) => Self::LineWidth(number.filter(|&width| width > 0.0)?),
            ("lineCap", "butt") => Self::LineCap(Cap::Butt),
            ("lineCap", "round") => Self::LineCap(Cap::Round),
            ("lineCap", "square") => Self::LineCap(Cap::Square),
            ("lineJoin", "miter") => Self::LineJoin(Join::Miter),
            ("lineJoin", "round") => Self::LineJoin(Join::Round),
            ("lineJoin", "bevel") => Self::LineJoin(Join::Bevel),
            ("miterLimit", _) => Self::MiterLimit(number.filter(|&limit| limit > 0.0)?),
            ("lineDashOffset", _) => Self::DashOffset(number?),
            ("globalAlpha", _) => Self::Alpha(number.filter(|a| (0.0..=1.0).contains(a))? as f32),
            ("globalCompositeOperation", _) => Self::Blend(blend_mode(word)?),
            ("shadowColor", _) => Self::ShadowColor(parse_color(word).ok()?.to_alpha_color()),
            ("shadowBlur", _) => Self::ShadowBlur(number.filter(|&blur| blur >= 0.0)?),
            ("shadowOffsetX", _) => Self::ShadowOffsetX(number?),
            ("shadowOffsetY", _) => Self::ShadowOffsetY(number?),
            ("font", _) => Self::Font(font(word)?),
            ("textAlign", "left" | "start") => Self::TextAlign(0.0),
            ("textAlign", "center") => Self::TextAlign(0.5),
            ("textAlign", "right" | "end") => Self::TextAlign(1.0),
            ("textBaseline", "top") => Self::TextBaseline(0.76),
            ("textBaseline", "hanging") => Self::TextBaseline(0.74),
            ("textBaseline", "middle") => Self::TextBaseline(0.26),
            ("textBaseline", "alphabetic") => Self::TextBaseline(0.0),
            ("textBaseline", "bottom" | "ideographic") => Self::TextBaseline(-0.24),
            _ => return None,
        })
    }

    pub fn dashes(list: &Value) -> Option<Self> {
        let lengths = Vec::<f64>::deserialize(list).ok()?;
        let copies = if lengths.iter().all(|&l| l == 0.0) { 0 } else { 1 + lengths.len() % 2 };
        lengths.iter().all(|&l| l >= 0.0).then(|| Self::Dashes(lengths.repeat(copies).into()))
    }
}

fn brush(value: &Value) -> Option<Brush> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Geometry {
        Linear { linear: [f64; 4] },
        Radial { radial: [f64; 6] },
        Conic { conic: [f64; 3] },
    }

    if let Some(color) = value.as_str() {
        return Some(Brush::Solid(parse_color(color).ok()?.to_alpha_color()));
    }
    let (gradient, transform) = match Geometry::deserialize(value).ok()? {
        Geometry::Linear { linear: [x0, y0, x1, y1] } => {
            (Gradient::new_linear((x0, y0), (x1, y1)), Affine::IDENTITY)
        }
        Geometry::Radial { radial: [x0, y0, r0, x1, y1, r1] } => {
            let gradient = Gradient::new_two_point_radial((x0, y0), r0 as f32, (x1, y1), r1 as f32);
            (gradient, Affine::IDENTITY)
        }
        Geometry::Conic { conic: [angle, x, y] } => {
            (Gradient::new_sweep((x, y), 0.0, TAU), Affine::rotate_about(angle, (x, y)))
        }
    };
    let mut stops: Vec<(f32, DynamicColor)> = Vec::<(f32, &str)>::deserialize(&value["stops"])
        .ok()?
        .into_iter()
        .filter_map(|(offset, color)| Some((offset, parse_color(color).ok()?)))
        .collect();
    stops.sort_by(|a, b| a.0.total_cmp(&b.0));
    let gradient = gradient
        .with_stops(&stops[..])
        .with_interpolation_alpha_space(InterpolationAlphaSpace::Unpremultiplied);
    Some(Brush::Gradient(Rc::new(gradient), transform))
}

fn font(css: &str) -> Option<Font> {
    let (before_unit, _) = css.split_once("px")?;
    let mut words = before_unit.split_whitespace();
    let size = words.next_back()?.parse().ok()?;
    let bold = words.any(|word| matches!(word, "bold" | "bolder" | "600" | "700" | "800" | "900"));
    Some(Font { size, bold })
}

fn blend_mode(operation: &str) -> Option<BlendMode> {
    Some(match operation {
        "source-over" => Compose::SrcOver.into(),
        "source-in" => Compose::SrcIn.into(),
        "source-out" => Compose::SrcOut.into(),
        "source-atop" => Compose::SrcAtop.into(),
        "destination-over" => Compose::DestOver.into(),
        "destination-in" => Compose::DestIn.into(),
        "destination-out" => Compose::DestOut.into(),
        "destination-atop" => Compose::DestAtop.into(),
        "copy" => Compose::Copy.into(),
        "xor" => Compose::Xor.into(),
        "lighter" => Compose::Plus.into(),
        "multiply" => Mix::Multiply.into(),
        "screen" => Mix::Screen.into(),
        _ => return None,
    })
}
