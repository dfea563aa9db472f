use std::{cell::RefCell, f32::consts::FRAC_PI_2, io::Write};

use base64::{Engine, engine::general_purpose::STANDARD};
use fellswoop_assets::{
    Files,
    tiled::{LayerKind, Map, Properties, Property, Shape, Tile},
};
use fellswoop_record::Color;
use flate2::{Compression, write};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{load, tiles_png, xml};

const NUMBERS: [u32; 6] = [1, 0, 16, 0x8000_0002, 0xe000_0003, 0];

#[test]
fn every_encoding_gives_the_same_tiles_in_xml_and_in_json() {
    let raw = NUMBERS.map(u32::to_le_bytes).concat();
    let mut zlib = write::ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = write::GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&raw).and(gzip.write_all(&raw)).unwrap();
    let zstd = compress_to_vec(&raw[..], CompressionLevel::Fastest);
    let csv = NUMBERS.map(|number| number.to_string()).join(",\r\n");
    let tags = NUMBERS.map(|number| format!(" <tile gid='{number}'/>\n").replace(" gid='0'", ""));

    let in_xml = |attributes: &str, data: &str| {
        xml("", &format!("<layer><data {attributes}>\n {data}\n</data></layer>"))
    };
    let in_json = |members: String| {
        let tileset = r#"{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "tiles.png"}"#;
        let size = r#""width": 3, "height": 2, "tilewidth": 8, "tileheight": 8"#;
        format!(
            r#"{{{size}, "tilesets": [{tileset}], "layers": [{{"type": "tilelayer", {members}}}]}}"#
        )
    };
    let mut maps = vec![
        in_xml("encoding='csv'", &csv),
        in_xml("", &tags.concat()),
        in_json(format!(r#""data": [{csv}]"#)),
    ];
    for (name, bytes) in [
        ("", raw),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let data = STANDARD.encode(bytes);
        maps.push(in_xml(&format!("encoding='base64' compression='{name}'"), &data));
        let data = data.replace('/', "\\/");
        maps.push(in_json(format!(
            r#""encoding": "base64", "compression": "{name}", "data": "{data}""#
        )));
    }
    for text in maps {
        let map = load(&[("map", &text)]).unwrap();
        let tiles = [0, 1, 2, 3, 4, 5].map(|i| map.tile(0, i % 3, i / 3).map_or(0, |tile| tile.0));
        assert_eq!(tiles, NUMBERS, "{text}");
    }
}

const IN_XML: [(&str, &str); 3] = [
    (
        "maps/map.tmx",
        r##"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE map SYSTEM "map.dtd">
<map width="1" height="1" tilewidth="8" tileheight="8" class="cave" backgroundcolor="#80010203">
 <properties>
  <property name="lines">a &amp; b
c</property>
  <property name="on" type="bool" value="true"/>
  <property name="file" type="file" value="a/b.ogg"/>
  <property name="color" type="color" value="#ff0000ff"/>
  <property name="target" type="object" value="7"/>
  <property name="list" type="list"><item type="float" value="2"/></property>
  <property name="class" type="class"><properties><property name="n" type="int" value="-3"/></properties></property>
 </properties>
 <tileset firstgid="11" source="../set"/>
 <group name="outer"><objectgroup name="things">
  <object id="7" name="door" type="exit" x="1.5" y="2" width="3" height="4" rotation="90"><ellipse/></object>
  <object id="8"><polygon points="0,0 1.5,-2"/></object>
  <object id="9" visible="0"><text>Hello</text></object>
  <object id="10" x="5" width="9" template="../kinds/chest"><properties><property name="gold" type="int" value="2"/></properties></object>
 </objectgroup></group>
</map>"##,
    ),
    (
        "set",
        r#"<tileset name="set" tilewidth="8" tileheight="8"><image source="tiles.png"/>
 <tile id="2" class="wall"><objectgroup><object id="1"><point/></object></objectgroup></tile>
</tileset>"#,
    ),
    (
        "kinds/chest",
        r#"<template><tileset firstgid="1" source="../set"/>
 <object name="chest" gid="2147483651" width="8" height="8"><properties>
  <property name="gold" type="int" value="1"/><property name="key" value="iron"/>
 </properties></object>
</template>"#,
    ),
];

const IN_JSON: [(&str, &str); 3] = [
    (
        "maps/map.tmx",
        r##"{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "class": "cave", "backgroundcolor": "#80010203",
 "properties": [
  {"name": "lines", "type": "string", "value": "a & b\u000ac"}, {"name": "on", "type": "bool", "value": true},
  {"name": "file", "type": "file", "value": "a/b.ogg"}, {"name": "color", "type": "color", "value": "#ff0000ff"},
  {"name": "target", "type": "object", "value": 7}, {"name": "class", "type": "class", "value": {"n": -3}},
  {"name": "list", "type": "list", "value": [{"type": "float", "value": 2}]}],
 "tilesets": [{"firstgid": 11, "source": "../set"}],
 "layers": [{"type": "group", "name": "outer", "layers": [{"type": "objectgroup", "name": "things", "objects": [
  {"id": 7, "name": "door", "type": "exit", "x": 1.5, "y": 2, "width": 3, "height": 4, "rotation": 90, "ellipse": true},
  {"id": 8, "polygon": [{"x": 0, "y": 0}, {"x": 1.5, "y": -2}]},
  {"id": 9, "visible": false, "text": {"text": "Hello"}},
  {"id": 10, "x": 5, "width": 9, "template": "../kinds/chest", "properties": [{"name": "gold", "type": "int", "value": 2}]}
 ]}]}]}"##,
    ),
    (
        "set",
        r#"{"name": "set", "tilewidth": 8, "tileheight": 8, "image": "tiles.png",
 "tiles": {"2": {"type": "wall", "objectgroup": {"objects": [{"id": 1, "point": true}]}}}}"#,
    ),
    (
        "kinds/chest",
        r#"{"tileset": {"firstgid": 1, "source": "../set"},
 "object": {"name": "chest", "gid": 2147483651, "width": 8, "height": 8, "properties": {"gold": 1, "key": "iron"}}}"#,
    ),
];

