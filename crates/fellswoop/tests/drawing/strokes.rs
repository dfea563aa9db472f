//! Strokes: their shape, their dashes, and what they cost far from the view.

use std::f64::consts::{FRAC_PI_2, PI};

use fellswoop::{Canvas, DataTransform, Fault, FillRule::NonZero, LineCap, LineJoin};
use kurbo::{Affine, Point};

use crate::{
    fills::{HEIGHT, POLYGON, SIZE, WIDTH, random_point},
    harness::{samples::*, *},
    reference::{self, Pen, Polygon, arc, coverage, point, rect_coverage, transformed},
};

fn stroked(pen: Pen, points: &[[f32; 2]], prepare: impl FnOnce(&mut Canvas)) -> Picture {
    draw(WIDTH, HEIGHT, |c| {
        pen.set(c);
        prepare(c);
        polyline(c, points);
        c.stroke();
    })
}

fn outline(pen: Pen, points: &[[f32; 2]]) -> Vec<Polygon> {
    pen.stroke(&points.iter().copied().map(point).collect::<Vec<_>>())
}

fn tolerance(pen: Pen) -> f64 {
    if pen.cap == LineCap::Round || pen.join == LineJoin::Round { FLATTENING } else { POLYGON }
}

#[test]
fn lines_cover_their_area_upright_or_not() {
    for_seeds(90, |rng| {
        let pen = Pen { cap: rng.pick(LineCap::ALL), ..Pen::new(rng.pick(&[0.3, 1.0, 2.0, 9.5])) };
        let (from, [x, y]) = (random_point(rng), random_point(rng));
        let line = [from, rng.pick(&[[x, y], [from[0], y], [x, from[1]]])];
        let expected = coverage(SIZE, &outline(pen, &line), NonZero);
        stroked(pen, &line, |_| {}).assert_coverage(tolerance(pen), expected);
    });
}

#[test]
fn every_join_and_cap_has_the_standards_shape() {
    for_seeds(60, |rng| {
        let pen = Pen {
            width: rng.pick(&[0.3, 1.0, 4.0, 11.0]),
            cap: rng.pick(LineCap::ALL),
            join: rng.pick(LineJoin::ALL),
            miter_limit: rng.pick(&[1.2, 10.0]),
        };
        let points = [15.0, 70.0, 125.0, 200.0, 255.0, 290.0].map(|x| [x, rng.between(5.0, 70.0)]);
        let expected = coverage(SIZE, &outline(pen, &points), NonZero);
        // A slight turn is mitred whatever its join, within the tolerance of a curve.
        stroked(pen, &points, |_| {}).assert_coverage(FLATTENING, expected);
    });
}

#[test]
fn a_wide_pen_tells_the_joins_and_caps_apart() {
    let points = [[40.0, 20.0], [150.0, 20.0], [150.0, 45.0]];
    for_each(pairs(LineJoin::ALL, LineCap::ALL), |(join, cap)| {
        let pen = Pen { join, cap, ..Pen::new(36.0) };
        let expected = coverage(SIZE, &outline(pen, &points), NonZero);
        stroked(pen, &points, |_| {}).assert_coverage(tolerance(pen), expected);
    });
}

#[test]
fn a_closed_outline_is_joined_where_it_starts() {
    let frame = "KKKK K..K K..K KKKK";
    let picture = draw(8, 8, |c| {
        c.set_line_width(2.0);
        c.stroke_rect(1.0, 1.0, 6.0, 6.0);
    });
    picture.assert_blocks(frame);
    let picture = draw(8, 8, |c| {
        c.set_line_width(2.0);
        polyline(c, &[[1.0, 1.0], [7.0, 1.0], [7.0, 7.0], [1.0, 7.0]]);
        c.close_path();
        c.stroke();
    });
    picture.assert_blocks(frame);
}

#[test]
fn the_pen_is_stretched_by_the_transform() {
    let stretches = [Affine::scale_non_uniform(4.0, 1.0), Affine::skew(1.5, 0.0)];
    for_each(pairs(&stretches, LineJoin::ALL), |(transform, join)| {
        let pen = Pen { join, cap: LineCap::Round, ..Pen::new(6.0) };
        let points = [[10.0, 10.0], [10.0, 60.0], [40.0, 60.0], [65.0, 15.0]];
        let picture = stroked(pen, &points, |c| _ = reference::set_transform(c, transform));
        let expected = coverage(SIZE, &transformed(&outline(pen, &points), transform), NonZero);
        picture.assert_coverage(FLATTENING, expected);
    });
}

