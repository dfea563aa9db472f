//! The images and surfaces in the atlas, and how long they stay there.

use std::ops::Range;

use fellswoop_record::resource::{Content, Image, Watch};
use fellswoop_scene::list::{DisplayList, Pixel, TextureKey};
use foldhash::HashMap;

use super::{Atlas, OutOfRoom, Picture};
use crate::packet::AtlasWrites;

#[derive(Default)]
struct Kept {
    picture: Picture,
    /// The image that it copies.
    source: Option<Watch>,
    /// Whether it can be written again from the image's pixels.
    is_copy: bool,
}

#[derive(Default)]
pub(crate) struct Textures(HashMap<TextureKey, Kept>);

impl Textures {
    /// Frees what nothing can name any more, and writes whatever is new in the list's images.
    pub(crate) fn prepare(
        &mut self,
        list: &DisplayList,
        atlas: &mut Atlas,
        writes: &mut AtlasWrites,
    ) -> Result<(), OutOfRoom> {
        self.retain(atlas, |key, kept| match key {
            TextureKey::Surface(_) => true,
            _ => kept.source.as_ref().is_some_and(Watch::is_alive),
        });
        self.0.values().for_each(|kept| atlas.keep(&kept.picture));
        for texture in &list.textures {
            if let Some(image) = &texture.image {
                self.follow(texture.key, image, list, atlas, writes)?;
            }
        }
        Ok(())
    }

    /// It has no pieces if it has never been drawn, or has no pixels.
    pub(crate) fn get(&self, key: TextureKey) -> Option<&Picture> {
        self.0.get(&key).map(|kept| &kept.picture)
    }

    /// The room for a pass to draw into, and whether that is new.
    pub(crate) fn target(
        &mut self,
        key: TextureKey,
        size: [u32; 2],
        list: &DisplayList,
        atlas: &mut Atlas,
    ) -> Result<(Picture, bool), OutOfRoom> {
        let kept = &mut self.0.entry(key).or_default().picture;
        if kept.size == size {
            return Ok((kept.clone(), false));
        }
        atlas.free(std::mem::take(kept));
        let picture = self.allocate(size, list, atlas)?;
        self.0.entry(key).or_default().picture = picture.clone();
        Ok((picture, true))
    }

    /// Finds room, if need be by dropping the copies of images that the list does not use.
    pub(crate) fn allocate(
        &mut self,
        size: [u32; 2],
        list: &DisplayList,
        atlas: &mut Atlas,
    ) -> Result<Picture, OutOfRoom> {
        atlas.allocate(size).or_else(|OutOfRoom| {
            let is_used = |key| list.textures.iter().any(|texture| texture.key == key);
            self.retain(atlas, |key, kept| !kept.is_copy || is_used(key));
            atlas.allocate(size)
        })
    }

    pub(crate) fn forget_surfaces(&mut self, atlas: &mut Atlas) {
        self.retain(atlas, |key, _| !matches!(key, TextureKey::Surface(_)));
    }

    fn retain(&mut self, atlas: &mut Atlas, keep: impl Fn(TextureKey, &Kept) -> bool) {
        let dropped = self.0.extract_if(|&key, kept| !keep(key, kept));
        dropped.for_each(|(_, kept)| atlas.free(kept.picture));
    }

    /// A baked image is left to its pass, and indices go in the red channel.
    fn follow(
        &mut self,
        key: TextureKey,
        image: &Image,
        list: &DisplayList,
        atlas: &mut Atlas,
        writes: &mut AtlasWrites,
    ) -> Result<(), OutOfRoom> {
        let old = self.0.entry(key).or_default().source.replace(image.history().watch());
        if let Content::Baked(_) = image.content() {
            return Ok(());
        }
        if old.is_none() {
            let picture = self.allocate([image.width(), image.height()], list, atlas)?;
            let kept = self.0.entry(key).or_default();
            (kept.picture, kept.is_copy) = (picture, true);
        }
        let stride = image.width() as usize;
        for rows in image.history().changes(old.as_ref(), image.height() as usize) {
            for piece in &self.0[&key].picture.pieces {
                let ([left, top], [width, height]) = (piece.start, piece.size);
                let rows = (rows.start as u32).max(top)..(rows.end as u32).min(top + height);
                if rows.is_empty() {
                    continue;
                }
                let [x, y, page] = piece.origin;
                let (origin, size) = ([x, y + rows.start - top, page], [width, rows.len() as u32]);
                let starts = rows.map(|y| y as usize * stride + left as usize);
                let rows = starts.map(|start| start..start + width as usize);
                if let Ok(pixels) = image.pixels() {
                    let row = |row: Range<usize>| pixels[row].iter().copied().map(Pixel::new);
                    writes.add(origin, size, rows.map(row));
                } else if let Some(indices) = image.indices() {
                    let row = |row: Range<usize>| indices[row].iter().map(|&red| Pixel(red.into()));
                    writes.add(origin, size, rows.map(row));
                }
            }
        }
        Ok(())
    }
}
