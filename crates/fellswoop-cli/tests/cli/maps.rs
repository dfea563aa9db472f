use fellswoop::{Color, Image, encode_png};

use crate::{BLUE, Folder, RED, pixels};

/// Two places of one pixel. The first tile is red, and turns blue after 0.1 s.
const JSON: &str = r#"{"width": 2, "height": 1, "tilewidth": 1, "tileheight": 1,
    "tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1, "image": "tiles.png", "tiles": [
        {"id": 0, "animation": [{"tileid": 0, "duration": 100}, {"tileid": 1, "duration": 100}]}]}],
    "layers": [{"type": "tilelayer", "data": [1, 2]},
        {"type": "objectgroup", "objects": [{"gid": 2, "x": 0, "y": 1}]}]}"#;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write(
        "tiles.png",
        encode_png(&Image::from_pixels(2, 1, vec![RED, BLUE]).unwrap()).unwrap(),
    );
    folder
}

#[test]
fn a_map_is_drawn_whole_under_any_of_its_names() {
    let folder = folder();
    for name in ["a.tmj", "A.TMJ", "a.json"] {
        folder.write(name, format!("\u{feff}{JSON}"));
        assert_eq!(pixels(&folder.render(name)), [RED, BLUE]);
    }
    assert_eq!(pixels(&folder.render("a.tmj --time 0.15")), [BLUE, BLUE]);
    assert_eq!(
        pixels(&folder.render("a.tmj --size 4x3")),
        [[RED, RED, BLUE, BLUE]; 2]
            .concat()
            .into_iter()
            .chain([Color::TRANSPARENT; 4])
            .collect::<Vec<_>>()
    );
    folder.quietly("render a.tmj -o a.fsw");
    assert_eq!(pixels(&folder.render("a.fsw")), [RED, BLUE]);
}

#[test]
fn offsets_widen_the_picture_and_fall_on_whole_pixels() {
    let folder = folder();
    let layer = r#"{"type": "imagelayer", "image": "tiles.png", "offsetx": 0.25}"#;
    let layers =
        format!(r#""layers": [{{"type": "group", "offsetx": 0.25, "layers": [{layer}]}}]"#);
    folder.write(
        "a.tmj",
        format!(r#"{{"width": 2, "height": 1, "tilewidth": 1, "tileheight": 1, {layers}}}"#),
    );
    assert_eq!(pixels(&folder.render("a.tmj")), [Color::TRANSPARENT, RED, BLUE]);
}

#[test]
fn an_error_names_the_file_at_fault_or_the_way_out() {
    let folder = folder();
    folder.write("lost.tmj", JSON.replace("tiles.png", "lost.png"));
    folder.write("wide.tmx", r#"<map width="2000" height="1" tilewidth="16" tileheight="16"/>"#);
    let error = folder.run("render lost.tmj -o out.png").stderr;
    assert!(
        error.starts_with("error: lost.png: cannot read it")
            && error.ends_with("; named in lost.tmj\n"),
        "{error}"
    );
    let error = folder.run("render wide.tmx -o out.png").stderr;
    assert!(
        error.starts_with("error: wide.tmx: the map needs a smaller --size: 32000×16"),
        "{error}"
    );
    assert_eq!(folder.render("wide.tmx --size 2000x1").width(), 2000);
}
