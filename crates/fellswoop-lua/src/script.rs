//! A script as an app.

use std::{
    fmt,
    path::{Path, PathBuf},
    rc::Rc,
};

use fellswoop_app::{App, Config, Context, Input};
use fellswoop_record::Canvas;
use mlua::{Function, IntoLuaMulti, Lua, Table, Value};

use crate::{
    ScriptError, Sources,
    api::Status,
    binding::{Class, Object, harmless_debug_library},
    folder::Folder,
    lend_canvas,
    module::install_with,
    settings::Settings,
};

/// A Lua file that returns a table with a `draw` function, in a Lua state of its own.
///
/// After a mistake it calls the script no more, keeps the [`error`](Self::error), and draws that.
/// A script is a program like any other: it can read and write files, and run commands.
pub struct Script {
    path: PathBuf,
    game: Table,
    config: Config,
    parameter_name: Function,
    input: Shared<Input>,
    status: Shared<Status>,
    error: Option<ScriptError>,
    lua: Lua,
}

/// One object for the whole run, so that a script may keep it.
struct Shared<T> {
    object: Object<T>,
    table: Table,
}

impl<T: Class + Default> Shared<T> {
    fn new(lua: &Lua) -> mlua::Result<Self> {
        let object = Object::new(T::default());
        Ok(Self { table: object.expose(lua)?, object })
    }
}

impl Script {
    /// Runs a file. Its paths, and the modules that it requires, start at its folder.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ScriptError> {
        Self::load_noting(path, &Sources::default())
    }

    /// The same, and adds each file that it reads to `sources`, even if it then fails.
    pub fn load_noting(path: impl AsRef<Path>, sources: &Sources) -> Result<Self, ScriptError> {
        let (path, lua) = (path.as_ref(), Lua::new());
        let folder = Rc::new(Folder::new(path.parent().unwrap_or(path).into(), sources.clone()));
        install_with(&lua, folder.clone())?;
        let debug = harmless_debug_library(&lua)?;
        lua.register_module("debug", &debug)?;
        let parameter_name = debug.get("getlocal")?;
        lua.globals().set("debug", debug)?;

        let game = match folder.compile(&lua, path)?.call(())? {
            Value::Table(game) => game,
            other => {
                return Err(ScriptError::new(format_args!(
                    "{}: expected it to return a table with a `draw` function, got {}",
                    path.display(),
                    other.type_name(),
                )));
            }
        };
        let config = Settings { table: &game, path }.config()?;
        let (input, status) = (Shared::new(&lua)?, Shared::new(&lua)?);
        let script = Self {
            path: path.into(),
            game,
            config,
            parameter_name,
            input,
            status,
            error: None,
            lua,
        };
        script.settings().function("update")?;
        script.draw_function()?;
        Ok(script)
    }

    /// The size, the title and the other settings that the script returned.
    pub fn config(&self) -> Config {
        self.config.clone()
    }

    /// The mistake that stopped the script, if one has.
    pub fn error(&self) -> Option<&ScriptError> {
        self.error.as_ref()
    }

    /// The script's Lua state, to add functions to or to read from.
    pub fn lua(&self) -> &Lua {
        &self.lua
    }

    fn settings(&self) -> Settings<'_> {
        Settings { table: &self.game, path: &self.path }
    }

    /// Looked up in each frame, so that a game can change it from one screen to the next.
    fn draw_function(&self) -> Result<Function, ScriptError> {
        let settings = self.settings();
        settings
            .function("draw")?
            .ok_or_else(|| settings.mistake("draw", "a function", &Value::Nil))
    }

    /// One that was written `function game:draw(canvas)` is given its table too.
    fn call(&self, function: &Function, arguments: impl IntoLuaMulti) -> mlua::Result<()> {
        let first: Option<mlua::LuaString> = self.parameter_name.call((function, 1))?;
        match first.is_some_and(|name| name == "self") {
            true => function.call((&self.game, arguments)),
            false => function.call(arguments),
        }
    }

    fn try_update(&self, context: &mut Context) -> Result<(), ScriptError> {
        self.input.object.borrow_mut().clone_from(context.input());
        self.status.object.borrow_mut().follow(context);
        if let Some(update) = self.settings().function("update")? {
            // Lua's numbers are doubles, in which sixty steps add up to a second.
            let dt = self.config.updates_per_second.recip();
            let dt = if dt as f32 == context.dt() { dt } else { context.dt().into() };
            self.call(&update, (dt, &self.input.table, &self.status.table))?;
        }
        self.status.object.borrow_mut().pass_on_requests(context);
        Ok(())
    }

    fn try_draw(&self, canvas: &mut Canvas, context: &Context) -> Result<(), ScriptError> {
        self.status.object.borrow_mut().follow(context);
        let (draw, status) = (self.draw_function()?, &self.status.table);
        lend_canvas(&self.lua, canvas, |canvas| {
            self.call(&draw, (canvas, context.ratio(), status))
        })?;
        if self.status.object.borrow().has_requests() {
            context.waker().wake();
        }
        Ok(())
    }
}

impl App for Script {
    fn update(&mut self, context: &mut Context) {
        if self.error.is_none() {
            self.error = self.try_update(context).err();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        if self.error.is_none() {
            self.error = self.try_draw(canvas, context).err();
        }
        if let Some(error) = &self.error {
            error.show(canvas, context.size()[0]);
        }
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Script").field("path", &self.path).finish_non_exhaustive()
    }
}
