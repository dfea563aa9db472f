//! From a cargo target to a folder with an ES module.

use std::{
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";

/// Runs a `cargo build` of one program for the browser, and gives the file that it makes.
pub fn build(mut cargo_build: Command) -> Result<PathBuf> {
    install_target()?;
    cargo_build.args(["--target", TARGET, "--message-format", "json-render-diagnostics"]);
    let built = cargo_build.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    ensure!(built.status.success(), "the build failed");
    let messages =
        serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>().flatten();
    let files =
        messages.flat_map(|message| message["filenames"].as_array().cloned().unwrap_or_default());
    let programs = files
        .filter_map(|file| file.as_str().filter(|name| name.ends_with(".wasm")).map(PathBuf::from));
    programs.last().context("the build made no wasm file")
}

/// Writes `program.js`, which starts a program, and all that it imports.
pub fn bind(program: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(program).out_name("program").web(true)?.omit_default_module_path(false);
    bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)
}

fn install_target() -> Result<()> {
    let folder = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    if Path::new(String::from_utf8_lossy(&folder.stdout).trim()).exists() {
        return Ok(());
    }
    let added = Command::new("rustup").args(["target", "add", TARGET]).status();
    ensure!(
        added.is_ok_and(|status| status.success()),
        "this Rust has no {TARGET} target, and rustup could not add it"
    );
    Ok(())
}
