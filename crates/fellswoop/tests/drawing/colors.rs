//! CSS colours, where parsers tend to go wrong. Values follow from CSS Color 4's formulas.

use fellswoop::Color;

use crate::harness::*;

#[test]
fn every_spelling_gives_its_color() {
    let cases = [
        ("  #F00 ", 0xff0000),
        ("DarkSlateGrey", 0x2f4f4f),
        ("currentColor", 0x000000),
        ("rgb(0, 255, 0", 0x00ff00),
        ("rgb(0 100% 0)", 0x00ff00),
        ("rgb(-1e30, 1e30, -1e300)", 0x00ff00),
        ("/**/rgb(100%/* red */,0%,0%)/* unclosed", 0xff0000),
        ("hsl( 120 , 100% , 50% )", 0x00ff00),
        ("hsl(-240, 100%, 50%)", 0x00ff00),
        ("hsl(360120, 100%, 50%)", 0x00ff00),
        ("hsl(120, 200%, 30%)", 0x009900),
        ("hsl(120, -50%, 40%)", 0x666666),
        ("hsl(120, 200%, 120%)", 0xffffff),
        ("hsl(120, 100%, -200%)", 0x000000),
    ];
    for_each(cases, |(css, rgb)| assert_eq!(css.parse(), Ok(Color::hex(rgb))));
}

#[test]
fn what_css_forbids_is_not_a_color() {
    let cases = [
        "",
        "#ff",
        "red blue",
        "r/**/ed",
        "\u{a0}red",
        "rgb(100%, 0, 0)",
        "rgb(none, 0, 0)",
        "rgb(255, 0 0)",
        "hsl(0, 100, 50%)",
        "hsl(0%, 100%, 50%)",
    ];
    for_each(cases, |css| assert!(css.parse::<Color>().is_err()));
}
