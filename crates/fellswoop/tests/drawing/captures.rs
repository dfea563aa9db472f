//! A capture draws the same picture anywhere, and in any later release.

use fellswoop::{
    Canvas, Capture, CaptureError, FillRule, GradientShape, Pattern, Repetition, resource::Id,
    wire::Command,
};

use crate::{
    harness::{arbitrary::Arbitrary, samples::*, *},
    scenes::{HEIGHT, WIDTH, random_draw, random_figure, random_state},
};

const VERSION_1: &[u8] = include_bytes!("../fixtures/version-1.fsw");

/// Records a frame, and checks that its capture, through bytes, draws what the screen does.
#[track_caller]
fn round_trip(screen: &mut Screen, record: impl FnOnce(&mut Canvas)) -> Picture {
    record(&mut screen.canvas);
    let bytes = screen.capture().to_bytes();
    let capture = Capture::from_bytes(&bytes).unwrap();
    assert!(capture.to_bytes() == bytes, "reading and writing again changed the bytes");
    screen.flush(|_| {});
    let picture = Screen::replaying(&capture).unwrap().picture();
    picture.assert_same(&screen.picture());
    picture
}

#[test]
fn a_frame_of_everything_survives_with_the_pixels_and_state_that_it_inherits() {
    for_seeds(25, |rng| {
        let (stock, mut screen) = (Stock::new(rng), Screen::new(WIDTH, HEIGHT));
        screen.flush(|c| {
            (0..30).for_each(|_| random_draw(c, rng, &stock));
            for _ in 0..4 {
                c.save();
                random_state(c, rng, &stock);
            }
        });
        round_trip(&mut screen, |c| {
            for _ in 0..4 {
                c.stroke();
                (0..4).for_each(|_| random_figure(c, rng, &stock));
                c.restore();
            }
        });
    });
}

#[test]
fn arbitrary_state_survives() {
    for_seeds(200, |rng| {
        let (mut calls, mut screen) = (Arbitrary::new(rng), Screen::new(67, 45));
        screen.flush(|c| calls.record(c, 30));
        round_trip(&mut screen, |c| calls.record(c, 30));
    });
}

#[test]
fn every_kind_of_resource_survives() {
    let stock = Stock::new(&mut fastrand::Rng::with_seed(0));
    let picture = round_trip(&mut Screen::new(200, 100), |c| {
        c.draw_tile_map(&stock.map);
        c.draw_batch(&stock.batch);
        c.draw_image(&stock.bake, 100.0, 0.0);
        c.fill_path(&stock.path, FillRule::EvenOdd);
        c.add_font(&stock.font);
        c.set_font("40px Block");
        c.set_fill(GREEN);
        c.fill_text("A", 150.0, 80.0);
    });
    picture.assert_pixel(151, 51, GREEN);
}

#[test]
fn fonts_patterns_surfaces_and_defined_resources_are_inherited() {
    let mut screen = Screen::new(20, 4);
    screen.flush(|c| {
        c.add_font(&block_font());
        c.set_font("4px Block");
        c.set_letter_spacing(4.0);
        c.set_text_baseline("top");
        c.set_fill(&Pattern::new(&art("R"), Repetition::Repeat));
        let original = c.attach(&swatches(4));
        c.record(Command::DefineCopy { id: Id(5), original });
        c.begin_surface(3, 8, 4);
        paint_rect(c, [0.0, 0.0, 8.0, 4.0], BLUE);
        c.set_fill("white");
        c.translate(4.0, 0.0);
    });
    let picture = round_trip(&mut screen, |c| {
        c.fill_text("AA", 0.0, 0.0);
        c.record(Command::DrawCell { bank: Id(5), cell: 1, x: 4.0, y: 0.0 });
        c.begin_surface(3, 8, 4);
        c.fill_rect(0.0, 0.0, 4.0, 4.0);
        c.end_surface();
        c.draw_surface(3, 12.0, 0.0);
    });
    picture.assert_blocks("RGRBW");
}

