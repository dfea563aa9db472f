//! `cargo xtask web`: an example or a demo in the browser.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use xtask::{cargo, serve::Server, wasm};

/// The cargo profile for size.
pub const SMALL: &str = "web-small";

const PAGE: [(&str, &str); 3] = [
    ("index.html", include_str!("../page/index.html")),
    ("start.js", include_str!("../page/start.js")),
    ("style.css", include_str!("../page/style.css")),
];

#[derive(clap::Args)]
pub struct Web {
    /// One of those in crates/fellswoop/examples, or in demos
    example: String,
    /// The cargo features to have instead of the default ones
    #[arg(long, value_name = "LIST")]
    features: Option<String>,
    #[command(flatten)]
    publishing: Publishing,
}

impl Web {
    pub fn run(self, root: &Path) -> Result<()> {
        let (folder, profile) =
            (self.publishing.folder(root, &self.example), self.publishing.profile());
        Program::named(root, &self.example).write_page(
            root,
            &folder,
            profile,
            self.features.as_deref(),
        )?;
        self.publishing.finish(&folder)
    }
}

#[derive(clap::Args)]
pub struct Publishing {
    /// Write a folder for any static host, instead of serving
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// The port to serve on, or 0 for any
    #[arg(long, default_value = "8080")]
    port: u16,
    /// Optimise for size instead of for speed, and minify the scripts (after `npm ci`)
    #[arg(long)]
    small: bool,
}

impl Publishing {
    pub fn profile(&self) -> &'static str {
        if self.small { SMALL } else { "web" }
    }

    pub fn folder(&self, root: &Path, name: &str) -> PathBuf {
        self.out.clone().unwrap_or_else(|| root.join("target/sites").join(name))
    }

    pub fn finish(&self, folder: &Path) -> Result<()> {
        if self.out.is_some() {
            println!("{} is ready for any static host", folder.display());
            return Ok(());
        }
        let server = Server::new(folder, self.port)?;
        println!("{} (add ?back-end=webgl2, cpu or player to choose)", server.url());
        server.run();
        Ok(())
    }
}

pub struct Program<'a> {
    pub source: PathBuf,
    /// What picks it out for cargo.
    arguments: [&'a str; 4],
}

impl<'a> Program<'a> {
    pub fn named(root: &Path, name: &'a str) -> Self {
        let demo = root.join("demos").join(name).join("src/main.rs");
        if demo.exists() {
            return Self { source: demo, arguments: ["--package", name, "--bin", name] };
        }
        let source = root.join(format!("crates/fellswoop/examples/{name}.rs"));
        Self { source, arguments: ["--package", "fellswoop", "--example", name] }
    }

    /// Builds it, with a page that it fills.
    pub fn write_page(
        &self,
        root: &Path,
        folder: &Path,
        profile: &str,
        features: Option<&str>,
    ) -> Result<()> {
        let mut build = cargo();
        build.current_dir(root).args(["build", "--profile", profile]).args(self.arguments);
        if let Some(features) = features {
            build.args(["--no-default-features", "--features", features]);
        }
        wasm::bind(&wasm::build(build)?, folder)
            .with_context(|| format!("cannot write {}", folder.display()))?;
        write_files(folder, &PAGE)?;
        if profile == SMALL { minify(root, folder) } else { Ok(()) }
    }
}

pub fn write_files(folder: &Path, files: &[(&str, &str)]) -> Result<()> {
    Ok(files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?)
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
