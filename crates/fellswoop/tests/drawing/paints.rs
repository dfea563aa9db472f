//! Gradients and patterns.

use std::f64::consts::TAU;

use fastrand::Rng;
use fellswoop::{
    Canvas, Color, Fault, GradientShape, Pattern, Repetition,
    wire::{Command::*, Str},
};
use kurbo::{Affine, Point};

use crate::{
    harness::{samples::*, *},
    reference::{self, faded, mix, point, sample},
    sprites::SAMPLING,
};

/// Colours are mixed with straight alpha, and hold beyond the first and last stops.
fn ramp(stops: &[(f32, Color)], offset: f64) -> Rgba {
    let next = stops.partition_point(|stop| f64::from(stop.0) <= offset);
    let (from, to) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
    let share =
        if from == to { 0.0 } else { (offset - f64::from(from.0)) / f64::from(to.0 - from.0) };
    let straight = |Color { r, g, b, a }| [r, g, b, a].map(|channel| f64::from(channel) / 255.0);
    let [r, g, b, alpha] = mix(straight(from.1), straight(to.1), share);
    faded([r, g, b, 1.0], alpha)
}

/// The offset that paints a point, by the standard's definitions.
fn offset_at(shape: GradientShape, at: Point) -> Option<f64> {
    match shape {
        GradientShape::Linear { x0, y0, x1, y1 } => {
            let along = point([x1, y1]) - point([x0, y0]);
            Some((at - point([x0, y0])).dot(along) / along.hypot2())
        }
        GradientShape::Conic { angle, x, y } => {
            Some((((at - point([x, y])).atan2() - f64::from(angle)) / TAU).rem_euclid(1.0))
        }
        GradientShape::Radial { x0, y0, r0, x1, y1, r1 } => {
            let (travel, to) = (point([x1, y1]) - point([x0, y0]), at - point([x0, y0]));
            let (radius, growth) = (f64::from(r0), f64::from(r1 - r0));
            let circles = kurbo::common::solve_quadratic(
                to.hypot2() - radius * radius,
                -2.0 * (to.dot(travel) + radius * growth),
                travel.hypot2() - growth * growth,
            );
            circles.into_iter().filter(|offset| radius + offset * growth >= 0.0).reduce(f64::max)
        }
    }
}

fn random_camera(rng: &mut Rng) -> Affine {
    rng.pick(&[Affine::IDENTITY, Affine::scale_non_uniform(2.0, 0.7), Affine::rotate(0.6)])
}

#[test]
fn gradients_follow_the_standard() {
    let radial =
        |[x0, y0, r0, x1, y1, r1]: [f32; 6]| GradientShape::Radial { x0, y0, r0, x1, y1, r1 };
    let shapes = [
        GradientShape::Linear { x0: 10.0, y0: 0.0, x1: 280.0, y1: 0.0 },
        GradientShape::Linear { x0: 120.0, y0: 50.0, x1: 60.0, y1: 7.0 },
        GradientShape::Conic { angle: 0.0, x: 100.0, y: 20.0 },
        GradientShape::Conic { angle: -8.0, x: 60.3, y: 9.0 },
        radial([100.0, 20.0, 0.0, 100.0, 20.0, 90.0]),
        radial([100.0, 20.0, 70.0, 100.0, 20.0, 10.0]),
        radial([80.0, 10.0, 5.0, 100.0, 20.0, 90.0]),
        // A cone, a strip, and circles that touch.
        radial([30.0, 20.0, 4.0, 120.0, 25.0, 18.0]),
        radial([30.0, 20.0, 12.0, 120.0, 25.0, 12.0]),
        radial([60.0, 20.0, 10.0, 100.0, 20.0, 50.0]),
    ];
    for_each(pairs(&shapes, &[1, 2, 4, 12]), |(shape, count)| {
        let rng = &mut Rng::with_seed(count);
        let mut stops: Vec<_> =
            (0..count).map(|_| (f32::from(rng.u8(..=16)) / 16.0, random_color(rng))).collect();
        let mut camera = random_camera(rng);
        let picture = draw(290, 45, |c| {
            c.set_fill(&gradient(shape, &stops));
            c.rect(0.0, 0.0, 290.0, 45.0);
            // The transform that counts is the one in force when painting.
            camera = reference::set_transform(c, camera);
            c.fill();
        });
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        picture.assert_sampled(ROUNDING + 0.5, |at| {
            offset_at(shape, camera.inverse() * at).map_or([0.0; 4], |offset| ramp(&stops, offset))
        });
    });
}

