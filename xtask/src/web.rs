//! `cargo xtask web`: an example in the browser.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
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
    /// Optimise for size instead of for speed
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
