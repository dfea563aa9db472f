//! Reads a map and all the files that it names. XML and JSON become one kind of tree first.

mod data;
mod json;
mod layers;
mod objects;
mod tilesets;
mod values;

use std::{collections::HashMap, path::PathBuf};

use fellswoop_record::{Color, Image, limits};

use super::{
    Layer, Map, Object, Orientation, Tileset,
    grid::{Area, Grid, Stagger},
    tiles::{Chunk, Tiles},
    tileset::Tilesets,
};
use crate::{
    document::{Element, Flaw, Read},
    source::Source,
};

/// The parts of a map that have been read so far.
struct Reader {
    size: [u32; 2],
    tilesets: Vec<Tileset>,
    layers: Vec<Layer>,
    /// Of each tile layer.
    chunks: Vec<Vec<Chunk>>,
    /// Of each tileset that has a file.
    first_ids: HashMap<PathBuf, u32>,
    templates: HashMap<PathBuf, Object>,
    /// By file and transparent colour.
    images: HashMap<(PathBuf, Option<Color>), Image>,
}

pub(super) fn map(source: &Source<'_>) -> Read<Map> {
    let root = parse(source, "map")?;
    let (size, grid) = ([root.need("width")?, root.need("height")?], grid(&root)?);
    data::check_claim(data::claimed_tiles(&root, size), source.bytes().len())?;
    let (tilesets, layers, chunks, first_ids, templates, images) = Default::default();
    let mut reader = Reader { size, tilesets, layers, chunks, first_ids, templates, images };
    // Every tileset is tried, so that a page fetches the images of all of them at once.
    let added: Vec<_> = root.all("tileset").map(|set| reader.add_tileset(source, set)).collect();
    added.into_iter().collect::<Read<()>>()?;
    reader.add_layers(source, &root, None)?;

    let Reader { tilesets, mut layers, chunks, .. } = reader;
    let (tilesets, all_chunks) = (Tilesets::new(tilesets), chunks.iter().flatten());
    let (frame, area) = if root.flag("infinite", false)? {
        let used = all_chunks.filter_map(Chunk::used_blocks).reduce(Area::union);
        let area = used.unwrap_or(Area::new([0, 0], [1, 1])?);
        (area, area)
    } else {
        let frame = Area::new([0, 0], size)?;
        if frame.len() == 0 {
            return Err(Flaw::new("a map needs at least one column and one row"));
        }
        (frame, all_chunks.map(|chunk| chunk.area).fold(frame, Area::union))
    };
    data::check_claim(area.len().saturating_mul(chunks.len().max(1) as u64), source.bytes().len())?;
    super::layer::prepare(&mut layers)?;
    let parallax_origin = root.pair(["parallaxoriginx", "parallaxoriginy"], 0.0)?;
    Ok(Map {
        tiles: Tiles::new(grid, area, &tilesets, &layers, chunks)?,
        object_banks: super::draw::object_banks(&tilesets, &layers)?,
        grid,
        frame,
        tilesets,
        layers,
        background: root.color("backgroundcolor")?,
        class: root.string("class"),
        properties: root.properties()?,
        parallax_origin,
        view_center: parallax_origin,
    })
}

/// The root of a file that should be a map, a tileset or a template.
fn parse<'a>(source: &'a Source<'_>, expected: &str) -> Read<Element<'a>> {
    let text = source.text()?;
    let root = match text.trim_start().as_bytes() {
        [b'<', ..] => Element::from_xml(text, data::adopt)?,
        [b'{', ..] => json::root(text)?,
        _ => return Err(Flaw::new(format_args!("expected a Tiled {expected}, in XML or JSON"))),
    };
    if root.name != expected {
        return Err(Flaw::new(format_args!(
            "expected a Tiled {expected}, but found a {}",
            root.name
        )));
    }
    want_files(source, &root);
    Ok(root)
}

fn want_files(source: &Source<'_>, element: &Element<'_>) {
    source.want(["source", "image", "template"].into_iter().filter_map(|key| element.get(key)));
    element.children.iter().for_each(|child| want_files(source, child));
}

fn grid(map: &Element<'_>) -> Read<Grid> {
    let side = |key| match map.need(key)? {
        pixels @ 1..=limits::IMAGE_SIDE => Ok(pixels),
        _ => Err(map.bad(key)),
    };
    let orientation = match map.get("orientation") {
        None | Some("orthogonal") => Orientation::Orthogonal,
        Some("isometric") => Orientation::Isometric,
        Some("staggered") => Orientation::Staggered,
        Some("hexagonal") => Orientation::Hexagonal,
        Some(_) => return Err(map.bad("orientation")),
    };
    let order = map.get("renderorder").unwrap_or_default();
    let is_hexagonal = orientation == Orientation::Hexagonal;
    Ok(Grid {
        orientation,
        tile: [side("tilewidth")?, side("tileheight")?],
        rows: map.need("height")?,
        backwards: [order.starts_with("left"), order.ends_with("up")],
        stagger: Stagger {
            axis: usize::from(map.get("staggeraxis") != Some("x")),
            shifts_even: map.get("staggerindex") == Some("even"),
            side: if is_hexagonal { map.or("hexsidelength", 0)? } else { 0 },
        },
    })
}
