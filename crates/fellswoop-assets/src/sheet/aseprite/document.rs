//! The parts of an `.aseprite` file that decide how its frames look, with their pixels still packed.

use std::{collections::HashMap, ops::Range};

use aseprite_loader::binary::{
    blend_mode::BlendMode,
    chunks::{
        cel::{CelChunk, CelContent, parse_cel_chunk},
        layer::parse_layer_chunk,
        old_palette::parse_old_palette_chunk,
        palette::parse_palette_entry,
        slice::parse_slice_chunk,
        tags::{AnimationDirection, parse_tags_chunk},
        tileset::{TilesetChunk, parse_tileset_chunk},
    },
    color_depth::ColorDepth,
    errors::ParseResult,
    header::{Header, parse_header},
};
use fellswoop_record::{Color, limits};

use super::PivotKey;
use crate::{
    Direction,
    sheet::{Cause, animation::Tag},
};

/// How deeply groups of layers may lie within one another.
const GROUP_DEPTH: usize = 64;

const HAS_LAYER_OPACITY: u32 = 1;
const HAS_ISOLATED_GROUPS: u32 = 2;
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;

pub(super) struct Document<'a> {
    pub header: Header,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame>,
    /// Those of every frame.
    pub cels: Vec<CelChunk<'a>>,
    pub tilesets: HashMap<u32, TilesetChunk<'a>>,
    /// Of an indexed file: the first, and one more for each frame that changes it.
    pub palettes: Vec<Vec<Color>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Vec<PivotKey>>,
    /// The groups that the next layer may lie in, the outermost first.
    open_groups: Vec<usize>,
    /// By frame and layer.
    cel_numbers: HashMap<(usize, u16), usize>,
}

pub(super) struct Layer {
    /// With all its groups.
    pub is_shown: bool,
    pub is_background: bool,
    pub mode: BlendMode,
    pub opacity: u8,
    pub tileset: Option<u32>,
    /// Those round it that are flattened by themselves first, the outermost first.
    pub groups: Vec<usize>,
}

pub(super) struct Frame {
    pub milliseconds: u16,
    pub cels: Range<usize>,
    pub palette: usize,
}

impl<'a> Document<'a> {
    /// Frames and chunks are stepped through here, so that those that play no part go unparsed:
    /// user data, for one, can nest without limit.
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self, Cause> {
        let (mut rest, header) = parsed(parse_header(bytes), "header")?;
        let (layers, frames, cels, tilesets, tags, slices, open_groups, cel_numbers) =
            Default::default();
        let palettes = vec![Vec::new()];
        let mut document = Self {
            header,
            layers,
            frames,
            cels,
            tilesets,
            palettes,
            tags,
            slices,
            open_groups,
            cel_numbers,
        };
        for number in 0..header.frames {
            document.frame(&mut rest).map_err(|cause| format!("frame {number}: {cause}"))?;
        }
        Ok(document)
    }

    fn frame(&mut self, rest: &mut &'a [u8]) -> Result<(), Cause> {
        let (0xf1fa, body) = record(rest)? else { return Err("it is damaged".into()) };
        let ([_, _, low, high, ..], mut chunks) =
            body.split_first_chunk::<10>().ok_or(CUT_SHORT)?;
        let first_cel = self.cels.len();
        while !chunks.is_empty() {
            let (kind, data) = record(&mut chunks)?;
            self.chunk(kind, data)?;
        }
        #[expect(deprecated, reason = "the oldest files have no other duration")]
        let milliseconds = match u16::from_le_bytes([*low, *high]) {
            0 => self.header.speed,
            own => own,
        };
        let (cels, palette) = (first_cel..self.cels.len(), self.palettes.len() - 1);
        self.frames.push(Frame { milliseconds, cels, palette });
        Ok(())
    }

    fn chunk(&mut self, kind: u16, data: &'a [u8]) -> Result<(), Cause> {
        let is_indexed = self.header.color_depth == ColorDepth::Indexed;
        match kind {
            0x0004 | 0x0011 if is_indexed => {
                self.old_palette(data, if kind == 4 { 255 } else { 63 })?
            }
            0x2004 => self.layer(data)?,
            0x2005 => {
                let cel = parsed(parse_cel_chunk(data), "cel")?.1;
                self.cel_numbers.insert((self.frames.len(), cel.layer_index), self.cels.len());
                self.cels.push(cel);
            }
            0x2018 => self.tags(data)?,
            0x2019 if is_indexed => self.palette(data)?,
            0x2022 => {
                let keys = parsed(parse_slice_chunk(data), "slice")?.1.slice_keys.into_iter();
                let pivots = keys.filter_map(|key| {
                    let sum = |corner: i32, offset: i32| f64::from(corner) + f64::from(offset);
                    let at = [sum(key.x, key.pivot?.x), sum(key.y, key.pivot?.y)];
                    Some(PivotKey { frame: key.frame_number, at })
                });
                self.slices.push(pivots.collect());
            }
            0x2023 => {
                let tileset = parsed(parse_tileset_chunk(data), "tileset")?.1;
                self.tilesets.insert(tileset.id, tileset);
            }
            _ => {}
        }
        Ok(())
    }

