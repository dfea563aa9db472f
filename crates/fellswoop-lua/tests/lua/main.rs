//! Scripts as users write them, in a folder of their own.

mod batches;
mod definitions;
mod drawing;
mod embedding;
mod examples;
mod files;
mod manual;
mod mistakes;
mod palettes;
mod scripts;

use std::{fs, path::PathBuf};

use fellswoop::{
    Canvas, Color, Image,
    app::Headless,
    lua::{Script, ScriptError},
    save_png,
};
use tempfile::TempDir;

const RED: Color = Color::hex(0xff0000);
const GREEN: Color = Color::hex(0x00ff00);
const BLUE: Color = Color::hex(0x0000ff);
const WHITE: Color = Color::WHITE;
const CLEAR: Color = Color::TRANSPARENT;

/// Has `dots.png`: a red, a green, a blue and a white pixel.
struct Folder(TempDir);

fn dots() -> Image {
    Image::from_pixels(4, 1, vec![RED, GREEN, BLUE, WHITE]).unwrap()
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        save_png(&dots(), folder.path("dots.png")).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn load(&self, source: &str) -> Result<Script, ScriptError> {
        self.write("game.lua", source);
        Script::load(self.path("game.lua"))
    }

    #[track_caller]
    fn start(&self, source: &str) -> Headless<Script> {
        let script = self.load(source).unwrap();
        Headless::new(script.config(), script).unwrap()
    }

    /// Draws one frame of 4×1 pixels. The body starts on line 2, and has `fs`, `canvas`, and the
    /// dots as `bank`.
    fn try_draw(&self, body: &str) -> Result<Vec<Color>, ScriptError> {
        let mut app = self.start(&format!(
            "local fs = require 'fellswoop' local bank = fs.load_bank('dots.png', 1, 1) \
             return {{ width = 4, height = 1, draw = function(canvas)\n{body}\nend }}"
        ));
        let skipped = app.step().unwrap().skipped.clone();
        app.app().error().map_or(Ok(()), |error| Err(error.clone()))?;
        assert_eq!(skipped, []);
        Ok(pixels(&app))
    }

    #[track_caller]
    fn draw(&self, body: &str) -> Vec<Color> {
        self.try_draw(body).unwrap()
    }
}

#[track_caller]
fn draw(body: &str) -> Vec<Color> {
    Folder::new().draw(body)
}

#[track_caller]
fn pixels(app: &Headless<Script>) -> Vec<Color> {
    assert_eq!(app.app().error(), None);
    app.image().unwrap().pixels().unwrap().to_vec()
}

/// The commands that a piece of Lua records, with `fs`, `canvas`, and the dots as `image` and `bank`.
#[track_caller]
fn record(body: &str) -> Canvas {
    let (folder, lua, mut canvas) =
        (Folder::new(), fellswoop::lua::mlua::Lua::new(), Canvas::new());
    let module = fellswoop::lua::install(&lua, folder.0.path()).unwrap();
    let source = format!(
        "local fs, canvas = ... local image = fs.load_image 'dots.png' \
         local bank = fs.bank(image, 1, 1)\n{body}"
    );
    fellswoop::lua::lend_canvas(&lua, &mut canvas, |canvas| {
        lua.load(source).call::<()>((module, canvas))
    })
    .map_err(ScriptError::from)
    .unwrap();
    canvas
}
