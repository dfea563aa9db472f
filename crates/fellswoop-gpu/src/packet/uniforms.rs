//! What all the quads of a draw call share.

use bytemuck::{Pod, Zeroable};

use super::Texel;

/// The shader's `Draw`, padded to the widest alignment that a device may ask of an offset.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    /// The pixel at the top left of the viewport, and the size of a pixel in clip space.
    pub(crate) window: [f32; 2],
    pub(crate) to_clip: [f32; 2],
    /// The size of a texel of the atlas.
    pub(crate) atlas_scale: [f32; 2],
    pub(crate) flags: u32,
    /// Of quads.
    pub(crate) count: u32,
    pub(crate) per_instance: u32,
    /// Addresses in the table. `first` is that of the records, sprites or tiles.
    pub(crate) first: u32,
    pub(crate) poses: u32,
    pub(crate) details: u32,
    pub(crate) strips: u32,
    pub(crate) glyphs: u32,

    // The rest is for a batch or a map.
    pub(crate) cells: u32,
    pub(crate) cell_count: u32,
    pub(crate) camera: [Texel; 3],
    pub(crate) effect: Texel,
    /// Where the bank's image starts in its page.
    pub(crate) image_corner: [f32; 2],
    pub(crate) tile_size: [f32; 2],
    /// The tile at the origin of the camera's world, and how many are drawn from there.
    pub(crate) first_tile: [u32; 2],
    pub(crate) tiles_shown: [u32; 2],
    /// In tiles.
    pub(crate) map_size: [u32; 2],
    pub(crate) first_layer: u32,
    pub(crate) color: u32,
    /// In the camera's world.
    pub(crate) map_extent: [f32; 4],
    pub(crate) padding: [u32; 16],
}

const _: () = assert!(size_of::<Uniforms>() == 256);
