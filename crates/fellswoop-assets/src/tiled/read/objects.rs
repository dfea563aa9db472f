//! Objects, and the templates that they start from.

use super::{Reader, parse};
use crate::{
    document::{Element, Flaw, Read},
    source::Source,
    tiled::{Object, Shape, Tile},
};

impl Reader {
    pub(super) fn objects(
        &mut self,
        source: &Source<'_>,
        group: &Element<'_>,
    ) -> Read<Vec<Object>> {
        let object = |element| {
            let id = Element::get(element, "id").unwrap_or("?");
            self.object(source, element).map_err(|flaw| flaw.within(format_args!("object {id}")))
        };
        group.all("object").map(object).collect()
    }

    fn object(&mut self, source: &Source<'_>, element: &Element<'_>) -> Read<Object> {
        let mut base = match element.get("template") {
            Some(name) => self.template(source, name)?,
            None => Object::default(),
        };
        base.properties.append(&mut element.properties()?);
        Ok(Object {
            id: element.or("id", 0)?,
            name: element.or("name", base.name)?,
            class: element.class().map_or(base.class, String::from),
            x: element.number("x", 0.0)?,
            y: element.number("y", 0.0)?,
            width: element.number("width", base.width)?,
            height: element.number("height", base.height)?,
            rotation: match element.get("rotation") {
                Some(_) => element.number("rotation", 0.0)?.to_radians(),
                None => base.rotation,
            },
            visible: element.flag("visible", base.visible)?,
            shape: shape(element)?.unwrap_or(base.shape),
            properties: base.properties,
        })
    }

    fn template(&mut self, referrer: &Source<'_>, name: &str) -> Read<Object> {
        let key = referrer.key(name);
        if !self.templates.contains_key(&key) {
            let source = referrer.open(name)?;
            let object = self.read_template(&source).map_err(|flaw| flaw.of(&source))?;
            self.templates.insert(key.clone(), object);
        }
        Ok(self.templates[&key].clone())
    }

    fn read_template(&mut self, source: &Source<'_>) -> Read<Object> {
        let template = parse(source, "template")?;
        let element = template.child("object").ok_or_else(|| Flaw::new("it has no object"))?;
        let mut object = self.object(source, element)?;
        // A template numbers tiles in its own way.
        if let (Shape::Tile(Tile(id)), Some(tileset)) =
            (&mut object.shape, template.child("tileset"))
        {
            let first_id = self.first_id_of(source, &tileset.need::<String>("source")?)?;
            *id = id.wrapping_sub(tileset.or("firstgid", 1)?).wrapping_add(first_id);
        }
        Ok(object)
    }
}

fn shape(object: &Element<'_>) -> Read<Option<Shape>> {
    if let Some(id) = object.parse("gid")?.filter(|&id| id != 0) {
        return Ok(Some(Shape::Tile(Tile(id))));
    }
    let shape = |child: &Element<'_>| match &*child.name {
        "ellipse" => Some(Ok(Shape::Ellipse)),
        "capsule" => Some(Ok(Shape::Capsule)),
        "point" => Some(Ok(Shape::Point)),
        "polygon" => Some(points(child).map(Shape::Polygon)),
        "polyline" => Some(points(child).map(Shape::Polyline)),
        "text" => Some(Ok(Shape::Text(child.get("text").unwrap_or(&child.text).into()))),
        _ => None,
    };
    object.children.iter().find_map(shape).transpose()
}

fn points(line: &Element<'_>) -> Read<Vec<[f32; 2]>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some([x.parse().ok()?, y.parse().ok()?])
    };
    let pairs = line.get("points").unwrap_or_default().split_whitespace();
    pairs.map(point).collect::<Option<_>>().ok_or_else(|| line.bad("points"))
}
