//! The loops that touch pixels. Each is written once, over the processor's own vector width, and
//! no pixel's value depends on which lane it falls in.
//!
//! Shapes and pictures are only ever drawn source-over. Anything else draws them on a transparent
//! layer, which `composite` then shades, combines and clips.

pub(crate) mod blit;
pub(crate) mod composite;
mod gradient;
mod intrinsics;
pub(crate) mod lookup;
pub(crate) mod pixels;
mod plane;
pub(crate) mod sample;
mod shade;
pub(crate) mod shapes;
mod small_tiles;
pub(crate) mod tile_map;

pub(crate) use fellswoop_scene::raster::MAX_LANES;
