//! The folder that a script's paths start from, and what has been loaded from it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    time::SystemTime,
};

use fellswoop_assets::Files;
use fellswoop_record::{Canvas, Font};
use mlua::{Function, IntoLuaMulti, Lua, Table};

use crate::binding::{Later, Mistake, later};

#[derive(Default)]
pub struct Folder {
    root: PathBuf,
    sources: Sources,
    fonts: RefCell<Vec<Font>>,
    fonts_kept: Cell<u64>,
}

impl Folder {
    pub fn new(root: PathBuf, sources: Sources) -> Self {
        Self { root, sources, ..Self::default() }
    }

    pub fn of(lua: &Lua) -> Rc<Self> {
        lua.app_data_ref::<Rc<Self>>().map(|folder| folder.clone()).unwrap_or_default()
    }

    /// Either slash serves, so that a script runs on every system.
    pub fn locate(&self, path: &str) -> PathBuf {
        self.root.join(path.replace('\\', "/"))
    }

    /// Runs a loader, and notes each file that it asks for.
    pub fn read<T>(&self, load: impl FnOnce(&Files) -> T) -> T {
        let files = Files::disk();
        let result = load(&files);
        files.take_sought().into_iter().for_each(|path| self.sources.note(path));
        result
    }

    /// A script that loads one font in every frame still has only one.
    pub fn keep_font(&self, font: Font) -> Font {
        let identity =
            |font: &Font| (font.family().to_owned(), font.bitmap_size(), font.data().clone());
        let fonts = &mut *self.fonts.borrow_mut();
        fonts.retain(|kept| identity(kept) != identity(&font));
        fonts.push(font.clone());
        self.fonts_kept.update(|count| count + 1);
        font
    }

    /// Gives a canvas the fonts, if any has been kept since `count` was last brought up to date.
    pub fn add_fonts(&self, canvas: &mut Canvas, count: &mut u64) {
        if std::mem::replace(count, self.fonts_kept.get()) != *count {
            self.fonts.borrow().iter().for_each(|font| canvas.add_font(font));
        }
    }

    /// Compiles a file as Lua's own loader would, past a byte-order mark or a `#!` line.
    pub fn compile(&self, lua: &Lua, path: &Path) -> mlua::Result<Function> {
        self.sources.note(path.into());
        let name = path.display();
        let bytes = fs::read(path)
            .map_err(|error| mlua::Error::runtime(format!("{name}: cannot read it: {error}")))?;
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let text = if text.starts_with(b"#") { [b"--", text].concat() } else { text.into() };
        let chunk = lua.load(text).set_name(format!("@{name}"));
        chunk.set_mode(mlua::chunk::ChunkMode::Text).into_function()
    }

    /// Has `require` look here before it looks along `package.path`.
    pub fn serve_modules(self: Rc<Self>, lua: &Lua) -> mlua::Result<()> {
        let search = lua.create_function(move |lua, name: String| {
            let stem = name.replace('.', "/");
            let paths = [".lua", "/init.lua"].map(|end| self.locate(&format!("{stem}{end}")));
            paths.iter().for_each(|path| self.sources.note(path.clone()));
            match paths.iter().find(|path| path.is_file()) {
                Some(path) => (self.compile(lua, path)?, &**path).into_lua_multi(lua),
                None => {
                    let missing = paths.map(|path| format!("no file '{}'", path.display()));
                    missing.join("\n\t").into_lua_multi(lua)
                }
            }
        })?;
        let package: Table = lua.globals().get("package")?;
        package.get::<Table>("searchers")?.raw_insert(2, search)
    }
}

/// Loads from a path that a script gives.
pub fn load<T>(
    path: String,
    load: impl FnOnce(&Files, &Path) -> Result<T, Mistake> + 'static,
) -> Later<T> {
    later(move |lua, _| {
        let folder = Folder::of(lua);
        folder.read(|files| load(files, &folder.locate(&path)))
    })
}

/// The files that a script has read or looked for: itself, its modules and its assets. Clones share
/// one list, which grows while the script runs.
#[derive(Clone, Debug, Default)]
pub struct Sources(Rc<RefCell<BTreeMap<PathBuf, Stamp>>>);

/// The time and the length, or `None` for a file that is not there.
type Stamp = Option<(Option<SystemTime>, u64)>;

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|file| (file.modified().ok(), file.len()))
}

impl Sources {
    fn note(&self, path: PathBuf) {
        self.0.borrow_mut().entry(path).or_insert_with_key(|path| stamp(path));
    }

    /// Whether any has been changed, made or removed since it was first read, or since this was
    /// last asked.
    pub fn have_changed(&self) -> bool {
        let mut sources = self.0.borrow_mut();
        let changed =
            sources.iter_mut().map(|(path, old)| std::mem::replace(old, stamp(path)) != *old);
        changed.fold(false, |any, changed| any | changed)
    }
}
