//! The table that a script returns, and the loop that calls it.

use fellswoop::app::{Button, Config, Key, Redraw, Scaling};

use crate::{BLUE, Folder, GREEN, RED, pixels};

#[test]
fn its_fields_are_the_app_s_settings() {
    let folder = Folder::new();
    assert_eq!(
        folder.load("return { draw = print }").unwrap().config(),
        Config::new("game.lua", 800, 600)
    );
    let script = folder.load(
        "return { draw = print, title = 'Moth', width = 640 / 2, height = 180, scaling = 'whole-number',
           redraw = 'on-change', updates_per_second = 30, resizable = false, score = {} }",
    );
    let expected = Config {
        scaling: Scaling::WholeNumber,
        redraw: Redraw::OnChange,
        updates_per_second: 30.0,
        resizable: false,
        ..Config::new("Moth", 320, 180)
    };
    assert_eq!(script.unwrap().config(), expected);
}

#[test]
fn update_sees_the_step_the_input_and_the_window() {
    let mut app = Folder::new().start(
        "return { width = 40, height = 30, draw = function() end, update = function(dt, input, context)
           assert(dt == 1 / 60)
           local x, y = input:pointer()
           local touch = input:touches()[1]
           context:set_title(table.concat({ context:updates(), context:size(), x, y, input:text(),
             table.concat(input:presses(), '+'), tostring(input:is_down 'ArrowLeft'),
             tostring(input:was_pressed 'ArrowLeft'), touch and touch.y or '-' }, ' '))
           if input:was_released 'MouseRight' then context:quit() end
         end }",
    );
    app.move_pointer([3.0, 4.0]);
    app.press(Key::ArrowLeft);
    app.press(Button::Right);
    app.type_text("é");
    app.step().unwrap();
    assert_eq!(app.context().config().title, "0 40.0 3.0 4.0 é ArrowLeft+MouseRight true true -");
    assert!(!app.has_quit());

    app.release(Button::Right);
    app.touch(1, [5.0, 6.0]);
    app.step().unwrap();
    assert_eq!(app.context().config().title, "1 40.0 5.0 6.0  MouseLeft true false 6.0");
    assert!(app.has_quit());
}

#[test]
fn its_functions_may_be_methods() {
    let mut app = Folder::new().start(
        "local game = { width = 1, height = 1 }
         function game:update(dt) self.color = dt > 0 and 'red' end
         function game:draw(canvas) canvas:set_fill(self.color) canvas:fill_rect(0, 0, 1, 1) end
         return game",
    );
    app.step().unwrap();
    assert_eq!(pixels(&app), [RED]);
}

#[test]
fn a_key_that_does_not_exist_is_a_mistake() {
    let mut app = Folder::new()
        .start("return { draw = print, update = function(_, input) input:is_down 'left' end }");
    app.skip(1);
    assert!(
        app.app()
            .error()
            .unwrap()
            .to_string()
            .contains(r#""ArrowLeft", "Space" or "MouseLeft", got "left""#)
    );
}

#[test]
fn pixels_last_from_frame_to_frame_and_state_does_not() {
    let mut app = Folder::new().start(
        "local colors = { 'red', 'lime', 'blue' }
         return { width = 3, height = 1, draw = function(canvas, _, context)
           canvas:translate(context:updates() - 1, 0)
           canvas:set_fill(colors[context:updates()]) canvas:fill_rect(0, 0, 1, 1)
         end }",
    );
    (0..3).for_each(|_| _ = app.step().unwrap());
    assert_eq!(pixels(&app), [RED, GREEN, BLUE]);
}

#[test]
fn after_a_mistake_it_is_called_no_more_and_the_message_is_drawn() {
    let mut app = Folder::new().start(
        "calls = 0 return { draw = function(canvas) calls = calls + 1 canvas:scale(0, 0) error 'no' end }",
    );
    (0..3).for_each(|_| _ = app.step().unwrap());
    assert_eq!(app.app().lua().globals().get::<u32>("calls").unwrap(), 1);
    assert!(app.image().unwrap().pixels().unwrap().contains(&crate::WHITE));
}
