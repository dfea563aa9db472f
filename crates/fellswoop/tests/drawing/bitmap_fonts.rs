//! Text in fonts whose glyphs are pictures.

use fellswoop::{Bank, BitmapFont, BitmapGlyph, Canvas, Cell, Color, Font, GradientShape, Image};

use crate::harness::{samples::*, *};

/// At 4 px: `i` is a white bar of 1×3 on the baseline, and `p` a red and white square of 2×2 that
/// hangs 1 below it. Each advances by its width and 1, a space by 2, and `ip` is kerned by −1.
fn pixel_font() -> Font {
    let cells = [Cell::new(0, 0, 1, 3), Cell::new(1, 0, 2, 2)];
    let mut font =
        BitmapFont::new(&Bank::from_cells(&art("WRW WWW W.."), cells).unwrap(), 4.0, 3.0, 1.0);
    for (character, cell, top, advance) in
        [('i', Some(0), 0.0, 2.0), ('p', Some(1), 2.0, 3.0), (' ', None, 0.0, 2.0)]
    {
        font.set_glyph(character, BitmapGlyph { cell, offset: [0.0, top], advance }).unwrap();
    }
    font.set_kerning(['i', 'p'], -1.0);
    Font::from_bitmap("Tiny Pixels", font)
}

fn choose(c: &mut Canvas, size: u32) {
    c.add_font(&pixel_font());
    c.set_font(&format!("{size}px 'tiny pixels', Block"));
    c.set_image_smoothing_enabled(false);
    c.set_fill("white");
}

const LINE: &str = "W.....W. W.....W. WRW...W. .WW.....";

#[test]
fn glyphs_follow_their_offsets_advances_and_kerning_at_any_size() {
    for_each([1, 2, 5], |zoom| {
        let picture = draw(8 * zoom, 4 * zoom, |c| {
            choose(c, 4 * zoom);
            c.fill_text("ip\ti", 0.0, 3.0 * zoom as f32);
        });
        picture.assert_blocks(LINE);
    });
}

#[test]
fn every_alignment_and_baseline_has_its_own_point() {
    let aligns = [("left", 0.0), ("start", 0.0), ("center", 4.0), ("right", 8.0), ("end", 8.0)];
    let baselines =
        [("top", 0.0), ("hanging", 1.0), ("middle", 2.0), ("alphabetic", 3.0), ("bottom", 4.0)];
    for_each(pairs(&aligns, &baselines), |((align, x), (baseline, y))| {
        let mut screen = Screen::new(8, 4);
        screen.flush(|c| {
            choose(c, 4);
            c.set_text_align(align);
            c.set_text_baseline(baseline);
            c.save();
            c.set_text_align("center");
            c.set_font("9px serif");
        });
        let picture = screen.draw(|c| {
            c.restore();
            c.fill_text("ip i", x, y);
        });
        picture.assert_blocks(LINE);
    });
}

#[test]
fn a_colour_multiplies_the_glyphs_and_a_gradient_shows_through_them() {
    let with = |style: &dyn Fn(&mut Canvas)| {
        draw(2, 2, |c| {
            choose(c, 4);
            style(c);
            c.fill_text("p", 0.0, 1.0);
        })
    };
    with(&|c| c.set_fill(GREEN)).assert_blocks("KG GG");
    let [top_left, rest] = [Color::rgba(200, 0, 0, 128), Color::rgba(200, 100, 50, 128)];
    for picture in [with(&|c| c.set_fill(rest)), with(&|c| c.set_fill("rgb(200 100 50 / 50%)"))] {
        picture.assert_each(2.0, |x, y| premultiplied(if x + y == 0 { top_left } else { rest }));
    }
    let downwards = GradientShape::Linear { x0: 0.0, y0: 0.9, x1: 0.0, y1: 1.1 };
    with(&|c| c.set_fill(&gradient(downwards, &[(0.0, BLUE), (1.0, GREEN)])))
        .assert_blocks("BB GG");
    let stroked = draw(2, 2, |c| {
        choose(c, 4);
        c.set_stroke(BLUE);
        c.stroke_text("p", 0.0, 1.0);
    });
    stroked.assert_blocks("KB BB");
}

#[test]
fn a_line_casts_one_shadow_and_narrows_to_fit() {
    let picture = draw(5, 3, |c| {
        choose(c, 4);
        c.set_shadow_color(BLUE);
        c.set_shadow_offset_x(-2.0);
        c.fill_text("ii", 2.0, 3.0);
    });
    picture.assert_blocks("B.W.W");
    let picture = draw(4, 6, |c| {
        choose(c, 8);
        c.fill_text_within("ii", 0.0, 6.0, 4.0);
    });
    picture.assert_blocks("W.W.");
}

#[test]
fn what_the_font_lacks_comes_from_the_next_one() {
    let picture = draw(16, 8, |c| {
        c.add_font(&block_font());
        choose(c, 8);
        c.set_text_align("right");
        assert_eq!(c.measure_text("iAi").width, 16.0);
        c.fill_text("iAi", 16.0, 6.0);
    });
    for (x, y, color) in
        [(1, 1, b'W'), (2, 1, b'.'), (5, 1, b'W'), (10, 6, b'W'), (13, 1, b'W'), (13, 7, b'.')]
    {
        picture.assert_pixel(x, y, color_of(color));
    }
}

#[test]
fn measuring_and_wrapping_use_the_same_layout() {
    let c = &mut Screen::new(1, 1).canvas;
    choose(c, 8);
    let line = c.measure_text(" ip");
    let ink = [line.actual_bounding_box_left, line.actual_bounding_box_right];
    let heights = [line.actual_bounding_box_ascent, line.actual_bounding_box_descent];
    assert_eq!((line.width, ink, heights), (12.0, [-4.0, 10.0], [6.0, 2.0]));
    assert_eq!([line.font_bounding_box_ascent, line.font_bounding_box_descent], [6.0, 2.0]);
    assert_eq!(c.wrap_text("i i ppp\nii", 12.0), ["i i", "pp", "p", "ii"]);
    c.set_letter_spacing(1.5);
    assert_eq!(c.measure_text(" ip").width, 16.5);
}

#[test]
fn a_grid_font_counts_its_cells_and_the_nearest_size_is_used() {
    let picture = draw(8, 2, |c| {
        c.add_font(&Font::from_grid("Grid", &swatches(2), "ab\nc").unwrap());
        c.add_font(&Font::from_grid("Grid", &swatches(9), "cba").unwrap());
        c.set_font("2px Grid");
        c.set_fill("white");
        c.fill_text("ca b", 0.0, 2.0);
    });
    picture.assert_blocks("BR.G");
    assert!(Font::from_grid("Grid", &swatches(2), "abcde").is_err());
}

#[test]
fn bitmap_text_survives_in_a_bake_and_a_capture() {
    let write = |c: &mut Canvas| {
        choose(c, 4);
        c.fill_text("ip i", 0.0, 3.0);
    };
    let baked = Image::bake(8, 4, write).unwrap();
    draw(8, 4, |c| c.draw_image(&baked, 0.0, 0.0)).assert_blocks(LINE);
    #[cfg(not(target_family = "wasm"))]
    {
        let mut screen = Screen::new(8, 4);
        screen.flush(|c| choose(c, 4));
        screen.canvas.fill_text("ip i", 0.0, 3.0);
        let capture = fellswoop::Capture::from_bytes(&screen.capture().to_bytes()).unwrap();
        Screen::replaying(&capture).unwrap().picture().assert_blocks(LINE);
    }
}
