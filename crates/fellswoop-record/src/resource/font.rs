//! A font file, and the family name that it goes by.

use std::{fmt, sync::Arc};

/// A TrueType or OpenType file, for [`Canvas::add_font`](crate::Canvas::add_font). Its weight and
/// style come from the file, so several may share a family.
#[derive(Clone)]
pub struct Font(pub(super) Arc<(String, Arc<[u8]>)>);

impl Font {
    /// A font that `set_font` knows as `family` or, if that is empty, by its own name. Bytes that
    /// are not a font are reported by the frame that adds them.
    pub fn new(family: &str, data: impl Into<Arc<[u8]>>) -> Self {
        Self(Arc::new((family.to_owned(), data.into())))
    }

    /// The name that it was given.
    pub fn family(&self) -> &str {
        &self.0.0
    }

    /// The bytes of the file.
    pub fn data(&self) -> &Arc<[u8]> {
        &self.0.1
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font({:?}, {} bytes)", self.family(), self.data().len())
    }
}
