//! Each way of filling a shape, against its area.

use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use fellswoop::{Color, FillRule};
use kurbo::{Affine, BezPath, Point, Shape, Vec2};

use crate::{
    harness::{samples::*, *},
    reference::{self, coverage, disc, faded, flattened, over, point, rect_coverage, transformed},
};

/// Two tiles across and three down.
pub const WIDTH: u32 = 301;
pub const HEIGHT: u32 = 75;
pub const SIZE: [u32; 2] = [WIDTH, HEIGHT];

/// Vertices are kept to 1/256 pixel, and the reference looks at 256 lines in each.
pub const POLYGON: f64 = ROUNDING + 1.5;

pub fn random_point(rng: &mut Rng) -> [f32; 2] {
    [rng.between(-10.0, WIDTH as f32 + 10.0), rng.between(-10.0, HEIGHT as f32 + 10.0)]
}

#[test]
fn rectangles_cover_their_exact_area_in_any_color() {
    for_seeds(150, |rng| {
        let ([x, y], reach) = (random_point(rng), rng.pick(&[1.0, 3.0, 200.0]));
        let rect = [x, y, rng.between(-reach, reach), rng.between(-reach, reach)];
        let rect = rect.map(|edge| if rng.one_in(3) { edge.round() } else { edge });
        let (paper, ink) = (Color { a: 255, ..random_color(rng) }, random_color(rng));
        let picture = draw(WIDTH, HEIGHT, |c| {
            paint_rect(c, [0.0, 0.0, 1e3, 1e3], paper);
            paint_rect(c, rect, ink);
        });
        picture.assert_each(ROUNDING + 0.5, |x, y| {
            over(faded(premultiplied(ink), rect_coverage(rect)(x, y)), premultiplied(paper))
        });
    });
}

#[test]
fn turned_and_skewed_rectangles_cover_their_exact_area() {
    for_seeds(30, |rng| {
        let mut transform = Affine::skew(rng.pick(&[0.0, 0.7]), 0.0)
            .then_rotate(rng.f64() * TAU)
            .then_translate(point(random_point(rng)).to_vec2());
        let picture = draw(WIDTH, HEIGHT, |c| {
            transform = reference::set_transform(c, transform);
            c.fill_rect(-40.0, -9.0, 90.0, 21.0);
        });
        let outline = flattened(&kurbo::Rect::new(-40.0, -9.0, 50.0, 12.0).to_path(0.0));
        let expected = coverage(SIZE, &transformed(&outline, transform), FillRule::NonZero);
        picture.assert_coverage(POLYGON, expected);
    });
}

#[test]
fn polygons_cover_their_exact_area() {
    for_seeds(60, |rng| {
        // Going round a centre in order, the edges never cross.
        let (center, corners) = (point(random_point(rng)), rng.pick(&[3, 7, 40]));
        let (reach, turn) = (rng.pick(&[2.0, 40.0, 400.0, 30_000.0]), rng.pick(&[TAU, -TAU]));
        let corner = |i| {
            let angle = (f64::from(i) + rng.f64() * 0.4) / f64::from(corners) * turn;
            let at = center + Vec2::from_angle(angle) * (0.5 + reach * rng.f64().powi(3));
            [at.x as f32, at.y as f32]
        };
        let (points, rule): (Vec<_>, _) =
            ((0..corners).map(corner).collect(), rng.pick(FillRule::ALL));
        let picture = draw(WIDTH, HEIGHT, |c| {
            polyline(c, &points);
            c.fill_with_rule(rule);
        });
        let polygon = points.into_iter().map(point).collect();
        picture.assert_coverage(POLYGON, coverage(SIZE, &[polygon], rule));
    });
}

