//! Pixels in the one format that all contenders can give and take.

use std::{fs::File, io::BufWriter, path::Path};

use anyhow::Result;

/// Premultiplied RGBA, row by row from the top.
#[derive(Clone)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    /// RGBA with straight alpha.
    pub fn straight_bytes(&self) -> Vec<u8> {
        let straighten = |&[r, g, b, a]: &[u8; 4]| {
            let divide = |level| (f32::from(level) * 255.0 / f32::from(a.max(1))).round() as u8;
            [divide(r), divide(g), divide(b), a]
        };
        self.pixels.iter().flat_map(straighten).collect()
    }

    /// Writes a PNG.
    pub fn save(&self, path: &Path) -> Result<()> {
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.width.try_into()?, self.height.try_into()?);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.straight_bytes())?;
        Ok(writer.finish()?)
    }
}
