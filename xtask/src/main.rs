//! Project chores, run as `cargo xtask CHORE`.

mod gallery;
mod test_web;
mod web;

use std::{ffi::OsString, path::Path};

use anyhow::{Context, Result, ensure};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Time Fellswoop beside its peers (see `cargo xtask bench --help`)
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Build an example for the browser, and serve it on this machine
    Web(web::Web),
    /// Build the game and every example for the browser, and serve them on one page
    Gallery(web::Publishing),
    /// Run the rendering tests and the conformance data in a browser (after `npm ci`)
    TestWeb {
        /// For `node --test`, such as --test-name-pattern=webgl2
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    match Chore::parse() {
        Chore::Bench { arguments } => bench(&root, &arguments),
        Chore::Web(web) => web.run(&root),
        Chore::Gallery(publishing) => gallery::run(&root, &publishing),
        Chore::TestWeb { arguments } => test_web::run(&root, &arguments),
    }
}

/// Builds the benchmark's own workspace in release, with the peers of the suite, and runs it.
fn bench(root: &Path, arguments: &[OsString]) -> Result<()> {
    let mut cargo = xtask::cargo();
    cargo.args(["run", "--release", "--manifest-path"]).arg(root.join("bench/Cargo.toml"));
    let names = |suite: &str| {
        arguments.iter().any(|argument| *argument == *format!("--suite={suite}"))
            || arguments.windows(2).any(|pair| pair == ["--suite", suite])
    };
    if names("gpu") {
        cargo.args(["--features", "gpu-peers"]);
    } else if names("web") {
        cargo.args(["--features", "web"]);
    }
    let status = cargo.arg("--").args(arguments).status().context("cannot run cargo")?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}
