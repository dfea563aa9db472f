//! Fellswoop's Lua module, on the CPU renderer.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use fellswoop::lua::{
    ScriptError, install, lend_canvas,
    mlua::{self, Function, Lua, ObjectLike, Table},
};

use super::{FOLDER, check_is_written, sheet};
use crate::{
    contenders::{Contender, Entry, Output, Renderer, SitsOut, ours::CpuEasel},
    picture::Picture,
    scene::{HEIGHT, Scene, WIDTH, ours::Easel},
    variant::Variant,
};

const SCRIPT_WORKS: &str = "the script has no mistake";

pub struct Scripted {
    name: &'static str,
    /// A set of painters in `painters.lua`.
    way: &'static str,
    is_indexed: bool,
    assets: PathBuf,
}

impl Scripted {
    pub fn new(name: &'static str, way: &'static str, assets: &Path) -> Self {
        Self { name, way, is_indexed: false, assets: assets.into() }
    }

    pub fn indexed(self) -> Self {
        Self { is_indexed: true, ..self }
    }

    fn set_up(&self, lua: &Lua, scene: &Scene) -> mlua::Result<(Table, Option<Function>)> {
        install(lua, FOLDER)?;
        let require = |name| lua.globals().call_function::<Function>("require", name);
        let data: Table = require("scene")?.call((scene.kind.name(), scene.n, scene.seed))?;
        let sheet = sheet(scene, &self.assets)?;
        let draw = require("painters")?.call((self.way, self.is_indexed, &data, sheet))?;
        lua.gc_collect()?;
        Ok((data, draw))
    }
}

impl Contender for Scripted {
    fn name(&self) -> &'static str {
        self.name
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        check_is_written(scene)?;
        let (lua, easel) = (Lua::new(), CpuEasel::new(WIDTH, HEIGHT, variant.threads()?)?);
        let (scene, draw) = self.set_up(&lua, scene).map_err(ScriptError::from)?;
        let draw = draw.ok_or(anyhow!(SitsOut::because("the scene is not written that way")))?;
        Ok(Box::new(Running { scene, draw, easel, lua }))
    }
}

struct Running {
    scene: Table,
    draw: Function,
    easel: CpuEasel,
    lua: Lua,
}

impl Renderer for Running {
    fn advance(&mut self) {
        self.scene.call_method::<()>("advance", ()).expect(SCRIPT_WORKS);
    }

    fn submit(&mut self) {
        let draw = |canvas: &Table| self.draw.call::<()>(canvas);
        lend_canvas(&self.lua, self.easel.canvas(), draw).expect(SCRIPT_WORKS);
    }

    fn finish(&mut self) {
        self.easel.finish();
    }

    fn picture(&self) -> Picture {
        self.easel.picture()
    }
}
