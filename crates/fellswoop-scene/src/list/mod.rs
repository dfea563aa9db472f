//! The display list: what a back end draws.

mod bounds;
mod palettes;
mod passes;
mod pixel;
mod quad;
mod shader;
mod sprites;
mod tile_layer;

use std::ops::Range;

pub use bounds::Bounds;
pub(crate) use bounds::round;
use fellswoop_record::{Bank, CompositeOperation, Image, path::Geometry};
pub use palettes::{Colors, Palettes};
pub(crate) use passes::Passes;
pub use passes::{BLUR_REACH, Pass};
pub use pixel::Pixel;
pub use quad::{Quad, RowSpans, Sampling, is_upright, reduction};
pub(crate) use quad::{is_translation, sin_cos};
pub use shader::{Ramp, Shader, Source, Stop};
pub(crate) use sprites::{Records, snap_sprite};
pub use sprites::{SpriteRun, Sprites};
pub use tile_layer::TileLayer;

use crate::outline::PathJob;

/// One frame, lowered. Fields of type `u32` in its parts are indices into these tables.
#[derive(Debug, Default)]
pub struct DisplayList {
    pub(crate) passes: Passes,
    /// Every picture that is read.
    pub textures: Vec<TextureRef>,
    /// For [`TextureRef::palettes`].
    pub colors: Colors,
    /// The banks of the sprite runs, each with its texture.
    pub banks: Vec<(Bank, u32)>,
    /// For [`Shape::Sprites`].
    pub runs: Vec<SpriteRun>,
    /// The sprites that were drawn one by one.
    pub loose_sprites: Vec<fellswoop_record::Sprite>,
    /// For [`Shape::Tiles`].
    pub tile_layers: Vec<TileLayer>,
    /// For [`Shape::Quad`].
    pub quads: Vec<Quad>,
    /// For [`Shape::Path`].
    pub jobs: Vec<PathJob>,
    /// The paths of the jobs.
    pub(crate) geometry: Geometry,
    /// The dash patterns of the jobs.
    pub(crate) dashes: Vec<f32>,
    /// For [`Item::effect`].
    pub effects: Vec<Effect>,
    /// For [`Effect::clip`].
    pub clips: Vec<Clip>,
    /// For [`Effect::shader`].
    pub shaders: Vec<Shader>,
    /// The stops of the gradients.
    pub stops: Vec<Stop>,
    /// The coverage of every [`Shape::Mask`]. It lasts from frame to frame, and
    /// [`MASK_PADDING`](Self::MASK_PADDING) bytes follow the last mask.
    pub masks: Vec<u8>,
    /// Masks are only ever added to, until they all go and this changes.
    pub mask_generation: u64,
}

impl DisplayList {
    /// So that a whole vector can be read from any byte of a mask.
    pub const MASK_PADDING: usize = 64;

    /// The passes, in the order to draw them.
    pub fn passes(&self) -> &[Pass] {
        self.passes.finished()
    }

    /// What happens to an item.
    #[inline]
    pub fn effect_of(&self, item: &Item) -> Effect {
        self.effects.get(item.effect as usize).copied().unwrap_or(Effect::NONE)
    }

    /// Whether an item just makes its bounds transparent.
    #[inline(always)]
    pub fn erases(&self, item: &Item) -> bool {
        matches!(
            self.effect_of(item),
            Effect { shader: None, operation: CompositeOperation::DestinationOut, clip: None }
        ) && matches!(item.shape, Shape::Fill)
            && item.color.alpha() == 255
    }

    /// Lets go of the frame's resources, and keeps the memory.
    pub(crate) fn clear(&mut self) {
        self.passes.clear();
        self.textures.clear();
        self.colors.clear();
        self.banks.clear();
        self.runs.clear();
        self.loose_sprites.clear();
        self.tile_layers.clear();
        self.quads.clear();
        self.jobs.clear();
        self.geometry.clear();
        self.dashes.clear();
        self.effects.clear();
        self.clips.clear();
        self.shaders.clear();
        self.stops.clear();
    }
}

/// Adds to one of the list's tables, and gives the index.
#[inline]
pub(crate) fn push<T>(table: &mut Vec<T>, value: T) -> u32 {
    table.push(value);
    (table.len() - 1) as u32
}

