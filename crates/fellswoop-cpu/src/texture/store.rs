//! The textures that the renderer holds, and how long it holds them.

use fearless_simd::Level;
use fellswoop_record::{
    Cell, Sprite,
    resource::{Content, Image, Watch},
};
use fellswoop_scene::list::{DisplayList, Palettes, SpriteRun, TextureKey, TextureRef};
use foldhash::HashMap;

use super::{
    Texture,
    coloring::{Coloring, Easel},
};

/// Coloured copies that the last frame did not use are freed once they have this many texels.
const MOST_IDLE_COLORED: usize = 1 << 23;
/// What a texture is taken to cost beyond its texels, so that their number is bounded too.
const TEXTURE_OVERHEAD: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Listed(TextureKey),
    /// A part of an indexed image. Its palette is known by its place in the list, which stays the
    /// same from frame to frame while the colours change.
    Colored {
        image: TextureKey,
        area: Cell,
        palette: usize,
    },
    /// The same for all of the image, which is coloured bit by bit.
    Whole {
        image: TextureKey,
        palettes: Palettes,
    },
}

#[derive(Default)]
struct Kept {
    texture: Texture,
    /// The image that it copies.
    source: Option<Watch>,
    coloring: Coloring,
}

#[derive(Default)]
pub(crate) struct Textures {
    /// Those of the latest list, in its order, and then the parts of its indexed images.
    in_use: Vec<(Key, Kept)>,
    idle: HashMap<Key, Kept>,
    /// Where those parts are in `in_use`, by key and, for sprites, by `look`.
    by_key: HashMap<Key, u32>,
    by_look: HashMap<u64, u32>,
}

impl Textures {
    /// Brings in the list's textures, and frees those that nothing can name any more.
    pub(crate) fn prepare(&mut self, list: &DisplayList, level: Level) {
        self.idle.extend(self.in_use.drain(..));
        self.by_key.clear();
        self.by_look.clear();
        for &TextureRef { key, ref image, palettes } in &list.textures {
            let key =
                palettes.map_or(Key::Listed(key), |palettes| Key::Whole { image: key, palettes });
            self.bring_in(key, image.as_ref(), level);
        }
        if !list.colors.all.is_empty() {
            self.color_what_shows(list, level);
        }
        let mut colored = 0;
        self.idle.retain(|key, kept| match key {
            Key::Listed(TextureKey::Image(_)) => kept.is_alive(),
            Key::Listed(TextureKey::Surface(_)) => true,
            Key::Listed(TextureKey::Scratch(_) | TextureKey::Snapshot) => false,
            Key::Colored { .. } | Key::Whole { .. } => {
                colored += kept.texture.texels().data.len() + TEXTURE_OVERHEAD;
                kept.is_alive() && colored <= MOST_IDLE_COLORED
            }
        });
    }

    /// Gives its index.
    fn bring_in(&mut self, key: Key, image: Option<&Image>, level: Level) -> u32 {
        let mut kept = self.idle.remove(&key).unwrap_or_default();
        if let Some(image) = image {
            kept.follow(image, level);
        }
        kept.texture.reductions.trim(kept.texture.size);
        self.in_use.push((key, kept));
        self.in_use.len() as u32 - 1
    }

    /// One of the list's textures, ready for its parts to be coloured, if it is indexed.
    pub(super) fn easel<'a>(
        &'a mut self,
        list: &'a DisplayList,
        index: u32,
        level: Level,
    ) -> Option<Easel<'a>> {
        let TextureRef { image, palettes, .. } = &list.textures[index as usize];
        let (colors, image) = (&list.colors.all[palettes.as_ref()?.range(0)], image.as_ref()?);
        let Kept { texture, coloring, .. } = &mut self.in_use[index as usize].1;
        let whole = Cell::new(0, 0, image.width(), image.height());
        Some(Easel::new(coloring, texture, (image, whole), colors, level))
    }

    /// Makes a texture of a part of an indexed one, in one of its palettes, and gives its index.
    pub(super) fn add_part(
        &mut self,
        list: &DisplayList,
        texture: u32,
        area: Cell,
        palette: u8,
        level: Level,
    ) -> u32 {
        let wanted = &list.textures[texture as usize];
        let (Some(image), Some(palettes)) = (&wanted.image, wanted.palettes) else {
            return texture;
        };
        self.of_part(list, texture, area, palette).unwrap_or_else(|| {
            let colors = palettes.range(palette.into());
            let key = Key::Colored { image: wanted.key, area, palette: colors.start };
            let index = self.bring_in(key, Some(image), level);
            let Kept { texture, coloring, .. } = &mut self.in_use[index as usize].1;
            Easel::new(coloring, texture, (image, area), &list.colors.all[colors], level)
                .show_all();
            self.by_key.insert(key, index);
            index
        })
    }

    /// What [`add_part`](Self::add_part) gave, if it was called.
    pub(super) fn of_part(
        &self,
        list: &DisplayList,
        texture: u32,
        area: Cell,
        palette: u8,
    ) -> Option<u32> {
        let wanted = &list.textures[texture as usize];
        let palette = wanted.palettes?.range(palette.into()).start;
        self.by_key.get(&Key::Colored { image: wanted.key, area, palette }).copied()
    }

    /// Sets what [`of_sprite`](Self::of_sprite) gives.
    pub(super) fn assign(&mut self, run: &SpriteRun, sprite: &Sprite, texture: u32) {
        self.by_look.insert(look(run, sprite), texture);
    }

    /// The texture that is just the cell of an indexed sprite in view, in its palette.
    #[inline(always)]
    pub(crate) fn of_sprite(&self, run: &SpriteRun, sprite: &Sprite) -> Option<u32> {
        self.by_look.get(&look(run, sprite)).copied()
    }

    pub(crate) fn forget_surfaces(&mut self) {
        self.idle.extend(self.in_use.drain(..));
        self.idle.retain(|key, _| !matches!(key, Key::Listed(TextureKey::Surface(_))));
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
        let key = Key::Listed(key);
        let in_use = self.in_use.iter().find_map(|(own, kept)| (*own == key).then_some(kept));
        in_use.or_else(|| self.idle.get(&key)).map(|kept| &kept.texture)
    }
}

/// Within one list, the same for sprites that show the same cell in the same colours.
#[inline(always)]
fn look(run: &SpriteRun, sprite: &Sprite) -> u64 {
    u64::from(run.bank) << 32 | u64::from(sprite.cell)
}

impl Kept {
    fn is_alive(&self) -> bool {
        self.source.as_ref().is_some_and(Watch::is_alive)
    }

    /// Copies whatever is new in the image. A baked one is left to its pass, and an indexed one
    /// until it is known what shows.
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