#[test]
fn the_pen_follows_the_transform_at_the_stroke_and_the_path_does_not() {
    let picture = draw(16, 4, |c| {
        polyline(c, &[[6.0, 0.0], [6.0, 4.0]]);
        c.scale(4.0, 1.0);
        c.stroke();
    });
    picture.assert_blocks(".K..");
}

#[test]
fn a_tiny_curve_that_is_turned_and_enlarged_has_no_facets() {
    for_each([100.0, 10_000.0], |scale| {
        let picture = draw(WIDTH, HEIGHT, |c| {
            c.translate(150.0, 5.0);
            c.rotate(FRAC_PI_2 as f32);
            c.scale(scale, scale);
            c.set_line_width(8.0 / scale);
            c.arc(0.0, 0.0, 60.0 / scale, -FRAC_PI_2 as f32, FRAC_PI_2 as f32, false);
            c.stroke();
        });
        let center = Point::new(150.0, 5.0);
        let band = [arc(center, 64.0, 0.0, PI), arc(center, 56.0, PI, -PI)].concat();
        picture.assert_coverage(FLATTENING, coverage(SIZE, &[band], NonZero));
    });
}

#[test]
fn a_circle_stroked_wider_than_itself_has_no_hole() {
    for_each([10.0, 10.5, 30.0], |width| {
        let picture = draw(WIDTH, HEIGHT, |c| {
            c.set_line_width(width);
            circle(c, 40.0, 37.0, 5.0);
            c.stroke();
        });
        let disc = reference::disc(Point::new(40.0, 37.0), 5.0 + f64::from(width) / 2.0);
        picture.assert_coverage(FLATTENING, coverage(SIZE, &[disc], NonZero));
    });
}

#[test]
fn a_repeated_point_makes_no_spike_and_no_gap() {
    let points = [[20.0, 20.0], [90.0, 60.0], [150.0, 15.0]];
    for_each(pairs(&[0, 1, 2], LineJoin::ALL), |(repeated, join)| {
        let pen = Pen { join, cap: LineCap::Square, ..Pen::new(9.0) };
        let mut stuttering = points.to_vec();
        stuttering.insert(repeated, points[repeated]);
        let expected = coverage(SIZE, &outline(pen, &points), NonZero);
        stroked(pen, &stuttering, |_| {}).assert_coverage(tolerance(pen), expected);
    });
}

#[test]
fn a_translucent_stroke_is_no_darker_where_it_crosses_itself() {
    for_seeds(30, |rng| {
        let pen = Pen { join: rng.pick(LineJoin::ALL), ..Pen::new(rng.pick(&[1.0, 3.0, 14.0])) };
        let points = [(); 9].map(|()| random_point(rng));
        let picture = stroked(pen, &points, |c| c.set_global_alpha(0.4));
        let area = coverage(SIZE, &outline(pen, &points), NonZero);
        if is_player() {
            // The browser leaves some crossings lighter, and blends a hairline a segment at a time.
            let darkest = picture.pixels().map(|(x, y)| picture.alpha(x, y)).fold(0.0, f64::max);
            if pen.width > 1.0 {
                assert_near(darkest, 0.4, ROUNDING / 255.0);
            }
            return;
        }
        picture.assert_coverage(0.4 * FLATTENING, |x, y| match area(x, y) {
            // Where edges meet within a pixel, their areas may add up, as far as the stroke's
            // alpha.
            partial @ 1e-9..0.999 => picture.alpha(x, y).clamp(0.4 * partial, 0.4),
            area => 0.4 * area,
        });
    });
}

