//! Fixed steps.

use fellswoop_app::{App, AppError, Config, Context, Headless, Key, Redraw};
use fellswoop_record::Canvas;

use crate::{Witness, config, witness};

/// How many updates each of these frames has, after a first.
fn updates(config: Config, gaps: impl IntoIterator<Item = f64>) -> Vec<u64> {
    let mut driver = witness(config);
    driver.advance(0.0).unwrap();
    assert_eq!(driver.context().updates(), 1);
    let count = |gap| {
        let before = driver.context().updates();
        driver.advance(gap).unwrap();
        driver.context().updates() - before
    };
    gaps.into_iter().map(count).collect()
}

#[test]
fn a_second_has_the_same_updates_at_any_rate_of_display() {
    for frames in [20, 30, 50, 60, 75, 144, 240] {
        for updates_per_second in [1.0, 25.0, 60.0, 1000.0] {
            let gaps = vec![1.0 / frames as f64; 10 * frames];
            let total: u64 = updates(Config { updates_per_second, ..config() }, gaps).iter().sum();
            let error = total as f64 - 10.0 * updates_per_second;
            assert!(
                error.abs() <= 1.0,
                "{total} at {frames} frames and {updates_per_second} updates"
            );
        }
    }
}

#[test]
fn a_draw_has_the_ratio_between_steps_and_an_update_never_does() {
    let mut driver = witness(Config { updates_per_second: 4.0, ..config() });
    (0..6).for_each(|_| _ = driver.advance(0.09375).unwrap());
    assert_eq!(driver.app().ratios, [0.0, 0.375, 0.75, 0.125, 0.5, 0.875]);
    assert_eq!(driver.app().update_times, [0.0, 0.25]);
    assert_eq!((driver.context().dt(), driver.context().time()), (0.25, 2.875 * 0.25));
}

#[test]
fn a_timer_that_jitters_still_gives_each_frame_one_update() {
    let milliseconds = [16.6, 16.7, 16.2, 17.1, 16.7].repeat(40);
    assert_eq!(updates(config(), milliseconds.iter().map(|ms| ms / 1e3)), [1; 200]);
}

#[test]
fn a_slow_frame_is_made_up_only_in_part_and_a_pause_not_at_all() {
    let gaps = [0.051, 0.4, 60.0, f64::INFINITY, -1.0, f64::NAN, 1.0 / 60.0];
    assert_eq!(updates(config(), gaps), [3, 6, 1, 1, 0, 0, 1]);
}

#[test]
fn a_tool_rests_unless_something_has_happened_or_is_held() {
    let mut driver = witness(Config { redraw: Redraw::OnChange, ..config() });
    let stirs: [fn(&mut Headless<Witness>); 4] = [
        |_| {},
        |driver| driver.tap(Key::KeyA),
        |driver| driver.move_pointer([1.0, 1.0]),
        |driver| driver.resize(9, 9, 1.0),
    ];
    for (earlier, stir) in stirs.into_iter().enumerate() {
        stir(&mut driver);
        assert!(!driver.is_idle());
        driver.advance(0.3).unwrap();
        assert!(driver.is_idle());
        assert_eq!(driver.app().inputs.len(), earlier + 1);
    }
    driver.press(Key::KeyA);
    driver.skip(3);
    assert!(!driver.is_idle());
}

#[test]
fn an_app_can_stay_awake_and_gets_no_update_after_it_quits() {
    struct Brief;
    impl App for Brief {
        fn update(&mut self, context: &mut Context) {
            if context.updates() < 2 { context.stay_awake() } else { context.quit() }
        }

        fn draw(&mut self, _: &mut Canvas, _: &Context) {}
    }
    let mut driver = Headless::new(Config { redraw: Redraw::OnChange, ..config() }, Brief).unwrap();
    driver.skip(2);
    assert!(!driver.is_idle() && !driver.has_quit());
    driver.skip(9);
    assert!(driver.is_idle() && driver.has_quit() && driver.context().updates() == 3);
}

#[test]
fn a_rate_or_a_size_that_makes_no_sense_is_refused() {
    let start = |config| Headless::new(config, Witness::default()).map(drop);
    for updates_per_second in [0.0, -1.0, f64::NAN, 1e9] {
        assert!(matches!(
            start(Config { updates_per_second, ..config() }),
            Err(AppError::UpdateRate(_))
        ));
    }
    for size in [[0, 1], [1, 16_385]] {
        assert!(matches!(start(Config { size, ..config() }), Err(AppError::Size { .. })));
    }
}
