//! The recorder. Calls that are nothing more than their opcode come from the table in
//! `wire/opcodes.rs`; the rest are here, a file to a subject.

#[cfg(feature = "text")]
mod bitmap_text;
mod bulk;
mod images;
mod measure;
mod palettes;
mod paths;
mod state;
mod text;
#[cfg(feature = "text")]
mod typesetting;

pub use bulk::DataTransform;
pub use images::{Insets, Rect};

use crate::{
    BoxedMeasurer, Frame,
    resource::{Attach, ByAddress, Id},
    wire::Command,
};

/// Records Canvas 2D calls into one reusable buffer. Nothing is drawn until it is flushed.
///
/// As on a real canvas, styles, transform, clip and path carry over from one flush to the next.
/// They live in the renderer, so give each canvas a renderer of its own.
#[derive(Default)]
pub struct Canvas {
    pub(crate) frame: Frame,
    /// The id of each resource that the frame holds, by its address.
    attached: ByAddress<Id>,
    measurer: Option<BoxedMeasurer>,
    #[cfg(feature = "text")]
    typesetting: typesetting::Typesetting,
    #[cfg(feature = "text")]
    bitmap_text: bitmap_text::BitmapText,
}

impl Canvas {
    /// A canvas whose buffer grows as needed, and keeps its capacity.
    pub fn new() -> Self {
        Self::default()
    }

    /// A canvas whose buffer never passes `bytes`. The first command that does not fit is left out
    /// whole, with all that follow it until the flush, and [`Frame::overflowed`] counts them.
    pub fn with_limit(bytes: usize) -> Self {
        Self { frame: Frame::with_limit(bytes), ..Self::default() }
    }

    /// What has been recorded since the last flush.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// Ends the canvas, and keeps what has been recorded since the last flush.
    pub fn into_frame(self) -> Frame {
        self.frame
    }

    /// Discards what has been recorded since the last flush.
    pub fn reset(&mut self) {
        #[cfg(feature = "text")]
        self.typesetting.roll_back();
        if let Some(measurer) = &mut self.measurer {
            measurer.rewind();
        }
        self.frame.clear();
        self.attached.clear();
    }

    /// Hands the frame to `draw`, then empties the buffer and lets go of the frame's resources.
    /// A renderer's own `flush` calls this.
    pub fn flush<R>(&mut self, draw: impl FnOnce(&Frame) -> R) -> R {
        let result = draw(&self.frame);
        #[cfg(feature = "text")]
        self.typesetting.commit();
        self.reset();
        result
    }

    /// Appends any command of the wire format. Text measuring does not follow commands that are
    /// recorded this way.
    #[inline(always)]
    pub fn record(&mut self, command: Command<'_>) {
        if let Some(out) = self.frame.append(command.size()) {
            command.encode(out);
        }
    }

    /// Holds a resource, as it is now, until the flush, and gives the id that commands know it by.
    #[inline]
    pub fn attach(&mut self, resource: &impl Attach) -> Id {
        let attachments = &mut self.frame.attachments;
        *self.attached.entry(resource.address()).or_insert_with(|| {
            attachments.push(resource.to_resource());
            Id::attachment(attachments.len() - 1)
        })
    }

    /// Records a command that also bears on how text is measured.
    #[inline(always)]
    fn record_tracked(&mut self, command: Command<'_>) {
        self.record(command);
        #[cfg(feature = "text")]
        if self.frame.overflowed() == 0 {
            self.typesetting.follow(command);
        }
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Canvas").field("bytes", &self.frame.bytes().len()).finish_non_exhaustive()
    }
}
