//! Other people's BMFonts, against glyphs that are copied pixel by pixel from their pages.

use std::{collections::HashMap, fs, path::Path};

use fellswoop::{Canvas, Color, Image, load_font, load_image};

use crate::{back_end::BackEnd, conclude, pixels::compare, shared};

const MARGIN: i32 = 20;

/// A font, the file in text or XML that says the same, its name, and a line with kerned pairs.
const CASES: [[&str; 4]; 6] = [
    ["anton/anton_latin.fnt", "anton/anton_latin.fnt", "Anton", "AVATAR, To Wy. jq"],
    [
        "press-start/PressStart2P.fnt",
        "press-start/PressStart2P.fnt",
        "PressStart2P",
        "Hi, \"you\" = 1",
    ],
    ["split/split_font.fnt", "split/split_font.fnt", "split_font", "ACBDDA"],
    ["three-forms/test-font-text.fnt", "three-forms/test-font-text.fnt", "Cute Dino", "FJJF"],
    ["three-forms/test-font-xml.fnt", "three-forms/test-font-text.fnt", "Cute Dino", "FJJF"],
    ["three-forms/test-font-binary.fnt", "three-forms/test-font-text.fnt", "Cute Dino", "FJJF"],
];

#[test]
fn every_font_is_laid_out_as_its_file_says() {
    let Some(folder) = shared("BMFont", "formats/bmfont") else { return };
    for back_end in BackEnd::all() {
        let faults = CASES.map(|[font, plain, family, line]| {
            let (expected, size, width) = copy_glyphs(&folder.join(plain), line);
            let mut canvas = Canvas::new();
            canvas.add_font(&load_font("", folder.join(font)).unwrap());
            canvas.set_font(&format!("{size}px '{family}'"));
            canvas.set_text_baseline("top");
            canvas.set_fill("white");
            canvas.fill_text(line, MARGIN as f32, MARGIN as f32);
            assert_eq!(canvas.measure_text(line).width, width as f32, "{font}");
            let drawn = back_end.draw(&mut canvas, expected.width(), expected.height());
            compare(&drawn, &expected).err().map(|fault| format!("{font}: {fault}"))
        });
        conclude(&format!("BMFont on {back_end}"), faults.into());
    }
}

/// The picture of a line, the font's size, and the line's width.
fn copy_glyphs(path: &Path, line: &str) -> (Image, i32, i32) {
    let text = fs::read_to_string(path).unwrap().replace(['<', '>', '"', '/'], "");
    let tags: Vec<HashMap<_, _>> = (text.lines())
        .map(|line| {
            line.split_whitespace()
                .map(|word| word.split_once('=').unwrap_or(("tag", word)))
                .rev()
                .collect()
        })
        .collect();
    let find = |wanted: &[(&str, String)]| {
        tags.iter()
            .find(|tag| wanted.iter().all(|(key, value)| tag.get(key) == Some(&value.as_str())))
    };
    let number = |tag: &HashMap<&str, &str>, key| tag[key].parse::<i32>().unwrap();

    let (mut sums, mut pen, mut previous) = (vec![[0.0_f32; 4]; 600 * 120], 0, 0);
    for code in line.chars().map(u32::from) {
        let pair = find(&[("first", previous.to_string()), ("second", code.to_string())]);
        pen += pair.map_or(0, |pair| number(pair, "amount"));
        let glyph = find(&[("tag", "char".into()), ("id", code.to_string())]).unwrap();
        let page = find(&[("tag", "page".into()), ("id", glyph["page"].into())]).unwrap();
        let page = load_image(path.with_file_name(page["file"])).unwrap();
        let is_grey = page.pixels().unwrap().iter().all(|pixel| pixel.a == 255);
        let [x, y, width, height, right, down, advance] =
            ["x", "y", "width", "height", "xoffset", "yoffset", "xadvance"]
                .map(|key| number(glyph, key));
        for (across, below) in (0..width * height).map(|i| (i % width, i / width)) {
            let Color { r, g, b, a } =
                page.pixels().unwrap()[((y + below) * page.width() as i32 + x + across) as usize];
            let (color, alpha) = if is_grey { ([255; 4], r) } else { ([r, g, b, 255], a) };
            let sum =
                &mut sums[((MARGIN + down + below) * 600 + MARGIN + pen + right + across) as usize];
            for (sum, level) in sum.iter_mut().zip(color) {
                *sum += (f32::from(level) - *sum) * f32::from(alpha) / 255.0;
            }
        }
        (pen, previous) = (pen + advance, code);
    }
    assert!(sums.iter().filter(|sum| sum[3] > 200.0).count() > 100);
    let straight = |[r, g, b, a]: [f32; 4]| {
        let [r, g, b] = [r, g, b].map(|level| (level * 255.0 / a).round() as u8);
        Color::rgba(r, g, b, a.round() as u8)
    };
    let picture = Image::from_pixels(600, 120, sums.into_iter().map(straight).collect()).unwrap();
    (picture, number(find(&[("tag", "info".into())]).unwrap(), "size"), pen)
}
