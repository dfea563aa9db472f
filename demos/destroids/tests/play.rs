//! Plays the game: by a script with no window, and with real keys in a real one.

use std::process::Command;

use destroids::{Destroids, Screen, config};
use fellswoop::{
    Color,
    app::{Headless, Key},
};
use fellswoop_test_desktop::{Window, wait_for};

const SECOND: u32 = 60;

fn start(seed: u64) -> Headless<Destroids> {
    let mut game = Headless::new(config(), Destroids::new(seed).unwrap()).unwrap();
    look(&mut game);
    assert_eq!(game.app().screen(), Screen::Title);
    game
}

/// Steps, and checks that the frame is a full one with no mistake in it.
fn look(game: &mut Headless<Destroids>) -> Vec<Color> {
    let report = game.step().unwrap();
    assert!(report.skipped.is_empty() && report.primitives > 1300, "{report:?}");
    game.image().unwrap().pixels().unwrap().to_vec()
}

/// Spins and fires, with a burn and a jump now and then, until the last ship is lost.
fn play_out(seed: u64) -> (Headless<Destroids>, Vec<Color>) {
    let mut game = start(seed);
    game.press(Key::Space);
    game.press(Key::ArrowLeft);
    for second in 0..600 {
        let score = game.app().score();
        match second % 7 {
            3 => game.press(Key::ArrowUp),
            4 => game.release(Key::ArrowUp),
            6 => game.tap(Key::ArrowDown),
            _ => {}
        }
        game.skip(SECOND - 1);
        let picture = look(&mut game);
        assert!(game.app().score() >= score);
        if game.app().screen() == Screen::GameOver {
            return (game, picture);
        }
    }
    panic!("ten minutes have not ended the game");
}

#[test]
fn a_scripted_game_scores_and_ends_and_is_the_same_each_time() {
    let ((mut game, picture), (twin, twin_picture)) = (play_out(7), play_out(7));
    let score = game.app().score();
    assert!(score >= 1000 && score % 10 == 0 && game.app().lives() == 0, "{score}");
    assert!(twin.app().score() == score && twin_picture == picture);
    assert!(play_out(8).1 != picture);

    game.tap(Key::Enter);
    game.skip(2 * SECOND);
    assert_eq!(game.app().screen(), Screen::GameOver, "a key at once must not start another");
    game.tap(Key::Enter);
    game.skip(1);
    let app = game.app();
    assert_eq!((app.screen(), app.score(), app.lives(), app.wave()), (Screen::Playing, 0, 3, 1));
}

#[test]
fn the_ship_coasts_after_a_burn_stands_still_in_a_pause_and_stops_after_a_jump() {
    let mut game = start(1);
    let height_after = |game: &mut Headless<Destroids>, updates| {
        game.skip(updates);
        game.app().ship_position().unwrap()[1]
    };
    game.tap(Key::Enter);
    assert_eq!(height_after(&mut game, 5), 300.0);
    game.press(Key::KeyW);
    let burnt = height_after(&mut game, 20);
    game.release(Key::KeyW);
    let coasted = height_after(&mut game, 20);
    assert!(burnt < 290.0 && coasted < burnt - 20.0, "{burnt}, {coasted}");

    game.lose_focus();
    assert_eq!((height_after(&mut game, SECOND), game.app().screen()), (coasted, Screen::Paused));
    game.tap(Key::KeyP);
    game.tap(Key::KeyS);
    let landed = height_after(&mut game, 1);
    assert!((landed - coasted).abs() > 5.0 && height_after(&mut game, 20) == landed);
}

#[test]
fn it_can_be_played_by_touch_alone() {
    let mut game = start(1);
    let tap = |game: &mut Headless<Destroids>, point| {
        game.touch(9, point);
        game.lift(9);
        look(game);
        game.app().screen()
    };
    assert_eq!(tap(&mut game, [400.0, 300.0]), Screen::Playing);
    game.touch(1, [100.0, 500.0]);
    game.touch(1, [170.0, 500.0]);
    game.touch(2, [700.0, 500.0]);
    game.skip(SECOND);
    assert!(game.app().ship_position().unwrap()[0] > 450.0);
    for update in 0..5 * SECOND {
        let (sin, cos) = (update as f32 / 20.0).sin_cos();
        game.touch(1, [100.0 + 20.0 * cos, 500.0 + 20.0 * sin]);
        game.skip(1);
    }
    assert!(game.app().score() > 0);
    game.lift(1);
    game.lift(2);
    assert_eq!(tap(&mut game, [755.0, 100.0]), Screen::Paused);
    assert_eq!(tap(&mut game, [400.0, 300.0]), Screen::Playing);
}

#[test]
fn real_keys_start_it_and_score_and_pause_it_on_both_back_ends() {
    for back_end in ["cpu", "gpu"] {
        let mut game = Command::new(env!("CARGO_BIN_EXE_destroids"));
        game.env("FELLSWOOP_BACKEND", back_end).env("WINIT_X11_SCALE_FACTOR", "1");
        let Some(window) = Window::open(&mut game) else { return };
        // Where the letters are solid, whatever goes on behind them.
        let ink = |area| -> Vec<bool> {
            window.pixels(area).iter().map(|&pixel| pixel == Color::hex(0xeef2ff)).collect()
        };
        let amount = |area| ink(area).into_iter().filter(|&is_ink| is_ink).count();
        let (headline, score) = ([0, 140, 800, 70], [15, 15, 120, 30]);

        wait_for(true, || amount(headline) > 10_000 && amount(score) < 20);
        window.xdotool("key Return");
        wait_for(true, || amount(headline) < 2_000 && amount(score) > 500);
        let noughts = ink(score);
        window.xdotool("keydown space keydown Left");
        wait_for(true, || {
            ink(score).iter().zip(&noughts).filter(|(now, then)| now != then).count() > 30
        });
        window.xdotool("key p");
        wait_for(true, || amount(headline) > 3_000);
        assert!(!window.stderr().contains("fellswoop:") || std::env::var_os("CI").is_none());
    }
}
