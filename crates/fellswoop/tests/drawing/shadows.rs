//! Shadows, against a Gaussian.

use std::f64::consts::TAU;

use fellswoop::{
    Canvas, Color, Sprite,
    wire::{Command, Str},
};

use crate::{
    harness::{samples::*, *},
    reference::rect_coverage,
};

/// 2% of full scale. A wide blur is drawn small and stretched back, and a narrow one has few taps.
const BLURRING: f64 = 5.1;
/// 8%. Chromium blurs with three boxes, each a whole number of pixels wide.
const BROWSER_BLURRING: f64 = 20.4;

/// The picture is black, and covered by the product of two bands. A blur has no edge to excuse.
#[track_caller]
fn assert_blurred(picture: &Picture, across: &[f64], down: &[f64]) {
    let tolerance = if is_player() { BROWSER_BLURRING } else { BLURRING };
    picture.assert_each(tolerance, |x, y| [0.0, 0.0, 0.0, across[x as usize] * down[y as usize]]);
}

/// How much of a Gaussian at each pixel's centre lies between two levels.
fn blurred_band(pixels: u32, [low, high]: [f32; 2], blur: f32) -> Vec<f64> {
    let deviation = f64::from(blur) / 2.0;
    let share = |pixel: u32| {
        let deviations = |level| (f64::from(level) - f64::from(pixel) - 0.5) / deviation;
        let [from, to] = [low, high].map(|level| deviations(level).clamp(-6.0, 6.0));
        let step = (to - from) / 500.0;
        let density = |i: u16| (-0.5 * (from + (f64::from(i) + 0.5) * step).powi(2)).exp();
        (0..500).map(density).sum::<f64>() * step / TAU.sqrt()
    };
    (0..pixels).map(share).collect()
}

/// Draws so far to the left that only the shadow is seen.
fn cast_from_afar(c: &mut Canvas) {
    c.set_shadow_color(Color::BLACK);
    c.set_shadow_offset_x(5000.0);
    c.translate(-5000.0, 0.0);
}

#[test]
fn a_shadow_is_a_gaussian_whose_deviation_is_half_the_blur() {
    let rects =
        [[230.0, 20.0, 50.0, 30.0], [-40.0, 31.0, 150.0, 5.0], [-900.0, -900.0, 890.0, 2e3]];
    let blurs = [2.0, 3.0, 4.0, 5.0, 9.0, 20.0, 64.0, 300.0];
    for_each(pairs(&blurs, &rects), |(blur, [x, y, width, height])| {
        let picture = draw(300, 70, |c| {
            cast_from_afar(c);
            c.set_shadow_blur(blur);
            c.fill_rect(x, y, width, height);
        });
        let across = blurred_band(300, [x, x + width], blur);
        let down = blurred_band(70, [y, y + height], blur);
        assert_blurred(&picture, &across, &down);
    });
}

#[test]
fn blur_and_offset_ignore_the_transform() {
    let shadow = |scale: f32| {
        draw(60, 60, |c| {
            c.scale(scale, scale);
            c.set_shadow_color(RED);
            c.set_shadow_blur(6.0);
            c.set_shadow_offset_y(9.0);
            c.fill_rect(16.0 / scale, 16.0 / scale, 16.0 / scale, 16.0 / scale);
        })
    };
    for_each([4.0, -0.5], |scale| shadow(scale).assert_same(&shadow(1.0)));
}

#[test]
fn a_shadow_lies_under_its_figure_and_takes_its_alpha() {
    let picture = draw(3, 1, |c| {
        c.set_shadow_color(BLUE.with_alpha(0.8));
        c.set_shadow_offset_x(1.0);
        paint_rect(c, [0.0, 0.0, 2.0, 1.0], RED.with_alpha(0.6));
    });
    let expected = [[0.6, 0.0, 0.0, 0.6], [0.6, 0.0, 0.192, 0.792], [0.0, 0.0, 0.48, 0.48]];
    picture.assert_each(ROUNDING, |x, _| expected[x as usize]);
}

