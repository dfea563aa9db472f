//! `cargo xtask web`: an example in the browser.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use xtask::{cargo, serve::Server, wasm};

const PAGE: [(&str, &str); 3] = [
    ("index.html", include_str!("../page/index.html")),
    ("start.js", include_str!("../page/start.js")),
    ("style.css", include_str!("../page/style.css")),
];

#[derive(clap::Args)]
pub struct Web {
    /// One of those in crates/fellswoop/examples
    example: String,
    /// Write a folder for any static host, instead of serving
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// The port to serve on, or 0 for any
    #[arg(long, default_value = "8080")]
    port: u16,
    /// The cargo features to have instead of the default ones
    #[arg(long, value_name = "LIST")]
    features: Option<String>,
    /// Optimise for size instead of for speed, and minify the scripts (after `npm ci`)
    #[arg(long)]
    small: bool,
}

impl Web {
    pub fn run(self, root: &Path) -> Result<()> {
        let mut build = cargo();
        let profile = if self.small { "web-small" } else { "web" };
        build.current_dir(root).args(["build", "--package", "fellswoop", "--profile", profile]);
        build.args(["--example", &self.example]);
        if let Some(features) = &self.features {
            build.args(["--no-default-features", "--features", features]);
        }
        let program = wasm::build(build)?;

        let folder = self.out.clone().unwrap_or_else(|| program.with_extension("site"));
        wasm::bind(&program, &folder)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        PAGE.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        if self.small {
            minify(root, &folder)?;
        }
        if self.out.is_some() {
            println!("{} is ready for any static host", folder.display());
            return Ok(());
        }
        let server = Server::new(&folder, self.port)?;
        println!("{} (add ?back-end=webgl2, cpu or player to choose)", server.url());
        server.run();
        Ok(())
    }
}

/// Joins all that `start.js` imports into it.
fn minify(root: &Path, folder: &Path) -> Result<()> {
    let start = std::path::absolute(folder.join("start.js"))?;
    let mut esbuild = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    esbuild.current_dir(root).args([
        "exec",
        "--no",
        "--",
        "esbuild",
        "--bundle",
        "--minify",
        "--format=esm",
    ]);
    let joined = esbuild.arg(&start).stderr(Stdio::inherit()).output().context("cannot run npm")?;
    ensure!(joined.status.success(), "esbuild failed: has `npm ci` been run?");
    Ok(fs::write(start, joined.stdout)?)
}

/// Builds the rendering tests and an example for the browser, and has Node drive Chromium through
/// them. `arguments` are for `node --test`.
pub fn test(root: &Path, arguments: &[OsString]) -> Result<()> {
    let mut build = cargo();
    build.current_dir(root).args([
        "test",
        "--no-run",
        "--package",
        "fellswoop",
        "--test",
        "drawing",
    ]);
    let program = wasm::build(build)?;
    let site = program.with_file_name("site");
    wasm::bind(&program, &site.join("tests"))?;
    for features in [None, Some("player-lite"), Some("webgl2")] {
        let out = Some(site.join(features.unwrap_or("hello")));
        let (small, features) = (features.is_some(), features.map(String::from));
        Web { example: "hello_web".into(), out, port: 0, features, small }.run(root)?;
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
