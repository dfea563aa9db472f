//! What can go wrong on a page.

use fellswoop_record::wire::DecodeError;

/// Something on the page could not be found, loaded or drawn.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the variants")]
pub enum WebError {
    #[error("the page has no <canvas> that matches `{0}`")]
    NoCanvas(String),
    #[error("no back end of this build can draw on the canvas{0}")]
    NoBackEnd(String),
    #[error("cannot load {url}: {cause}")]
    Load { url: String, cause: String },
    #[error("the player keeps its state in the browser: a capture needs WebGL2 or the CPU")]
    NoCapture,
    /// All that came before the fault has been drawn.
    #[error(transparent)]
    Malformed(#[from] DecodeError),
    #[cfg(feature = "webgl2")]
    #[error(transparent)]
    Gpu(fellswoop_gpu::GpuError),
}

/// The message, since this is what `unwrap` puts in the console.
impl std::fmt::Debug for WebError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "webgl2")]
impl From<fellswoop_gpu::GpuError> for WebError {
    fn from(error: fellswoop_gpu::GpuError) -> Self {
        match error {
            fellswoop_gpu::GpuError::Malformed(error) => Self::Malformed(error),
            error => Self::Gpu(error),
        }
    }
}
