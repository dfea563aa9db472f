//! The text commands, in a build without the `text` feature: each that would show is reported.

use fellswoop_record::{Canvas, Font, wire::Str};

use super::{Machine, TextCall, state::State};
use crate::Fault;

impl Machine {
    pub(super) fn add_font(&mut self, _: &Font) -> Result<(), Fault> {
        Err(Fault::NoText)
    }

    pub(super) fn set_font(&mut self, _: Str<'_>) -> Result<(), Fault> {
        Ok(())
    }

    pub(super) fn set_letter_spacing(&mut self, _: f32) {}

    pub(super) fn describe_font(&self, _: &State, _: &mut Canvas) {}

    pub(super) fn fill_text(&mut self, _: TextCall<'_>, _: usize) -> Result<(), Fault> {
        Err(Fault::NoText)
    }

    pub(super) fn stroke_text(&mut self, _: TextCall<'_>, _: usize) -> Result<(), Fault> {
        Err(Fault::NoText)
    }
}
