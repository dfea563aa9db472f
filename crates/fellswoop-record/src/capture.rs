//! A frame with all that it needs, as the bytes of an `.fsw` file.

use crate::{
    Frame, Image, ResourceError,
    resource::{Id, Mirror, Table},
    wire::{self, Argument, Array, DecodeError},
};

/// The high bit and the line ends show at once whether a transfer treated the file as text.
const MAGIC: [u8; 8] = *b"\x89FSW\r\n\x1a\n";
const VERSION: u32 = 1;

/// One frame that can be drawn again anywhere: play the prologue and then the frame, with a new
/// renderer, on a transparent target of this size.
#[derive(Clone, Debug)]
pub struct Capture {
    /// The target's width.
    pub width: u32,
    /// The target's height.
    pub height: u32,
    /// Sets up what the frame inherits: pixels, state, gradients, surfaces, fonts and resources.
    pub prologue: Frame,
    /// The frame itself.
    pub frame: Frame,
}

/// Bytes are not a capture that this release can read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum CaptureError {
    #[error("not a Fellswoop capture")]
    NotACapture,
    #[error("the capture's line ends were changed: copy it again as a binary file")]
    ChangedLineEnds,
    #[error("the capture has format version {0}, and this release reads up to {VERSION}")]
    UnknownVersion(u32),
    #[error("the capture is cut short in the part that starts at byte {offset}")]
    Truncated { offset: usize },
    #[error("the capture ends at byte {offset}, but more bytes follow")]
    TrailingBytes { offset: usize },
    #[error("in the capture's resources: {0}")]
    Decode(DecodeError),
    #[error("in the capture at byte {offset}: {error}")]
    Resource { offset: usize, error: ResourceError },
}

impl Capture {
    /// Whether a file that starts with these bytes is meant as a capture.
    pub fn is_capture(bytes: &[u8]) -> bool {
        bytes.starts_with(&MAGIC[..4])
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut mirror = Mirror::default();
        let frames = [&self.prologue, &self.frame];
        let attachments = frames.map(|frame| {
            let mut ids = Vec::new();
            mirror.reflect_attachments(frame, &mut ids);
            ids
        });
        let mut bytes = MAGIC.to_vec();
        for field in [VERSION, self.width, self.height] {
            append(&mut bytes, field);
        }
        append(&mut bytes, Array::new(mirror.commands()));
        for (frame, ids) in frames.iter().zip(&attachments) {
            append(&mut bytes, Array::new(ids));
            append(&mut bytes, Array::new(frame.bytes()));
        }
        bytes
    }

    /// Reads the bytes of a file. Faults in the frame's own commands show when it is drawn.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, CaptureError> {
        let rest = match bytes.strip_prefix(&MAGIC) {
            Some(rest) => rest,
            None if !Self::is_capture(bytes) => return Err(CaptureError::NotACapture),
            None if MAGIC.starts_with(bytes) => return Err(CaptureError::Truncated { offset: 0 }),
            None => return Err(CaptureError::ChangedLineEnds),
        };
        let mut reader = Reader { rest, len: bytes.len() };
        match reader.read()? {
            VERSION => {}
            version => return Err(CaptureError::UnknownVersion(version)),
        }
        let offset = reader.offset();
        let (width, height) = (reader.read()?, reader.read()?);
        Image::check_size(width, height)
            .map_err(|error| CaptureError::Resource { offset, error })?;
        let table = reader.definitions()?;
        let (prologue, frame) = (reader.frame(&table)?, reader.frame(&table)?);
        if !reader.rest.is_empty() {
            return Err(CaptureError::TrailingBytes { offset: reader.offset() });
        }
        Ok(Self { width, height, prologue, frame })
    }
}

fn append<'a>(bytes: &mut Vec<u8>, value: impl Argument<'a>) {
    let start = bytes.len();
    bytes.resize(start + value.size(), 0);
    value.write(&mut &mut bytes[start..]);
}

struct Reader<'a> {
    rest: &'a [u8],
    len: usize,
}

impl<'a> Reader<'a> {
    fn offset(&self) -> usize {
        self.len - self.rest.len()
    }

    fn read<T: Argument<'a>>(&mut self) -> Result<T, CaptureError> {
        let offset = self.offset();
        T::read(&mut self.rest).ok_or(CaptureError::Truncated { offset })
    }

    fn definitions(&mut self) -> Result<Table, CaptureError> {
        let bytes = self.read::<Array<'_, u8>>()?.bytes();
        let start = self.offset() - bytes.len();
        let mut table = Table::default();
        for command in wire::decode(bytes) {
            let (offset, command) = command.map_err(CaptureError::Decode)?;
            table
                .apply(&Frame::default(), command)
                .map_err(|error| CaptureError::Resource { offset: start + offset, error })?;
        }
        Ok(table)
    }

    fn frame(&mut self, table: &Table) -> Result<Frame, CaptureError> {
        let offset = self.offset();
        let resources: Array<'_, Id> = self.read()?;
        table
            .frame(&Frame::default(), resources, self.read()?)
            .map_err(|error| CaptureError::Resource { offset, error })
    }
}
