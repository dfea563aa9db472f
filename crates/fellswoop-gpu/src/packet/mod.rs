//! A packed frame: all that a driver needs, as plain data.
//!
//! A driver keeps three textures. The *table* holds 16-byte texels: records, coverage, batches and
//! maps. The *atlas* holds every picture. Since a pass cannot read the texture that it draws into,
//! pictures are drawn on the *workbench* and then copied to the atlas.
//!
//! For each packet it resizes those, makes the writes, and follows the steps.

mod blend;
mod uniforms;
mod writes;

use std::ops::Range;

pub(crate) use blend::{Blend, Factor};
use fellswoop_scene::{Break, Report, list::Pixel};
pub(crate) use uniforms::Uniforms;
pub(crate) use writes::{AtlasWrites, TableWrites};
pub(crate) use writes::{Texel, Write};

/// A draw call's quads are shared among instances of at most this many, so that one short list of
/// [`indices`] serves any number.
const INSTANCE_QUADS: u32 = 4096;

/// The index buffer: two triangles for each quad of an instance.
pub(crate) fn indices() -> Vec<u16> {
    (0..INSTANCE_QUADS as u16).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|i| 4 * quad + i)).collect()
}

/// One frame, for the GPU.
#[derive(Debug, Default)]
pub(crate) struct Packet {
    /// The width, height and layers that the table must have. A resize keeps what still fits.
    pub table_size: [u32; 3],
    /// The same for the atlas.
    pub atlas_size: [u32; 3],
    /// The same for the workbench, which has one layer and keeps nothing.
    pub workbench_size: [u32; 3],
    /// What to do, in order, after the writes.
    pub steps: Vec<Step>,
    /// For [`Step::Pass`].
    pub draws: Vec<DrawCall>,
    /// Those of each draw call.
    pub uniforms: Vec<Uniforms>,
    /// The parts of the table that last one frame, one after another from `frame_address`.
    pub records: Vec<Texel>,
    pub details: Vec<Texel>,
    pub strips: Vec<Texel>,
    pub frame_address: u32,
    /// Changes to the parts that last. Poses are apart, so that a batch makes two long writes.
    pub retained: TableWrites,
    pub poses: TableWrites,
    pub images: AtlasWrites,
}

impl Packet {
    /// What to write into the table.
    pub(crate) fn table_writes(&self) -> impl Iterator<Item = Write<'_>> {
        let frame = [&self.records, &self.details, &self.strips].into_iter();
        let frame = frame.scan(self.frame_address, |next, texels| {
            Some((std::mem::replace(next, *next + texels.len() as u32), &texels[..]))
        });
        frame.chain(self.retained.iter()).chain(self.poses.iter()).flat_map(writes::table_rects)
    }

    /// What to write into the atlas.
    pub(crate) fn atlas_writes(&self) -> impl Iterator<Item = Write<'_>> {
        self.images.iter()
    }

    /// Fills in the GPU's part of a report.
    pub(crate) fn describe(&self, report: &mut Report) {
        (report.draw_calls, report.uploaded_bytes) = (self.draws.len(), self.bytes());
        report.breaks.extend(self.draws.iter().skip(1).map(|call| call.cause));
    }

    /// The bytes of all the writes and uniforms.
    pub(crate) fn bytes(&self) -> usize {
        let writes = self.table_writes().chain(self.atlas_writes());
        writes.map(|write| write.bytes.len()).sum::<usize>() + size_of_val(&self.uniforms[..])
    }

    /// Adds a step for some draw calls, whose pixel `corner` goes at the top left.
    pub(crate) fn add_pass(
        &mut self,
        onto: Surface,
        corner: [u32; 2],
        size: [u32; 2],
        clear: Option<Pixel>,
        draws: Range<usize>,
    ) {
        for uniforms in &mut self.uniforms[draws.clone()] {
            uniforms.window = corner.map(|at| at as f32);
            uniforms.to_clip = [2.0 / size[0] as f32, -2.0 / size[1] as f32];
        }
        self.steps.push(Step::Pass { onto, size, clear, draws });
    }

    /// Copies some draw calls, for another pass.
    pub(crate) fn repeat(&mut self, draws: Range<usize>, cause: Break) -> Range<usize> {
        let first = self.draws.len();
        self.uniforms.extend_from_within(draws.clone());
        self.draws.extend_from_within(draws);
        if let Some(call) = self.draws.get_mut(first) {
            call.cause = cause;
        }
        first..self.draws.len()
    }

    pub(crate) fn clear(&mut self) {
        self.steps.clear();
        self.draws.clear();
        self.uniforms.clear();
        self.records.clear();
        self.details.clear();
        self.strips.clear();
        self.retained.clear();
        self.poses.clear();
        self.images.clear();
    }
}

/// A texture that is drawn into or copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surface {
    /// What the frame is for.
    Target,
    /// Where pictures are drawn.
    Workbench,
    /// Where they are kept. It is never drawn into.
    Atlas,
}

/// Something for the GPU to do.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// Makes draw calls.
    Pass {
        /// What they draw into.
        onto: Surface,
        /// The viewport, from the top left.
        size: [u32; 2],
        /// What to fill it with first.
        clear: Option<Pixel>,
        /// In [`Packet::draws`].
        draws: Range<usize>,
    },
    /// Copies a rectangle.
    Copy {
        /// Its left, top and layer.
        from: (Surface, [u32; 3]),
        /// Where that goes.
        to: (Surface, [u32; 3]),
        /// Its width and height.
        size: [u32; 2],
    },
}

/// An indexed, instanced draw of triangles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DrawCall {
    /// How its pixels meet those that are there.
    pub blend: Blend,
    /// The parts of the shader that it needs. A pipeline may have them as `ONLY_FLAGS`.
    pub flags: u32,
    /// How many of [`indices`] each instance takes.
    pub indices: u32,
    /// How many instances there are.
    pub instances: u32,
    /// Why it is not a part of the one before.
    pub cause: Break,
}

impl DrawCall {
    /// Also tells `uniforms` how their quads are shared out.
    pub(crate) fn new(blend: Blend, cause: Break, uniforms: &mut Uniforms) -> Self {
        let instances = uniforms.count.div_ceil(INSTANCE_QUADS);
        uniforms.per_instance = uniforms.count.div_ceil(instances);
        Self { blend, flags: uniforms.flags, indices: 6 * uniforms.per_instance, instances, cause }
    }
}
