use fellswoop_text::{FontStyle, Typesetter};

#[test]
fn parses_and_serializes() {
    let mut typesetter = Typesetter::new();
    for (css, expected) in [
        ("20PX   SERIF", "20px serif"),
        ("12pt a", "16px a"),
        ("2em a", "20px a"),
        ("1.5rem a", "24px a"),
        ("1e1px a", "10px a"),
        ("+.5in a", "48px a"),
        ("150% a", "15px a"),
        ("0 a", "0px a"),
        ("x-large a", "24px a"),
        ("larger a", "12px a"),
        ("normal normal 400 normal 9px a", "9px a"),
        ("BOLD Italic 9px/1.2 a", "italic bold 9px a"),
        (
            "condensed 550 small-caps oblique 10deg 9px / 2em a",
            "oblique small-caps 550 condensed 9px a",
        ),
        ("oblique 0deg 9px/normal a", "9px a"),
        ("lighter 9px a", "100 9px a"),
        ("9px Fira   Sans,'a, b' , -apple-system", r#"9px "Fira Sans", "a, b", -apple-system"#),
        (r#"9px"a\"b\\",\41 b,宋体"#, r#"9px "a\"b\\", Ab, 宋体"#),
        ("9px /* note */ 'inherit', '3D', '', 'open", r#"9px "inherit", "3D", "", open"#),
        ("menu", "16px sans-serif"),
    ] {
        let font = typesetter.font(css).unwrap_or_else(|| panic!("{css} should parse"));
        assert_eq!(typesetter.css(font), expected);
        assert_eq!(typesetter.font(expected), Some(font));
    }
}

#[test]
fn rejects_what_css_does() {
    let mut typesetter = Typesetter::new();
    let invalid = "|bogus|inherit|9px|9 a|9pxa|-1px a|1e99px a|9px a,|9px ,a|9px a;|9px 3D|9px a 'b'|\
        9px inherit|9px a, default|9px/ a|9px/-1 a|9px {a}|bold bold 9px a|italic oblique 9px a|\
        1001 9px a|normal normal normal normal normal 9px a|9px 'a\nb'";
    for css in invalid.split('|') {
        assert_eq!(typesetter.font(css), None, "{css:?}");
    }
}

#[test]
fn every_typesetter_knows_the_default() {
    assert_eq!(Typesetter::new().css(FontStyle::default()), "10px sans-serif");
    assert_eq!(Typesetter::new().font("10px Sans-Serif"), Some(FontStyle::default()));
}

#[test]
fn whatever_parses_survives_a_round_trip() {
    let pieces =
        ["9px", " ", " ", "bold", ",", "'", "\"", "\\", "/", "*", "é", "a", "-", "1", "\0"];
    let (mut typesetter, mut random) = (Typesetter::new(), fastrand::Rng::with_seed(1));
    let mut parsed = 0;
    for _ in 0..50_000 {
        let tail: String = (0..random.usize(..7)).map(|_| random.choice(pieces).unwrap()).collect();
        if let Some(font) = typesetter.font(&format!("1.1pt {tail}")) {
            assert_eq!(typesetter.font(&typesetter.css(font)), Some(font), "{tail:?}");
            parsed += 1;
        }
    }
    assert!(parsed > 5000);
}
