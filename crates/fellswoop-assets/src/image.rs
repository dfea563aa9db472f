//! PNG files to images, and back.

use std::{io::Cursor, path::Path};

use fellswoop_record::{Color, Image, ResourceError};
use png::{BitDepth, ColorType, Compression, Transformations};

use crate::{FileError, file};

const SIGNATURE: &[u8] = b"\x89PNG";

/// Bytes cannot become an image, or an image cannot become a PNG.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ImageError {
    #[error("not a PNG image, and no other format is read")]
    NotPng,
    #[error("the PNG is damaged: {0}")]
    Damaged(Box<dyn std::error::Error + Send + Sync>),
    #[error("a PNG cannot be {width}×{height}: it needs at least one pixel")]
    Empty { width: u32, height: u32 },
    #[error(transparent)]
    Resource(#[from] ResourceError),
}

fn damaged(error: png::DecodingError) -> ImageError {
    ImageError::Damaged(error.into())
}

/// Decodes any PNG. Samples of 16 bits keep their high byte, and gamma and colour profiles are
/// ignored. An animation gives its still image.
pub fn decode_image(bytes: &[u8]) -> Result<Image, ImageError> {
    if !bytes.starts_with(SIGNATURE) {
        return Err(ImageError::NotPng);
    }
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let count = Image::check_size(width, height)?;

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

/// Reads a PNG file, as [`decode_image`] does.
pub fn load_image(path: impl AsRef<Path>) -> Result<Image, FileError> {
    let path = path.as_ref();
    decode_image(&file::read(path)?).map_err(|error| FileError::Image { path: path.into(), error })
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

/// Writes a PNG file, as [`encode_png`] does.
pub fn save_png(image: &Image, path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    let bytes = encode_png(image).map_err(|error| FileError::Image { path: path.into(), error })?;
    file::write(path, &bytes)
}
