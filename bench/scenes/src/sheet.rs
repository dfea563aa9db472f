//! Sprite sheets.

use std::{fs::File, io::BufReader, path::Path};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::Color;
use crate::picture::Picture;

const COLUMNS: usize = 4;

/// A square image of 4×4 cells, numbered row by row.
#[derive(Clone, Deserialize, Serialize)]
pub struct Sheet {
    pub side: usize,
    /// RGBA with straight alpha, as in the file.
    pub pixels: Vec<[u8; 4]>,
}

impl Sheet {
    pub const CELLS: usize = COLUMNS * COLUMNS;

    pub fn load(path: &Path) -> Result<Self> {
        Self::decode(path).with_context(|| format!("cannot load {} (see --assets)", path.display()))
    }

    fn decode(path: &Path) -> Result<Self> {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?;
        let (width, height) = reader.info().size();
        let rgba8 = reader.output_color_type() == (png::ColorType::Rgba, png::BitDepth::Eight);
        ensure!(rgba8 && width == height, "a sheet must be square and 8-bit RGBA");
        let side = width as usize;
        let mut pixels = vec![[0; 4]; side * side];
        reader.next_frame(pixels.as_flattened_mut())?;
        Ok(Self { side, pixels })
    }

    pub fn cell_side(&self) -> usize {
        self.side / COLUMNS
    }

    /// Each cell as a picture of its own, multiplied by an opaque `tint`.
    pub fn cells(&self, tint: Color) -> [Picture; Self::CELLS] {
        let side = self.cell_side();
        std::array::from_fn(|cell| {
            let (left, top) = (cell % COLUMNS * side, cell / COLUMNS * side);
            let rows = self.pixels.chunks(self.side).skip(top).take(side);
            let pixels = rows.flat_map(|row| &row[left..left + side]);
            let pixels = pixels.map(|&[r, g, b, a]| multiply([r, g, b, 255], [a; 4]));
            let pixels = pixels.map(|pixel| multiply(pixel, tint)).collect();
            Picture { width: side, height: side, pixels }
        })
    }
}

fn multiply(a: [u8; 4], b: [u8; 4]) -> [u8; 4] {
    std::array::from_fn(|i| ((u16::from(a[i]) * u16::from(b[i]) + 127) / 255) as u8)
}
