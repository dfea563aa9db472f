//! The text commands.

use std::sync::Arc;

use fellswoop_record::{Canvas, Color, Font, TextAlign, TextBaseline, wire::Str};
use kurbo::{Affine, Point};

use super::{Machine, TextCall, state::State, styles::Style};
use crate::Fault;

impl Machine {
    pub(super) fn add_font(&mut self, font: &Font) -> Result<(), Fault> {
        self.lowerer.lettering.typesetter.add_font(font.family(), font.data().clone())?;
        let has_data =
            |known: &Font| Arc::ptr_eq(known.data(), font.data()) || known.data() == font.data();
        if !self.fonts.iter().any(|known| known.family() == font.family() && has_data(known)) {
            self.fonts.push(font.clone());
        }
        Ok(())
    }

    pub(super) fn set_font(&mut self, css: Str<'_>) -> Result<(), Fault> {
        let parsed = self.lowerer.lettering.typesetter.font(&css.decode());
        let mut font = parsed.ok_or_else(|| Fault::bad_value(css.bytes(), "CSS font"))?;
        font.letter_spacing = self.context.state.font.letter_spacing;
        self.context.state.font = font;
        Ok(())
    }

    pub(super) fn set_letter_spacing(&mut self, spacing: f32) {
        self.context.state.font.letter_spacing = spacing;
    }

    pub(super) fn describe_font(&self, state: &State, canvas: &mut Canvas) {
        canvas.set_font(&self.lowerer.lettering.typesetter.css(state.font));
        canvas.set_letter_spacing(state.font.letter_spacing);
    }

    pub(super) fn fill_text(&mut self, call: TextCall<'_>, offset: usize) -> Result<(), Fault> {
        // The ink comes first: a pattern may need baking, which may set a line of its own.
        let ink = self.ink(|state| &state.fill, offset)?;
        let Some(to_user) = self.set_line(call) else { return Ok(()) };
        let to_target = *self.context.state.transform() * to_user;
        let foreground = match self.context.state.fill {
            Style::Color(color) => Color { a: 255, ..color },
            _ => Color::BLACK,
        };
        let mut next = 0;
        while let Some((image, place)) =
            self.lowerer.lettering.next_color_glyph(&mut next, &to_target, foreground)
        {
            let picture = self.picture(&image, offset)?;
            self.lowerer.lettering.pictures.push((picture, place));
        }
        self.draw(ink, |painter, _| painter.line(&to_target));
        Ok(())
    }

    pub(super) fn stroke_text(&mut self, call: TextCall<'_>, offset: usize) -> Result<(), Fault> {
        let Some(to_user) = self.set_line(call) else { return Ok(()) };
        self.with_spare_path(|machine, path| {
            machine.lowerer.lettering.add_line_to(path, &to_user);
            machine.stroke(Some(path), offset)
        })
    }

    /// Lays a line out, and gives the transform from its ems to the user's coordinates.
    fn set_line(&mut self, TextCall { text, x, y, max_width }: TextCall<'_>) -> Option<Affine> {
        let (state, lettering) = (&self.context.state, &mut self.lowerer.lettering);
        let size = f64::from(state.font.size);
        if max_width <= 0.0 || size <= 0.0 {
            return None;
        }
        let natural = lettering.set_line(state.font, &String::from_utf8_lossy(text)) * size;
        let narrowing =
            if natural > max_width.into() { f64::from(max_width) / natural } else { 1.0 };
        let before = match state.align {
            TextAlign::Start | TextAlign::Left => 0.0,
            TextAlign::Center => 0.5,
            TextAlign::End | TextAlign::Right => 1.0,
        };
        let mut baselines = || lettering.typesetter.baselines(state.font);
        let drop = match state.baseline {
            TextBaseline::Alphabetic => 0.0,
            TextBaseline::Top => baselines().top,
            TextBaseline::Hanging => baselines().hanging,
            TextBaseline::Middle => baselines().middle,
            TextBaseline::Ideographic => baselines().ideographic,
            TextBaseline::Bottom => baselines().bottom,
        };
        let x = f64::from(x) - natural * narrowing * before;
        let mut origin = Point::new(x, f64::from(y) + f64::from(drop) * size);
        // As in Chromium, a level baseline lies between two rows of pixels, where it is sharp.
        if let [_, 0.0, _, scale_y, _, shift_y] = state.transform().as_coeffs() {
            origin.y = ((origin.y * scale_y + shift_y + 0.5).floor() - shift_y) / scale_y;
        }
        Some(Affine::new([size * narrowing, 0.0, 0.0, size, origin.x, origin.y]))
            .filter(|t| t.is_finite())
    }
}
