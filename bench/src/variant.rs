//! The ways in which one contender can be run, and what it then runs on.

use std::{fmt, sync::OnceLock};

use clap::ValueEnum;
use serde::Serialize;

use crate::contenders::SitsOut;

/// Set at the start of a run in which the CPU renderers must do as if there were no AVX-512.
pub static AVX2_ONLY: OnceLock<()> = OnceLock::new();

/// A thread count in the CPU suite, a graphics API in the GPU suite, and a browser in the web suite.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Threads(u16),
    Api(Api),
    Browser(Browser),
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    Vulkan,
    Gl,
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Browser {
    /// Chromium with WebGL2, and with Canvas 2D on the GPU
    Gpu,
    /// Chromium with no WebGL, and with Canvas 2D on the CPU
    NoGpu,
}

impl Variant {
    pub fn threads(self) -> Result<u16, SitsOut> {
        match self {
            Self::Threads(count) => Ok(count),
            _ => Err(SitsOut::because("it draws only on the CPU")),
        }
    }

    #[cfg(feature = "gpu-peers")]
    pub fn api(self) -> Result<Api, SitsOut> {
        match self {
            Self::Api(api) => Ok(api),
            _ => Err(SitsOut::because("it draws only on the GPU")),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Threads(1) => f.write_str("1 thread"),
            Self::Threads(count) => write!(f, "{count} threads"),
            Self::Api(Api::Vulkan) => f.write_str("Vulkan"),
            Self::Api(Api::Gl) => f.write_str("GL"),
            Self::Browser(Browser::Gpu) => f.write_str("GPU"),
            Self::Browser(Browser::NoGpu) => f.write_str("no GPU"),
        }
    }
}

/// A graphics device, or a browser and the device that it found.
#[derive(Clone, PartialEq, Serialize)]
pub struct Adapter {
    #[serde(rename = "adapter")]
    name: String,
    emulated: bool,
}

impl Adapter {
    /// Only the name can tell an emulator, since GL has no way to ask.
    pub fn named(name: impl Into<String>) -> Self {
        const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"];
        let name = name.into();
        Self { emulated: EMULATORS.iter().any(|emulator| name.contains(emulator)), name }
    }
}

impl fmt::Display for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.name, if self.emulated { ", EMULATED on the CPU" } else { "" })
    }
}