    fn layer(&mut self, data: &[u8]) -> Result<(), Cause> {
        let layer = parsed(parse_layer_chunk(data), "layer")?.1;
        let (flags, has) = (layer.flags.bits(), |flag| self.header.flags & flag != 0);
        self.open_groups.truncate(layer.child_level.into());
        if self.open_groups.len() > GROUP_DEPTH {
            return Err(format!("its groups are past the limit of {GROUP_DEPTH} deep").into());
        }
        let is_in_view = self.open_groups.last().is_none_or(|&group| self.layers[group].is_shown);
        self.layers.push(Layer {
            is_shown: is_in_view && flags & (VISIBLE | REFERENCE) == VISIBLE,
            is_background: flags & BACKGROUND != 0,
            mode: layer.blend_mode,
            opacity: if has(HAS_LAYER_OPACITY) { layer.opacity } else { 255 },
            tileset: layer.tileset_index,
            groups: if has(HAS_ISOLATED_GROUPS) { self.open_groups.clone() } else { Vec::new() },
        });
        self.open_groups.push(self.layers.len() - 1);
        Ok(())
    }

    fn tags(&mut self, data: &[u8]) -> Result<(), Cause> {
        let tags = parsed(parse_tags_chunk(data), "tag")?.1.tags;
        self.tags.extend(tags.into_iter().map(|tag| Tag {
            name: tag.name.into(),
            first: (*tag.frames.start()).into(),
            last: (*tag.frames.end()).into(),
            direction: match tag.animation_direction {
                AnimationDirection::Forward | AnimationDirection::Unknown(_) => Direction::Forward,
                AnimationDirection::Reverse => Direction::Reverse,
                AnimationDirection::PingPong => Direction::PingPong,
                AnimationDirection::PingPongReverse => Direction::PingPongReverse,
            },
            passes: tag.animation_repeat.into(),
        }));
        Ok(())
    }

    /// Only the entries that change are there.
    fn palette(&mut self, data: &[u8]) -> Result<(), Cause> {
        let (head, mut entries) = data.split_first_chunk::<20>().ok_or(CUT_SHORT)?;
        let [_, first, last, ..] = bytemuck::cast::<_, [u32; 5]>(*head);
        for index in first..=last {
            let entry;
            (entries, entry) = parsed(parse_palette_entry(entries), "palette")?;
            let color = entry.color;
            self.set_color(
                index as usize,
                Color::rgba(color.red, color.green, color.blue, color.alpha),
            );
        }
        Ok(())
    }

    /// Some versions write this after the newer kind, without its alpha.
    fn old_palette(&mut self, data: &[u8], full: u32) -> Result<(), Cause> {
        let mut index = 0;
        for packet in parsed(parse_old_palette_chunk(data), "palette")?.1.packets {
            index += usize::from(packet.entries_to_skip);
            for color in packet.colors {
                let [r, g, b] = [color.red, color.green, color.blue]
                    .map(|level| (u32::from(level) * 255 / full) as u8);
                let known = self.palettes.last().and_then(|colors| colors.get(index));
                self.set_color(index, Color::rgba(r, g, b, known.map_or(255, |known| known.a)));
                index += 1;
            }
        }
        Ok(())
    }

    fn set_color(&mut self, index: usize, color: Color) {
        let latest = self.palettes.len() - 1;
        if index >= limits::COLORS || self.palettes[latest].get(index) == Some(&color) {
            return;
        }
        if self.frames.last().is_some_and(|frame| frame.palette == latest) {
            self.palettes.extend_from_within(latest..);
        }
        if let Some(colors) = self.palettes.last_mut() {
            colors.resize(colors.len().max(index + 1), Color::BLACK);
            colors[index] = color;
        }
    }

    /// The number of the cel that has this one's pixels, position and opacity.
    pub(super) fn original(&self, number: usize) -> Result<usize, Cause> {
        let CelChunk { layer_index, content, .. } = &self.cels[number];
        let &CelContent::LinkedCel { frame_position } = content else { return Ok(number) };
        let original = self.cel_numbers.get(&(frame_position.into(), *layer_index));
        Ok(*original.ok_or("a cel is linked to one that is not there")?)
    }
}

const CUT_SHORT: &str = "the file is cut short";

/// Takes a frame or a chunk: its size, its type, and then its content.
fn record<'a>(rest: &mut &'a [u8]) -> Result<(u16, &'a [u8]), Cause> {
    let size = u32::from_le_bytes(*rest.first_chunk().ok_or(CUT_SHORT)?);
    let record = rest.split_off(..size as usize).and_then(<[u8]>::split_first_chunk::<6>);
    let (&[.., low, high], content) = record.ok_or(CUT_SHORT)?;
    Ok((u16::from_le_bytes([low, high]), content))
}

fn parsed<'a, T>(result: ParseResult<'a, T>, part: &str) -> Result<(&'a [u8], T), Cause> {
    result.map_err(|_| format!("a {part} is damaged or cut short").into())
}
