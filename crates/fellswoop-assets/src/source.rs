//! A file that a loader is reading: its bytes, the files that it names, and errors that name it.

use std::{
    borrow::Cow,
    fmt::Display,
    iter,
    path::{Path, PathBuf},
};

use fellswoop_record::Image;

use crate::{FileError, Files, ImageError, decode_image, files::normal};

/// How long a chain of files may be in which each names the next. This also ends the rings that
/// links hide.
const LONGEST_CHAIN: usize = 64;

pub(crate) struct Source<'a> {
    files: &'a Files,
    path: PathBuf,
    bytes: Cow<'a, [u8]>,
    referrer: Option<&'a Source<'a>>,
}

impl Files {
    /// Reads the file that a program names.
    pub(crate) fn open(&self, path: &Path) -> Result<Source<'_>, FileError> {
        match self.read(path, false) {
            Ok(bytes) => Ok(Source { files: self, path: path.into(), bytes, referrer: None }),
            Err(error) => Err(FileError::Read { path: path.into(), error }),
        }
    }
}

impl Source<'_> {
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The file as UTF-8, less any byte-order mark.
    pub(crate) fn text(&self) -> Result<&str, FileError> {
        let text = str::from_utf8(&self.bytes)
            .map_err(|error| self.invalid(format_args!("it is not UTF-8 text: {error}")))?;
        Ok(text.trim_start_matches('\u{feff}'))
    }

    pub(crate) fn image(&self) -> Result<Image, FileError> {
        self.decoded(decode_image)
    }

    pub(crate) fn decoded(
        &self,
        decode: impl FnOnce(&[u8]) -> Result<Image, ImageError>,
    ) -> Result<Image, FileError> {
        decode(&self.bytes).map_err(|error| {
            trace_back(FileError::Image { path: self.path.clone(), error }, self.referrer)
        })
    }

    /// An error in this file's content.
    pub(crate) fn invalid(&self, cause: impl Display) -> FileError {
        let error = FileError::Invalid { path: self.path.clone(), cause: cause.to_string() };
        trace_back(error, self.referrer)
    }

    /// The same for any two names of one file, links aside.
    pub(crate) fn key(&self, name: &str) -> PathBuf {
        normal(&self.locate(name))
    }

    /// Says which files will be opened, so that a page fetches them all at once.
    pub(crate) fn want<'n>(&self, names: impl IntoIterator<Item = &'n str>) {
        names.into_iter().for_each(|name| self.files.want(&self.locate(name)));
    }

    /// Reads a file that this one names, from this one's folder. Some exporters write a whole path
    /// of their author's computer: if nothing is there, its last part is looked for here.
    pub(crate) fn open(&self, name: &str) -> Result<Source<'_>, FileError> {
        let (path, key) = (self.locate(name), self.key(name));
        let chain = || iter::successors(Some(self), |source| source.referrer);
        if chain().count() == LONGEST_CHAIN || chain().any(|source| normal(&source.path) == key) {
            return Err(trace_back(FileError::Ring { path }, Some(self)));
        }
        match (self.files.read(&path, true), name.rsplit_once(['/', '\\'])) {
            (Ok(bytes), _) => Ok(Source { files: self.files, path, bytes, referrer: Some(self) }),
            (Err(_), Some((_, last))) if is_absolute(name) => self.open(last),
            (Err(error), _) => Err(trace_back(FileError::Read { path, error }, Some(self))),
        }
    }

    fn locate(&self, name: &str) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).join(name.replace('\\', "/"))
    }
}

/// On any system.
fn is_absolute(name: &str) -> bool {
    matches!(name.as_bytes(), [b'/' | b'\\', ..] | [_, b':', ..])
}

/// Adds each file that led to the one at fault.
fn trace_back(error: FileError, referrer: Option<&Source<'_>>) -> FileError {
    iter::successors(referrer, |source| source.referrer).fold(error, |error, source| {
        FileError::Named { error: Box::new(error), referrer: source.path.clone() }
    })
}
