//! Real sheets and palettes, against the pictures that came with them.

use std::{fs, path::Path};

use fellswoop::{
    Canvas, Color, CpuRenderer, Image, Pixmap, Sheet, Sprite, load_image, load_indexed_image,
    load_indexed_sheet, load_palette, load_sheet,
};
use serde_json::Value;

use crate::{conclude, shared};

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Checks each file of a folder that has one of these extensions.
fn each_file(folder: &str, extensions: &[&str], check: impl Fn(&Path) -> Outcome) {
    let Some(path) = shared(folder, folder) else { return };
    let paths = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| extensions.iter().any(|e| path.extension().unwrap() == *e));
    let fault = |path: &Path| Some(format!("{}: {}", path.display(), check(path).err()?));
    conclude(folder, paths.map(|path| fault(&path)).collect());
}

fn drawn([width, height]: [u32; 2], record: impl FnOnce(&mut Canvas)) -> Vec<Color> {
    let (mut canvas, mut pixmap) = (Canvas::new(), Pixmap::new(width, height).unwrap());
    record(&mut canvas);
    assert_eq!(CpuRenderer::with_threads(1).flush(&mut canvas, &mut pixmap).unwrap().skipped, []);
    pixmap.to_image().pixels().unwrap().to_vec()
}

/// Both are drawn, so that colour under no alpha plays no part.
fn check_cell(sheet: &Sheet, cell: u32, expected: &Image) -> Outcome {
    let size = [expected.width(), expected.height()];
    let actual = drawn(size, |c| c.draw_sprite(sheet.bank(), Sprite::new(cell, 0.0, 0.0)));
    let is_same = sheet.bank().size(cell)? == size
        && actual == drawn(size, |c| c.draw_image(expected, 0.0, 0.0));
    if is_same { Ok(()) } else { Err(format!("cell {cell} differs").into()) }
}

/// A frame of a JSON sheet, pixel by pixel from its page.
fn restored(frame: &Value, page: &Image) -> Image {
    let number = |part: &str, name: &str| frame[part][name].as_u64().unwrap() as u32;
    let [x, y, width, height] = ["x", "y", "w", "h"].map(|name| number("frame", name));
    let mut image = Image::new(number("sourceSize", "w"), number("sourceSize", "h")).unwrap();
    for (u, v) in (0..height).flat_map(|v| (0..width).map(move |u| (u, v))) {
        let (x, y) =
            if frame["rotated"] == true { (x + height - 1 - v, y + u) } else { (x + u, y + v) };
        let (u, v) = (u + number("spriteSourceSize", "x"), v + number("spriteSourceSize", "y"));
        image.set_pixel(u, v, page.pixels().unwrap()[(y * page.width() + x) as usize]).unwrap();
    }
    image
}

fn check_json(path: &Path) -> Outcome {
    let (sheet, json): (_, Value) = (load_sheet(path)?, serde_json::from_slice(&fs::read(path)?)?);
    let page = path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
    let page = path.with_file_name(page).with_extension("png");
    let frames: Vec<_> = match &json["frames"] {
        Value::Object(frames) => frames.iter().map(|(name, frame)| (&**name, frame)).collect(),
        frames => frames
            .as_array()
            .unwrap()
            .iter()
            .map(|f| (f["filename"].as_str().unwrap(), f))
            .collect(),
    };
    let indexed = load_indexed_image(&page, None).is_ok().then(|| load_indexed_sheet(path, None));
    let (page, indexed) = (load_image(page)?, indexed.transpose()?);
    for (name, frame) in frames {
        let cell = sheet.cell(name).ok_or_else(|| format!("it lacks {name}"))?;
        let expected = restored(frame, &page);
        [&sheet]
            .into_iter()
            .chain(&indexed)
            .try_for_each(|sheet| check_cell(sheet, cell, &expected))?;
        let pivot = frame.get("pivot").or(frame.get("anchor"));
        let pivot =
            ["x", "y"].map(|axis| pivot.map_or(0.0, |at| at[axis].as_f64().unwrap() as f32));
        assert_eq!(sheet.pivot(cell), fellswoop::Anchor::new(pivot[0], pivot[1]));
    }
    Ok(())
}

