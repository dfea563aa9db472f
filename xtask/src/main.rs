//! Project chores, run as `cargo xtask CHORE`.

use std::{
    env,
    ffi::OsString,
    path::Path,
    process::{Command, ExitCode},
};

const USAGE: &str = "\
Usage: cargo xtask CHORE

Chores:
  bench  Time Fellswoop beside its peers (see `cargo xtask bench --help`)";

fn main() -> ExitCode {
    let mut args = env::args_os().skip(1);
    match args.next().as_ref().and_then(|chore| chore.to_str()) {
        Some("bench") => bench(&args.collect::<Vec<_>>()),
        Some("help" | "--help" | "-h") => {
            println!("{USAGE}");
            ExitCode::SUCCESS
        }
        _ => {
            eprintln!("{USAGE}");
            ExitCode::FAILURE
        }
    }
}

/// Builds the benchmark's own workspace in release, and runs it with `args`.
fn bench(args: &[OsString]) -> ExitCode {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("../bench/Cargo.toml");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["run", "--release", "--manifest-path"]).arg(manifest);
    if names_gpu_suite(args) {
        cargo.args(["--features", "gpu-peers"]);
    }
    match cargo.arg("--").args(args).status() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("cannot run cargo: {error}");
            ExitCode::FAILURE
        }
    }
}

fn names_gpu_suite(args: &[OsString]) -> bool {
    args.iter().any(|arg| arg == "--suite=gpu")
        || args.windows(2).any(|pair| pair == ["--suite", "gpu"])
}