fn properties<const N: usize>(list: [(&str, Property); N]) -> Properties {
    list.into_iter().map(|(name, value)| (name.into(), value)).collect()
}

fn assert_contents(map: &Map) {
    assert_eq!((map.class(), map.background()), ("cave", Some(Color::rgba(1, 2, 3, 128))));
    let expected = properties([
        ("lines", Property::String("a & b\nc".into())),
        ("on", Property::Bool(true)),
        ("file", Property::File("a/b.ogg".into())),
        ("color", Property::Color(Color::rgb(0, 0, 255))),
        ("target", Property::Object(7)),
        ("list", Property::List(vec![Property::Float(2.0)])),
        ("class", Property::Class(properties([("n", Property::Int(-3))]))),
    ]);
    assert_eq!(*map.properties(), expected);
    let layers: Vec<_> =
        map.layers().iter().map(|layer| (&*layer.name, layer.kind, layer.group)).collect();
    assert_eq!(
        layers,
        [("outer", LayerKind::Group, None), ("things", LayerKind::Objects, Some(0))]
    );

    let [door, line, sign, chest] = &map.layers()[1].objects[..] else { panic!("{map:?}") };
    assert_eq!(
        (door.id, &*door.name, &*door.class, &door.shape),
        (7, "door", "exit", &Shape::Ellipse)
    );
    assert_eq!(
        [door.x, door.y, door.width, door.height, door.rotation],
        [1.5, 2.0, 3.0, 4.0, FRAC_PI_2]
    );
    assert_eq!(line.shape, Shape::Polygon(vec![[0.0, 0.0], [1.5, -2.0]]));
    assert_eq!((sign.visible, &sign.shape), (false, &Shape::Text("Hello".into())));
    assert_eq!((&*chest.name, [chest.x, chest.width, chest.height]), ("chest", [5.0, 9.0, 8.0]));
    assert_eq!(chest.shape, Shape::Tile(Tile(1 << 31 | 13)));
    assert_eq!(
        chest.properties,
        properties([("gold", Property::Int(2)), ("key", Property::String("iron".into()))])
    );
    let wall = map.tile_info(Tile(1 << 31 | 13)).unwrap();
    assert_eq!((&*wall.class, &wall.objects[0].shape), ("wall", &Shape::Point));
}

#[test]
fn objects_and_properties_are_the_same_in_any_mix_of_forms() {
    for mix in 0..8 {
        assert_contents(&load(&[0, 1, 2].map(|i| [IN_XML, IN_JSON][mix >> i & 1][i])).unwrap());
    }
}

#[test]
fn files_saved_on_windows_read_the_same() {
    for (form, backslash) in [(IN_XML, "\\"), (IN_JSON, "\\\\")] {
        let windows = |text: &str| {
            let text = text
                .replace("../", &format!("..{backslash}"))
                .replace("s/c", &format!("s{backslash}c"));
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))
        };
        let texts = form.map(|(_, text)| windows(text));
        assert_contents(
            &load(&[("maps/MAP.TMX", &texts[0]), ("set", &texts[1]), ("kinds\\chest", &texts[2])])
                .unwrap(),
        );
    }
}

#[test]
fn fetching_asks_once_for_each_file_and_for_many_at_a_time() {
    let (asked, mut tries) = (RefCell::new(Vec::new()), 0);
    let fetch = async |url: &str| {
        asked.borrow_mut().push(url.to_owned());
        let known =
            IN_XML.iter().find(|(path, _)| url.ends_with(path)).map(|(_, text)| Vec::from(*text));
        known.or(url.ends_with("tiles.png").then(tiles_png)).ok_or("the server answers 404")
    };
    let mut load = |url: &'static str| {
        pollster::block_on(Files::fetch(fetch, |files| {
            tries += 1;
            files.load_map(url)
        }))
    };
    assert_contents(&load("scheme://host/maps/map.tmx").unwrap());
    let error = load("other.tmx").unwrap_err().to_string();
    assert_eq!(error, "other.tmx: cannot read it: the server answers 404");
    let paths = ["map.tmx", "../kinds/chest", "../set", "../tiles.png"];
    assert_eq!(asked.borrow()[..4], paths.map(|path| format!("scheme://host/maps/{path}")));
    assert_eq!((asked.borrow().len(), tries), (5, 4 + 2));
}
