//! What a program gives the loop.

use fellswoop_record::Canvas;

use crate::Context;

/// A game, a chart or a tool.
#[expect(unused_variables, reason = "the names are for the documentation")]
pub trait App {
    /// Records what the renderer need be told only once, such as `add_font`.
    fn start(&mut self, canvas: &mut Canvas) {}

    /// Moves on by one fixed step, of [`Context::dt`] seconds. The first comes before the first draw.
    fn update(&mut self, context: &mut Context) {}

    /// Records a frame. The canvas's state is at its defaults. Its pixels are those of the last
    /// frame, or transparent at first and when the window has changed size.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);
}

/// A closure is an app that only draws.
impl<F: FnMut(&mut Canvas, &Context)> App for F {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self(canvas, context);
    }
}
