//! Banks: images cut into cells, by a grid, a list or a sheet's file.

use std::{borrow::Cow, fmt::Debug, mem, rc::Rc};

use fellswoop_assets::{Animation, Sheet};
use fellswoop_record::{Anchor, Bank, Cell, Color, Image};

use super::{
    image::{Indexing, Picture},
    palette::LivePalette,
};
use crate::{
    binding::{Argument, Either, Function, Later, Mistake, Object, OneOrMany, Slot, Type, later},
    folder::{Folder, load},
};

/// A bank, with what a script knows of it besides.
#[derive(Clone)]
pub struct Cells {
    pub bank: Bank,
    pub picture: Picture,
    sheet: Option<Rc<Sheet>>,
    /// Kept here, where `push` need not follow two pointers for it.
    count: u32,
}

impl Cells {
    pub fn new(bank: Bank, palette: Option<Object<LivePalette>>) -> Self {
        let (picture, count) = (Picture::new(bank.image().clone(), palette), bank.cells().len());
        Self { bank, picture, sheet: None, count: count as u32 }
    }

    fn from_sheet(sheet: Sheet, indexing: Indexing) -> Self {
        let palette = indexing.picture(sheet.bank().image().clone()).palette;
        let cells = Self::new(sheet.bank().clone(), palette);
        Self { sheet: Some(Rc::new(sheet)), ..cells }
    }

    fn grid(picture: Picture, size: [u32; 2], options: &BankOptions) -> Result<Self, Mistake> {
        let (margin, spacing) = (options.margin.unwrap_or(0), options.spacing.unwrap_or(0));
        let bank = Bank::spaced_grid(&picture.image, size[0], size[1], margin, spacing)?;
        Ok(Self::new(bank, picture.palette))
    }

    /// The number of a cell that the bank has.
    #[inline(always)]
    pub fn number(&self, cell: CellName<'_>) -> Result<u32, Mistake> {
        match cell {
            CellName::Number(number) if (0..self.count.into()).contains(&number) => {
                Ok(number as u32)
            }
            CellName::Number(number) => Err(self.no_cell(&{ number }, false)),
            CellName::Name(name) => {
                self.named(name).ok_or_else(|| self.no_cell(&String::from_utf8_lossy(name), true))
            }
        }
    }

    #[inline(always)]
    pub fn check_palette(&self, number: u8) -> Result<(), Mistake> {
        match number == 0 || self.picture.palette.is_some() {
            true => Ok(()),
            false => Err(Mistake::new("only a sprite from an indexed bank can pick a palette")),
        }
    }

    #[cold]
    fn no_cell(&self, cell: &dyn Debug, is_name: bool) -> Mistake {
        let first_name = self.sheet.as_ref().and_then(|sheet| sheet.name(0));
        let those_there_are = match (self.count.checked_sub(1), is_name, first_name) {
            (None, ..) => "the bank has no cells".into(),
            (_, true, Some(first)) => format!("the first is {first:?}"),
            (Some(last), true, None) => format!("the bank's cells are 0 to {last}, with no names"),
            (Some(last), false, _) => format!("the bank's cells are 0 to {last}"),
        };
        Mistake::new(format_args!("there is no cell {cell:?}: {those_there_are}"))
    }

    fn named(&self, name: &[u8]) -> Option<u32> {
        self.sheet.as_ref()?.cell(str::from_utf8(name).ok()?)
    }

    fn animations(&self) -> &[Animation] {
        self.sheet.as_ref().map_or(&[], |sheet| sheet.animations())
    }
}

/// A cell as a script names it.
#[derive(Clone, Copy)]
pub enum CellName<'a> {
    Number(i64),
    Name(&'a [u8]),
}

impl<'a> Argument<'a> for CellName<'a> {
    fn kind() -> String {
        "fellswoop.Cell".into()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        let cell = slot.and_then(|slot| match slot.kind() {
            Type::Number => slot.integer().map(Self::Number),
            _ => slot.bytes().map(Self::Name),
        });
        cell.ok_or_else(|| Mistake::expected("a cell's whole number or name", slot))
    }
}

impl Argument<'_> for Cell {
    fn kind() -> String {
        "[integer, integer, integer, integer]".into()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match *Vec::<u32>::read(slot)? {
            [x, y, width, height] => Ok(Self::new(x, y, width, height)),
            _ => Err(Mistake::expected("{x, y, width, height}", slot)),
        }
    }
}

options! {
    /// How to load or cut a bank.
    pub struct BankOptions {
        /// Makes it indexed, by its own indices or the nearest colours. `true` takes the file's.
        palette: Indexing,
        /// The pixels round a grid.
        margin: u32,
        /// The pixels between a grid's cells.
        spacing: u32,
    }
}

fn cell_size(width: u32, height: Option<u32>) -> [u32; 2] {
    [width, height.unwrap_or(width)]
}

