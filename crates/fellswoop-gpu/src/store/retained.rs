//! The table's copies of batches, maps, banks and glyphs, of which only the changes go up.

use fellswoop_record::{
    Bank, Batch, Sprite, TileMap,
    resource::{History, Watch},
};
use fellswoop_scene::list::DisplayList;
use foldhash::HashMap;

use super::{
    OutOfRoom, cells,
    table::{Block, Table},
};
use crate::{
    packet::{Packet, Texel},
    shader::{HAS_POSE, PALETTE_SHIFT},
};

/// Poses go up for this many sprites at a time, if any of them has one.
const POSE_CHUNK: usize = 256;
pub(crate) const NO_POSE: Texel = [1.0_f32.to_bits(), 1.0_f32.to_bits(), 0, 0];

#[derive(Default)]
struct Copy {
    source: Option<Watch>,
    block: Block,
    /// For a batch: a second texel for each sprite, which a plain one never writes or reads.
    poses: Block,
    /// The least scale among the poses, if there are any.
    least_scale: Option<f32>,
    /// For a bank: the image as it was when the cells were trimmed to it, if they are.
    trimmed_to: Option<(usize, Watch)>,
}

/// Where a batch is.
pub(crate) struct BatchPlace {
    pub sprites: u32,
    pub poses: u32,
    /// `None` if every sprite is plain.
    pub least_scale: Option<f32>,
}

pub(crate) struct Retained {
    table: Table,
    copies: HashMap<usize, Copy>,
    frame: Block,
    glyphs: Block,
    /// The generation of the masks in `glyphs`, and how many of their bytes are there.
    glyphs_held: (u64, usize),
}

impl Retained {
    pub(crate) fn new(most_pages: u32) -> Self {
        let (copies, frame, glyphs, glyphs_held) = Default::default();
        Self { table: Table::new(most_pages), copies, frame, glyphs, glyphs_held }
    }

    /// Frees the last frame's own texels, and the copies of what has been dropped.
    pub(crate) fn begin_frame(&mut self) {
        self.table.free(std::mem::take(&mut self.frame));
        self.copies.retain(|_, copy| {
            let is_alive = copy.source.as_ref().is_some_and(Watch::is_alive);
            for block in [&copy.block, &copy.poses] {
                if is_alive { self.table.keep(block) } else { self.table.free(block.clone()) }
            }
            is_alive
        });
    }

    /// Places the frame's own texels, and gives the table's size.
    pub(crate) fn end_frame(&mut self, packet: &mut Packet) -> Result<[u32; 3], OutOfRoom> {
        let len = packet.records.len() + packet.details.len() + packet.strips.len();
        self.table.fit(&mut self.frame, len)?;
        packet.frame_address = self.frame.start;
        Ok(self.table.capacity.end_frame())
    }

    /// The address of the list's masks.
    pub(crate) fn glyphs(
        &mut self,
        list: &DisplayList,
        packet: &mut Packet,
    ) -> Result<u32, OutOfRoom> {
        let texels = list.masks.as_chunks::<{ size_of::<Texel>() }>().0;
        let moved = self.table.fit(&mut self.glyphs, texels.len())?;
        let held = match self.glyphs_held {
            (generation, held) if generation == list.mask_generation && !moved => held,
            _ => 0,
        };
        if held != list.masks.len() {
            // New masks start in the padding of the old.
            let first = held.saturating_sub(DisplayList::MASK_PADDING) / size_of::<Texel>();
            let new = texels[first..].iter().map(|&bytes| bytemuck::cast(bytes));
            packet.retained.add(self.glyphs.start + first as u32, new);
        }
        self.glyphs_held = (list.mask_generation, list.masks.len());
        Ok(self.glyphs.start)
    }

    /// The address of a bank's cells, a texel each.
    pub(crate) fn cells(&mut self, bank: &Bank, packet: &mut Packet) -> Result<u32, OutOfRoom> {
        let (count, image) = (bank.cells().len(), bank.image().history());
        let (copy, old) = follow(&mut self.copies, &mut self.table, bank.history(), count)?;
        let is_stale = |(key, then): &(usize, Watch)| {
            *key != image.key() || image.changes(Some(then), usize::MAX).next().is_some()
        };
        // An image that is edited once will be edited again, so its cells then stay whole.
        let trims = old.is_none();
        if trims || copy.trimmed_to.as_ref().is_some_and(is_stale) {
            copy.trimmed_to = trims.then(|| (image.key(), image.watch()));
            packet.retained.add(copy.block.start, cells::texels(bank, trims));
        }
        Ok(copy.block.start)
    }

