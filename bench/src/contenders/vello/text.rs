//! Shapes text, since vello takes only positioned glyphs.

use std::sync::Arc;

use anyhow::{Context, Result};
use foldhash::HashMap;
use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};
use vello_cpu::{
    Glyph,
    peniko::{Blob, FontData},
};

/// A font that shapes each string only once.
pub struct Face {
    pub data: FontData,
    font: Font,
    lines: HashMap<String, Arc<Line>>,
}

/// Shaped text, measured in ems.
pub struct Line {
    pub font: FontData,
    glyphs: Vec<Glyph>,
    pub width: f32,
}

#[derive(Clone, Copy)]
pub enum Ink {
    Fill,
    Stroke,
}

impl Face {
    pub fn new(bytes: &'static [u8]) -> Result<Self> {
        Ok(Self {
            data: FontData::new(Blob::new(Arc::new(bytes)), 0),
            font: Font::new(bytes, 0).context("cannot read the font")?,
            lines: HashMap::default(),
        })
    }

    pub fn line(&mut self, text: &str) -> Arc<Line> {
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let line = Arc::new(self.shape(text));
        self.lines.insert(text.into(), line.clone());
        line
    }

    fn shape(&self, text: &str) -> Line {
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new())
            .expect("the buffer is unshaped and has a direction");

        let ems = |units: i32| units as f32 / f32::from(self.font.units_per_em());
        let mut line = Line { font: self.data.clone(), glyphs: Vec::new(), width: 0.0 };
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let (x, y) = (line.width + ems(position.x_offset), -ems(position.y_offset));
            line.glyphs.push(Glyph { id: info.glyph_id, x, y });
            line.width += ems(position.x_advance);
        }
        line
    }
}

impl Line {
    /// Each glyph's id and its offset from the start of the baseline, in pixels.
    pub fn glyphs(&self, size: f32) -> impl Iterator<Item = (u32, [f32; 2])> + Clone {
        self.glyphs.iter().map(move |glyph| (glyph.id, [glyph.x * size, glyph.y * size]))
    }
}
