//! A frame: command bytes, and the resources that they name by reference.

use crate::{
    resource::{Id, Resource},
    wire::{self, Commands},
};

/// What one flush hands over.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// Initialised to its whole length, so that recording is one bounds check and plain stores.
    buffer: Vec<u8>,
    len: usize,
    limit: Option<usize>,
    overflowed: usize,
    pub(crate) attachments: Vec<Resource>,
}

impl Frame {
    /// A frame of raw commands, as any language may write them.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        Self::from_parts(bytes, Vec::new())
    }

    pub(crate) fn from_parts(bytes: Vec<u8>, attachments: Vec<Resource>) -> Self {
        Self { len: bytes.len(), buffer: bytes, attachments, ..Self::default() }
    }

    pub(crate) fn with_limit(bytes: usize) -> Self {
        Self { limit: Some(bytes), ..Self::default() }
    }

    /// The commands, in the wire format.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.len]
    }

    /// The commands, decoded, each with its offset.
    pub fn commands(&self) -> Commands<'_> {
        wire::decode(self.bytes())
    }

    /// Whether nothing was recorded, and nothing was lost to the limit.
    pub fn is_empty(&self) -> bool {
        self.len == 0 && self.overflowed == 0
    }

    /// How many commands were left out at the end, because the canvas's limit was reached.
    pub fn overflowed(&self) -> usize {
        self.overflowed
    }

    /// The resource that the frame holds under this id.
    pub fn attachment(&self, id: Id) -> Option<&Resource> {
        self.attachments.get(id.attachment_index()?)
    }

    /// The resources that the frame holds, in the order of their ids.
    pub fn attachments(&self) -> &[Resource] {
        &self.attachments
    }

    /// Frees the part of the buffer that is not in use.
    pub(crate) fn shrink(&mut self) {
        self.buffer = self.bytes().to_vec();
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
        self.overflowed = 0;
        self.attachments.clear();
    }

    /// Room for one command, or `None` once the limit is reached.
    #[inline(always)]
    pub(crate) fn append(&mut self, size: usize) -> Option<&mut [u8]> {
        let (start, end) = (self.len, self.len + size);
        if end > self.buffer.len() && !self.grow(end) {
            return None;
        }
        self.len = end;
        Some(&mut self.buffer[start..][..size])
    }

    #[cold]
    fn grow(&mut self, len: usize) -> bool {
        let limit = self.limit.unwrap_or(usize::MAX);
        if len > limit || self.overflowed > 0 {
            // A later, smaller command must not slip in: it would draw with the wrong state.
            self.buffer.truncate(self.len);
            self.overflowed += 1;
            return false;
        }
        // The capacity doubles, but only what will soon be written is touched.
        self.buffer.resize((len + len / 8 + 1024).min(limit), 0);
        true
    }
}
