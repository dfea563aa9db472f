//! The commands that fill, stroke, clear and clip.

use fellswoop_record::{CompositeOperation, FillRule, Path, path::Geometry};
use kurbo::{Affine, Rect};

use super::{Machine, draw::Setting, state::Context};
use crate::{
    Fault,
    list::Pixel,
    lower::{Ink, Placing},
};

impl Machine {
    #[inline(always)]
    pub(super) fn fill_rect(&mut self, rect: Rect, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(|state| &state.fill, offset)?;
        self.draw(
            ink,
            #[inline(always)]
            move |painter, Setting { state, .. }| {
                painter.fill_rect(rect, state.transform(), painter.color());
            },
        );
        Ok(())
    }

    pub(super) fn clear_rect(&mut self, rect: Rect) {
        let Some(placing) = self.placing() else { return };
        let placing = Placing { operation: CompositeOperation::DestinationOut, ..placing };
        let transform = self.context.state.transform();
        self.lowerer.painter(Ink::WHITE, placing).fill_rect(rect, transform, Pixel::WHITE);
    }

    pub(super) fn stroke_rect(&mut self, rect: Rect, offset: usize) -> Result<(), Fault> {
        self.with_spare_path(|machine, path| {
            path.rect(rect, &Affine::IDENTITY);
            machine.stroke(Some(path), offset)
        })
    }

    #[inline(always)]
    pub(super) fn fill_current_path(&mut self, rule: FillRule, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(|state| &state.fill, offset)?;
        self.draw(
            ink,
            #[inline(always)]
            move |painter, setting| painter.fill(setting.path.segments(), None, rule),
        );
        Ok(())
    }

    /// Fills a path that is in the user's coordinates.
    pub(super) fn fill(
        &mut self,
        path: &Geometry,
        rule: FillRule,
        offset: usize,
    ) -> Result<(), Fault> {
        let ink = self.ink(|state| &state.fill, offset)?;
        self.draw(ink, |painter, Setting { state, .. }| {
            painter.fill(path.segments(), Some(state.transform()), rule);
        });
        Ok(())
    }

    /// Strokes a path that is in the user's coordinates, or else the current path.
    pub(super) fn stroke(&mut self, path: Option<&Geometry>, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(|state| &state.stroke, offset)?;
        self.draw(ink, |painter, setting| match path {
            Some(path) => setting.stroke(painter, path, Some(setting.state.transform())),
            None => setting.stroke(painter, setting.path, None),
        });
        Ok(())
    }

    /// Clips to a retained path, or else to the current path.
    pub(super) fn clip(&mut self, retained: Option<&Path>, rule: FillRule) -> Result<(), Fault> {
        self.with_spare_path(|machine, placed| {
            let Context { state, path, clips, .. } = &mut machine.context;
            if let Some(retained) = retained {
                placed.add_path(retained.geometry(), state.transform());
            }
            let path = if retained.is_some() { placed } else { path };
            clips.narrow(&mut state.clip, path.segments(), rule)
        })
    }

    /// Lends an empty path that keeps its memory from one call to the next.
    pub(super) fn with_spare_path<R>(
        &mut self,
        borrow: impl FnOnce(&mut Self, &mut Geometry) -> R,
    ) -> R {
        let mut path = std::mem::take(&mut self.spare_path);
        path.clear();
        let result = borrow(self, &mut path);
        self.spare_path = path;
        result
    }
}
