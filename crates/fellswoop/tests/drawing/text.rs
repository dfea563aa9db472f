//! Text: placed by arithmetic in a font of squares, and compared with DejaVu Sans's own outlines.

use fellswoop::{Canvas, Color, Fault, FillRule, Font, TextAlign, TextBaseline};
use kurbo::{Affine, BezPath};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::{DrawSettings, OutlinePen},
};

use crate::{
    harness::{samples::*, *},
    reference::{self, coverage, flattened, point, rect_coverage},
};

#[path = "../../../fellswoop-text/tests/text/installed.rs"]
mod installed;

/// A cached glyph's matrix is rounded to 1/128 pixel an em, on two axes.
const GLYPH: f64 = FLATTENING + 4.0;

struct Tracer(BezPath);

impl OutlinePen for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(point([x, y]));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point([x, y]));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(point([x1, y1]), point([x, y]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to(point([x1, y1]), point([x2, y2]), point([x, y]));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

/// A character of DejaVu Sans in ems, with y down.
fn outline(character: char) -> BezPath {
    let (font, mut tracer) =
        (FontRef::new(dejavu::sans::regular()).unwrap(), Tracer(BezPath::new()));
    let glyph = font.outline_glyphs().get(font.charmap().map(character).unwrap()).unwrap();
    glyph
        .draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), &mut tracer)
        .unwrap();
    Affine::scale_non_uniform(1.0 / 2048.0, -1.0 / 2048.0) * tracer.0
}

fn use_blocks(c: &mut Canvas) {
    c.add_font(&block_font());
    c.set_font("8px Block");
}

fn blocks(record: impl FnOnce(&mut Canvas)) -> Picture {
    draw(48, 24, |c| {
        use_blocks(c);
        record(c);
    })
}

fn line(text: &str) -> Picture {
    draw(200, 50, |c| {
        c.set_font("32px sans-serif");
        c.fill_text(text, 10.0, 36.0);
    })
}

#[test]
fn glyphs_are_rasterised_at_the_size_angle_and_position_shown() {
    let places = [
        Affine::IDENTITY,
        Affine::translate((0.25, 0.0)),
        Affine::scale(1.5).then_translate((0.5, 0.0).into()),
        Affine::scale(2.0),
        Affine::scale(3.0).then_translate((0.75, 0.0).into()),
        Affine::scale_non_uniform(3.0, -1.0),
        Affine::rotate(0.5).then_scale(2.0).then_translate((0.0, 0.25).into()),
        // Too large for the cache.
        Affine::scale(11.0),
    ];
    for_each(pairs(&places, &['g', 'W', '@']), |(place, character)| {
        let mut place = place.then_translate((240.0, 70.0).into());
        let picture = draw(330, 100, |c| {
            place = reference::set_transform(c, place);
            c.set_font("13px sans-serif");
            c.fill_text(&character.to_string(), 0.0, 0.0);
        });
        let polygons = flattened(&(place.pre_scale(13.0) * outline(character)));
        picture.assert_coverage(GLYPH, coverage([330, 100], &polygons, FillRule::NonZero));
    });
}

#[test]
fn alignment_and_baseline_place_the_em_square() {
    use {TextAlign::*, TextBaseline::*};
    let aligns = [(Start, 24), (Left, 24), (Center, 16), (End, 8), (Right, 8)];
    // The hanging baseline is ⅘ of the ascent up: 4.8 pixels, and the baseline snaps to a row.
    let baselines =
        [(Top, 12), (Hanging, 11), (Middle, 8), (Alphabetic, 6), (Ideographic, 4), (Bottom, 4)];
    for_each(pairs(&aligns, &baselines), |((align, left), (baseline, top))| {
        let picture = blocks(|c| {
            c.set_text_align(align);
            c.set_text_baseline(baseline);
            c.fill_text("AA", 24.0, 12.0);
        });
        picture.assert_rects(&[([left, top, 16, 8], Color::BLACK)]);
    });
}

#[test]
fn a_maximum_width_narrows_and_never_widens() {
    for_each(
        [(99.0, 16), (16.0, 16), (4.0, 4), (0.0, 0), (-1.0, 0), (f32::NAN, 0)],
        |(most, width)| {
            let picture = blocks(|c| {
                c.set_text_align("right");
                c.fill_text_within("AA", 24.0, 6.0, most);
            });
            picture.assert_rects(&[([24 - width, 0, width, 8], Color::BLACK)]);
        },
    );
}

