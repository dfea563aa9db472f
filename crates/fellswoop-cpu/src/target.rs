//! The memory that a frame is drawn into.

use fellswoop_record::{Color, Image, ResourceError};
use fellswoop_scene::list::Pixel;

/// Premultiplied RGBA bytes that belong to the caller: a [`Pixmap`], a window's buffer, a part of a
/// larger picture. They keep whatever a frame does not draw over.
#[derive(Debug)]
pub struct Target<'a> {
    pub(crate) bytes: &'a mut [u8],
    pub(crate) size: [u16; 2],
    pub(crate) stride: usize,
}

/// Some memory cannot be a target of the size that was given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum TargetError {
    #[error(transparent)]
    Size(#[from] ResourceError),
    #[error("rows of {width} pixels cannot be only {stride} bytes apart")]
    Stride { width: u32, stride: usize },
    #[error("the target needs {needed} bytes, but has {actual}")]
    TooShort { needed: usize, actual: usize },
}

impl<'a> Target<'a> {
    /// A target whose rows follow one another with no gap.
    pub fn new(bytes: &'a mut [u8], width: u32, height: u32) -> Result<Self, TargetError> {
        Self::with_stride(bytes, width, height, (width as usize).saturating_mul(4))
    }

    /// A target whose rows start `stride` bytes apart. The bytes between them are left alone.
    pub fn with_stride(
        bytes: &'a mut [u8],
        width: u32,
        height: u32,
        stride: usize,
    ) -> Result<Self, TargetError> {
        let (pixels, row) = (Image::check_size(width, height)?, width as usize * 4);
        if stride < row {
            return Err(TargetError::Stride { width, stride });
        }
        let needed = match pixels {
            0 => 0,
            _ => stride.saturating_mul(height as usize - 1).saturating_add(row),
        };
        let actual = bytes.len();
        let bytes = bytes.get_mut(..needed).ok_or(TargetError::TooShort { needed, actual })?;
        Ok(Self { bytes, size: [width as u16, height as u16], stride })
    }

    pub(crate) fn reborrow(&mut self) -> Target<'_> {
        Target { bytes: self.bytes, ..*self }
    }

    pub(crate) fn to_image(&self) -> Image {
        Pixel::to_image(self.bytes, self.size, self.stride)
    }
}

/// A target that owns its pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Pixmap {
    lines: Vec<CacheLine>,
    size: [u16; 2],
}

/// Memory in these starts where vectors are fastest to load and store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(64))]
pub(crate) struct CacheLine([u32; CacheLine::PIXELS]);

impl CacheLine {
    pub(crate) const PIXELS: usize = 16;
    pub(crate) const TRANSPARENT: Self = Self([0; _]);
}

impl Pixmap {
    /// A transparent pixmap.
    pub fn new(width: u32, height: u32) -> Result<Self, ResourceError> {
        let lines = Image::check_size(width, height)?.div_ceil(CacheLine::PIXELS);
        Ok(Self { lines: vec![CacheLine::TRANSPARENT; lines], size: [width as u16, height as u16] })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.size[0].into()
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.size[1].into()
    }

    /// The pixels as premultiplied RGBA, row by row.
    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.lines)[..self.stride() * self.height() as usize]
    }

    /// Makes every pixel transparent.
    pub fn clear(&mut self) {
        self.lines.fill(CacheLine::TRANSPARENT);
    }

    /// One pixel, with straight alpha.
    ///
    /// # Panics
    /// If it lies outside.
    pub fn pixel(&self, x: u32, y: u32) -> Color {
        assert!(x < self.width() && y < self.height(), "({x}, {y}) is outside {self:?}");
        let pixels: &[u32] = bytemuck::cast_slice(&self.lines);
        Pixel(pixels[(y * self.width() + x) as usize]).to_color()
    }

    /// A copy with straight alpha, to save or to draw.
    pub fn to_image(&self) -> Image {
        Pixel::to_image(self.bytes(), self.size, self.stride())
    }

    fn stride(&self) -> usize {
        self.width() as usize * 4
    }
}

impl<'a> From<&'a mut Pixmap> for Target<'a> {
    fn from(pixmap: &'a mut Pixmap) -> Self {
        let (len, size, stride) = (pixmap.bytes().len(), pixmap.size, pixmap.stride());
        Self { bytes: &mut bytemuck::cast_slice_mut(&mut pixmap.lines)[..len], size, stride }
    }
}

impl std::fmt::Debug for Pixmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Pixmap({}×{})", self.width(), self.height())
    }
}
