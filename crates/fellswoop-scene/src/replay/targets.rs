//! What is drawn into besides the main target: numbered surfaces, and baked images.

use fellswoop_record::{
    Bank, Frame, Image, limits,
    resource::{Content, Watch},
    wire::DecodeError,
};
use foldhash::HashMap;
use kurbo::Rect;

use super::{Machine, Names, Replay, state::Context};
use crate::{
    Fault,
    list::{Bounds, Palettes, TextureKey},
    lower::Picture,
};

#[derive(Debug, Default)]
pub(super) struct Surface {
    pub area: Bounds,
    /// While the surface is being drawn into, the main target's context waits here instead.
    pub context: Context,
}

#[derive(Debug, Default)]
pub(super) struct Targets {
    main: Bounds,
    pub surfaces: HashMap<u16, Surface>,
    /// The surface that is being drawn into.
    current: Option<u16>,
    /// The images that the back end has baked, by key, with their pixel counts.
    baked: HashMap<usize, (Watch, usize)>,
    /// Of all surfaces and baked images.
    pixels: u64,
}

impl Targets {
    pub(super) fn begin_frame(&mut self, main: Bounds) {
        self.main = main;
        for (_, (_, pixels)) in self.baked.extract_if(|_, (image, _)| !image.is_alive()) {
            self.pixels -= pixels as u64;
        }
    }

    pub(super) fn forget_bakes(&mut self) {
        self.pixels -= self.baked.drain().map(|(_, (_, pixels))| pixels as u64).sum::<u64>();
    }

    pub(super) fn forget_surfaces(&mut self) {
        self.pixels -=
            self.surfaces.drain().map(|(_, surface)| surface.area.area() as u64).sum::<u64>();
    }

    pub(super) fn is_on_surface(&self) -> bool {
        self.current.is_some()
    }

    pub(super) fn contexts(&self) -> impl Iterator<Item = &Context> {
        self.surfaces.values().map(|surface| &surface.context)
    }

    fn exchange_pixels(&mut self, freed: usize, taken: usize) -> Result<(), Fault> {
        let pixels = self.pixels - freed as u64 + taken as u64;
        if pixels > limits::BAKED_PIXELS {
            return Err(Fault::TooManyBakedPixels);
        }
        self.pixels = pixels;
        Ok(())
    }
}

impl Machine {
    /// A surface that is refused has no pixels, so that what was meant for it goes nowhere else.
    pub(super) fn begin_surface(
        &mut self,
        number: u16,
        width: u16,
        height: u16,
    ) -> Result<(), Fault> {
        self.leave_surface();
        let old = self.targets.surfaces.get(&number).map(|surface| surface.area);
        let old_pixels = old.map_or(0, Bounds::area);
        let granted = Image::check_size(width.into(), height.into())
            .map_err(Fault::from)
            .and_then(|pixels| self.targets.exchange_pixels(old_pixels, pixels));
        let area = if granted.is_ok() { Bounds::of_size(width, height) } else { Bounds::default() };
        if granted.is_err() {
            self.targets.pixels -= old_pixels as u64;
        }

        let surface = self.targets.surfaces.entry(number).or_default();
        surface.area = area;
        std::mem::swap(&mut self.context, &mut surface.context);
        self.targets.current = Some(number);
        let texture = self.lowerer.texture(TextureKey::Surface(number), None);
        let is_new = old != Some(area);
        self.lowerer.switch_pass(Some(texture), area, is_new);
        if is_new {
            self.context.reset();
        } else {
            self.clear_rect(Rect::new(0.0, 0.0, width.into(), height.into()));
        }
        granted
    }

    pub(super) fn end_surface(&mut self) {
        if self.targets.is_on_surface() {
            self.leave_surface();
            self.lowerer.switch_pass(None, self.targets.main, false);
        }
    }

    fn leave_surface(&mut self) {
        let number = self.targets.current.take();
        if let Some(surface) = number.and_then(|number| self.targets.surfaces.get_mut(&number)) {
            std::mem::swap(&mut self.context, &mut surface.context);
        }
    }

    /// A surface's pixels as they are now.
    pub(super) fn surface_picture(&mut self, number: u16) -> Result<Picture, Fault> {
        let area = self.targets.surfaces.get(&number).ok_or(Fault::UnknownSurface(number))?.area;
        if area.is_empty() {
            return Err(Fault::EmptyImage);
        }
        let mut texture = self.lowerer.texture(TextureKey::Surface(number), None);
        if self.targets.current == Some(number) {
            texture = self.lowerer.snapshot(texture);
        }
        Ok(Picture {
            texture,
            size: [area.x1.into(), area.y1.into()],
            smooth: self.context.state.smooth,
        })
    }

    /// An image's texture. A baked one is drawn first if need be, for the command at `offset`.
    pub(super) fn picture(&mut self, image: &Image, offset: usize) -> Result<Picture, Fault> {
        let palettes = self.palettes_for(image);
        self.picture_in(image, palettes, offset)
    }

    /// The same, with these in place of an indexed image's own palette.
    pub(super) fn picture_in(
        &mut self,
        image: &Image,
        palettes: Option<Palettes>,
        offset: usize,
    ) -> Result<Picture, Fault> {
        let size = [image.width(), image.height()];
        if size.contains(&0) {
            return Err(Fault::EmptyImage);
        }
        let key = image.history().key();
        let texture = self.lowerer.texture_in(TextureKey::Image(key), Some(image), palettes);
        if let Content::Baked(frame) = image.content()
            && !self.targets.baked.contains_key(&key)
        {
            let area = Bounds::of_size(size[0] as u16, size[1] as u16);
            self.targets.exchange_pixels(0, area.area())?;
            self.targets.baked.insert(key, (image.history().watch(), area.area()));
            self.bake(frame, texture, area, offset).map_err(Fault::MalformedBake)?;
        }
        Ok(Picture { texture, size, smooth: self.context.state.smooth })
    }

    /// A bank's index in the list, and how many palettes its sprites can pick from.
    #[inline(always)]
    pub(super) fn bank(&mut self, bank: &Bank, offset: usize) -> Result<(u32, usize), Fault> {
        let palettes = if bank.is_indexed() { self.palettes_for(bank.image()) } else { None };
        let count = palettes.map_or(1, Palettes::count) as usize;
        if let Some(index) = self.lowerer.find_bank(bank, palettes) {
            return Ok((index, count));
        }
        let texture = self.picture_in(bank.image(), palettes, offset)?.texture;
        Ok((self.lowerer.add_bank(bank, palettes, texture), count))
    }

    fn bake(
        &mut self,
        frame: &Frame,
        texture: u32,
        area: Bounds,
        offset: usize,
    ) -> Result<(), DecodeError> {
        self.set_aside.push(std::mem::take(&mut self.context));
        let outer_pass = self.lowerer.begin_pass(Some(texture), area, true);
        let names = &mut Names::default();
        let played = Replay { machine: self, names, frame, bake_offset: Some(offset) }.run();
        self.lowerer.end_pass(outer_pass);
        self.context = self.set_aside.pop().unwrap_or_default();
        played
    }
}