    /// The address of a map's tiles, four to a texel, layer after layer.
    pub(crate) fn tiles(&mut self, map: &TileMap, packet: &mut Packet) -> Result<u32, OutOfRoom> {
        let per_layer = map.columns() as usize * map.rows() as usize;
        let (count, history) = (per_layer * map.layers(), map.history());
        let (copy, old) = follow(&mut self.copies, &mut self.table, history, count.div_ceil(4))?;
        for change in history.changes(old.as_ref(), count) {
            let layers = (change.start / per_layer..).map_while(|layer| map.layer(layer));
            let mut tiles = layers.flatten().skip(change.start % per_layer).copied();
            let texel = |_| std::array::from_fn(|_| tiles.next().unwrap_or(TileMap::EMPTY));
            let texels = (0..change.len().div_ceil(4)).map(texel);
            packet.retained.add(copy.block.start + (change.start / 4) as u32, texels);
        }
        Ok(copy.block.start)
    }

    pub(crate) fn batch(
        &mut self,
        batch: &Batch,
        packet: &mut Packet,
    ) -> Result<BatchPlace, OutOfRoom> {
        let (history, is_indexed) = (batch.history(), batch.bank().is_indexed());
        let (copy, old) = follow(&mut self.copies, &mut self.table, history, batch.len())?;
        for change in history.changes(old.as_ref(), batch.len()) {
            if change.len() == batch.len() {
                copy.least_scale = None;
            }
            let firsts = (change.start as u32..).step_by(POSE_CHUNK);
            for (sprites, first) in batch[change].chunks(POSE_CHUNK).zip(firsts) {
                let mut marks = 0;
                let heads = sprites
                    .iter()
                    .map(|sprite| head(sprite, is_indexed))
                    .inspect(|head| marks |= head[3]);
                packet.retained.add(copy.block.start + first, heads);
                if marks & HAS_POSE != 0 {
                    self.table.fit(&mut copy.poses, copy.block.len())?;
                    packet.poses.add(copy.poses.start + first, sprites.iter().map(pose));
                    copy.least_scale = Some(least_scale(sprites, copy.least_scale.unwrap_or(1.0)));
                }
            }
        }
        let (sprites, poses) = (copy.block.start, copy.poses.start);
        Ok(BatchPlace { sprites, poses, least_scale: copy.least_scale })
    }
}

/// A resource's copy, with room for `len` texels, and the moment that it held until now, if any.
fn follow<'a>(
    copies: &'a mut HashMap<usize, Copy>,
    table: &mut Table,
    history: &History,
    len: usize,
) -> Result<(&'a mut Copy, Option<Watch>), OutOfRoom> {
    let copy = copies.entry(history.key()).or_default();
    let old = copy.source.replace(history.watch());
    if table.fit(&mut copy.block, len)? {
        table.free(std::mem::take(&mut copy.poses));
        return Ok((copy, None));
    }
    Ok((copy, old))
}

/// The position, the tint, and the cell with its palette and whether there is a pose.
#[inline(always)]
fn head(sprite: &Sprite, is_indexed: bool) -> Texel {
    let mark = if pose(sprite) == NO_POSE { 0 } else { HAS_POSE };
    let cell = if is_indexed {
        let number = sprite.cell_number().min((1 << PALETTE_SHIFT) - 1);
        number | u32::from(sprite.palette()) << PALETTE_SHIFT
    } else {
        sprite.cell.min(!HAS_POSE)
    };
    [sprite.x.to_bits(), sprite.y.to_bits(), bytemuck::cast(sprite.tint), cell | mark]
}

/// The scales, the rotation and the anchor.
#[inline(always)]
pub(crate) fn pose(sprite: &Sprite) -> Texel {
    let [scale_x, scale_y, rotation] =
        [sprite.scale_x, sprite.scale_y, sprite.rotation].map(f32::to_bits);
    [scale_x, scale_y, rotation, bytemuck::cast(sprite.anchor)]
}

/// The least of `ceiling` and the sizes of the sprites' scales.
#[inline]
pub(crate) fn least_scale(sprites: &[Sprite], ceiling: f32) -> f32 {
    // The bits of a size sort as it does, and NaN's come last.
    let size = |scale: f32| scale.abs().to_bits();
    let sizes = sprites.iter().map(|sprite| size(sprite.scale_x).min(size(sprite.scale_y)));
    f32::from_bits(sizes.fold(size(ceiling), u32::min))
}
