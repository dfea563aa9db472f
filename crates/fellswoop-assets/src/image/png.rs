//! PNG, both ways.

use std::{io::Cursor, iter};

use fellswoop_record::{Color, Image, Palette, limits};
use png::{BitDepth, ColorType, Compression, Transformations};

use super::{ImageError, check_claim, damaged};

type Reader<'a> = png::Reader<Cursor<&'a [u8]>>;

/// Reads up to the pixels, and gives their number.
fn open(bytes: &[u8], changes: Transformations) -> Result<(Reader<'_>, usize), ImageError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(changes);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let (width, height) = header.size();
    let count = check_claim([width, height], header.bits_per_pixel(), bytes)?;
    Ok((decoder.read_info().map_err(damaged)?, count))
}

pub(super) fn decode(bytes: &[u8]) -> Result<Image, ImageError> {
    let (mut reader, count) = open(bytes, Transformations::ALPHA | Transformations::STRIP_16)?;
    let (width, height) = reader.info().size();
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

/// An indexed PNG with its own palette and transparency, or `None` for any other file.
pub(crate) fn decode_indices(bytes: &[u8]) -> Result<Option<Image>, ImageError> {
    if !bytes.starts_with(b"\x89PNG") {
        return Ok(None);
    }
    let (mut reader, count) = open(bytes, Transformations::IDENTITY)?;
    let info = reader.info();
    let (ColorType::Indexed, Some(table)) = (info.color_type, &info.palette) else {
        return Ok(None);
    };
    let alphas = info.trns.iter().flat_map(|alphas| alphas.iter()).chain(iter::repeat(&255));
    let colors = table.as_chunks().0.iter().zip(alphas).take(limits::COLORS);
    let palette = Palette::literal(colors.map(|(&[r, g, b], &a)| Color::rgba(r, g, b, a)))?;

    let ((width, height), bits) = (info.size(), info.bit_depth as usize);
    let stride = (width as usize * bits).div_ceil(8);
    let mut indices = vec![0; stride * height as usize];
    reader.next_frame(&mut indices).map_err(damaged)?;
    if bits < 8 {
        let packed = std::mem::replace(&mut indices, Vec::with_capacity(count));
        for row in packed.chunks(stride) {
            let index = |x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
            indices.extend((0..width as usize).map(index));
        }
    }
    Ok(Some(Image::from_indices(width, height, indices, &palette)?))
}

/// Encodes an image as a straight-alpha RGBA PNG, compressed for speed rather than size.
pub fn encode_png(image: &Image) -> Result<Vec<u8>, ImageError> {
    let image = image.to_true_color();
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
