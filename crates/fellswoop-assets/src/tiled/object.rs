//! What a game reads from a map: objects and properties.

use std::collections::BTreeMap;

use fellswoop_record::Color;

use super::Tile;

/// Custom properties, by name.
pub type Properties = BTreeMap<String, Property>;

/// The value of a custom property. An enum is a string or an integer, as the project saves it.
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any number.
    Float(f64),
    /// Text.
    String(String),
    /// A colour, which is transparent if it is not set.
    Color(Color),
    /// A path from the folder of the file that has the property, with forward slashes.
    File(String),
    /// The `id` of an object, or 0 for none.
    Object(u32),
    /// Those members of a class that differ from its defaults, which only the project file has.
    Class(Properties),
    /// Several values.
    List(Vec<Property>),
}

/// A shape, a tile or a text that is placed freely. It has all that its template gives it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Object {
    /// Unique within its map.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class, which Tiled also calls its type.
    pub class: String,
    /// Where it is, as the file says. See [`Map::to_pixels`](super::Map::to_pixels).
    pub x: f32,
    /// The top of most shapes, but the bottom of a tile unless its tileset aligns it otherwise.
    pub y: f32,
    /// Its width.
    pub width: f32,
    /// Its height.
    pub height: f32,
    /// Radians, clockwise about `(x, y)`.
    pub rotation: f32,
    /// Whether it is shown.
    pub visible: bool,
    /// What it is.
    pub shape: Shape,
    /// Its own properties. Those of its tile are in [`Map::tile_info`](super::Map::tile_info).
    pub properties: Properties,
}

impl Default for Object {
    fn default() -> Self {
        let (id, name, class, x, y, width, height, rotation, properties) = Default::default();
        let (visible, shape) = (true, Shape::Rectangle);
        Self { id, name, class, x, y, width, height, rotation, visible, shape, properties }
    }
}

/// What an [`Object`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Its whole box.
    Rectangle,
    /// The ellipse that fills its box.
    Ellipse,
    /// Its box, with the shorter sides rounded.
    Capsule,
    /// Only its position.
    Point,
    /// A closed line through these points, which are measured from its position.
    Polygon(Vec<[f32; 2]>),
    /// An open line through these points, which are measured from its position.
    Polyline(Vec<[f32; 2]>),
    /// A tile, stretched to its box.
    Tile(Tile),
    /// Words in its box.
    Text(String),
}
