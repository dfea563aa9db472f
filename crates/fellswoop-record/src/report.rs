//! What a frame did, and what it left out.

use std::fmt;

use crate::{
    ResourceError, limits,
    path::PathError,
    wire::{DecodeError, Opcode},
};

/// How many skipped calls a report describes. The rest are only counted.
const DESCRIBED: usize = 100;

/// An account of one flush.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The commands that were played.
    pub commands: usize,
    /// The primitives that they became. A batch or a tile layer is one.
    pub primitives: usize,
    /// Calls to the GPU: none on the CPU renderer.
    pub draw_calls: usize,
    /// For each draw call after the first, why it could not be a part of the one before.
    pub breaks: Vec<Break>,
    /// Bytes sent to the GPU: none on the CPU renderer.
    pub uploaded_bytes: usize,
    /// Commands that did not fit within the canvas's limit, and so were never recorded.
    pub overflowed: usize,
    /// How many calls were skipped.
    pub skipped_count: usize,
    /// The first hundred of them.
    pub skipped: Vec<Skipped>,
}

/// For back ends.
impl Report {
    /// Empties the report, and keeps its memory.
    pub fn clear(&mut self) {
        let (mut skipped, mut breaks) =
            (std::mem::take(&mut self.skipped), std::mem::take(&mut self.breaks));
        skipped.clear();
        breaks.clear();
        *self = Self { skipped, breaks, ..Self::default() };
    }

    /// Counts a skipped call, and describes it if it is among the first.
    #[cold]
    pub fn skip(&mut self, offset: usize, opcode: u8, fault: Fault) {
        self.skipped_count += 1;
        if self.skipped.len() < DESCRIBED {
            let command = Opcode::find(opcode).map_or("", |opcode| opcode.name);
            self.skipped.push(Skipped { offset, command, fault });
        }
    }
}

/// Why the GPU needed another draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Break {
    /// A batch stays on the GPU, and is drawn from there by a call of its own.
    Batch,
    /// So does a tile map.
    TileMap,
    /// The composite operation changed, or needed a layer.
    Operation,
    /// Shadows are drawn and blurred beforehand.
    Shadow,
    /// A clip that is not a rectangle of whole pixels needs a mask.
    Clip,
    /// A baked image or a surface was drawn into.
    Surface,
    /// A picture that is larger than a page of the atlas is drawn into a piece at a time.
    LargePicture,
}

impl fmt::Display for Break {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Batch => "batch",
            Self::TileMap => "tile map",
            Self::Operation => "composite operation",
            Self::Shadow => "shadow",
            Self::Clip => "clip",
            Self::Surface => "bake or surface",
            Self::LargePicture => "large picture",
        })
    }
}

/// A call that Canvas would throw on or reject. The rest of the frame is drawn without it.
#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    /// Where it starts in the frame. For a call within a baked image, where that image is drawn.
    pub offset: usize,
    /// Its name in the opcode table.
    pub command: &'static str,
    /// What was wrong with it.
    pub fault: Fault,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "skipped `{}` at byte {}: {}", self.command, self.offset, self.fault)
    }
}

/// Why a call was skipped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum Fault {
    #[error("{text:?} is not a supported {expected}")]
    BadValue { text: String, expected: &'static str },
    #[error("{0}")]
    OutOfRange(&'static str),
    #[error(transparent)]
    Path(#[from] PathError),
    #[error(transparent)]
    Resource(#[from] ResourceError),
    #[error("no gradient has the number {0}")]
    UnknownGradient(u16),
    #[error("no surface has the number {0}")]
    UnknownSurface(u16),
    #[error("the image has no pixels")]
    EmptyImage,
    #[error("a baked image cannot use surfaces")]
    SurfaceInBake,
    #[error("a baked image's commands are malformed: {0}")]
    MalformedBake(DecodeError),
    #[error("bakes and surfaces would pass the limit of {} pixels", limits::BAKED_PIXELS)]
    TooManyBakedPixels,
    #[error("past the limit of {} saves without a restore", limits::SAVE_DEPTH)]
    SavesTooDeep,
    #[error("past the limit of {} clips at once", limits::CLIP_DEPTH)]
    ClipsTooDeep,
    #[cfg(feature = "text")]
    #[error(transparent)]
    Font(#[from] fellswoop_text::FontError),
    #[error("this build has no text: turn on the `text` feature")]
    NoText,
    #[error("the browser rejected it: {0}")]
    Rejected(String),
}

impl Fault {
    /// For back ends: a [`BadValue`](Self::BadValue) that quotes the start of `text`.
    #[cold]
    pub fn bad_value(text: &[u8], expected: &'static str) -> Self {
        Self::BadValue {
            text: String::from_utf8_lossy(&text[..text.len().min(200)]).into(),
            expected,
        }
    }
}
