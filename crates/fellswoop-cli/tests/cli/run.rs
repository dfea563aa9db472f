//! `run`, in a real window. It is what the display shows that counts.

use fellswoop::Color;
use fellswoop_test_desktop::{Window, wait_for};

use crate::{BLUE, Folder, RED};

const GREEN: Color = Color::rgb(0, 255, 0);

/// Fills the window with the colour that a module gives, or with green once Space is pressed.
const GAME: &str = "local color = require 'color'
    return { width = 400, height = 300,
      update = function(_, input, context)
        if input:was_pressed 'Space' then color = 'lime' end
        if input:was_pressed 'KeyQ' then context:quit() end
        if input:was_pressed 'KeyX' then color = {} end
      end,
      draw = function(canvas) canvas:set_fill(color) canvas:fill_rect(0, 0, 400, 300) end }";

fn open(folder: &Folder, options: &str) -> Option<Window> {
    folder.write("game.lua", GAME);
    let mut command = folder.command(&format!("run {options}"));
    Window::open(command.arg(folder.0.path().join("game.lua")).env("WINIT_X11_SCALE_FACTOR", "1"))
}

/// Below any message.
#[track_caller]
fn expect_color(window: &Window, color: Color) {
    wait_for([color], || window.pixels([399, 299, 1, 1]));
}

#[track_caller]
fn expect_told(window: &Window, message: &str) {
    wait_for(true, || window.stderr().contains(message));
}

#[test]
fn a_script_takes_keys_and_ends_by_quitting_or_by_a_mistake() {
    let folder = Folder::new();
    folder.write("color.lua", "return 'red'");
    for (key, status) in [("q", 0), ("x", 1)] {
        let Some(mut window) = open(&folder, "--backend cpu") else { return };
        expect_color(&window, RED);
        window.xdotool("key space");
        expect_color(&window, GREEN);
        window.xdotool(&format!("key {key}"));
        wait_for(Some(status), || window.exit_code());
        assert_eq!(window.stderr().contains("game.lua:8: bad argument #1 (style)"), status == 1);
    }
}

#[test]
fn watching_reloads_on_each_save_and_outlives_mistakes() {
    let folder = Folder::new();
    folder.write("color.lua", "return 'red'");
    let Some(mut window) = open(&folder, "--watch") else { return };
    expect_color(&window, RED);
    folder.write("color.lua", "return 'blue'");
    expect_color(&window, BLUE);

    // The last version that loaded runs on, under the message.
    folder.write("color.lua", "return 'red");
    expect_told(&window, "color.lua:1: unfinished string");
    wait_for(false, || window.pixels([0, 0, 1, 1]) == [BLUE]);
    window.xdotool("key space");
    expect_color(&window, GREEN);

    folder.write("color.lua", "return true");
    expect_told(&window, "game.lua:8: bad argument #1 (style)");
    folder.write("color.lua", "return 'red'");
    wait_for([RED], || window.pixels([0, 0, 1, 1]));
    assert_eq!((window.exit_code(), window.stderr().matches("error: ").count()), (None, 2));
}
