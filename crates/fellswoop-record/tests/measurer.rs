//! Measuring and wrapping with a back end's measurer.

use fellswoop_record::{Canvas, Frame, Measurer, TextMetrics};

/// Each character is 1 wide. The ascent tells the frame's length, and the descent the rewinds.
#[derive(Default)]
struct Typewriter(f32);

impl Measurer for Typewriter {
    fn measure(&mut self, recorded: &Frame, text: &str) -> TextMetrics {
        TextMetrics {
            width: text.chars().count() as f32,
            font_bounding_box_ascent: recorded.bytes().len() as f32,
            font_bounding_box_descent: self.0,
            ..TextMetrics::default()
        }
    }

    fn rewind(&mut self) {
        self.0 += 1.0;
    }
}

fn canvas() -> Canvas {
    let mut canvas = Canvas::new();
    canvas.set_measurer(Box::new(Typewriter::default()));
    canvas
}

#[test]
fn a_measurer_sees_the_frame_and_hears_of_each_flush_and_reset() {
    let mut canvas = canvas();
    canvas.flush(|_| {});
    canvas.reset();
    canvas.save();
    let line = canvas.measure_text("abc");
    let seen = [line.width, line.font_bounding_box_ascent, line.font_bounding_box_descent];
    assert_eq!(seen, [3.0, 1.0, 2.0]);
}

#[test]
fn lines_break_at_spaces_at_line_ends_and_within_long_words() {
    let lines = canvas().wrap_text("a bb  cc ééééééé f \r\n\n g\n", 5.0);
    assert_eq!(lines, ["a bb", "cc", "ééééé", "éé f", "", " g"]);
    assert_eq!(canvas().wrap_text("ab c", 0.0), ["a", "b", "c"]);
    assert_eq!(canvas().wrap_text("ab c", f32::NAN), ["ab c"]);
}
