//! What a Tiled map says to the game, as plain tables.

use fellswoop_assets::tiled::{self, Property, Shape};
use fellswoop_record::Color;
use mlua::{Lua, Value};

use crate::binding::{Mistake, Returned};

pub struct Properties(pub tiled::Properties);

impl Returned for Properties {
    fn kind() -> String {
        "fellswoop.Properties".into()
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        let table = lua.create_table()?;
        for (name, property) in self.0 {
            table.raw_set(name, property.make(lua)?)?;
        }
        Ok(Value::Table(table))
    }
}

impl Returned for Property {
    fn kind() -> String {
        "any".into()
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        match self {
            Self::Bool(value) => value.make(lua),
            Self::Int(value) => value.make(lua),
            Self::Float(value) => value.make(lua),
            Self::String(text) | Self::File(text) => text.make(lua),
            Self::Color(color) => color.make(lua),
            Self::Object(id) => id.make(lua),
            Self::Class(members) => Properties(members).make(lua),
            Self::List(values) => values.make(lua),
        }
    }
}

pub fn objects(objects: impl IntoIterator<Item = tiled::Object>) -> Vec<MapObject> {
    objects.into_iter().map(MapObject).collect()
}

fn shape_name(shape: &Shape) -> &'static str {
    match shape {
        Shape::Rectangle => "rectangle",
        Shape::Ellipse => "ellipse",
        Shape::Capsule => "capsule",
        Shape::Point => "point",
        Shape::Polygon(_) => "polygon",
        Shape::Polyline(_) => "polyline",
        Shape::Tile(_) => "tile",
        Shape::Text(_) => "text",
    }
}

record! {
    /// An object of a map's layer, or a tile's collision shape.
    MapObject, from object: tiled::Object {
        /// What properties of the type `object` refer to.
        id: u32 = object.id,
        /// Its name.
        name: String = object.name,
        /// Its class, which older maps call its type.
        class: String = object.class,
        /// Where it is, across.
        x: f32 = object.x,
        /// Where it is, down.
        y: f32 = object.y,
        /// Its width.
        width: f32 = object.width,
        /// Its height.
        height: f32 = object.height,
        /// Radians, clockwise.
        rotation: f32 = object.rotation,
        /// Whether Tiled shows it.
        visible: bool = object.visible,
        /// One of rectangle, ellipse, capsule, point, polygon, polyline, tile and text.
        shape: String = shape_name(&object.shape).into(),
        /// A polygon's or a polyline's `{x1, y1, x2, y2, …}`, from the object's own position.
        points: Option<Vec<f32>> = match &object.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => Some(points.concat()),
            _ => None,
        },
        /// A tile object's id.
        tile: Option<u32> = if let Shape::Tile(tile) = object.shape { Some(tile.id()) } else { None },
        /// A text object's text.
        text: Option<String> = if let Shape::Text(text) = object.shape { Some(text) } else { None },
        /// Its properties.
        properties: Properties = Properties(object.properties),
    }
}

record! {
    /// A copy of what a map says of one layer.
    Layer, from layer: (usize, tiled::Layer) {
        /// Its place in drawing order, from 0.
        number: usize = layer.0,
        /// Its name.
        name: String = layer.1.name,
        /// Its class.
        class: String = layer.1.class,
        /// `"tiles"`, `"image"`, `"objects"` or `"group"`.
        kind: String = layer.1.kind.to_string(),
        /// The number of the group that it is in.
        group: Option<usize> = layer.1.group,
        /// Whether it is drawn.
        visible: bool = layer.1.style.visible,
        /// From 0 to 1.
        opacity: f32 = layer.1.style.opacity,
        /// Multiplies each channel.
        tint: Color = layer.1.style.tint,
        /// How far right it is moved.
        offset_x: f32 = layer.1.style.offset[0],
        /// How far down it is moved.
        offset_y: f32 = layer.1.style.offset[1],
        /// How fast it moves across with the camera.
        parallax_x: f32 = layer.1.style.parallax[0],
        /// The same, downwards.
        parallax_y: f32 = layer.1.style.parallax[1],
        /// Its objects.
        objects: Vec<MapObject> = objects(layer.1.objects),
        /// Its properties.
        properties: Properties = Properties(layer.1.properties),
    }
}

record! {
    /// A tileset of a map.
    Tileset, from tileset: tiled::Tileset {
        /// Its name.
        name: String = tileset.name,
        /// Its class.
        class: String = tileset.class,
        /// The id that its first tile has in the map.
        first_id: u32 = tileset.first_id,
        /// Its properties.
        properties: Properties = Properties(tileset.properties),
    }
}

record! {
    /// What a tileset says of one tile.
    TileInfo, from tile: tiled::TileInfo {
        /// Its class, which older maps call its type.
        class: String = tile.class,
        /// Its collision shapes.
        objects: Vec<MapObject> = objects(tile.objects),
        /// Its properties.
        properties: Properties = Properties(tile.properties),
    }
}
