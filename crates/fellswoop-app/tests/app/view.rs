//! Where the app's picture lies in the window, and what a frame starts from.

use fellswoop_app::{App, Config, Context, Headless, Scaling};
use fellswoop_cpu::{CpuRenderer, Pixmap};
use fellswoop_record::{Canvas, Color, Image};

use crate::config;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// Blue far beyond its own edges, with one red unit at the origin. It leaves a mess behind it.
fn sprawl(canvas: &mut Canvas, _: &Context) {
    canvas.reset();
    canvas.set_fill(BLUE);
    canvas.fill_rect(-99.0, -99.0, 999.0, 999.0);
    canvas.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, 0.0);
    canvas.set_fill(RED);
    canvas.fill_rect(0.0, 0.0, 1.0, 1.0);

    canvas.save();
    canvas.set_global_alpha(0.5);
    canvas.translate(1.0, 1.0);
    canvas.clip();
    canvas.begin_surface(0, 1, 1);
}

pub fn letters(image: &Image) -> String {
    let letter = |pixel: &Color| match *pixel {
        RED => 'R',
        BLUE => 'B',
        Color::BLACK => 'K',
        Color::TRANSPARENT => '.',
        _ => '?',
    };
    let rows = image.pixels().unwrap().chunks(image.width() as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join(" ")
}

#[track_caller]
fn assert_shows(
    scaling: Scaling,
    [width, height]: [u32; 2],
    density: f32,
    size: [f32; 2],
    art: &str,
) {
    let mut driver = Headless::new(Config { scaling, ..config() }, sprawl).unwrap();
    driver.step().unwrap();
    driver.resize(width, height, density);
    for _ in 0..2 {
        assert_eq!(driver.step().unwrap().skipped, []);
        assert_eq!(
            (letters(&driver.image().unwrap()).as_str(), driver.context().size()),
            (art, size)
        );
    }
}

#[test]
fn a_fixed_size_is_fitted_between_bars() {
    let size = [4.0, 2.0];
    assert_shows(Scaling::Fit, [4, 2], 1.0, size, "RBBB BBBB");
    assert_shows(Scaling::Fit, [7, 2], 3.0, size, "KRBBBKK KBBBBKK");
    assert_shows(Scaling::Fit, [4, 4], 1.0, size, "KKKK RBBB BBBB KKKK");
    assert_shows(Scaling::Fit, [6, 3], 1.0, size, "R?BBBB ??BBBB BBBBBB");
    assert_shows(Scaling::Fit, [0, 0], 1.0, size, "RBBB BBBB");
}

#[test]
fn pixel_art_grows_by_whole_numbers_and_shrinks_if_it_must() {
    let size = [4.0, 2.0];
    assert_shows(Scaling::WholeNumber, [6, 3], 1.0, size, "KRBBBK KBBBBK KKKKKK");
    assert_shows(
        Scaling::WholeNumber,
        [9, 4],
        1.5,
        size,
        "RRBBBBBBK RRBBBBBBK BBBBBBBBK BBBBBBBBK",
    );
    assert_shows(Scaling::WholeNumber, [2, 1], 1.0, size, "?B");
}

#[test]
fn pixel_art_starts_with_smoothing_off() {
    let image = Image::from_pixels(2, 1, vec![RED, BLUE]).unwrap();
    let draw =
        |canvas: &mut Canvas, _: &Context| canvas.draw_image_scaled(&image, [0.0, 0.0, 4.0, 2.0]);
    for (scaling, art) in [(Scaling::WholeNumber, "RRBB RRBB"), (Scaling::Fit, "R??B R??B")] {
        let mut driver = Headless::new(Config { scaling, ..config() }, draw).unwrap();
        driver.step().unwrap();
        assert_eq!(letters(&driver.image().unwrap()), art);
    }
}

#[test]
fn a_size_that_follows_the_window_leaves_out_its_density() {
    assert_shows(Scaling::FollowWindow, [5, 1], 1.0, [5.0, 1.0], "RBBBB");
    assert_shows(Scaling::FollowWindow, [5, 3], 2.0, [2.5, 1.5], "RRBBB RRBBB BBBBB");
}

#[test]
fn no_window_is_given_a_bar_that_it_does_not_need() {
    for (side, density) in (1..4000).step_by(37).zip([1.1, 1.25, 1.75, 2.2].into_iter().cycle()) {
        let mut driver =
            Headless::new(Config { scaling: Scaling::FollowWindow, ..config() }, sprawl).unwrap();
        driver.resize(side, 3, density);
        driver.step().unwrap();
        assert!(!letters(&driver.image().unwrap()).contains('K'), "{side} at {density}");
    }
}

#[test]
fn pixels_carry_over_and_a_capture_has_them_and_the_letterbox() {
    let trail = |canvas: &mut Canvas, context: &Context| {
        canvas.set_fill(RED);
        canvas.reset_transform();
        canvas.fill_rect(context.updates() as f32, 0.0, 1.0, 1.0);
    };
    let mut driver = Headless::new(config(), trail).unwrap();
    driver.resize(10, 4, 1.0);
    driver.step().unwrap();
    let capture = driver.step_captured().unwrap();
    let (mut renderer, mut pixmap) = (CpuRenderer::new(), Pixmap::new(10, 4).unwrap());
    renderer.draw(&capture.prologue, &mut pixmap).unwrap();
    renderer.draw(&capture.frame, &mut pixmap).unwrap();
    for image in [driver.image().unwrap(), pixmap.to_image()] {
        assert_eq!(letters(&image), "K..RRRR..K K..RRRR..K K........K K........K");
    }
}

#[test]
fn what_start_records_is_played_once_and_its_mistakes_are_in_the_first_report() {
    struct Stamp;
    impl App for Stamp {
        fn start(&mut self, canvas: &mut Canvas) {
            canvas.set_fill("mauvish");
            canvas.begin_surface(3, 1, 1);
            canvas.fill_rect(0.0, 0.0, 1.0, 1.0);
        }

        fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
            canvas.draw_surface(3, 1.0, 1.0);
        }
    }
    let mut driver = Headless::new(config(), Stamp).unwrap();
    assert_eq!(driver.step().unwrap().skipped[0].command, "set_fill");
    assert_eq!(driver.step().unwrap().skipped, []);
    assert_eq!(letters(&driver.image().unwrap()), ".... .K..");
}

#[test]
fn an_app_can_change_its_size_and_its_rate_as_it_runs() {
    struct Shrinker;
    impl App for Shrinker {
        fn update(&mut self, context: &mut Context) {
            assert!(context.reconfigure(&Config::new("Nothing", 0, 0)).is_err());
            let config = Config { updates_per_second: 4.0, ..Config::new("Square", 2, 2) };
            context.reconfigure(&config).unwrap();
        }

        fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
            sprawl(canvas, context);
        }
    }
    let mut driver = Headless::new(config(), Shrinker).unwrap();
    driver.step().unwrap();
    assert_eq!(letters(&driver.image().unwrap()), "KRBK KBBK");
    assert_eq!((driver.context().dt(), &*driver.context().config().title), (0.25, "Square"));
}
