//! What can go wrong with a GPU.

use fellswoop_record::wire::DecodeError;

use crate::store::OutOfRoom;

/// The GPU could not do something.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum GpuError {
    #[error("no GPU can be used ({0}): the CPU renderer needs none")]
    NoAdapter(String),
    #[error("the GPU device was lost: open another, and move the renderer to it")]
    DeviceLost,
    #[error("the GPU has no room for what the frame needs")]
    OutOfMemory,
    #[error("{width}×{height} pixels is past this GPU's limit of {limit} a side")]
    TargetTooLarge { width: u32, height: u32, limit: u32 },
    #[error("the target belongs to another device than the renderer")]
    WrongDevice,
    #[error("the texture cannot be drawn into: {0}")]
    UnsuitableTexture(&'static str),
    /// All that came before the fault has been drawn.
    #[error(transparent)]
    Malformed(#[from] DecodeError),
}

impl From<OutOfRoom> for GpuError {
    fn from(_: OutOfRoom) -> Self {
        Self::OutOfMemory
    }
}
