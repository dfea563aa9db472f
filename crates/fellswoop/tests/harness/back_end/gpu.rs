//! Outside a browser the CPU draws, unless `FELLSWOOP_TEST_GPU` names a GPU.

use std::{env, io::Write, process::Command, sync::LazyLock};

use fellswoop::{
    Capture, DecodeError, Frame, Gpu, GpuError, GpuRenderer, GpuTarget, GpuTuning, Image, Report,
    wgpu,
};

use super::{BackEnd, Picture};

const VARIABLE: &str = "FELLSWOOP_TEST_GPU";

/// The device that all the tests share, unless they draw on the CPU.
pub static GPU: LazyLock<Option<Gpu>> =
    LazyLock::new(|| env::var(VARIABLE).ok().map(|name| open_gpu(&name).unwrap()));

/// `gl` has no more than WebGL2 does. `native` is Vulkan, Metal or Direct3D.
fn open_gpu(name: &str) -> Result<Gpu, GpuError> {
    match name {
        "native" => Gpu::with_backends(wgpu::Backends::PRIMARY),
        "gl" => open_device(wgpu::Backends::GL, wgpu::Limits::downlevel_webgl2_defaults()),
        _ => panic!("{VARIABLE} is `native` or `gl`"),
    }
}

/// The longest side that a target can have.
pub fn longest_side() -> u32 {
    let on_gpu = GPU.as_ref().map(|gpu| gpu.device().limits().max_texture_dimension_2d);
    on_gpu.unwrap_or(u32::MAX).min(fellswoop::limits::IMAGE_SIDE)
}

/// A device apart from the shared one, with the same API.
pub fn another_gpu(limits: wgpu::Limits) -> Gpu {
    let backend = GPU.as_ref().unwrap().device().adapter_info().backend;
    open_device(backend.into(), limits).unwrap()
}

fn open_device(backends: wgpu::Backends, required_limits: wgpu::Limits) -> Result<Gpu, GpuError> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
        .map_err(|error| GpuError::NoAdapter(error.to_string()))?;
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
    Gpu::from_device(&device, &queue)
}

pub fn gpu_renderer(gpu: &Gpu, threads: usize) -> GpuRenderer {
    let mut tuning = GpuTuning::new(gpu);
    tuning.threads = threads;
    // Between them, the two back ends take both ways of compiling .
    let is_gl = gpu.device().adapter_info().backend == wgpu::Backend::Gl;
    tuning.specializes &= !is_gl;
    GpuRenderer::with_tuning(gpu, tuning)
}

pub fn is_gpu() -> bool {
    GPU.is_some()
}

pub fn is_player() -> bool {
    false
}

/// `None` for the CPU.
pub fn open(width: u32, height: u32, threads: usize) -> Option<Box<dyn BackEnd>> {
    let gpu = GPU.as_ref()?;
    Some(Box::new((gpu_renderer(gpu, threads), GpuTarget::new(gpu, width, height).unwrap())))
}

impl BackEnd for (GpuRenderer, GpuTarget) {
    fn play(&mut self, frame: &Frame) -> Result<&Report, DecodeError> {
        self.0.draw(frame, &mut self.1).map_err(|error| match error {
            GpuError::Malformed(error) => error,
            error => panic!("{error}"),
        })
    }

    fn read_image(&mut self, image: &Image) -> Image {
        self.0.read_image(image).unwrap()
    }

    fn read_surface(&mut self, surface: u16) -> Option<Image> {
        self.0.read_surface(surface).unwrap()
    }

    fn picture(&self) -> Picture {
        Picture::from_bytes(self.1.width(), self.1.height(), &self.1.read_bytes().unwrap())
    }

    fn capture(&mut self, frame: &Frame) -> Capture {
        self.0.capture(frame, &self.1).unwrap()
    }
}

/// Runs the tests of this program that `arguments` choose, on a GPU.
pub fn run_again_on(name: &str, arguments: &[&str]) {
    let gpu = match open_gpu(name) {
        Ok(gpu) => gpu,
        Err(error) if env::var_os("CI").is_some() => panic!("{error}"),
        Err(error) => return say(&format!("left out the tests on the `{name}` GPU: {error}")),
    };
    let mut tests = Command::new(env::current_exe().unwrap());
    // wgpu panics if one thread waits a second for another to be done with a GL context.
    tests.args(arguments).args(["--skip", "all_passes_on", "--test-threads", "1"]);
    let run = tests.env(VARIABLE, name).output().unwrap();
    let [output, errors] = [&run.stdout, &run.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(run.status.success(), "with {VARIABLE}={name}:\n{output}{errors}");
    say(&format!("on {gpu}: {}", output.trim_end().lines().last().unwrap()));
}

/// Writes directly, since the harness hides what a passing test prints.
fn say(line: &str) {
    _ = std::io::stderr().write_all(format!("{line}\n").as_bytes());
}
