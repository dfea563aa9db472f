//! Reads each kind of input file into the same thing: frames to flush in order.

use std::{fmt, fs, path::Path, str::FromStr};

use anyhow::{Context, Result, bail, ensure};
use fellswoop::{Canvas, Capture, Frame, Image, Trace};

use crate::{map, warn};

/// What one file holds.
pub struct Input {
    /// The size that it was drawn at. Raw commands have none.
    pub size: Option<Size>,
    /// Sets up what a capture's frame inherits.
    pub prologue: Option<Flush>,
    /// The frame itself.
    pub frame: Flush,
}

/// A frame, and what messages call it.
pub struct Flush {
    pub label: String,
    pub frame: Frame,
}

impl Input {
    pub fn load(path: &Path, view: map::View) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = fs::read(path).with_context(|| format!("{name}: cannot read it"))?;
        if map::is_map(&extension(path), &bytes) {
            let (size, frame) = map::record(path, bytes, view)?;
            return Ok(Self {
                size: Some(size),
                prologue: None,
                frame: Flush { label: name, frame },
            });
        }
        Self::read(path, bytes, &name).context(name)
    }

    fn read(path: &Path, bytes: Vec<u8>, name: &str) -> Result<Self> {
        let flush = |frame| Flush { label: name.into(), frame };
        let extension = extension(path);
        match if Capture::is_capture(&bytes) { "fsw" } else { &extension } {
            "fsw" => Ok(Self::from_capture(Capture::from_bytes(&bytes)?, name)),
            "json" => {
                let trace = Trace::parse(&bytes)?;
                trace.omissions.iter().for_each(|omission| warn(name, omission));
                let mut canvas = Canvas::new();
                trace.record(&mut canvas);
                let size = Some(Size { width: trace.width, height: trace.height });
                Ok(Self { size, prologue: None, frame: flush(canvas.into_frame()) })
            }
            "bin" => {
                Ok(Self { size: None, prologue: None, frame: flush(Frame::from_bytes(bytes)) })
            }
            "lua" => bail!("a script must be the only input"),
            _ => bail!(
                "expected a script (.lua), a map (.tmx, .tmj), a capture (.fsw), raw commands \
                 (.bin) or a trace (.json)"
            ),
        }
    }

    pub fn from_capture(capture: Capture, name: impl fmt::Display) -> Self {
        let Capture { width, height, prologue, frame } = capture;
        Self {
            size: Some(Size { width, height }),
            prologue: Some(Flush { label: format!("{name} (prologue)"), frame: prologue }),
            frame: Flush { label: format!("{name} (frame)"), frame },
        }
    }

    /// The prologue if there is one, and then the frame.
    pub fn flushes(&self) -> impl Iterator<Item = &Flush> {
        self.prologue.iter().chain([&self.frame])
    }
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// A target's size in pixels.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl FromStr for Size {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (width, height) = (text.split_once(['x', 'X', '×']))
            .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()))
            .context("expected a width and a height in pixels, such as 640x360")?;
        ensure!(Image::check_size(width, height)? > 0, "a picture needs at least one pixel");
        Ok(Self { width, height })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
