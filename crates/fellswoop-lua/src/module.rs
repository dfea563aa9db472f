//! The module, in a Lua state of anyone's.

use std::{path::PathBuf, rc::Rc};

use fellswoop_app::Input;
use fellswoop_record::Canvas;
use mlua::{Lua, Table};

use crate::{
    Sources, api,
    binding::{MODULE, Metatables, Object},
    folder::Folder,
};

/// Adds the module to a Lua state, so that scripts can `require "fellswoop"`, and gives its table.
/// The paths that they load start at `folder`, and `require` looks there too.
///
/// ```
/// use fellswoop_lua::{install, lend_canvas, mlua};
///
/// let lua = mlua::Lua::new();
/// install(&lua, "assets")?;
/// let draw: mlua::Function = lua
///     .load(r#"
///         local fs = require "fellswoop"
///         return function(canvas)
///             canvas:set_fill(fs.color("teal", 0.5))
///             canvas:fill_rect(0, 0, 8, 8)
///         end"#)
///     .eval()?;
///
/// let mut canvas = fellswoop_record::Canvas::new();
/// lend_canvas(&lua, &mut canvas, |canvas| draw.call::<()>(canvas))?;
/// assert_eq!(canvas.frame().commands().count(), 2);
/// # Ok::<(), mlua::Error>(())
/// ```
pub fn install(lua: &Lua, folder: impl Into<PathBuf>) -> mlua::Result<Table> {
    install_with(lua, Rc::new(Folder::new(folder.into(), Sources::default())))
}

pub(crate) fn install_with(lua: &Lua, folder: Rc<Folder>) -> mlua::Result<Table> {
    lua.set_app_data(folder.clone());
    let module = Metatables::of(lua)?.table_of(lua, &api::functions())?;
    module.set_metatable(Some(lua.create_table_from([("__name", MODULE)])?))?;
    // A state that was made without `require` is handed the table instead.
    if lua.globals().contains_key("package")? {
        lua.register_module(MODULE, &module)?;
        folder.serve_modules(lua)?;
    }
    Ok(module)
}

/// Gives `draw` a Lua value that records on the canvas. A script that keeps the value gets an error
/// if it uses it after `draw` has returned.
pub fn lend_canvas<R>(
    lua: &Lua,
    canvas: &mut Canvas,
    draw: impl FnOnce(&Table) -> mlua::Result<R>,
) -> mlua::Result<R> {
    api::Easel::lend(lua, canvas, draw)
}

/// A copy of the input, as a Lua value.
pub fn copy_input(lua: &Lua, input: &Input) -> mlua::Result<Table> {
    Object::new(input.clone()).expose(lua)
}
