//! Many small pictures side by side on one sheet, so that one draw call makes them all.

use etagere::{AtlasAllocator, size2};
use fellswoop_scene::{
    Break,
    list::{Bounds, DisplayList, Pass, TextureKey},
};

use super::{Packed, Packer, pictures::Place, stream::Treatment};
use crate::{
    packet::Blend,
    shader::PAGE,
    store::{Atlas, Picture},
};

/// Where some areas go on a sheet.
pub(super) struct Layout {
    /// All of the sheet.
    pub whole: Bounds,
    /// For each area that fits, how far it is moved.
    pub shifts: Vec<[i32; 2]>,
}

pub(super) struct Sheets {
    room: AtlasAllocator,
    /// The sheets of scratch textures that may yet be read, each with its lowest number.
    scratch: Vec<(u32, Picture)>,
}

impl Default for Sheets {
    fn default() -> Self {
        Self { room: AtlasAllocator::new(size2(PAGE as i32, PAGE as i32)), scratch: Vec::new() }
    }
}

impl Sheets {
    /// Takes as many areas as fit on a page, or else the first by itself. None is empty.
    pub(super) fn lay_out(&mut self, areas: impl Iterator<Item = Bounds>) -> Layout {
        self.room.clear();
        let mut layout = Layout { whole: Bounds::default(), shifts: Vec::new() };
        for area in areas {
            let [width, height] = [area.width() as i32, area.height() as i32];
            let corner = self.room.allocate(size2(width, height)).map(|room| room.rectangle.min);
            if corner.is_some() || layout.shifts.is_empty() {
                let [x, y] = corner.map_or([0, 0], |corner| [corner.x, corner.y]);
                layout.shifts.push([x - i32::from(area.x0), y - i32::from(area.y0)]);
                layout.whole =
                    layout.whole.union(Bounds::of_size((x + width) as u16, (y + height) as u16));
            }
            if corner.is_none() {
                break;
            }
        }
        layout
    }

    /// Scratch numbers are a stack: once one is used again, none from there up is read.
    pub(super) fn free_scratch(&mut self, from: u32, atlas: &mut Atlas) {
        while let Some((_, sheet)) = self.scratch.pop_if(|(lowest, _)| *lowest >= from) {
            atlas.free(sheet);
        }
    }
}

impl Packer {
    /// Draws passes into scratch textures. Either all of them are shadows, or none.
    pub(super) fn scratch_passes(&mut self, list: &DisplayList, mut rest: &[Pass]) -> Packed {
        while !rest.is_empty() {
            let layout = self.sheets.lay_out(rest.iter().map(|pass| pass.area));
            let passes;
            (passes, rest) = rest.split_at(layout.shifts.len());
            let numbers =
                passes.iter().filter_map(|pass| match list.textures[pass.target? as usize].key {
                    TextureKey::Scratch(number) => Some(number),
                    _ => None,
                });
            let lowest = numbers.min().unwrap_or(0);
            self.sheets.free_scratch(lowest, &mut self.atlas);

            let sheet = self.scratch_sheet(list, passes, &layout)?;
            let place = self.stream.place(&sheet);
            for (pass, &shift) in passes.iter().zip(&layout.shifts) {
                let (area, texture) = (moved(pass.area, shift), pass.target.unwrap_or(0));
                self.places[texture as usize] = place.map(|place| Place {
                    size: [area.width() as i32, area.height() as i32],
                    ..place.shifted([area.x0.into(), area.y0.into()])
                });
            }
            self.sheets.scratch.push((lowest, sheet));
        }
        Ok(())
    }

    fn scratch_sheet(
        &mut self,
        list: &DisplayList,
        passes: &[Pass],
        layout: &Layout,
    ) -> Packed<Picture> {
        let placed = || passes.iter().zip(layout.shifts.iter().copied());
        let is_shadows = passes[0].shadow.is_some();
        let cause = if is_shadows { Break::Shadow } else { Break::Operation };
        let mut sheet = self.layer(list, layout.whole, cause, |packer| {
            placed().try_for_each(|(pass, shift)| packer.items(list, &pass.items, shift))
        })?;
        for direction in [[1, 0], [0, 1]].into_iter().filter(|_| is_shadows) {
            let blurred = self.layer(list, layout.whole, cause, |Self { stream, .. }| {
                let Some(source) = stream.place(&sheet) else { return Ok(()) };
                stream.treat(Treatment::plain(Blend::OVER));
                for (pass, shift) in placed() {
                    stream.blur(
                        source,
                        moved(pass.area, shift),
                        direction,
                        pass.shadow.unwrap_or(0.0),
                    );
                }
                Ok(())
            })?;
            self.atlas.free(std::mem::replace(&mut sheet, blurred));
        }
        Ok(sheet)
    }
}

fn moved(area: Bounds, [x, y]: [i32; 2]) -> Bounds {
    let [x0, y0, x1, y1] = [area.x0, area.y0, area.x1, area.y1].map(i32::from);
    Bounds::ALL.cut([x0 + x, y0 + y, x1 + x, y1 + y])
}
