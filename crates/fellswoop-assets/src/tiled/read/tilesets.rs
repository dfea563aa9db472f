//! Tilesets, inside the map or in files of their own, and their images.

use std::collections::BTreeMap;

use fellswoop_record::{Anchor, Bank, Cell, Color, Image, ResourceError};

use super::{Reader, parse};
use crate::{
    document::{Element, Flaw, Read},
    source::Source,
    tiled::{
        TileInfo, Tileset,
        tileset::{Cutting, Fit},
    },
};

impl Reader {
    pub(super) fn add_tileset(&mut self, source: &Source<'_>, element: &Element<'_>) -> Read<()> {
        let first_id = element.or("firstgid", 1)?;
        if let Some(name) = element.get("source") {
            self.first_ids.insert(source.key(name), first_id);
        }
        let tileset = self.tileset(source, element)?;
        self.tilesets.push(Tileset { first_id, ..tileset });
        Ok(())
    }

    /// Where a template's tileset starts among the map's. If the map lacks it, it goes last.
    pub(super) fn first_id_of(&mut self, template: &Source<'_>, name: &str) -> Read<u32> {
        let key = template.key(name);
        if !self.first_ids.contains_key(&key) {
            let ends = self.tilesets.iter().map(|set| set.first_id.saturating_add(set.end()));
            let first_id = ends.max().unwrap_or(1);
            let tileset = self.outer_tileset(template, name)?;
            self.tilesets.push(Tileset { first_id, ..tileset });
            self.first_ids.insert(key.clone(), first_id);
        }
        Ok(self.first_ids[&key])
    }

    fn outer_tileset(&mut self, referrer: &Source<'_>, name: &str) -> Read<Tileset> {
        let source = referrer.open(name)?;
        let tileset = parse(&source, "tileset").and_then(|root| self.tileset(&source, &root));
        Ok(tileset.map_err(|flaw| flaw.of(&source))?)
    }

    fn tileset(&mut self, source: &Source<'_>, element: &Element<'_>) -> Read<Tileset> {
        if let Some(name) = element.get("source") {
            return self.outer_tileset(source, name);
        }
        let cutting = self.image(source, element)?.map(|image| cutting(element, image));
        let offset = element.child("tileoffset").map(|offset| offset.pair(["x", "y"], 0.0));
        let mut tiles = BTreeMap::new();
        for tile in element.all("tile") {
            let id: u32 = tile.need("id")?;
            self.add_to_tile(source, tile, tiles.entry(id).or_default())
                .map_err(|flaw| flaw.within(format_args!("tile {id}")))?;
        }
        Ok(Tileset {
            name: element.string("name"),
            class: element.string("class"),
            first_id: 0,
            offset: offset.transpose()?.unwrap_or_default(),
            properties: element.properties()?,
            tiles,
            cutting: cutting.transpose()?,
            fills_grid: element.get("tilerendersize") == Some("grid"),
            fit: match element.get("fillmode") {
                Some("preserve-aspect-fit") => Fit::Within,
                _ => Fit::Stretch,
            },
            object_anchor: object_anchor(element)?,
        })
    }

    fn add_to_tile(
        &mut self,
        source: &Source<'_>,
        tile: &Element<'_>,
        info: &mut TileInfo,
    ) -> Read<()> {
        info.class.extend(tile.class());
        info.properties.append(&mut tile.properties()?);
        for group in tile.all("objectgroup") {
            info.objects.append(&mut self.objects(source, group)?);
        }
        for frame in tile.all("animation").flat_map(|animation| animation.all("frame")) {
            info.frames.push((frame.need("tileid")?, frame.need("duration")?));
        }
        if let Some(image) = self.image(source, tile)? {
            let (x, y) = (tile.or("x", 0)?, tile.or("y", 0)?);
            let area = Cell::new(
                x,
                y,
                tile.or("width", image.width())?,
                tile.or("height", image.height())?,
            );
            if area.width == 0 || area.height == 0 {
                return Err(Flaw::new("it has no pixels"));
            }
            info.picture = Some(Bank::from_cells(&image, [area])?);
        }
        Ok(())
    }

    /// The image of a tileset, a tile or a layer, with its transparent colour taken out.
    pub(super) fn image(
        &mut self,
        source: &Source<'_>,
        owner: &Element<'_>,
    ) -> Read<Option<Image>> {
        let (name, clear) = match owner.child("image") {
            Some(image) if image.child("data").is_some() => {
                return Err(Flaw::new("an image is embedded, and must be a file of its own"));
            }
            Some(image) => (image.get("source"), image.color("trans")?),
            None => (owner.get("image"), owner.color("transparentcolor")?),
        };
        let Some(name) = name else { return Ok(None) };
        let key = (source.key(name), clear);
        if !self.images.contains_key(&key) {
            let mut image = source.open(name)?.image()?;
            if let Some(clear) = clear {
                let pixels = image.rows_mut(0..image.height())?.iter_mut();
                pixels
                    .filter(|pixel| **pixel == clear)
                    .for_each(|pixel| *pixel = Color::TRANSPARENT);
            }
            self.images.insert(key.clone(), image);
        }
        Ok(Some(self.images[&key].clone()))
    }
}

/// As in Tiled, the image decides how many tiles there are, whatever the file says.
fn cutting(tileset: &Element<'_>, image: Image) -> Read<Cutting> {
    let size @ [cell_width, cell_height] =
        [tileset.need("tilewidth")?, tileset.need("tileheight")?];
    let (width, height) = (image.width(), image.height());
    if cell_width == 0 || cell_height == 0 {
        return Err(ResourceError::EmptyGrid { cell_width, cell_height, width, height }.into());
    }
    Ok(Cutting {
        image,
        size,
        margin: tileset.or("margin", 0)?,
        spacing: tileset.or("spacing", 0)?,
    })
}

fn object_anchor(tileset: &Element<'_>) -> Read<Option<Anchor>> {
    const ALIGNMENTS: [&str; 9] = [
        "topleft",
        "top",
        "topright",
        "left",
        "center",
        "right",
        "bottomleft",
        "bottom",
        "bottomright",
    ];
    let anchor = |name| {
        let index = ALIGNMENTS.iter().position(|&known| known == name);
        let index = index.ok_or_else(|| tileset.bad("objectalignment"))?;
        Ok(Anchor::new((index % 3) as f32 / 2.0, (index / 3) as f32 / 2.0))
    };
    tileset.get("objectalignment").filter(|&name| name != "unspecified").map(anchor).transpose()
}
