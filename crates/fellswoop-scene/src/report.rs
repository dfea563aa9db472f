//! What a frame did, and what it left out.

use std::fmt;

use fellswoop_record::{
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
    /// Bytes sent to the GPU: none on the CPU renderer.
    pub uploaded_bytes: usize,
    /// Commands that did not fit within the canvas's limit, and so were never recorded.
    pub overflowed: usize,
    /// How many calls were skipped.
    pub skipped_count: usize,
    /// The first hundred of them.
    pub skipped: Vec<Skipped>,
}

impl Report {
    pub(crate) fn clear(&mut self) {
        self.skipped.clear();
        *self = Self { skipped: std::mem::take(&mut self.skipped), ..Self::default() };
    }

    #[cold]
    pub(crate) fn skip(&mut self, offset: usize, opcode: u8, fault: Fault) {
        self.skipped_count += 1;
        if self.skipped.len() < DESCRIBED {
            let command = Opcode::find(opcode).map_or("", |opcode| opcode.name);
            self.skipped.push(Skipped { offset, command, fault });
        }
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
}

impl Fault {
    #[cold]
    pub(crate) fn bad_value(text: &[u8], expected: &'static str) -> Self {
        Self::BadValue {
            text: String::from_utf8_lossy(&text[..text.len().min(200)]).into(),
            expected,
        }
    }
}
