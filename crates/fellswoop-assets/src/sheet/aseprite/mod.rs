//! Aseprite's own files. `aseprite-loader` parses their chunks, and the frames are flattened here:
//! its own renderer has no tile maps, cel opacity or groups, nor any bound on memory.

mod blend;
mod cel;
mod document;
mod flatten;

use aseprite_loader::binary::color_depth::ColorDepth;
use fellswoop_record::{Anchor, Image, Palette, Trim};

use self::{
    cel::Unpacker,
    document::Document,
    flatten::{Look, Stack},
};
use super::{
    Cause, Colors, Label, Sheet,
    layout::{Texels, assemble, number_distinct},
};
use crate::{
    ImageError,
    image::{BEST_COMPRESSION, TRUSTED_PIXELS},
};

/// How many times over a file may have its most pixels blended.
const MOST_OVERDRAW: u64 = 16;

pub(super) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

pub(super) fn read(bytes: &[u8], colors: Colors<'_>) -> Result<Sheet, Cause> {
    let document = Document::parse(bytes)?;
    let [width, height] = [document.header.width, document.header.height].map(u32::from);
    Image::check_size(width, height)?;
    let own;
    let texels = match (colors, document.header.color_depth) {
        (Colors::True, _) => Texels::Colors,
        (Colors::Indexed(Some(palette)), ColorDepth::Indexed) => Texels::Indices(palette),
        (Colors::Indexed(Some(palette)), _) => Texels::Nearest(palette),
        (Colors::Indexed(None), ColorDepth::Indexed) => {
            own = own_palette(&document)?;
            Texels::Indices(&own)
        }
        (Colors::Indexed(None), _) => return Err(ImageError::NotIndexed.into()),
    };

    let looks = document.frames.iter().map(|frame| Look::of(&document, frame));
    let (looks, cells) = number_distinct(looks.collect::<Result<Vec<_>, _>>()?);
    let stacks = looks.iter().map(|look| Stack::new(&document, look));
    let stacks: Vec<_> = stacks.collect::<Result<_, _>>()?;
    let most_pixels = (TRUSTED_PIXELS as u64).max(bytes.len() as u64 * BEST_COMPRESSION);
    check_cost(&stacks, most_pixels)?;

    let pieces: Vec<_> = stacks.iter().map(|stack| stack.piece).collect();
    let keeps_indices = matches!(texels, Texels::Indices(_));
    let mut unpacker = Unpacker::new(&document, keeps_indices);
    let bank = assemble(&pieces, &cells, texels, most_pixels, |number, area| {
        stacks[number].flatten(&mut unpacker, keeps_indices, area)
    })?;

    let seconds = document.frames.iter().map(|frame| f64::from(frame.milliseconds) / 1000.0);
    let mut labels: Vec<_> =
        seconds.map(|seconds| Label { name: None, pivot: Anchor::TOP_LEFT, seconds }).collect();
    PivotKey::apply(document.slices, &mut labels, |_| Trim { width, height, ..Trim::default() });
    let mut sheet = Sheet::new(bank, labels);
    sheet.add_tags(document.tags)?;
    Ok(sheet)
}

/// Linked cels and tiles let a few bytes stand for any number of pixels.
fn check_cost(stacks: &[Stack<'_>], most_pixels: u64) -> Result<(), Cause> {
    let mut work = 0_u64;
    for [held, own] in stacks.iter().map(Stack::cost) {
        work = work.saturating_add(own);
        if held > most_pixels || work > most_pixels * MOST_OVERDRAW {
            return Err("its cels claim too many pixels for the size of the file".into());
        }
    }
    Ok(())
}

/// That of the first frame. A background shows even the transparent index.
fn own_palette(document: &Document<'_>) -> Result<Palette, Cause> {
    let mut palette = Palette::literal(document.palettes[0].iter().copied())?;
    let clear = document.header.transparent_index;
    if !document.layers.iter().any(|layer| layer.is_shown && layer.is_background) {
        palette.set_transparent(clear, true)?;
    }
    Ok(palette)
}

/// Where a slice has its pivot, in pixels of the sprite, from one frame on.
pub(super) struct PivotKey {
    pub frame: u32,
    pub at: [f64; 2],
}

impl PivotKey {
    /// Only slices have pivots. If just one has, that is the pivot of the frames.
    pub(super) fn apply(
        slices: impl IntoIterator<Item = Vec<Self>>,
        labels: &mut [Label],
        trim: impl Fn(usize) -> Trim,
    ) {
        let mut slices = slices.into_iter().filter(|keys| !keys.is_empty());
        let (Some(mut keys), None) = (slices.next(), slices.next()) else { return };
        keys.sort_by_key(|key| key.frame);
        for (frame, label) in labels.iter_mut().enumerate() {
            let begun = keys.partition_point(|key| key.frame as usize <= frame);
            let ([x, y], Trim { width, height, .. }) =
                (keys[begun.saturating_sub(1)].at, trim(frame));
            label.pivot =
                Anchor::new((x / f64::from(width)) as f32, (y / f64::from(height)) as f32);
        }
    }
}
