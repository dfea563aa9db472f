use fellswoop_assets::{FileError, Files, encode_png};
use fellswoop_record::{BitmapGlyph, Color, Font, Image};

fn png(pixels: &[Color]) -> Vec<u8> {
    encode_png(&Image::from_pixels(pixels.len() as u32, 1, pixels.to_vec()).unwrap()).unwrap()
}

const RED: Color = Color::rgb(255, 0, 0);
const TEXT: &str = r#"info face="The "Big" One" size=-12 charset= padding=-1,0,0,0
common lineHeight=14 base=11 pages=2 packed=0
page id=0 file="art/first page.png"
page id=1 file="second.png"
chars count=99
char id=34 letter=""" x=1 y=0 width=1 height=1 xoffset=-2 yoffset=3 xadvance=4 page=0 chnl=15
char id=128512 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=7.5 page=1 chnl=15 letter=" "
kerning first=34 second=128512 amount=-3
"#;

fn load(font: impl Into<Vec<u8>>) -> Result<Font, FileError> {
    let files = [
        ("f/a.fnt", font.into()),
        ("f/art/first page.png", png(&[RED; 2])),
        ("f/second.png", png(&[RED])),
    ];
    Files::from_iter(files).load_font("", "f/a.fnt")
}

#[test]
fn a_font_is_the_same_however_it_was_saved() {
    let xml = r#"<?xml version="1.0"?><font><info face="The &quot;Big&quot; One" size="12"/>
        <common lineHeight="14" base="11"/>
        <pages><page id="0" file="C:\me\second.png"/><page id="1" file="art\first page.png"/></pages>
        <chars><char id="34" x="1" y="0" width="1" height="1" xoffset="-2" yoffset="3" xadvance="4" page="1"/>
        <char id="128512" x="0" y="0" width="1" height="1" xadvance="7.5"/></chars>
        <kernings><kerning first="34" second="128512" amount="-3"/></kernings></font>"#;
    let windows = format!("\u{feff}\n{}", TEXT.replace('\n', " \r\n\r\n").replace('/', "\\"));
    for saved in [TEXT, &windows, &TEXT.replace(" x", "\tx"), xml, &format!("\u{feff}{xml}")] {
        let font = load(saved).unwrap();
        assert_eq!((font.family(), font.bitmap_size()), ("The \"Big\" One", Some(12.0)));
        let font = font.bitmap().unwrap();
        assert_eq!(
            font.glyph('"'),
            Some(BitmapGlyph { cell: Some(0), offset: [-2.0, 3.0], advance: 4.0 })
        );
        assert_eq!((font.glyph('😀').unwrap().advance, font.glyph('x')), (7.5, None));
        assert_eq!([font.kerning(['"', '😀']), font.kerning(['😀', '"'])], [-3.0, 0.0]);
    }
}

#[test]
fn the_glyph_numbered_minus_one_stands_in_for_the_rest() {
    let font = load(TEXT.replace("char id=34", "char id=-1")).unwrap();
    assert_eq!(font.bitmap().unwrap().glyph('x').unwrap().advance, 4.0);
}

#[test]
fn errors_name_the_file_its_referrer_and_the_cause() {
    for (font, message) in [
        (
            TEXT.replace("second.png", "no.png"),
            "no.png: cannot read it: it is not among the files given; named in f/a.fnt",
        ),
        (TEXT.replace("second.png", "a.fnt"), "a.fnt: it names itself"),
        (
            TEXT.replace("x=1 ", "x=2 "),
            "a.fnt: character 34: Cell { x: 2, y: 0, width: 1, height: 1 } does not lie within",
        ),
        (
            TEXT.replace("page=1", "page=9"),
            "character 128512: the `page` of `char` cannot be \"9\"",
        ),
        (TEXT.replace("xadvance=4", ""), "character 34: `char` has no `xadvance`"),
        (TEXT.replace("char id", "chat id"), "it has no characters"),
        ("BMF\x03\x01\x7f\x7f\x7f\x7f".into(), "the file ends too soon"),
        ("<font>".repeat(100_000), "past the limit of 128 deep"),
        ("words".into(), "expected a BMFont"),
    ] {
        let error = load(font).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// The pixels of the bank that a font's text is drawn from.
fn page_of(font: &Font) -> Vec<Color> {
    font.bitmap().unwrap().bank().image().pixels().unwrap().to_vec()
}

#[test]
fn a_page_of_shapes_alone_becomes_white_and_one_with_colours_keeps_them() {
    let shapes = [Color::rgba(255, 255, 255, 0), Color::rgba(255, 255, 255, 90)];
    let colored = [Color::BLACK, Color::rgba(255, 255, 255, 90)];
    for (page, expected) in [
        ([Color::BLACK, Color::rgb(90, 90, 90)], shapes),
        ([Color::TRANSPARENT, Color::rgba(90, 90, 90, 90)], shapes),
        ([Color::rgba(1, 2, 3, 0), Color::rgba(0, 0, 0, 90)], shapes),
        (colored, colored),
    ] {
        let font =
            Files::from_iter([("a.png", png(&page))]).load_grid_font("A", "a.png", 1, 1, "ab");
        assert_eq!(page_of(&font.unwrap()), expected);
    }
}

#[test]
fn a_packed_font_has_its_glyphs_in_single_channels() {
    for (bit, level) in [(1, 30), (2, 20), (4, 10), (8, 40)] {
        let text = format!(
            "common lineHeight=1 packed=1\npage file=a.png\nchar id=65 x=0 y=0 width=1 height=1 xadvance=1 chnl={bit}"
        );
        let files = Files::from_iter([
            ("a.fnt", text.into()),
            ("a.png", png(&[Color::rgba(10, 20, 30, 40)])),
        ]);
        assert_eq!(
            page_of(&files.load_font("A", "a.fnt").unwrap()),
            [Color { a: level, ..Color::WHITE }]
        );
    }
}