#[test]
fn the_rule_decides_whether_a_nested_outline_is_a_hole() {
    for_each(pairs(FillRule::ALL, &[1.0, -1.0]), |(rule, direction)| {
        let picture = draw(3, 3, |c| {
            c.rect(0.0, 0.0, 3.0, 3.0);
            c.rect(1.5 - direction / 2.0, 1.0, direction, 1.0);
            c.fill_with_rule(rule);
        });
        let is_solid = rule == FillRule::NonZero && direction > 0.0;
        picture.assert_blocks(if is_solid { "K" } else { "KKK K.K KKK" });
    });
}

#[test]
fn curves_cover_their_area() {
    for_each([0.2, 1.0, 30.0], |scale| {
        let mut transform = Affine::scale(scale);
        let picture = draw(WIDTH, HEIGHT, |c| {
            transform = reference::set_transform(c, transform);
            c.move_to(1.0, 2.0);
            c.bezier_curve_to(90.0, -9.0, 200.0, 30.0, 290.0, 9.0);
            c.quadratic_curve_to(20.0, 130.0, 1.0, 2.0);
            c.fill();
        });
        let path = BezPath::from_svg("M1 2 C90 -9 200 30 290 9 Q20 130 1 2").unwrap();
        let expected = coverage(SIZE, &flattened(&(transform * path)), FillRule::NonZero);
        picture.assert_coverage(FLATTENING, expected);
    });
}

#[test]
fn ellipses_and_large_circles_cover_their_area() {
    for_each([[3.0, 1.5], [90.0, 20.0], [65.0, 65.0], [200.0, 200.0]], |[across, down]| {
        let picture = draw(WIDTH, HEIGHT, |c| {
            c.ellipse(250.25, 30.5, across, down, 0.5, 0.0, 7.0, false);
            c.fill();
        });
        let ellipse = kurbo::Ellipse::new((250.25, 30.5), point([across, down]).to_vec2(), 0.5);
        let expected = coverage(SIZE, &flattened(&ellipse.to_path(1e-4)), FillRule::NonZero);
        picture.assert_coverage(FLATTENING, expected);
    });
}

