//! The pixels of one layer in one frame: an image, or a map of tiles.

use std::{
    borrow::Cow,
    collections::{HashMap, hash_map::Entry},
    io::Read,
};

use aseprite_loader::binary::{
    chunks::{
        cel::{CelChunk, CelContent},
        tileset::TilesetChunk,
    },
    color_depth::ColorDepth,
};
use fellswoop_record::{Color, limits};
use flate2::bufread::ZlibDecoder;

use super::document::{Document, Layer};
use crate::sheet::{Cause, layout::from_index};

/// A cel that shows, with its link followed.
#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    pub chunk: &'a CelChunk<'a>,
    pub layer: &'a Layer,
    tileset: Option<&'a TilesetChunk<'a>>,
    /// In pixels.
    pub size: [u64; 2],
}

impl<'a> Cel<'a> {
    pub(super) fn new(document: &'a Document<'a>, number: usize) -> Result<Self, Cause> {
        let chunk = &document.cels[number];
        let layer = &document.layers[usize::from(chunk.layer_index)];
        let tileset = layer.tileset.and_then(|id| document.tilesets.get(&id));
        let size = match (&chunk.content, tileset) {
            (CelContent::Image(image), _) => [image.width, image.height].map(u64::from),
            (
                &CelContent::CompressedTilemap { width, height, bits_per_tile: 32, .. },
                Some(set),
            ) => {
                [u64::from(width) * u64::from(set.width), u64::from(height) * u64::from(set.height)]
            }
            (CelContent::LinkedCel { .. }, _) => return Err("a cel is linked to a link".into()),
            _ => return Err("a cel is of an unknown kind, or has no tileset".into()),
        };
        Ok(Self { chunk, layer, tileset, size })
    }
}

/// Unpacks cels, and keeps their tilesets.
pub(super) struct Unpacker<'a> {
    document: &'a Document<'a>,
    keeps_indices: bool,
    tilesets: HashMap<u32, Vec<u8>>,
}

impl<'a> Unpacker<'a> {
    pub(super) fn new(document: &'a Document<'a>, keeps_indices: bool) -> Self {
        Self { document, keeps_indices, tilesets: HashMap::new() }
    }

    /// Gives `put` each pixel of a part of a cel, by its place in that part.
    pub(super) fn unpack(
        &mut self,
        cel: Cel<'_>,
        palette: usize,
        [[left, top], [width, height]]: [[usize; 2]; 2],
        mut put: impl FnMut(usize, usize, Color),
    ) -> Result<(), Cause> {
        let depth = self.document.header.color_depth;
        let bytes = depth.pixel_size().ok_or("its pixels are of an unknown kind")?;
        let table =
            if depth == ColorDepth::Indexed { self.table(cel.layer, palette) } else { Vec::new() };
        let color = |pixels: &[u8], at: usize| match pixels[at * bytes..][..bytes] {
            [r, g, b, a] => Color::rgba(r, g, b, a),
            [grey, a] => Color::rgba(grey, grey, grey, a),
            ref index => table[usize::from(index[0])],
        };
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        match (&cel.chunk.content, cel.tileset) {
            (CelContent::Image(image), _) => {
                let stride = usize::from(image.width);
                let len = (stride * (top + height)) as u64 * bytes as u64;
                let pixels = match image.compressed {
                    true => Cow::Owned(inflate(image.data, len)?),
                    false => Cow::Borrowed(image.data.get(..len as usize).ok_or(FEW_PIXELS)?),
                };
                places.for_each(|(x, y)| put(x, y, color(&pixels, (top + y) * stride + left + x)));
            }
            (content, Some(set)) => {
                let (map, pixels) = (Map::new(content, set)?, self.tileset(set, bytes)?);
                for (x, y) in places {
                    if let Some(at) = map.texel(left + x, top + y) {
                        put(x, y, color(pixels, at));
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// What each index stands for in a layer.
    fn table(&self, layer: &Layer, palette: usize) -> Vec<Color> {
        let (colors, clear) =
            (&self.document.palettes[palette], self.document.header.transparent_index);
        let color = |index: usize| match index as u8 {
            index if index == clear && !layer.is_background => Color::TRANSPARENT,
            index if self.keeps_indices => from_index(index),
            _ => colors.get(index).copied().unwrap_or_default(),
        };
        (0..limits::COLORS).map(color).collect()
    }

    fn tileset(&mut self, set: &TilesetChunk<'_>, bytes: usize) -> Result<&[u8], Cause> {
        Ok(match self.tilesets.entry(set.id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let tiles = set.tiles.as_ref().ok_or("its tileset is in another file")?;
                let each = u64::from(set.width) * u64::from(set.height) * bytes as u64;
                new.insert(inflate(tiles.data, each.saturating_mul(set.number_of_tiles.into()))?)
            }
        })
    }
}

/// A cel of tiles.
struct Map {
    tiles: Vec<u8>,
    columns: usize,
    tile_size: [usize; 2],
    tile_count: u32,
    /// The bits for a tile's number, and for its flips: across, down and diagonal.
    masks: [u32; 4],
}

impl Map {
    fn new(content: &CelContent<'_>, set: &TilesetChunk<'_>) -> Result<Self, Cause> {
        let &CelContent::CompressedTilemap {
            width,
            height,
            bitmask_tile_id: id,
            bitmask_x_flip: one,
            bitmask_y_flip: other,
            bitmask_diagonal_flip: diagonal,
            data,
            ..
        } = content
        else {
            return Err("a cel is of an unknown kind".into());
        };
        Ok(Self {
            tiles: inflate(data, 4 * u64::from(width) * u64::from(height))?,
            columns: width.into(),
            tile_size: [set.width.into(), set.height.into()],
            tile_count: set.number_of_tiles,
            // The parser has the two the wrong way round. Aseprite's higher bit is for x.
            masks: [id, one.max(other), one.min(other), diagonal],
        })
    }

    /// Where a pixel of the map is in the tileset, which is one column of tiles.
    fn texel(&self, x: usize, y: usize) -> Option<usize> {
        let ([width, height], [id, across, down, diagonal]) = (self.tile_size, self.masks);
        let tile = self.tiles.as_chunks().0[y / height * self.columns + x / width];
        let has = |mask: u32| u32::from_le_bytes(tile) & mask;
        let flipped = |at: usize, side: usize, mask| {
            if has(mask) == 0 { at % side } else { side - 1 - at % side }
        };
        let (x, y) = (flipped(x, width, across), flipped(y, height, down));
        let (x, y) = if has(diagonal) == 0 { (x, y) } else { (y, x) };
        (has(id) < self.tile_count && x < width && y < height)
            .then(|| (has(id) as usize * height + y) * width + x)
    }
}

const FEW_PIXELS: &str = "a cel or a tileset has fewer pixels than it claims";

/// The first `len` bytes. Memory is taken only as they arrive.
fn inflate(packed: &[u8], len: u64) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    let read = ZlibDecoder::new(packed).take(len).read_to_end(&mut bytes);
    match read.map_err(|error| format!("its pixels are damaged: {error}"))? as u64 {
        read if read == len => Ok(bytes),
        _ => Err(FEW_PIXELS.into()),
    }
}
