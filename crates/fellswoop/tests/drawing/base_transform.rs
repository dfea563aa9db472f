//! The scale and offset that lie under all of a frame's transforms.

use fellswoop::Fault;

use crate::harness::{samples::*, *};

#[test]
fn no_transform_or_reset_erases_it_and_it_outlives_the_flush() {
    let erasers: [Calls; 3] = [
        |c| c.reset_transform(),
        |c| c.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0),
        |c| c.reset_state(),
    ];
    for_each(erasers, |erase| {
        let mut screen = Screen::new(4, 4);
        screen.draw(|c| c.set_base_transform(2.0, 3.0, 1.0, 1.0));
        let picture = screen.draw(|c| {
            erase(c);
            c.fill_rect(0.0, 0.0, 1.0, 1.0);
        });
        picture.assert_blocks(".... .KK. .KK. .KK.");
    });
}

#[test]
fn it_moves_no_transform_that_is_set_or_saved_and_replaces_the_last_base() {
    let picture = draw(4, 1, |c| {
        c.save();
        c.translate(1.0, 0.0);
        c.set_base_transform(8.0, 8.0, 8.0, 8.0);
        c.set_base_transform(2.0, 2.0, 3.0, 0.0);
        c.set_fill(RED);
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.restore();
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.reset_transform();
        c.set_fill(BLUE);
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks("KR.B");
}

#[test]
fn shadows_grow_with_it() {
    let picture = draw(6, 2, |c| {
        c.set_base_transform(2.0, 2.0, 0.0, 0.0);
        c.reset_state();
        c.set_shadow_color(RED);
        c.set_shadow_offset_x(2.0);
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks("KK..RR KK..RR");
}

#[test]
fn one_that_flattens_or_is_meant_for_a_surface_is_skipped() {
    let mut screen = Screen::new(2, 1);
    let faults = screen.faults(|c| {
        c.set_base_transform(0.0, 1.0, 0.0, 0.0);
        c.set_base_transform(1.0, 1.0, f32::NAN, 0.0);
        c.begin_surface(0, 1, 1);
        c.set_base_transform(2.0, 2.0, 0.0, 0.0);
        c.end_surface();
        c.reset_state();
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    assert!(matches!(faults[..], [Fault::OutOfRange(_), Fault::OutOfRange(_)]), "{faults:?}");
    screen.picture().assert_blocks("K.");
}
