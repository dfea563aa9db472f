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

/// The most tiles that a file of some size may claim: any that Deflate could make of it, up to
/// four layers of 4,096², and past that only what a real map's variety would leave room for.
fn most_tiles(bytes: u64) -> u64 {
    ((1 << 24) + bytes * BEST_COMPRESSION / 4).min((1 << 26) + bytes * 16).min(limits::TILES)
}

pub(super) fn check_claim(tiles: u64, bytes: usize) -> Read<()> {
    match most_tiles(bytes as u64) {
        most if tiles <= most => Ok(()),
        most => Err(Flaw::new(format_args!(
            "it claims {tiles} tiles, which is past the limit of {most} for a file of {bytes} bytes"
        ))),
    }
}

/// How many tiles the layers within an element say that they list, before any is decoded.
pub(super) fn claimed_tiles(element: &Element<'_>, map_size: [u32; 2]) -> u64 {
    let counts: Vec<u64> = match &*element.name {
        // A layer that cannot be measured is refused when it is read.
        "layer" => Vec::from_iter(
            parts(element, map_size).into_iter().flatten().map(|(area, _)| area.len()),
        ),
        _ => element.children.iter().map(|child| claimed_tiles(child, map_size)).collect(),
    };
    counts.into_iter().fold(0, u64::saturating_add)
}

/// Keeps of a `<tile gid="1"/>` only its number, as if the layer were in CSV.
pub(super) fn adopt<'a>(parent: &mut Element<'a>, child: Element<'a>) {
    if child.name == "tile" && matches!(&*parent.name, "data" | "chunk") {
        parent.text.to_mut().extend([child.get("gid").unwrap_or("0"), ","]);
    } else {
        parent.children.push(child);
    }
}

/// Where each chunk is, and its text. A finite layer is one chunk.
fn parts<'e>(layer: &'e Element<'_>, [columns, rows]: [u32; 2]) -> Read<Vec<(Area, &'e str)>> {
    let part = |place: &Element<'_>, text| {
        let size = [place.or("width", columns)?, place.or("height", rows)?];
        Ok((Area::new([place.or("x", 0)?, place.or("y", 0)?], size)?, text))
    };
    let data = layer.child("data").unwrap_or(layer);
    match data.text.trim() {
        "" => data.all("chunk").map(|chunk| part(chunk, &*chunk.text)).collect(),
        whole => Ok(vec![part(layer, whole)?]),
    }
}

pub(super) fn chunks(layer: &Element<'_>, map_size: [u32; 2]) -> Read<Vec<Chunk>> {
    let chunk = |(area, text): (Area, &str)| {
        let ([columns, rows], claimed) = (area.size, area.len() as usize);
        let tiles = decode(layer.child("data").unwrap_or(layer), text, claimed)?;
        let found = match tiles.len() {
            found if found == claimed => return Ok(Chunk { area, tiles }),
            found if found < claimed => found.to_string(),
            _ => "more".into(),
        };
        Err(Flaw::new(format_args!("expected {columns}×{rows} tiles, but found {found}")))
    };
    parts(layer, map_size)?.into_iter().map(chunk).collect()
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