#[test]
fn a_line_that_reaches_far_shows_its_visible_part() {
    for_each(pairs(&[1e5, 1e9, 1e30], &[0.0, 0.25]), |(far, slope)| {
        let (pen, line) = (Pen::new(3.0), |reach: f32| [-reach, reach].map(|x| [x, x * slope]));
        let expected = coverage(SIZE, &outline(pen, &line(400.0)), NonZero);
        stroked(pen, &line(far), |_| {}).assert_coverage(POLYGON, &expected);
        // Chromium culls by a box of `f32` corner and size, whose near edge is lost in this one.
        if is_player() && slope == 0.0 && far >= 1e9 {
            return;
        }
        let bent = [line(far)[0], line(far)[1], [far, -far]];
        stroked(pen, &bent, |_| {}).assert_coverage(POLYGON, &expected);
        let series = draw(WIDTH, HEIGHT, |c| {
            pen.set(c);
            c.stroke_polyline(&bent.map(|at| at.map(f64::from)), &DataTransform::IDENTITY);
        });
        series.assert_coverage(POLYGON, &expected);
    });
}

#[test]
fn a_pen_wider_than_the_world_covers_the_view() {
    for_each(pairs(&[1e5, 1e9, 1e30], &[LineCap::Round, LineCap::Square]), |(width, cap)| {
        let pen = Pen { cap, ..Pen::new(width) };
        stroked(pen, &[[10.0, 10.0], [20.0, 30.0]], |_| {}).assert_blocks("K");
    });
}

fn dashed(lengths: &[f32], offset: f32, [from, to]: [f32; 2]) -> Picture {
    draw(12, 1, |c| {
        c.set_line_dash(lengths);
        c.set_line_dash_offset(offset);
        polyline(c, &[[from, 0.5], [to, 0.5]]);
        c.stroke();
    })
}

#[test]
fn dashes_start_at_their_offset() {
    dashed(&[3.0, 1.0], 0.0, [0.0, 12.0]).assert_blocks("KKK.KKK.KKK.");
    dashed(&[3.0, 1.0], 2.0, [0.0, 12.0]).assert_blocks("K.KKK.KKK.KK");
    dashed(&[3.0, 1.0], -1.0, [0.0, 12.0]).assert_blocks(".KKK.KKK.KKK");
    dashed(&[3.0, 1.0], 4e9, [12.0, 0.0]).assert_blocks(".KKK.KKK.KKK");
}

#[test]
fn a_dash_list_of_odd_length_is_used_twice() {
    dashed(&[1.0, 2.0, 3.0], 0.0, [0.0, 12.0]).assert_blocks("K..KKK.KK...");
    dashed(&[2.0], 0.0, [0.0, 12.0]).assert_blocks("K.K.K.");
}

#[test]
fn a_dash_list_of_zeros_is_solid() {
    for_each([1, 2, 3], |count| dashed(&vec![0.0; count], 0.0, [0.0, 12.0]).assert_blocks("K"));
}

#[test]
fn a_dash_list_with_a_bad_length_leaves_the_last_in_force() {
    let mut screen = Screen::new(8, 1);
    let faults = screen.faults(|c| {
        c.set_line_dash(&[2.0]);
        for bad in [-1.0, f32::NAN, f32::INFINITY] {
            c.set_line_dash(&[1.0, bad]);
        }
        polyline(c, &[[0.0, 0.5], [8.0, 0.5]]);
        c.stroke();
    });
    assert!(matches!(faults[..], [Fault::OutOfRange(_)]), "{faults:?}");
    screen.picture().assert_blocks("K.K.");
}

#[test]
fn dashes_too_fine_to_see_are_an_even_tone() {
    for_each([1e-2, 1e-6, 1e-30], |unit| {
        dashed(&[unit, 3.0 * unit], 0.0, [-1e9, 1e9]).assert_coverage(ROUNDING, |_, _| 0.25);
    });
}

#[test]
fn a_dashed_line_that_reaches_far_keeps_its_rhythm() {
    for_each([[0.0, 1e9], [-1e9, 12.0], [-1e9, 1e9], [0.0, 1e30]], |ends| {
        dashed(&[3.0, 1.0], 0.0, ends).assert_coverage(ROUNDING, |x, _| f64::from(x % 4 < 3));
    });
}

/// Such a pen could reach the view from any of 10⁸ dashes.
#[test]
fn dashes_under_an_enormous_pen_take_bounded_work() {
    let picture = draw(8, 8, |c| {
        Pen { cap: LineCap::Round, ..Pen::new(1e9) }.set(c);
        c.set_line_dash(&[3.0, 1.0]);
        circle(c, 0.0, 0.0, 1e8);
        c.stroke();
    });
    picture.assert_blocks("K");
}

