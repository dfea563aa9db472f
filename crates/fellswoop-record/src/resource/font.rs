//! A font, and the family name that it goes by.

use std::{fmt, sync::Arc};

use super::{Bank, BitmapFont, ResourceError};

/// A TrueType or OpenType file, or a bitmap font, for
/// [`Canvas::add_font`](crate::Canvas::add_font). A file's weight and style come from the file, so
/// several may share a family.
#[derive(Clone)]
pub struct Font(pub(super) Arc<FontData>);

pub(super) struct FontData {
    family: String,
    file: Arc<[u8]>,
    bitmap: Option<BitmapFont>,
}

impl Font {
    /// A font that `set_font` knows as `family` or, if that is empty, by its own name. Bytes that
    /// are not a font are reported by the frame that adds them.
    pub fn new(family: &str, data: impl Into<Arc<[u8]>>) -> Self {
        Self(Arc::new(FontData { family: family.to_owned(), file: data.into(), bitmap: None }))
    }

    /// A bitmap font that `set_font` knows as `family`, when that is the first that it names. The
    /// fill's colour multiplies its pixels. Of several in one family, the nearest in size is used.
    ///
    /// The canvas turns its text into sprites as it records, which takes the `text` feature. So it
    /// must be added to each canvas that uses it, that of a bake too.
    pub fn from_bitmap(family: &str, bitmap: BitmapFont) -> Self {
        Self(Arc::new(FontData {
            family: family.to_owned(),
            file: Arc::default(),
            bitmap: Some(bitmap),
        }))
    }

    /// [`from_bitmap`](Self::from_bitmap) with [`BitmapFont::from_grid`].
    pub fn from_grid(family: &str, bank: &Bank, characters: &str) -> Result<Self, ResourceError> {
        Ok(Self::from_bitmap(family, BitmapFont::from_grid(bank, characters)?))
    }

    /// The name that it was given.
    pub fn family(&self) -> &str {
        &self.0.family
    }

    /// The bytes of the file. A bitmap font has none.
    pub fn data(&self) -> &Arc<[u8]> {
        &self.0.file
    }

    /// Its glyphs, if it is a bitmap font.
    pub fn bitmap(&self) -> Option<&BitmapFont> {
        self.0.bitmap.as_ref()
    }

    /// If it is a bitmap font, the CSS font size at which it is drawn pixel for pixel.
    pub fn bitmap_size(&self) -> Option<f32> {
        self.bitmap().map(BitmapFont::size)
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.bitmap_size() {
            Some(size) => write!(f, "Font({:?}, a bitmap of {size} px)", self.family()),
            None => write!(f, "Font({:?}, {} bytes)", self.family(), self.data().len()),
        }
    }
}
