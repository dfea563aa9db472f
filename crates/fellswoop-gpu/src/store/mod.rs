//! What the GPU holds from frame to frame, and where. Nothing here touches a device.

mod atlas;
mod capacity;
mod cells;
mod retained;
mod table;
mod textures;

pub(crate) use atlas::Atlas;
pub(crate) use atlas::{Picture, Piece};
pub(crate) use capacity::Capacity;
pub(crate) use retained::{NO_POSE, Retained, least_scale, pose};
pub(crate) use textures::Textures;

/// A frame needs more pages of the atlas, or of the table, than the device allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfRoom;
