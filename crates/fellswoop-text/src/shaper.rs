//! Shapes a run with HarfRust, reusing its plans and buffer.

pub(crate) use harfrust::Script;
use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};

use crate::fonts::Map;
use crate::instance::{Instance, InstanceId};
use crate::itemize::displayed;
use crate::layout::{Run, ShapedGlyph};

/// This many plans are kept before starting again. Each takes a few kilobytes.
const MAX_PLANS: usize = 256;

/// `None` for a character that many scripts share.
pub(crate) fn script_of(c: char) -> Option<Script> {
    Some(harfrust::unicode::script(c.into()))
        .filter(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script))
}

/// Whether a script's letters join, so that spacing them would tear its words apart.
pub(crate) fn is_cursive(script: Script) -> bool {
    [
        Script::ARABIC,
        Script::MANDAIC,
        Script::MONGOLIAN,
        Script::NKO,
        Script::PHAGS_PA,
        Script::SYRIAC,
    ]
    .contains(&script)
}

#[derive(Default)]
pub(crate) struct Shaper {
    plans: Map<(InstanceId, Script, [bool; 3]), ShapePlan>,
    buffer: Buffer,
    glyphs: Vec<ShapedGlyph>,
}

impl Shaper {
    /// The glyphs of a run of `text`, from left to right.
    pub fn shape(&mut self, instance: &Instance, run: &Run, text: &str) -> &[ShapedGlyph] {
        // Many fonts kern their digits only under Latin.
        let script = run.script.unwrap_or(Script::LATIN);
        let direction = if run.is_rtl { Direction::RightToLeft } else { Direction::LeftToRight };
        let features =
            [(b"liga", run.ligatures), (b"clig", run.ligatures), (b"smcp", run.small_caps)]
                .map(|(tag, is_on)| Feature::new(Tag::new(tag), is_on.into(), ..));

        if self.plans.len() == MAX_PLANS {
            self.plans.clear();
        }
        let key = (run.instance, script, [run.is_rtl, run.ligatures, run.small_caps]);
        let plan = self.plans.entry(key).or_insert_with(|| {
            ShapePlan::new(&instance.font, direction, Some(script), None, &features)
        });

        let buffer = &mut self.buffer;
        buffer.clear();
        buffer.set_direction(direction);
        buffer.set_script(Some(script));
        for (offset, c) in text[run.bytes.clone()].char_indices() {
            buffer.push(displayed(c).into(), offset as u32);
        }
        // Letters join across a change of font.
        buffer.set_pre_context(&text[..run.bytes.start]);
        buffer.set_post_context(&text[run.bytes.end..]);

        self.glyphs.clear();
        let options = ShapeOptions::new().plan(Some(plan)).features(&features);
        if harfrust::shape(&ShaperFont::new(&instance.font), buffer, options).is_ok() {
            let shaped = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
            self.glyphs.extend(shaped.map(|(info, position)| ShapedGlyph {
                id: info.glyph_id,
                cluster: run.bytes.start + info.cluster as usize,
                advance: position.x_advance,
                offset: [position.x_offset, position.y_offset],
            }));
        }
        &self.glyphs
    }
}
