use dejavu::{sans, sans_condensed, sans_mono, serif};
use fellswoop_text::{FontError, Typesetter};
use kurbo::BezPath;

use crate::{EM, in_units, only_glyph, outline, typesetter_with};

// The box of the letter H in each face.
const REGULAR: [i32; 4] = [201, 0, 1339, 1493];
const BOLD: [i32; 4] = [188, 0, 1526, 1493];
const EXTRA_LIGHT: [i32; 4] = [249, 0, 1286, 1493];
const OBLIQUE: [i32; 4] = [55, 0, 1485, 1493];
const CONDENSED: [i32; 4] = [181, 0, 1205, 1493];
const MONO: [i32; 4] = [137, 0, 1096, 1493];
const SERIF: [i32; 4] = [113, 0, 1673, 1493];

fn face_of(typesetter: &mut Typesetter, css: &str) -> [i32; 4] {
    let font = typesetter.font(css).unwrap();
    in_units(outline(typesetter, font, "H"), EM)
}

#[test]
fn matches_width_then_slant_then_weight() {
    let files = [
        sans::bold(),
        sans::regular(),
        sans::extra_light(),
        sans::oblique(),
        sans_condensed::regular(),
    ];
    let (mut typesetter, _) = typesetter_with(&files, "9px subject");
    for (request, face) in [
        ("100", EXTRA_LIGHT),
        ("399", EXTRA_LIGHT),
        ("400", REGULAR),
        ("500", REGULAR),
        ("501", BOLD),
        ("900", BOLD),
        ("italic 200", OBLIQUE),
        ("ultra-condensed 200", CONDENSED),
        ("expanded", REGULAR),
    ] {
        assert_eq!(face_of(&mut typesetter, &format!("{request} 9px SUBJECT")), face, "{request}");
    }
}

#[test]
fn takes_the_first_family_that_exists() {
    let (mut typesetter, _) = typesetter_with(&[serif::regular()], "9px subject");
    typesetter.add_font("", sans_mono::regular().into()).unwrap();
    typesetter.add_font("DejaVu Sans", serif::regular().into()).unwrap();
    assert_eq!(face_of(&mut typesetter, "9px nowhere, subject, sans-serif"), SERIF);
    assert_eq!(face_of(&mut typesetter, "9px DejaVu Sans Mono"), MONO);
    assert_eq!(face_of(&mut typesetter, "9px DejaVu Sans"), REGULAR);
    assert_eq!(face_of(&mut typesetter, "bold 9px nowhere"), BOLD);
}

#[test]
fn an_existing_style_sees_a_new_font_and_old_keys_keep_their_shapes() {
    let (mut typesetter, font) = typesetter_with(&[], "9px subject");
    // The tab sends the line through the cache.
    let before = only_glyph(&mut typesetter, font, "H\t");
    typesetter.add_font("subject", serif::regular().into()).unwrap();
    assert_eq!(in_units(outline(&mut typesetter, font, "H\t"), EM), SERIF);

    let after = only_glyph(&mut typesetter, font, "H");
    typesetter.add_font("subject", serif::regular().into()).unwrap();
    assert_eq!(only_glyph(&mut typesetter, font, "H"), after);

    let mut path = BezPath::new();
    typesetter.outline(before, &mut path);
    assert_eq!(in_units(path, EM), REGULAR);
}

#[test]
fn falls_back_to_listed_then_added_then_embedded_fonts() {
    // Of these faces Serif lacks both characters, Mono lacks the alef, and Sans Bold lacks U+1D5A0.
    let (mut typesetter, font) = typesetter_with(&[serif::regular()], "9px subject");
    typesetter.add_font("mono", sans_mono::regular().into()).unwrap();
    for (css, text, source) in [
        ("9px subject", "\u{633}", "9px mono"),
        ("9px subject, sans-serif", "\u{633}", "9px sans-serif"),
        ("9px subject", "\u{5d0}", "9px sans-serif"),
    ] {
        let [font, source] = [css, source].map(|css| typesetter.font(css).unwrap());
        let expected = only_glyph(&mut typesetter, source, text);
        assert_eq!(only_glyph(&mut typesetter, font, text), expected, "{text} in {css}");
    }
    let line = typesetter.line(font, "H\u{5d0}H");
    assert_eq!(line.advance * 2048.0, 1786.0 + 1369.0 + 1786.0);

    let bold = typesetter.font("bold 9px sans-serif").unwrap();
    assert_ne!(only_glyph(&mut typesetter, bold, "\u{1d5a0}").to_bits() & 0xffff, 0);
}

