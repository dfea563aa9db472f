//! JSON values as the numbers, strings and flags that JavaScript would convert them to.

use std::borrow::Cow;

use serde_json::Value;

/// A number itself. JSON has no NaN or infinity, so a trace spells those `{"number": "NaN"}`.
fn literal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value["number"].as_str().map(parse_number))
}

/// Whether JavaScript saw an object here, and not a number in disguise.
pub(super) fn is_object(value: &Value) -> bool {
    (value.is_object() || value.is_array()) && literal(value).is_none()
}

pub(super) fn double(value: &Value) -> f64 {
    match *value {
        Value::Null => 0.0,
        Value::Bool(flag) => flag.into(),
        _ => literal(value).unwrap_or_else(|| parse_number(&string(value))),
    }
}

/// A finite number stays finite, since Canvas would ignore the call otherwise.
pub(super) fn float(value: &Value) -> f32 {
    match double(value) {
        number if number.is_finite() => (number as f32).clamp(f32::MIN, f32::MAX),
        number => number as f32,
    }
}

pub(super) fn boolean(value: &Value) -> bool {
    match value {
        Value::String(text) => !text.is_empty(),
        _ => is_object(value) || double(value).abs() > 0.0,
    }
}

pub(super) fn string(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        Value::Null | Value::Bool(_) => value.to_string().into(),
        Value::Array(items) => {
            let item = |item| if Value::is_null(item) { "".into() } else { string(item) };
            items.iter().map(item).collect::<Vec<_>>().join(",").into()
        }
        _ => literal(value).map_or("[object Object]".into(), |number| format_number(number).into()),
    }
}

fn parse_number(text: &str) -> f64 {
    let whole = |radix, digits| u128::from_str_radix(digits, radix).map_or(f64::NAN, |n| n as f64);
    let text = text.trim();
    match text.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => whole(16, digits),
        Some(("0o" | "0O", digits)) => whole(8, digits),
        Some(("0b" | "0B", digits)) => whole(2, digits),
        _ if text.is_empty() => 0.0,
        // Rust would also take "inf", and any letter case.
        _ if text.contains(['i', 'I']) && !text.ends_with("Infinity") => f64::NAN,
        _ => text.parse().unwrap_or(f64::NAN),
    }
}

fn format_number(number: f64) -> String {
    match number.abs() {
        0.0 => "0".into(),
        f64::INFINITY => number.to_string().replace("inf", "Infinity"),
        1e21.. => format!("{number:e}").replace('e', "e+"),
        ..1e-6 => format!("{number:e}"),
        _ => number.to_string(),
    }
}
