//! The canvas tests of the Web Platform Tests, each a trace with the pixels that it expects.

use std::fs;

use fellswoop::{Canvas, CpuRenderer, Pixmap, Trace};

use crate::{conclude, shared};

#[test]
fn every_trace_gives_the_expected_pixels() {
    let suite = "Web Platform Tests";
    let Some(path) = shared(suite, "conformance/wpt.jsonl") else { return };
    let lines = fs::read_to_string(path).unwrap();
    let traces = lines.lines().map(|line| Trace::parse(line.as_bytes()).unwrap());
    conclude(suite, traces.map(|trace| fault(&trace)).collect());
}

fn fault(trace: &Trace) -> Option<String> {
    assert!(!trace.expect.is_empty(), "{} expects nothing", trace.name);
    let mut canvas = Canvas::new();
    let mut pixmap = Pixmap::new(trace.width, trace.height).unwrap();
    trace.record(&mut canvas);
    CpuRenderer::with_threads(1).flush(&mut canvas, &mut pixmap).unwrap();
    let mut pixels = trace.expect.iter().map(|row| (row, pixmap.pixel(row.x, row.y)));
    let (row, pixel) = pixels.find(|(row, pixel)| !row.accepts(*pixel))?;
    Some(format!("{}: got {pixel:?} for {row:?}", trace.name))
}
