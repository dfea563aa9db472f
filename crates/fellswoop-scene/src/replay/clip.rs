//! Clips. A rectangle of whole pixels only narrows the bounds; any other shape is kept as a path.

use fellswoop_record::{
    FillRule, limits,
    path::{Geometry, Segments, Span},
};

use crate::{
    Fault,
    list::{Bounds, Clip, Item, Pixel, push},
    lower::{Lowerer, as_rect},
};

/// The part of the clip that a state holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ClipArea {
    /// Nothing outside is drawn.
    pub outer: Bounds,
    /// Nothing inside is cut.
    pub inner: Bounds,
    /// How many of the stack's paths apply.
    pub depth: u32,
}

impl ClipArea {
    pub(super) const NONE: Self = Self { outer: Bounds::ALL, inner: Bounds::ALL, depth: 0 };
}

#[derive(Debug)]
struct ClipPath {
    path: Span,
    rule: FillRule,
    /// What it and those before it leave alone.
    unclipped: Bounds,
    /// The frame that last needed it, and its index in that frame's list.
    lowered: Option<(u64, u32)>,
}

/// The clip paths in force, in the target's pixels, outermost first.
#[derive(Debug, Default)]
pub(super) struct ClipStack {
    paths: Vec<ClipPath>,
    geometry: Geometry,
}

impl ClipStack {
    pub(super) fn narrow(
        &mut self,
        area: &mut ClipArea,
        path: Segments<'_>,
        rule: FillRule,
    ) -> Result<(), Fault> {
        let outer = area.outer.touched_by(path.bounds().unwrap_or_default());
        let uncut = as_rect(&path, None).map_or(Bounds::default(), |rect| outer.covered_by(rect));
        if !outer.is_empty() && uncut != outer {
            if self.paths.len() == limits::CLIP_DEPTH {
                return Err(Fault::ClipsTooDeep);
            }
            self.paths.push(ClipPath {
                path: self.geometry.store(path),
                rule,
                unclipped: area.inner.intersect(uncut),
                lowered: None,
            });
            area.depth += 1;
        }
        (area.outer, area.inner) = (outer, area.inner.intersect(uncut));
        Ok(())
    }

    /// Drops the paths that `area` does not use.
    pub(super) fn truncate(&mut self, area: ClipArea) {
        if let Some(first_unused) = self.paths.get(area.depth as usize) {
            self.geometry.truncate(&first_unused.path);
            self.paths.truncate(area.depth as usize);
        }
    }

    pub(super) fn path(&self, depth: u32) -> (Segments<'_>, FillRule) {
        let clip = &self.paths[depth as usize];
        (self.geometry.span(&clip.path), clip.rule)
    }

    /// The clip in the display list, to which any path that is not yet there is added.
    #[inline(always)]
    pub(super) fn lower(&mut self, lowerer: &mut Lowerer, frame: u64) -> Option<u32> {
        match self.paths.last()?.lowered {
            Some((lowered_in, index)) if lowered_in == frame => Some(index),
            _ => self.lower_all(lowerer, frame),
        }
    }

    fn lower_all(&mut self, lowerer: &mut Lowerer, frame: u64) -> Option<u32> {
        let target = lowerer.list.passes.current.area;
        self.paths.iter_mut().fold(None, |parent, clip| {
            if clip.lowered.is_none_or(|(lowered_in, _)| lowered_in != frame) {
                let path = self.geometry.span(&clip.path);
                let (bounds, shape) = lowerer.fill_shape(path, None, clip.rule, target);
                let item = Item { bounds, color: Pixel::WHITE, effect: Item::PLAIN, shape };
                clip.lowered = Some((
                    frame,
                    push(&mut lowerer.list.clips, Clip { parent, item, unclipped: clip.unclipped }),
                ));
            }
            clip.lowered.map(|(_, index)| index)
        })
    }
}
