//! The crate's entry point.

use std::sync::Arc;

use kurbo::BezPath;

use crate::cache::{LineCache, LineKey};
use crate::fonts::Fonts;
use crate::layout::Layout;
use crate::line::LineBuffer;
use crate::metrics::Heights;
use crate::wrap::Wrapper;
use crate::{Baselines, ColorGlyph, FontError, FontStyle, GlyphKey, Line, TextMetrics};
use crate::{bitmap, css, paint};

/// Plain text of up to this many bytes is laid out afresh each time. That costs about as much as a
/// look in a large cache, and keeps ever-changing labels from flushing lines that are dear to
/// shape.
const SHORT_LINE: usize = 24;

/// Holds fonts, and turns text into glyphs.
///
/// Its caches are bounded, the largest at 50 MiB. Fonts stay for as long as it does, and so does a
/// small record of each combination of families, weight, width and style that it has parsed.
#[derive(Default)]
pub struct Typesetter {
    fonts: Fonts,
    layout: Layout,
    cache: LineCache,
    buffer: LineBuffer,
    wrapper: Wrapper,
}

impl Typesetter {
    /// Allocates and parses nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every face of a TTF, OTF or TTC file available under `family`, or under its own name
    /// if that is empty. Weight, width and style come from the file.
    ///
    /// Existing [`FontStyle`]s see the new faces. Adding a file again under the same name does
    /// nothing. `sans-serif` and `DejaVu Sans` go on meaning the embedded font, if there is one.
    pub fn add_font(&mut self, family: &str, data: Arc<[u8]>) -> Result<(), FontError> {
        if self.fonts.add(family, data)? {
            self.cache.clear();
        }
        Ok(())
    }

    /// Parses a CSS font shorthand, such as `italic bold 12pt/1.5 "Fira Sans", sans-serif`.
    ///
    /// Relative sizes are measured against 10px. `calc()` and viewport units do not parse.
    pub fn font(&mut self, css: &str) -> Option<FontStyle> {
        self.fonts.styles.parse(css)
    }

    /// A CSS string that parses back to `font`, less its letter spacing.
    pub fn css(&self, font: FontStyle) -> String {
        css::serialize(font.size, self.fonts.styles.selection(font.selection))
    }

    /// The first family that a font names, whether or not there is such a font.
    pub fn first_family(&self, font: FontStyle) -> &str {
        let families = self.fonts.styles.selection(font.selection).families;
        families.split_once(css::FAMILY_SEPARATOR).map_or(families, |(first, _)| first)
    }

    /// Lays out one line, whose base direction is left to right. Tabs and line breaks are spaces.
    ///
    /// Each grapheme cluster comes from the first font that has it: among the style's families,
    /// then added, embedded and installed fonts. With no font at all, the line is empty.
    pub fn line(&mut self, font: FontStyle, text: &str) -> Line<'_> {
        if text.len() <= SHORT_LINE && self.lay_out_plain(font, text) {
            return self.buffer.as_line();
        }
        let key = LineKey::new(font.selection, font.spacing(), text);
        if let Some(stored) = self.cache.find(key) {
            return self.cache.line(stored);
        }
        if !self.cache.recall(key, &mut self.buffer) && !self.lay_out_plain(font, text) {
            self.layout.lay_out(&mut self.fonts, font, text, &mut self.buffer, |_, _| {});
        }
        self.cache.insert(key, &self.buffer);
        self.buffer.as_line()
    }

    /// How far the alphabetic baseline lies below `y`, for each of the other baselines.
    pub fn baselines(&mut self, font: FontStyle) -> Baselines {
        self.heights(font).baselines()
    }

    /// Appends the glyph's unhinted outline, to be filled by the non-zero rule. A bold or a slant
    /// that the family lacks is synthesised.
    pub fn outline(&mut self, glyph: GlyphKey, path: &mut BezPath) {
        if let Some(instance) = self.fonts.get(glyph.instance()) {
            instance.outline(glyph.glyph(), path);
        }
    }

    /// How to draw a colour glyph. `pixels_per_em` chooses among a bitmap font's sizes.
    pub fn color_glyph(&mut self, glyph: GlyphKey, pixels_per_em: f32) -> Option<ColorGlyph> {
        let instance = self.fonts.get(glyph.instance())?;
        paint::flatten(instance, glyph.glyph())
            .or_else(|| bitmap::decode(instance, glyph.glyph(), pixels_per_em))
    }

    /// Measures one line, in pixels.
    pub fn measure(&mut self, font: FontStyle, text: &str) -> TextMetrics {
        let heights = self.heights(font);
        TextMetrics::new(self.line(font, text), heights, font.size)
    }

    /// Calls `line` with each line of `text`, broken so that none measures more than `width`
    /// pixels.
    ///
    /// Lines break where Unicode allows (UAX #14) and at every line ending. They come without that
    /// ending and without trailing spaces, and like [`str::lines`] a last ending starts no new
    /// line. A word too long for a line is split between graphemes; a grapheme too wide overflows.
    pub fn wrap<'t>(
        &mut self,
        font: FontStyle,
        text: &'t str,
        width: f32,
        mut line: impl FnMut(&'t str),
    ) {
        let mut wrapper = std::mem::take(&mut self.wrapper);
        wrapper.wrap(self, font, text, width, &mut line);
        self.wrapper = wrapper;
    }

    /// Reports where each cluster of a line starts in `text`, and its advance in ems.
    pub(crate) fn advances(&mut self, font: FontStyle, text: &str, each: impl FnMut(usize, f32)) {
        self.layout.lay_out(&mut self.fonts, font, text, &mut self.buffer, each);
    }

    #[inline]
    fn lay_out_plain(&mut self, font: FontStyle, text: &str) -> bool {
        self.layout.lay_out_plain(&mut self.fonts, font, text, &mut self.buffer)
    }

    fn heights(&mut self, font: FontStyle) -> Heights {
        self.fonts
            .primary(font.selection)
            .map_or_else(Heights::default, |id| self.fonts[id].heights)
    }
}
