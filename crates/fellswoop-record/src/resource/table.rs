//! Plays the commands that define, update and drop resources.

use foldhash::HashMap;

use super::{
    Bank, Batch, Cell, Font, Id, Image, Kind, Lattice, Palette, Resource, ResourceError, Sprite,
    TileMap, image::check_length,
};
use crate::{
    Frame, Path,
    wire::{Array, Command},
};

/// The resources that commands have defined, by id.
#[derive(Debug, Default)]
pub struct Table(HashMap<Id, Resource>);

impl Table {
    /// The resource that `id` names in `frame`: one of its attachments, or one defined here.
    #[inline]
    pub fn get<'a, K: Kind>(&'a self, frame: &'a Frame, id: Id) -> Result<&'a K, ResourceError> {
        self.find(frame, id).ok().and_then(K::of).ok_or(unknown::<K>(id))
    }

    /// Every resource, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &Resource)> {
        self.0.iter().map(|(&id, resource)| (id, resource))
    }

    #[inline]
    fn find<'a>(&'a self, frame: &'a Frame, id: Id) -> Result<&'a Resource, ResourceError> {
        let found = frame.attachment(id).or_else(|| self.0.get(&id));
        found.ok_or(ResourceError::Unknown { kind: "resource", id })
    }

    /// Makes a frame of `commands`, whose attachments are what `resources` name in `parent`.
    pub(crate) fn frame(
        &self,
        parent: &Frame,
        resources: Array<'_, Id>,
        commands: Array<'_, u8>,
    ) -> Result<Frame, ResourceError> {
        let attachments = resources.iter().map(|id| self.find(parent, id).cloned());
        Ok(Frame::from_parts(commands.to_vec(), attachments.collect::<Result<_, _>>()?))
    }

    /// Plays one of `frame`'s commands, if it is about a resource. An error changes nothing.
    pub fn apply(&mut self, frame: &Frame, command: Command<'_>) -> Result<(), ResourceError> {
        let (id, resource) = match command {
            Command::DefineImage { id, width, height, pixels } => {
                let image = Image::from_pixels(width.into(), height.into(), pixels.to_vec())?;
                (id, Resource::Image(image))
            }
            Command::DefineIndexedImage { id, width, height, colors, indices } => {
                let (palette, indices) = (Palette::literal(colors.iter())?, indices.to_vec());
                let image = Image::from_indices(width.into(), height.into(), indices, &palette)?;
                (id, Resource::Image(image))
            }
            Command::DefineBake { id, width, height, resources, commands } => {
                let drawing = self.frame(frame, resources, commands)?;
                (id, Resource::Image(Image::from_frame(width.into(), height.into(), drawing)?))
            }
            Command::DefineBank { id, image, cells } => {
                (id, Resource::Bank(Bank::from_cells(self.get(frame, image)?, cells.iter())?))
            }
            Command::DefineBatch { id, bank, sprites } => {
                (id, Resource::Batch(self.batch(frame, bank, sprites)?))
            }
            Command::DefineTileMap { id, bank, columns, rows, tiles } => {
                let bank = self.get(frame, bank)?;
                let empty = |layers| TileMap::new(bank, columns, rows, layers);
                (id, Resource::TileMap(tile_map(columns, rows, tiles, empty)?))
            }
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
            } => {
                let lattice = Lattice { column_step, row_step: [row_step_x, row_step_y], stagger };
                let sprites = self.batch(frame, bank, sprites)?;
                let empty = |layers| TileMap::on_lattice(&sprites, lattice, columns, rows, layers);
                (id, Resource::TileMap(tile_map(columns, rows, tiles, empty)?))
            }
            Command::UpdateTileSet { id, bank, sprites } => {
                let sprites = self.batch(frame, bank, sprites)?;
                return match self.0.get_mut(&id) {
                    Some(Resource::TileMap(map)) => map.set_sprites(&sprites),
                    _ => Err(unknown::<TileMap>(id)),
                };
            }
            Command::DefinePath { id, verbs, points } => {
                (id, Resource::Path(Path::from_wire(verbs, points)?))
            }
            Command::DefineFont { id, family, data } => {
                (id, Resource::Font(Font::new(&family.decode(), data.bytes())))
            }
            Command::DefineCopy { id, original } => (id, self.find(frame, original)?.clone()),
            _ => return self.change(command),
        };
        if id.attachment_index().is_some() {
            return Err(ResourceError::ReservedId);
        }
        self.0.insert(id, resource);
        Ok(())
    }

    fn batch(
        &self,
        frame: &Frame,
        bank: Id,
        sprites: Array<'_, Sprite>,
    ) -> Result<Batch, ResourceError> {
        let mut batch = Batch::new(self.get(frame, bank)?);
        batch.extend(sprites.iter());
        Ok(batch)
    }

    fn change(&mut self, command: Command<'_>) -> Result<(), ResourceError> {
        match command {
            Command::UpdateImage { id, x, y, width, height, pixels } => {
                let area = Cell::new(x.into(), y.into(), width.into(), height.into());
                let pixels = bytemuck::cast_slice(pixels.bytes());
                match self.0.get_mut(&id) {
                    Some(Resource::Image(image)) => image.write(area, pixels),
                    Some(Resource::Bank(bank)) => bank.write(area, pixels),
                    _ => Err(unknown::<Image>(id)),
                }
            }
            Command::UpdateBatch { id, first, sprites } => match self.0.get_mut(&id) {
                Some(Resource::Batch(batch)) => overwrite(batch, first as usize, sprites),
                _ => Err(unknown::<Batch>(id)),
            },
            Command::UpdateTileMap { id, layer, column, row, tiles } => match self.0.get_mut(&id) {
                Some(Resource::TileMap(map)) => {
                    map.set_row(layer.into(), column, row, &tiles.to_vec())
                }
                _ => Err(unknown::<TileMap>(id)),
            },
            Command::DropResource { id } => {
                self.0.remove(&id).map(drop).ok_or(ResourceError::Unknown { kind: "resource", id })
            }
            _ => Ok(()),
        }
    }
}

fn unknown<K: Kind>(id: Id) -> ResourceError {
    ResourceError::Unknown { kind: K::NAME, id }
}

fn tile_map(
    columns: u32,
    rows: u32,
    tiles: Array<'_, u32>,
    empty: impl FnOnce(usize) -> Result<TileMap, ResourceError>,
) -> Result<TileMap, ResourceError> {
    let tiles = tiles.to_vec();
    let per_layer = (columns as usize).saturating_mul(rows as usize);
    let layers = tiles.len().checked_div(per_layer).unwrap_or(0);
    check_length(per_layer * layers, tiles.len(), "tiles")?;
    let mut map = empty(layers)?;
    for (cells, i) in tiles.chunks(columns.max(1) as usize).zip(0..) {
        map.set_row((i / rows) as usize, 0, i % rows, cells)?;
    }
    Ok(map)
}

fn overwrite(
    batch: &mut Batch,
    first: usize,
    sprites: Array<'_, Sprite>,
) -> Result<(), ResourceError> {
    if first > batch.len() {
        return Err(ResourceError::UnknownSprite { index: first, sprites: batch.len() });
    }
    batch.overwrite(first, sprites.iter());
    Ok(())
}
