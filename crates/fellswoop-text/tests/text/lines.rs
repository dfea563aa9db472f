use fellswoop_text::{FontStyle, TextMetrics, Typesetter};
use kurbo::{Rect, Shape};

use crate::{EM, in_units, outline, typesetter_with};

/// Each glyph's id, x and y, and the advance, in font units.
fn shape(css: &str, letter_spacing: f32, text: &str) -> (Vec<[i32; 3]>, i32) {
    let (mut typesetter, mut font) = typesetter_with(&[], css);
    font.letter_spacing = letter_spacing;
    let units = |ems: f32| (f64::from(ems) * EM).round() as i32;
    let line = typesetter.line(font, text);
    let glyphs =
        line.glyphs.iter().map(|g| [g.key.to_bits() as i32 & 0xffff, units(g.x), units(g.y)]);
    (glyphs.collect(), units(line.advance))
}

#[track_caller]
fn assert_shapes(text: &str, glyphs: &[[i32; 3]], advance: i32) {
    assert_eq!(shape("9px sans-serif", 0.0, text), (glyphs.to_vec(), advance));
}

#[test]
fn kerns_and_leaves_out_spaces() {
    let regular = [[36, 0, 0], [57, 1270, 0], [36, 2540, 0], [55, 4592, 0], [82, 5495, 0]];
    assert_shapes("AVA To", &regular, 6748);
    let bold = [[36, 0, 0], [57, 1446, 0], [36, 2892, 0], [55, 5190, 0], [82, 6315, 0]];
    assert_eq!(shape("bold 9px 'DejaVu Sans'", 0.0, "AVA To"), (bold.to_vec(), 7722));
}

#[test]
fn draws_tabs_and_line_breaks_as_spaces_and_other_controls_as_nothing() {
    let shape = |text| shape("9px sans-serif", 0.0, text);
    assert_eq!(shape("H\t\r\n\x0cj"), shape("H    j"));
    assert_eq!(shape("א\tב"), shape("א ב"));
    assert_eq!(shape("H\0\x7fj"), shape("Hj"));
}

#[test]
fn spaces_letters_without_ligatures() {
    let unspaced = [[82, 0], [73, 1253], [73, 1974], [76, 2695], [70, 3264], [72, 4390]];
    let spaced = unspaced.iter().zip(0..).map(|(&[id, x], n)| [id, x + 100 * n, 0]).collect();
    assert_eq!(shape("2048px sans-serif", 100.0, "office"), (spaced, 5650 + 600));
    assert_eq!(shape("9px sans-serif", f32::NAN, "Hj").1, 2109);
}

#[cfg(feature = "shaping")]
mod shaped {
    use super::assert_shapes;

    #[test]
    fn forms_ligatures() {
        assert_shapes("office", &[[82, 0, 0], [5044, 1253, 0], [70, 3233, 0], [72, 4359, 0]], 5619);
    }

    #[test]
    fn joins_arabic() {
        assert_shapes("سلام", &[[1390, 0, 0], [5366, 1268, 0], [5293, 2490, 0]], 4206);
        let vowelled =
            [[5340, 0, 0], [1403, 1501, 300], [5294, 1363, 0], [1401, 2977, 350], [5259, 3190, 0]];
        assert_shapes("\u{628}\u{650}\u{633}\u{652}\u{645}", &vowelled, 3760);
    }

    #[test]
    fn places_marks() {
        assert_shapes("e\u{301}", &[[171, 0, 0]], 1260);
        let marked = [[91, 0, 0], [690, 1122, 0], [84, 1212, 0], [724, 2372, 429], [696, 2347, 0]];
        assert_shapes("x\u{301}q\u{323}\u{307}", &marked, 2512);
    }

