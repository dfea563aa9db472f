//! Canvas's state machine: plays a frame's commands, and lowers those that draw.

mod bulk;
mod clip;
mod colors;
mod commands;
mod draw;
mod palettes;
mod paths;
mod pictures;
mod prologue;
mod state;
mod styles;
mod targets;
#[cfg_attr(not(feature = "text"), path = "no_text.rs")]
mod text;

use fellswoop_record::{
    Canvas, Font, Frame, Image,
    path::Geometry,
    resource::Table,
    wire::{DecodeError, Str},
};
use foldhash::HashMap;

use self::{
    colors::ColorCache,
    state::Context,
    styles::{Slot, Styles},
    targets::Targets,
};
use crate::{
    Report,
    list::{Bounds, DisplayList},
    lower::Lowerer,
};

/// All that a canvas keeps from one flush to the next, but for its pixels.
///
/// A scene belongs to one back end, which must draw every list that it is given: a baked image,
/// for one, is in only the first list that needs it.
#[derive(Default)]
pub struct Scene {
    machine: Machine,
    names: Names,
}

/// What commands call by number. A baked image has its own, and so cannot see the canvas's.
#[derive(Default)]
struct Names {
    resources: Table,
    gradients: HashMap<u16, Slot>,
}

#[derive(Default)]
struct Machine {
    /// Of whatever is being drawn into.
    context: Context,
    /// Those of the canvases that wait for a baked image.
    set_aside: Vec<Context>,
    /// The part of the main target's base transform that no command can change.
    host_base: kurbo::Affine,
    targets: Targets,
    styles: Styles,
    colors: ColorCache,
    lowerer: Lowerer,
    spare_path: Geometry,
    /// Every font that was added, for captures.
    fonts: Vec<Font>,
    /// Counts frames, to tell what was lowered for this one from what is left from another.
    frame_number: u64,
    report: Report,
}

/// One frame, or one baked image, being played.
struct Replay<'a> {
    machine: &'a mut Machine,
    names: &'a mut Names,
    frame: &'a Frame,
    /// Within a baked image: where the command is that draws it.
    bake_offset: Option<usize>,
}

impl Scene {
    /// A canvas in its default state.
    pub fn new() -> Self {
        Self::default()
    }

    /// Forgets the state, and all that commands have numbered. Fonts and caches stay.
    pub fn restart(&mut self) {
        self.names = Names::default();
        self.set_base_transform(self.machine.host_base);
        self.machine.targets.forget_surfaces();
    }

    /// Puts the canvas's state back to its defaults, under a scale and a translation that no
    /// command can erase. They apply to shadows too, and not to surfaces or baked images.
    pub fn set_base_transform(&mut self, base: kurbo::Affine) {
        (self.machine.host_base, self.machine.context.base) = (base, base);
        self.machine.context.reset();
    }

    /// For a back end that has lost its textures: each baked image is drawn again when it is next
    /// needed.
    pub fn forget_bakes(&mut self) {
        self.machine.targets.forget_bakes();
    }

    /// Plays a frame for a target of this size, and gives the list to `draw`, which fills in its
    /// own part of the report. If bytes are malformed, all that came before them is still drawn.
    pub fn play(
        &mut self,
        frame: &Frame,
        [width, height]: [u16; 2],
        draw: impl FnOnce(&DisplayList, &mut Report),
    ) -> Result<&Report, DecodeError> {
        let machine = &mut self.machine;
        machine.report.clear();
        machine.report.overflowed = frame.overflowed();
        if frame.bytes().is_empty() {
            return Ok(&machine.report);
        }
        machine.frame_number += 1;
        machine.targets.begin_frame(Bounds::of_size(width, height));
        #[cfg(feature = "text")]
        machine.lowerer.lettering.begin_frame(&mut machine.lowerer.list);

        let outer = machine.lowerer.begin_pass(None, Bounds::of_size(width, height), false);
        let played = Replay { machine, names: &mut self.names, frame, bake_offset: None }.run();
        machine.end_surface();
        machine.lowerer.end_pass(outer);

        let list = &machine.lowerer.list;
        machine.report.primitives = list.passes().iter().map(|pass| pass.items.len()).sum();
        draw(list, &mut machine.report);
        machine.lowerer.clear();
        let contexts =
            machine.targets.contexts().chain(&machine.set_aside).chain([&machine.context]);
        machine.styles.sweep(contexts.flat_map(Context::states), self.names.gradients.values());
        played.map(|()| &machine.report)
    }

    /// Gives `draw` a list that shows just an image, on a target of its size. The canvas's state
    /// plays no part, and does not change.
    pub fn show(&mut self, image: &Image, draw: impl FnOnce(&DisplayList)) {
        let mut canvas = Canvas::new();
        canvas.draw_image(image, 0.0, 0.0);
        self.machine.set_aside.push(std::mem::take(&mut self.machine.context));
        let played =
            self.play(canvas.frame(), [image.width() as u16, image.height() as u16], |list, _| {
                draw(list)
            });
        debug_assert!(played.is_ok());
        self.machine.context = self.machine.set_aside.pop().unwrap_or_default();
    }
}

impl std::fmt::Debug for Scene {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Scene").finish_non_exhaustive()
    }
}

/// A line of UTF-8, where it goes, and the most that it may be wide.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "text"), expect(dead_code, reason = "only text reads it"))]
struct TextCall<'a> {
    text: &'a [u8],
    x: f32,
    y: f32,
    max_width: f32,
}

impl<'a> TextCall<'a> {
    fn at_any_width(text: Str<'a>, x: f32, y: f32) -> Self {
        Self { text: text.bytes(), x, y, max_width: f32::MAX }
    }
}
