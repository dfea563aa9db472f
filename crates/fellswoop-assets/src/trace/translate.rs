//! Canvas 2D's methods and properties by name, with the arguments that each takes.

use fellswoop_record::{FillRule, Gradient, GradientShape};
use serde_json::Value;

use super::{
    OmissionReason::{self, Takes, TooFewArguments, Unsupported},
    call::{Call, CssColor, Style, Text},
    value::{boolean, float, is_object, string},
};

/// `None` is a call that has no effect on the picture.
type Translation = Result<Option<Call>, OmissionReason>;

pub(super) fn method(name: &str, arguments: &[Value]) -> Translation {
    let anticlockwise = |index| optional(arguments, index).is_some_and(boolean);
    Ok(Some(match name {
        "save" => Call::Save,
        "restore" => Call::Restore,
        "reset" => Call::Reset,

        "translate" => Call::Translate(floats(arguments)?),
        "scale" => Call::Scale(floats(arguments)?),
        "rotate" => Call::Rotate(floats(arguments)?),
        "transform" => Call::Transform(floats(arguments)?),
        "setTransform" if arguments.len() > 1 => Call::SetTransform(floats(arguments)?),
        "setTransform" => match optional(arguments, 0) {
            Some(members) => Call::SetTransform(matrix(members)?),
            None => Call::ResetTransform,
        },
        "resetTransform" => Call::ResetTransform,

        "beginPath" => Call::BeginPath,
        "closePath" => Call::ClosePath,
        "moveTo" => Call::MoveTo(floats(arguments)?),
        "lineTo" => Call::LineTo(floats(arguments)?),
        "quadraticCurveTo" => Call::QuadraticCurveTo(floats(arguments)?),
        "bezierCurveTo" => Call::BezierCurveTo(floats(arguments)?),
        "arcTo" => Call::ArcTo(floats(arguments)?),
        "arc" => Call::Arc(floats(arguments)?, anticlockwise(5)),
        "ellipse" => Call::Ellipse(floats(arguments)?, anticlockwise(7)),
        "rect" => Call::Rect(floats(arguments)?),
        "roundRect" => Call::RoundRect((floats(arguments)?, radii(optional(arguments, 4))).into()),

        "fill" => Call::Fill(fill_rule(optional(arguments, 0))?),
        "clip" => Call::Clip(fill_rule(optional(arguments, 0))?),
        "stroke" if optional(arguments, 0).is_some() => return Err(Takes("no argument")),
        "stroke" => Call::Stroke,
        "fillRect" => Call::FillRect(floats(arguments)?),
        "strokeRect" => Call::StrokeRect(floats(arguments)?),
        "clearRect" => Call::ClearRect(floats(arguments)?),
        "fillText" => Call::FillText(text(arguments)?.into()),
        "strokeText" => Call::StrokeText(text(arguments)?.into()),
        "setLineDash" => match arguments {
            [Value::Array(lengths), ..] => Call::LineDash(lengths.iter().map(float).collect()),
            _ => return Err(Takes("a list of lengths")),
        },

        // These only answer the program, and the calls that follow already hold the answer.
        "createConicGradient"
        | "createImageData"
        | "createLinearGradient"
        | "createRadialGradient"
        | "getContextAttributes"
        | "getImageData"
        | "getLineDash"
        | "getTransform"
        | "isContextLost"
        | "isPointInPath"
        | "isPointInStroke"
        | "measureText" => return Ok(None),
        _ => return Err(Unsupported),
    }))
}

