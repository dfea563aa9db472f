//! Images: drawn whole, in part and in nine slices, and edited.

use fellswoop::{Bank, Cell, Color, Fault, FillRule, Image, Insets, ResourceError, Sprite};
use kurbo::{Affine, Point, Rect, Shape};

use crate::{
    harness::{samples::*, *},
    reference::{
        self, coverage, faded, flattened, rect_coverage, sample, texels, tinted, transformed,
    },
    sprites::SAMPLING,
};

#[test]
fn an_image_is_sampled_and_tinted_within_anti_aliased_edges() {
    for_seeds(120, |rng| {
        let sheet = random_bank(rng, 9, 11).image().clone();
        let (smooth, tint) =
            (rng.bool(), if rng.bool() { Color::WHITE } else { random_color(rng) });
        let [x, y] = [rng.between(200.0, 260.0), rng.between(-9.0, 30.0)];
        let [x, y] = if rng.bool() { [x.round(), y.round()] } else { [x, y] };
        let [across, down] = [(); 2].map(|()| rng.pick(&[0.6, 1.0, 1.0, 2.0, 3.3]));
        let destination = whole_on_the_player([x, y, 36.0 * across, 22.0 * down]);
        let [x, y, width, height] = destination;
        let picture = draw(290, 60, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.draw_image_tinted(&sheet, sheet.bounds(), destination, tint);
        });
        let to_image =
            Affine::new([width / 36.0, 0.0, 0.0, height / 22.0, x, y].map(f64::from)).inverse();
        picture.assert_sampled(SAMPLING + browser_smoothing(smooth), |at| {
            let color = sample(texels(&sheet, Cell::new(0, 0, 36, 22)), to_image * at, smooth);
            faded(tinted(color, tint), rect_coverage(destination)(at.x as u32, at.y as u32))
        });
    });
}

#[test]
fn a_turned_image_has_anti_aliased_edges() {
    for_each([0.1, 0.5, 0.785, 2.0], |angle| {
        let mut place = Affine::rotate(angle).then_translate((30.0, 30.0).into());
        let picture = draw(60, 60, |c| {
            place = reference::set_transform(c, place);
            c.draw_image(&image(30, 20, |_, _| Color::BLACK), -15.0, -10.0);
        });
        let outline = flattened(&Rect::new(-15.0, -10.0, 15.0, 10.0).to_path(0.0));
        let area = coverage([60; 2], &transformed(&outline, place), FillRule::NonZero);
        picture.assert_coverage(ROUNDING + RAMP, |x, y| {
            let Point { x: across, y: down } = place.inverse() * Point::new(x.into(), y.into());
            let is_at_corner = (across.abs() - 15.0).hypot(down.abs() - 10.0) < 2.0;
            if is_at_corner { picture.alpha(x, y) } else { area(x, y) }
        });
    });
}

#[test]
fn rectangles_select_and_place_without_mirroring() {
    let part = |source: [f32; 4], destination: [f32; 4]| {
        draw(4, 2, |c| {
            c.set_image_smoothing_enabled(false);
            c.draw_image_part(&art("KKK KRG"), source, destination);
        })
    };
    part([1.0, 1.0, 2.0, 1.0], [0.0, 0.0, 4.0, 2.0]).assert_blocks("RG");
    part([3.0, 2.0, -2.0, -1.0], [0.0, 0.0, 4.0, 2.0]).assert_blocks("RG");
    part([1.0, 1.0, 2.0, 1.0], [4.0, 2.0, -4.0, -2.0]).assert_blocks("RG");
    // What lies outside the image is cut off, and the destination with it.
    part([1.0, 1.0, 4.0, 2.0], [0.0, 0.0, 4.0, 2.0]).assert_blocks("RG.. ....");
    part([1.0, 1.0, 0.0, 1.0], [0.0, 0.0, 4.0, 2.0]).assert_blank();
}

#[test]
fn nine_slices_keep_their_borders() {
    let panel = art("RRGB WWKW BBGR");
    let borders = Insets { left: 2.0, top: 1.0, right: 1.0, bottom: 1.0 };
    for_each([false, true], |smooth| {
        let picture = draw(7, 4, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.draw_nine_slice(&panel, borders, [0.0, 0.0, 7.0, 4.0]);
        });
        picture.assert_blocks("RRGGGGB WWKKKKW WWKKKKW BBGGGGR");
    });
}

#[test]
fn borders_that_do_not_fit_shrink_together() {
    let panel = art("RRKGG RRKGG KKKKK BBKWW BBKWW");
    draw(2, 3, |c| c.draw_nine_slice(&panel, 2.0, [0.0, 0.0, 2.0, 3.0])).assert_blocks("RG KK BW");
}

#[test]
fn nine_slices_meet_without_a_seam() {
    let glass = RED.with_alpha(0.5);
    let panel = image(41, 41, |_, _| glass);
    for_each(pairs(&[0.0, 0.3, 0.785], &[false, true]), |(angle, smooth)| {
        let picture = draw(30, 30, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.translate(15.0, 15.0);
            c.rotate(angle);
            c.scale(1.37, 1.37);
            c.draw_nine_slice(&panel, 20.0, [-25.7, -24.3, 52.2, 51.1]);
        });
        picture.assert_rects(&[([0, 0, 30, 30], glass)]);
    });
}

