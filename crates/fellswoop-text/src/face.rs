//! One face of a font file, and how well it answers a request.

use skrifa::font::attribute::Style;
use skrifa::font::glyph::GlyphSourceOrder;
use skrifa::font::name::NameId;
use skrifa::font::{Blob, Font};
use skrifa::raw::{FileRef, TableProvider};
use skrifa::{GlyphId, Tag};

use crate::style::{Slant, Traits};

pub(crate) const WEIGHT_AXIS: Tag = Tag::new(b"wght");
pub(crate) const WIDTH_AXIS: Tag = Tag::new(b"wdth");
pub(crate) const ITALIC_AXIS: Tag = Tag::new(b"ital");
pub(crate) const SLANT_AXIS: Tag = Tag::new(b"slnt");

/// Why a font could not be added.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// The bytes are not a font file.
    #[error("not a TrueType or OpenType font, nor a collection of them")]
    NotAFont,
    /// The bytes are a compressed web font.
    #[error("WOFF fonts are not supported: convert the file to TTF or OTF")]
    Woff,
    /// A face lacks something that drawing needs.
    #[error("the font's {0} table is missing or damaged")]
    BadTable(&'static str),
    /// No family was given, and the file names none.
    #[error("the font has no family name of its own: give it one")]
    Unnamed,
}

pub(crate) struct Face {
    pub font: Font,
    pub is_color: bool,
}

impl Face {
    /// Every face of a file.
    pub fn all_in(file: &Blob) -> Result<Vec<Self>, FontError> {
        let count = match FileRef::new(file) {
            Ok(FileRef::Font(_)) => 1,
            Ok(FileRef::Collection(collection)) if !collection.is_empty() => collection.len(),
            _ if file.starts_with(b"wOF") => return Err(FontError::Woff),
            _ => return Err(FontError::NotAFont),
        };
        (0..count).map(|index| Self::new(file.clone(), index)).collect()
    }

    pub fn new(file: Blob, index: u32) -> Result<Self, FontError> {
        let font = Font::new(file, index).ok_or(FontError::NotAFont)?;
        let tables = font.tables();
        let is_color = !font.color_glyphs().is_empty()
            || !font.bitmap_strikes_with(GlyphSourceOrder::COLOR_BITMAPS).is_empty();
        let checks = [
            ("head", tables.head().is_ok_and(|head| head.units_per_em() > 0)),
            ("maxp", font.num_glyphs() > 0),
            ("cmap", font.charmap().has_unicode()),
            ("hmtx", tables.hmtx().is_ok()),
            ("glyf or CFF", is_color || !font.outline_glyphs().is_empty()),
        ];
        match checks.into_iter().find(|(_, is_sound)| !is_sound) {
            Some((table, _)) => Err(FontError::BadTable(table)),
            None => Ok(Self { font, is_color }),
        }
    }

    pub fn family_name(&self) -> Option<String> {
        [NameId::TYPOGRAPHIC_FAMILY_NAME, NameId::FAMILY_NAME]
            .into_iter()
            .find_map(|id| self.font.names().get(id)?.english_or_first())
            .map(|name| name.name().to_string())
    }

    pub fn has(&self, c: char) -> bool {
        self.font.charmap().map_unicode(c).is_some_and(|glyph| glyph != GlyphId::NOTDEF)
    }

    /// The nearest that the face can come to `wanted`, by moving along any axes that it has.
    pub fn nearest(&self, wanted: Traits) -> Traits {
        let (axes, own) = (self.font.axes(), self.font.default_attributes());
        let along = |tag, wanted: f32, fixed| match axes.get_by_tag(tag) {
            // Not `clamp`, which panics if a damaged font has its limits in the wrong order.
            Some(axis) => wanted.max(axis.min_value()).min(axis.max_value()),
            None => fixed,
        };
        let weight = along(WEIGHT_AXIS, wanted.weight.into(), own.weight.value());
        let percent = along(WIDTH_AXIS, f32::from(wanted.width) / 10.0, own.width.percentage());
        let slant = match own.style {
            Style::Italic => Slant::Italic,
            Style::Oblique(_) => Slant::Oblique,
            Style::Normal if wanted.slant == Slant::Upright => Slant::Upright,
            Style::Normal if axes.get_by_tag(ITALIC_AXIS).is_some() => Slant::Italic,
            Style::Normal if axes.get_by_tag(SLANT_AXIS).is_some() => Slant::Oblique,
            Style::Normal => Slant::Upright,
        };
        Traits { weight: weight.round() as u16, width: (percent * 10.0).round() as u16, slant }
    }
}

/// Orders faces as CSS font matching does, best first: by width, then slant, then weight.
pub(crate) fn mismatch(wanted: Traits, offered: Traits) -> impl Ord + Copy {
    let is_wrong_way_in_width = match wanted.width {
        ..=1000 => offered.width > wanted.width,
        _ => offered.width < wanted.width,
    };
    let slant = (wanted.slant as u8).abs_diff(offered.slant as u8);
    let weight_tier = match wanted.weight {
        ..400 => u8::from(offered.weight > wanted.weight),
        400..=500 if offered.weight > 500 => 2,
        _ => u8::from(offered.weight < wanted.weight),
    };
    (
        (is_wrong_way_in_width, wanted.width.abs_diff(offered.width)),
        (slant, offered.slant == Slant::Upright),
        (weight_tier, wanted.weight.abs_diff(offered.weight)),
    )
}
