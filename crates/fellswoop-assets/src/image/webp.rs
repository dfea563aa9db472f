//! WebP, lossy or lossless.

use std::io::Cursor;

use fellswoop_record::{Color, Image};
use image_webp::WebPDecoder;

use super::{ImageError, check_claim, damaged};

/// Twenty bytes of WebP can fill any area, so it is held to what a PNG with a palette could do.
const BITS: usize = 8;

pub(super) fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let count = check_claim([width, height], BITS, bytes)?;
    let pixels = if decoder.has_alpha() {
        let mut pixels: Vec<Color> = bytemuck::zeroed_vec(count);
        decoder.read_image(bytemuck::cast_slice_mut(&mut pixels)).map_err(damaged)?;
        pixels
    } else {
        let mut opaque = vec![[0; 3]; count];
        decoder.read_image(opaque.as_flattened_mut()).map_err(damaged)?;
        opaque.into_iter().map(|[r, g, b]| Color::rgb(r, g, b)).collect()
    };
    Ok(Image::from_pixels(width, height, pixels)?)
}
