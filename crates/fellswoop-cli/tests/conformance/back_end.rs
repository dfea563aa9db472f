//! The back ends that draw the conformance data.

use std::{fmt, process::Command, sync::LazyLock};

use fellswoop::{Canvas, CpuRenderer, Gpu, GpuRenderer, GpuTarget, Image, Pixmap, wgpu::Backends};

use crate::leave_out;

/// A GPU, or else the CPU.
pub struct BackEnd(Option<Gpu>);

impl BackEnd {
    /// The CPU, the system's own graphics API, and GL.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<BackEnd>> = LazyLock::new(|| {
            let open = |api| {
                Gpu::with_backends(api).map_err(|error| leave_out("a GPU", &error.to_string())).ok()
            };
            let gpus = [Backends::PRIMARY, Backends::GL].into_iter().filter_map(open);
            [None].into_iter().chain(gpus.map(Some)).map(BackEnd).collect()
        });
        &ALL
    }

    pub fn draw(&self, canvas: &mut Canvas, width: u32, height: u32) -> Image {
        let Some(gpu) = &self.0 else {
            let mut pixmap = Pixmap::new(width, height).unwrap();
            CpuRenderer::with_threads(1).flush(canvas, &mut pixmap).unwrap();
            return pixmap.to_image();
        };
        let mut target = GpuTarget::new(gpu, width, height).unwrap();
        GpuRenderer::new(gpu).flush(canvas, &mut target).unwrap();
        target.to_image().unwrap()
    }

    pub fn render_command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fellswoop"));
        command.arg("render");
        if self.0.is_some() {
            command.args(["--backend", "gpu"]).env("WGPU_BACKEND", self.to_string());
        }
        command
    }
}

impl fmt::Display for BackEnd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            self.0.as_ref().map_or("cpu", |gpu| gpu.device().adapter_info().backend.to_str()),
        )
    }
}
