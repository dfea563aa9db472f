//! What both test binaries share. Only `back_end` knows which back end draws.
#![allow(dead_code, reason = "each test binary uses a part")]

pub mod arbitrary;
mod back_end;
mod cases;
mod picture;
pub mod samples;
mod screen;
mod soft_edges;

pub use self::{back_end::*, cases::*, picture::*, screen::*, soft_edges::*};
