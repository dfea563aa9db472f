//! Tiled's JSON, as the tree that its XML would give.

use std::{borrow::Cow, collections::BTreeMap};

use serde_json::value::RawValue;

use crate::document::{DEEPEST, Element, Flaw, Read};

/// Values stay text until they are needed, so that a million tiles never become a million nodes.
type Members<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn root(json: &str) -> Read<Element<'_>> {
    let members: Members<'_> = serde_json::from_str(json).map_err(bad_json)?;
    let has = |key: &str| members.contains_key(key);
    let name = match () {
        () if has("layers") => "map",
        () if has("object") => "template",
        () if has("tilewidth") => "tileset",
        () => "JSON document",
    };
    element(name, members, 0)
}

fn bad_json(error: serde_json::Error) -> Flaw {
    Flaw::new(format_args!("bad JSON: {error}"))
}

fn members(value: &RawValue) -> Read<Members<'_>> {
    serde_json::from_str(value.get()).map_err(bad_json)
}

fn items(value: &RawValue) -> Read<Vec<&RawValue>> {
    serde_json::from_str(value.get()).map_err(bad_json)
}

fn scalar(value: &RawValue) -> Read<Cow<'_, str>> {
    Ok(match value.get() {
        "null" => "".into(),
        quoted if quoted.starts_with('"') => {
            Cow::Owned(serde_json::from_str(quoted).map_err(bad_json)?)
        }
        plain => plain.into(),
    })
}

fn opening(value: &RawValue) -> u8 {
    value.get().as_bytes()[0]
}

fn deeper(depth: usize) -> Read<usize> {
    let too_deep = || Flaw::new(format_args!("it nests past the limit of {DEEPEST} deep"));
    Some(depth + 1).filter(|&depth| depth <= DEEPEST).ok_or_else(too_deep)
}

fn element<'a>(name: &'a str, all: Members<'a>, depth: usize) -> Read<Element<'a>> {
    let (mut this, depth) = (Element::named(name), deeper(depth)?);
    let child = |name, value| element(name, members(value)?, depth);
    let each = |name, list: &'a RawValue| {
        let list: Vec<Members<'a>> = serde_json::from_str(list.get()).map_err(bad_json)?;
        list.into_iter().map(|item| element(name, item, depth)).collect::<Read<Vec<_>>>()
    };
    let group = |name, children| Element { children, ..Element::named(name) };
    for (key, value) in all {
        match (key.as_str(), opening(value)) {
            ("data", b'[') => this.text = value.get()[1..value.get().len() - 1].into(),
            ("data", b'"') => this.text = scalar(value)?,
            ("layers", b'[') => this.children.extend(each("layer", value)?),
            ("tilesets", b'[') => this.children.extend(each("tileset", value)?),
            ("tiles", b'[') => this.children.extend(each("tile", value)?),
            ("chunks", b'[') => this.children.extend(each("chunk", value)?),
            ("objects", b'[') => this.children.extend(each("object", value)?),
            ("animation", b'[') => this.children.push(group("animation", each("frame", value)?)),
            ("polygon" | "polyline", b'[') => this.children.push(line(key, &each("point", value)?)),
            ("ellipse" | "capsule" | "point", b't') => this.children.push(Element::named(key)),
            ("properties", b'[' | b'{') => this.children.push(properties(value, depth)?),
            // Before Tiled 1.2, tiles were filed under their numbers.
            ("tiles" | "tileproperties", b'{') => {
                for (id, value) in members(value)? {
                    let mut tile = match key.as_str() {
                        "tiles" => child("tile", value)?,
                        _ => group("tile", vec![properties(value, depth)?]),
                    };
                    tile.attributes.push(("id".into(), id.into()));
                    this.children.push(tile);
                }
            }
            ("tileoffset" | "objectgroup" | "object" | "tileset" | "text", b'{') => {
                this.children.push(Element { name: key.into(), ..child("", value)? });
            }
            (_, b'[' | b'{') => {}
            _ => this.attributes.push((key.into(), scalar(value)?)),
        }
    }
    if let ("layer", Some(kind)) = (name, this.get("type").filter(|&kind| kind != "tilelayer")) {
        this.name = kind.to_owned().into();
    }
    Ok(this)
}

fn line<'a>(name: String, points: &[Element<'_>]) -> Element<'a> {
    let spell = |point: &Element<'_>| {
        let [x, y] = ["x", "y"].map(|key| point.get(key).unwrap_or("0"));
        format!("{x},{y} ")
    };
    let points = points.iter().map(spell).collect::<String>();
    Element { attributes: vec![("points".into(), points.into())], ..Element::named(name) }
}

/// A list of properties that give their names and types, or a class's members, which do not.
fn properties(value: &RawValue, depth: usize) -> Read<Element<'_>> {
    let depth = deeper(depth)?;
    let member = |(name, value): (String, _)| {
        let mut member = property("property", None, value, depth)?;
        member.attributes.push(("name".into(), name.into()));
        Ok(member)
    };
    let children = match opening(value) {
        b'[' => items(value)?.into_iter().map(|item| typed("property", item, depth)).collect(),
        _ => members(value)?.into_iter().map(member).collect::<Read<_>>(),
    };
    Ok(Element { children: children?, ..Element::named("properties") })
}

fn typed<'a>(tag: &'a str, item: &'a RawValue, depth: usize) -> Read<Element<'a>> {
    let all = members(item)?;
    let text = |key: &str| all.get(key).map(|value| scalar(value)).transpose();
    let value = all.get("value").copied().unwrap_or(RawValue::NULL);
    let mut this = property(tag, text("type")?, value, depth)?;
    this.attributes.extend(text("name")?.map(|name| ("name".into(), name)));
    Ok(this)
}

fn property<'a>(
    tag: &'a str,
    kind: Option<Cow<'a, str>>,
    value: &'a RawValue,
    depth: usize,
) -> Read<Element<'a>> {
    let (mut this, depth) = (Element::named(tag), deeper(depth)?);
    let evident = match opening(value) {
        b'{' => "class",
        b'[' => "list",
        b't' | b'f' => "bool",
        b'"' | b'n' => "string",
        _ if value.get().parse::<i64>().is_ok() => "int",
        _ => "float",
    };
    match evident {
        "class" => this.children.push(properties(value, depth)?),
        "list" => {
            for item in items(value)? {
                this.children.push(typed("item", item, depth)?);
            }
        }
        _ => this.attributes.push(("value".into(), scalar(value)?)),
    }
    this.attributes.push(("type".into(), kind.unwrap_or(evident.into())));
    Ok(this)
}