#[test]
fn a_gradient_with_no_stops_or_no_extent_paints_nothing() {
    let gradients = [
        gradient(GradientShape::Linear { x0: 0.0, y0: 0.0, x1: 4.0, y1: 0.0 }, &[]),
        gradient(GradientShape::Linear { x0: 1.0, y0: 1.0, x1: 1.0, y1: 1.0 }, &[(0.0, RED)]),
    ];
    for_each(gradients, |gradient| {
        let picture = draw(4, 4, |c| {
            c.set_fill(&gradient);
            c.fill_rect(0.0, 0.0, 4.0, 4.0);
        });
        picture.assert_blank();
    });
}

/// Files a gradient whose offsets all lie left of the target, so that it paints its last stop.
fn file(c: &mut Canvas, gradient: u16) {
    c.record(CreateLinearGradient { gradient, x0: -2.0, y0: 0.0, x1: -1.0, y1: 0.0 });
}

fn add_stop(c: &mut Canvas, gradient: u16, offset: f32, color: &str) {
    c.record(AddColorStop { gradient, offset, color: Str::value(color) });
}

#[test]
fn a_style_holds_the_gradient_itself_and_not_its_number_or_a_copy() {
    for_each([false, true], |flushes_between| {
        let steps: [Calls; 4] = [
            |c| {
                file(c, 9);
                add_stop(c, 9, 0.0, "red");
                c.record(SetFillGradient { gradient: 9 });
            },
            |c| add_stop(c, 9, 1.0, "lime"),
            |c| {
                file(c, 9);
                add_stop(c, 9, 1.0, "blue");
            },
            |c| c.record(SetFillGradient { gradient: 9 }),
        ];
        let mut screen = Screen::new(4, 1);
        for (step, x) in steps.into_iter().zip([0.0, 1.0, 2.0, 3.0]) {
            step(&mut screen.canvas);
            screen.canvas.fill_rect(x, 0.0, 1.0, 1.0);
            if flushes_between {
                screen.flush(|_| {});
            }
        }
        screen.draw(|_| {}).assert_blocks("RGGB");
    });
}

#[test]
fn a_gradient_works_on_any_target_and_its_numbers_are_not_a_surfaces() {
    let picture = draw(1, 1, |c| {
        c.begin_surface(0, 1, 1);
        file(c, 0);
        add_stop(c, 0, 0.0, "lime");
        c.end_surface();
        c.record(SetStrokeGradient { gradient: 0 });
        c.stroke_rect(0.5, 0.5, 5.0, 5.0);
    });
    picture.assert_blocks("G");
}

