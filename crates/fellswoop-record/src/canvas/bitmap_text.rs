//! Sets text in a bitmap font as sprites, so that no back end needs to know of such fonts.

use kurbo::Rect;

use super::{Canvas, text::Line, typesetting::Lettering};
use crate::{
    BitmapFont, Font, Sprite, TextAlign, TextBaseline, TextMetrics,
    wire::{Array, Command},
};

/// The bitmap fonts that have been added, and room for a line.
#[derive(Default)]
pub(super) struct BitmapText {
    fonts: Vec<Font>,
    sprites: Vec<Sprite>,
}

impl BitmapText {
    /// It replaces one of the same family and size.
    pub(super) fn add(&mut self, font: &Font) {
        let is_same = |known: &Font| {
            known.family().eq_ignore_ascii_case(font.family())
                && known.bitmap_size() == font.bitmap_size()
        };
        self.fonts.retain(|known| !is_same(known));
        self.fonts.push(font.clone());
    }
}

/// A part of a line, with its left end at the pen.
enum Part<'t> {
    /// Measured from the pen on the baseline.
    Glyph(Sprite),
    /// Characters that the font lacks, for the fonts after it.
    Other(&'t str, TextMetrics),
}

impl Canvas {
    /// The current font, if it is a bitmap font.
    #[inline]
    pub(super) fn bitmap_font(&mut self) -> Option<Font> {
        if self.bitmap_text.fonts.is_empty() {
            return None;
        }
        let (family, size) = self.typesetting.family_and_size();
        let misfit = |font: &&Font| (font.bitmap_size().unwrap_or_default() - size).abs();
        let fonts = self.bitmap_text.fonts.iter();
        let named = fonts.filter(|font| font.family().eq_ignore_ascii_case(family));
        named.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).cloned()
    }

    pub(super) fn measure_bitmap_text(&mut self, font: &BitmapFont, text: &str) -> TextMetrics {
        let (scale, mut ink) = (self.typesetting.lettering().font.size / font.size, None::<Rect>);
        let width = self.lay_out(font, text, |_, pen, part| {
            let [left, top, right, bottom] = match part {
                Part::Glyph(Sprite { x, y, cell, .. }) => {
                    let cell = font.bank.cells()[cell as usize];
                    [x, y, x + cell.width as f32 * scale, y + cell.height as f32 * scale]
                }
                Part::Other(_, other) => [
                    -other.actual_bounding_box_left,
                    -other.actual_bounding_box_ascent,
                    other.actual_bounding_box_right,
                    other.actual_bounding_box_descent,
                ],
            };
            let part =
                Rect::new((pen + left).into(), top.into(), (pen + right).into(), bottom.into());
            ink = Some(ink.map_or(part, |ink| ink.union(part)));
        });
        let ink = ink.unwrap_or_default();
        TextMetrics {
            width,
            actual_bounding_box_left: 0.0 - ink.x0 as f32,
            actual_bounding_box_right: ink.x1 as f32,
            actual_bounding_box_ascent: 0.0 - ink.y0 as f32,
            actual_bounding_box_descent: ink.y1 as f32,
            font_bounding_box_ascent: font.ascent * scale,
            font_bounding_box_descent: font.descent * scale,
        }
    }

    pub(super) fn draw_bitmap_text(&mut self, font: &BitmapFont, line: Line<'_>) {
        let Lettering { font: style, align, baseline } = self.typesetting.lettering();
        let (scale, max_width) = (style.size / font.size, line.max_width.unwrap_or(f32::MAX));
        if !(scale > 0.0 && max_width > 0.0 && max_width.is_finite()) {
            return;
        }
        let before = match align {
            TextAlign::Start | TextAlign::Left => 0.0,
            TextAlign::Center => 0.5,
            TextAlign::End | TextAlign::Right => 1.0,
        };
        let needs_width = before > 0.0 || line.max_width.is_some();
        let width = if needs_width { self.lay_out(font, line.text, |_, _, _| {}) } else { 0.0 };
        let narrowing = if width > max_width { max_width / width } else { 1.0 };
        // Halves are rounded to the font's own pixels, which keeps it sharp.
        let shift =
            if before == 0.5 { (width / scale / 2.0).round() * scale } else { width * before };
        let drop = match baseline {
            TextBaseline::Top => font.ascent,
            TextBaseline::Hanging => (font.ascent * 0.8).round(),
            TextBaseline::Middle => ((font.ascent - font.descent) / 2.0).floor(),
            TextBaseline::Alphabetic => 0.0,
            TextBaseline::Ideographic | TextBaseline::Bottom => -font.descent,
        };
        let (place, y) = (|pen: f32| line.x + (pen - shift) * narrowing, line.y + drop * scale);

        let mut sprites = std::mem::take(&mut self.bitmap_text.sprites);
        sprites.clear();
        self.lay_out(font, line.text, |canvas, pen, part| match part {
            Part::Glyph(glyph) => {
                let placed = Sprite { x: place(pen + glyph.x), y: y + glyph.y, ..glyph };
                sprites.push(placed.scaled(scale * narrowing, scale));
            }
            Part::Other(text, other) => {
                let max_width = (narrowing < 1.0).then_some(other.width * narrowing);
                canvas.set_text_align(TextAlign::Left);
                canvas.set_text_baseline(TextBaseline::Alphabetic);
                canvas.record_line(Line { text, x: place(pen), y, max_width, ..line });
                canvas.set_text_align(align);
                canvas.set_text_baseline(baseline);
            }
        });
        let (bank, as_stroke) = (self.attach(&font.bank), line.is_stroked);
        self.record(Command::PaintSprites { bank, as_stroke, sprites: Array::new(&sprites) });
        self.bitmap_text.sprites = sprites;
    }

    /// Gives each part with the pen's place, and then the line's width.
    fn lay_out<'t>(
        &mut self,
        font: &BitmapFont,
        mut text: &'t str,
        mut each: impl FnMut(&mut Self, f32, Part<'t>),
    ) -> f32 {
        let style = self.typesetting.lettering().font;
        let (scale, mut pen, mut previous) = (style.size / font.size, 0.0, None);
        while let Some(character) = text.chars().next() {
            let Some(glyph) = font.glyph(character) else {
                let end = text.find(|next| font.glyph(next).is_some()).unwrap_or(text.len());
                let other = self.measure_outlines(&text[..end]);
                each(self, pen, Part::Other(&text[..end], other));
                (text, pen, previous) = (&text[end..], pen + other.width, None);
                continue;
            };
            pen += previous.map_or(0.0, |previous| font.kerning([previous, character]) * scale);
            if let Some(cell) = glyph.cell {
                let [x, y] = [glyph.offset[0] * scale, (glyph.offset[1] - font.ascent) * scale];
                each(
                    self,
                    pen,
                    Part::Glyph(font.bank.placed(Sprite::new(cell, x, y).scaled(scale, scale))),
                );
            }
            pen += glyph.advance * scale + style.letter_spacing;
            (text, previous) = (&text[character.len_utf8()..], Some(character));
        }
        pen
    }
}