#[test]
fn letter_spacing_follows_each_character_and_is_measured() {
    let picture = blocks(|c| {
        c.set_letter_spacing(3.0);
        c.set_font("4px Block");
        assert_eq!(c.measure_text("AA").width, 14.0);
        c.fill_text("AA", 0.0, 3.0);
    });
    picture.assert_rects(&[([0, 0, 4, 4], Color::BLACK), ([7, 0, 4, 4], Color::BLACK)]);
}

#[test]
fn stroke_text_draws_the_outline_with_the_pen() {
    let picture = blocks(|c| {
        c.set_stroke(RED);
        c.set_line_width(2.0);
        c.stroke_text("A", 4.0, 10.0);
    });
    picture.assert_rects(&[([3, 3, 10, 10], RED), ([5, 5, 6, 6], Color::TRANSPARENT)]);
}

#[test]
fn metrics_are_the_fonts() {
    let mut canvas = Canvas::new();
    use_blocks(&mut canvas);
    let metrics = canvas.measure_text(" A ");
    assert_eq!(metrics.width, 24.0);
    assert_eq!([metrics.actual_bounding_box_left, metrics.actual_bounding_box_right], [-8.0, 16.0]);
    assert_eq!(
        [metrics.actual_bounding_box_ascent, metrics.actual_bounding_box_descent],
        [6.0, 2.0]
    );
    assert_eq!([metrics.font_bounding_box_ascent, metrics.font_bounding_box_descent], [6.0, 2.0]);
}

#[test]
fn measuring_follows_the_font_that_would_draw() {
    // The browser falls back only on installed fonts, so in the default font it draws this.
    let missing = draw(60, 40, |c| c.fill_text("\u{10fffd}", 0.0, 30.0));
    for_seeds(40, |rng| {
        let mut screen = Screen::new(60, 40);
        screen.flush(use_blocks);
        for _ in 0..10 {
            let c = &mut screen.canvas;
            for _ in 0..6 {
                match rng.u32(..12) {
                    0 | 1 => c.save(),
                    2 | 3 => c.restore(),
                    4 => c.reset(),
                    5 => c.reset_state(),
                    6 => c.set_font("not a font"),
                    7 => c.begin_surface(0, 1, rng.u16(1..3)),
                    8 => c.end_surface(),
                    _ => c.set_font(&format!("{}px Block", 4 * rng.u32(1..7))),
                }
            }
            c.end_surface();
            // Only `Block` has this character, so it is a square whatever the family.
            let width = f64::from(c.measure_text("\u{10fffd}").width);
            screen.canvas.clear_rect(-1e4, -1e4, 2e4, 2e4);
            screen.flush(|c| c.fill_text("\u{10fffd}", 0.0, 30.0));
            let ink = if is_player() && width % 4.0 != 0.0 { missing.ink() } else { width * width };
            assert_near(screen.picture().ink(), ink, 0.1);
        }
    });
}

#[test]
fn wrapping_breaks_at_spaces_line_ends_and_within_a_word_too_long() {
    let text = "A A AA\nAAAA";
    let picture = draw(24, 32, |c| {
        use_blocks(c);
        assert_eq!(c.wrap_text(text, 24.0), ["A A", "AA", "AAA", "A"]);
        assert_eq!(c.fill_wrapped_text(text, 0.0, 6.0, 24.0, 8.0), 4);
    });
    picture.assert_blocks("K.K KK. KKK K..");
}

#[test]
fn arabic_is_joined() {
    // Seen, lam, alef and meem, and then Unicode's presentation forms of the same.
    line("\u{633}\u{644}\u{627}\u{645}").assert_same(&line("\u{feb3}\u{fefc}\u{fee1}"));
}

#[test]
fn hebrew_within_latin_is_in_reading_order() {
    let one_by_one = draw(200, 50, |c| {
        c.set_font("32px sans-serif");
        let mut x = 10.0;
        for letter in ["a", " ", "\u{5d2}", "\u{5d1}", "\u{5d0}", " ", "b"] {
            c.fill_text(letter, x, 36.0);
            x += c.measure_text(letter).width;
        }
    });
    line("a \u{5d0}\u{5d1}\u{5d2} b").assert_same(&one_by_one);
}

