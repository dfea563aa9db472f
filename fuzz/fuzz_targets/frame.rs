//! Any bytes can be drawn as a frame, and an error points into them.
#![no_main]

use fellswoop::{CpuRenderer, Frame, Pixmap};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Two tiles down, and a multiple of no vector's length.
    let mut pixmap = Pixmap::new(67, 45).unwrap();
    let frame = Frame::from_bytes(bytes.to_vec());
    if let Err(error) = CpuRenderer::with_threads(1).draw(&frame, &mut pixmap) {
        assert!(error.offset() < bytes.len());
    }
});
