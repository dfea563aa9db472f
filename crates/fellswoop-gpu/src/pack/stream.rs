//! Records, and the draw calls that take them.
//!
//! A record is one texel: two words of bounds, a colour, and a tag. The tag has the kind, and for
//! most kinds the address of some *details*.
//!
//! | kind | first two words | payload | details |
//! |---|---|---|---|
//! | fill | bounds | | |
//! | rect | bounds | address | edges |
//! | ring | bounds | address | centre and radii |
//! | glyph, strip | corner; size, stride and first byte | first texel of coverage | |
//! | blit | bounds | place in the atlas | |
//! | quad | bounds | address | as the shader's `Quad`, and corners if it is turned |
//! | sprite | position | address | scales and rotation if any; cell, anchor and camera |
//! | blur | bounds | address | source, direction and deviation |
//! | effect | as what it wraps | address | that one's tag, a paint, a clip and a shift |

use std::hash::BuildHasher;

use fellswoop_scene::{
    Break,
    list::{Bounds, Pixel},
};
use foldhash::fast::FixedState;

use crate::{
    packet::{Blend, DrawCall, Packet, Texel, Uniforms},
    shader::{EFFECT, FILL, KIND_SHIFT},
};

/// How many shared details can be remembered.
const SHARED: usize = 4096;

/// What happens to the quads that come next.
#[derive(Clone, Copy)]
pub(super) struct Treatment {
    pub blend: Blend,
    /// Flags that act on every quad of a call.
    pub call_flags: u32,
    /// The flags that `effect` needs, which are none if there is no effect.
    pub effect_flags: u32,
    pub effect: Texel,
}

impl Treatment {
    pub(super) const fn plain(blend: Blend) -> Self {
        Self { blend, call_flags: 0, effect_flags: 0, effect: [0; 4] }
    }
}

pub(super) struct Stream {
    pub packet: Packet,
    treatment: Treatment,
    /// The open call: its first record, the flags of its quads, and why the last one ended.
    first: usize,
    flags: u32,
    cause: Break,
    /// By hash, where such details may be already.
    shared: Box<[u32; SHARED]>,
}

impl Default for Stream {
    fn default() -> Self {
        Self {
            packet: Packet::default(),
            treatment: Treatment::plain(Blend::OVER),
            first: 0,
            flags: 0,
            cause: Break::Surface,
            shared: Box::new([0; _]),
        }
    }
}

impl Stream {
    pub(super) fn begin_frame(&mut self) {
        self.packet.clear();
        self.first = 0;
    }

    pub(super) fn treat(&mut self, treatment: Treatment) {
        let call = |treatment: Treatment| (treatment.blend, treatment.call_flags);
        if call(treatment) != call(self.treatment) {
            self.end_call(Break::Operation);
        }
        self.treatment = treatment;
    }

    /// Adds a record. `flags` has its kind as the lowest bit.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        [first, second]: [u32; 2],
        color: Pixel,
        flags: u32,
        payload: u32,
    ) {
        let tag = |flags: u32, payload: u32| flags.trailing_zeros() << KIND_SHIFT | payload;
        let mut own = tag(flags, payload);
        if self.treatment.effect_flags != 0 {
            let [_, paint, clip, shift] = self.treatment.effect;
            own = tag(EFFECT, self.detail([own, paint, clip, shift]));
        }
        self.flags |= flags | self.treatment.effect_flags;
        self.packet.records.push([first, second, color.0, own]);
    }

    #[inline(always)]
    pub(super) fn fill(&mut self, bounds: Bounds, color: Pixel) {
        self.push(words(bounds), color, FILL, 0);
    }

    /// `first` is the byte at the top left, from the start of the glyphs or of the strips.
    #[inline(always)]
    pub(super) fn mask(
        &mut self,
        bounds: Bounds,
        color: Pixel,
        kind: u32,
        first: u64,
        stride: u32,
    ) {
        let size = (bounds.width() | bounds.height() << 9) as u32;
        let fields = size | stride << 18 | (first as u32 % 16) << 27;
        self.push([words(bounds)[0], fields], color, kind, (first / 16) as u32);
    }

    /// Adds a detail, and gives its address.
    #[inline(always)]
    pub(super) fn detail(&mut self, texel: Texel) -> u32 {
        self.packet.details.push(texel);
        self.packet.details.len() as u32 - 1
    }

    pub(super) fn details(&mut self, texels: impl IntoIterator<Item = Texel>) -> u32 {
        let address = self.packet.details.len() as u32;
        self.packet.details.extend(texels);
        address
    }

    /// For details that many records have in common, which are then mostly sent once.
    #[inline]
    pub(super) fn shared_details<const N: usize>(&mut self, texels: [Texel; N]) -> u32 {
        let slot = FixedState::default().hash_one(texels) as usize % SHARED;
        let known = self.packet.details.get(self.shared[slot] as usize..);
        if known.and_then(|known| known.first_chunk()) != Some(&texels) {
            self.shared[slot] = self.details(texels);
        }
        self.shared[slot]
    }

    /// Makes a draw call of the latest records, if there are any, so that what follows is apart.
    pub(super) fn end_call(&mut self, cause: Break) {
        let (first, end) = (self.first as u32, self.packet.records.len());
        let (count, flags) = (end as u32 - first, std::mem::take(&mut self.flags));
        self.first = end;
        if count > 0 {
            self.add_call(Uniforms { first, count, flags, ..Uniforms::default() }, cause);
        }
    }

    /// A draw call for quads that are on the GPU already.
    pub(super) fn own_call(&mut self, uniforms: Uniforms, cause: Break) {
        self.end_call(cause);
        self.cause = cause;
        let Treatment { effect, effect_flags, .. } = self.treatment;
        self.add_call(Uniforms { effect, flags: uniforms.flags | effect_flags, ..uniforms }, cause);
    }

    /// Says why the next call is not a part of the last.
    pub(super) fn blame(&mut self, cause: Break) {
        self.cause = cause;
    }

    fn add_call(&mut self, mut uniforms: Uniforms, next_cause: Break) {
        uniforms.flags |= self.treatment.call_flags;
        let cause = std::mem::replace(&mut self.cause, next_cause);
        self.packet.draws.push(DrawCall::new(self.treatment.blend, cause, &mut uniforms));
        self.packet.uniforms.push(uniforms);
    }
}

#[inline(always)]
pub(super) fn words(Bounds { x0, y0, x1, y1 }: Bounds) -> [u32; 2] {
    [u32::from(x0) | u32::from(y0) << 16, u32::from(x1) | u32::from(y1) << 16]
}

/// Two numbers that fit an `i16` each, in one word.
#[inline(always)]
pub(super) fn pair([x, y]: [i32; 2]) -> u32 {
    x as u32 & 0xffff | (y as u32) << 16
}

#[inline(always)]
pub(super) fn floats(values: [f64; 4]) -> Texel {
    values.map(|value| (value as f32).to_bits())
}

/// The part of a transform that turns and scales.
#[inline(always)]
pub(super) fn matrix(transform: &kurbo::Affine) -> Texel {
    let [a, b, c, d, ..] = transform.as_coeffs();
    floats([a, b, c, d])
}
