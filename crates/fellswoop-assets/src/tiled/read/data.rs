//! A tile layer's numbers, in each of their encodings.

use std::io::{self, Read as _};

use base64::{Engine, engine::general_purpose::STANDARD};
use fellswoop_record::limits;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::{
    document::{Element, Flaw, Read},
    image::BEST_COMPRESSION,
    tiled::{grid::Area, tiles::Chunk},
};

/// However small its file, a map may have this many tiles.
const TRUSTED_TILES: u64 = 1 << 24;

/// How many tiles a map may still claim.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    tiles: u64,
    bytes: usize,
}

impl Allowance {
    pub(super) fn for_file(bytes: usize) -> Self {
        Self {
            tiles: (TRUSTED_TILES + bytes as u64 * BEST_COMPRESSION / 4).min(limits::TILES),
            bytes,
        }
    }

    pub(super) fn take(&mut self, [columns, rows]: [u32; 2], layers: usize) -> Read<()> {
        let tiles = (u64::from(columns) * u64::from(rows)).saturating_mul(layers as u64);
        self.tiles = self.tiles.checked_sub(tiles).ok_or_else(|| {
            let (limit, bytes) = (Self::for_file(self.bytes).tiles, self.bytes);
            Flaw::new(format_args!(
                "with {columns}×{rows} tiles, the layers together are past the limit of {limit} \
                 for a file of {bytes} bytes"
            ))
        })?;
        Ok(())
    }
}

/// Keeps of a `<tile gid="1"/>` only its number, as if the layer were in CSV.
pub(super) fn adopt<'a>(parent: &mut Element<'a>, child: Element<'a>) {
    if child.name == "tile" && matches!(&*parent.name, "data" | "chunk") {
        parent.text.to_mut().extend([child.get("gid").unwrap_or("0"), ","]);
    } else {
        parent.children.push(child);
    }
}

/// A finite layer is one chunk.
pub(super) fn chunks(
    layer: &Element<'_>,
    map_size: [u32; 2],
    allowance: &mut Allowance,
) -> Read<Vec<Chunk>> {
    let data = layer.child("data").unwrap_or(layer);
    let mut chunk = |place: &Element<'_>, text: &str| {
        let size = [place.or("width", map_size[0])?, place.or("height", map_size[1])?];
        let area = Area::new([place.or("x", 0)?, place.or("y", 0)?], size)?;
        allowance.take(size, 1)?;
        let tiles = decode(data, text, area.len())?;
        if tiles.len() != area.len() {
            let ([columns, rows], found) = (size, tiles.len());
            let found = if found > area.len() { "more".into() } else { found.to_string() };
            return Err(Flaw::new(format_args!(
                "expected {columns}×{rows} tiles, but found {found}"
            )));
        }
        Ok(Chunk { area, tiles })
    };
    match data.text.trim() {
        "" => data.all("chunk").map(|part| chunk(part, &part.text)).collect(),
        whole => Ok(vec![chunk(layer, whole)?]),
    }
}

/// Memory grows only as tiles are found, and little past the number that was claimed.
fn decode(data: &Element<'_>, text: &str, claimed: usize) -> Read<Vec<u32>> {
    match data.get("encoding") {
        None | Some("csv") => return csv(text),
        Some("base64") => {}
        Some(_) => return Err(data.bad("encoding")),
    }
    let damaged = |cause: &dyn std::fmt::Display| Flaw::new(format_args!("damaged tiles: {cause}"));
    let digits: String = text.split_ascii_whitespace().collect();
    let packed = &STANDARD.decode(digits).map_err(|error| damaged(&error))?[..];
    let unpacked: Box<dyn io::Read> = match data.get("compression") {
        None => Box::new(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(GzDecoder::new(packed)),
        Some("zstd") => Box::new(StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
        Some(_) => return Err(data.bad("compression")),
    };
    words(unpacked, claimed + 1).map_err(|error| damaged(&error))
}

fn words(mut bytes: impl io::Read, most: usize) -> io::Result<Vec<u32>> {
    const AT_A_TIME: usize = 1 << 14;
    let (mut words, mut part) = (Vec::new(), Vec::new());
    loop {
        part.clear();
        let wanted = 4 * AT_A_TIME.min(most - words.len());
        if bytes.by_ref().take(wanted as u64).read_to_end(&mut part)? < 4 {
            return Ok(words);
        }
        words.extend(part.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
    }
}

fn csv(text: &str) -> Read<Vec<u32>> {
    const NONE: u64 = u64::MAX;
    let (mut tiles, mut number) = (Vec::new(), NONE);
    for byte in text.bytes().chain([b',']) {
        match byte {
            b'0'..=b'9' if number == NONE => number = u64::from(byte - b'0'),
            b'0'..=b'9' if number <= u32::MAX.into() => {
                number = number * 10 + u64::from(byte - b'0')
            }
            b',' | b' ' | b'\t' | b'\r' | b'\n' if number == NONE => {}
            b',' | b' ' | b'\t' | b'\r' | b'\n' if number <= u32::MAX.into() => {
                tiles.push(std::mem::replace(&mut number, NONE) as u32);
            }
            _ => {
                return Err(Flaw::new(format_args!(
                    "entry {} is not a tile's number",
                    tiles.len() + 1
                )));
            }
        }
    }
    Ok(tiles)
}
