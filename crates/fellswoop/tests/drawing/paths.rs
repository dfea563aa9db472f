//! How paths are built and kept, and how the state places them.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use fellswoop::{Canvas, Fault, FillRule, LineCap, LineJoin, Path, PathError};
use kurbo::{Point, RoundedRect, Shape};

use crate::{
    harness::{samples::*, *},
    reference::{arc, coverage, flattened},
};

const NOT_FINITE: [f32; 3] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];

fn filled(build: impl FnOnce(&mut Canvas)) -> Picture {
    draw(40, 40, |c| {
        build(c);
        c.fill();
    })
}

#[test]
fn a_call_with_a_number_that_is_not_finite_is_left_out_alone() {
    for_each(NOT_FINITE, |bad| {
        let picture = filled(|c| {
            polyline(c, &[[0.0, 0.0], [20.0, 0.0], [bad, 30.0], [20.0, 20.0], [5.0, bad]]);
            c.move_to(bad, 0.0);
            c.quadratic_curve_to(30.0, bad, 30.0, 30.0);
            c.bezier_curve_to(30.0, 0.0, 30.0, 30.0, bad, 30.0);
            c.arc(30.0, 30.0, 5.0, 0.0, bad, false);
            c.arc(30.0, 30.0, 5.0, bad, 1.0, true);
            c.ellipse(30.0, 30.0, 5.0, 5.0, bad, 0.0, 6.0, false);
            c.arc_to(30.0, 30.0, 40.0, 0.0, bad);
            c.rect(30.0, 30.0, bad, 5.0);
            c.round_rect(30.0, 30.0, 5.0, 5.0, &[bad]);
            c.translate(bad, 0.0);
            c.rotate(bad);
            c.set_global_alpha(bad);
            c.fill_rect(20.0, 20.0, bad, 20.0);
            c.line_to(0.0, 20.0);
        });
        picture.assert_blocks("K. ..");
    });
}

#[test]
fn an_arc_sweeps_as_chromiums_does() {
    let cases = [
        (0.0, FRAC_PI_2, false, FRAC_PI_2),
        (0.0, FRAC_PI_2, true, -3.0 * FRAC_PI_2),
        (1.0, 1.0, false, 0.0),
        (1.0, 1.0, true, 0.0),
        (0.0, TAU, false, TAU),
        (0.0, TAU, true, -TAU),
        (TAU, 0.0, false, TAU),
        (TAU, 0.0, true, -TAU),
        (0.0, -TAU, true, -TAU),
        (-PI, PI, false, TAU),
        (-FRAC_PI_2, 3.0 * FRAC_PI_2, false, TAU),
        (PI, TAU, true, -PI),
        (0.0, 3.0 * PI, true, -PI),
        (0.0, 1e9, false, TAU),
        (0.0, -1e30, true, -TAU),
    ];
    for_each(cases, |(start, end, anticlockwise, sweep)| {
        let picture = filled(|c| {
            c.move_to(20.0, 20.0);
            c.arc(20.0, 20.0, 15.0, start, end, anticlockwise);
        });
        let center = Point::new(20.0, 20.0);
        let slice = [vec![center], arc(center, 15.0, start.into(), sweep.into())].concat();
        picture.assert_coverage(FLATTENING, coverage([40; 2], &[slice], FillRule::NonZero));
    });
}

#[test]
fn a_negative_radius_skips_its_call_and_no_other() {
    let calls: [Calls; 5] = [
        |c| c.arc(5.0, 5.0, -1.0, 0.0, 1.0, false),
        |c| c.ellipse(5.0, 5.0, -1.0, 1.0, 0.0, 0.0, 1.0, false),
        |c| c.ellipse(5.0, 5.0, 1.0, -1.0, 0.0, 0.0, 1.0, false),
        |c| c.arc_to(5.0, 5.0, 9.0, 0.0, -1.0),
        |c| c.round_rect(5.0, 5.0, 3.0, 3.0, &[1.0, -1.0]),
    ];
    for_each(0..calls.len(), |case| {
        let mut screen = Screen::new(8, 8);
        let faults = screen.faults(|c| {
            polyline(c, &[[0.0, 0.0], [4.0, 0.0], [4.0, 4.0]]);
            calls[case](c);
            c.line_to(0.0, 4.0);
            c.fill();
        });
        assert_eq!(faults, [Fault::Path(PathError::NegativeRadius)]);
        screen.picture().assert_blocks("K. ..");
    });
}

#[test]
fn round_corners_have_their_radii() {
    let expected = |radii: (f64, f64, f64, f64)| {
        let outline = RoundedRect::new(4.0, 5.0, 34.0, 25.0, radii).to_path(1e-4);
        coverage([40; 2], &flattened(&outline), FillRule::NonZero)
    };
    filled(|c| c.round_rect(4.0, 5.0, 30.0, 20.0, &[2.0, 9.0, 0.0, 6.0]))
        .assert_coverage(FLATTENING, expected((2.0, 9.0, 0.0, 6.0)));
    filled(|c| c.round_rect(4.0, 5.0, 30.0, 20.0, &[1e9]))
        .assert_coverage(FLATTENING, expected((10.0, 10.0, 10.0, 10.0)));
    let by_arc_to = filled(|c| {
        polyline(c, &[[34.0, 25.0], [4.0, 25.0], [4.0, 5.0]]);
        c.arc_to(34.0, 5.0, 34.0, 25.0, 9.0);
    });
    by_arc_to.assert_coverage(FLATTENING, expected((0.0, 9.0, 0.0, 0.0)));
}

