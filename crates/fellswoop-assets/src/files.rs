//! Where loaders find files: on the disk, in memory, or wherever a program fetches them from.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    fmt::{self, Display},
    fs, io,
    path::{Component, Path, PathBuf},
    sync::Mutex,
};

use futures_util::future::join_all;

use crate::FileError;

/// The files that a loader may read: the one it is given, and those that it names in turn.
///
/// The `load_` functions of this crate read the disk. To load from bytes, list them under the paths
/// that they would have there, and call the method of the same name.
///
/// ```
/// # use fellswoop_assets::{Files, encode_png};
/// # let png = encode_png(&fellswoop_record::Image::new(8, 8)?)?;
/// let files = Files::from_iter([("art/hero.png", png)]);
/// assert_eq!(files.load_image("art/hero.png")?.width(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Files {
    /// By normal path: the bytes, or why they could not be fetched.
    held: HashMap<PathBuf, Result<Cow<'static, [u8]>, String>>,
    reads_disk: bool,
    sought: Mutex<BTreeSet<PathBuf>>,
}

impl Files {
    /// No files, until some are inserted.
    pub fn new() -> Self {
        Self::default()
    }

    /// The files on the disk. Any that are inserted hide those of the same path.
    pub fn disk() -> Self {
        Self { reads_disk: true, ..Self::default() }
    }

    /// Adds a file: a `Vec<u8>`, or a slice such as `include_bytes!` gives.
    pub fn insert(&mut self, path: impl AsRef<Path>, bytes: impl Into<Cow<'static, [u8]>>) {
        self.held.insert(normal(path.as_ref()), Ok(bytes.into()));
    }

    /// Loads from files that have to be awaited, as on a web page. `load` is tried, all that it
    /// lacked is fetched at once, and so on until it lacks nothing.
    ///
    /// ```
    /// # use fellswoop_assets::{FileError, Files};
    /// # async fn load_bytes(_: &str) -> std::io::Result<Vec<u8>> { Ok(Vec::new()) }
    /// # async fn start() -> Result<(), FileError> {
    /// let hero = Files::fetch(load_bytes, |files| files.load_image("art/hero.png")).await?;
    /// # Ok(()) }
    /// ```
    pub async fn fetch<T, E: Display>(
        fetch: impl AsyncFn(&str) -> Result<Vec<u8>, E>,
        mut load: impl FnMut(&Self) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let mut files = Self::new();
        loop {
            let (result, wanted) = (load(&files), files.take_sought());
            if wanted.is_empty() {
                return result;
            }
            let fetch_one = async |path: &PathBuf| {
                let bytes = fetch(&path.to_string_lossy().replace('\\', "/")).await;
                (normal(path), bytes.map(Cow::Owned).map_err(|error| error.to_string()))
            };
            files.held.extend(join_all(wanted.iter().map(fetch_one)).await);
        }
    }

    /// The paths that loads have looked for since the last call, found or not, besides those that
    /// were inserted. These are the files to watch for changes.
    pub fn take_sought(&self) -> BTreeSet<PathBuf> {
        self.sought.lock().map(|mut sought| std::mem::take(&mut *sought)).unwrap_or_default()
    }

    /// Notes that a file will be read, so that it is fetched along with others.
    pub(crate) fn want(&self, path: &Path) {
        if !self.held.contains_key(&normal(path))
            && let Ok(mut sought) = self.sought.lock()
        {
            sought.insert(path.into());
        }
    }

    /// A program may name a pipe or a device. Another file may not, since it might never end.
    pub(crate) fn read(&self, path: &Path, must_be_plain: bool) -> io::Result<Cow<'_, [u8]>> {
        self.want(path);
        match self.held.get(&normal(path)) {
            Some(Ok(bytes)) => Ok(Cow::Borrowed(bytes)),
            Some(Err(cause)) => Err(io::Error::other(cause.clone())),
            None if !self.reads_disk => {
                Err(io::Error::new(io::ErrorKind::NotFound, "it is not among the files given"))
            }
            None if must_be_plain && !fs::metadata(path)?.is_file() => {
                Err(io::Error::other("it is not a plain file"))
            }
            None => fs::read(path).map(Cow::Owned),
        }
    }
}

impl<P: AsRef<Path>, B: Into<Cow<'static, [u8]>>> FromIterator<(P, B)> for Files {
    fn from_iter<I: IntoIterator<Item = (P, B)>>(list: I) -> Self {
        let mut files = Self::new();
        list.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        files
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.held.keys()).finish_non_exhaustive()
    }
}

/// The one spelling of a path: no `.`, no `..` but at the start, and either slash alike.
pub(crate) fn normal(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in Path::new(&path.to_string_lossy().replace('\\', "/")).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if normal.file_name().is_some() => _ = normal.pop(),
            part => normal.push(part),
        }
    }
    normal
}
