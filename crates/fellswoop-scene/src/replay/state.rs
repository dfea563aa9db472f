//! The drawing state, and the stack of it that `save` and `restore` keep.

use fellswoop_record::{
    Color, CompositeOperation, LineCap, LineJoin, TextAlign, TextBaseline, limits, path::Geometry,
};
use kurbo::Affine;

use super::{
    clip::{ClipArea, ClipStack},
    styles::{Slot, Style},
};
use crate::{
    Fault,
    lower::{PenStyle, Shadow},
};

/// What `save` saves. It owns nothing, so saving is a copy.
#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    transform: Affine,
    is_invertible: bool,
    pub fill: Style,
    pub stroke: Style,
    pub alpha: f32,
    pub operation: CompositeOperation,
    pub smooth: bool,
    pub pen: PenStyle,
    pub dashes: Option<Slot>,
    pub palettes: Option<Slot>,
    pub shadow: Shadow,
    pub clip: ClipArea,
    #[cfg(feature = "text")]
    pub font: fellswoop_text::FontStyle,
    pub align: TextAlign,
    pub baseline: TextBaseline,
}

impl Default for State {
    fn default() -> Self {
        let (cap, join) = (LineCap::Butt, LineJoin::Miter);
        Self {
            transform: Affine::IDENTITY,
            is_invertible: true,
            fill: Style::Color(Color::BLACK),
            stroke: Style::Color(Color::BLACK),
            alpha: 1.0,
            operation: CompositeOperation::SourceOver,
            smooth: true,
            pen: PenStyle { width: 1.0, cap, join, miter_limit: 10.0, dash_offset: 0.0 },
            dashes: None,
            palettes: None,
            shadow: Shadow::default(),
            clip: ClipArea::NONE,
            #[cfg(feature = "text")]
            font: Default::default(),
            align: TextAlign::Start,
            baseline: TextBaseline::Alphabetic,
        }
    }
}

impl State {
    #[inline(always)]
    pub(super) fn transform(&self) -> &Affine {
        &self.transform
    }

    /// While it is not, nothing is drawn.
    #[inline(always)]
    pub(super) fn is_invertible(&self) -> bool {
        self.is_invertible
    }

    pub(super) fn set_transform(&mut self, transform: Affine) {
        /// Up to here, the geometry's products stay finite.
        const LARGEST: f64 = 1e39;
        let [a, b, c, d, e, f] = transform.as_coeffs().map(f64::abs);
        let is_usable = a + b + c + d + e + f < 6.0 * LARGEST;
        self.transform = if is_usable { transform } else { Affine::scale(0.0) };
        self.is_invertible = is_usable && transform.determinant().abs() * LARGEST > a + b + c + d;
    }

    pub(super) fn concatenate(&mut self, transform: Affine) {
        self.set_transform(self.transform * transform);
    }
}

/// All that one canvas keeps but its pixels: the main target's, a surface's or a baked image's.
#[derive(Debug, Default)]
pub(super) struct Context {
    pub state: State,
    /// What the identity stands for: a pixel ratio, say.
    pub base: Affine,
    saved: Vec<State>,
    /// Saves past the limit, each of which uses up a `restore`.
    refused_saves: usize,
    /// In the target's pixels.
    pub path: Geometry,
    pub clips: ClipStack,
}

impl Context {
    /// From the bottom of the stack to the current state.
    pub(super) fn states(&self) -> impl Iterator<Item = &State> {
        self.saved.iter().chain([&self.state])
    }

    pub(super) fn save(&mut self) -> Result<(), Fault> {
        if self.saved.len() == limits::SAVE_DEPTH {
            self.refused_saves += 1;
            return Err(Fault::SavesTooDeep);
        }
        self.saved.push(self.state);
        Ok(())
    }

    pub(super) fn restore(&mut self) {
        if self.refused_saves > 0 {
            self.refused_saves -= 1;
        } else if let Some(state) = self.saved.pop() {
            self.state = state;
            self.clips.truncate(state.clip);
        }
    }

    pub(super) fn set_transform(&mut self, transform: Affine) {
        self.state.set_transform(self.base * transform);
    }

    /// The state's shadow, in the target's pixels.
    pub(super) fn shadow(&self) -> Option<Shadow> {
        let Shadow { color, blur, offset } = self.state.shadow.if_visible()?;
        let [across, _, _, down, ..] = self.base.as_coeffs().map(|scale| scale as f32);
        let finite = |value: f32| value.clamp(f32::MIN, f32::MAX);
        Some(Shadow {
            color,
            blur: blur * (across * down).abs().sqrt(),
            offset: [offset[0] * across, offset[1] * down].map(finite),
        })
    }

    pub(super) fn reset(&mut self) {
        (self.state, self.refused_saves) = Default::default();
        self.state.set_transform(self.base);
        self.saved.clear();
        self.path.clear();
        self.clips.truncate(ClipArea::NONE);
    }
}
