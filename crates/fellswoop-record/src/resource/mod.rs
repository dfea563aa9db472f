//! What a frame can name, and how commands define it.

mod bank;
mod batch;
mod bitmap_font;
mod font;
mod history;
mod image;
mod lattice;
mod mirror;
mod palette;
mod sprite;
mod table;
mod tile_map;
mod trim;

use std::fmt;

pub use bank::{Bank, Cell};
pub use batch::Batch;
pub use bitmap_font::{BitmapFont, BitmapGlyph};
use bytemuck::{Pod, Zeroable};
pub use font::Font;
pub use history::{History, Watch};
pub use image::{Content, Image};
pub use lattice::Lattice;
pub use mirror::Mirror;
pub use palette::Palette;
pub use sprite::{Anchor, Sprite};
pub use table::Table;
pub use tile_map::TileMap;
pub use trim::Trim;

use crate::{Path, limits};

/// No input chooses an address, so the hash needs no random seed, nor the code that makes one.
pub(crate) type ByAddress<T> = std::collections::HashMap<usize, T, foldhash::fast::FixedState>;

/// Names a resource in a command.
///
/// Ids below 2³¹ are the program's to define, and last until they are dropped. From 2³¹ up they
/// count the frame's attachments: resources that a Rust program passes by reference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Id(pub u32);

impl Id {
    const FIRST_ATTACHMENT: u32 = 1 << 31;

    pub(crate) fn attachment(index: usize) -> Self {
        Self(Self::FIRST_ATTACHMENT + index as u32)
    }

    pub(crate) fn attachment_index(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_ATTACHMENT).map(|index| index as usize)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.attachment_index() {
            Some(index) => write!(f, "@{index}"),
            None => write!(f, "{}", self.0),
        }
    }
}

/// A resource that a frame can hold by reference.
pub trait Attach {
    /// The same for a value and its clones until one is edited, and for nothing else alive.
    fn address(&self) -> usize;

    /// A clone, with its kind.
    fn to_resource(&self) -> Resource;
}

/// One kind of [`Resource`].
pub trait Kind {
    /// The kind's name in messages.
    const NAME: &'static str;

    /// The resource, if it is of this kind.
    fn of(resource: &Resource) -> Option<&Self>;
}

macro_rules! kinds {
    ($($kind:ident = $name:literal),*) => {
        /// A resource of any kind.
        #[derive(Clone, Debug)]
        pub enum Resource {
            $(#[doc = concat!("See [`", stringify!($kind), "`].")] $kind($kind),)*
        }

        impl Attach for Resource {
            fn address(&self) -> usize {
                match self {
                    $(Self::$kind(resource) => resource.address(),)*
                }
            }

            fn to_resource(&self) -> Resource {
                self.clone()
            }
        }

        $(impl Attach for $kind {
            #[inline]
            fn address(&self) -> usize {
                std::sync::Arc::as_ptr(&self.0).addr()
            }

            fn to_resource(&self) -> Resource {
                Resource::$kind(self.clone())
            }
        }

        impl Kind for $kind {
            const NAME: &'static str = $name;

            #[inline]
            fn of(resource: &Resource) -> Option<&Self> {
                if let Resource::$kind(resource) = resource { Some(resource) } else { None }
            }
        })*
    };
}

kinds! {
    Image = "image", Bank = "bank", Batch = "batch", TileMap = "tile map", Path = "path",
    Font = "font"
}

impl Resource {
    /// The image that the resource draws from.
    pub(crate) fn image(&self) -> Option<&Image> {
        match self {
            Self::Image(image) => Some(image),
            Self::Bank(bank) => Some(bank.image()),
            Self::Batch(batch) => Some(batch.bank().image()),
            Self::TileMap(map) => Some(map.bank().image()),
            Self::Path(_) | Self::Font(_) => None,
        }
    }
}

/// A resource cannot be made, found or changed as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum ResourceError {
    #[error("{width}×{height} pixels is past the limit of {} a side", limits::IMAGE_SIDE)]
    ImageTooLarge { width: u32, height: u32 },
    #[error("expected {expected} {unit}, but got {actual}")]
    WrongLength { expected: usize, actual: usize, unit: &'static str },
    #[error("{area:?} does not lie within the {width}×{height} image")]
    OutsideImage { area: Cell, width: u32, height: u32 },
    #[error("a baked image has no pixels of its own: read it through a renderer first")]
    Baked,
    #[error("an indexed image has no pixels of its own: use `to_true_color` first")]
    Indexed,
    #[error("a palette has from 1 to {} colours", limits::COLORS)]
    PaletteSize,
    #[error("there is no colour {index} in a palette of {colors}")]
    UnknownColor { index: u8, colors: usize },
    #[error(
        "a sprite picks palette {palette}, but only {palettes} can be picked: see `set_palettes`"
    )]
    UnknownPalette { palette: u8, palettes: usize },
    #[error("bakes draw one another past the limit of {} deep", limits::BAKE_DEPTH)]
    BakeTooDeep,
    #[error("no {cell_width}×{cell_height} cell fits in the {width}×{height} image")]
    EmptyGrid { cell_width: u32, cell_height: u32, width: u32, height: u32 },
    #[error("{0} cells is past the limit of {limit}", limit = limits::CELLS)]
    TooManyCells(usize),
    #[error("{0} cells is past the limit of {limit} for an indexed bank", limit = limits::INDEXED_CELLS)]
    TooManyIndexedCells(usize),
    #[error("{cell:?} does not fit within {trim:?}")]
    OutsideTrim { cell: Cell, trim: Trim },
    #[error("there is no cell {cell} in a bank of {cells}")]
    UnknownCell { cell: u32, cells: usize },
    #[error("there is no sprite {index} in a batch of {sprites}")]
    UnknownSprite { index: usize, sprites: usize },
    #[error("a tile map needs a bank whose cells are all of one size, and not empty")]
    UnevenTiles,
    #[error("a lattice's steps must be finite, and move its columns and rows apart")]
    BadLattice,
    #[error("no tileset has a picture for tile {0}, or for a frame of it")]
    UnknownTile(u32),
    #[error("layer {layer} has no place for a tile at column {column}, row {row}")]
    NoPlace { layer: usize, column: i32, row: i32 },
    #[error("a tile map is past the limit of {} tiles or {} layers", limits::TILES, limits::LAYERS)]
    MapTooLarge,
    #[error("there is no layer {layer} in a map of {layers}")]
    UnknownLayer { layer: usize, layers: usize },
    #[error("the map has no tile at column {column}, row {row} of layer {layer}")]
    OutsideMap { layer: usize, column: u32, row: u32 },
    #[error("the verbs and points do not make a path")]
    MalformedPath,
    #[error("no {kind} has the id {id:?}")]
    Unknown { kind: &'static str, id: Id },
    #[error("ids from 2³¹ up are kept for attachments")]
    ReservedId,
}
