//! Lays out any line: cuts it into runs of one direction, script and font, and shapes each.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use crate::fonts::Fonts;
use crate::instance::InstanceId;
use crate::itemize::{Cluster, directional_spans};
use crate::line::{GlyphKey, LineBuffer};
use crate::shaper::{Script, Shaper, is_cursive, script_of};
use crate::style::FontStyle;

/// A piece of a line that is shaped at once.
#[cfg_attr(not(feature = "shaping"), expect(dead_code, reason = "only a real shaper needs it all"))]
pub(crate) struct Run {
    pub bytes: Range<usize>,
    pub instance: InstanceId,
    /// `None` is shaped as Latin.
    pub script: Option<Script>,
    pub is_rtl: bool,
    pub ligatures: bool,
    pub small_caps: bool,
}

/// A glyph as a shaper gives it, in font units with y up.
#[derive(Clone, Copy)]
pub(crate) struct ShapedGlyph {
    pub id: u32,
    /// Where its cluster starts in the line's text.
    pub cluster: usize,
    pub advance: i32,
    pub offset: [i32; 2],
}

#[derive(Default)]
pub(crate) struct Layout {
    shaper: Shaper,
    runs: Vec<Run>,
    #[cfg(feature = "shaping")]
    plain: crate::plain::PlainText,
}

impl Layout {
    /// Fills `line` and returns true, if the text is simple enough to need no shaping.
    #[cfg(feature = "shaping")]
    #[inline]
    pub fn lay_out_plain(
        &mut self,
        fonts: &mut Fonts,
        style: FontStyle,
        text: &str,
        line: &mut LineBuffer,
    ) -> bool {
        style.letter_spacing == 0.0
            && !fonts.styles.selection(style.selection).small_caps
            && fonts.primary(style.selection).is_some_and(|instance| {
                self.plain.lay_out(fonts, &mut self.shaper, instance, text, line)
            })
    }

    /// With no shaper there is none to spare.
    #[cfg(not(feature = "shaping"))]
    pub fn lay_out_plain(&self, _: &mut Fonts, _: FontStyle, _: &str, _: &mut LineBuffer) -> bool {
        false
    }

    /// Also tells `on_cluster` where each cluster starts in `text`, and its advance in ems.
    pub fn lay_out(
        &mut self,
        fonts: &mut Fonts,
        style: FontStyle,
        text: &str,
        line: &mut LineBuffer,
        mut on_cluster: impl FnMut(usize, f32),
    ) {
        self.runs.clear();
        directional_spans(text, |span, is_rtl| self.add_runs(fonts, style, text, span, is_rtl));

        line.clear();
        let spacing = style.spacing();
        for run in &self.runs {
            let scale = fonts[run.instance].scale;
            let glyphs = self.shaper.shape(&fonts[run.instance], run, text);
            // The pen counts whole font units, so that no error builds up along a run.
            let (mut pen, mut gaps) = (0i64, 0u32);
            for cluster in glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
                let (start, origin) = (pen, line.advance + gaps as f32 * spacing);
                for &ShapedGlyph { id, advance, offset: [dx, dy], .. } in cluster {
                    let key = GlyphKey::new(run.instance, id);
                    if let Some(ink) = fonts.ink(key) {
                        let x = origin + (pen + i64::from(dx)) as f32 * scale;
                        let y = -i64::from(dy) as f32 * scale;
                        line.glyphs.push(ink.place(key, x, y, &mut line.bounds));
                    }
                    pen += i64::from(advance);
                }
                let is_joined = run.script.is_some_and(is_cursive)
                    && !text[cluster[0].cluster..].starts_with(' ');
                let gap = u32::from(pen != start && !is_joined);
                gaps += gap;
                on_cluster(cluster[0].cluster, (pen - start) as f32 * scale + gap as f32 * spacing);
            }
            line.advance += pen as f32 * scale + gaps as f32 * spacing;
        }
    }

    /// Appends the runs of one span, from left to right.
    fn add_runs(
        &mut self,
        fonts: &mut Fonts,
        style: FontStyle,
        text: &str,
        span: Range<usize>,
        is_rtl: bool,
    ) {
        let first = self.runs.len();
        let ligatures = style.spacing() == 0.0;
        let small_caps = fonts.styles.selection(style.selection).small_caps;
        if let Some(instance) = fonts.primary(style.selection)
            && text[span.clone()].bytes().all(|byte| fonts[instance].has_ascii(byte))
        {
            let (bytes, script) = (span, None);
            return self.runs.push(Run { bytes, instance, script, is_rtl, ligatures, small_caps });
        }
        // Spaces and punctuation take the script before them, or at the start the one after.
        let mut script = text[span.clone()].chars().find_map(script_of);
        for (offset, cluster) in text[span.clone()].grapheme_indices(true) {
            let bytes = span.start + offset..span.start + offset + cluster.len();
            script = cluster.chars().find_map(script_of).or(script);
            let Some(instance) = fonts.for_cluster(style.selection, Cluster::new(cluster)) else {
                continue;
            };
            match self.runs[first..].last_mut() {
                Some(run) if (run.instance, run.script) == (instance, script) => {
                    run.bytes.end = bytes.end;
                }
                _ => self.runs.push(Run { bytes, instance, script, is_rtl, ligatures, small_caps }),
            }
        }
        if is_rtl {
            self.runs[first..].reverse();
        }
    }
}
