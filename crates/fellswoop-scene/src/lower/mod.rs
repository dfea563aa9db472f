//! Lowers one draw to items: `shapes` and `pictures` directly, and through `layers` when it
//! casts a shadow or composites beyond its own pixels.

mod lattices;
mod layers;
mod pictures;
mod shapes;

use fellswoop_record::{Bank, CompositeOperation, Image, path::Geometry, resource::Attach};
use foldhash::HashMap;
use kurbo::Affine;
pub(crate) use layers::Shadow;
pub(crate) use pictures::Picture;
pub(crate) use shapes::{PenStyle, as_rect};

use crate::list::{
    Bounds, DisplayList, Effect, Item, Palettes, Pixel, Shader, Shape, TextureKey, TextureRef, push,
};

/// Builds the display list.
#[derive(Default)]
pub(crate) struct Lowerer {
    pub list: DisplayList,
    /// Where each texture and bank is in the list, so that it is there once.
    textures: HashMap<(TextureKey, Option<Palettes>), u32>,
    banks: HashMap<usize, u32>,
    recolored_banks: HashMap<(usize, Palettes), u32>,
    scratch: layers::ScratchUse,
    excerpts: lattices::Excerpts,
    /// For shapes that turn out to need a path.
    path: Geometry,
    #[cfg(feature = "text")]
    pub lettering: crate::text::Lettering,
}

impl Lowerer {
    pub(crate) fn clear(&mut self) {
        self.list.clear();
        self.textures.clear();
        self.banks.clear();
        self.recolored_banks.clear();
        self.scratch = Default::default();
        self.excerpts.end_frame();
    }

    pub(crate) fn texture(&mut self, key: TextureKey, image: Option<&Image>) -> u32 {
        self.texture_in(key, image, None)
    }

    /// `palettes` take the place of an indexed image's own.
    pub(crate) fn texture_in(
        &mut self,
        key: TextureKey,
        image: Option<&Image>,
        palettes: Option<Palettes>,
    ) -> u32 {
        let list = &mut self.list;
        let palettes = palettes.or_else(|| {
            let own = image?.palette()?;
            let size = own.colors().len() as u16;
            Some(list.colors.add(size, (0..size).map(|index| own.shown(index as u8))))
        });
        let add = || push(&mut list.textures, TextureRef { key, image: image.cloned(), palettes });
        *self.textures.entry((key, palettes)).or_insert_with(add)
    }

    /// The bank's index, if the frame has used it before.
    #[inline(always)]
    pub(crate) fn find_bank(&self, bank: &Bank, palettes: Option<Palettes>) -> Option<u32> {
        match palettes {
            None => self.banks.get(&bank.address()).copied(),
            Some(palettes) => self.recolored_banks.get(&(bank.address(), palettes)).copied(),
        }
    }

    pub(crate) fn add_bank(
        &mut self,
        bank: &Bank,
        palettes: Option<Palettes>,
        texture: u32,
    ) -> u32 {
        let index = push(&mut self.list.banks, (bank.clone(), texture));
        match palettes {
            None => self.banks.insert(bank.address(), index),
            Some(palettes) => self.recolored_banks.insert((bank.address(), palettes), index),
        };
        index
    }

    /// Lowers a draw. `figure` is called once for the draw, and once before that for a shadow.
    pub(crate) fn draw(
        &mut self,
        ink: Ink,
        placing: Placing,
        shadow: Option<Shadow>,
        figure: &mut dyn FnMut(&mut Painter<'_>),
    ) {
        if shadow.is_none() && !placing.operation.clears_beyond_source() {
            figure(&mut self.painter(ink, placing));
        } else {
            self.draw_in_layers(ink, placing, shadow, figure);
        }
    }

    /// For a draw that needs no layer.
    #[inline(always)]
    pub(crate) fn painter(&mut self, ink: Ink, placing: Placing) -> Painter<'_> {
        Painter { lowerer: self, ink, placing, layer: None }
    }

