use fellswoop_assets::tiled::Tile;
use fellswoop_record::Canvas;

use super::{TILESET, load, xml};

fn csv(tiles: &str) -> String {
    xml("", &format!("<layer name='ground'><data encoding='csv'>{tiles}</data></layer>"))
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], message: &str) {
    let error = load(files).unwrap_err().to_string();
    assert!(error.contains(message), "{error}");
}

#[test]
fn a_broken_map_is_named_with_the_cause() {
    for (text, message) in [
        ("".into(), "expected a Tiled map, in XML or JSON"),
        (TILESET.into(), "expected a Tiled map, but found a tileset"),
        ("<map>\n<layer>\n</map>".into(), "bad XML at line 3"),
        ("<map>".into(), "bad XML at line 1: the file ends too soon"),
        ("{\n\"layers\": [".into(), "bad JSON: EOF while parsing a list at line 2"),
        ("<map/>".into(), "`map` has no `width`"),
        (xml("tilewidth='0'", ""), "the `tilewidth` of `map` cannot be \"0\""),
        (xml("orientation='round'", ""), "the `orientation` of `map` cannot be \"round\""),
        (
            xml("", "<group name='g' opacity='NaN'/>"),
            "layer \"g\": the `opacity` of `group` cannot be \"NaN\"",
        ),
        (csv("1,2,3"), "layer \"ground\": expected 3×2 tiles, but found 3"),
        (csv("1,2,3,4,5,6,7"), "layer \"ground\": expected 3×2 tiles, but found more"),
        (csv("1,x"), "layer \"ground\": entry 2 is not a tile's number"),
        (csv("4294967296"), "layer \"ground\": entry 1 is not a tile's number"),
        (
            csv("1,1,1,1,17,1"),
            "layer \"ground\", column 1, row 1: no tileset has a picture for tile 17",
        ),
        (
            csv("AAAA").replace("'csv'", "'base64' compression='gzip'"),
            "layer \"ground\": damaged tiles",
        ),
    ] {
        assert_refused(&[("a.tmx", &text)], &format!("a.tmx: {message}"));
    }
}

#[test]
fn a_missing_or_broken_file_is_named_with_all_that_led_to_it() {
    let map = xml("", "<tileset firstgid='99' source='sets/b.tsx'/>");
    let [map, tileset] = [("a.tmx", &*map), ("sets/b.tsx", TILESET)];
    let missing = "cannot read it: it is not among the files given";
    assert_refused(&[map], &format!("b.tsx: {missing}; named in a.tmx"));
    assert_refused(
        &[map, tileset],
        &format!("tiles.png: {missing}; named in sets/b.tsx; named in a.tmx"),
    );
    assert_refused(
        &[map, tileset, ("sets/tiles.png", "words")],
        "tiles.png: not a PNG, JPEG or WebP image; named in sets/b.tsx",
    );
    assert_refused(&[map, ("sets/b.tsx", "<tileset")], "b.tsx: bad XML at line 1");
}

#[test]
fn files_in_a_ring_are_refused() {
    let ring = "it names itself, directly or through other files; named in";
    assert_refused(&[("a", &xml("", "<tileset source='x/../a'/>"))], ring);
    let map = xml("", "<tileset source='b'/>");
    assert_refused(
        &[("a", &map), ("b", "<tileset source='c'/>"), ("c", "<tileset source='./b'/>")],
        ring,
    );
    let uses = "<objectgroup><object template='t'/></objectgroup>";
    assert_refused(
        &[("a", &xml("", uses)), ("t", "<template><object template='t'/></template>")],
        ring,
    );
    let tileset = format!("<tileset><tile id='0'>{uses}</tile></tileset>");
    let template = "<template><tileset source='c'/><object gid='1'/></template>";
    assert_refused(&[("a", &map), ("b", &tileset), ("c", &tileset), ("t", template)], ring);
}

#[test]
fn deep_nesting_is_refused() {
    let json = |open: &str, close: &str| {
        format!(r#"{{"layers": [], "a": 0, {}"b": 0{}}}"#, open.repeat(9999), close.repeat(9999))
    };
    for text in [
        xml("", &"<group>".repeat(99_999)),
        json(r#""layers": [{"#, "}]"),
        json(r#""properties": {"#, "}"),
    ] {
        assert_refused(&[("a", &text)], "it nests past the limit of 128 deep");
    }
}

#[test]
#[cfg(unix)]
fn a_map_cannot_name_a_folder_or_anything_else_that_is_not_a_plain_file() {
    let folder = tempfile::tempdir().unwrap();
    let (map, pipe) = (folder.path().join("a.tmx"), folder.path().join("tiles.png"));
    assert!(std::process::Command::new("mkfifo").arg(pipe).status().unwrap().success());
    std::fs::write(&map, xml("", "")).unwrap();
    let error = fellswoop_assets::load_map(map).unwrap_err().to_string();
    assert!(error.contains("tiles.png: cannot read it: it is not a plain file"), "{error}");
}

#[test]
fn no_number_anywhere_makes_loading_drawing_or_editing_panic() {
    let body = "<tileset firstgid='20' tilewidth='8' tileheight='9' margin='1' spacing='2'>\
        <tileoffset x='1'/><image source='tiles.png'/>\
        <tile id='0'><animation><frame tileid='1' duration='5'/></animation></tile></tileset>\
        <tileset firstgid='40' tilerendersize='grid'>\
        <tile id='0' x='1' y='1' width='4' height='5'><image source='tiles.png'/></tile></tileset>\
        <layer x='1' y='1' width='2' height='1' opacity='1'><data>20,536870952</data></layer>\
        <layer><data><chunk x='1' y='2' width='1' height='1'>3</chunk></data></layer>\
        <objectgroup offsetx='1'><object gid='20' width='3' rotation='1'/></objectgroup>";
    let extremes = ["0", "32", "-1", "65535", "2147483647", "-2147483648", "4294967295", "1e38"];
    let mut loaded = 0;
    for orientation in ["orthogonal", "isometric", "hexagonal"] {
        let grid = "infinite='0' renderorder='left-up' hexsidelength='2' staggeraxis='x'";
        let text = xml(&format!("orientation='{orientation}' {grid}"), body).replace('"', "'");
        let words: Vec<_> = text.split('\'').collect();
        for at in (0..words.len()).filter(|&at| words[at].parse::<u32>().is_ok()) {
            for extreme in extremes.into_iter().chain(["1"]) {
                let text = [&words[..at], &[extreme], &words[at + 1..]].concat().join("'");
                let Ok(mut map) = load(&[("a", &text)]) else { continue };
                let ([column, row], mut canvas) = (map.first_tile(), Canvas::new());
                _ = map.set_tile(1, column, row, Some(Tile(21)));
                map.set_time(f64::from(map.bounds().width));
                (0..3).for_each(|layer| map.draw_layer(&mut canvas, layer));
                loaded += 1;
            }
        }
    }
    assert!(loaded > 300, "{loaded}");
}
