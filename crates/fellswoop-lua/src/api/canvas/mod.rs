//! The canvas, for as long as a script has it.

mod bulk;
mod pictures;
mod plain;
mod state;
mod text;

use std::{mem, rc::Rc};

pub use bulk::FUNCTIONS;
use fellswoop_record::Canvas;
use mlua::{Lua, Table};
pub use text::Metrics;

use super::palette::PaletteState;
use crate::{
    binding::{Function, Object},
    folder::Folder,
};

/// A canvas on loan.
pub struct Easel {
    pub canvas: Canvas,
    palettes: PaletteState,
    folder: Rc<Folder>,
    /// How many fonts had been loaded when the canvas was last given them.
    fonts_added: u64,
}

class! {
    /// Records Canvas 2D calls. It can be used only until the function that was given it returns.
    Easel as Canvas, "canvas",
    [state::METHODS, text::METHODS, pictures::METHODS, bulk::METHODS], {
        const GENERATED: &'static [&'static [Function]] = plain::METHODS;
        const WHEN_GONE: &'static str =
            "this canvas was kept past its frame: use the one that is passed in each time";
    }
}

impl Easel {
    /// Gives `draw` an object that records on the canvas, and is of no use afterwards.
    pub fn lend<R>(
        lua: &Lua,
        canvas: &mut Canvas,
        draw: impl FnOnce(&Table) -> mlua::Result<R>,
    ) -> mlua::Result<R> {
        let (folder, palettes) = (Folder::of(lua), PaletteState::default());
        let easel =
            Object::new(Self { canvas: mem::take(canvas), palettes, folder, fonts_added: 0 });
        let result = easel.expose(lua).and_then(|table| {
            let result = draw(&table);
            Object::<Self>::withdraw(&table);
            result
        });
        mem::swap(canvas, &mut easel.borrow_mut().canvas);
        result
    }
}
