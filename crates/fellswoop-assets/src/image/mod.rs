//! Image files to images, and back.

#[cfg(feature = "jpeg")]
mod jpeg;
mod png;
#[cfg(feature = "webp")]
mod webp;

use std::{error::Error, path::Path};

use fellswoop_record::{Image, ResourceError};

pub(crate) use self::png::decode_indices;
pub use self::png::encode_png;
use crate::{FileError, Files, file};

/// Up to this many pixels, a header is taken at its word.
pub(crate) const TRUSTED_PIXELS: usize = 4096 * 4096;
/// Deflate makes at most this many bytes of one.
pub(crate) const BEST_COMPRESSION: u64 = 1032;

/// Bytes cannot become an image, or an image cannot become a PNG.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ImageError {
    #[error("not a PNG, JPEG or WebP image")]
    NotPng,
    #[error("reading this image needs the `{0}` feature")]
    NeedsFeature(&'static str),
    #[error("the image is damaged: {0}")]
    Damaged(Box<dyn Error + Send + Sync>),
    #[error("it claims {width}×{height} pixels, which is too many for a file of {bytes} bytes")]
    Overclaimed { width: u32, height: u32, bytes: usize },
    #[error("the image has no palette of its own: give one to match its colours to")]
    NotIndexed,
    #[error("a PNG cannot be {width}×{height}: it needs at least one pixel")]
    Empty { width: u32, height: u32 },
    #[error(transparent)]
    Resource(#[from] ResourceError),
}

fn damaged(error: impl Error + Send + Sync + 'static) -> ImageError {
    ImageError::Damaged(error.into())
}

/// The number of pixels, if it is within the limit and the file could hold them.
fn check_claim([width, height]: [u32; 2], bits: usize, file: &[u8]) -> Result<usize, ImageError> {
    let (count, bytes) = (Image::check_size(width, height)?, file.len());
    if count > TRUSTED_PIXELS && count as u64 * bits as u64 / 8 > bytes as u64 * BEST_COMPRESSION {
        return Err(ImageError::Overclaimed { width, height, bytes });
    }
    Ok(count)
}

/// Decodes any PNG and, with the features `jpeg` and `webp`, those too. Samples of 16 bits keep
/// their high byte. Gamma, colour profiles and Exif's orientation are ignored. An animation gives
/// its still image.
pub fn decode_image(bytes: &[u8]) -> Result<Image, ImageError> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::decode(bytes),
        #[cfg(feature = "jpeg")]
        [0xff, 0xd8, 0xff, ..] => jpeg::decode(bytes),
        #[cfg(not(feature = "jpeg"))]
        [0xff, 0xd8, 0xff, ..] => Err(ImageError::NeedsFeature("jpeg")),
        #[cfg(feature = "webp")]
        _ if bytes.get(8..12) == Some(b"WEBP") => webp::decode(bytes),
        #[cfg(not(feature = "webp"))]
        _ if bytes.get(8..12) == Some(b"WEBP") => Err(ImageError::NeedsFeature("webp")),
        _ => Err(ImageError::NotPng),
    }
}

/// Reads an image file, as [`decode_image`] does.
pub fn load_image(path: impl AsRef<Path>) -> Result<Image, FileError> {
    Files::disk().load_image(path)
}

impl Files {
    /// As [`load_image`], from these files.
    pub fn load_image(&self, path: impl AsRef<Path>) -> Result<Image, FileError> {
        self.open(path.as_ref())?.image()
    }
}

/// Writes a PNG file, as [`encode_png`] does.
pub fn save_png(image: &Image, path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    let bytes = encode_png(image).map_err(|error| FileError::Image { path: path.into(), error })?;
    file::write(path, &bytes)
}
