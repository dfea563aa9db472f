//! The JSON that TexturePacker writes, and that Aseprite and others have taken up.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, SeqAccess, Visitor},
};

#[derive(Deserialize)]
#[serde(expecting = "a sheet")]
pub(super) struct Document {
    pub frames: Option<Entries<Frame>>,
    /// Phaser's form, which has all its pages in one file.
    #[serde(default)]
    pub textures: Vec<Texture>,
    #[serde(default)]
    pub animations: Entries<Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
pub(super) struct Texture {
    pub image: String,
    pub frames: Entries<Frame>,
    pub scale: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Meta {
    pub image: Option<String>,
    pub scale: Option<Number>,
    pub related_multi_packs: Vec<String>,
    #[serde(rename = "frameTags")]
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a frame")]
pub(super) struct Frame {
    pub filename: Option<String>,
    /// Its width and height are the upright ones, even if it is rotated.
    pub frame: Rect,
    #[serde(default)]
    pub rotated: bool,
    pub trimmed: Option<bool>,
    pub sprite_source_size: Option<Rect>,
    pub source_size: Option<Size>,
    pub pivot: Option<Point>,
    pub anchor: Option<Point>,
    /// In milliseconds.
    pub duration: Option<Number>,
    pub triangles: Option<serde::de::IgnoredAny>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Rect {
    pub x: Whole,
    pub y: Whole,
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Size {
    pub w: Whole,
    pub h: Whole,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Point {
    pub x: Number,
    pub y: Number,
}

#[derive(Deserialize)]
pub(super) struct Tag {
    pub name: String,
    pub from: Whole,
    pub to: Whole,
    #[serde(default, with = "Direction")]
    pub direction: crate::Direction,
    pub repeat: Option<Whole>,
}

#[derive(Deserialize)]
#[serde(remote = "crate::Direction", rename_all = "lowercase")]
enum Direction {
    Forward,
    Reverse,
    PingPong,
    #[serde(rename = "pingpong_reverse")]
    PingPongReverse,
}

#[derive(Deserialize)]
pub(super) struct Slice {
    pub keys: Vec<SliceKey>,
}

#[derive(Deserialize)]
pub(super) struct SliceKey {
    pub frame: Whole,
    pub bounds: Point,
    pub pivot: Option<Point>,
}

/// Exporters put some numbers in quotes.
#[derive(Clone, Copy)]
pub(super) struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(deserializer)?;
        let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
        let refusal =
            || D::Error::custom(format_args!("{:.40} is not a number", value.to_string()));
        number.filter(|number| number.is_finite()).map(Self).ok_or_else(refusal)
    }
}

/// Small enough that a few can be added.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Number")]
pub(super) struct Whole(pub u32);

impl TryFrom<Number> for Whole {
    type Error = String;

    fn try_from(Number(number): Number) -> Result<Self, String> {
        const MOST: u32 = 1 << 24;
        match (number as u32).min(MOST) {
            whole if f64::from(whole) == number => Ok(Self(whole)),
            _ => Err(format!("{number} is not a whole number from 0 to {MOST}")),
        }
    }
}

/// The values of an array, or of an object with their keys: in order, even where a key is repeated.
pub(super) struct Entries<T>(pub Vec<(Option<String>, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Entries<T>, A::Error> {
        let values = std::iter::from_fn(|| array.next_element().transpose());
        values.map(|value| Ok((None, value?))).collect::<Result<_, _>>().map(Entries)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Entries<T>, A::Error> {
        let entries = std::iter::from_fn(|| object.next_entry().transpose());
        let named = entries.map(|entry| entry.map(|(key, value)| (Some(key), value)));
        named.collect::<Result<_, _>>().map(Entries)
    }
}
