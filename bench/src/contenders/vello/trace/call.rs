//! A trace's calls, parsed from JSON.

use std::{fs, path::Path};

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value;
use vello_cpu::{
    kurbo::{Affine, Arc, Point, Rect},
    peniko::Fill,
};

use super::{
    path::{Segment, sweep},
    style::Property,
};
use crate::contenders::vello::text::Ink;

pub enum Call {
    Save,
    Restore,
    Set(Property),
    Transform(Affine),
    SetTransform(Affine),
    BeginPath,
    Segment(Segment),
    Fill(Fill),
    Stroke,
    Clip(Fill),
    Rect(Ink, Rect),
    ClearRect(Rect),
    Text { ink: Ink, text: String, at: Point, max_width: f64 },
}

impl Call {
    /// Whether this blurs or moves the shadow, which otherwise is not drawn.
    pub fn reveals_shadow(&self) -> bool {
        use Property::{ShadowBlur, ShadowOffsetX, ShadowOffsetY};
        matches!(self, Self::Set(ShadowBlur(n) | ShadowOffsetX(n) | ShadowOffsetY(n)) if *n != 0.0)
    }
}

pub fn parse_file(path: &Path) -> Result<Vec<Call>> {
    #[derive(Deserialize)]
    struct File {
        calls: Vec<Vec<Value>>,
    }
    let File { calls } = serde_json::from_slice(&fs::read(path)?)?;
    calls.iter().filter_map(|call| parse(call).transpose()).collect()
}

/// Gives `None` for a call that Canvas ignores, and fails on one that is not implemented here.
fn parse(call: &[Value]) -> Result<Option<Call>> {
    let [Value::String(name), args @ ..] = call else { bail!("a call has no name: {call:?}") };
    if let ("=", [Value::String(property), value]) = (name.as_str(), args) {
        return Ok(Property::parse(property, value).map(Call::Set));
    }
    // A number that is not finite is written as an object.
    if args.iter().any(|arg| arg.get("number").is_some()) {
        return Ok(None);
    }

    let numbers: Vec<f64> = args.iter().filter_map(Value::as_f64).collect();
    let word = args.first().and_then(Value::as_str).unwrap_or_default();
    let rule = if word == "evenodd" { Fill::EvenOdd } else { Fill::NonZero };
    let ink = if name.starts_with("stroke") { Ink::Stroke } else { Ink::Fill };
    Ok(Some(match (name.as_str(), &numbers[..]) {
        ("save", []) => Call::Save,
        ("restore", []) => Call::Restore,
        ("setLineDash", []) => return Ok(args.first().and_then(Property::dashes).map(Call::Set)),
        ("translate", &[x, y]) => Call::Transform(Affine::translate((x, y))),
        ("scale", &[x, y]) => Call::Transform(Affine::scale_non_uniform(x, y)),
        ("rotate", &[angle]) => Call::Transform(Affine::rotate(angle)),
        ("transform", &[a, b, c, d, e, f]) => Call::Transform(Affine::new([a, b, c, d, e, f])),
        ("setTransform", &[a, b, c, d, e, f]) => {
            Call::SetTransform(Affine::new([a, b, c, d, e, f]))
        }
        ("setTransform" | "resetTransform", []) => Call::SetTransform(Affine::IDENTITY),
        ("beginPath", []) => Call::BeginPath,
        ("fill", []) => Call::Fill(rule),
        ("stroke", []) => Call::Stroke,
        ("clip", []) => Call::Clip(rule),
        ("fillRect" | "strokeRect", &[x, y, w, h]) => Call::Rect(ink, rect(x, y, w, h).abs()),
        ("clearRect", &[x, y, w, h]) => Call::ClearRect(rect(x, y, w, h).abs()),
        ("fillText" | "strokeText", &[x, y, ref limit @ ..]) => {
            let max_width = limit.first().copied().unwrap_or(f64::INFINITY);
            Call::Text { ink, text: word.into(), at: Point::new(x, y), max_width }
        }
        _ => Call::Segment(parse_segment(name, &numbers, args)?),
    }))
}

fn parse_segment(name: &str, numbers: &[f64], args: &[Value]) -> Result<Segment> {
    let point = Point::new;
    let anticlockwise = args.last().and_then(Value::as_bool).unwrap_or(false);
    let arc = |center, radii: (f64, f64), rotation, start, end| {
        Segment::Arc(Arc::new(center, radii, start, sweep(start, end, anticlockwise), rotation))
    };
    Ok(match (name, numbers) {
        ("moveTo", &[x, y]) => Segment::Move(point(x, y)),
        ("lineTo", &[x, y]) => Segment::Line(point(x, y)),
        ("quadraticCurveTo", &[a, b, x, y]) => Segment::Quad(point(a, b), point(x, y)),
        ("bezierCurveTo", &[a, b, c, d, x, y]) => {
            Segment::Cubic(point(a, b), point(c, d), point(x, y))
        }
        ("arc", &[x, y, radius, start, end]) => arc(point(x, y), (radius, radius), 0.0, start, end),
        ("ellipse", &[x, y, rx, ry, turn, start, end]) => {
            arc(point(x, y), (rx, ry), turn, start, end)
        }
        ("arcTo", &[a, b, x, y, radius]) => Segment::Corner(point(a, b), point(x, y), radius),
        ("rect", &[x, y, w, h]) => Segment::Rect(rect(x, y, w, h)),
        ("roundRect", &[x, y, w, h, ref radius @ ..]) => {
            let list = args.get(4).and_then(Value::as_array).into_iter().flatten();
            let radii: Vec<f64> = list.filter_map(Value::as_f64).collect();
            let corners = match *[radius, &radii].concat() {
                [all] => (all, all, all, all),
                [a, b] => (a, b, a, b),
                [a, b, c] => (a, b, c, b),
                [a, b, c, d] => (a, b, c, d),
                _ => (0.0, 0.0, 0.0, 0.0),
            };
            Segment::RoundRect(rect(x, y, w, h).to_rounded_rect(corners))
        }
        ("closePath", []) => Segment::Close,
        _ => bail!("`{name}` with {} numbers is not implemented", numbers.len()),
    })
}

/// Keeps the signs of the sides, which decide the winding.
fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect::new(x, y, x + width, y + height)
}
