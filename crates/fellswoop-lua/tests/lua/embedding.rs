//! The module in a Lua state that a Rust program owns.

use fellswoop::{
    Canvas,
    app::Input,
    lua::{
        copy_input, install, lend_canvas,
        mlua::{Function, Lua, LuaOptions, StdLib},
    },
    resource::{Kind, Watch},
};

#[test]
fn it_needs_none_of_lua_s_libraries() {
    let (lua, mut canvas) =
        (Lua::new_with(StdLib::NONE, LuaOptions::new()).unwrap(), Canvas::new());
    let (module, input) =
        (install(&lua, "").unwrap(), copy_input(&lua, &Input::default()).unwrap());
    let script = "local fs, canvas, input = ... canvas:set_fill(fs.rgba(1, 2, 3)) return input:is_down 'KeyA'";
    let is_down = lend_canvas(&lua, &mut canvas, |canvas| {
        lua.load(script).call::<bool>((module, canvas, input))
    });
    assert!(!is_down.unwrap());
    assert_eq!(canvas.frame().bytes(), [0x90, 1, 2, 3, 255]);
}

#[test]
fn the_canvas_comes_back_after_a_mistake() {
    let (lua, mut canvas) = (Lua::new(), Canvas::new());
    canvas.save();
    let script = "local canvas = ... canvas:restore() error 'no'";
    lend_canvas(&lua, &mut canvas, |canvas| lua.load(script).call::<()>(canvas)).unwrap_err();
    assert_eq!(canvas.frame().bytes(), [0x40, 0x41]);
}

/// Runs a script that draws images, and gives a watch on each.
fn images_drawn(lua: &Lua, draw: &Function) -> Vec<Watch> {
    let mut canvas = Canvas::new();
    lend_canvas(lua, &mut canvas, |canvas| draw.call::<()>(canvas)).unwrap();
    let images = canvas.frame().attachments().iter().filter_map(fellswoop::Image::of);
    images.map(|image| image.history().watch()).collect()
}

#[test]
fn closing_the_state_frees_its_objects() {
    let lua = Lua::new();
    install(&lua, "").unwrap();
    let script = "kept = require('fellswoop').image(1, 1); (...):draw_image(kept, 0, 0)";
    let watches = images_drawn(&lua, &lua.load(script).into_function().unwrap());
    lua.gc_collect().unwrap();
    assert!(watches[0].is_alive());
    drop(lua);
    assert!(!watches[0].is_alive());
}

#[test]
fn large_objects_that_a_script_drops_do_not_pile_up() {
    let lua = Lua::new();
    install(&lua, "").unwrap();
    lua.gc_stop();
    let script = "(...):draw_image(require('fellswoop').image(2048, 2048), 0, 0)";
    let draw = lua.load(script).into_function().unwrap();
    let watches: Vec<_> = (0..100).flat_map(|_| images_drawn(&lua, &draw)).collect();
    assert!(watches.iter().filter(|watch| watch.is_alive()).count() <= 5);
}
