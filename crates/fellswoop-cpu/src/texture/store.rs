//! The textures that the renderer holds, and how long it holds them.

use fearless_simd::Level;
use fellswoop_record::resource::{Content, Image, Watch};
use fellswoop_scene::list::{DisplayList, TextureKey};
use foldhash::HashMap;

use super::Texture;

#[derive(Default)]
struct Kept {
    texture: Texture,
    /// The image that it copies.
    source: Option<Watch>,
}

#[derive(Default)]
pub(crate) struct Textures {
    /// Those of the latest list, in its order.
    in_use: Vec<(TextureKey, Kept)>,
    idle: HashMap<TextureKey, Kept>,
}

impl Textures {
    /// Brings in the list's textures, and frees those that nothing can name any more.
    pub(crate) fn prepare(&mut self, list: &DisplayList, level: Level) {
        self.idle.extend(self.in_use.drain(..));
        for wanted in &list.textures {
            let mut kept = self.idle.remove(&wanted.key).unwrap_or_default();
            if let Some(image) = &wanted.image {
                kept.follow(image, level);
            }
            kept.texture.reductions.trim(kept.texture.size);
            self.in_use.push((wanted.key, kept));
        }
        self.idle.retain(|key, kept| match key {
            TextureKey::Image(_) => kept.source.as_ref().is_some_and(Watch::is_alive),
            TextureKey::Surface(_) => true,
            TextureKey::Scratch(_) | TextureKey::Snapshot => false,
        });
    }

    pub(crate) fn forget_surfaces(&mut self) {
        self.idle.extend(self.in_use.drain(..));
        self.idle.retain(|key, _| !matches!(key, TextureKey::Surface(_)));
    }

    /// By its index in the list.
    #[inline(always)]
    pub(crate) fn get(&self, index: u32) -> &Texture {
        &self.in_use[index as usize].1.texture
    }

    pub(crate) fn take(&mut self, index: u32) -> Texture {
        std::mem::take(&mut self.in_use[index as usize].1.texture)
    }

    pub(crate) fn put(&mut self, index: u32, texture: Texture) {
        self.in_use[index as usize].1.texture = texture;
    }

    pub(crate) fn find(&self, key: TextureKey) -> Option<&Texture> {
        let in_use = self.in_use.iter().find_map(|(own, kept)| (*own == key).then_some(kept));
        in_use.or_else(|| self.idle.get(&key)).map(|kept| &kept.texture)
    }
}

impl Kept {
    /// Copies whatever is new in the image. A baked one is left to its pass.
    fn follow(&mut self, image: &Image, level: Level) {
        if let Content::Pixels(pixels) = image.content() {
            let (width, height) = (image.width() as usize, image.height() as usize);
            if self.source.is_none() {
                self.texture.reset([width, height]);
            }
            for rows in image.history().changes(self.source.as_ref(), height) {
                self.texture.upload(level, pixels, rows);
            }
        }
        self.source = Some(image.history().watch());
    }
}
