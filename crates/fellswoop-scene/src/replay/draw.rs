//! What every draw does: it finds its ink and its place, and describes its figure to a painter.

use fellswoop_record::{Color, CompositeOperation, path::Geometry};
use kurbo::Affine;

use super::{
    Machine,
    state::{Context, State},
    styles::{Pattern, Style, Styles},
};
use crate::{
    Fault,
    list::{Pixel, Shader, Source},
    lower::{Ink, Painter, Picture, Placing},
};

/// What a figure may read while it is painted.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub state: &'a State,
    pub path: &'a Geometry,
    styles: &'a Styles,
}

impl Setting<'_> {
    /// Strokes with the state's pen. `transform` is as for [`Painter::fill`].
    pub(super) fn stroke(
        self,
        painter: &mut Painter<'_>,
        path: &Geometry,
        transform: Option<&Affine>,
    ) {
        let dashes = self.state.dashes.map_or(&[][..], |slot| &self.styles.dashes[slot]);
        painter.stroke(path.segments(), transform, self.state.transform(), self.state.pen, dashes);
    }
}

impl Machine {
    /// Draws a figure with the state's clip, operation and shadow.
    #[inline(always)]
    pub(super) fn draw(&mut self, ink: Ink, mut figure: impl FnMut(&mut Painter<'_>, Setting<'_>)) {
        let Context { state, path, .. } = &self.context;
        let is_plain = state.is_invertible()
            & (state.operation == CompositeOperation::SourceOver)
            & (state.shadow.color.a == 0)
            & (state.clip.depth == 0)
            & ink.shader.is_none();
        if cfg!(small) || !is_plain {
            return self.draw_in_full(ink, &mut figure);
        }
        // With all this known, the painter's own checks fold away.
        let view = self.lowerer.list.passes.current.area.intersect(state.clip.outer);
        let setting = Setting { state, path, styles: &self.styles };
        figure(&mut self.lowerer.painter(Ink::plain(ink.color), Placing::over(view)), setting);
    }

    #[inline(never)]
    fn draw_in_full(
        &mut self,
        mut ink: Ink,
        figure: &mut dyn FnMut(&mut Painter<'_>, Setting<'_>),
    ) {
        let Some(placing) = self.placing() else { return };
        let Context { state, path, .. } = &self.context;
        let mut shadow = self.context.shadow();
        if placing.operation == CompositeOperation::Clear {
            (ink, shadow) = (Ink::WHITE, None);
        }
        let setting = Setting { state, path, styles: &self.styles };
        self.lowerer.draw(ink, placing, shadow, &mut |painter| figure(painter, setting));
    }

    #[cfg_attr(not(small), inline(always))]
    pub(super) fn placing(&mut self) -> Option<Placing> {
        let Context { state, clips, .. } = &mut self.context;
        state.is_invertible().then(|| Placing {
            view: self.lowerer.list.passes.current.area.intersect(state.clip.outer),
            operation: state.operation,
            clip: clips.lower(&mut self.lowerer, self.frame_number),
        })
    }

    /// The ink of a fill or a stroke, for the command at `offset`.
    #[cfg_attr(not(small), inline(always))]
    pub(super) fn ink(
        &mut self,
        style: impl Fn(&State) -> &Style,
        offset: usize,
    ) -> Result<Ink, Fault> {
        // In place: a copy would load in one piece what the last command stored in two, and stall.
        match *style(&self.context.state) {
            Style::Color(color) => {
                Ok(Ink::plain(Pixel::with_alpha(color, self.context.state.alpha)))
            }
            style => Ok(self.shaded_ink(style, offset)?),
        }
    }

    fn shaded_ink(&mut self, style: Style, offset: usize) -> Result<Ink, Fault> {
        let user = *self.context.state.transform();
        let shader = match style {
            Style::Color(_) => None,
            Style::Gradient(slot) => self.styles.gradients[slot].lower(
                &user,
                self.frame_number,
                &mut self.lowerer.list.stops,
            ),
            Style::Pattern(slot) => match self.styles.patterns[slot].clone() {
                None => None,
                Some(Pattern { image, repetition, transform }) => {
                    let Picture { texture, smooth, .. } = self.picture_in(&image, None, offset)?;
                    let to_source = (user * Affine::new(transform.map(f64::from))).inverse();
                    Some(Shader {
                        to_source,
                        source: Source::Pattern { texture, repetition, smooth },
                    })
                }
            },
        };
        Ok(match shader.filter(|shader| shader.to_source.is_finite()) {
            None => Ink::plain(Pixel::TRANSPARENT),
            Some(shader) => {
                Ink { shader: Some(self.lowerer.add_shader(shader)), ..self.clear_ink() }
            }
        })
    }

    /// The ink of whatever brings its own colours: it only fades them.
    #[inline(always)]
    pub(super) fn clear_ink(&self) -> Ink {
        Ink::plain(Pixel::with_alpha(Color::WHITE, self.context.state.alpha))
    }
}
