//! How a frame is drawn never changes a byte: not the threads, nor the flushes, nor the
//! dropping of what is hidden.

use fastrand::Rng;
use fellswoop::Canvas;

use crate::{
    harness::{samples::*, *},
    scenes::{HEIGHT, WIDTH, busy_scene, random_draw},
};

#[test]
fn every_thread_count_gives_the_same_bytes() {
    for_seeds(4, |rng| {
        let [one, others @ ..] = [1, 2, 5].map(|threads| {
            Screen::with_threads(WIDTH, HEIGHT, threads).draw(|c| busy_scene(c, &mut rng.clone()))
        });
        assert!(one.ink() > 20_000.0);
        others.iter().for_each(|picture| picture.assert_same(&one));
    });
}

#[test]
fn one_flush_gives_the_bytes_of_a_flush_for_each_draw() {
    for_seeds(30, |rng| {
        let stock = Stock::new(rng);
        let [mut whole, mut stepped] = [(); 2].map(|()| Screen::new(WIDTH, HEIGHT));
        for _ in 0..100 {
            random_draw(&mut whole.canvas, &mut rng.clone(), &stock);
            stepped.flush(|c| random_draw(c, rng, &stock));
        }
        whole.draw(|_| {}).assert_same(&stepped.picture());
    });
}

#[test]
fn a_crowded_batch_gives_the_bytes_of_a_flush_for_each_sprite() {
    for_each(pairs(&[[5, 3], [16, 16], [37, 21], [70, 40]], &[false, true]), |(cell, smooth)| {
        let rng = &mut Rng::with_seed(cell[0].into());
        let bank = random_bank(rng, cell[0], cell[1]);
        let crowd = batch(&bank, (0..3000).map(|_| random_sprite(rng, 280.0, 70.0)));
        let [mut whole, mut stepped] = [(); 2].map(|()| Screen::new(281, 71));
        whole.canvas.set_image_smoothing_enabled(smooth);
        stepped.canvas.set_image_smoothing_enabled(smooth);
        crowd.iter().for_each(|&sprite| _ = stepped.flush(|c| c.draw_sprite(&bank, sprite)));
        whole.draw(|c| c.draw_batch(&crowd)).assert_same(&stepped.picture());
    });
}

#[test]
fn a_frame_leaves_nothing_behind_that_changes_the_next() {
    for_seeds(10, |rng| {
        let stock = Stock::new(rng);
        let scene =
            |c: &mut Canvas, rng: &mut Rng| (0..60).for_each(|_| random_draw(c, rng, &stock));
        let mut used = Screen::new(WIDTH, HEIGHT);
        used.flush(|c| scene(c, rng));
        used.canvas.clear_rect(0.0, 0.0, 1e4, 1e4);
        let picture = used.draw(|c| scene(c, &mut rng.clone()));
        picture.assert_same(&draw(WIDTH, HEIGHT, |c| scene(c, rng)));
    });
}
