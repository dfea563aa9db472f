//! Measures of text, and whatever gives them in the text crate's stead.

use crate::Frame;

/// Canvas's `TextMetrics` in pixels, measured from the left end of the alphabetic baseline.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct TextMetrics {
    /// The advance.
    pub width: f32,
    /// How far the ink reaches to the left. Usually negative.
    pub actual_bounding_box_left: f32,
    /// How far the ink reaches to the right.
    pub actual_bounding_box_right: f32,
    /// How far the ink reaches up.
    pub actual_bounding_box_ascent: f32,
    /// How far the ink reaches down.
    pub actual_bounding_box_descent: f32,
    /// The first font's ascent, whatever the text.
    pub font_bounding_box_ascent: f32,
    /// The first font's descent, whatever the text.
    pub font_bounding_box_descent: f32,
}

/// Measures for a back end that sets text itself, as the browser does. See
/// [`Canvas::set_measurer`](crate::Canvas::set_measurer).
pub trait Measurer {
    /// Measures a line in the font that the back end would have after drawing `recorded`. Until
    /// [`rewind`](Self::rewind), each such frame starts with the one before.
    fn measure(&mut self, recorded: &Frame, text: &str) -> TextMetrics;

    /// The frame has been flushed or discarded, and the next starts empty.
    fn rewind(&mut self);
}

/// A canvas can go to another thread, except on the web, where a measurer may hold JS objects.
#[cfg(not(target_family = "wasm"))]
pub type BoxedMeasurer = Box<dyn Measurer + Send + Sync>;
/// Only on the web may a measurer be tied to its thread.
#[cfg(target_family = "wasm")]
pub type BoxedMeasurer = Box<dyn Measurer>;
