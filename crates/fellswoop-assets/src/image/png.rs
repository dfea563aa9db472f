//! PNG, both ways.

use std::io::Cursor;

use fellswoop_record::{Color, Image};
use png::{BitDepth, ColorType, Compression, Transformations};

use super::{ImageError, check_claim, damaged};

pub(super) fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = header.size();
    let count = check_claim([width, height], header.bits_per_pixel(), bytes)?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let pixels = if reader.output_color_type().0 == ColorType::GrayscaleAlpha {
        let mut greys = vec![[0; 2]; count];
        reader.next_frame(greys.as_flattened_mut()).map_err(damaged)?;
        greys.into_iter().map(|[grey, alpha]| Color::rgba(grey, grey, grey, alpha)).collect()
    } else {
        let mut pixels: Vec<Color> = bytemuck::zeroed_vec(count);
        reader.next_frame(bytemuck::cast_slice_mut(&mut pixels)).map_err(damaged)?;
        pixels
    };
    Ok(Image::from_pixels(width, height, pixels)?)
}

/// Encodes an image as a straight-alpha RGBA PNG, compressed for speed rather than size.
pub fn encode_png(image: &Image) -> Result<Vec<u8>, ImageError> {
    let (width, height, pixels) = (image.width(), image.height(), image.pixels()?);
    if pixels.is_empty() {
        return Err(ImageError::Empty { width, height });
    }
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(bytemuck::cast_slice(pixels)))
        .expect("the pixels fit the header, and memory takes any write");
    Ok(bytes)
}
