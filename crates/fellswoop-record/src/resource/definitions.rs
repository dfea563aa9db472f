//! Writes resources out as the commands that define them.

use foldhash::HashMap;

use super::{Attach, Content, Id, Resource};
use crate::{
    Canvas, Frame,
    wire::{Array, Command, Str},
};

/// Defines each resource once, after those that it is made from.
#[derive(Default)]
pub(crate) struct Definitions {
    pub(crate) canvas: Canvas,
    /// By address. The caller keeps every resource alive, so none is reused.
    ids: HashMap<usize, Id>,
}

impl Definitions {
    /// Defines a frame's attachments, and gives their ids in order.
    pub(crate) fn define_attachments(&mut self, frame: &Frame) -> Vec<Id> {
        frame.attachments.iter().map(|resource| self.define(resource)).collect()
    }

    fn define(&mut self, resource: &impl Attach) -> Id {
        if let Some(&id) = self.ids.get(&resource.address()) {
            return id;
        }
        let id = Id(self.ids.len() as u32);
        self.ids.insert(resource.address(), id);
        let (resources, tiles): (Vec<Id>, Vec<u32>);
        let resource = resource.to_resource();
        let command = match &resource {
            Resource::Image(image) => {
                let (width, height) = (image.width() as u16, image.height() as u16);
                match image.content() {
                    Content::Pixels(pixels) => {
                        Command::DefineImage { id, width, height, pixels: Array::new(pixels) }
                    }
                    Content::Baked(frame) => {
                        resources = self.define_attachments(frame);
                        let (resources, commands) =
                            (Array::new(&resources), Array::new(frame.bytes()));
                        Command::DefineBake { id, width, height, resources, commands }
                    }
                }
            }
            Resource::Bank(bank) => {
                let image = self.define(bank.image());
                Command::DefineBank { id, image, cells: Array::new(bank.cells()) }
            }
            Resource::Batch(batch) => {
                let bank = self.define(batch.bank());
                Command::DefineBatch { id, bank, sprites: Array::new(batch) }
            }
            Resource::TileMap(map) => {
                tiles = (0..).map_while(|layer| map.layer(layer)).flatten().copied().collect();
                let (bank, columns, rows) = (self.define(map.bank()), map.columns(), map.rows());
                Command::DefineTileMap { id, bank, columns, rows, tiles: Array::new(&tiles) }
            }
            Resource::Path(path) => {
                let (verbs, points) = path.geometry().to_wire();
                Command::DefinePath { id, verbs, points }
            }
            Resource::Font(font) => {
                let family = Str::value(font.family());
                Command::DefineFont { id, family, data: Array::new(font.data()) }
            }
        };
        self.canvas.record(command);
        id
    }
}