#[test]
fn a_bad_gradient_call_is_reported_and_the_frame_goes_on() {
    let mut screen = Screen::new(1, 1);
    let faults = screen.faults(|c| {
        let (gradient, x0, y0, x1, y1) = (1, 0.0, 0.0, 0.0, 0.0);
        file(c, gradient);
        add_stop(c, gradient, 0.0, "lime");
        add_stop(c, gradient, 1.5, "red");
        add_stop(c, gradient, f32::NAN, "red");
        add_stop(c, gradient, 1.0, "reddish");
        c.record(CreateLinearGradient { gradient, x0: f32::NAN, y0, x1, y1 });
        c.record(CreateRadialGradient { gradient, x0, y0, r0: -1.0, x1, y1, r1: 1.0 });
        c.record(SetFillGradient { gradient });
        c.record(SetFillGradient { gradient: 2 });
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    assert!(matches!(faults[4..], [Fault::OutOfRange(_), Fault::UnknownGradient(2)]), "{faults:?}");
    screen.picture().assert_blocks("G");
}

#[test]
fn a_paint_covers_fills_strokes_and_text_alike() {
    let edge = GradientShape::Linear { x0: 0.0, y0: 0.0, x1: 8.0, y1: 0.0 };
    let halves = gradient(edge, &[(0.5, RED), (0.5, BLUE)]);
    let pattern = Pattern::new(&art("RRRRBBBB"), Repetition::RepeatY);
    for_each([fellswoop::Paint::Gradient(&halves), (&pattern).into()], |paint| {
        let picture = draw(8, 12, |c| {
            c.set_fill(paint);
            c.set_stroke(paint);
            c.fill_rect(0.0, 0.0, 8.0, 4.0);
            c.set_line_width(4.0);
            polyline(c, &[[0.0, 6.0], [5.0, 6.0], [8.0, 6.0]]);
            c.stroke();
            c.add_font(&block_font());
            c.set_font("4px Block");
            c.fill_text("AA", 0.0, 11.0);
        });
        picture.assert_blocks("RB");
    });
}

#[test]
fn patterns_repeat_as_asked_under_both_transforms() {
    for_seeds(60, |rng| {
        let tile = image(7, 5, |_, _| random_color(rng));
        let (repetition, smooth, mut camera) =
            (rng.pick(Repetition::ALL), rng.bool(), random_camera(rng));
        let (scale, shift) = (rng.pick(&[1.0, 2.5, -1.0]), rng.pick(&[0.0, 20.0, 13.3]));
        // Where a mirrored pattern repeats, Chromium's smoothing can read the wrong texel.
        let smooth = smooth && !(is_player() && scale < 0.0);
        let mut pattern = Pattern::new(&tile, repetition);
        pattern.set_transform(scale, 0.0, 0.0, scale, shift, shift);
        let picture = draw(290, 45, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.set_fill(&pattern);
            camera = reference::set_transform(c, camera);
            c.fill_rect(-1e3, -1e3, 2e3, 2e3);
        });
        let repeats = |own| repetition == own || repetition == Repetition::Repeat;
        let texel = |x: i64, y: i64| {
            let is_there = (repeats(Repetition::RepeatX) || (0..7).contains(&x))
                && (repeats(Repetition::RepeatY) || (0..5).contains(&y));
            let color = tile.pixels().unwrap()[(y.rem_euclid(5) * 7 + x.rem_euclid(7)) as usize];
            faded(premultiplied(color), is_there.into())
        };
        let own = Affine::new([scale, 0.0, 0.0, scale, shift, shift].map(f64::from));
        let to_tile = (camera * own).inverse();
        let tolerance = SAMPLING + browser_smoothing(smooth);
        picture.assert_sampled(tolerance, |at| sample(texel, to_tile * at, smooth));
    });
}

#[test]
fn a_gradient_that_canvas_would_refuse_leaves_the_style_alone() {
    let good = GradientShape::Conic { angle: 0.0, x: 0.0, y: 0.0 };
    let bad = GradientShape::Radial { x0: 0.0, y0: 0.0, r0: -1.0, x1: 0.0, y1: 0.0, r1: 9.0 };
    let mut screen = Screen::new(4, 4);
    let faults = screen.faults(|c| {
        c.set_stroke(&gradient(good, &[(0.0, RED)]));
        c.set_fill(GREEN);
        c.set_fill(&gradient(bad, &[(0.0, BLUE)]));
        c.fill_rect(0.0, 0.0, 4.0, 4.0);
    });
    assert!(matches!(faults[..], [Fault::OutOfRange(_)]), "{faults:?}");
    screen.picture().assert_rects(&[([0, 0, 4, 4], GREEN)]);
}
