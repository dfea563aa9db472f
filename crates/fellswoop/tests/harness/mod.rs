//! What both test binaries share. Only `screen` knows which back end draws.
#![allow(dead_code, reason = "each test binary uses a part")]

pub mod arbitrary;
mod cases;
mod picture;
pub mod samples;
mod screen;

pub use self::{cases::*, picture::*, screen::*};
