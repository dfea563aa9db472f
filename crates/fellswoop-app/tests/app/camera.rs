//! From the world to the screen, and back.

use std::f32::consts::FRAC_PI_2;

use fellswoop_app::{Camera, Context, Headless};
use fellswoop_record::Canvas;

use crate::{config, view::letters};

/// Right in the world is down on the screen, and twice as far.
const TURNED: Camera =
    Camera { target: [10.0, 20.0], offset: [3.0, 0.0], zoom: 2.0, rotation: FRAC_PI_2 };

#[track_caller]
fn assert_near<const N: usize>(actual: [f32; N], expected: [f32; N]) {
    let is_near = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-4);
    assert!(is_near, "{actual:?} is not {expected:?}");
}

#[test]
fn points_go_where_the_canvas_draws_them_and_come_back() {
    assert_near(TURNED.to_screen([11.0, 21.0]), [1.0, 2.0]);
    assert_near(TURNED.to_world([1.0, 2.0]), [11.0, 21.0]);
    let seen = TURNED.visible([4.0, 2.0]);
    assert_near([seen.x, seen.y, seen.width, seen.height], [10.0, 19.5, 1.0, 2.0]);

    let draw = |canvas: &mut Canvas, _: &Context| {
        TURNED.apply(canvas);
        canvas.fill_rect(10.0, 20.0, 1.0, 1.0);
    };
    let mut driver = Headless::new(config(), draw).unwrap();
    driver.step().unwrap();
    assert_eq!(letters(&driver.image().unwrap()), ".KK. .KK.");
}

#[test]
fn what_is_under_the_pointer_stays_there_through_a_drag_and_a_zoom() {
    let (mut camera, held) = (TURNED, TURNED.to_world([7.0, 5.0]));
    camera.pan([2.0, -3.0]);
    assert_near(camera.to_screen(held), [9.0, 2.0]);
    camera.zoom_at([9.0, 2.0], 3.0);
    assert_near(camera.to_screen(held), [9.0, 2.0]);
    assert_eq!(camera.zoom, 6.0);
}
