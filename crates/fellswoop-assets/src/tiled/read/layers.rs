//! The tree of layers, as one list.

use fellswoop_record::{Color, CompositeOperation, Repetition};

use super::{Reader, data};
use crate::{
    document::{Element, Read},
    source::Source,
    tiled::{Layer, LayerKind, Object, Shape, Style, layer::Content},
};

impl Reader {
    pub(super) fn add_layers(
        &mut self,
        source: &Source<'_>,
        parent: &Element<'_>,
        group: Option<usize>,
    ) -> Read<()> {
        for element in &parent.children {
            let kind = match &*element.name {
                "layer" => LayerKind::Tiles,
                "imagelayer" => LayerKind::Image,
                "objectgroup" => LayerKind::Objects,
                "group" => LayerKind::Group,
                _ => continue,
            };
            let name = element.get("name").unwrap_or_default();
            let layer = self.layer(source, element, kind, group);
            self.layers.push(layer.map_err(|flaw| flaw.within(format_args!("layer \"{name}\"")))?);
            if kind == LayerKind::Group {
                let index = self.layers.len() - 1;
                self.add_layers(source, element, Some(index))?;
                self.layers[index].content = Content::Group { end: self.layers.len() };
            }
        }
        Ok(())
    }

    fn layer(
        &mut self,
        source: &Source<'_>,
        element: &Element<'_>,
        kind: LayerKind,
        group: Option<usize>,
    ) -> Read<Layer> {
        let objects = self.objects(source, element)?;
        let content = match kind {
            LayerKind::Tiles => {
                self.chunks.push(data::chunks(element, self.size)?);
                Content::Tiles(self.chunks.len() - 1)
            }
            LayerKind::Image => match self.image(source, element)? {
                Some(image) => {
                    Content::Image { image, repetition: repetition(element)?, tinted: None }
                }
                None => Content::Nothing,
            },
            LayerKind::Objects => Content::Objects(drawing_order(element, &objects)),
            LayerKind::Group => Content::Nothing,
        };
        // Before Tiled 0.15, an image's offset was its `x` and `y`.
        let is_old = kind == LayerKind::Image
            && element.get("offsetx").is_none()
            && element.get("offsety").is_none();
        let style = Style {
            visible: element.flag("visible", true)?,
            opacity: element.number("opacity", 1.0)?,
            tint: element.color("tintcolor")?.unwrap_or(Color::WHITE),
            offset: element.pair(if is_old { ["x", "y"] } else { ["offsetx", "offsety"] }, 0.0)?,
            parallax: element.pair(["parallaxx", "parallaxy"], 1.0)?,
        };
        Ok(Layer {
            id: element.or("id", 0)?,
            name: element.string("name"),
            class: element.string("class"),
            kind,
            group,
            style,
            objects,
            properties: element.properties()?,
            total: style,
            operation: operation(element)?,
            content,
        })
    }
}

fn drawing_order(layer: &Element<'_>, objects: &[Object]) -> Vec<usize> {
    let is_drawn =
        |&index: &usize| objects[index].visible && matches!(objects[index].shape, Shape::Tile(_));
    let mut order: Vec<_> = (0..objects.len()).filter(is_drawn).collect();
    if layer.get("draworder") != Some("index") {
        order.sort_by(|&a, &b| objects[a].y.total_cmp(&objects[b].y));
    }
    order
}

fn repetition(layer: &Element<'_>) -> Read<Repetition> {
    Ok(match (layer.flag("repeatx", false)?, layer.flag("repeaty", false)?) {
        (true, true) => Repetition::Repeat,
        (true, false) => Repetition::RepeatX,
        (false, true) => Repetition::RepeatY,
        (false, false) => Repetition::NoRepeat,
    })
}

fn operation(layer: &Element<'_>) -> Read<Option<CompositeOperation>> {
    match layer.get("mode") {
        None | Some("normal") => Ok(None),
        Some("add") => Ok(Some(CompositeOperation::Lighter)),
        Some("multiply") => Ok(Some(CompositeOperation::Multiply)),
        Some("screen") => Ok(Some(CompositeOperation::Screen)),
        Some(_) => Err(layer
            .bad("mode")
            .within("of the blend modes, only add, multiply and screen are drawn")),
    }
}