    #[test]
    fn puts_a_number_after_hebrew_on_its_left() {
        let ids = [68, 69, 20, 21, 1320, 1319, 70, 71];
        let xs = [0, 1255, 3206, 4509, 6463, 7647, 9667, 10793];
        let glyphs: Vec<_> = ids.into_iter().zip(xs).map(|(id, x)| [id, x, 0]).collect();
        assert_shapes("ab \u{5d0}\u{5d1} 12 cd", &glyphs, 12093);
    }

    #[test]
    fn mirrors_brackets() {
        let ids = [68, 1324, 1323, 11, 1322, 1321, 12, 1320, 1319];
        let xs = [0, 1906, 2464, 3802, 4601, 5719, 6563, 7362, 8546];
        let glyphs: Vec<_> = ids.into_iter().zip(xs).map(|(id, x)| [id, x, 0]).collect();
        assert_shapes("a \u{5d0}\u{5d1}(\u{5d2}\u{5d3})\u{5d4}\u{5d5}", &glyphs, 9915);
    }
}

#[test]
fn draws_a_box_for_a_character_that_no_font_has() {
    assert_shapes("\u{10fffe}", &[[0, 0, 0]], 1229);
}

#[test]
fn measures() {
    let (mut typesetter, font) = typesetter_with(&[], "2048px sans-serif");
    let expected = TextMetrics {
        width: 2109.0,
        actual_bounding_box_left: -201.0,
        actual_bounding_box_right: 1540.0 + 377.0,
        actual_bounding_box_ascent: 1556.0,
        actual_bounding_box_descent: 426.0,
        font_bounding_box_ascent: 1901.0,
        font_bounding_box_descent: 483.0,
    };
    assert_eq!(typesetter.measure(font, "Hj"), expected);
    let blank = typesetter.line(font, " ");
    assert_eq!((blank.glyphs.len(), blank.bounds), (0, Rect::ZERO));
}

#[test]
fn baselines_divide_the_em_as_the_typographic_line_does() {
    let it = Typesetter::new().baselines(FontStyle::default());
    let units =
        [it.top, it.hanging, it.middle, it.ideographic, it.bottom].map(|y| (y * 2048.0).round());
    assert_eq!(units, [1556.0, 1521.0, 532.0, -483.0, -492.0]);
}

#[test]
fn outlines_are_in_ems_with_y_down() {
    let (mut typesetter, font) = typesetter_with(&[], "9px sans-serif");
    let path = outline(&mut typesetter, font, "O");
    assert_eq!(in_units(&path, EM), [115, -29, 1497, 1520]);
    assert!((path.area().abs() * EM * EM / 785_709.6 - 1.0).abs() < 1e-3);
}

#[test]
fn synthesizes_what_a_family_lacks() {
    // The regular I is a rectangle from (201, 0) to (403, 1493).
    for (css, expected) in [
        ("italic 9px subject", [201, 0, 403 + 373, 1493]),
        ("bold 9px subject", [201 - 43, -43, 403 + 43, 1493 + 43]),
    ] {
        let (mut typesetter, font) = typesetter_with(&[dejavu::sans::regular()], css);
        assert_eq!(in_units(outline(&mut typesetter, font, "I"), EM), expected);
        assert_eq!(in_units(typesetter.line(font, "I").bounds, EM), expected);
    }
}

#[test]
fn lines_come_back_the_same_as_the_cache_turns_over() {
    let (mut typesetter, font) = typesetter_with(&[], "9px sans-serif");
    let expected = typesetter.line(font, "é").glyphs[0];
    for n in 0..250_000 {
        // Every third line is an old one. The é is 1260 units wide, and each digit 1303.
        let text = format!("é{}", if n % 3 == 0 { n / 2 } else { n });
        let line = typesetter.line(font, &text);
        assert_eq!(line.glyphs[0], expected);
        assert_eq!(line.advance * 2048.0, (1260 + 1303 * (text.len() - 2)) as f32);
        let last_digit = u32::from(text.as_bytes()[text.len() - 1] - b'0');
        assert_eq!(line.glyphs.last().unwrap().key.to_bits(), 19 + last_digit);
    }
}
