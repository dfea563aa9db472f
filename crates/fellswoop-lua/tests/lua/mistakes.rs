use crate::Folder;

/// Each is on line 2.
#[track_caller]
fn assert_told(cases: &[(&str, &str)]) {
    let folder = Folder::new();
    for (body, message) in cases {
        let error = folder.try_draw(body).unwrap_err().to_string();
        let (first, traceback) = error.split_once("\nstack traceback:\n").expect(&error);
        assert!(first.ends_with(&format!("game.lua:2: {message}")), "{body}\n{error}");
        assert!(traceback.contains("game.lua:2:") && !traceback.contains("traceback"), "{error}");
    }
}

#[test]
fn a_wrong_type() {
    assert_told(&[
        (
            "canvas:fill_rect(0, {}, 1, 1)",
            "bad argument #2 (y) to 'fill_rect': expected a number, got a table",
        ),
        (
            "canvas:fill_rect(0, 0, 1)",
            "bad argument #4 (height) to 'fill_rect': expected a number, got nothing",
        ),
        (
            "fs.batch(bank):push(0, 1, 2, 3, 'up')",
            r#"bad argument #5 (scale_y) to 'push': expected a number, got "up""#,
        ),
        (
            "fs.batch(bank):push(0.5, 0, 0)",
            "bad argument #1 (cell) to 'push': expected a cell's whole number or name, got 0.5",
        ),
        (
            "canvas:draw_batch(bank)",
            "bad argument #1 (batch) to 'draw_batch': expected a batch, got a bank",
        ),
        (
            "canvas:draw_image(io.stdout, 0, 0)",
            "bad argument #1 (image) to 'draw_image': expected an image, got a coroutine or userdata",
        ),
        (
            "canvas:set_line_dash(bank)",
            "bad argument #1 (lengths) to 'set_line_dash': expected an array, got a bank",
        ),
        (
            "canvas:set_image_smoothing_enabled(0)",
            "bad argument #1 (enabled) to 'set_image_smoothing_enabled': expected true or false, got 0",
        ),
        (
            "canvas:fill 'odd'",
            r#"bad argument #1 (rule) to 'fill': expected "nonzero" or "evenodd", got "odd""#,
        ),
        (
            "canvas:set_fill(0xff0000ff)",
            "bad argument #1 (style) to 'set_fill': expected a CSS colour, 0xRRGGBB or a colour from fs.color, got 4278190335",
        ),
        (
            "fs.palette { 'red' }:shift(0, 256)",
            "bad argument #2 (to) to 'shift': expected a whole number from 0 to 255, got 256",
        ),
    ]);
}

#[test]
fn a_wrong_part_of_a_table() {
    assert_told(&[
        (
            "fs.batch(bank):fill { x = { 1, true } }",
            "bad argument #1 (sprites.x[2]) to 'fill': expected a number, got true",
        ),
        (
            "fs.batch(bank):fill { 0, 1 }",
            "bad argument #1 (sprites) to 'fill': expected numbers in groups of 3, got 2",
        ),
        ("fs.batch(bank):move({ 1 }, { 1 })", "move: expected x for each of 0 sprites, got 1"),
        (
            "fs.load_image('dots.png', { pallete = true })",
            r#"bad argument #2 (options) to 'load_image': expected a key among palette, got "pallete""#,
        ),
    ]);
}

#[test]
fn a_dot_for_a_colon_and_a_colon_for_a_dot() {
    assert_told(&[
        (
            "canvas.fill_rect(0, 0, 1, 1)",
            "bad self to 'fill_rect': expected a canvas, got 0 (write canvas:fill_rect(…), not canvas.fill_rect(…))",
        ),
        (
            "canvas.save()",
            "bad self to 'save': expected a canvas, got nothing (write canvas:save(…), not canvas.save(…))",
        ),
        (
            "canvas.draw_sprite(bank, 0, 0, 0)",
            "bad self to 'draw_sprite': expected a canvas, got a bank (write canvas:draw_sprite(…), not canvas.draw_sprite(…))",
        ),
        (
            "fs.batch(bank).push(0, 1, 2)",
            "bad self to 'push': expected a batch, got 0 (write batch:push(…), not batch.push(…))",
        ),
        (
            "fs:batch(bank)",
            "bad argument #1 (bank) to 'batch': expected a bank, got the module (write fs.batch(…), not fs:batch(…))",
        ),
        (
            "fs:palette { 'red' }",
            "bad argument #1 (colors) to 'palette': expected an array, got the module (write fs.palette(…), not fs:palette(…))",
        ),
        (
            "canvas.fill = 'red'",
            "cannot set the field 'fill' of this canvas: call canvas:set_fill(…)",
        ),
    ]);
}

