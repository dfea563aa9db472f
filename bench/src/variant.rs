//! The ways in which one contender can be run, and what it then runs on.

use std::fmt;

use clap::ValueEnum;
use serde::Serialize;

use crate::contenders::SitsOut;

/// A thread count in the CPU suite, and a graphics API in the GPU suite.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Threads(u16),
    Api(Api),
}

#[derive(Clone, Copy, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    Vulkan,
    Gl,
}

impl Variant {
    pub fn threads(self) -> Result<u16, SitsOut> {
        match self {
            Self::Threads(count) => Ok(count),
            Self::Api(_) => Err(SitsOut::because("it does not draw on the GPU")),
        }
    }

    #[cfg(feature = "gpu-peers")]
    pub fn api(self) -> Result<Api, SitsOut> {
        match self {
            Self::Api(api) => Ok(api),
            Self::Threads(_) => Err(SitsOut::because("it does not draw on the CPU")),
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
        }
    }
}

/// A graphics device.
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
