//! What can stop an app.

use fellswoop_record::{ResourceError, limits, wire::DecodeError};

/// An app could not start, or could not go on.
#[derive(thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum AppError {
    #[error(
        "there is no display to open a window on ({0}). To draw without one, use `Headless` or \
         `fellswoop render`"
    )]
    NoDisplay(String),
    #[error("the window failed: {0}")]
    Window(String),
    #[error("{0:?} is not a back end: there are `auto`, `cpu` and `gpu`")]
    UnknownBackEnd(String),
    #[error("this build has no GPU renderer: turn on the `gpu` feature")]
    NoGpuFeature,
    #[error("an app cannot be {width}×{height}: each side is from 1 to {}", limits::IMAGE_SIDE)]
    Size { width: u32, height: u32 },
    #[error("an app cannot have {0} updates a second: that must be above 0, and at most 10,000")]
    UpdateRate(f64),
    #[error(transparent)]
    Target(#[from] ResourceError),
    #[error(transparent)]
    Malformed(#[from] DecodeError),
    #[cfg(gpu)]
    #[error(transparent)]
    Gpu(#[from] fellswoop_gpu::GpuError),
    #[cfg(page)]
    #[error(transparent)]
    Page(#[from] fellswoop_web::WebError),
}

/// The message, since this is what `main` prints.
impl std::fmt::Debug for AppError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
