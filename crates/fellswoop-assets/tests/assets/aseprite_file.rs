//! Writes small `.aseprite` files, by the format's specification.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};

pub const VISIBLE: u16 = 1;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn dwords(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A frame or a chunk.
fn record(kind: u16, parts: &[Vec<u8>]) -> Vec<u8> {
    let content = parts.concat();
    [dwords(&[6 + content.len() as u32]), words(&[kind]), content].concat()
}

/// Each frame is its chunks, and lasts 100 ms more than the last. Index 1 is the transparent one.
pub fn file([width, height]: [u16; 2], bits: u16, flags: u32, frames: &[Vec<Vec<u8>>]) -> Vec<u8> {
    let mut bytes = words(&[0, 0, 0xa5e0, frames.len() as u16, width, height, bits]);
    bytes.extend(dwords(&[flags]));
    bytes.resize(128, 0);
    bytes[28] = 1;
    for (chunks, number) in frames.iter().zip(1_u32..) {
        let head = words(&[chunks.len() as u16, (number * 100) as u16, 0, 0, 0]);
        bytes.extend(record(0xf1fa, &[head, chunks.concat()]));
    }
    bytes
}

/// `kind` is 0 for images, 1 for a group and 2 for tiles.
pub fn layer(flags: u16, kind: u16, level: u16, mode: u16, opacity: u8) -> Vec<u8> {
    record(0x2004, &[words(&[flags, kind, level, 0, 0, mode, opacity.into(), 0, 0]), dwords(&[0])])
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z_index: i16,
}

impl Cel {
    pub fn at(layer: u16, x: i16, y: i16) -> Self {
        Self { layer, at: [x, y], opacity: 255, z_index: 0 }
    }

    fn chunk(self, kind: u16, content: Vec<u8>) -> Vec<u8> {
        let place = words(&[self.layer, self.at[0] as u16, self.at[1] as u16]);
        let order = words(&[kind, self.z_index as u16]);
        record(0x2005, &[place, vec![self.opacity], order, vec![0; 5], content])
    }

    pub fn image(self, size: [u16; 2], pixels: &[u8]) -> Vec<u8> {
        self.chunk(2, [words(&size), deflated(pixels)].concat())
    }

    pub fn link(self, frame: u16) -> Vec<u8> {
        self.chunk(1, words(&[frame]))
    }

    pub fn tiles(self, [columns, rows]: [u16; 2], tiles: &[u32]) -> Vec<u8> {
        let masks = dwords(&[0x1fff_ffff, 1 << 31, 1 << 30, 1 << 29]);
        let parts = [words(&[columns, rows, 32]), masks, vec![0; 10], deflated(&dwords(tiles))];
        self.chunk(3, parts.concat())
    }
}

pub fn tileset(count: u32, [width, height]: [u16; 2], pixels: &[u8]) -> Vec<u8> {
    let (head, packed) = (dwords(&[0, 2 | 4, count]), deflated(pixels));
    record(
        0x2023,
        &[head, words(&[width, height, 1]), vec![0; 16], dwords(&[packed.len() as u32]), packed],
    )
}

/// Sets the colours from index `first` on to these reds.
pub fn palette(first: u32, reds: &[u8]) -> Vec<u8> {
    let entries = reds.iter().flat_map(|&red| [0, 0, red, 0, 0, 255]).collect();
    record(0x2019, &[dwords(&[256, first, first + reds.len() as u32 - 1, 0, 0]), entries])
}

/// One tag, named `t`.
pub fn tag(first: u16, last: u16, direction: u8, passes: u16) -> Vec<u8> {
    let tag = [words(&[first, last]), vec![direction], words(&[passes]), vec![0; 10]].concat();
    record(0x2018, &[words(&[1, 0, 0, 0, 0]), tag, words(&[1]), b"t".into()])
}

pub fn slice_with_pivot(corner: [u32; 2], pivot: [u32; 2]) -> Vec<u8> {
    let key = dwords(&[0, corner[0], corner[1], 1, 1, pivot[0], pivot[1]]);
    record(0x2022, &[dwords(&[1, 2, 0]), words(&[0]), key])
}
