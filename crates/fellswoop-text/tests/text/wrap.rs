use fellswoop_text::{FontStyle, Typesetter};

use crate::typesetter_with;

/// Every character of DejaVu Sans Mono is 1233 units wide.
fn wrap(text: &str, columns: f32) -> Vec<&str> {
    let (mut typesetter, font) = typesetter_with(&[dejavu::sans_mono::regular()], "2048px subject");
    let mut lines = Vec::new();
    typesetter.wrap(font, text, columns * 1233.0, |line| lines.push(line));
    lines
}

#[test]
fn fills_each_line_and_hangs_its_spaces() {
    assert_eq!(wrap("one two   three a b", 7.0), ["one two", "three a", "b"]);
    assert_eq!(wrap("one two   three a b", 6.9), ["one", "two", "three", "a b"]);
    assert_eq!(wrap("  one two  ", 6.0), ["  one", "two"]);
}

#[test]
fn breaks_where_unicode_allows() {
    assert_eq!(wrap("well-known", 7.0), ["well-", "known"]);
    assert_eq!(wrap("a 10\u{a0}km", 5.0), ["a", "10\u{a0}km"]);
    assert_eq!(wrap("oh no !", 5.0), ["oh", "no !"]);
}

#[test]
fn honours_line_endings() {
    assert_eq!(wrap("a \r\nb\n\nc\rd\u{2028}e\n", 9.0), ["a", "b", "", "c", "d", "e"]);
    assert_eq!(wrap("", 9.0), [""; 0]);
}

#[test]
fn splits_long_words_between_graphemes() {
    assert_eq!(wrap("a bcdefgh i", 3.0), ["a", "bcd", "efg", "h i"]);
    assert_eq!(wrap("e\u{301}e\u{301} x", 0.5), ["e\u{301}", "e\u{301}", "x"]);
}

#[test]
fn takes_any_width() {
    for width in [0.0, -1.0, f32::NEG_INFINITY] {
        assert_eq!(wrap("ab c", width), ["a", "b", "c"]);
    }
    for width in [f32::INFINITY, f32::NAN] {
        assert_eq!(wrap("ab c", width), ["ab c"]);
    }
}

#[test]
fn handles_a_word_and_a_gap_of_a_million_characters() {
    let text = "x".repeat(1_000_000) + &" ".repeat(1_000_000) + "y";
    let lines = wrap(&text, 10.0);
    assert_eq!((lines.len(), lines[99_999], lines[100_000]), (100_001, "xxxxxxxxxx", "y"));
}

#[test]
fn lines_fit_as_drawn_and_lose_nothing() {
    let pieces =
        ["AV", "To", "ffi", "A-", "Y", " ", " ", "\t", "سلام", "אב", "e\u{301}", "\u{200b}", "\n"];
    let (mut typesetter, mut random) = (Typesetter::new(), fastrand::Rng::with_seed(1));
    for _ in 0..2000 {
        let text: String = (0..30).map(|_| random.choice(pieces).unwrap()).collect();
        let (mut font, width) = (FontStyle::default(), 16.0 + random.f32() * 80.0);
        font.letter_spacing = random.choice([0.0, 0.0, 1.5, -0.5]).unwrap();
        let mut lines = Vec::new();
        typesetter.wrap(font, &text, width, |line| lines.push(line));
        for line in &lines {
            assert!(typesetter.measure(font, line).width <= width, "{line:?} in {width}");
        }
        let visible = |text: &str| text.replace(char::is_whitespace, "");
        assert_eq!(visible(&lines.concat()), visible(&text));
    }
}