#[test]
fn every_kind_of_draw_casts_a_shadow() {
    let figures: [Calls; 6] = [
        |c| {
            c.set_line_width(4.0);
            polyline(c, &[[0.0, 2.0], [4.0, 2.0]]);
            c.stroke();
        },
        |c| {
            c.add_font(&block_font());
            c.set_font("4px Block");
            c.fill_text("A", 0.0, 3.0);
        },
        |c| c.draw_image(&image(8, 4, |x, _| color_of(b"R."[x as usize / 4])), 0.0, 0.0),
        |c| c.draw_sprite(&swatches(4), Sprite::new(1, 0.0, 0.0)),
        |c| c.draw_batch(&batch(&swatches(4), [Sprite::new(2, 0.0, 0.0)])),
        |c| c.draw_tile_map(&tile_map(&swatches(2), 2, 2, |x, y| x + y)),
    ];
    for_each(pairs(&[0, 1, 2, 3, 4, 5], &[0.0, 3.0, 12.0]), |(figure, blur)| {
        let picture = draw(44, 44, |c| {
            cast_from_afar(c);
            c.set_shadow_blur(blur);
            c.translate(20.0, 20.0);
            figures[figure](c);
        });
        if blur == 0.0 {
            return picture.assert_coverage(0.0, rect_coverage([20.0, 20.0, 4.0, 4.0]));
        }
        let band = blurred_band(44, [20.0, 24.0], blur);
        assert_blurred(&picture, &band, &band);
    });
}

#[test]
fn the_halves_of_set_shadow_fail_separately_and_the_state_holds_both() {
    fn set(c: &mut Canvas, color: &str, blur: f32) {
        c.record(Command::SetShadow { color: Str::value(color), blur });
    }
    let cases: [(Calls, &str, f32); 6] = [
        (|c| set(c, "bluish", 2.0), "red", 2.0),
        (|c| set(c, "blue", -1.0), "blue", 4.0),
        (|c| set(c, "blue", f32::NAN), "blue", 4.0),
        (|c| c.clear_shadow(), "transparent", 0.0),
        (
            |c| [Canvas::save, Canvas::clear_shadow, Canvas::restore].iter().for_each(|f| f(c)),
            "red",
            4.0,
        ),
        (|c| set(c, "blue", 0.0), "transparent", 0.0),
    ];
    let dot = |c: &mut Canvas| c.fill_rect(7.5, 7.5, 5.0, 5.0);
    for_each(cases, |(change, color, blur)| {
        let mut screen = Screen::new(20, 20);
        screen.flush(|c| set(c, "red", 4.0));
        screen.flush(change);
        let expected = draw(20, 20, |c| {
            c.set_shadow_color(color);
            c.set_shadow_blur(blur);
            dot(c);
        });
        screen.draw(dot).assert_same(&expected);
    });
}

#[test]
fn a_clip_cuts_the_shadow_and_not_what_casts_it() {
    let picture = draw(4, 1, |c| {
        clip_rect(c, [2.0, 0.0, 1.0, 1.0]);
        c.set_shadow_color(BLUE);
        c.set_shadow_offset_x(2.0);
        c.fill_rect(0.0, 0.0, 2.0, 1.0);
    });
    picture.assert_blocks("..B.");
}

#[test]
fn thousands_of_shadows_in_a_frame_each_keep_their_place() {
    let is_set = |x: u32, y: u32| (x * 7 + y * 3) % 5 < 3;
    let picture = draw(100, 50, |c| {
        cast_from_afar(c);
        for (x, y) in (0..5000).map(|i| (i % 100, i / 100)).filter(|&(x, y)| is_set(x, y)) {
            c.fill_rect(x as f32, y as f32, 1.0, 1.0);
        }
    });
    picture.assert_coverage(0.0, |x, y| is_set(x, y).into());
}

#[test]
fn an_enormous_blur_spreads_a_figure_to_nothing() {
    for_each([1e4, 1e9, 1e30], |blur| {
        let picture = draw(64, 64, |c| {
            cast_from_afar(c);
            c.set_shadow_blur(blur);
            c.fill_rect(0.0, 0.0, 64.0, 64.0);
        });
        picture.assert_blank();
    });
}
