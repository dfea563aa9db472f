//! Images: pixels, indices into a palette, or the commands that draw them.

use std::{fmt, ops::Range, sync::Arc};

use super::{Cell, History, Palette, ResourceError};
use crate::{Canvas, Color, Frame, Rect, limits};

/// Edits are tracked by this many rows at a time.
const CHUNK_ROWS: usize = 16;

/// A picture to draw, to cut into a [`Bank`](super::Bank), or to paint with.
#[derive(Clone)]
pub struct Image(pub(super) Arc<ImageData>);

#[derive(Clone)]
pub(super) struct ImageData {
    width: u32,
    height: u32,
    content: Content,
    history: History,
    /// How many bakes deep the content goes.
    depth: u32,
}

/// What an image is made of.
#[derive(Clone, Debug)]
pub enum Content {
    /// Pixels with straight alpha, row by row.
    Pixels(Vec<Color>),
    /// Indices row by row, and the palette that they show through unless another is set.
    Indexed(Vec<u8>, Box<Palette>),
    /// Commands, which a renderer draws when it first needs the image.
    Baked(Frame),
}

impl Image {
    /// A transparent image.
    pub fn new(width: u32, height: u32) -> Result<Self, ResourceError> {
        Self::from_pixels(width, height, bytemuck::zeroed_vec(Self::check_size(width, height)?))
    }

    /// An image from straight-alpha pixels, row by row.
    pub fn from_pixels(width: u32, height: u32, pixels: Vec<Color>) -> Result<Self, ResourceError> {
        check_length(Self::check_size(width, height)?, pixels.len(), "pixels")?;
        Ok(Self::from_content(width, height, Content::Pixels(pixels), 0))
    }

