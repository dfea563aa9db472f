use fellswoop_text::PaintStep::{Fill, PopClip, PopLayer, PushClip, PushLayer};
use fellswoop_text::{
    Brush, ColorGlyph, CompositeMode, Gradient, GradientShape, PaintColor, PaintStep,
};
use kurbo::{Point, Rect};

use crate::{in_units, only_glyph, typesetter_with};

// From the palette of the COLR test font, which has 1000 units to the em.
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 128, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const LINEN: [u8; 4] = [250, 240, 230, 255];
const SLATE: [u8; 4] = [47, 79, 79, 255];

fn color_glyph(file: &[u8], c: char, pixels_per_em: f32) -> Option<ColorGlyph> {
    let (mut typesetter, font) = typesetter_with(&[file], "9px subject");
    let key = only_glyph(&mut typesetter, font, &c.to_string());
    let glyph = typesetter.color_glyph(key, pixels_per_em);
    assert_eq!(typesetter.line(font, &c.to_string()).glyphs[0].is_color, glyph.is_some());
    glyph
}

fn painted(c: char) -> (Vec<PaintStep>, Rect) {
    match color_glyph(font_test_data::COLRV0V1, c, 9.0) {
        Some(ColorGlyph::Painted { steps, bounds }) => (steps, bounds),
        other => panic!("{other:?}"),
    }
}

/// What Canvas would paint at a point in font units, for the glyph's one gradient.
fn sample(c: char, x: f64, y: f64) -> [u8; 4] {
    let gradient = painted(c).0.into_iter().find_map(|step| match step {
        Fill(Brush::Gradient(gradient)) => Some(gradient),
        _ => None,
    });
    let Gradient { shape, transform, stops } = gradient.unwrap();
    assert!(stops.is_sorted_by_key(|stop| stop.offset));
    assert_eq!((stops[0].offset, stops[stops.len() - 1].offset), (0.0, 1.0));

    let point = transform.inverse() * Point::new(x / 1000.0, -y / 1000.0);
    let offset = match shape {
        GradientShape::Linear { start, end } => {
            (point - start).dot(end - start) / (end - start).hypot2()
        }
        GradientShape::Radial { start, start_radius, end, end_radius } => {
            assert_eq!(start, end);
            (point.distance(start) - start_radius) / (end_radius - start_radius)
        }
        GradientShape::Conic { center } => {
            (point - center).angle().to_degrees().rem_euclid(360.0) / 360.0
        }
    } as f32;
    let [a, b] =
        stops.windows(2).map(|it| [it[0], it[1]]).find(|[_, b]| b.offset >= offset).unwrap();
    let share = (offset - a.offset) / (b.offset - a.offset);
    let [a, b] = [a, b].map(|stop| stop.color.resolve([0; 4]).map(f32::from));
    std::array::from_fn(|i| (a[i] + (b[i] - a[i]) * share).round() as u8)
}

#[track_caller]
fn assert_near(actual: [u8; 4], expected: [u8; 4]) {
    assert!((0..4).all(|i| actual[i].abs_diff(expected[i]) <= 3), "{actual:?} is not {expected:?}");
}

#[test]
fn an_outline_glyph_has_no_colours() {
    assert_eq!(color_glyph(dejavu::sans::regular(), 'A', 9.0), None);
}

#[test]
fn colr_v0_is_a_stack_of_filled_outlines() {
    let (steps, bounds) = painted('\u{f0e00}');
    assert_eq!((steps.len(), in_units(bounds, 1000.0)), (8 * 3, [150, 246, 850, 950]));
    let [PushClip(path), Fill(brush), PopClip, ..] = &steps[..] else { panic!("{steps:?}") };
    assert_eq!(in_units(path, 1000.0), [150, 250, 850, 950]);
    assert_eq!(*brush, Brush::Solid(PaintColor::Rgba(RED)));
}

#[test]
fn colr_v1_composites_transformed_layers() {
    let (steps, _) = painted('\u{f0a08}');
    let source = steps.iter().position(|step| *step == PushLayer(CompositeMode::DestOut)).unwrap();
    let [PushClip(path), Fill(_), PopClip, PopLayer, PopLayer, ..] = &steps[source + 1..] else {
        panic!("{steps:?}")
    };
    // The em square, halved about (667, 333).
    assert_eq!(in_units(path, 2000.0), [667, 333, 1667, 1333]);
}

