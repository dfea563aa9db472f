//! A BMFont's tags, and the pages that they name, as a font.

use std::{collections::HashMap, path::PathBuf};

use fellswoop_record::{Bank, BitmapFont, BitmapGlyph, Cell, Font, Image, ResourceError};

use super::{coverage, forms};
use crate::{
    document::{Element, Flaw, Read},
    pack_images,
    source::Source,
};

pub(super) fn read(family: &str, source: &Source<'_>) -> Read<Font> {
    // Exporters write a face's name in the code page of their computer.
    let text = String::from_utf8_lossy(source.bytes());
    let text = text.trim_start_matches('\u{feff}');
    let tags = match forms::Form::of(source.bytes()) {
        Some(forms::Form::Text) => forms::text(text),
        Some(forms::Form::Xml) => forms::xml(text)?,
        Some(forms::Form::Binary) => forms::binary(source.bytes())?,
        None => return Err(Flaw::new("expected a BMFont, in text, XML or binary")),
    };
    let common = tags.child("common").ok_or_else(|| Flaw::new("a BMFont needs a `common` tag"))?;
    let info = tags.child("info").unwrap_or(common);
    let line_height: f32 = common.need("lineHeight")?;
    let base = common.number("base", line_height)?;
    let size =
        [info.number("size", 0.0)?.abs(), line_height].into_iter().find(|size| size.is_normal());
    let size = size.ok_or_else(|| common.bad("lineHeight"))?;

    let mut pages = Pages::new(source, &tags, common.or("packed", 0)? != 0)?;
    let mut glyphs = Vec::new();
    for tag in tags.all("char") {
        let id = tag.get("id").unwrap_or_default();
        let glyph = pages.glyph(tag).map_err(|flaw| flaw.within(format_args!("character {id}")))?;
        glyphs.extend(character(tag, "id")?.map(|character| (character, glyph)));
    }
    if glyphs.is_empty() {
        return Err(Flaw::new("it has no characters"));
    }
    let mut font = BitmapFont::new(&pages.into_bank()?, size, base, line_height - base);
    for (character, glyph) in glyphs {
        font.set_glyph(character, glyph)?;
    }
    for tag in tags.all("kerning") {
        if let Some(pair) = character(tag, "first")?.zip(character(tag, "second")?) {
            font.set_kerning(pair.into(), tag.number("amount", 0.0)?);
        }
    }
    let own_name =
        || info.get("face").ok_or_else(|| Flaw::new("it has no name of its own: give it one"));
    Ok(Font::from_bitmap(if family.is_empty() { own_name()? } else { family }, font))
}

/// The number −1 is for the glyph that stands in for those that are missing.
fn character(tag: &Element<'_>, key: &str) -> Read<Option<char>> {
    Ok(match tag.need::<i64>(key)? as u32 {
        u32::MAX => Some(char::REPLACEMENT_CHARACTER),
        number => char::from_u32(number),
    })
}

/// Opens each page when a glyph first needs it.
struct Pages<'a> {
    source: &'a Source<'a>,
    files: HashMap<u32, &'a str>,
    /// Whether each channel of a file is a page of its own.
    is_packed: bool,
    opened: HashMap<(PathBuf, Option<usize>), usize>,
    images: Vec<Image>,
    /// Each with the index of its image.
    cells: Vec<(usize, Cell)>,
}

impl<'a> Pages<'a> {
    fn new(source: &'a Source<'a>, tags: &'a Element<'_>, is_packed: bool) -> Read<Self> {
        let file = |page: &'a Element<'_>| {
            Ok((page.or("id", 0)?, page.get("file").ok_or_else(|| page.bad("file"))?))
        };
        let files: HashMap<_, _> = tags.all("page").map(file).collect::<Read<_>>()?;
        source.want(files.values().copied());
        let (opened, images, cells) = Default::default();
        Ok(Self { source, files, is_packed, opened, images, cells })
    }

    fn glyph(&mut self, tag: &Element<'_>) -> Read<BitmapGlyph> {
        let area =
            Cell::new(tag.need("x")?, tag.need("y")?, tag.need("width")?, tag.need("height")?);
        let (offset, advance) = (tag.pair(["xoffset", "yoffset"], 0.0)?, tag.need("xadvance")?);
        if area.width == 0 || area.height == 0 {
            return Ok(BitmapGlyph { cell: None, offset, advance });
        }
        let image = self.page(tag)?;
        Bank::from_cells(&self.images[image], [area])?;
        self.cells.push((image, area));
        Ok(BitmapGlyph { cell: Some(self.cells.len() as u32 - 1), offset, advance })
    }

    fn page(&mut self, tag: &Element<'_>) -> Read<usize> {
        let file = *self.files.get(&tag.or("page", 0)?).ok_or_else(|| tag.bad("page"))?;
        let bit = tag.or("chnl", 15)?;
        let channel = [4, 2, 1, 8].iter().position(|&known: &u8| self.is_packed && known == bit);
        let key = (self.source.key(file), channel);
        if !self.opened.contains_key(&key) {
            self.images.push(coverage::whiten(self.source.open(file)?.image()?, channel)?);
            self.opened.insert(key.clone(), self.images.len() - 1);
        }
        Ok(self.opened[&key])
    }

    fn into_bank(self) -> Result<Bank, ResourceError> {
        let pages = pack_images(&self.images)?;
        let moved = self.cells.into_iter().map(|(image, cell)| {
            let page = pages.cells()[image];
            Cell { x: page.x + cell.x, y: page.y + cell.y, ..cell }
        });
        Bank::from_cells(pages.image(), moved)
    }
}