pub const FUNCTIONS: &[Function] = functions! {
    /// Reads an image, and cuts it into cells of a size. With no size, reads a sheet with its names
    /// and animations: TexturePacker's or Aseprite's JSON, or an `.aseprite` file. Its options then
    /// come second.
    fn load_bank(
        path: String, cell_width: Option<Either<u32, BankOptions>>, cell_height: Option<u32>,
        options: Option<BankOptions>,
    ) -> Later<Cells> {
        let (size, options) = match cell_width {
            Some(Either::Plain(width)) => (Some(cell_size(width, cell_height)), options),
            Some(Either::Table(options)) => (None, Some(options)),
            None => (None, options),
        };
        let options = options.unwrap_or_default();
        let indexing = options.palette.clone().unwrap_or_default();
        load(path, move |files, path| {
            let sheet = match (size, indexing.for_loader()) {
                (Some(size), _) => return Cells::grid(indexing.load(files, path)?, size, &options),
                (None, None) => files.load_sheet(path)?,
                (None, Some(palette)) => files.load_indexed_sheet(path, palette.as_ref())?,
            };
            Ok(Cells::from_sheet(sheet, indexing))
        })
    }

    /// Reads loose images, and packs them into one bank. Each cell has its file's name, without the
    /// folder or the extension.
    fn load_images(paths: Vec<String>) -> Later<Cells> {
        later(move |lua, _| {
            let folder = Folder::of(lua);
            let paths = paths.iter().map(|path| folder.locate(path));
            Ok(Cells::from_sheet(folder.read(|files| files.load_images(paths))?, Indexing::TrueColor))
        })
    }

    /// A loop of cells, by number, with the seconds that each shows for. Those repeat if they run out.
    fn animation(cells: Vec<u32>, seconds: OneOrMany<f64>) -> Animation {
        Animation::new("", cells.into_iter().zip(seconds.iter().copied().cycle()))
    }

    /// Cuts an image into cells of a size, numbered row by row from 0, or into those of a list of
    /// `{x, y, width, height}`.
    fn bank(
        image: Object<Picture>, cell_width: Either<u32, Vec<Cell>>, cell_height: Option<u32>,
        options: Option<BankOptions>,
    ) -> Cells {
        let options = options.unwrap_or_default();
        let picture = match &options.palette {
            Some(Indexing::With(palette)) => image.borrow().indexed(palette.clone())?,
            _ => image.borrow().clone(),
        };
        match cell_width {
            Either::Plain(width) => Cells::grid(picture, cell_size(width, cell_height), &options)?,
            Either::Table(list) => Cells::new(Bank::from_cells(&picture.image, list)?, picture.palette),
        }
    }
};

class! {
    /// An image cut into cells, which are numbered from 0 and may have names.
    Cells as Bank, "bank", [METHODS], {
        fn weight(&self) -> usize {
            self.picture.bytes()
        }
    }
}

const METHODS: &[Function] = functions! { cells: Cells =>
    /// How many cells there are. `#bank` is the same.
    fn len() -> u32 {
        cells.count
    }

    /// A cell's width and height, before any trimming.
    fn size(cell: CellName) -> [u32; 2] {
        cells.bank.size(cells.number(cell)?)?
    }

    /// The number of the cell with a name, or `nil`. Drawing by number is faster.
    fn cell(name: Cow<str>) -> Option<u32> {
        cells.named(name.as_bytes())
    }

    /// A cell's name, or `nil`.
    fn name(cell: CellName) -> Option<String> {
        let number = cells.number(cell)?;
        cells.sheet.as_ref().and_then(|sheet| sheet.name(number)).map(String::from)
    }

    /// The anchor that the sheet gives a cell, or else its top left.
    fn pivot(cell: CellName) -> [f32; 2] {
        let number = cells.number(cell)?;
        let pivot = cells.sheet.as_ref().map_or(Anchor::TOP_LEFT, |sheet| sheet.pivot(number));
        [pivot.x(), pivot.y()]
    }

    /// The sheet's animation of a name.
    fn animation(name: String) -> Animation {
        let found = cells.sheet.as_ref().and_then(|sheet| sheet.animation(&name));
        found.cloned().ok_or_else(|| {
            let names: Vec<_> = cells.animations().iter().map(Animation::name).collect();
            Mistake::new(format_args!("there is no animation {name:?} among {names:?}"))
        })?
    }

    /// All of the sheet's cells in turn, for a file that has no tags, or `nil` if it is no sheet.
    fn timeline() -> Option<Animation> {
        cells.sheet.as_ref().map(|sheet| sheet.timeline().clone())
    }

    /// All of the sheet's animations.
    fn animations() -> Vec<Animation> {
        cells.animations().to_vec()
    }

    /// One cell as an image of its own, as it was before any trimming.
    fn cell_image(cell: CellName) -> Picture {
        Picture::new(cells.bank.cell_image(cells.number(cell)?)?, cells.picture.palette.clone())
    }

    /// A copy of the whole image.
    fn image() -> Picture {
        cells.picture.clone()
    }

    /// The palette that it shows through unless the canvas has another, or `nil`.
    fn palette() -> Option<Object<LivePalette>> {
        cells.picture.palette.clone()
    }

    /// Replaces a rectangle of the image's pixels, given row by row. A batch shows the change after
    /// `set_bank`.
    fn write(x: u32, y: u32, width: u32, height: u32, pixels: Vec<Color>) {
        // Our own share in the image would make the edit copy it.
        drop(mem::replace(&mut cells.picture.image, Image::new(0, 0)?));
        let outcome = cells.bank.write(Cell::new(x, y, width, height), &pixels);
        cells.picture.image = cells.bank.image().clone();
        outcome?;
    }
};

class! {
    /// Cells in turn, each for its own time.
    Animation as Animation, "animation", [functions! { animation: Animation =>
        /// Its tag's name.
        fn name() -> String {
            animation.name().into()
        }

        /// The cell to show, this long after its start.
        fn cell_at(seconds: f64) -> u32 {
            animation.cell_at(seconds)
        }

        /// The seconds in one loop.
        fn duration() -> f64 {
            animation.duration()
        }

        /// Whether it has played as often as it should, this long after its start.
        fn is_finished(seconds: f64) -> bool {
            animation.is_finished(seconds)
        }

        /// The cells of one loop.
        fn cells() -> Vec<u32> {
            animation.cells().to_vec()
        }
    }]
}
