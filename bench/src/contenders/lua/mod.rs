//! The contenders that are scripted in Lua. Their scenes are in the folder `lua`, and submitting is
//! the time that the script spends filling and recording.

mod love;
mod ours;

use std::path::{Path, PathBuf};

pub use self::ours::Scripted;
use super::Contender;
use crate::scene::{Kind, Scene};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/lua");

pub const SCENES: [Kind; 4] = [Kind::Bunnies, Kind::Spinners, Kind::Tilemap, Kind::Destroids];

pub fn all(assets: &Path) -> Vec<Box<dyn Contender>> {
    vec![
        Box::new(Scripted::new("fellswoop", "push", assets)),
        Box::new(love::Love::new("love", true, assets)),
        Box::new(love::Love::new("love-no-jit", false, assets)),
    ]
}

/// Other ways to draw the same picture, to be set beside one another and no peer.
pub fn ways(assets: &Path) -> Vec<Box<dyn Contender>> {
    let plain = ["push", "floored", "bulk", "draw_sprite", "unchanged"]
        .map(|way| Scripted::new(way, way, assets));
    let indexed = Scripted::new("indexed", "push", assets).indexed();
    plain.into_iter().chain([indexed]).map(|way| Box::new(way) as _).collect()
}

fn sheet(scene: &Scene, assets: &Path) -> std::io::Result<Option<PathBuf>> {
    scene.kind.sheet_files().first().map(|file| std::path::absolute(assets.join(file))).transpose()
}

fn check_is_written(scene: &Scene) -> Result<(), super::SitsOut> {
    let is_written = SCENES.contains(&scene.kind);
    is_written.then_some(()).ok_or(super::SitsOut::because("the scene is not written in Lua"))
}
