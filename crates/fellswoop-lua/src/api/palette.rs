//! Palettes, and which of them a canvas is to record.
//!
//! In Rust a palette is a value, which `set_palette` copies. A script holds an object, and expects
//! `p:shift(1, 2)` to show in the next draw. So the palette is recorded just before a draw needs it.

use std::{cell::Cell, mem, rc::Rc};

use fellswoop_record::{Canvas, Color, Palette, limits};

use crate::{
    binding::{Function, Later, Object},
    folder::load,
};

thread_local! {
    /// Counts the edits of all palettes, so that one comparison shows that there has been none.
    static EDITS: Cell<u64> = const { Cell::new(0) };
}

pub struct LivePalette(Palette);

impl LivePalette {
    pub fn get(&self) -> &Palette {
        &self.0
    }

    fn edit(&mut self) -> &mut Palette {
        EDITS.set(EDITS.get() + 1);
        &mut self.0
    }
}

pub const FUNCTIONS: &[Function] = functions! {
    /// A palette of 1 to 256 colours. The first has index 0, and starts transparent.
    fn palette(colors: Vec<Color>) -> LivePalette {
        LivePalette(Palette::new(colors)?)
    }

    /// Reads a `.gpl`, JASC `.pal` or `.hex` file.
    fn load_palette(path: String) -> Later<LivePalette> {
        load(path, |files, path| Ok(LivePalette(files.load_palette(path)?)))
    }
};

impl From<Palette> for LivePalette {
    fn from(palette: Palette) -> Self {
        Self(palette)
    }
}

class! {
    /// The colours that an indexed image shows. An index is first shifted to another, and that one
    /// is tested for transparency. An edit shows in the draws that follow it.
    LivePalette as Palette, "palette", [METHODS]
}

const METHODS: &[Function] = functions! { palette: LivePalette =>
    /// How many colours there are. `#palette` is the same.
    fn len() -> usize {
        palette.0.colors().len()
    }

    /// All the colours, with index 0 first.
    fn colors() -> Vec<Color> {
        palette.0.colors().to_vec()
    }

    /// The colour at an index, or `nil` past the last.
    fn color(index: u8) -> Option<Color> {
        palette.0.colors().get(usize::from(index)).copied()
    }

    /// Replaces the colour at an index.
    fn set_color(index: u8, color: Color) {
        palette.edit().set_color(index, color)?;
    }

    /// Has pixels of one index show as another.
    fn shift(from: u8, to: u8) {
        palette.edit().shift(from, to)?;
    }

    /// The index that one shows as.
    fn shifted(index: u8) -> u8 {
        palette.0.shifted(index)
    }

    /// Has every index show as itself again.
    fn reset_shifts() {
        palette.edit().reset_shifts();
    }

    /// Sets whether an index is transparent, after shifting. Without `yes`, it becomes so.
    fn set_transparent(index: u8, yes: Option<bool>) {
        palette.edit().set_transparent(index, yes.unwrap_or(true))?;
    }

    /// Whether an index is transparent.
    fn is_transparent(index: u8) -> bool {
        palette.0.is_transparent(index)
    }

    /// What a pixel of an index shows, after shifting and transparency.
    fn shown(index: u8) -> Color {
        palette.0.shown(index)
    }

    /// Rotates the colours from `first` to `last` upwards, by one step unless told otherwise.
    fn cycle(first: u8, last: u8, steps: Option<i32>) {
        palette.edit().cycle(first..=last, steps.unwrap_or(1))?;
    }

    /// A new palette, with each colour moved toward one by an amount from 0 to 1.
    fn faded(toward: Color, amount: f32) -> LivePalette {
        LivePalette(palette.0.faded(toward, amount))
    }

    /// The index of the colour that is most like one.
    fn nearest(color: Color) -> u8 {
        palette.0.nearest(color)
    }

    /// A copy that can be changed apart.
    fn clone() -> LivePalette {
        LivePalette(palette.0.clone())
    }
};

type Choice = Rc<[Object<LivePalette>]>;

/// The palettes that a script has chosen for a canvas, and those that the canvas was last told of.
#[derive(Default)]
pub struct PaletteState {
    stack: Stack,
    /// The main target's, while a surface is drawn into.
    set_aside: Option<Stack>,
    /// With the count of edits at the time. `None` when the canvas's state is not known.
    recorded: Option<(Vec<Object<LivePalette>>, u64)>,
}

#[derive(Default)]
struct Stack {
    chosen: Choice,
    saved: Vec<Choice>,
    refused_saves: usize,
}

impl PaletteState {
    pub fn choose(&mut self, palettes: Choice) {
        self.stack.chosen = palettes;
    }

    pub fn first_chosen(&self) -> Option<&Object<LivePalette>> {
        self.stack.chosen.first()
    }

    pub fn save(&mut self) {
        match self.stack.saved.len() {
            limits::SAVE_DEPTH => self.stack.refused_saves += 1,
            _ => self.stack.saved.push(self.stack.chosen.clone()),
        }
    }

    pub fn restore(&mut self) {
        self.recorded = None;
        if self.stack.refused_saves > 0 {
            self.stack.refused_saves -= 1;
        } else if let Some(saved) = self.stack.saved.pop() {
            self.stack.chosen = saved;
        }
    }

    pub fn reset(&mut self) {
        (self.stack, self.recorded) = Default::default();
    }

    pub fn begin_surface(&mut self) {
        self.set_aside.get_or_insert(mem::take(&mut self.stack));
        self.recorded = None;
    }

    pub fn end_surface(&mut self) {
        if let Some(main) = self.set_aside.take() {
            (self.stack, self.recorded) = (main, None);
        }
    }

    /// Tells the canvas of the chosen palettes or else of an image's own, unless it has them.
    pub fn record(&mut self, canvas: &mut Canvas, own: Option<&Object<LivePalette>>) {
        let wanted = match &*self.stack.chosen {
            [] => own.map_or(&[][..], std::slice::from_ref),
            chosen => chosen,
        };
        if matches!(&self.recorded, Some((had, edits)) if *edits == EDITS.get() && had == wanted) {
            return;
        }
        match wanted {
            [] => canvas.reset_palette(),
            [one] => canvas.set_palette(&one.borrow().0),
            _ => canvas
                .set_palettes(&Vec::from_iter(wanted.iter().map(|one| one.borrow().0.clone()))),
        }
        self.recorded = Some((wanted.to_vec(), EDITS.get()));
    }
}