/// Adds several values to one of the list's tables, and gives their indices.
pub(crate) fn extend<T>(table: &mut Vec<T>, values: impl IntoIterator<Item = T>) -> Range<usize> {
    let start = table.len();
    table.extend(values);
    start..table.len()
}

/// Names a picture that a back end keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureKey {
    /// By the key of its [`Image::history`]. It lasts as long as the image does.
    Image(usize),
    /// A numbered surface. It lasts as long as the scene.
    Surface(u16),
    /// Drawn by one pass and read by a later one; then the number is used again.
    Scratch(u32),
    /// A copy of the surface that is being drawn into. Unlike a scratch texture, it may be read by
    /// the pass of one.
    Snapshot,
}

/// A picture that the frame reads.
#[derive(Clone, Debug)]
pub struct TextureRef {
    /// Its name.
    pub key: TextureKey,
    /// For [`TextureKey::Image`]. A baked one gets its pixels from a pass, once.
    pub image: Option<Image>,
    /// For an indexed image, which is in the list once for each of these that it is drawn through.
    /// A sprite picks one, and all else takes the first.
    pub palettes: Option<Palettes>,
}

/// One primitive.
#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// It changes no pixel outside these.
    pub bounds: Bounds,
    /// The colour of a shape, or what a picture is multiplied by.
    pub color: Pixel,
    /// [`Item::PLAIN`], or what else happens to it.
    pub effect: u32,
    /// What it is.
    pub shape: Shape,
}

const _: () = assert!(size_of::<Item>() == 36);

impl Item {
    /// The effect of an item that is simply drawn over what is there.
    pub const PLAIN: u32 = u32::MAX;
}

/// The kinds of primitive.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Shape {
    /// Every pixel of the bounds.
    Fill,
    /// An upright rectangle (x0, y0, x1, y1), with exact coverage.
    Rect([f32; 4]),
    /// A disc less a smaller one. `outer` is at least 1, and `inner` is that or 0. A disc of radius
    /// r covers ½ + (r² − d²) / 2r of a pixel at distance d, within 0 and 1: this needs no square
    /// root, and sums to exactly the disc's area.
    Ring { center: [f32; 2], outer: f32, inner: f32 },
    /// The outline that a job makes.
    Path(u32),
    /// Rows of coverage bytes. `first` is the one at the top left of the bounds.
    Mask { first: u32, stride: u32 },
    /// A texture's pixels, unchanged: texel (0, 0) would lie at `origin`.
    Blit { texture: u32, origin: [i32; 2] },
    /// A texture, sampled.
    Quad(u32),
    /// A run of sprites. An effect applies to each in turn.
    Sprites(u32),
    /// A layer of a tile map.
    Tiles(u32),
}

impl Shape {
    /// Whether it brings colours of its own.
    #[inline(always)]
    pub(crate) fn is_picture(&self) -> bool {
        matches!(self, Self::Blit { .. } | Self::Quad(_) | Self::Sprites(_) | Self::Tiles(_))
    }
}

/// What happens to an item after it is drawn on a transparent layer, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// The layer's alpha becomes the coverage of this paint.
    pub shader: Option<u32>,
    /// The layer meets the target in this way, within the item's bounds only. `Clear` clears the
    /// pixels where the layer has anything.
    pub operation: CompositeOperation,
    /// The result is mixed with the old pixels by this clip's coverage. For `Lighter` that comes
    /// before the sum is held to 1, as in Chromium.
    pub clip: Option<u32>,
}

impl Effect {
    /// What [`Item::PLAIN`] stands for.
    pub const NONE: Self =
        Self { shader: None, operation: CompositeOperation::SourceOver, clip: None };
}

/// The coverage of a shape, times that of the clips before it.
#[derive(Clone, Copy, Debug)]
pub struct Clip {
    /// The clip that this one narrows.
    pub parent: Option<u32>,
    /// The shape, in plain white.
    pub item: Item,
    /// Pixels where the coverage is known to be whole.
    pub(crate) unclipped: Bounds,
}

impl Clip {
    /// Whether it may take anything from these pixels.
    #[inline]
    pub fn cuts(&self, bounds: Bounds) -> bool {
        !self.unclipped.contains(bounds)
    }
}
