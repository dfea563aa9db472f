//! Fellswoop for Lua 5.4: a [`Script`] that runs as an app, and a module that you can [`install`] in
//! a Lua state of your own.
//!
//! Names are the Rust ones. Sprites of a batch count from 1, as Lua's arrays do, while cells,
//! palette indices, layers, tiles and pixels count from 0. A mistake is an ordinary Lua error: a
//! string that starts with the script's file and line.

#[macro_use]
mod binding;
mod api;
mod definitions;
mod error;
mod folder;
mod module;
mod script;
mod settings;

pub use definitions::definitions;
pub use error::ScriptError;
pub use folder::Sources;
pub use mlua;
pub use module::{copy_input, install, lend_canvas};
pub use script::Script;

/// Keeps the program in the manual running.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/lua.md")]
struct Manual;
