//! Builds programs for the browser and serves them, for the chores and for the benchmark.

pub mod serve;
pub mod wasm;

/// The cargo that is running this.
pub fn cargo() -> std::process::Command {
    std::process::Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}
