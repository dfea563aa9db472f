//! A batched 2D renderer. A [`Canvas`] records a whole frame of Canvas 2D calls, sprite batches and
//! tile maps into one reusable buffer, and a renderer draws it in one go.
//!
//! The conventions are Canvas 2D's: y points down, angles are radians and turn clockwise, colours
//! come in as sRGB with straight alpha, and names are Canvas's in snake case.
//!
//! ```
//! use fellswoop::{Canvas, Color, CpuRenderer, Pixmap};
//!
//! let mut canvas = Canvas::new();
//! canvas.set_fill("tomato");
//! canvas.fill_rect(8.0, 8.0, 16.0, 16.0);
//!
//! let mut pixmap = Pixmap::new(32, 32)?;
//! CpuRenderer::new().flush(&mut canvas, &mut pixmap)?;
//! assert_eq!(pixmap.pixel(16, 16), Color::rgb(255, 99, 71));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Drawing never panics. A call that Canvas would reject is skipped, and named in the frame's
//! [`Report`].

#[cfg(feature = "app")]
pub use fellswoop_app as app;
#[cfg(feature = "files")]
pub use fellswoop_assets::*;
#[cfg(feature = "cpu")]
pub use fellswoop_cpu::*;
#[cfg(all(feature = "gpu", not(target_family = "wasm")))]
pub use fellswoop_gpu::native::*;
#[cfg(all(feature = "lua", not(target_family = "wasm")))]
pub use fellswoop_lua as lua;
pub use fellswoop_record::{path::PathError, wire::DecodeError, *};
#[cfg(feature = "text")]
pub use fellswoop_text::FontError;
#[cfg(all(
    target_family = "wasm",
    any(feature = "webgl2", feature = "web-cpu", feature = "player-lite")
))]
pub use fellswoop_web as web;

/// Keeps the programs in the manual compiling.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/guide.md")]
#[doc = include_str!("../../../docs/app.md")]
#[doc = include_str!("../../../docs/gpu.md")]
#[doc = include_str!("../../../docs/palettes.md")]
#[doc = include_str!("../../../docs/sheets.md")]
#[doc = include_str!("../../../docs/files.md")]
#[doc = include_str!("../../../docs/maps.md")]
struct Manual;
