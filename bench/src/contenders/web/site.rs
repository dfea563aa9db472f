//! Gathers what the page needs beside its sources, and serves it all.

use std::{fs, path::Path, process::Command, thread};

use anyhow::{Context, Result, ensure};
use xtask::{serve::Server, wasm};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web");

/// Returns the page's address, which answers until the program ends.
pub fn serve() -> Result<String> {
    let folder = Path::new(FOLDER);
    install_packages(folder)?;
    build(&folder.join("wasm"), &folder.join("built"))?;
    let server = Server::new(folder, 0)?;
    let url = server.url();
    thread::spawn(move || server.run());
    Ok(url)
}

fn install_packages(folder: &Path) -> Result<()> {
    let changed = |file| fs::metadata(folder.join(file)).and_then(|m| m.modified()).ok();
    // npm writes its own copy of the lock file as it finishes.
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
        npm.args(["ci", "--loglevel", "error"]).current_dir(folder);
        ensure!(npm.status().context("cannot run npm")?.success(), "`npm ci` failed");
    }
    Ok(())
}

fn build(package: &Path, built: &Path) -> Result<()> {
    let mut cargo = xtask::cargo();
    cargo.args(["build", "--release", "--manifest-path"]).arg(package.join("Cargo.toml"));
    cargo.env("RUSTFLAGS", "-C target-feature=+simd128");
    wasm::bind(&wasm::build(cargo)?, built)?;
    Ok(fs::write(built.join("DejaVuSans.ttf"), dejavu::sans::regular())?)
}
