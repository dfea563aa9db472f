//! Colour glyphs that are pictures: the `CBDT` and `sbix` tables.

use std::io::Cursor;

use kurbo::Rect;
use png::{ColorType, Decoder, Transformations};
use skrifa::GlyphId;
use skrifa::font::glyph::GlyphSourceOrder;
use skrifa::font::glyph::bitmap::{BitmapGlyph, Pixels};

use crate::instance::Instance;
use crate::paint::ColorGlyph;

/// A picture wider or taller than this is taken for damage. Emoji fonts stop at a few hundred.
const MAX_SIDE: u32 = 4096;

/// The box of the glyph's largest picture, in ems.
pub(crate) fn bounds(instance: &Instance, glyph: GlyphId) -> Option<Rect> {
    select(instance, glyph, None).map(|bitmap| instance.extents_in_ems(bitmap.extents()))
}

/// The smallest picture that need not be enlarged, or else the largest.
pub(crate) fn decode(instance: &Instance, glyph: GlyphId, size: f32) -> Option<ColorGlyph> {
    let bitmap = select(instance, glyph, Some(size))?;
    let (width, height, rgba) = match bitmap.pixels() {
        Pixels::Png(file) => decode_png(file)?,
        Pixels::Bgra(pixels) => {
            let rgba = pixels.rows().flat_map(|row| row.as_chunks().0).flat_map(straight_rgba);
            (pixels.width(), pixels.height(), rgba.collect())
        }
        Pixels::Mask(_) => return None,
    };
    let bounds = instance.extents_in_ems(bitmap.extents());
    Some(ColorGlyph::Bitmap { width, height, rgba, bounds })
}

fn select(instance: &Instance, glyph: GlyphId, size: Option<f32>) -> Option<BitmapGlyph<'_>> {
    instance.font.bitmap_strikes_with(GlyphSourceOrder::COLOR_BITMAPS).select_bitmap(glyph, size)
}

fn decode_png(file: &[u8]) -> Option<(u32, u32, Vec<u8>)> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    if reader.info().width.max(reader.info().height) > MAX_SIDE {
        return None;
    }
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    samples.truncate(frame.buffer_size());
    let rgba = match frame.color_type {
        ColorType::Rgba => samples,
        ColorType::GrayscaleAlpha => {
            samples.as_chunks().0.iter().flat_map(|&[grey, a]| [grey, grey, grey, a]).collect()
        }
        _ => return None,
    };
    Some((frame.width, frame.height, rgba))
}

fn straight_rgba(&[b, g, r, a]: &[u8; 4]) -> [u8; 4] {
    // The cast takes the NaN of a transparent pixel to 0.
    let straight = |channel| (f32::from(channel) * 255.0 / f32::from(a)).round() as u8;
    [straight(r), straight(g), straight(b), a]
}
