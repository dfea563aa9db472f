//! The examples do what their first lines say.

use fellswoop::{
    Color,
    app::{Headless, Key},
    lua::Script,
};

use crate::pixels;

fn start(name: &str) -> Headless<Script> {
    let path = format!("{}/../../examples/lua/{name}.lua", env!("CARGO_MANIFEST_DIR"));
    let script = Script::load(path).unwrap();
    Headless::new(script.config(), script).unwrap()
}

#[track_caller]
fn after(app: &mut Headless<Script>, updates: u32) -> Vec<Color> {
    app.skip(updates - 1);
    assert_eq!(app.step().unwrap().skipped, []);
    pixels(app)
}

fn count(pixels: &[Color], rgb: u32) -> usize {
    pixels.iter().filter(|&&pixel| pixel == Color::hex(rgb)).count()
}

#[test]
fn more_rabbits_take_no_more_commands() {
    let mut app = start("bunnymark");
    after(&mut app, 1);
    let (few, commands) = (after(&mut app, 1), app.report().commands);
    assert!([0xfdf6ec, 0xffdd57, 0x6fc3f0, 0x7bd357].iter().all(|&coat| count(&few, coat) > 1000));
    app.press(Key::Space);
    assert!(count(&after(&mut app, 20), 0x2d3250) < count(&few, 0x2d3250) / 2);
    assert_eq!(app.report().commands, commands);
}

#[test]
fn the_waterfall_comes_round_and_fades() {
    let mut app = start("palette_cycling");
    let first = after(&mut app, 1);
    assert_ne!(after(&mut app, 72), first);
    assert_eq!(after(&mut app, 72), first);
    app.press(Key::Space);
    assert_eq!(count(&after(&mut app, 61), 0x000000), first.len());
}

#[test]
fn the_rabbit_eats_the_first_carrot_and_enter_brings_it_back() {
    const CARROT_SHADE: u32 = 0xe0475b;
    let mut app = start("platformer");
    let first = after(&mut app, 1);
    app.press(Key::ArrowRight);
    let in_ditch = |pixels: &[Color]| count(&pixels[104 * 224..], CARROT_SHADE);
    assert_eq!([in_ditch(&first), in_ditch(&after(&mut app, 75))], [6, 0]);
    app.release(Key::ArrowRight);
    app.tap(Key::Enter);
    assert_eq!(after(&mut app, 1), first);
}
