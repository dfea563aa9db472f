//! What only the CPU renderer has: targets in memory that its caller owns, and instruction sets.

use fastrand::Rng;
use fellswoop::{Canvas, CpuRenderer, SimdLevel, Target, TargetError};

use crate::{
    harness::{arbitrary::Arbitrary, samples::*, *},
    scenes::{HEIGHT, WIDTH, busy_scene, random_draw},
};

#[test]
fn any_stride_and_alignment_give_the_same_pixels_and_spare_the_gaps() {
    const GAP: u8 = 0xa5;
    let scene = |c: &mut Canvas| {
        let rng = &mut Rng::with_seed(0);
        let stock = Stock::new(rng);
        (0..200).for_each(|_| random_draw(c, rng, &stock));
    };
    let (row, expected) = (WIDTH as usize * 4, Screen::on_cpu(WIDTH, HEIGHT, 1, None).draw(scene));
    for_each(pairs(&[0, 3, 4, 100], &[(0, 1), (1, 3)]), |(gap, (start, threads))| {
        let mut memory = vec![GAP; start + (row + gap) * HEIGHT as usize];
        memory[start..].chunks_mut(row + gap).for_each(|line| line[..row].fill(0));
        let mut canvas = Canvas::new();
        scene(&mut canvas);
        let target = Target::with_stride(&mut memory[start..], WIDTH, HEIGHT, row + gap).unwrap();
        CpuRenderer::with_threads(threads).flush(&mut canvas, target).unwrap();

        let (rows, gaps): (Vec<_>, Vec<_>) =
            memory[start..].chunks(row + gap).map(|line| line.split_at(row)).unzip();
        Picture::from_bytes(WIDTH, HEIGHT, &rows.concat()).assert_same(&expected);
        assert!(gaps.concat().iter().all(|&byte| byte == GAP));
    });
}

#[test]
fn a_frame_blends_with_what_the_caller_left_in_the_target() {
    let (mut memory, mut canvas) = ([0, 0, 255, 255, 1, 2, 3, 4], Canvas::new());
    paint_rect(&mut canvas, [0.0, 0.0, 1.0, 1.0], RED.with_alpha(0.2));
    CpuRenderer::new().flush(&mut canvas, Target::new(&mut memory, 2, 1).unwrap()).unwrap();
    assert_eq!(memory, [51, 0, 204, 255, 1, 2, 3, 4]);
}

#[test]
fn the_target_may_change_size_between_frames_and_may_be_empty() {
    let (mut renderer, mut canvas) = (CpuRenderer::new(), Canvas::new());
    circle(&mut canvas, 0.0, 0.0, 1000.0);
    canvas.clip();
    for (width, height) in [(3, 3), (0, 0), (300, 40), (0, 7), (7, 0), (1, 1)] {
        let mut memory = vec![0; (width * height * 4) as usize];
        paint_rect(&mut canvas, [0.0, 0.0, 500.0, 500.0], GREEN);
        renderer.flush(&mut canvas, Target::new(&mut memory, width, height).unwrap()).unwrap();
        Picture::from_bytes(width, height, &memory).assert_blocks("G");
    }
}

#[test]
fn memory_that_cannot_hold_the_target_is_refused() {
    let error = |len, stride| Target::with_stride(&mut vec![0; len], 2, 2, stride).err();
    assert_eq!(error(20, 12), None, "the last row needs no gap after it");
    assert_eq!(error(19, 12), Some(TargetError::TooShort { needed: 20, actual: 19 }));
    assert_eq!(error(99, 7), Some(TargetError::Stride { width: 2, stride: 7 }));
    assert!(matches!(error(99, usize::MAX), Some(TargetError::TooShort { .. })));
}

#[test]
fn every_simd_level_and_thread_count_gives_the_same_bytes() {
    for_seeds(6, |rng| {
        let expected =
            Screen::on_cpu(WIDTH, HEIGHT, 1, None).draw(|c| busy_scene(c, &mut rng.clone()));
        assert!(expected.ink() > 20_000.0);
        for_each(pairs(&SimdLevel::available(), &[1, 2, 5]), |(level, threads)| {
            let mut screen = Screen::on_cpu(WIDTH, HEIGHT, threads, Some(level));
            screen.draw(|c| busy_scene(c, &mut rng.clone())).assert_same(&expected);
        });
    });
}

/// Instruction sets differ most in what they make of a NaN, or of a float too large for an integer.
#[test]
fn extreme_numbers_give_the_same_bytes_at_every_simd_level() {
    for_seeds(200, |rng| {
        let mut canvas = Canvas::new();
        Arbitrary::new(rng).record(&mut canvas, 40);
        let picture = |level| {
            let mut screen = Screen::on_cpu(67, 45, 1, Some(level));
            screen.play(canvas.frame()).unwrap();
            screen.picture()
        };
        let pictures: Vec<_> = SimdLevel::available().into_iter().map(picture).collect();
        pictures.iter().for_each(|picture| picture.assert_same(&pictures[0]));
    });
}
