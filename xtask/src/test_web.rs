//! `cargo xtask test-web`: builds programs for the browser, and has Node drive Chromium through them.

use std::{ffi::OsString, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use xtask::{cargo, serve::Server, wasm};

use crate::{
    gallery,
    web::{Program, SMALL},
};

/// `arguments` are for `node --test`.
pub fn run(root: &Path, arguments: &[OsString]) -> Result<()> {
    let build = |words: &str| {
        let mut command = cargo();
        command.current_dir(root).args(words.split(' '));
        wasm::build(command)
    };
    let tests = build("test --no-run --package fellswoop --test drawing")?;
    let site = tests.with_file_name("site");
    wasm::bind(&tests, &site.join("tests"))?;
    wasm::bind(&build("build --package fellswoop-test-desktop --bin probe")?, &site.join("probe"))?;
    gallery::write(root, &site.join("gallery"), "dev")?;
    let hello = Program::named(root, "hello_web");
    hello.write_page(root, &site.join("hello"), "dev", None)?;
    for feature in ["player-lite", "webgl2"] {
        hello.write_page(root, &site.join(feature), SMALL, Some(feature))?;
    }
    fs::copy(root.join("crates/fellswoop/tests/fixtures/block.ttf"), site.join("block.ttf"))?;

    let server = Server::new(&site, 0)?;
    let mut node = Command::new("node");
    node.current_dir(root).env("FELLSWOOP_SITE", &site).env("FELLSWOOP_URL", server.url());
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"]).args(arguments);
    std::thread::spawn(move || server.run());
    let files = fs::read_dir(root.join("crates/fellswoop/tests/browser"))?
        .flatten()
        .map(|file| file.path());
    node.args(files.filter(|file| file.to_string_lossy().ends_with(".test.js")));
    let status = node.status().context("cannot run node")?;
    ensure!(status.success(), "the browser's tests failed");
    Ok(())
}