#[test]
fn each_draw_shows_the_pixels_of_its_own_moment() {
    let (mut picture, mut screen) = (art("R"), Screen::new(5, 1));
    screen.flush(|c| c.draw_image(&picture, 0.0, 0.0));
    let drawn = screen.draw(|c| {
        c.draw_image(&picture, 1.0, 0.0);
        picture.set_pixel(0, 0, GREEN).unwrap();
        c.draw_image(&picture, 2.0, 0.0);
        picture.rows_mut(0..1).unwrap()[0] = BLUE;
        c.draw_image(&picture, 3.0, 0.0);
        drop(picture);
        c.draw_image(&art("W"), 4.0, 0.0);
    });
    drawn.assert_blocks("RRGBW");
}

#[test]
fn a_new_image_is_never_mistaken_for_one_that_was_dropped() {
    let mut screen = Screen::new(1, 1);
    for letter in ["R", "G", "B", "W"].repeat(5) {
        screen.draw(|c| c.draw_image(&art(letter), 0.0, 0.0)).assert_blocks(letter);
    }
}

/// A renderer keeps what it has worked out about an image: which rows are opaque, and reductions.
#[test]
fn an_edited_image_is_drawn_as_a_new_renderer_draws_it() {
    for_seeds(10, |rng| {
        let (mut bank, mut screen) = (random_bank(rng, 20, 35), Screen::new(120, 70));
        for _ in 0..6 {
            let area = Cell::new(rng.u32(..40), rng.u32(..50), rng.u32(..40), rng.u32(..20));
            let patch = vec![random_color(rng); (area.width * area.height) as usize];
            bank.write(area, &patch).unwrap();
            let scene = |c: &mut fellswoop::Canvas| {
                paint_rect(c, [0.0, 0.0, 120.0, 70.0], BLUE);
                c.draw_image(bank.image(), 0.0, 0.0);
                c.draw_image_scaled(bank.image(), [80.0, 0.0, 16.0, 14.0]);
                c.draw_sprite(&bank, Sprite::new(0, 80.0, 30.0));
                c.draw_sprite(&bank, Sprite::new(4, 90.0, 30.0).rotated(0.1));
            };
            screen.draw(scene).assert_same(&draw(120, 70, scene));
        }
    });
}

#[test]
fn a_bank_and_a_clone_keep_the_pixels_that_they_were_made_from() {
    let mut original = art("R");
    let (clone, bank) = (original.clone(), Bank::grid(&original, 1, 1).unwrap());
    original.set_pixel(0, 0, GREEN).unwrap();
    let picture = draw(3, 1, |c| {
        c.draw_image(&original, 0.0, 0.0);
        c.draw_image(&clone, 1.0, 0.0);
        c.draw_sprite(&bank, Sprite::new(0, 2.0, 0.0));
    });
    picture.assert_blocks("GRR");
}

#[test]
fn a_smoothed_image_at_a_tenth_of_its_size_does_not_shimmer() {
    let checks = |x: u32, y: u32| (x + y) % 2;
    let lines = |x: u32, _| x / 2 % 2;
    let patterns: [fn(u32, u32) -> u32; 2] = [checks, lines];
    for_each(
        pairs(&[0, 1], &[(0.0, 0.0), (0.37, 0.0), (0.5, 0.3)]),
        |(pattern, (shift, angle))| {
            let fine = image(640, 640, |x, y| color_of(b"KW"[patterns[pattern](x, y) as usize]));
            let picture = draw(30, 30, |c| {
                c.translate(15.0 + shift, 15.0);
                c.rotate(angle);
                c.draw_image_scaled(&fine, [-32.0, -32.0, 64.0, 64.0]);
            });
            picture.assert_each(SAMPLING, |_, _| [0.5, 0.5, 0.5, 1.0]);
        },
    );
}

#[test]
fn a_thin_line_in_a_reduced_image_keeps_its_weight_as_it_moves() {
    let line = image(400, 40, |x, _| if x / 2 == 101 { Color::BLACK } else { Color::TRANSPARENT });
    for_each((0..10_u8).map(|step| f32::from(step) / 10.0), |shift| {
        let picture = draw(42, 4, |c| c.draw_image_scaled(&line, [shift, 0.0, 40.0, 4.0]));
        // Bilinear samples 1¼ texels apart give a texel a weight from ¾ to 1, for an ideal of ⅘.
        assert_near(picture.ink(), 0.8, 0.8 / 4.0 + 8.0 / 255.0);
    });
}

#[test]
fn bad_sizes_are_refused_by_name() {
    let wrong =
        |expected, actual, unit| Some(ResourceError::WrongLength { expected, actual, unit });
    assert_eq!(Image::from_rgba(2, 2, &[0; 15]).err(), wrong(16, 15, "bytes"));
    assert_eq!(art("RG").write(Cell::new(0, 0, 2, 1), &[RED]).err(), wrong(2, 1, "pixels"));
    let area = Cell::new(u32::MAX, 0, 1, 1);
    let outside = Some(ResourceError::OutsideImage { area, width: 2, height: 1 });
    assert_eq!(art("RG").set_pixel(u32::MAX, 0, RED).err(), outside);
    assert_eq!(Bank::from_cells(&art("RG"), [area]).err(), outside);
    assert!(matches!(Bank::grid(&art("RG"), 0, 1), Err(ResourceError::EmptyGrid { .. })));
    let faults = Screen::new(1, 1).faults(|c| c.draw_image(&Image::new(0, 5).unwrap(), 0.0, 0.0));
    assert_eq!(faults, [Fault::EmptyImage]);
}
