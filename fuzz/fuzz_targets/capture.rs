//! Any bytes can be read as a capture. One that opens can be written and read again, and drawn.
#![no_main]

use fellswoop::{Capture, CpuRenderer, Pixmap};

/// A larger target would only slow the search.
const LONGEST_SIDE: u32 = 300;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(capture) = Capture::from_bytes(bytes) else { return };
    Capture::from_bytes(&capture.to_bytes()).unwrap();
    if capture.width.max(capture.height) <= LONGEST_SIDE {
        let mut pixmap = Pixmap::new(capture.width, capture.height).unwrap();
        let mut renderer = CpuRenderer::with_threads(1);
        for frame in [&capture.prologue, &capture.frame] {
            _ = renderer.draw(frame, &mut pixmap);
        }
    }
});