#[test]
fn restore_with_nothing_saved_changes_nothing() {
    let picture = draw(3, 1, |c| {
        c.set_fill(RED);
        c.translate(1.0, 0.0);
        c.restore();
        c.save();
        c.set_fill(BLUE);
        c.restore();
        c.restore();
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks(".R.");
}

#[test]
fn nothing_is_drawn_under_a_matrix_that_cannot_be_inverted() {
    let flat = [[0.0; 4], [1.0, 0.0, 0.0, 0.0], [1.0, 2.0, 2.0, 4.0]];
    for_each(flat, |[xx, yx, xy, yy]| {
        let stock = Stock::new(&mut fastrand::Rng::with_seed(0));
        let picture = draw(40, 40, |c| {
            c.rect(1.0, 1.0, 30.0, 30.0);
            c.set_transform(xx, yx, xy, yy, 5.5, 5.5);
            c.fill();
            c.stroke();
            c.stroke_rect(0.0, 0.0, 9.0, 9.0);
            c.fill_text("flat", 0.0, 9.0);
            c.draw_image(&stock.bake, 0.0, 0.0);
            c.draw_batch(&stock.batch);
            c.draw_tile_map(&stock.map);
            c.reset_transform();
            c.fill_rect(20.0, 0.0, 20.0, 20.0);
        });
        picture.assert_blocks(".K ..");
    });
}

fn square(x: f32, y: f32, side: f32) -> Path {
    let mut path = Path::new();
    path.rect(x, y, side, side);
    path
}

#[test]
fn a_retained_path_follows_the_transform_and_leaves_the_current_path_alone() {
    let path = square(0.0, 0.0, 1.0);
    let picture = draw(10, 2, |c| {
        c.rect(8.0, 0.0, 2.0, 2.0);
        c.scale(2.0, 2.0);
        c.set_fill(RED);
        c.fill_path(&path, FillRule::NonZero);
        c.translate(1.0, 0.0);
        c.save();
        c.clip_path(&path, FillRule::NonZero);
        paint_rect(c, [-9.0, -9.0, 99.0, 99.0], GREEN);
        c.restore();
        c.translate(1.0, 0.0);
        c.add_path(&path);
        c.set_fill(BLUE);
        c.fill();
    });
    picture.assert_blocks("RGB.B");
    let picture = draw(6, 6, |c| {
        c.scale(2.0, 2.0);
        c.stroke_path(&square(0.5, 0.5, 2.0));
    });
    picture.assert_blocks("KKK K.K KKK");
}

#[test]
fn editing_a_retained_path_does_not_change_an_earlier_draw() {
    let mut path = square(0.0, 0.0, 1.0);
    let picture = draw(2, 2, |c| {
        c.fill_path(&path, FillRule::NonZero);
        path.rect(1.0, 0.0, 1.0, 1.0);
        c.translate(0.0, 1.0);
        c.fill_path(&path, FillRule::NonZero);
    });
    picture.assert_blocks("K. KK");
}

#[test]
fn hit_tests_agree_with_the_distance_to_two_circles() {
    let mut path = Path::new();
    for radius in [10.0, 4.0] {
        path.move_to(radius, 0.0);
        path.arc(0.0, 0.0, radius, 0.0, TAU, false).unwrap();
    }
    for_seeds(300, |rng| {
        let (x, y) = (rng.between(-12.0, 12.0), rng.between(-12.0, 12.0));
        let distance = x.hypot(y);
        assert_eq!(path.is_point_in_path(x, y, FillRule::NonZero), distance < 10.0);
        assert_eq!(path.is_point_in_path(x, y, FillRule::EvenOdd), (4.0..10.0).contains(&distance));
        let is_hit = path.is_point_in_stroke(x, y, 2.0, LineCap::Butt, LineJoin::Round);
        assert_eq!(is_hit, (distance - 10.0).abs() < 1.0 || (distance - 4.0).abs() < 1.0);
    });
}

#[test]
fn a_point_on_any_edge_is_in_the_path() {
    for_each(pairs(&[0.0, 5.0, 10.0], &[0.0, 5.0, 10.0]), |(x, y)| {
        assert!(square(0.0, 0.0, 10.0).is_point_in_path(x, y, FillRule::NonZero));
    });
    for_each(NOT_FINITE, |bad| {
        assert!(!square(0.0, 0.0, 10.0).is_point_in_path(bad, 5.0, FillRule::NonZero));
        assert!(!square(0.0, 0.0, 10.0).is_point_in_path(5.0, bad, FillRule::NonZero));
    });
}

#[test]
fn hit_tests_of_a_stroke_see_its_caps_and_joins() {
    let mut path = Path::new();
    [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0]].into_iter().for_each(|[x, y]| path.line_to(x, y));
    let caps = |x, y| {
        [LineCap::Butt, LineCap::Round, LineCap::Square]
            .map(|cap| path.is_point_in_stroke(x, y, 2.0, cap, LineJoin::Miter))
    };
    let joins = |x, y| {
        [LineJoin::Bevel, LineJoin::Round, LineJoin::Miter]
            .map(|join| path.is_point_in_stroke(x, y, 2.0, LineCap::Butt, join))
    };
    assert_eq!([caps(-0.6, 0.6), joins(10.6, -0.6)], [[false, true, true]; 2]);
    assert_eq!([caps(-0.9, 0.9), joins(10.9, -0.9)], [[false, false, true]; 2]);
}

#[test]
fn a_round_rectangle_with_a_radius_of_negative_zero_has_square_corners() {
    let picture = draw(6, 5, |c| {
        c.round_rect(1.0, 1.0, 4.0, 3.0, &[-0.0]);
        c.fill();
    });
    picture.assert_rects(&[([1, 1, 4, 3], fellswoop::Color::BLACK)]);
}
