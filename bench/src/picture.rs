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
    /// Writes a PNG, whose alpha is straight.
    pub fn save(&self, path: &Path) -> Result<()> {
        let mut bytes = self.pixels.as_flattened().to_vec();
        vello_common::pixmap::unpremultiply_rgba8(&mut bytes);
        let file = BufWriter::new(File::create(path)?);
        let mut encoder = png::Encoder::new(file, self.width.try_into()?, self.height.try_into()?);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        Ok(writer.finish()?)
    }
}
