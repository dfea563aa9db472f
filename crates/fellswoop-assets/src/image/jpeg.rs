//! JPEG, baseline or progressive.

use fellswoop_record::{Color, Image};
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::{ImageError, check_claim, damaged};

/// A block of 64 pixels takes a bit at the least, as 16-bit pixels would when deflated.
const BITS: usize = 16;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    // Strict, or a file that is cut short would end in grey with no word of it.
    let options = DecoderOptions::default()
        .jpeg_set_out_colorspace(ColorSpace::RGBA)
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let [width, height] = [width as u32, height as u32];
    let mut pixels: Vec<Color> = bytemuck::zeroed_vec(check_claim([width, height], BITS, bytes)?);
    decoder.decode_into(bytemuck::cast_slice_mut(&mut pixels)).map_err(damaged)?;
    Ok(Image::from_pixels(width, height, pixels)?)
}
