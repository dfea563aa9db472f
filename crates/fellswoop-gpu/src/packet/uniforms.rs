//! What all the quads of a draw call share.

use bytemuck::{Pod, Zeroable};

use super::Texel;

/// The shader's `Draw`, padded to the widest alignment that a device may ask of an offset.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Uniforms {
    /// The pixel at the top left of the viewport, and the size of a pixel in clip space.
    pub window: [f32; 2],
    pub to_clip: [f32; 2],
    /// The size of a texel of the atlas.
    pub atlas_scale: [f32; 2],
    pub flags: u32,
    /// Of quads.
    pub count: u32,
    pub per_instance: u32,
    /// Addresses in the table. `first` is that of the records, sprites or tiles.
    pub first: u32,
    pub poses: u32,
    pub details: u32,
    pub strips: u32,
    pub glyphs: u32,

    // The rest is for a batch or a map.
    pub cells: u32,
    pub cell_count: u32,
    pub camera: [Texel; 3],
    pub effect: Texel,
    /// Where the bank's image starts in its page.
    pub image_corner: [f32; 2],
    pub tile_size: [f32; 2],
    /// The tile at the origin of the camera's world, and how many are drawn from there.
    pub first_tile: [u32; 2],
    pub tiles_shown: [u32; 2],
    /// In tiles.
    pub map_size: [u32; 2],
    pub first_layer: u32,
    pub color: u32,
    /// In the camera's world.
    pub map_extent: [f32; 4],
    /// How many the sprites of an indexed batch can pick from.
    pub palettes: u32,
    pub padding: [u32; 15],
}

const _: () = assert!(size_of::<Uniforms>() == 256);
