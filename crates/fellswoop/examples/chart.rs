//! A live chart of the last million samples. Drag to pan, turn the wheel to zoom, and press Space
//! to see them all again.

use std::ops::Range;

use fellswoop::{
    Canvas, DataTransform,
    app::{App, AppError, Button, Config, Context, Key, Scaling, run},
};

const KEPT: f64 = 1e6;

struct Chart {
    values: Vec<i32>,
    /// How many samples there have ever been.
    count: f64,
    /// Which of them are in view.
    view: Range<f64>,
    rng: fastrand::Rng,
}

impl Chart {
    fn sample(&mut self, samples: usize) {
        let mut value = self.values.last().copied().unwrap_or(0);
        if self.values.len() > 2 * KEPT as usize {
            self.values.drain(..KEPT as usize);
        }
        self.values.extend((0..samples).map(|_| {
            value += self.rng.i32(-9..=9);
            value
        }));
        self.count += samples as f64;
    }

    /// The least and the greatest in each column of pixels, which is all that a line can show.
    fn outline(&self, columns: f32) -> Vec<[f64; 2]> {
        let first = self.count - self.values.len() as f64;
        let stride = ((self.view.end - self.view.start) / f64::from(columns)).ceil();
        // Runs start at whole strides, so that they do not flicker as the view moves.
        let start = ((self.view.start / stride).floor() * stride).max(first);
        let end = (self.view.end + 2.0).min(self.count);
        let values = &self.values[(start - first) as usize..(end - first) as usize];
        let runs = values.chunks(stride as usize).enumerate().flat_map(|(index, run)| {
            let extremes =
                run.iter().fold([run[0]; 2], |[low, high], &y| [low.min(y), high.max(y)]);
            extremes.map(|y| [start + index as f64 * stride, y.into()])
        });
        runs.collect()
    }
}

impl App for Chart {
    fn update(&mut self, context: &mut Context) {
        let (input, width) = (context.input(), f64::from(context.size()[0]));
        let (span, is_live) = (self.view.end - self.view.start, self.view.end + 1.0 > self.count);
        self.sample(200);

        let factor = if input.was_pressed(Key::Space) {
            KEPT
        } else {
            f64::from(input.wheel()[1] / 400.0).exp()
        };
        let new_span = (span * factor).clamp(20.0, KEPT);
        let drag = if input.is_down(Button::Left) { input.pointer_motion()[0] } else { 0.0 };
        let shift = f64::from(input.pointer()[0]) * (span - new_span) - f64::from(drag) * span;
        let start = self.view.start + shift / width + if is_live { 200.0 } else { 0.0 };
        let start = start.clamp(self.count - KEPT, self.count - new_span);
        self.view = start..start + new_span;
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let [width, height] = context.size();
        let points = self.outline(width * context.pixel_ratio());
        let [low, high] = points
            .iter()
            .fold([f64::MAX, f64::MIN], |[low, high], &[_, y]| [low.min(y), high.max(y)]);
        let corners = [[0.0, f64::from(height) - 40.0], [width.into(), 50.0]];
        let plot = DataTransform::new([[self.view.start, low], [self.view.end, high]], corners);

        canvas.set_fill("#0f1420");
        canvas.fill_rect(0.0, 0.0, width, height);
        canvas.set_fill("rgb(94 230 208 / 10%)");
        canvas.fill_area(&points, low - (high - low), &plot);
        canvas.set_stroke("#5ee6d0");
        canvas.set_line_join("bevel");
        canvas.stroke_polyline(&points, &plot);

        canvas.set_font("13px sans-serif");
        let span = self.view.end - self.view.start;
        let tick = 10_f64.powf((span / f64::from(width) * 90.0).log10().ceil());
        for index in (self.view.start / tick).ceil() as u64..=(self.view.end / tick) as u64 {
            let [x, _] = plot.apply([index as f64 * tick, 0.0]);
            canvas.set_fill("rgb(255 255 255 / 10%)");
            canvas.fill_rect(x.round(), 40.0, 1.0, height);
            canvas.set_fill("#aab4cc");
            canvas.fill_text(&(index as f64 * tick).to_string(), x.round() + 6.0, height - 12.0);
        }
        canvas.set_fill("white");
        canvas.fill_text(&format!("{span:.0} samples in view, from {low} to {high}"), 12.0, 24.0);
    }
}

fn main() -> Result<(), AppError> {
    let mut chart =
        Chart { values: Vec::new(), count: 0.0, view: 0.0..KEPT, rng: fastrand::Rng::with_seed(3) };
    chart.sample(KEPT as usize);
    run(Config { scaling: Scaling::FollowWindow, ..Config::new("Chart", 960, 540) }, chart)
}
