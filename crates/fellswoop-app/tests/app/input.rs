//! What an update sees of the keys, the pointer and the touches.

use fellswoop_app::{Button, Input, Key, Switch};

use crate::{config, next_input, witness};

fn state(input: &Input, switch: impl Into<Switch> + Copy) -> [bool; 3] {
    [input.was_pressed(switch), input.is_down(switch), input.was_released(switch)]
}

#[test]
fn a_key_is_pressed_then_held_then_released() {
    let mut driver = witness(config());
    driver.press(Key::Space);
    assert_eq!(state(&next_input(&mut driver), Key::Space), [true, true, false]);
    assert!(!next_input(&mut driver).was_typed(Key::Space));
    driver.repeat(Key::Space);
    let input = next_input(&mut driver);
    assert_eq!(
        (state(&input, Key::Space), input.was_typed(Key::Space)),
        ([false, true, false], true)
    );
    driver.release(Key::Space);
    assert_eq!(state(&next_input(&mut driver), Key::Space), [false, false, true]);
    driver.release(Key::Space);
    assert_eq!(state(&next_input(&mut driver), Key::Space), [false; 3]);
}

#[test]
fn what_happens_between_updates_is_seen_once_however_the_frames_fall() {
    for gap in [0.001, 1.0 / 60.0, 0.1] {
        let mut driver = witness(config());
        driver.advance(gap).unwrap();
        driver.tap(Key::KeyA);
        driver.tap(Button::Right);
        driver.type_text("é\r\u{8}x");
        driver.scroll([0.0, 3.0]);
        driver.scroll([1.0, 3.0]);
        (0..60).for_each(|_| _ = driver.advance(gap).unwrap());

        let [_, first, later @ ..] = &driver.app().inputs[..] else { panic!("too few updates") };
        assert_eq!([state(first, Key::KeyA), state(first, Button::Right)], [[true; 3]; 2]);
        assert_eq!((first.text(), first.wheel()), ("éx", [1.0, 6.0]));
        assert!(!later.is_empty());
        for input in later {
            assert_eq!(
                (state(input, Key::KeyA), input.text(), input.wheel()),
                ([false; 3], "", [0.0; 2])
            );
        }
    }
}

#[test]
fn losing_the_focus_lets_go_of_everything() {
    let mut driver = witness(config());
    driver.press(Key::KeyW);
    driver.touch(7, [1.0, 1.0]);
    driver.skip(1);
    driver.lose_focus();
    let input = next_input(&mut driver);
    assert_eq!([state(&input, Key::KeyW), state(&input, Button::Left)], [[false, false, true]; 2]);
    assert!(input.lost_focus() && input.touches()[0].ended);
    let input = next_input(&mut driver);
    assert!(!input.lost_focus() && input.touches().is_empty());
}

#[test]
fn the_pointer_stays_on_its_pixel_when_the_window_changes() {
    let mut driver = witness(config());
    driver.move_pointer([3.0, 0.0]);
    assert_eq!(next_input(&mut driver).pointer_motion(), [0.0; 2]);
    driver.move_pointer([2.0, 1.0]);
    assert_eq!(next_input(&mut driver).pointer_motion(), [-1.0, 1.0]);
    // Twice the size, and 4 pixels in from the left.
    driver.resize(16, 4, 1.0);
    let input = next_input(&mut driver);
    assert_eq!((input.pointer(), input.pointer_motion()), ([-1.0, 0.5], [0.0; 2]));
}

#[test]
fn fingers_are_told_apart_and_the_first_is_also_the_pointer() {
    let mut driver = witness(config());
    let touches = |input: &Input| -> Vec<_> {
        input
            .touches()
            .iter()
            .map(|t| (t.id, t.start[0], t.position[0], t.began, t.ended))
            .collect()
    };
    driver.move_pointer([0.0, 0.0]);
    driver.touch(5, [1.0, 1.0]);
    driver.touch(9, [3.0, 1.0]);
    let input = next_input(&mut driver);
    assert_eq!(touches(&input), [(5, 1.0, 1.0, true, false), (9, 3.0, 3.0, true, false)]);
    assert_eq!((input.pointer(), input.pointer_motion()), ([1.0, 1.0], [0.0; 2]));
    assert_eq!(state(&input, Button::Left), [true, true, false]);

    driver.touch(5, [2.0, 1.0]);
    driver.lift(9);
    driver.touch(9, [4.0, 1.0]);
    driver.lift(9);
    let input = next_input(&mut driver);
    let expected =
        [(5, 1.0, 2.0, false, false), (9, 3.0, 3.0, false, true), (9, 4.0, 4.0, true, true)];
    assert_eq!(touches(&input), expected);
    assert_eq!(
        (input.pointer_motion(), state(&input, Button::Left)),
        ([1.0, 0.0], [false, true, false])
    );

    driver.lift(5);
    assert_eq!(state(&next_input(&mut driver), Button::Left), [false, false, true]);
    assert_eq!(touches(&next_input(&mut driver)), []);
}
