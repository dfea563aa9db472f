//! What a back end needs to keep its own copy of a resource up to date.

use std::{
    ops::Range,
    sync::{Arc, Weak},
};

/// A resource's identity, and when each chunk of its elements was last edited.
#[derive(Debug)]
pub struct History {
    identity: Arc<()>,
    /// A chunk has 2 to the power of this many elements.
    chunk_shift: u32,
    version: u64,
    chunk_versions: Vec<u64>,
}

/// A resource at one moment. It neither keeps the resource alive nor makes its edits copy.
#[derive(Debug)]
pub struct Watch {
    identity: Weak<()>,
    version: u64,
}

impl Watch {
    /// Whether the resource still exists.
    pub fn is_alive(&self) -> bool {
        self.identity.strong_count() > 0
    }
}

impl History {
    /// `chunk_len` is a power of two. Edits within `len` elements allocate nothing.
    pub(super) fn new(chunk_len: usize, len: usize) -> Self {
        let chunk_versions = vec![0; len.div_ceil(chunk_len)];
        Self {
            identity: Arc::default(),
            chunk_shift: chunk_len.ilog2(),
            version: 0,
            chunk_versions,
        }
    }

    /// Stays the same through edits. Nothing else has it while a [`Watch`] is held.
    pub fn key(&self) -> usize {
        Arc::as_ptr(&self.identity).addr()
    }

    /// The resource as it is now.
    pub fn watch(&self) -> Watch {
        Watch { identity: Arc::downgrade(&self.identity), version: self.version }
    }

    /// Whether nothing has changed since the resource was watched.
    pub fn is_as(&self, then: &Watch) -> bool {
        self.version == then.version
    }

    /// Those of the first `len` elements that a copy may lack: all of them, if there is no copy.
    pub fn changes(&self, copy: Option<&Watch>, len: usize) -> impl Iterator<Item = Range<usize>> {
        let edited = copy.into_iter().flat_map(move |copy| self.changes_since(copy.version, len));
        edited.chain((copy.is_none() && len > 0).then_some(0..len))
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn changes_since(
        &self,
        version: u64,
        len: usize,
    ) -> impl Iterator<Item = Range<usize>> {
        let chunks = if version == self.version { &[][..] } else { &self.chunk_versions };
        let mut end = 0;
        let runs = chunks.chunk_by(move |&a, &b| (a > version) == (b > version));
        runs.filter_map(move |run| {
            let start = end;
            end = len.min(start + (run.len() << self.chunk_shift));
            (run[0] > version && start < end).then_some(start..end)
        })
    }

    /// For a change to something other than the elements.
    pub(super) fn note_change(&mut self) {
        self.version += 1;
    }

    #[inline]
    pub(super) fn note_edit(&mut self, elements: Range<usize>) {
        if elements.is_empty() {
            return;
        }
        let [first, last] = [elements.start, elements.end - 1].map(|i| i >> self.chunk_shift);
        self.version += 1;
        if last >= self.chunk_versions.len() {
            self.chunk_versions.resize(last + 1, 0);
        }
        self.chunk_versions[first..=last].fill(self.version);
    }
}

/// A copy that is made on write is another resource, with no past.
impl Clone for History {
    fn clone(&self) -> Self {
        Self::new(1 << self.chunk_shift, self.chunk_versions.len() << self.chunk_shift)
    }
}