#[test]
fn moves_along_a_weight_axis() {
    for (weight, left, right, advance) in [
        (1, 33, 1189, 1223.0),
        (400, 29, 1310, 1336.0),
        (650, 9, 1364, 1371.0),
        (900, -4, 1400, 1395.0),
    ] {
        let css = format!("{weight} 2048px subject");
        let (mut typesetter, font) = typesetter_with(&[font_test_data::VAZIRMATN_VAR], &css);
        assert_eq!(in_units(outline(&mut typesetter, font, "A"), EM), [left, 0, right, 1456]);
        assert_eq!(typesetter.measure(font, "A").width, advance);
    }
}

#[cfg(feature = "shaping")]
#[test]
fn adds_every_face_of_a_collection() {
    let Some(file) = crate::installed::font("FELLSWOOP_CJK_FONT") else { return };
    let mut typesetter = Typesetter::new();
    typesetter.add_font("", file.into()).unwrap();
    let mono = typesetter.font("9px WenQuanYi Micro Hei Mono").unwrap();
    assert_eq!(typesetter.line(mono, "i").advance, typesetter.line(mono, "W").advance);
    let line = typesetter.line(Default::default(), "中文");
    let ids: Vec<_> = line.glyphs.iter().map(|glyph| glyph.key.to_bits() & 0xffff).collect();
    assert_eq!((ids, line.advance), (vec![2012, 7990], 2.0));
}

#[cfg(all(feature = "shaping", feature = "system-fonts", target_os = "linux"))]
#[test]
fn finds_installed_families_and_characters() {
    let needed = ["FELLSWOOP_CJK_FONT", "FELLSWOOP_EMOJI_FONT"];
    if needed.into_iter().any(|variable| crate::installed::font(variable).is_none()) {
        return;
    }
    let (mut typesetter, mono) = typesetter_with(&[], "9px wenquanyi micro hei mono");
    assert_eq!(typesetter.line(mono, "i").advance, typesetter.line(mono, "W").advance);
    let line = typesetter.line(Default::default(), "中😀");
    assert_eq!(
        (line.glyphs[1].x, line.glyphs[0].is_color, line.glyphs[1].is_color),
        (1.0, false, true)
    );
}

#[test]
fn names_what_is_wrong_with_a_file() {
    let add = |bytes: &[u8]| Typesetter::new().add_font("subject", bytes.into());
    assert_eq!(add(b""), Err(FontError::NotAFont));
    assert_eq!(add(b"<html>not found</html>"), Err(FontError::NotAFont));
    assert_eq!(add(b"wOF2\0\x01\0\0"), Err(FontError::Woff));
    assert_eq!(add(&sans::regular()[..4000]), Err(FontError::BadTable("head")));
}

#[test]
fn damaged_fonts_give_an_error_or_finite_lines() {
    use font_test_data::{
        CANTARELL_VF_TRIMMED, CBDT, COLRV0V1, NOTO_HANDWRITING_SBIX, VAZIRMATN_VAR,
    };
    let files = [
        VAZIRMATN_VAR,
        CANTARELL_VF_TRIMMED,
        CBDT,
        NOTO_HANDWRITING_SBIX,
        COLRV0V1,
        sans::regular(),
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let mut accepted = 0;
    for file in files.into_iter().cycle().take(1500) {
        let mut bytes = file.to_vec();
        // The layout tables of a large font lie near its start.
        let reach = bytes.len().min(50_000);
        for _ in 0..=reach / 300 {
            bytes[random.usize(..reach)] = random.u8(..);
        }
        let (mut typesetter, font) = typesetter_with(&[], "italic 900 9px subject");
        if typesetter.add_font("subject", bytes.into()).is_err() {
            continue;
        }
        accepted += 1;
        for text in ["AVA", "ijk fi À سلام 😀✍\u{f0101}\u{f0202}\u{f0508}\u{f0a08}\u{f0e00}"]
        {
            assert!(typesetter.measure(font, text).width.is_finite());
            for glyph in typesetter.line(font, text).glyphs.to_vec() {
                let mut path = BezPath::new();
                typesetter.outline(glyph.key, &mut path);
                assert!(path.is_finite());
                typesetter.color_glyph(glyph.key, 20.0);
            }
        }
    }
    assert!(accepted > 500, "{accepted}");
}