#[test]
fn texturepackers_frames_are_those_of_their_pages() {
    each_file("formats/atlas/texturepacker", &["json"], check_json);
}

#[test]
fn rotated_and_trimmed_frames_are_those_of_an_export_with_neither() {
    let Some(folder) = shared("TexturePacker", "formats/atlas/texturepacker") else { return };
    let [packed, plain] = ["building1@2x.json", "multi-pack-1.json"]
        .map(|name| load_sheet(folder.join(name)).unwrap());
    let [ours, theirs] = [&packed, &plain].map(|sheet| sheet.animation("star").unwrap().cells());
    assert_eq!((ours, theirs), (&[1, 2, 3, 4][..], &[1, 2, 3, 4][..]));
    for cell in 1..=4 {
        check_cell(&packed, cell, &plain.bank().cell_image(cell).unwrap()).unwrap();
    }
}

#[test]
fn aseprites_exports_are_those_of_their_pages_and_of_their_sources() {
    each_file("formats/atlas/aseprite-json", &["json", "ase", "aseprite"], |path| {
        if path.extension().unwrap() == "json" {
            return check_json(path);
        }
        let exports = ["json", "aseprite.json"].map(|extension| path.with_extension(extension));
        let export = load_sheet(exports.iter().find(|path| path.exists()).unwrap())?;
        let source = load_sheet(path)?;
        assert_eq!(
            (source.timeline(), source.animations()),
            (export.timeline(), export.animations())
        );
        let mut cells = source.timeline().cells().iter();
        cells.try_for_each(|&cell| check_cell(&source, cell, &export.bank().cell_image(cell)?))
    });
}

#[test]
fn aseprites_files_flatten_to_their_reference_images() {
    each_file("formats/atlas/aseprite", &["aseprite"], |path| {
        let (sheet, stem) = (load_sheet(path)?, path.file_stem().unwrap().display());
        let indexed = load_indexed_sheet(path, None).ok();
        assert_eq!(indexed.is_some(), path.ends_with("indexed.aseprite"));
        let numbered = (0..9).map(|cell| (cell, format!("{stem}_0{}.png", cell + 1)));
        let names = numbered.chain([(0, format!("{stem}.png"))]);
        let pictures: Vec<_> = names
            .filter_map(|(cell, name)| Some((cell, load_image(path.with_file_name(name)).ok()?)))
            .collect();
        assert!(!pictures.is_empty());
        for sheet in [&sheet].into_iter().chain(&indexed) {
            pictures.iter().try_for_each(|(cell, picture)| check_cell(sheet, *cell, picture))?;
        }
        Ok(())
    });
}

#[test]
fn palettes_have_their_published_colours() {
    each_file("formats/palette", &["gpl", "pal", "hex"], |path| {
        // How many colours there are, and the second and the sixteenth.
        let (count, second, sixteenth) = match path.file_name().unwrap().to_str().unwrap() {
            "arnev-20-16.pal" => (16, 0x9d9d9d, 0xb2dcef),
            "db16-comments.gpl" => (16, 0x442434, 0xdeeed6),
            "db32.gpl" | "db32.hex" => (32, 0x222034, 0x3f3f74),
            "db32.pal" => (256, 0x222034, 0x3f3f74),
            "sweetie-16.pal" => (16, 0x5d275d, 0x333c57),
            _ => return Err("nothing is known of it".into()),
        };
        let (palette, hex) = (load_palette(path)?, load_palette(path.with_file_name("db32.hex"))?);
        let colors = palette.colors();
        assert_eq!(
            (colors.len(), colors[1], colors[15]),
            (count, Color::hex(second), Color::hex(sixteenth))
        );
        assert!(count == 16 || colors[..32] == *hex.colors());
        Ok(())
    });
}
