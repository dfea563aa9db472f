//! Whole files in and out, with errors that name them.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use fellswoop_record::CaptureError;

use crate::ImageError;

/// A file cannot be loaded or saved. The message has both the path and the cause.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum FileError {
    #[error("{path}: cannot read it: {error}")]
    Read { path: PathBuf, error: io::Error },
    #[error("{path}: cannot write it: {error}")]
    Write { path: PathBuf, error: io::Error },
    #[error("{path}: {error}")]
    Image { path: PathBuf, error: ImageError },
    #[error("{path}: {error}")]
    Capture { path: PathBuf, error: CaptureError },
    #[error("{path}: {cause}")]
    Invalid { path: PathBuf, cause: String },
    #[error("{path}: it names itself, directly or through other files")]
    Ring { path: PathBuf },
    #[error("{error}; named in {referrer}")]
    Named { error: Box<FileError>, referrer: PathBuf },
    #[cfg(feature = "trace")]
    #[error("{path}: {error}")]
    Trace { path: PathBuf, error: crate::TraceError },
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    replace(path, bytes).map_err(|error| FileError::Write { path: path.into(), error })
}

/// Writes beside the file and renames, so that a failure never leaves half of it.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening refuses what a plain write would: a folder, a read-only file, a loop of links.
    let permissions = match File::options().write(true).open(path) {
        Ok(mut existing) => match existing.metadata()? {
            metadata if metadata.is_file() => Some(metadata.permissions()),
            // A device or a pipe has nothing to keep, and must not be renamed over.
            _ => return existing.write_all(bytes),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = follow_links(path);
    // `create_new` leaves the mode to the umask, where a temporary file's would be private.
    let mut draft = tempfile::Builder::new().make_in(folder(&target), |at| File::create_new(at))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.persist(target)?;
    Ok(())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(link) = fs::read_link(&path) {
        path = folder(&path).join(link);
    }
    path
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
