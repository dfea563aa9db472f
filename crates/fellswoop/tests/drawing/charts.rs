//! Calls that draw a whole series.

use fellswoop::{Canvas, DataTransform, Fault, PathError};

use crate::{
    fills::POLYGON,
    harness::{samples::*, *},
};

const PLAIN: &DataTransform = &DataTransform::IDENTITY;

#[test]
fn a_time_axis_stays_exact_at_a_millisecond_a_pixel() {
    // Near here, one `f32` is 128 seconds from the next.
    let time = |milliseconds: f64| 1.7e9 + milliseconds / 1000.0;
    let plot =
        &DataTransform::new([[time(0.0), 0.0], [time(8.0), 100.0]], [[0.0, 4.0], [8.0, 0.0]]);
    let bar = |record: &dyn Fn(&mut Canvas)| {
        draw(8, 4, record)
            .assert_coverage(ROUNDING, |x, y| f64::from((3..5).contains(&x) && y >= 2));
    };
    bar(&|c| c.fill_area(&[[time(3.0), 50.0], [time(5.0), 50.0]], 0.0, plot));
    bar(&|c| c.fill_rects(&[[time(3.0), 0.0, 0.002, 50.0]], &[fellswoop::Color::BLACK], plot));
    bar(&|c| {
        c.set_line_width(2.0);
        c.stroke_polyline(&[[time(3.0), 25.0], [time(5.0), 25.0]], plot);
    });
    assert_near(plot.apply([time(6.5), 0.0])[0].into(), 6.5, 1e-3);
}

#[test]
fn a_point_that_is_not_finite_leaves_a_gap() {
    let gaps = [[f64::NAN, 0.5], [2.5, f64::NAN], [2.5, f64::INFINITY]];
    for_each(gaps, |gap| {
        let points = [gap, [0.0, 0.5], [2.0, 0.5], gap, gap, [3.0, 0.5], [5.0, 0.5], gap];
        draw(5, 1, |c| c.stroke_polyline(&points, PLAIN)).assert_blocks("KK.KK");
        let raised = points.map(|[x, y]| [x, y - 0.5]);
        draw(5, 1, |c| c.fill_area(&raised, 1.0, PLAIN)).assert_blocks("KK.KK");
    });
}

#[test]
fn an_area_is_filled_on_both_sides_of_its_baseline() {
    let steps = [[0.0, 0.0], [1.0, 0.0], [1.0, 3.0], [3.0, 3.0]];
    draw(3, 3, |c| c.fill_area(&steps, 1.0, PLAIN)).assert_blocks("K.. .KK .KK");
}

#[test]
fn a_series_draws_what_its_single_calls_do() {
    for_seeds(10, |rng| {
        let points = [(); 40].map(|()| [rng.between(0.0, 300.0), rng.between(0.0, 50.0)]);
        let data = points.map(|point| point.map(f64::from));
        let (radii, colors) = ([0.4, 3.0, 9.5, 70.0], [(); 3].map(|()| random_color(rng)));
        let stretch = rng.pick(&[1.0, 0.5]);
        let scene = |record: &dyn Fn(&mut Canvas)| {
            draw(300, 50, |c| {
                c.scale(1.0, stretch);
                c.set_global_alpha(0.8);
                record(c);
            })
        };
        let singly = scene(&|c| {
            for (i, [x, y]) in points.into_iter().enumerate() {
                c.set_fill(colors[i % 3]);
                circle(c, x, y, radii[i % 4]);
                c.fill();
            }
            polyline(c, &points);
            c.stroke();
        });
        let in_bulk = scene(&|c| {
            c.fill_circles(&data, &radii, &colors, PLAIN);
            c.stroke_polyline(&data, PLAIN);
        });
        in_bulk.assert_same(&singly);
    });
}

#[test]
fn colors_repeat_and_a_bad_element_is_left_out_alone() {
    let rects = [0.0, 1.0, f64::NAN, 3.0].map(|x| [x + 1.0, 1.0, -1.0, -1.0]);
    draw(4, 1, |c| c.fill_rects(&rects, &[RED, GREEN], PLAIN)).assert_blocks("RG.G");
    draw(4, 1, |c| c.fill_rects(&rects, &[], PLAIN)).assert_blank();

    let mut screen = Screen::new(1, 1);
    let radii = [-1.0, 9.0, f32::NAN];
    let faults = screen.faults(|c| c.fill_circles(&[[0.0; 2]; 3], &radii, &[RED, GREEN], PLAIN));
    assert_eq!(faults, [Fault::Path(PathError::NegativeRadius)]);
    screen.picture().assert_blocks("G");
}

#[test]
fn a_line_of_a_million_points_is_drawn_to_its_end() {
    let level: Vec<_> = (0..=1_000_000).map(|i| [f64::from(i) * 3e-4, 1.5]).collect();
    let picture = draw(300, 3, |c| c.stroke_polyline(&level, PLAIN));
    assert_eq!(picture.ink_bounds(), [0, 1, 300, 2]);
    // The browser blends each segment of a hairline by itself, which leaves it lighter.
    if !is_player() {
        picture.assert_coverage(POLYGON, |_, y| f64::from(y == 1));
    }
}

/// Thousands of lines cross each pixel, which must not overflow a count of windings.
#[test]
fn a_dense_series_is_solid() {
    let zigzag: Vec<_> =
        (0..=300_000).map(|i| [f64::from(i) * 1e-5 - 0.5, f64::from(i % 2 * 8) - 2.0]).collect();
    let picture = draw(2, 4, |c| {
        c.set_line_join("bevel");
        c.stroke_polyline(&zigzag, PLAIN);
    });
    picture.assert_blocks("K");
}
