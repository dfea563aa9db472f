//! Sheets that are described in JSON.

mod cutout;
mod schema;

use std::{
    collections::{HashMap, HashSet},
    path::PathBuf,
};

use fellswoop_record::{Anchor, Image};

use self::{
    cutout::{Cutout, gather},
    schema::{Document, Entries, Frame, Point, Texture},
};
use super::{Animation, Cause, Colors, Label, Sheet, animation::Tag, aseprite::PivotKey};
use crate::{FileError, decode_indexed_image, files::normal, source::Source};

/// All that the files of one sheet have said so far.
struct Reader<'a> {
    colors: Colors<'a>,
    /// The pages of one sheet name each other.
    documents: HashSet<PathBuf>,
    page_numbers: HashMap<PathBuf, usize>,
    pages: Vec<Image>,
    cutouts: Vec<Cutout>,
    labels: Vec<Label>,
    /// By the names of their frames, which may be on any page.
    animations: Vec<(String, Vec<String>)>,
    tags: Vec<Tag>,
    scale: Option<f64>,
}

pub(super) fn read(source: &Source<'_>, colors: Colors<'_>) -> Result<Sheet, FileError> {
    let (page_numbers, pages, cutouts, labels, animations, tags, scale) = Default::default();
    let documents = HashSet::from([normal(source.path())]);
    let mut reader =
        Reader { colors, documents, page_numbers, pages, cutouts, labels, animations, tags, scale };
    reader.document(source)?;
    reader.finish().map_err(|cause| source.invalid(cause))
}

impl Reader<'_> {
    fn document(&mut self, source: &Source<'_>) -> Result<(), FileError> {
        let Document { frames, mut textures, animations, mut meta } = parse(source)?;
        if let Some(frames) = frames {
            let beside = normal(source.path()).with_extension("png");
            let beside = beside.file_name().unwrap_or_default().to_string_lossy();
            let image = meta.image.unwrap_or_else(|| beside.into());
            textures.push(Texture { image, frames, scale: meta.scale });
        } else if textures.is_empty() {
            return Err(source.invalid("it has no \"frames\", so it is not a sheet"));
        }
        meta.related_multi_packs.retain(|name| self.documents.insert(source.key(name)));
        let images = textures.iter().map(|texture| &texture.image);
        source.want(images.chain(&meta.related_multi_packs).map(String::as_str));

        let first = self.labels.len();
        for Texture { image, frames, scale } in textures {
            let page = self.page(source, &image)?;
            self.frames(frames, page).map_err(|cause| source.invalid(cause))?;
            self.scale = self.scale.or(scale.map(|scale| scale.0));
        }
        let slices = meta.slices.iter().map(|slice| {
            let keys = slice.keys.iter().filter_map(|key| {
                let (Point { x, y }, corner) = (key.pivot?, key.bounds);
                Some(PivotKey { frame: key.frame.0, at: [corner.x.0 + x.0, corner.y.0 + y.0] })
            });
            keys.collect()
        });
        PivotKey::apply(slices, &mut self.labels[first..], |frame| {
            self.cutouts[first + frame].piece.trim
        });
        let named =
            animations.0.into_iter().map(|(name, frames)| (name.unwrap_or_default(), frames));
        self.animations.extend(named);
        self.tags.extend(meta.tags.into_iter().map(|tag| Tag {
            name: tag.name,
            first: first + tag.from.0 as usize,
            last: first + tag.to.0 as usize,
            direction: tag.direction,
            passes: tag.repeat.map_or(0, |passes| passes.0),
        }));
        meta.related_multi_packs.iter().try_for_each(|name| self.document(&source.open(name)?))
    }

    /// The number of the page with this name.
    fn page(&mut self, source: &Source<'_>, name: &str) -> Result<usize, FileError> {
        if let Some(&number) = self.page_numbers.get(&source.key(name)) {
            return Ok(number);
        }
        let file = source.open(name)?;
        let image = match self.colors {
            Colors::True => file.image()?,
            Colors::Indexed(palette) => {
                file.decoded(|bytes| decode_indexed_image(bytes, palette))?
            }
        };
        if self.pages.first().is_some_and(|first| first.palette() != image.palette()) {
            return Err(file.invalid("its palette is not that of the first page"));
        }
        self.page_numbers.insert(source.key(name), self.pages.len());
        self.pages.push(image);
        Ok(self.pages.len() - 1)
    }

    fn frames(&mut self, frames: Entries<Frame>, page: usize) -> Result<(), Cause> {
        for (number, (key, frame)) in frames.0.into_iter().enumerate() {
            let cutout = Cutout::new(&frame, page, &self.pages[page]);
            let name = key.or(frame.filename);
            self.cutouts.push(cutout.map_err(|cause| match &name {
                Some(name) => format!("frame {name:?}: {cause}"),
                None => format!("frame {number}: {cause}"),
            })?);
            let pivot = frame.pivot.or(frame.anchor);
            self.labels.push(Label {
                name,
                pivot: pivot
                    .map_or(Anchor::TOP_LEFT, |at| Anchor::new(at.x.0 as f32, at.y.0 as f32)),
                seconds: frame.duration.map_or(Label::USUAL_SECONDS, |millis| millis.0 / 1000.0),
            });
        }
        Ok(())
    }

    fn finish(self) -> Result<Sheet, Cause> {
        let mut sheet = Sheet::new(gather(&self.cutouts, &self.pages)?, self.labels);
        sheet.scale = self.scale.unwrap_or(1.0) as f32;
        sheet.add_tags(self.tags)?;
        for (name, frames) in self.animations {
            let frames = frames.iter().map(|frame| match sheet.cell(frame) {
                Some(cell) => Ok((cell, sheet.labels[cell as usize].seconds)),
                None => Err(format!("the animation {name:?} names {frame:?}, which is no frame")),
            });
            let frames: Vec<_> = frames.collect::<Result<_, _>>()?;
            sheet.animations.push(Animation::new(name, frames));
        }
        Ok(sheet)
    }
}

fn parse(source: &Source<'_>) -> Result<Document, FileError> {
    if source.bytes().starts_with(b"\x89PNG") {
        return Err(source.invalid("it is an image: name its JSON, or give a size for its cells"));
    }
    serde_json::from_str(source.text()?)
        .map_err(|error| source.invalid(format_args!("it is not a valid sheet: {error}")))
}
