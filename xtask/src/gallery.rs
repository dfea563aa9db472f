//! `cargo xtask gallery`: the game and the examples, on one page.

use std::{fs, path::Path};

use anyhow::Result;
use serde_json::json;

use crate::web::{Program, Publishing, write_files};

const PROGRAMS: [&str; 7] =
    ["destroids", "shapes", "text", "bunnymark", "tile_map", "pong", "chart"];

const PAGE: [(&str, &str); 3] = [
    ("index.html", include_str!("../gallery/index.html")),
    ("gallery.js", include_str!("../gallery/gallery.js")),
    ("gallery.css", include_str!("../gallery/gallery.css")),
];

pub fn run(root: &Path, publishing: &Publishing) -> Result<()> {
    let folder = publishing.folder(root, "gallery");
    write(root, &folder, publishing.profile())?;
    publishing.finish(&folder)
}

pub fn write(root: &Path, folder: &Path, profile: &str) -> Result<()> {
    let mut list = Vec::new();
    for name in PROGRAMS {
        let program = Program::named(root, name);
        program.write_page(root, &folder.join(name), profile, None)?;
        // A program's first comment tells what it shows, and how to play with it.
        let source = fs::read_to_string(&program.source)?;
        let about: String = source.lines().map_while(|line| line.strip_prefix("//!")).collect();
        list.push(json!({ "name": name, "about": about.trim() }));
    }
    fs::write(folder.join("programs.json"), serde_json::to_string(&list)?)?;
    write_files(folder, &PAGE)
}