#[test]
fn an_inherited_gradient_keeps_its_tie_to_its_number() {
    let plain =
        |color| gradient(GradientShape::Conic { angle: 0.0, x: 0.0, y: 0.0 }, &[(0.0, color)]);
    let mut screen = Screen::new(3, 1);
    screen.flush(|c| {
        c.file_gradient(1, &plain(RED));
        c.record(Command::SetFillGradient { gradient: 1 });
        c.save();
        c.file_gradient(1, &plain(GREEN));
        c.record(Command::SetFillGradient { gradient: 1 });
    });
    let picture = round_trip(&mut screen, |c| {
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.record(Command::AddRgbaStop { gradient: 1, offset: 0.0, color: BLUE });
        c.fill_rect(1.0, 0.0, 1.0, 1.0);
        c.restore();
        c.fill_rect(2.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks("GBR");
}

#[test]
fn a_resource_that_several_others_share_is_stored_once() {
    let (bank, mut screen) = (swatches(64), Screen::new(1, 1));
    screen.canvas.draw_image(bank.image(), 0.0, 0.0);
    screen.canvas.draw_batch(&batch(&bank, []));
    screen.canvas.draw_tile_map(&tile_map(&bank, 1, 1, |_, _| 0));
    let pixel_bytes = size_of_val(bank.image().pixels().unwrap());
    assert!(screen.capture().to_bytes().len() < pixel_bytes + 1000);
}

/// `fixtures/README.md` says what draws each block.
#[test]
fn a_capture_of_version_1_still_opens() {
    let capture = Capture::from_bytes(VERSION_1).unwrap();
    let mut screen = Screen::new(capture.width, capture.height);
    assert_eq!(screen.play(&capture.prologue).unwrap().skipped, []);
    assert_eq!(screen.play(&capture.frame).unwrap().skipped, []);
    screen.picture().assert_blocks("RGGR GRRG BKWB BGGG");
}

#[test]
fn a_capture_cut_short_anywhere_is_refused() {
    for_each(4..VERSION_1.len(), |len| {
        let error = Capture::from_bytes(&VERSION_1[..len]).unwrap_err();
        assert!(matches!(error, CaptureError::Truncated { offset } if offset <= len), "{error}");
    });
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let error = |parts: &[&[u8]]| Capture::from_bytes(&parts.concat()).unwrap_err();
    assert_eq!(error(&[b"\x89PNG\r\n\x1a\n"]), CaptureError::NotACapture);
    assert_eq!(error(&[&VERSION_1[..4], &VERSION_1[5..]]), CaptureError::ChangedLineEnds);
    assert_eq!(error(&[&VERSION_1[..8], &[99], &VERSION_1[9..]]), CaptureError::UnknownVersion(99));
    assert_eq!(error(&[VERSION_1, &[0]]), CaptureError::TrailingBytes { offset: VERSION_1.len() });
}

#[test]
fn a_damaged_capture_is_refused_or_drawn() {
    let (mut refused, mut drawn) = (0, 0);
    for_seeds(3000, |rng| {
        let mut bytes = VERSION_1.to_vec();
        for _ in 0..rng.u32(1..5) {
            let (index, any) = (rng.usize(..bytes.len()), rng.u8(..));
            bytes[index] = rng.pick(&[0, 1, 0x7f, 0x80, 0xff, any]);
        }
        match Capture::from_bytes(&bytes).map(|capture| Screen::replaying(&capture)) {
            Ok(Ok(_)) => drawn += 1,
            _ => refused += 1,
        }
    });
    assert!(refused > 300 && drawn > 300, "{refused} refused, {drawn} drawn");
}

#[test]
fn the_base_transform_survives_with_the_state_that_was_made_under_it() {
    for_seeds(10, |rng| {
        let (stock, mut screen) = (Stock::new(rng), Screen::new(WIDTH, HEIGHT));
        screen.flush(|c| {
            c.set_base_transform(1.37, 1.37, 5.0, 3.0);
            c.reset_state();
            c.save();
            random_state(c, rng, &stock);
        });
        round_trip(&mut screen, |c| {
            (0..4).for_each(|_| random_figure(c, rng, &stock));
            c.reset_state();
            (0..4).for_each(|_| random_draw(c, rng, &stock));
        });
    });
}
