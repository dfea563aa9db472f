//! Packs a display list for the GPU.
//!
//! Each of its `passes` becomes steps, and the `items` of a pass become a `stream` of records,
//! which one draw call takes. Paths get their coverage as `strips`. A batch of `sprites` or a map
//! of `tiles` stays on the GPU, and has a call of its own. Shadows and `clips` are drawn
//! beforehand, many to one of the `sheets`.

mod clips;
mod effects;
mod items;
mod passes;
mod pictures;
mod sheets;
mod sprites;
mod stream;
mod strips;
mod tiles;

use fellswoop_scene::{
    crew::Crew,
    list::{DisplayList, TextureKey},
};

use self::{clips::Clips, pictures::Place, sheets::Sheets, stream::Stream, strips::Strips};
use crate::{
    packet::Packet,
    shader::{BATCH, MAP, TILES},
    store::{Atlas, Capacity, OutOfRoom, Picture, Retained, Textures},
};

/// More pages than WebGL2 promises would be more memory than a GPU has.
const MOST_PAGES: u32 = 256;

type Packed<T = ()> = Result<T, OutOfRoom>;

/// Knows what one driver's textures hold, so that driver must be given every packet.
pub(crate) struct Packer {
    crew: Crew,
    atlas: Atlas,
    textures: Textures,
    retained: Retained,
    workbench: Capacity,
    stream: Stream,
    strips: Strips,
    sheets: Sheets,
    clips: Clips,
    /// Where each of the list's textures is now, if it has pixels.
    places: Vec<Option<Place>>,
    /// The address of the list's stops among the details.
    stops: u32,
}

impl Packer {
    /// For array textures of at most `most_layers`. Paths are rasterised on at most `threads`, or
    /// for 0, on every core.
    pub(crate) fn new(most_layers: u32, threads: usize) -> Self {
        let most_pages = most_layers.min(MOST_PAGES);
        Self {
            crew: Crew::new(threads),
            atlas: Atlas::new(most_pages),
            textures: Textures::default(),
            retained: Retained::new(most_pages),
            workbench: Capacity::default(),
            stream: Stream::default(),
            strips: Strips::default(),
            sheets: Sheets::default(),
            clips: Clips::default(),
            places: Vec::new(),
            stops: 0,
        }
    }

    /// Without a target, only the list's textures are drawn. After an error the packer is spent.
    pub(crate) fn pack(&mut self, list: &DisplayList, has_target: bool) -> Packed<&Packet> {
        self.stream.begin_frame();
        self.retained.begin_frame();
        let packet = &mut self.stream.packet;
        self.textures.prepare(list, &mut self.atlas, &mut packet.images)?;
        let glyphs = self.retained.glyphs(list, packet)?;
        self.strips.make(list, &self.crew, &mut packet.strips);
        self.clips.begin_frame(list);
        self.stream.colors(&list.colors.all);
        self.stops = self.stream.stops(&list.stops);
        self.places.clear();
        self.places.extend(list.textures.iter().map(|texture| {
            let place = self.stream.place(self.textures.get(texture.key)?)?;
            Some(texture.palettes.map_or(place, |palettes| self.stream.through(place, palettes)))
        }));

        self.passes(list, has_target)?;
        self.sheets.free_scratch(0, &mut self.atlas);
        self.finish(glyphs)
    }

    /// Fills in what follows from the frame's size.
    fn finish(&mut self, glyphs: u32) -> Packed<&Packet> {
        let packet = &mut self.stream.packet;
        packet.table_size = self.retained.end_frame(packet)?;
        packet.atlas_size = self.atlas.capacity.end_frame();
        packet.workbench_size = self.workbench.end_frame();
        let details = packet.frame_address + packet.records.len() as u32;
        for uniforms in &mut packet.uniforms {
            if uniforms.flags & (BATCH | TILES | MAP) == 0 {
                uniforms.first += packet.frame_address;
            }
            (uniforms.details, uniforms.glyphs) = (details, glyphs);
            uniforms.strips = details + packet.details.len() as u32;
            uniforms.atlas_scale = [0, 1].map(|axis| (packet.atlas_size[axis] as f32).recip());
        }
        Ok(packet)
    }

    /// Where a baked image or a surface is in the atlas.
    pub(crate) fn find(&self, key: TextureKey) -> Option<&Picture> {
        self.textures.get(key)
    }

    /// To go with `Scene::restart`.
    pub(crate) fn forget_surfaces(&mut self) {
        self.textures.forget_surfaces(&mut self.atlas);
    }
}