#[test]
fn a_dash_goes_round_a_corner_and_each_subpath_starts_afresh() {
    // The browser gives a hairline no joins.
    let scale = if is_player() { 2 } else { 1 };
    let picture = draw(4 * scale, 5 * scale, |c| {
        c.scale(scale as f32, scale as f32);
        c.set_line_dash(&[4.5, 9.0]);
        polyline(c, &[[0.0, 0.5], [3.5, 0.5], [3.5, 3.0]]);
        c.move_to(0.0, 4.5);
        c.line_to(2.0, 4.5);
        c.stroke();
    });
    let parts = [[0.0, 0.0, 4.0, 1.0], [3.0, 1.0, 1.0, 0.5], [0.0, 4.0, 2.0, 1.0]];
    let parts = parts.map(|part| part.map(|length| length * scale as f32));
    picture
        .assert_coverage(POLYGON, |x, y| parts.iter().map(|&part| rect_coverage(part)(x, y)).sum());
}

#[test]
fn dashes_of_no_length_show_their_caps() {
    let pen = Pen { cap: LineCap::Round, ..Pen::new(8.0) };
    let picture = stroked(pen, &[[10.0, 20.0], [75.0, 20.0]], |c| c.set_line_dash(&[0.0, 20.0]));
    let dots = [10.0, 30.0, 50.0, 70.0].map(|x| reference::disc(Point::new(x, 20.0), 4.0));
    picture.assert_coverage(FLATTENING, coverage(SIZE, &dots, NonZero));
}

#[test]
fn passes_of_a_thin_stroke_over_one_pixel_combine_independently() {
    for_each(pairs(&[0.3_f32, 0.5, 0.8], &[1, 2, 4, 40]), |(width, passes)| {
        let picture = draw(40, 9, |c| {
            c.set_line_width(width);
            for _ in 0..passes {
                c.move_to(2.0, 4.5);
                c.line_to(38.0, 4.5);
            }
            c.stroke();
        });
        // A single pass is exact. Beyond it, up to 0.02 is given away to keep diagonals exact too.
        let tolerance = if passes == 1 { ROUNDING / 255.0 } else { 0.025 };
        assert_edge_ink(picture.alpha(20, 4), 1.0 - f64::from(1.0 - width).powi(passes), tolerance);
    });
}

#[test]
fn a_line_of_no_length_is_a_dot_unless_it_is_the_whole_path() {
    let ink = |cap: LineCap, xs: &[f32]| {
        let picture = draw(60, 20, |c| {
            c.set_line_width(12.0);
            c.set_line_cap(cap);
            for &x in xs {
                c.move_to(x, 10.0);
                c.line_to(x, 10.0);
            }
            c.stroke();
        });
        picture.ink()
    };
    for_each(
        [(LineCap::Butt, 0.0), (LineCap::Square, 144.0), (LineCap::Round, 36.0 * PI)],
        |(cap, area)| {
            assert_edge_ink(ink(cap, &[10.0, 40.0]), 2.0 * area, 0.01 * 2.0 * area);
            assert_eq!(ink(cap, &[10.0]), 0.0);
        },
    );
}

#[test]
fn a_pen_wider_than_its_closed_path_leaves_no_hole() {
    for_seeds(200, |rng| {
        // Nearly regular polygons are the hard case: there, the cuts of all the corners meet.
        let (corners, jitter) = (rng.u32(3..9), rng.pick(&[0.0, 0.5, 4.0]));
        let corner = |k| {
            let (sin, cos) = (k as f32 * std::f32::consts::TAU / corners as f32).sin_cos();
            [cos, sin].map(|along| 30.0 + 10.0 * along + jitter * (rng.f32() - 0.5))
        };
        let points: Vec<_> = (0..corners).map(corner).collect();
        let (width, join) = (30.0 + 30.0 * rng.f32().powi(2), rng.pick(LineJoin::ALL));
        let picture = draw(60, 60, |c| {
            c.set_line_width(if jitter > 1.0 { width } else { width - 7.0 });
            c.set_line_join(join);
            polyline(c, &points);
            c.close_path();
            c.stroke();
        });
        for (x, y) in pairs(&[29, 30], &[29, 30]) {
            picture.assert_pixel(x, y, fellswoop::Color::BLACK);
        }
    });
}
