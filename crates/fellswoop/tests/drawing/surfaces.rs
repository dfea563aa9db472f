//! Numbered surfaces, which behave as Batchiness's sprites do.

use fellswoop::{Canvas, Color, Fault};

use crate::harness::{samples::*, *};

/// Makes a surface of a picture, and goes back to the main target.
fn surface(c: &mut Canvas, number: u16, letters: &str) {
    let picture = art(letters);
    c.begin_surface(number, picture.width() as u16, picture.height() as u16);
    c.draw_image(&picture, 0.0, 0.0);
    c.end_surface();
}

#[test]
fn a_surface_outlives_the_flush_and_is_drawn_whole_stretched_or_in_part() {
    let mut screen = Screen::new(4, 4);
    screen.draw(|c| surface(c, 7, "RG")).assert_blank();
    assert_eq!(screen.read_surface(7).unwrap().pixels().unwrap(), [RED, GREEN]);
    let picture = screen.draw(|c| {
        c.set_image_smoothing_enabled(false);
        c.draw_surface(7, 1.0, 0.0);
        c.draw_surface_scaled(7, 0.0, 1.0, 4.0, 1.0);
        c.draw_surface_scaled(7, 4.0, 3.0, -4.0, -1.0);
        c.draw_surface_part(7, 1.0, 0.0, 1.0, 1.0, 0.0, 3.0, 3.0, 1.0);
    });
    picture.assert_blocks(".RG. RRGG RRGG GGG.");
}

#[test]
fn a_surface_inherits_nothing_and_passes_nothing_back() {
    let picture = draw(3, 1, |c| {
        c.set_fill(RED);
        c.translate(1.0, 0.0);
        c.rect(1.0, 0.0, 1.0, 1.0);
        c.save();
        c.begin_surface(0, 1, 1);
        c.restore();
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.set_fill(BLUE);
        clip_rect(c, [9.0, 9.0, 1.0, 1.0]);
        c.end_surface();
        c.draw_surface(0, 0.0, 0.0);
        c.fill();
    });
    picture.assert_blocks(".KR");
}

#[test]
fn the_same_size_keeps_the_state_which_limits_what_is_cleared() {
    let leftovers: [Calls; 2] = [|c| c.translate(1.0, 0.0), |c| clip_rect(c, [1.0, 0.0, 2.0, 1.0])];
    for_each([(0, "RB."), (1, "R..")], |(leftover, expected)| {
        let mut screen = Screen::new(3, 1);
        screen.flush(|c| {
            c.begin_surface(0, 3, 1);
            paint_rect(c, [0.0, 0.0, 3.0, 1.0], RED);
            c.set_fill(BLUE);
            leftovers[leftover](c);
        });
        let picture = screen.draw(|c| {
            c.begin_surface(0, 3, 1);
            c.fill_rect(0.0, 0.0, 1.0, 1.0);
            c.end_surface();
            c.draw_surface(0, 0.0, 0.0);
        });
        picture.assert_blocks(expected);
    });
}

#[test]
fn another_size_starts_afresh() {
    let picture = draw(3, 1, |c| {
        c.begin_surface(0, 3, 1);
        paint_rect(c, [0.0, 0.0, 3.0, 1.0], RED);
        c.translate(1.0, 0.0);
        c.begin_surface(0, 2, 1);
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.end_surface();
        c.draw_surface(0, 0.0, 0.0);
    });
    picture.assert_blocks("K..");
}

#[test]
fn surfaces_do_not_nest_and_each_flush_starts_on_the_main_target() {
    let mut screen = Screen::new(2, 1);
    screen.flush(|c| {
        c.end_surface();
        c.begin_surface(0, 2, 1);
        c.begin_surface(1, 2, 1);
        c.end_surface();
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.begin_surface(0, 2, 1);
    });
    screen.draw(|c| paint_rect(c, [1.0, 0.0, 1.0, 1.0], RED)).assert_blocks("KR");
}

#[test]
fn each_draw_shows_the_surface_of_its_own_moment() {
    let picture = draw(3, 3, |c| {
        for (letters, y) in [("RR", 0.0), ("G.", 1.0), ("BBB", 2.0)] {
            surface(c, 0, letters);
            c.draw_surface(0, 0.0, y);
        }
    });
    picture.assert_blocks("RR. G.. BBB");
}

#[test]
fn a_surface_can_be_drawn_into_itself_and_into_another() {
    let picture = draw(8, 1, |c| {
        c.begin_surface(0, 8, 1);
        c.draw_image(&art("RG"), 0.0, 0.0);
        c.draw_surface(0, 1.0, 0.0);
        c.draw_surface(0, 4.0, 0.0);
        c.begin_surface(1, 8, 1);
        c.draw_surface(0, 1.0, 0.0);
        c.end_surface();
        c.draw_surface(1, 0.0, 0.0);
    });
    picture.assert_blocks(".RRG.RRG");
}

#[test]
fn drawing_a_surface_obeys_the_transform_clip_alpha_and_shadow() {
    let picture = draw(4, 2, |c| {
        surface(c, 0, "RRR");
        c.translate(1.0, 0.0);
        clip_rect(c, [0.0, 0.0, 2.0, 2.0]);
        c.set_global_alpha(0.6);
        c.set_shadow_color(Color::BLACK);
        c.set_shadow_offset_y(1.0);
        c.draw_surface(0, 0.0, 0.0);
    });
    let [figure, shadow] = [RED, Color::BLACK].map(|color| color.with_alpha(0.6));
    picture.assert_rects(&[([1, 0, 2, 1], figure), ([1, 1, 2, 1], shadow)]);
}

#[test]
fn an_unknown_or_empty_surface_is_reported() {
    let faults = Screen::new(1, 1).faults(|c| {
        c.draw_surface(5, 0.0, 0.0);
        c.begin_surface(5, 0, 3);
        c.end_surface();
        c.draw_surface(5, 0.0, 0.0);
    });
    assert_eq!(faults, [Fault::UnknownSurface(5), Fault::EmptyImage]);
}

#[test]
fn a_surface_that_is_drawn_into_itself_casts_a_shadow() {
    let picture = draw(8, 8, |c| {
        c.begin_surface(1, 8, 8);
        paint_rect(c, [0.0, 0.0, 2.0, 2.0], RED);
        c.set_shadow_color(BLUE);
        c.set_shadow_offset_y(4.0);
        c.draw_surface(1, 4.0, 0.0);
        c.end_surface();
        c.draw_surface(1, 0.0, 0.0);
    });
    picture.assert_rects(&[([0, 0, 2, 2], RED), ([4, 0, 2, 2], RED), ([4, 4, 2, 2], BLUE)]);
}
