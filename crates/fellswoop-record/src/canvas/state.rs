//! Calls that set the drawing state.

use super::Canvas;
use crate::{
    ColorSource, Gradient, GradientShape, Image, Paint, Pattern, Repetition,
    wire::{Array, Command, Str},
};

/// A style keeps its gradient when another is filed under the same number, so one number serves.
const GRADIENT: u16 = u16::MAX;

impl Canvas {
    /// Pushes the styles, the transform and the clip.
    #[inline]
    pub fn save(&mut self) {
        self.record_tracked(Command::Save {});
    }

    /// Pops what [`save`](Self::save) pushed. With nothing saved, it does nothing.
    #[inline]
    pub fn restore(&mut self) {
        self.record_tracked(Command::Restore {});
    }

    /// Puts the styles, transform, clip, path and `save` stack back to their defaults.
    pub fn reset_state(&mut self) {
        self.record_tracked(Command::ResetState {});
    }

    /// Sets what fills are painted with: a colour, a CSS string, a gradient or a pattern.
    #[inline]
    pub fn set_fill<'a>(&mut self, paint: impl Into<Paint<'a>>) {
        match paint.into() {
            Paint::Color(ColorSource::Rgba(color)) => self.record(Command::SetFillRgba { color }),
            Paint::Color(ColorSource::Css(css)) => {
                self.record(Command::SetFill { color: Str::value(css) });
            }
            Paint::Gradient(gradient) => {
                if self.file_gradient(GRADIENT, gradient) {
                    self.record(Command::SetFillGradient { gradient: GRADIENT });
                }
            }
            Paint::Pattern(Pattern { image, repetition, transform }) => {
                let (image, repetition) = (self.attach(image), Str::value(repetition.as_ref()));
                let [a, b, c, d, e, f] = *transform;
                self.record(Command::SetFillPattern { image, repetition, a, b, c, d, e, f });
            }
        }
    }

    /// Sets what strokes are painted with: a colour, a CSS string, a gradient or a pattern.
    #[inline]
    pub fn set_stroke<'a>(&mut self, paint: impl Into<Paint<'a>>) {
        match paint.into() {
            Paint::Color(ColorSource::Rgba(color)) => self.record(Command::SetStrokeRgba { color }),
            Paint::Color(ColorSource::Css(css)) => {
                self.record(Command::SetStroke { color: Str::value(css) });
            }
            Paint::Gradient(gradient) => {
                if self.file_gradient(GRADIENT, gradient) {
                    self.record(Command::SetStrokeGradient { gradient: GRADIENT });
                }
            }
            Paint::Pattern(Pattern { image, repetition, transform }) => {
                let (image, repetition) = (self.attach(image), Str::value(repetition.as_ref()));
                let [a, b, c, d, e, f] = *transform;
                self.record(Command::SetStrokePattern { image, repetition, a, b, c, d, e, f });
            }
        }
    }

    /// A gradient from one point to another.
    pub fn create_linear_gradient(&self, x0: f32, y0: f32, x1: f32, y1: f32) -> Gradient {
        Gradient::new(GradientShape::Linear { x0, y0, x1, y1 })
    }

    /// A gradient from one circle to another.
    pub fn create_radial_gradient(
        &self,
        x0: f32,
        y0: f32,
        r0: f32,
        x1: f32,
        y1: f32,
        r1: f32,
    ) -> Gradient {
        Gradient::new(GradientShape::Radial { x0, y0, r0, x1, y1, r1 })
    }

    /// A gradient that goes once round a point, clockwise from `angle`.
    pub fn create_conic_gradient(&self, angle: f32, x: f32, y: f32) -> Gradient {
        Gradient::new(GradientShape::Conic { angle, x, y })
    }

    /// A paint that repeats an image, as it is now.
    pub fn create_pattern(&self, image: &Image, repetition: Repetition) -> Pattern {
        Pattern::new(image, repetition)
    }

    /// Files a gradient and its stops under a number, for the commands that take one. Gives
    /// `false` for a shape that is not valid, which the frame will report, and which leaves the
    /// number with the gradient that it had.
    pub fn file_gradient(&mut self, number: u16, value: &Gradient) -> bool {
        let gradient = number;
        self.record(match value.shape {
            GradientShape::Linear { x0, y0, x1, y1 } => {
                Command::CreateLinearGradient { gradient, x0, y0, x1, y1 }
            }
            GradientShape::Radial { x0, y0, r0, x1, y1, r1 } => {
                Command::CreateRadialGradient { gradient, x0, y0, r0, x1, y1, r1 }
            }
            GradientShape::Conic { angle, x, y } => {
                Command::CreateConicGradient { gradient, angle, x, y }
            }
        });
        if !value.shape.is_valid() {
            return false;
        }
        for &(offset, ref color) in &value.stops {
            self.record(match color {
                &Ok(color) => Command::AddRgbaStop { gradient, offset, color },
                Err(css) => Command::AddColorStop { gradient, offset, color: Str::value(css) },
            });
        }
        true
    }

    /// Sets how open strokes end: a [`LineCap`](crate::LineCap) or its keyword.
    #[inline]
    pub fn set_line_cap(&mut self, cap: impl AsRef<str>) {
        self.record(Command::SetLineCap { keyword: Str::value(cap.as_ref()) });
    }

    /// Sets how strokes turn corners: a [`LineJoin`](crate::LineJoin) or its keyword.
    #[inline]
    pub fn set_line_join(&mut self, join: impl AsRef<str>) {
        self.record(Command::SetLineJoin { keyword: Str::value(join.as_ref()) });
    }

    /// Sets the lengths of dashes and gaps, in turn. With none, strokes are solid.
    pub fn set_line_dash(&mut self, lengths: &[f32]) {
        self.record(Command::SetLineDash { lengths: Array::new(lengths) });
    }

    /// Sets how drawing combines with what is there: a
    /// [`CompositeOperation`](crate::CompositeOperation) or its keyword.
    #[inline]
    pub fn set_global_composite_operation(&mut self, operation: impl AsRef<str>) {
        let keyword = Str::value(operation.as_ref());
        self.record(Command::SetGlobalCompositeOperation { keyword });
    }

    /// Sets the colour of shadows. They show once they also have a blur or an offset.
    #[inline]
    pub fn set_shadow_color<'a>(&mut self, color: impl Into<ColorSource<'a>>) {
        match color.into() {
            ColorSource::Rgba(color) => self.record(Command::SetShadowRgba { color }),
            ColorSource::Css(css) => {
                self.record(Command::SetShadowColor { color: Str::value(css) })
            }
        }
    }
}
