//! Clips multiply coverage, nest, and go with the saved state.

use fellswoop::{Canvas, FillRule};

use crate::{
    fills::{HEIGHT, POLYGON, SIZE, WIDTH, random_point},
    harness::{samples::*, *},
    reference::{coverage, faded, point, rect_coverage},
    scenes::random_figure,
};

/// On an `OffscreenCanvas`, Chromium's clip takes a partly covered pixel whole or not at all.
#[track_caller]
fn assert_clipped(picture: &Picture, tolerance: f64, area: impl Fn(u32, u32) -> f64) {
    picture.assert_coverage(tolerance, |x, y| match area(x, y) {
        area if is_player() && is_partial(area) => picture.alpha(x, y).round(),
        area => area,
    });
}

#[test]
fn nested_clips_multiply_their_coverage_until_they_are_restored() {
    for_seeds(20, |rng| {
        let triangle = |rng: &mut _| [[-40.0, 30.0], [400.0, -30.0], random_point(rng)];
        let (outer, inner) = (triangle(rng), triangle(rng));
        let window = [rng.between(0.0, 50.0), rng.between(0.0, 20.0), 230.4, 40.7];
        let [outer_area, inner_area] = [outer, inner]
            .map(|corners| coverage(SIZE, &[corners.map(point).into()], FillRule::NonZero));

        // Each change has a flush of its own, after all those before it.
        let mut changes = Vec::new();
        let mut flood = |change: &dyn Fn(&mut Canvas)| {
            let (mut canvas, mut screen) = (Canvas::new(), Screen::new(WIDTH, HEIGHT));
            change(&mut canvas);
            changes.push(canvas.frame().clone());
            changes.iter().for_each(|frame| assert_eq!(screen.play(frame).unwrap().skipped, []));
            screen.draw(|c| c.fill_rect(0.0, 0.0, 1e3, 1e3))
        };
        let clip_to = |c: &mut Canvas, corners: &[[f32; 2]]| {
            polyline(c, corners);
            c.clip();
            c.save();
        };
        assert_clipped(&flood(&|c| clip_to(c, &outer)), POLYGON, &outer_area);
        assert_clipped(&flood(&|c| clip_rect(c, window)), POLYGON + 1.0, |x, y| {
            outer_area(x, y) * rect_coverage(window)(x, y)
        });
        let replaced = flood(&|c| {
            c.restore();
            clip_to(c, &inner);
        });
        assert_clipped(&replaced, 2.0 * POLYGON, |x, y| outer_area(x, y) * inner_area(x, y));
    });
}

#[test]
fn a_clip_cuts_every_kind_of_draw() {
    for_seeds(100, |rng| {
        let stock = Stock::new(rng);
        let figure = |c: &mut Canvas| random_figure(c, &mut rng.clone(), &stock);
        let free = draw(WIDTH, HEIGHT, figure);
        let corners =
            [[5.0, 3.0], [280.0, 3.0], [280.0, 70.0], [30.0, 70.0], [30.0, 20.0], [5.0, 20.0]];
        let clipped = draw(WIDTH, HEIGHT, |c| {
            polyline(c, &corners);
            c.clip();
            figure(c);
        });
        let area = coverage(SIZE, &[corners.map(point).into()], FillRule::NonZero);
        // A clip moves the rasteriser's window, and with it where edges are cut and rounded.
        let expected = |x, y| faded(free.at(x, y), area(x, y));
        clipped.assert_edged(POLYGON + browser_smoothing(true), expected, |x, y| {
            is_partial(expected(x, y)[3])
        });
    });
}

#[test]
fn a_clip_takes_either_rule_and_limits_clearing() {
    let picture = draw(3, 3, |c| {
        c.fill_rect(0.0, 0.0, 3.0, 3.0);
        c.rect(0.0, 0.0, 3.0, 3.0);
        c.rect(1.0, 1.0, 1.0, 1.0);
        c.clip_with_rule(FillRule::EvenOdd);
        c.clear_rect(0.0, 0.0, 3.0, 2.0);
    });
    picture.assert_blocks("... .K. KKK");
}

#[test]
fn an_empty_path_clips_everything_away() {
    let paths: [Calls; 3] =
        [|_| {}, |c| c.move_to(1.5, 1.5), |c| polyline(c, &[[0.0, 0.0], [4.0, 4.0]])];
    for_each(0..paths.len(), |case| {
        let picture = draw(4, 4, |c| {
            paths[case](c);
            c.clip();
            c.fill_rect(0.0, 0.0, 4.0, 4.0);
        });
        picture.assert_blank();
    });
}
