//! Traces: what a program called on a browser's canvas, written down as JSON.

mod call;
mod translate;
mod value;

use std::{collections::HashMap, fmt, path::Path};

use call::Call;
use fellswoop_record::{Canvas, Color, Image, ResourceError};
use serde_json::Value;

use crate::{FileError, Files};

/// Canvas 2D calls, parsed once and recorded any number of times.
///
/// The JSON is `{name?, width, height, calls, expect?}`. A call is `["lineTo", 10, 20]` for a
/// method, or `["=", "lineWidth", 2]` for a property. Values are converted as a browser would.
///
/// ```
/// # use {fellswoop_assets::Trace, fellswoop_record::Canvas};
/// let json = r#"{"width": 8, "height": 8, "calls": [["fillRect", 0, 0, "4", 4]]}"#;
/// let mut canvas = Canvas::new();
/// Trace::parse(json.as_bytes())?.record(&mut canvas);
/// assert_eq!(canvas.frame().commands().count(), 1);
/// # Ok::<(), fellswoop_assets::TraceError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    /// What the trace calls itself, if anything.
    pub name: String,
    /// The width of the canvas that it was drawn on.
    pub width: u32,
    /// The height of the canvas that it was drawn on.
    pub height: u32,
    /// The pixels that a test expects, once every call is drawn.
    pub expect: Vec<ExpectedPixel>,
    /// The calls that [`record`](Self::record) leaves out, in order of first appearance.
    pub omissions: Vec<Omission>,
    calls: Vec<Call>,
}

/// One row of a trace's `expect`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExpectedPixel {
    /// The pixel's column.
    pub x: u32,
    /// The pixel's row.
    pub y: u32,
    /// Its colour, with straight alpha.
    pub color: Color,
    /// How far off each channel may be.
    pub tolerance: u8,
}

/// All the calls of one name that are left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Omission {
    /// The method or property, as Canvas spells it.
    pub name: String,
    /// Why they are left out.
    pub reason: OmissionReason,
    /// The index of the first, in the trace's `calls`.
    pub first: usize,
    /// How many there are.
    pub count: usize,
}

/// Why a call is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum OmissionReason {
    #[error("it is not supported")]
    Unsupported,
    #[error("it needs {0} arguments")]
    TooFewArguments(usize),
    #[error("it takes {0}")]
    Takes(&'static str),
}

/// Bytes are not a trace.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum TraceError {
    #[error("not valid JSON in UTF-8: {0}")]
    Json(Box<dyn std::error::Error + Send + Sync>),
    #[error("not a trace: `{field}` must be {expected}")]
    Field { field: &'static str, expected: &'static str },
    #[error(r#"calls[{0}] is neither ["method", ...] nor ["=", "property", value]"#)]
    Call(usize),
    #[error("expect[{0}] is not [x, y, r, g, b, a, tolerance]")]
    Expect(usize),
    #[error(transparent)]
    Size(#[from] ResourceError),
}

impl Trace {
    /// Parses JSON. Only a fault in its structure is an error: a call that cannot be followed goes
    /// to [`omissions`](Self::omissions), and a bad value is for the renderer to ignore or report.
    pub fn parse(json: &[u8]) -> Result<Self, TraceError> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let trace: Value =
            serde_json::from_slice(json).map_err(|error| TraceError::Json(error.into()))?;
        let (calls, omissions) = parse_calls(list(&trace, "calls")?)?;
        let (width, height) = (side(&trace, "width")?, side(&trace, "height")?);
        Image::check_size(width, height)?;
        let rows = if trace["expect"].is_null() { &[] } else { list(&trace, "expect")? };
        let expect = (rows.iter().enumerate())
            .map(|(index, row)| ExpectedPixel::parse(row).ok_or(TraceError::Expect(index)))
            .collect::<Result<_, _>>()?;
        let name = trace["name"].as_str().unwrap_or_default().to_owned();
        Ok(Self { name, width, height, expect, omissions, calls })
    }

    /// Reads a JSON file, as [`parse`](Self::parse) does.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let path = path.as_ref();
        Self::parse(Files::disk().open(path)?.bytes())
            .map_err(|error| FileError::Trace { path: path.into(), error })
    }

    /// Makes the calls on a canvas, in whatever state it is.
    pub fn record(&self, canvas: &mut Canvas) {
        for call in &self.calls {
            call.record(canvas);
        }
    }
}

fn list<'a>(trace: &'a Value, field: &'static str) -> Result<&'a [Value], TraceError> {
    Ok(trace[field].as_array().ok_or(TraceError::Field { field, expected: "a list" })?)
}

fn side(trace: &Value, field: &'static str) -> Result<u32, TraceError> {
    whole(&trace[field]).ok_or(TraceError::Field { field, expected: "a number of pixels" })
}

/// A fraction is cut off, as it is when a canvas is sized by a device's pixel ratio.
fn whole(number: &Value) -> Option<u32> {
    let double = value::double(number);
    (double >= 0.0 && !number.is_null()).then_some(double as u32)
}

fn parse_calls(rows: &[Value]) -> Result<(Vec<Call>, Vec<Omission>), TraceError> {
    let mut calls = Vec::with_capacity(rows.len());
    let mut omissions = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        let (name, call) = match row.as_array().map(Vec::as_slice) {
            Some([sign, Value::String(name), value]) if sign == "=" => {
                (name, translate::property(name, value))
            }
            Some([Value::String(name), arguments @ ..]) if name != "=" => {
                (name, translate::method(name, arguments))
            }
            _ => return Err(TraceError::Call(index)),
        };
        match call {
            Ok(call) => calls.extend(call),
            Err(reason) => {
                let first = || Omission { name: name.clone(), reason, first: index, count: 0 };
                omissions.entry((name, reason)).or_insert_with(first).count += 1;
            }
        }
    }
    let mut omissions: Vec<_> = omissions.into_values().collect();
    omissions.sort_unstable_by_key(|omission| omission.first);
    Ok((calls, omissions))
}

impl ExpectedPixel {
    fn parse(row: &Value) -> Option<Self> {
        let numbers = row.as_array()?.first_chunk()?.each_ref().map(whole);
        let [x, y, channels @ ..]: [_; 7] = numbers;
        let [r, g, b, a, tolerance] = channels.map(|channel| u8::try_from(channel?).ok());
        Some(Self { x: x?, y: y?, color: Color::rgba(r?, g?, b?, a?), tolerance: tolerance? })
    }

    /// Whether every channel of a straight-alpha pixel is within the tolerance.
    pub fn accepts(&self, pixel: Color) -> bool {
        let [expected, actual]: [[u8; 4]; 2] = bytemuck::cast([self.color, pixel]);
        expected.into_iter().zip(actual).all(|(a, b)| a.abs_diff(b) <= self.tolerance)
    }
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "left out `{}` at calls[{}]", self.name, self.first)?;
        if self.count > 1 {
            write!(f, " and {} more", self.count - 1)?;
        }
        write!(f, ": {}", self.reason)
    }
}