    /// An image from straight-alpha RGBA bytes, row by row.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ResourceError> {
        check_length(Self::check_size(width, height)? * 4, rgba.len(), "bytes")?;
        Self::from_pixels(width, height, bytemuck::cast_slice(rgba).to_vec())
    }

    /// An image from indices, row by row. It shows through `palette` unless the canvas
    /// [sets another](Canvas::set_palette), and so does a bank that is cut from it.
    pub fn from_indices(
        width: u32,
        height: u32,
        indices: Vec<u8>,
        palette: &Palette,
    ) -> Result<Self, ResourceError> {
        check_length(Self::check_size(width, height)?, indices.len(), "indices")?;
        Ok(Self::from_content(width, height, Content::Indexed(indices, palette.clone().into()), 0))
    }

    /// An indexed image with this palette. Indices are kept, and colours become their
    /// [nearest](Palette::nearest).
    pub fn to_indexed(&self, palette: &Palette) -> Result<Self, ResourceError> {
        let indices = match self.indices() {
            Some(indices) => indices.to_vec(),
            None => palette.match_all(self.pixels()?),
        };
        Self::from_indices(self.width(), self.height(), indices, palette)
    }

    /// An indexed image as its own palette shows it, or any other as it is.
    #[must_use]
    pub fn to_true_color(&self) -> Self {
        let Content::Indexed(indices, palette) = self.content() else { return self.clone() };
        let pixels = indices.iter().map(|&index| palette.shown(index)).collect();
        Self::from_content(self.width(), self.height(), Content::Pixels(pixels), 0)
    }

    /// An image of whatever `draw` records on a new, transparent canvas. Each renderer draws it
    /// once, when it first needs it.
    pub fn bake(
        width: u32,
        height: u32,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<Self, ResourceError> {
        let mut canvas = Canvas::new();
        draw(&mut canvas);
        Self::from_frame(width, height, canvas.into_frame())
    }

    pub(super) fn from_frame(width: u32, height: u32, frame: Frame) -> Result<Self, ResourceError> {
        Self::check_size(width, height)?;
        let images = frame.attachments.iter().filter_map(|resource| resource.image());
        let depth = 1 + images.map(|image| image.0.depth).max().unwrap_or(0);
        if depth > limits::BAKE_DEPTH {
            return Err(ResourceError::BakeTooDeep);
        }
        Ok(Self::from_content(width, height, Content::Baked(frame), depth))
    }

    fn from_content(width: u32, height: u32, content: Content, depth: u32) -> Self {
        let history = History::new(CHUNK_ROWS, height as usize);
        Self(Arc::new(ImageData { width, height, content, history, depth }))
    }

    /// The number of pixels in an image of this size, if it is within the limit.
    pub fn check_size(width: u32, height: u32) -> Result<usize, ResourceError> {
        if width.max(height) > limits::IMAGE_SIDE {
            return Err(ResourceError::ImageTooLarge { width, height });
        }
        Ok(width as usize * height as usize)
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.0.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.0.height
    }

    /// The whole image, as a source rectangle.
    pub fn bounds(&self) -> Rect {
        [0.0, 0.0, self.width() as f32, self.height() as f32].into()
    }

    /// The pixels, row by row. An indexed image has none, nor has a baked one until a renderer
    /// reads it.
    pub fn pixels(&self) -> Result<&[Color], ResourceError> {
        match &self.0.content {
            Content::Pixels(pixels) => Ok(pixels),
            Content::Indexed(..) => Err(ResourceError::Indexed),
            Content::Baked(_) => Err(ResourceError::Baked),
        }
    }

    /// The indices of an indexed image, row by row.
    #[inline]
    pub fn indices(&self) -> Option<&[u8]> {
        if let Content::Indexed(indices, _) = &self.0.content { Some(indices) } else { None }
    }

    /// An indexed image's own palette.
    #[inline]
    pub fn palette(&self) -> Option<&Palette> {
        if let Content::Indexed(_, palette) = &self.0.content { Some(palette) } else { None }
    }

    /// The pixels of some rows, to edit. Renderers take up only those rows again.
    pub fn rows_mut(&mut self, rows: Range<u32>) -> Result<&mut [Color], ResourceError> {
        self.pixels()?;
        self.check_area(Cell::new(0, rows.start, self.width(), rows.len() as u32))?;
        let image = Arc::make_mut(&mut self.0);
        image.history.note_edit(rows.start as usize..rows.end as usize);
        let Content::Pixels(pixels) = &mut image.content else { return Err(ResourceError::Baked) };
        let width = image.width as usize;
        Ok(&mut pixels[rows.start as usize * width..][..rows.len() * width])
    }

    /// Replaces a rectangle of pixels, given row by row.
    pub fn write(&mut self, area: Cell, pixels: &[Color]) -> Result<(), ResourceError> {
        self.check_area(area)?;
        let (stride, width) = (self.width() as usize, area.width as usize);
        check_length(width * area.height as usize, pixels.len(), "pixels")?;
        let rows = self.rows_mut(area.y..area.y + area.height)?;
        for row in 0..area.height as usize {
            rows[row * stride + area.x as usize..][..width]
                .copy_from_slice(&pixels[row * width..][..width]);
        }
        Ok(())
    }

    /// Replaces one pixel.
    pub fn set_pixel(&mut self, x: u32, y: u32, color: Color) -> Result<(), ResourceError> {
        self.write(Cell::new(x, y, 1, 1), &[color])
    }

    pub(super) fn check_area(&self, area: Cell) -> Result<(), ResourceError> {
        let (width, height) = (self.width(), self.height());
        if area.x.saturating_add(area.width) > width || area.y.saturating_add(area.height) > height
        {
            return Err(ResourceError::OutsideImage { area, width, height });
        }
        Ok(())
    }
}

/// For back ends, which keep their own copy of an image.
impl Image {
    /// The pixels, the indices or the commands.
    pub fn content(&self) -> &Content {
        &self.0.content
    }

    /// Its elements are rows.
    pub fn history(&self) -> &History {
        &self.0.history
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}×{})", self.width(), self.height())
    }
}

pub(super) fn check_length(
    expected: usize,
    actual: usize,
    unit: &'static str,
) -> Result<(), ResourceError> {
    if expected == actual {
        Ok(())
    } else {
        Err(ResourceError::WrongLength { expected, actual, unit })
    }
}
