//! Colours: CSS strings, or integers that need no parsing.

use std::borrow::Cow;

use fellswoop_record::{Color, ColorSource};
use mlua::{Lua, Value};

use crate::binding::{Argument, Function, Mistake, Returned, Scalar, Slot, Type};

/// An opaque colour is `0xRRGGBB`. Any other has this bit, and its alpha below it. That leaves
/// `0xRRGGBBAA` and `0xAARRGGBB` to be refused, rather than taken for some other colour.
const HAS_ALPHA: i64 = 1 << 32;

const EXPECTED: &str = "a CSS colour, 0xRRGGBB or a colour from fs.color";

pub const FUNCTIONS: &[Function] = functions! {
    /// A colour as an integer, which is the fastest form, with its opacity set from 0 to 1.
    fn color(color: Color, alpha: Option<f32>) -> Color {
        alpha.map_or(color, |alpha| color.with_alpha(alpha))
    }

    /// A colour from channels of 0 to 255. It is opaque unless `a` is given.
    fn rgba(r: f32, g: f32, b: f32, a: Option<f32>) -> Color {
        bytemuck::cast([r, g, b, a.unwrap_or(255.0)].map(|level| (level + 0.5) as u8))
    }

    /// The red, green, blue and alpha of a colour, from 0 to 255.
    fn channels(color: Color) -> [u8; 4] {
        bytemuck::cast(color)
    }
};

#[inline(always)]
fn unpack(packed: i64) -> Option<Color> {
    let opaque = Color::hex(packed as u32);
    match packed {
        0..=0xff_ffff => Some(opaque),
        _ if packed >> 32 == 1 => Some(Color { a: (packed >> 24) as u8, ..opaque }),
        _ => None,
    }
}

fn pack(Color { r, g, b, a }: Color) -> i64 {
    let rgb = i64::from(u32::from_be_bytes([0, r, g, b]));
    if a == 255 { rgb } else { HAS_ALPHA | i64::from(a) << 24 | rgb }
}

/// A colour whose string is left for the renderer to parse, and to report if it is bad.
pub enum Ink<'a> {
    Css(Cow<'a, str>),
    Rgba(Color),
}

impl Ink<'_> {
    #[inline(always)]
    pub fn source(&self) -> ColorSource<'_> {
        match self {
            Self::Css(css) => ColorSource::Css(css),
            &Self::Rgba(color) => ColorSource::Rgba(color),
        }
    }
}

impl<'a> Argument<'a> for Ink<'a> {
    fn kind() -> String {
        "fellswoop.Color".into()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        match slot {
            Some(string) if string.kind() == Type::String => Cow::read(slot).map(Self::Css),
            _ => (slot.and_then(Slot::integer).and_then(unpack).map(Self::Rgba))
                .ok_or_else(|| Mistake::expected(EXPECTED, slot)),
        }
    }
}

impl Argument<'_> for Color {
    fn kind() -> String {
        Ink::kind()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match Ink::read(slot)? {
            Ink::Rgba(color) => Ok(color),
            Ink::Css(css) => css.parse().map_err(|_| Mistake::expected(EXPECTED, slot)),
        }
    }
}

impl Returned for Color {
    fn kind() -> String {
        "integer".into()
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        pack(self).make(lua)
    }

    fn scalar(&self) -> Option<Scalar> {
        pack(*self).scalar()
    }
}
