//! Colours, and their CSS spellings.

use std::{borrow::Cow, fmt, str::FromStr};

use bytemuck::{Pod, Zeroable};

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is transparent.
    pub a: u8,
}

impl Color {
    /// Transparent black.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// Opaque white: as a tint, it changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with straight alpha.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// The same colour with an opacity from 0 to 1.
    pub const fn with_alpha(self, alpha: f32) -> Self {
        Self { a: (alpha * 255.0 + 0.5) as u8, ..self }
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes(bytemuck::cast(*self)))
    }
}

/// A string is not a CSS colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a CSS colour")]
pub struct ParseColorError;

impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(css: &str) -> Result<Self, ParseColorError> {
        let css = without_comments(css);
        let css = css.trim_ascii();
        // A canvas outside a document has no element to take a colour from.
        if css.eq_ignore_ascii_case("currentcolor") {
            return Ok(Self::BLACK);
        }
        let css = respelt(css).filter(|css| css.is_ascii()).ok_or(ParseColorError)?;
        let mut parsed = color::parse_color(&css).map_err(|_| ParseColorError)?;
        if parsed.cs == color::ColorSpaceTag::Hsl {
            let [hue, saturation, lightness, _] = &mut parsed.components;
            *hue = if hue.is_finite() { hue.rem_euclid(360.0) } else { 0.0 };
            (*saturation, *lightness) = (saturation.clamp(0.0, 100.0), lightness.clamp(0.0, 100.0));
        }
        let rgba = parsed.to_alpha_color::<color::Srgb>().to_rgba8();
        Ok(Self::rgba(rgba.r, rgba.g, rgba.b, rgba.a))
    }
}

/// A comment separates what is on either side of it, as a space does.
fn without_comments(css: &str) -> Cow<'_, str> {
    let Some((before, mut rest)) = css.split_once("/*") else { return css.into() };
    let mut kept = before.to_owned();
    while let Some((_, after)) = rest.split_once("*/") {
        let text;
        (text, rest) = after.split_once("/*").unwrap_or((after, ""));
        kept.extend([" ", text]);
    }
    kept.into()
}

/// Mends the few places where the `color` crate departs from CSS, or refuses what it would let in.
fn respelt(css: &str) -> Option<Cow<'_, str>> {
    let Some((function, arguments)) = css.split_once('(') else {
        let is_grey = css.as_bytes().windows(4).any(|word| word.eq_ignore_ascii_case(b"grey"));
        return Some(if is_grey {
            css.to_ascii_lowercase().replace("grey", "gray").into()
        } else {
            css.into()
        });
    };
    // With commas, red, green and blue are all numbers or all percentages, saturation and lightness
    // are percentages, and nothing is `none`.
    let mut parts = arguments.trim_end_matches(')').split(',').map(str::trim_ascii);
    if let (Some(first), Some(second), Some(third)) = (parts.next(), parts.next(), parts.next()) {
        let is_hsl = function.as_bytes().first()?.eq_ignore_ascii_case(&b'h');
        let percentages = is_hsl || first.ends_with('%');
        let has_none = [first, second, third]
            .into_iter()
            .chain(parts)
            .any(|part| part.eq_ignore_ascii_case("none"));
        if has_none || [second, third].iter().any(|part| part.ends_with('%') != percentages) {
            return None;
        }
        if is_hsl && !arguments.trim_ascii_start()[first.len()..].starts_with(',') {
            return respelt(&format!("{function}({first}{}", &arguments[arguments.find(',')?..]))
                .map(|css| css.into_owned().into());
        }
    }
    // CSS closes a bracket that is still open where the input ends.
    Some(if arguments.contains(')') { css.into() } else { format!("{css})").into() })
}

/// A colour as a call takes it: a [`Color`] or a CSS string.
#[derive(Clone, Copy, Debug)]
pub enum ColorSource<'a> {
    /// Parsed when the frame is drawn.
    Css(&'a str),
    /// Ready to use, and so the faster of the two.
    Rgba(Color),
}

impl From<Color> for ColorSource<'_> {
    fn from(color: Color) -> Self {
        Self::Rgba(color)
    }
}

impl<'a> From<&'a str> for ColorSource<'a> {
    fn from(css: &'a str) -> Self {
        Self::Css(css)
    }
}

impl<'a> From<&'a String> for ColorSource<'a> {
    fn from(css: &'a String) -> Self {
        Self::Css(css)
    }
}
