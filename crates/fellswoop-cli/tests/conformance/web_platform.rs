//! The canvas tests of the Web Platform Tests, each a trace with the pixels that it expects.

use std::fs;

use fellswoop::{Canvas, Trace};

use crate::{back_end::BackEnd, conclude, shared};

#[test]
fn every_trace_gives_the_expected_pixels() {
    let suite = "Web Platform Tests";
    let Some(path) = shared(suite, "conformance/wpt.jsonl") else { return };
    let lines = fs::read_to_string(path).unwrap();
    let traces = Vec::from_iter(lines.lines().map(|line| Trace::parse(line.as_bytes()).unwrap()));
    for back_end in BackEnd::all() {
        conclude(
            &format!("{suite} on {back_end}"),
            traces.iter().map(|trace| fault(trace, back_end)).collect(),
        );
    }
}

fn fault(trace: &Trace, back_end: &BackEnd) -> Option<String> {
    assert!(!trace.expect.is_empty(), "{} expects nothing", trace.name);
    let mut canvas = Canvas::new();
    trace.record(&mut canvas);
    let picture = back_end.draw(&mut canvas, trace.width, trace.height);
    let mut pixels = trace
        .expect
        .iter()
        .map(|row| (row, picture.pixels().unwrap()[(row.y * trace.width + row.x) as usize]));
    let (row, pixel) = pixels.find(|(row, pixel)| !row.accepts(*pixel))?;
    Some(format!("{}: got {pixel:?} for {row:?}", trace.name))
}
