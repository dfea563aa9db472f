//! Finds recorded Canvas 2D drawings. Each contender parses the calls into a form of its own.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, de::IgnoredAny};

/// A JSON file of calls, replayed each frame on a transparent canvas in its initial state.
#[derive(Clone)]
pub struct Trace {
    pub name: String,
    pub path: PathBuf,
    pub width: u16,
    pub height: u16,
    pub call_count: usize,
}

impl Trace {
    /// The `.json` files of `folder`, in order of name.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>> {
        let mut traces = Vec::new();
        for entry in folder.read_dir().with_context(|| cannot_read(folder))? {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "json") {
                traces.push(Self::open(&path).with_context(|| cannot_read(&path))?);
            }
        }
        ensure!(!traces.is_empty(), "{} holds no JSON trace", folder.display());
        traces.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(traces)
    }

    fn open(path: &Path) -> Result<Self> {
        #[derive(Deserialize)]
        struct Outline {
            width: u16,
            height: u16,
            calls: Vec<IgnoredAny>,
        }
        let Outline { width, height, calls } = serde_json::from_slice(&fs::read(path)?)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, path: path.into(), width, height, call_count: calls.len() })
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}
