//! Shapes text, since vello_cpu takes only positioned glyphs.

use std::sync::Arc;

use anyhow::{Context, Result};
use foldhash::HashMap;
use harfrust::{Buffer, Font, ShapeOptions, ShaperFont};
use vello_cpu::{
    Glyph,
    peniko::{Blob, FontData},
};

use super::Surface;

/// A font that shapes each string only once.
pub struct Face {
    data: FontData,
    font: Font,
    lines: HashMap<String, Arc<Line>>,
}

/// Shaped text, measured in ems.
pub struct Line {
    font: FontData,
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
    /// Draws with the baseline starting at the origin of the surface's transform.
    pub fn draw(&self, surface: &mut Surface, size: f32, ink: Ink) {
        // The atlas answers with an upright glyph even when a turned or stretched one is wanted.
        let [a, b, c, d, ..] = surface.context.transform().as_coeffs();
        let upright = a > 0.0 && [b, c, d] == [0.0, 0.0, a];
        let glyphs = self.glyphs.iter().map(|g| Glyph { id: g.id, x: g.x * size, y: g.y * size });
        let run = surface.context.glyph_run(&mut surface.resources, &self.font);
        let run = run.font_size(size).hint(false).atlas_cache(upright);
        let drawn = match ink {
            Ink::Fill => run.fill_glyphs(glyphs),
            Ink::Stroke => run.stroke_glyphs(glyphs),
        };
        drawn.expect("every glyph of DejaVu Sans is an outline");
    }
}
