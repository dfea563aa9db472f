//! Sheets: banks whose cells have names, pivots and animations.

mod animation;
mod aseprite;
mod json;
mod layout;

use std::{collections::HashMap, path::Path};

pub use animation::{Animation, Direction};
use fellswoop_record::{Anchor, Bank, Image, Palette, ResourceError, Sprite};

use crate::{FileError, Files, pack_images};

/// A bank, and what its file says about the cells. They are numbered in the file's order.
#[derive(Clone, Debug)]
pub struct Sheet {
    bank: Bank,
    labels: Vec<Label>,
    by_name: HashMap<String, u32>,
    animations: Vec<Animation>,
    timeline: Animation,
    scale: f32,
}

/// What is known of a cell besides its pixels.
#[derive(Clone, Debug)]
struct Label {
    name: Option<String>,
    pivot: Anchor,
    seconds: f64,
}

impl Label {
    /// For a file that has no durations.
    const USUAL_SECONDS: f64 = 0.1;
}

/// What a sheet's image is to be made of.
#[derive(Clone, Copy)]
enum Colors<'a> {
    True,
    /// With no palette, the file's own.
    Indexed(Option<&'a Palette>),
}

impl Sheet {
    fn new(bank: Bank, labels: Vec<Label>) -> Self {
        let mut by_name = HashMap::new();
        for (name, cell) in labels.iter().zip(0..).filter_map(|(l, i)| Some((l.name.clone()?, i))) {
            by_name.entry(name).or_insert(cell);
        }
        let timeline = Animation::new("", (0..).zip(labels.iter().map(|label| label.seconds)));
        Self { bank, labels, by_name, animations: Vec::new(), timeline, scale: 1.0 }
    }

    /// Copies true-colour images into one bank, as cells with these names.
    pub fn pack<Name: Into<String>>(
        images: impl IntoIterator<Item = (Name, Image)>,
    ) -> Result<Self, ResourceError> {
        let (pivot, seconds) = (Anchor::TOP_LEFT, Label::USUAL_SECONDS);
        let label = |name: Name| Label { name: Some(name.into()), pivot, seconds };
        let (labels, images): (_, Vec<_>) =
            images.into_iter().map(|(name, image)| (label(name), image)).unzip();
        Ok(Self::new(pack_images(&images)?, labels))
    }

    /// The cells. Each is drawn upright and as if it had never been trimmed.
    pub fn bank(&self) -> &Bank {
        &self.bank
    }

    /// The number of the first cell with this name, spelt as in the file.
    pub fn cell(&self, name: &str) -> Option<u32> {
        self.by_name.get(name).copied()
    }

    /// A cell's name. The frames of an `.aseprite` file have none.
    pub fn name(&self, cell: u32) -> Option<&str> {
        self.labels.get(cell as usize)?.name.as_deref()
    }

    /// The point that a cell turns about: its top left, unless the file gives another.
    pub fn pivot(&self, cell: u32) -> Anchor {
        self.labels.get(cell as usize).map_or(Anchor::TOP_LEFT, |label| label.pivot)
    }

    /// A cell with its pivot at a point.
    pub fn sprite(&self, cell: u32, x: f32, y: f32) -> Sprite {
        Sprite::new(cell, x, y).anchored(self.pivot(cell))
    }

    /// The first animation with this name.
    pub fn animation(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|animation| animation.name() == name)
    }

    /// Aseprite's tags or TexturePacker's animations, in the file's order.
    pub fn animations(&self) -> &[Animation] {
        &self.animations
    }

    /// Every cell in turn, for a file that is one animation with no tag.
    pub fn timeline(&self) -> &Animation {
        &self.timeline
    }

    /// The scale that the sheet was exported at: 2 for an `@2x` one. Drawing does not apply it.
    pub fn scale(&self) -> f32 {
        self.scale
    }
}

/// Reads the JSON of TexturePacker or Aseprite with the images and further pages that it names, or
/// an `.aseprite` file.
pub fn load_sheet(path: impl AsRef<Path>) -> Result<Sheet, FileError> {
    Files::disk().load_sheet(path)
}

/// As [`load_sheet`], for drawing through a palette. Indices are kept or found as
/// [`decode_indexed_image`](crate::decode_indexed_image) does.
pub fn load_indexed_sheet(
    path: impl AsRef<Path>,
    palette: Option<&Palette>,
) -> Result<Sheet, FileError> {
    Files::disk().load_indexed_sheet(path, palette)
}

/// Reads image files into one sheet. Each cell has its file's name, without folder or extension.
pub fn load_images(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<Sheet, FileError> {
    Files::disk().load_images(paths)
}

impl Files {
    /// As [`load_sheet`], from these files.
    pub fn load_sheet(&self, path: impl AsRef<Path>) -> Result<Sheet, FileError> {
        self.sheet(path.as_ref(), Colors::True)
    }

    /// As [`load_indexed_sheet`], from these files.
    pub fn load_indexed_sheet(
        &self,
        path: impl AsRef<Path>,
        palette: Option<&Palette>,
    ) -> Result<Sheet, FileError> {
        self.sheet(path.as_ref(), Colors::Indexed(palette))
    }

    /// As [`load_images`], from these files.
    pub fn load_images(
        &self,
        paths: impl IntoIterator<Item: AsRef<Path>>,
    ) -> Result<Sheet, FileError> {
        let paths: Vec<_> = paths.into_iter().collect();
        paths.iter().for_each(|path| self.want(path.as_ref()));
        let images = paths.iter().map(|path| {
            let name = crate::files::normal(path.as_ref());
            let name = name.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            Ok((name, self.load_image(path)?))
        });
        Sheet::pack(images.collect::<Result<Vec<_>, FileError>>()?).map_err(|error| {
            let path = paths.last().map(|path| path.as_ref().into()).unwrap_or_default();
            FileError::Invalid { path, cause: format!("packed with the images before it, {error}") }
        })
    }

    fn sheet(&self, path: &Path, colors: Colors<'_>) -> Result<Sheet, FileError> {
        let source = self.open(path)?;
        if aseprite::is_aseprite(source.bytes()) {
            aseprite::read(source.bytes(), colors).map_err(|cause| source.invalid(cause))
        } else {
            json::read(&source, colors)
        }
    }
}

/// Why a file's content is refused.
type Cause = Box<dyn std::error::Error>;