#[test]
fn a_combining_accent_sits_above_its_letter() {
    line("e\u{301}").assert_same(&line("\u{e9}"));
    // Unicode has no single character for this one.
    let ([left, top, right, bottom], accented) =
        (line("Q").ink_bounds(), line("Q\u{301}").ink_bounds());
    assert_eq!([accented[0], accented[2], accented[3]], [left, right, bottom]);
    assert!(accented[1] + 4 <= top, "{accented:?} is not above {top}");
}

#[test]
fn a_character_that_the_font_lacks_comes_from_another() {
    let picture = draw(200, 50, |c| {
        c.add_font(&block_font());
        c.set_font("32px Block");
        c.fill_text(" g", -22.0, 36.0);
    });
    picture.assert_same(&line("g"));
}

#[test]
fn a_string_over_65535_bytes_is_drawn_to_its_end() {
    // Four bytes each, so that a cut at 65,535 would split one.
    for_each([16_383, 16_384, 40_000], |count| {
        let text = "\u{10fffd}".repeat(count);
        let picture = blocks(|c| {
            assert_eq!(c.measure_text(&text).width, 8.0 * count as f32);
            c.fill_text(&text, 16.0 - 8.0 * count as f32, 6.0);
        });
        picture.assert_coverage(0.0, rect_coverage([0.0, 0.0, 16.0, 8.0]));
    });
}

#[test]
fn a_style_over_65535_bytes_is_reported_and_not_cut() {
    let padded = format!("red{}", " ".repeat(70_000));
    let faults = Screen::new(1, 1).faults(|c| c.set_fill(&padded));
    assert!(matches!(faults[..], [Fault::BadValue { .. }]), "{faults:?}");
}

#[test]
fn bytes_that_are_not_a_font_are_reported() {
    let faults = Screen::new(1, 1).faults(|c| c.add_font(&Font::new("Broken", &b"OTTO?"[..])));
    let is_named = match &faults[..] {
        [Fault::Rejected(message)] if is_player() => message.contains("not a font"),
        faults => matches!(faults, [Fault::Font(_)]),
    };
    assert!(is_named, "{faults:?}");
}

#[test]
fn an_emoji_keeps_its_own_colors_and_takes_the_alpha() {
    let Some(emoji) = installed::font("FELLSWOOP_EMOJI_FONT") else { return };
    let font = Font::new("Emoji", emoji);
    for_each(pairs(&[16.0, 40.0, 200.0], &[1.0, 0.4]), |(size, alpha)| {
        let picture = draw(260, 260, |c| {
            c.add_font(&font);
            c.set_font(&format!("{size}px Emoji"));
            c.set_fill(BLUE);
            c.set_global_alpha(alpha);
            c.set_text_align("center");
            c.set_text_baseline("middle");
            c.fill_text("\u{1f7e5}", 130.0, 130.0);
        });
        // A large red square, about an em each way.
        let [red, _, blue, opacity] = picture.at(130, 130);
        assert!(red > 2.0 * blue, "{:?}", picture.at(130, 130));
        assert_near(opacity, alpha.into(), ROUNDING / 255.0);
        assert_near((picture.ink() / opacity).sqrt() / size, 1.1, 0.15);
    });
}

#[test]
fn letter_spacing_leaves_joined_letters_joined() {
    let mut canvas = Canvas::new();
    let joined = canvas.measure_text("سلام").width;
    canvas.set_letter_spacing(5.0);
    assert_eq!(canvas.measure_text("سلام").width, joined);
}

#[test]
fn a_glyph_of_colored_layers_is_drawn_at_the_size_shown() {
    let font = Font::new("Layers", font_test_data::COLRV0V1);
    for_each([50.0, 200.0], |size: f32| {
        let picture = draw(220, 220, |c| {
            c.add_font(&font);
            c.set_font(&format!("{size}px Layers"));
            c.fill_text("\u{f0e00}", 0.0, 210.0);
        });
        // The lowest layer is a red disc of radius 0.35 em about (0.5, 0.6); the next is 0.3 em.
        picture.assert_pixel((size * 0.175) as u32, (210.0 - size * 0.6) as u32, RED);
        // A digit juts out on the left, so only the right half is measured.
        let right = picture.pixels().filter(|&(x, _)| x as f32 >= size / 2.0);
        let half_disc = std::f64::consts::FRAC_PI_2 * f64::from(size * 0.35).powi(2);
        assert_near(right.map(|(x, y)| picture.alpha(x, y)).sum::<f64>() / half_disc, 1.0, 0.01);
    });
}
