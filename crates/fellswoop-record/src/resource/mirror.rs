//! Writes resources out as the commands that define them, and later those that update or drop them.

use std::{
    fmt,
    sync::{Arc, Weak},
};

use super::{
    Bank, Batch, ByAddress, Content, Font, History, Id, Image, Lattice, Resource, TileMap, Watch,
};
use crate::{
    Canvas, Frame, Path,
    wire::{Array, Command, Str},
};

/// A buffer that has grown past this is let go once a frame needs far less.
const KEPT_BYTES: usize = 1 << 20;

/// For a back end that takes nothing but bytes: keeps its copies of the resources that frames
/// attach up to date, and holds none of them alive.
///
/// The copies have ids of their own, apart from the program's. Each must refer to those that it is
/// made from, so that an update of an image shows in its bank.
#[derive(Default)]
pub struct Mirror {
    commands: Canvas,
    attachments: Vec<Id>,
    /// By the key of a history, or else by address. The weak handles keep either from being reused.
    copies: ByAddress<Reflection>,
    free_ids: Vec<Id>,
}

/// What the back end has under one id.
struct Reflection {
    id: Id,
    /// The version, of a resource that is edited in place.
    watch: Option<Watch>,
    /// Any other resource, which moves when it is edited. Of a batch, its bank.
    anchor: Option<Weak<dyn Send + Sync>>,
    /// The sprites of a batch, or how many tile sets a map has had.
    len: usize,
}

impl Reflection {
    fn is_alive(&self) -> bool {
        self.watch.as_ref().is_none_or(Watch::is_alive)
            && self.anchor.as_ref().is_none_or(|anchor| anchor.strong_count() > 0)
    }
}

impl Mirror {
    /// The commands to play before a frame, and then the id of each of its attachments.
    pub fn update(&mut self, frame: &Frame) -> (&[u8], &[Id]) {
        let last_len = self.commands().len();
        self.commands.reset();
        self.drop_the_dead();
        let mut ids = std::mem::take(&mut self.attachments);
        ids.clear();
        self.reflect_attachments(frame, &mut ids);
        self.attachments = ids;
        if last_len > KEPT_BYTES.max(8 * self.commands().len()) {
            self.commands.frame.shrink();
        }
        (self.commands(), &self.attachments)
    }

    pub(crate) fn commands(&self) -> &[u8] {
        self.commands.frame().bytes()
    }

    pub(crate) fn reflect_attachments(&mut self, frame: &Frame, ids: &mut Vec<Id>) {
        for resource in &frame.attachments {
            ids.push(match resource {
                Resource::Image(image) => self.image(image),
                Resource::Bank(bank) => self.bank(bank),
                Resource::Batch(batch) => self.batch(batch),
                Resource::TileMap(map) => self.tile_map(map),
                Resource::Path(path) => self.path(path),
                Resource::Font(font) => self.font(font),
            });
        }
    }

    fn drop_the_dead(&mut self) {
        self.copies.retain(|_, copy| {
            let is_alive = copy.is_alive();
            if !is_alive {
                self.commands.record(Command::DropResource { id: copy.id });
                self.free_ids.push(copy.id);
            }
            is_alive
        });
    }

    /// Notes what the back end is about to have. Gives its id, and what it had there before.
    fn replace(
        &mut self,
        key: usize,
        watch: Option<Watch>,
        anchor: Option<Weak<dyn Send + Sync>>,
        len: usize,
    ) -> (Id, Option<Reflection>) {
        let id = match self.copies.get(&key) {
            Some(copy) => copy.id,
            None => self.free_ids.pop().unwrap_or(Id(self.copies.len() as u32)),
        };
        (id, self.copies.insert(key, Reflection { id, watch, anchor, len }))
    }

    /// The id of a resource that is edited in place, and the version that the back end has.
    fn edited(&mut self, history: &History) -> (Id, Option<Watch>) {
        let (id, old) = self.replace(history.key(), Some(history.watch()), None, 0);
        (id, old.and_then(|old| old.watch))
    }