#[test]
fn something_that_does_not_exist() {
    assert_told(&[
        (
            "canvas:draw_sprite(bank, 4, 0, 0)",
            "draw_sprite: there is no cell 4: the bank's cells are 0 to 3",
        ),
        ("fs.batch(bank):push(-1, 0, 0)", "push: there is no cell -1: the bank's cells are 0 to 3"),
        (
            "fs.batch(bank):push(1 << 32, 0, 0)",
            "push: there is no cell 4294967296: the bank's cells are 0 to 3",
        ),
        (
            "fs.batch(bank):push('hero', 0, 0)",
            r#"push: there is no cell "hero": the bank's cells are 0 to 3, with no names"#,
        ),
        (
            "fs.batch(bank):fill { 9, 0, 0 }",
            "fill: there is no cell 9: the bank's cells are 0 to 3",
        ),
        (
            "fs.tile_map(bank, 1, 1):set(0, 0, 0, 4)",
            "set: there is no cell 4: the bank's cells are 0 to 3",
        ),
        (
            "canvas:draw_tile_layer(fs.tile_map(bank, 1, 1), 1)",
            "draw_tile_layer: there is no layer 1 in a map of 1",
        ),
        ("fs.batch(bank):set(1, 0, 0, 0)", "set: there is no sprite 1: the batch is empty"),
        (
            "local b = fs.batch(bank) b:push(0, 0, 0) b:remove(0)",
            "remove: there is no sprite 0: the batch has 1 to 1",
        ),
        (
            "canvas:draw_sprite(bank, 0, 0, 0, 1, 1, 0, 0, 0, nil, 1)",
            "draw_sprite: only a sprite from an indexed bank can pick a palette",
        ),
        ("fs.image(20000, 1)", "image: 20000×1 pixels is past the limit of 16384 a side"),
    ]);
}

#[test]
fn within_a_bake_or_a_coroutine() {
    let message = "bad argument #1 (angle) to 'rotate': expected a number, got nothing";
    assert_told(&[
        ("fs.bake(1, 1, function(inner) inner:rotate() end)", message),
        ("coroutine.wrap(function() canvas:rotate() end)()", message),
    ]);
}

const KEPT: &str = "this canvas was kept past its frame";

#[test]
fn a_canvas_that_is_kept_past_its_frame() {
    let folder = Folder::new();
    for callback in ["update", "draw"] {
        let mut app = folder.start(&format!(
            "local kept local game = {{}} game.draw = function(canvas) kept = canvas\n\
             game.{callback} = function() kept:fill_rect(0, 0, 1, 1) end end return game"
        ));
        app.step().unwrap();
        assert_eq!(app.app().error(), None);
        app.step().unwrap();
        let error = app.app().error().unwrap().to_string();
        assert!(error.contains(&format!("game.lua:2: bad self to 'fill_rect': {KEPT}")), "{error}");
    }
    let baked =
        "local kept fs.bake(1, 1, function(inner) kept = inner end) fs.camera():apply(kept)";
    assert!(folder.try_draw(baked).unwrap_err().to_string().contains(KEPT));
}

#[test]
fn a_script_can_catch_one_as_a_string_and_go_on() {
    Folder::new().draw(
        "local ok, message = xpcall(canvas.rotate, debug.traceback, canvas)
         assert(not ok and message:find 'expected a number' and message:find 'stack traceback')
         canvas:rotate(1)",
    );
}

#[test]
fn an_object_that_a_finalizer_brings_back_is_refused() {
    let error = Folder::new().try_draw(
        "local back setmetatable({ fs.batch(bank) }, { __gc = function(box) back = box[1] end })
         collectgarbage() collectgarbage() back:push(0, 0, 0)",
    );
    assert!(error.unwrap_err().to_string().contains("this object has been finalized"));
}

#[test]
fn a_script_that_does_not_load() {
    let folder = Folder::new();
    folder.write("broken.lua", "\n\nlocal = 1");
    for (source, message) in [
        ("\nreturn {", "game.lua:2: unexpected symbol near <eof>"),
        ("\nerror 'no'", "game.lua:2: no\nstack traceback:"),
        ("require 'broken'", "broken.lua:3: <name> expected near '='\nstack traceback:"),
        ("require 'absent'", "module 'absent' not found"),
        ("local function f() return 1 + f() end f()", "stack overflow"),
        ("\nrequire('fellswoop').load_image 'absent.png'", "absent.png: cannot read it"),
        ("", "game.lua: expected it to return a table"),
        ("return {}", "bad field 'draw' in the returned table: expected a function, got nil"),
        (
            "return { draw = print, update = 1 }",
            "'update' in the returned table: expected a function, got 1",
        ),
        ("return { draw = print, width = 0 }", "expected a whole number from 1 to 16384, got 0"),
        ("return { draw = print, scaling = 'big' }", r#"or "follow-window", got "big""#),
    ] {
        let error = folder.load(source).unwrap_err().to_string();
        assert!(error.contains(message), "{source}\n{error}");
    }
}
