//! Text that is shaped, measured and wrapped as you type it. The pointer sets the column's width.

use fellswoop::{
    Canvas,
    app::{App, AppError, Config, Context, Key, Redraw, run},
};

struct Page {
    words: String,
    width: f32,
}

impl App for Page {
    fn update(&mut self, context: &mut Context) {
        let input = context.input();
        self.words += input.text();
        if input.was_typed(Key::Backspace) {
            self.words.pop();
        }
        if input.pointer_motion() != [0.0; 2] {
            self.width = (input.pointer()[0] - 40.0).clamp(280.0, 560.0);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        canvas.set_fill("#faf6ee");
        canvas.fill_rect(0.0, 0.0, 640.0, 360.0);
        canvas.set_fill("#e4d9c3");
        canvas.fill_rect(40.0 + self.width, 110.0, 2.0, 220.0);

        canvas.set_font("bold 48px sans-serif");
        canvas.set_fill("tomato");
        let underline = canvas.measure_text("Type here").width;
        canvas.fill_rect(40.0, 88.0, underline, 5.0);
        canvas.set_fill("#22223b");
        canvas.fill_text("Type here", 40.0, 72.0);

        canvas.set_font("22px sans-serif");
        canvas.fill_wrapped_text(&format!("{}▏", self.words), 40.0, 138.0, self.width, 34.0);
    }
}

fn main() -> Result<(), AppError> {
    let words = "An office waffle has ligatures, and AVATAR has kerning. Ελληνικά, русский, \
                 עברית and العربية each run their own way. Nothing is drawn until you type or \
                 point: ";
    let config = Config { redraw: Redraw::OnChange, ..Config::new("Text", 640, 360) };
    run(config, Page { words: words.into(), width: 520.0 })
}