/// The coverage that the scene specifies for a small disc.
fn disc_formula(center: Point, radius: f64, x: u32, y: u32) -> f64 {
    let squared = center.distance_squared(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
    (0.5 + (radius * radius - squared) / (2.0 * radius)).clamp(0.0, 1.0)
}

/// How far that formula can be from the area, in levels. At a depth s within the edge, it is the
/// ramp ½ + s, less s²/2r. That term takes at most 1/8r from the ramp, while the edge's bend takes
/// at most 0.13/r from the area.
fn disc_error(radius: f64) -> f64 {
    RAMP + 255.0 * 0.13 / radius
}

#[test]
fn discs_follow_their_formula_and_stay_near_their_area() {
    for_seeds(80, |rng| {
        let (at, radius) = (random_point(rng), 64_f32.powf(rng.f32()));
        let picture = draw(WIDTH, HEIGHT, |c| {
            circle(c, at[0], at[1], radius);
            c.fill();
        });
        let (center, radius) = (point(at), f64::from(radius));
        picture.assert_coverage(ROUNDING, |x, y| disc_formula(center, radius, x, y));
        let area = coverage(SIZE, &[disc(center, radius)], FillRule::NonZero);
        picture.assert_coverage(ROUNDING + disc_error(radius), area);
    });
}

#[test]
fn rings_follow_their_formula_and_stay_near_their_area() {
    for_seeds(80, |rng| {
        let (at, width) = (random_point(rng), rng.pick(&[0.3, 1.0, 2.0, 7.0]));
        let radius = width / 2.0 + 1.01 * 32_f32.powf(rng.f32());
        let picture = draw(WIDTH, HEIGHT, |c| {
            c.set_line_width(width);
            circle(c, at[0], at[1], radius);
            c.stroke();
        });
        let center = point(at);
        let [outer, inner] = [width, -width].map(|width| f64::from(radius + width / 2.0));
        picture.assert_coverage(ROUNDING, |x, y| {
            disc_formula(center, outer, x, y) - disc_formula(center, inner, x, y)
        });
        let area = coverage(SIZE, &[disc(center, outer), disc(center, inner)], FillRule::EvenOdd);
        picture.assert_coverage(ROUNDING + disc_error(outer) + disc_error(inner), area);
    });
}

#[test]
fn a_dot_smaller_than_a_pixel_has_its_area_wherever_it_is() {
    for_seeds(100, |rng| {
        let radius = rng.between(0.1, 1.0);
        let picture = draw(8, 8, |c| {
            circle(c, rng.between(3.0, 5.0), rng.between(3.0, 5.0), radius);
            c.fill();
        });
        assert_near(picture.ink(), PI * f64::from(radius).powi(2), 9.0 * 0.5 / 255.0);
    });
}

#[test]
fn a_sliver_is_faint_in_proportion_wherever_it_is() {
    for_each(pairs(&[0.0, 0.3, 0.5, 0.9], &[0.0, 0.37]), |(offset, slant)| {
        let (top, bottom) = (2.0 + offset, 2.0 + offset + slant * 20.0);
        let picture = draw(12, 20, |c| {
            polyline(c, &[[top, 0.0], [top + 0.2, 0.0], [bottom + 0.2, 20.0], [bottom, 20.0]]);
            c.fill();
        });
        for y in 0..20 {
            assert_edge_ink((0..12).map(|x| picture.alpha(x, y)).sum(), 0.2, POLYGON / 255.0);
        }
    });
}

#[test]
fn a_shape_that_reaches_far_shows_its_visible_part() {
    for_each([1e5, 1e9, 1e30], |far| {
        draw(8, 8, |c| c.fill_rect(4.0, 4.0, far, far)).assert_blocks(".. .K");
        draw(8, 8, |c| c.fill_rect(4.0, 4.0, -far, -far)).assert_blocks("K. ..");
        let picture = draw(8, 8, |c| {
            c.rect(4.0, 4.0, -far, -far);
            c.fill();
            c.clear_rect(2.0, 2.0, -far, -far);
        });
        picture.assert_blocks(".K.. KK.. .... ....");
        draw(8, 8, |c| c.fill_rect(-far, -far, 2.0 * far, 2.0 * far)).assert_blocks("K");
        let picture = draw(8, 8, |c| {
            polyline(c, &[[-far, -far], [far, far], [-far, far]]);
            c.fill();
        });
        picture.assert_coverage(POLYGON, |x, y| f64::from(y.cmp(&x) as i8 + 1) / 2.0);
        let picture = draw(8, 8, |c| {
            circle(c, 0.0, 0.0, far);
            c.fill();
        });
        picture.assert_blocks("K");
    });
}

/// Near the tip, rounding gives a vast range of angles the same point, which is in view.
#[test]
fn the_tip_of_an_enormous_ellipse_takes_bounded_work() {
    for_each([1.0, 1e18, 1e30], |scale| {
        let picture = draw(8, 8, |c| {
            c.scale(scale, 1.0);
            c.ellipse(-1e30, 4.0, 1e30, 3.0, 0.0, 0.0, 7.0, false);
            c.fill();
        });
        picture.assert_blank();
    });
}

#[test]
fn the_edge_of_a_huge_circle_is_in_its_place() {
    let picture = draw(8, 8, |c| {
        circle(c, 4.0, 1e7 + 4.0, 1e7);
        c.fill();
    });
    picture.assert_coverage(FLATTENING, rect_coverage([0.0, 4.0, 8.0, 4.0]));
}

#[test]
fn bars_on_either_side_of_an_axis_meet_without_a_seam() {
    for_each(FillRule::ALL.iter().copied(), |rule| {
        let picture = draw(120, 40, |c| {
            for x in [2.0, 40.0, 80.0] {
                c.rect(x, 20.5, 30.0, 10.5);
                c.rect(x, 20.5, 30.0, -10.5);
            }
            c.fill_with_rule(rule);
        });
        picture.assert_rects(&[2, 40, 80].map(|x| ([x, 10, 30, 21], Color::BLACK)));
    });
}