    pub(crate) fn add_shader(&mut self, shader: Shader) -> u32 {
        push_if_new(&mut self.list.shaders, shader)
    }

    fn add_effect(&mut self, mut effect: Effect, layer: Option<&Affine>) -> u32 {
        if let (Some(index), Some(layer)) = (&mut effect.shader, layer) {
            let shader = self.list.shaders[*index as usize].clone();
            *index =
                self.add_shader(Shader { to_source: shader.to_source * layer.inverse(), ..shader });
        }
        push_if_new(&mut self.list.effects, effect)
    }
}

/// Draws that follow one another mostly have the same look, and can share it.
fn push_if_new<T: PartialEq>(table: &mut Vec<T>, value: T) -> u32 {
    if table.last() == Some(&value) { table.len() as u32 - 1 } else { push(table, value) }
}

/// What a draw paints with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ink {
    /// With a shader, or for a picture, this is white at the draw's opacity.
    pub color: Pixel,
    /// In the list, placed on the target.
    pub shader: Option<u32>,
}

impl Ink {
    pub(crate) const WHITE: Self = Self::plain(Pixel::WHITE);

    #[inline]
    pub(crate) const fn plain(color: Pixel) -> Self {
        Self { color, shader: None }
    }
}

/// Where a draw may go, and how it meets what is there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placing {
    /// The target, within the clip's bounds.
    pub view: Bounds,
    pub operation: CompositeOperation,
    /// The clip, if `view` is not the whole of it.
    pub clip: Option<u32>,
}

impl Placing {
    #[inline(always)]
    pub(crate) fn over(view: Bounds) -> Self {
        Self { view, operation: CompositeOperation::SourceOver, clip: None }
    }
}

/// Adds the items of one draw to the current pass.
pub(crate) struct Painter<'a> {
    pub lowerer: &'a mut Lowerer,
    ink: Ink,
    placing: Placing,
    /// When drawing on a layer: from the target's pixels to the layer's.
    layer: Option<&'a Affine>,
}

impl Painter<'_> {
    #[inline(always)]
    pub(crate) fn view(&self) -> Bounds {
        self.placing.view
    }

    #[inline(always)]
    pub(crate) fn color(&self) -> Pixel {
        self.ink.color
    }

    /// Carries a transform to the target on to the pixels that are being drawn.
    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn place(&self, transform: &Affine) -> Affine {
        self.layer.map_or(*transform, |layer| *layer * *transform)
    }

    /// The same draw, for a part of it that has another ink.
    #[cfg(feature = "text")]
    pub(crate) fn with_ink(&mut self, ink: Ink) -> Painter<'_> {
        Painter { lowerer: self.lowerer, ink, placing: self.placing, layer: self.layer }
    }

    /// `bounds` lie within the view.
    #[cfg_attr(not(small), inline(always))]
    pub(crate) fn push(&mut self, bounds: Bounds, mut color: Pixel, shape: Shape) {
        let mut operation = self.placing.operation;
        // A shape clears as much of a pixel as it covers, whatever its colour.
        if operation == CompositeOperation::Clear && !shape.is_picture() {
            (color, operation) = (Pixel::WHITE, CompositeOperation::DestinationOut);
        }
        if !bounds.is_empty() && color != Pixel::TRANSPARENT {
            let effect = self.effect(bounds, operation);
            self.lowerer.list.passes.current.items.push(Item { bounds, color, effect, shape });
        }
    }

    #[cfg_attr(not(small), inline(always))]
    fn effect(&mut self, bounds: Bounds, operation: CompositeOperation) -> u32 {
        let clip =
            self.placing.clip.filter(|&clip| self.lowerer.list.clips[clip as usize].cuts(bounds));
        match (Effect { shader: self.ink.shader, operation, clip }) {
            Effect::NONE => Item::PLAIN,
            effect => self.lowerer.add_effect(effect, self.layer),
        }
    }
}