#[test]
fn the_foreground_is_left_to_the_caller() {
    let colors = painted('\u{f0b07}').0.into_iter().filter_map(|step| match step {
        Fill(Brush::Solid(color)) => Some(color.resolve([1, 2, 3, 200])),
        _ => None,
    });
    assert_eq!(colors.collect::<Vec<_>>(), [[1, 2, 3, 60]]);
}

#[test]
fn repeating_gradients_are_written_out() {
    // Red at x = 260 to blue at 740, repeated.
    assert_near(sample('\u{f0101}', 261.0, 500.0), RED);
    assert_near(sample('\u{f0101}', 259.0, 500.0), BLUE);
    assert_near(sample('\u{f0101}', 860.0, 500.0), [191, 0, 64, 255]);
    // Green at x = 0, through white, to red at 307, reflected.
    assert_near(sample('\u{f0502}', 307.0, 500.0), RED);
    assert_near(sample('\u{f0502}', 614.0, 500.0), GREEN);
    // The same colours every 256 units out from (166, 768).
    assert_near(sample('\u{f0504}', 166.0 + 640.0, 768.0), WHITE);
    assert_near(sample('\u{f0504}', 166.0, 768.0 - 513.0), GREEN);
}

#[test]
fn a_partial_sweep_becomes_a_whole_turn() {
    // Linen, blue, red and slate, 15° apart from 22.5°, anticlockwise about (500, 600).
    for (degrees, color) in [(10.0, LINEN), (37.5, BLUE), (52.5, RED), (200.0, SLATE)] {
        let (sin, cos) = f64::to_radians(degrees).sin_cos();
        assert_near(sample('\u{f0202}', 500.0 + 99.0 * cos, 600.0 + 99.0 * sin), color);
    }
}

/// Each channel's sum is Pillow's, and the box is in pixels of the strike.
#[test]
fn decodes_the_smallest_bitmap_that_is_large_enough() {
    use font_test_data::{CBDT, NOTO_HANDWRITING_SBIX as SBIX};
    for (file, c, size, strike, edges, sums) in [
        (CBDT, '♢', 16.0, 16.0, [1, 0, 12, 13], [12649, 3349, 3349, 14881]),
        (CBDT, '♢', 17.0, 64.0, [6, 0, 45, 52], [202_739, 38744, 38744, 237_489]),
        (CBDT, '♢', 999.0, 128.0, [12, 0, 90, 103], [814_725, 142_217, 142_217, 953_878]),
        (SBIX, '✍', 9.0, 109.0, [4, -27, 132, 101], [2_193_974, 2_325_010, 1_169_677, 1_920_706]),
    ] {
        let Some(ColorGlyph::Bitmap { width, height, rgba, bounds }) = color_glyph(file, c, size)
        else {
            panic!("{c} should be a bitmap")
        };
        assert_eq!(in_units(bounds, strike), edges);
        assert_eq!([width as i32, height as i32], [edges[2] - edges[0], edges[3] - edges[1]]);
        let sum = |channel| rgba[channel..].iter().step_by(4).map(|&it| u32::from(it)).sum::<u32>();
        assert_eq!([0, 1, 2, 3].map(sum), sums);
    }
}

#[cfg(feature = "shaping")]
#[test]
fn emoji_prefer_a_colour_font_and_sequences_stay_whole() {
    let Some(file) = crate::installed::font("FELLSWOOP_EMOJI_FONT") else { return };
    let (mut typesetter, font) = typesetter_with(&[&file], "9px sans-serif");
    let mut colors = |text| -> Vec<_> {
        typesetter.line(font, text).glyphs.iter().map(|glyph| glyph.is_color).collect()
    };
    // DejaVu has an outline for the first two.
    for emoji in ["😀", "❤\u{fe0f}", "👩\u{200d}👩\u{200d}👧", "👍🏽", "🇫🇷", "1\u{fe0f}\u{20e3}"]
    {
        assert_eq!(colors(emoji), [true], "{emoji}");
    }
    for text in ["😀\u{fe0e}", "❤", "1"] {
        assert_eq!(colors(text), [false], "{text}");
    }
    assert_eq!(colors("a😀b"), [false, true, false]);
}
