//! A Tiled map as one frame that shows all of it.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, Result};
use fellswoop::{
    Canvas, Capture, Files, Frame, Image, Rect,
    tiled::{Map, Style},
};
use serde_json::value::RawValue;

use crate::input::Size;

/// How a map is shown.
#[derive(Clone, Copy, Default)]
pub struct View {
    /// The size to fit it in, if not its own.
    pub size: Option<Size>,
    pub seconds: f64,
}

/// Older maps end in `.xml` or, as traces do, in `.json`.
pub fn is_map(extension: &str, bytes: &[u8]) -> bool {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let members = || serde_json::from_slice::<HashMap<String, &RawValue>>(json);
    match extension {
        "json" => members().is_ok_and(|members| members.contains_key("tilewidth")),
        other => ["tmx", "tmj", "xml"].contains(&other) && !Capture::is_capture(bytes),
    }
}

pub fn record(path: &Path, bytes: Vec<u8>, view: View) -> Result<(Size, Frame)> {
    let mut files = Files::disk();
    files.insert(path, bytes);
    let mut map = files.load_map(path)?;
    let Rect { x, y, width, height } = map.bounds();
    let size = view.size.unwrap_or(Size { width: width as u32, height: height as u32 });
    Image::check_size(size.width, size.height)
        .with_context(|| format!("{}: the map needs a smaller --size", path.display()))?;
    let scale = (size.width as f32 / width).min(size.height as f32 / height);

    let mut canvas = Canvas::new();
    canvas.save();
    canvas.set_image_smoothing_enabled(false);
    canvas.scale(scale, scale);
    canvas.translate(-x, -y);
    round_offsets(&mut map)?;
    map.set_time(view.seconds);
    map.draw(&mut canvas);
    canvas.restore();
    Ok((size, canvas.into_frame()))
}

/// `tmxrasterizer` puts each layer on whole pixels, once the offsets of its groups are added.
fn round_offsets(map: &mut Map) -> Result<()> {
    let mut totals: Vec<[f32; 2]> = Vec::new();
    for index in 0..map.layers().len() {
        let (style, group) = (map.layers()[index].style, map.layers()[index].group);
        let outer = group.map_or([0.0; 2], |group| totals[group]);
        let total = [0, 1].map(|axis| outer[axis] + style.offset[axis]);
        let offset = [0, 1].map(|axis| (total[axis] + 0.5).floor() - (outer[axis] + 0.5).floor());
        if offset != style.offset {
            map.set_style(index, Style { offset, ..style })?;
        }
        totals.push(total);
    }
    Ok(())
}
