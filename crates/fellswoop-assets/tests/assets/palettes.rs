//! Palette files, and images that keep or get indices.

use fellswoop_assets::{Files, ImageError, decode_indexed_image, encode_png};
use fellswoop_record::{Bank, Cell, Color, Image, Palette};

const COLORS: [Color; 2] = [Color::rgb(1, 2, 3), Color::rgb(250, 16, 0)];

fn load(text: impl Into<Vec<u8>>) -> Result<Palette, String> {
    let files = Files::from_iter([("art/DAY.PAL", text.into())]);
    files.load_palette("art/DAY.PAL").map_err(|error| error.to_string())
}

#[test]
fn each_format_loads_the_same_however_it_was_saved() {
    for text in [
        "GIMP Palette\nName: a: b\nColumns: 4\n#\n  1   2   3\t7\n# 9 9 9\n250 16 0 Red: hot\n",
        "JASC-PAL\n0100\n2\n1 2 3 \n250 16 0 255\n",
        "010203\n#FA1000\n",
    ] {
        for saved in [
            text.into(),
            text.trim_end().into(),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("\n{}", text.replace('\n', "\n\n")),
        ] {
            assert_eq!(load(&*saved), Ok(Palette::new(COLORS).unwrap()), "{saved:?}");
        }
    }
    let with_alpha = load("GIMP Palette\nChannels: RGBA\n1 2 3 4 Mist").unwrap();
    assert_eq!(with_alpha.colors(), [Color::rgba(1, 2, 3, 4)]);
}

#[test]
fn a_broken_palette_names_its_file_line_and_cause() {
    for (text, cause) in [
        ("GIMP Palette\r\n\r\n1 2 256\r\n", "line 3: expected red, green and blue"),
        ("GIMP Palette\n1 2\n", "line 2"),
        ("JASC-PAL\n0100\n4000000000\n1 2 3\n", "has 4000000000 colours, but has 1"),
        ("JASC-PAL\n", "ends before"),
        ("010203\n+10203\n", "line 2"),
        ("RIFF....PAL data", "RIFF palette"),
        ("", "from 1 to 256 colours, not 0"),
        (&"010203\n".repeat(257), "from 1 to 256 colours, not 257"),
    ] {
        let message = load(text).unwrap_err();
        assert!(message.starts_with("art/DAY.PAL: ") && message.contains(cause), "{message}");
    }
}

/// Three by two, where indices 0 and 2 have one colour and index 1 is half transparent.
fn indexed_png(depth: png::BitDepth, rows: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 3, 2);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(&[9, 9, 9, 1, 2, 3, 9, 9, 9][..]);
    encoder.set_trns(&[255, 128][..]);
    encoder.write_header().unwrap().write_image_data(rows).unwrap();
    bytes
}

#[test]
fn an_indexed_png_keeps_its_indices_and_without_a_palette_its_look() {
    for (depth, rows) in [
        (png::BitDepth::Two, &[0b0001_1000, 0b1010_0000][..]),
        (png::BitDepth::Four, &[0x01, 0x20, 0x22, 0x00]),
        (png::BitDepth::Eight, &[0, 1, 2, 2, 2, 0]),
    ] {
        let (bytes, other) = (indexed_png(depth, rows), Palette::new([Color::WHITE; 3]).unwrap());
        let [own, given] = [None, Some(&other)].map(|p| decode_indexed_image(&bytes, p).unwrap());
        assert_eq!([own.indices().unwrap(), given.indices().unwrap()], [[0, 1, 2, 2, 2, 0]; 2]);
        assert_eq!(given.palette(), Some(&other));
        let shown = own.to_true_color();
        assert_eq!(shown.pixels().unwrap()[..2], [Color::rgb(9, 9, 9), Color::rgba(1, 2, 3, 128)]);
    }
}

#[test]
fn a_true_colour_png_is_matched_to_a_palette_and_needs_one() {
    let pixels = vec![Color::rgb(200, 0, 0), Color::TRANSPARENT];
    let bytes = encode_png(&Image::from_pixels(2, 1, pixels).unwrap()).unwrap();
    let matched = decode_indexed_image(&bytes, Some(&Palette::new(COLORS).unwrap())).unwrap();
    assert_eq!(matched.indices().unwrap(), [1, 0]);
    assert!(matches!(decode_indexed_image(&bytes, None), Err(ImageError::NotIndexed)));
}

#[test]
fn a_grid_has_its_margin_and_spacing_and_needs_neither_after_its_last_cell() {
    let image = Image::new(13, 9).unwrap();
    let cells = |bank: Bank| bank.cells().to_vec();
    let expected = [(2, 2), (6, 2), (10, 2), (2, 5), (6, 5), (10, 5)];
    let expected = expected.map(|(x, y)| Cell::new(x, y, 3, 2));
    assert_eq!(Bank::spaced_grid(&image, 3, 2, 2, 1).map(cells).unwrap(), expected);
    assert_eq!(Bank::spaced_grid(&image, 3, 2, 2, u32::MAX).map(cells).unwrap(), expected[..1]);
    assert!(Bank::spaced_grid(&image, 3, 2, 8, 0).is_err());

    let files = Files::from_iter([("a.png", encode_png(&image).unwrap())]);
    assert_eq!(files.load_bank("a.png", 4, 4).unwrap().cells().len(), 6);
    let message = files.load_bank("a.png", 40, 4).unwrap_err().to_string();
    assert_eq!(message, "a.png: no 40×4 cell fits in the 13×9 image");
}
