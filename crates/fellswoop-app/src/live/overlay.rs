//! The panel of rates, frame times and the frame's report.

use std::collections::VecDeque;

use fellswoop_record::{Canvas, Color, Report};

use super::Panel;
use crate::Context;

/// In the desktop's pixels.
const SIZE: [f32; 2] = [256.0, 152.0];
const MARGIN: f32 = 8.0;
const LINE: f32 = 15.0;
const GRAPH_HEIGHT: f32 = 40.0;
/// One for each pixel of the graph.
const SAMPLES: usize = (SIZE[0] - 2.0 * MARGIN) as usize;
/// The seconds at the graph's top. A line marks half of it: one frame at 60 a second.
const GRAPH_SECONDS: f64 = 2.0 / 60.0;

const PAPER: Color = Color::hex(0x16181d);
const INK: Color = Color::hex(0xe6e9ef);
const WAITING: Color = Color::hex(0x3b4252);
const WORKING: Color = Color::hex(0x5ee6a8);
const TROUBLE: Color = Color::hex(0xff7a6b);

#[derive(Clone, Copy, Default)]
struct Sample {
    time: f64,
    /// The seconds since the frame before.
    interval: f64,
    /// The seconds in updating, recording and flushing.
    work: f64,
    /// How many there had been by then.
    updates: u64,
}

pub(super) struct Overlay {
    pub is_shown: bool,
    samples: VecDeque<Sample>,
    canvas: Canvas,
}

impl Overlay {
    pub fn new(is_shown: bool) -> Self {
        Self { is_shown, samples: VecDeque::with_capacity(SAMPLES), canvas: Canvas::new() }
    }

    pub fn note_frame(&mut self, time: f64, work: f64, updates: u64) {
        let interval = self.samples.back().map_or(0.0, |last| time - last.time);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { time, interval, work, updates });
    }

    pub fn record(&mut self, context: &Context, report: &Report) -> Option<Panel<'_>> {
        if !self.is_shown {
            return None;
        }
        let density = context.viewport.window.density;
        let size = SIZE.map(|side| (side * density).round());
        self.canvas.reset();
        self.canvas.reset_state();
        self.canvas.set_fill(PAPER);
        self.canvas.fill_rect(0.0, 0.0, size[0], size[1]);
        self.canvas.scale(density, density);
        self.record_graph();
        self.record_figures(context, report);
        Some(Panel { frame: self.canvas.frame(), size: size.map(|side| side as u32) })
    }

    fn record_graph(&mut self) {
        let (canvas, floor) = (&mut self.canvas, SIZE[1] - MARGIN);
        let height = |seconds: f64| (seconds / GRAPH_SECONDS).min(1.0) as f32 * GRAPH_HEIGHT;
        for (age, sample) in self.samples.iter().rev().enumerate() {
            let x = SIZE[0] - MARGIN - 1.0 - age as f32;
            canvas.set_fill(WAITING);
            canvas.fill_rect(x, floor, 1.0, -height(sample.interval));
            canvas.set_fill(if sample.work > GRAPH_SECONDS / 2.0 { TROUBLE } else { WORKING });
            canvas.fill_rect(x, floor, 1.0, -height(sample.work));
        }
        canvas.set_fill(INK.with_alpha(0.4));
        canvas.fill_rect(MARGIN, floor - GRAPH_HEIGHT / 2.0, SAMPLES as f32, 1.0);
    }

    fn record_figures(&mut self, context: &Context, report: &Report) {
        let [frames, updates, work] = self.last_second();
        let Report { commands, primitives, draw_calls, uploaded_bytes, skipped_count, .. } = report;
        let trouble = report
            .skipped
            .first()
            .map_or(String::new(), |first| format!(", first `{}`", first.command));
        let lines = [
            format!("{frames:.0} frames and {updates:.0} updates a second"),
            format!("{:.2} ms of work a frame", work * 1e3),
            format!("{commands} commands, {primitives} primitives"),
            format!("{draw_calls} draw calls, {:.1} KB uploaded", *uploaded_bytes as f64 / 1e3),
            format!("{skipped_count} skipped{trouble}"),
            context.back_end().into(),
        ];
        self.canvas.set_font("11px sans-serif");
        self.canvas.set_fill(if *skipped_count > 0 { TROUBLE } else { INK });
        for (row, line) in lines.iter().enumerate() {
            let y = MARGIN + LINE * (row as f32 + 0.7);
            self.canvas.fill_text_within(line, MARGIN, y, SAMPLES as f32);
        }
    }

    /// Frames a second, updates a second, and the mean seconds of work.
    fn last_second(&self) -> [f64; 3] {
        let last = self.samples.back().copied().unwrap_or_default();
        let older = self.samples.partition_point(|sample| sample.time < last.time - 1.0);
        let recent = self.samples.range(older.saturating_sub(1)..);
        let (count, first) = (recent.len() as f64, recent.clone().next().unwrap_or(&last));
        let seconds = (last.time - first.time).max(f64::EPSILON);
        let work = recent.map(|sample| sample.work).sum::<f64>() / count;
        [(count - 1.0) / seconds, (last.updates - first.updates) as f64 / seconds, work]
    }
}
