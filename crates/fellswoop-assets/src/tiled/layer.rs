//! Layers, and what their groups pass down to them.

use std::{array, fmt};

use fellswoop_record::{Color, CompositeOperation, Image, Repetition, ResourceError};

use super::{Object, Properties};
use crate::level::product;

/// One layer or group of a map.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Unique within its map, or 0 in an old file.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// What it holds.
    pub kind: LayerKind,
    /// The index of the group that it is in.
    pub group: Option<usize>,
    /// Its own style, which combines with that of each group round it.
    pub style: Style,
    /// Its objects, in the file's order, if it is an object layer.
    pub objects: Vec<Object>,
    /// Its properties.
    pub properties: Properties,
    /// The combined style.
    pub(super) total: Style,
    pub(super) operation: Option<CompositeOperation>,
    pub(super) content: Content,
}

/// What a [`Layer`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    /// Tiles on the map's grid.
    Tiles,
    /// One image, which may repeat.
    Image,
    /// Objects.
    Objects,
    /// The layers that follow it and name it as their group.
    Group,
}

/// In lower case.
impl fmt::Display for LayerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// Which of the map's tile layers it is.
    Tiles(usize),
    /// A pattern has no tint, so one that repeats is tinted beforehand.
    Image {
        image: Image,
        repetition: Repetition,
        tinted: Option<(Color, Image)>,
    },
    /// The indices of its visible tile objects, in drawing order.
    Objects(Vec<usize>),
    /// The index after its last layer.
    Group {
        end: usize,
    },
    Nothing,
}

/// How a layer is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// Whether it is drawn at all.
    pub visible: bool,
    /// From 0 to 1. As in Tiled, it fades each tile by itself.
    pub opacity: f32,
    /// Multiplies each channel.
    pub tint: Color,
    /// How far it is moved, in pixels.
    pub offset: [f32; 2],
    /// How fast it scrolls: 1 with the map, and 0 not at all.
    pub parallax: [f32; 2],
}

impl Style {
    fn within(self, group: Self) -> Self {
        let [own, outer]: [[u8; 4]; 2] = [self.tint, group.tint].map(bytemuck::cast);
        let tint: [u8; 4] = array::from_fn(|channel| product(own[channel], outer[channel]));
        Self {
            visible: self.visible && group.visible,
            opacity: self.opacity * group.opacity,
            tint: bytemuck::cast(tint),
            offset: array::from_fn(|axis| self.offset[axis] + group.offset[axis]),
            parallax: array::from_fn(|axis| self.parallax[axis] * group.parallax[axis]),
        }
    }

    /// The tint, with the opacity in its alpha. That is rounded down twice, as in Tiled.
    pub(super) fn color(self) -> Color {
        let level = ((self.opacity * 256.0).floor() * (255.0 / 256.0)) as u8;
        Color { a: product(level, self.tint.a), ..self.tint }
    }

    pub(super) fn is_tinted(self) -> bool {
        self.tint != Color::WHITE
    }
}

/// Tiled puts a pixel on white before it tints it, and then gives it back its alpha.
pub(super) fn whiten(pixel: &mut Color) {
    for level in [&mut pixel.r, &mut pixel.g, &mut pixel.b] {
        *level = 255 - product(255 - *level, pixel.a);
    }
}

/// Once, for layers that have just been read.
pub(super) fn prepare(layers: &mut [Layer]) -> Result<(), ResourceError> {
    combine_styles(layers);
    for layer in layers.iter_mut().filter(|layer| layer.total.is_tinted()) {
        if let Content::Image { image, .. } = &mut layer.content
            && image.pixels()?.iter().any(|pixel| !matches!(pixel.a, 0 | 255))
        {
            image.rows_mut(0..image.height())?.iter_mut().for_each(whiten);
        }
    }
    tint_patterns(layers)
}

pub(super) fn combine_styles(layers: &mut [Layer]) {
    for index in 0..layers.len() {
        let Layer { style, group, .. } = layers[index];
        layers[index].total = group.map_or(style, |group| style.within(layers[group].total));
    }
}

pub(super) fn tint_patterns(layers: &mut [Layer]) -> Result<(), ResourceError> {
    for Layer { total, content, .. } in layers {
        let color = total.color();
        if let Content::Image { image, repetition, tinted } = content
            && *repetition != Repetition::NoRepeat
            && tinted.as_ref().map_or(Color::WHITE, |&(done, _)| done) != color
        {
            let (width, height, all) = (image.width(), image.height(), image.bounds());
            let baked =
                Image::bake(width, height, |on| on.draw_image_tinted(image, all, all, color))?;
            *tinted = Some((color, baked));
        }
    }
    Ok(())
}