    /// The id of any other resource, and whether it is new.
    fn fixed<T: Send + Sync + 'static>(&mut self, data: &Arc<T>) -> (Id, bool) {
        let anchor: Weak<T> = Arc::downgrade(data);
        let (id, old) = self.replace(anchor.as_ptr().addr(), None, Some(anchor), 0);
        (id, old.is_none())
    }

    fn image(&mut self, image: &Image) -> Id {
        let (id, copy) = self.edited(image.history());
        let (width, height) = (image.width() as u16, image.height() as u16);
        match (image.content(), &copy) {
            (Content::Pixels(pixels), None) => {
                let pixels = Array::new(pixels);
                self.commands.record(Command::DefineImage { id, width, height, pixels });
            }
            (Content::Pixels(pixels), Some(copy)) => {
                for rows in image.history().changes(Some(copy), height.into()) {
                    let (y, height, stride) =
                        (rows.start as u16, rows.len() as u16, width as usize);
                    let pixels = Array::new(&pixels[rows.start * stride..rows.end * stride]);
                    self.commands.record(Command::UpdateImage {
                        id,
                        x: 0,
                        y,
                        width,
                        height,
                        pixels,
                    });
                }
            }
            (Content::Indexed(indices, palette), None) => {
                let colors: Vec<_> = palette.all_shown().collect();
                let (colors, indices) = (Array::new(&colors), Array::new(indices));
                let command = Command::DefineIndexedImage { id, width, height, colors, indices };
                self.commands.record(command);
            }
            (Content::Baked(frame), None) => {
                let mut ids = Vec::new();
                self.reflect_attachments(frame, &mut ids);
                let (resources, commands) = (Array::new(&ids), Array::new(frame.bytes()));
                self.commands.record(Command::DefineBake {
                    id,
                    width,
                    height,
                    resources,
                    commands,
                });
            }
            (Content::Indexed(..) | Content::Baked(_), Some(_)) => {}
        }
        id
    }

    fn bank(&mut self, bank: &Bank) -> Id {
        let (image, (id, is_new)) = (self.image(bank.image()), self.fixed(&bank.0));
        if is_new {
            self.commands.record(Command::DefineBank {
                id,
                image,
                cells: Array::new(bank.cells()),
            });
        }
        id
    }

    fn batch(&mut self, batch: &Batch) -> Id {
        let (bank, history) = (self.bank(batch.bank()), batch.history());
        let anchor = Arc::downgrade(&batch.bank().0);
        let address = anchor.as_ptr();
        let (id, old) =
            self.replace(history.key(), Some(history.watch()), Some(anchor), batch.len());
        // No command shortens a batch, or gives it another bank.
        let has_bank = |anchor: &Weak<_>| std::ptr::addr_eq(anchor.as_ptr(), address);
        match old.filter(|old| old.len <= batch.len() && old.anchor.as_ref().is_some_and(has_bank))
        {
            Some(old) => {
                for edit in history.changes(old.watch.as_ref(), batch.len()) {
                    let (first, sprites) = (edit.start as u32, Array::new(&batch[edit]));
                    self.commands.record(Command::UpdateBatch { id, first, sprites });
                }
            }
            None => {
                self.commands.record(Command::DefineBatch { id, bank, sprites: Array::new(batch) });
            }
        }
        id
    }

    fn tile_map(&mut self, map: &TileMap) -> Id {
        let (bank, history) = (self.bank(map.bank()), map.history());
        let (id, old) = self.replace(history.key(), Some(history.watch()), None, map.tile_sets());
        let sprites = Array::new(map.sprites());
        let (columns, rows) = (map.columns(), map.rows());
        let (per_row, per_layer) = (columns as usize, columns as usize * rows as usize);
        let layer = |layer| map.layer(layer).unwrap_or_default();
        let Some(old) = old else {
            let mut tiles = Vec::new();
            (0..map.layers()).for_each(|number| tiles.extend_from_slice(layer(number)));
            let tiles = Array::new(&tiles);
            self.commands.record(match map.lattice() {
                None => Command::DefineTileMap { id, bank, columns, rows, tiles },
                Some(Lattice { column_step, row_step: [row_step_x, row_step_y], stagger }) => {
                    Command::DefineLatticeMap {
                        id,
                        bank,
                        columns,
                        rows,
                        column_step,
                        row_step_x,
                        row_step_y,
                        stagger,
                        sprites,
                        tiles,
                    }
                }
            });
            return id;
        };
        if old.len != map.tile_sets() {
            self.commands.record(Command::UpdateTileSet { id, bank, sprites });
        }
        for mut edit in history.changes(old.watch.as_ref(), per_layer * map.layers()) {
            while !edit.is_empty() {
                let (number, first) = (edit.start / per_layer, edit.start % per_layer);
                let (row, column) = (first / per_row, first % per_row);
                let len = edit.len().min(per_row - column);
                self.commands.record(Command::UpdateTileMap {
                    id,
                    layer: number as u16,
                    column: column as u32,
                    row: row as u32,
                    tiles: Array::new(&layer(number)[first..first + len]),
                });
                edit.start += len;
            }
        }
        id
    }

    fn path(&mut self, path: &Path) -> Id {
        let (id, is_new) = self.fixed(&path.0);
        if is_new {
            let (verbs, points) = path.geometry().to_wire();
            self.commands.record(Command::DefinePath { id, verbs, points });
        }
        id
    }

    fn font(&mut self, font: &Font) -> Id {
        let (id, is_new) = self.fixed(&font.0);
        if is_new {
            let (family, data) = (Str::value(font.family()), Array::new(font.data()));
            self.commands.record(Command::DefineFont { id, family, data });
        }
        id
    }
}

impl fmt::Debug for Mirror {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mirror").field("copies", &self.copies.len()).finish_non_exhaustive()
    }
}