pub(super) fn property(name: &str, value: &Value) -> Translation {
    Ok(Some(match name {
        "fillStyle" => Call::FillStyle(style(value)?),
        "strokeStyle" => Call::StrokeStyle(style(value)?),
        "globalAlpha" => Call::GlobalAlpha(float(value)),
        "globalCompositeOperation" => Call::GlobalCompositeOperation(string(value).into()),
        "imageSmoothingEnabled" => Call::ImageSmoothingEnabled(boolean(value)),

        "lineWidth" => Call::LineWidth(float(value)),
        "lineCap" => Call::LineCap(string(value).into()),
        "lineJoin" => Call::LineJoin(string(value).into()),
        "miterLimit" => Call::MiterLimit(float(value)),
        "lineDashOffset" => Call::LineDashOffset(float(value)),

        "shadowColor" => Call::ShadowColor(color(value)),
        "shadowBlur" => Call::ShadowBlur(float(value)),
        "shadowOffsetX" => Call::ShadowOffsetX(float(value)),
        "shadowOffsetY" => Call::ShadowOffsetY(float(value)),

        "font" => Call::Font(string(value).into()),
        "textAlign" => Call::TextAlign(string(value).into()),
        "textBaseline" => Call::TextBaseline(string(value).into()),
        "letterSpacing" => Call::LetterSpacing(
            pixels(&string(value)).ok_or(Takes(r#"an absolute length, such as "2px""#))?,
        ),

        _ if is_harmless(name, &string(value)) => return Ok(None),
        _ => return Err(Unsupported),
    }))
}

/// Whether a property that we lack is only a hint, or is set to what we do anyway.
fn is_harmless(property: &str, value: &str) -> bool {
    match property {
        "imageSmoothingQuality" | "lang" | "textRendering" => true,
        "direction" => matches!(value, "inherit" | "ltr"),
        "filter" => matches!(value, "none" | ""),
        "fontKerning" => matches!(value, "auto" | "normal"),
        "fontStretch" | "fontVariantCaps" => value == "normal",
        "wordSpacing" => pixels(value) == Some(0.0),
        _ => false,
    }
}

/// `JSON.stringify` writes an `undefined` argument as `null`, so that counts as missing.
fn optional(arguments: &[Value], index: usize) -> Option<&Value> {
    arguments.get(index).filter(|argument| !argument.is_null())
}

fn floats<const N: usize>(arguments: &[Value]) -> Result<[f32; N], OmissionReason> {
    Ok(arguments.first_chunk().ok_or(TooFewArguments(N))?.each_ref().map(float))
}

fn text(arguments: &[Value]) -> Result<Text, OmissionReason> {
    let [text, x, y, ..] = arguments else { return Err(TooFewArguments(3)) };
    let max_width = optional(arguments, 3).map(float);
    Ok(Text { text: string(text).into(), x: float(x), y: float(y), max_width })
}

fn fill_rule(keyword: Option<&Value>) -> Result<FillRule, OmissionReason> {
    let Some(keyword) = keyword else { return Ok(FillRule::NonZero) };
    FillRule::parse(string(keyword).as_bytes()).ok_or(Takes(r#""nonzero" or "evenodd""#))
}

/// A `DOMMatrix2DInit`, whose members have two names each.
fn matrix(members: &Value) -> Result<[f32; 6], OmissionReason> {
    const MEMBERS: [(&str, &str, f32); 6] = [
        ("a", "m11", 1.0),
        ("b", "m12", 0.0),
        ("c", "m21", 0.0),
        ("d", "m22", 1.0),
        ("e", "m41", 0.0),
        ("f", "m42", 0.0),
    ];
    if !is_object(members) {
        return Err(Takes("six numbers or a matrix"));
    }
    Ok(MEMBERS.map(|(name, alias, default)| {
        members.get(name).or(members.get(alias)).map_or(default, float)
    }))
}

/// A radius or a list of them, each a number or a point.
fn radii(radii: Option<&Value>) -> Vec<[f32; 2]> {
    let pair = |radius: &Value| {
        if is_object(radius) {
            [float(&radius["x"]), float(&radius["y"])]
        } else {
            [float(radius); 2]
        }
    };
    match radii {
        Some(Value::Array(list)) => list.iter().map(pair).collect(),
        radius => vec![radius.map_or([0.0; 2], pair)],
    }
}

fn color(css: &Value) -> CssColor {
    let css = string(css);
    css.parse().map_or_else(|_| CssColor::Bad(css.into()), CssColor::Parsed)
}

fn style(value: &Value) -> Result<Style, OmissionReason> {
    if !value.is_object() {
        return Ok(Style::Color(color(value)));
    }
    let gradient = gradient(value).ok_or(Takes("a colour, or a linear, radial or conic gradient"));
    Ok(Style::Gradient(gradient?.into()))
}

fn gradient(value: &Value) -> Option<Gradient> {
    let shape = if let Value::Array(numbers) = &value["linear"] {
        let [x0, y0, x1, y1] = floats(numbers).ok()?;
        GradientShape::Linear { x0, y0, x1, y1 }
    } else if let Value::Array(numbers) = &value["radial"] {
        let [x0, y0, r0, x1, y1, r1] = floats(numbers).ok()?;
        GradientShape::Radial { x0, y0, r0, x1, y1, r1 }
    } else {
        let [angle, x, y] = floats(value["conic"].as_array()?).ok()?;
        GradientShape::Conic { angle, x, y }
    };
    let mut gradient = Gradient::new(shape);
    if let Some(stops) = value.get("stops") {
        for stop in stops.as_array()? {
            gradient.add_color_stop(float(stop.get(0)?), &*string(stop.get(1)?));
        }
    }
    Some(gradient)
}

/// A CSS length in pixels, unless it depends on the font or the window.
fn pixels(css: &str) -> Option<f32> {
    let css = css.trim_ascii().to_ascii_lowercase();
    let (number, unit) = css.split_at(css.trim_end_matches(char::is_alphabetic).len());
    let number: f32 = number.parse().ok()?;
    let per_inch = match unit {
        _ if number == 0.0 => return Some(0.0),
        "px" => return Some(number),
        "pt" => 72.0,
        "pc" => 6.0,
        "in" => 1.0,
        "cm" => 2.54,
        "mm" => 25.4,
        "q" => 101.6,
        _ => return None,
    };
    Some(number * 96.0 / per_inch)
}
