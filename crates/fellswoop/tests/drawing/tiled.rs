//! Tiled maps from bytes, on each back end. The corpus and `tmxrasterizer` check their geometry.

use fellswoop::{
    Canvas, Color, Files, encode_png,
    tiled::{Map, Style, Tile},
};

use crate::harness::{samples::*, *};

const FLIPPED: u32 = 1 << 31;

/// Tiles of 2×2: 1 is `RG BW`, 2 is blue, 3 is green, and 4 is blue for 100 ms and then green.
/// Tile 5 is 2×4, red over white.
fn map(attributes: &str, layers: &str) -> Map {
    let text = format!(
        r#"<map tilewidth="2" tileheight="2" {attributes}>
            <tileset firstgid="1" tilewidth="2" tileheight="2"><image source="small.png"/>
              <tile id="3"><animation>
                <frame tileid="1" duration="100"/><frame tileid="2" duration="50"/>
              </animation></tile>
            </tileset>
            <tileset firstgid="5"><tile id="0"><image source="tall.png"/></tile></tileset>
            {layers}
        </map>"#
    );
    let png = |letters| encode_png(&art(letters)).unwrap();
    let files = [
        ("map.tmx", text.into()),
        ("small.png", png("RGBBGGRR BWBBGGRR")),
        ("tall.png", png("RR RR WW WW")),
    ];
    Files::from_iter(files).load_map("map.tmx").unwrap()
}

fn layer(attributes: &str, tiles: &str) -> String {
    format!(r#"<layer {attributes}><data encoding="csv">{tiles}</data></layer>"#)
}

fn whole(map: &Map) -> impl FnOnce(&mut Canvas) {
    |c| {
        c.clear_rect(0.0, 0.0, 99.0, 99.0);
        c.set_image_smoothing_enabled(false);
        map.draw(c);
    }
}

#[test]
fn each_mix_of_flips_rearranges_a_tile() {
    let tiles = Vec::from_iter((0..8_u32).map(|flips| (1 | flips << 29).to_string())).join(",");
    let map = map(r#"width="8" height="1""#, &layer("", &tiles));
    draw(16, 2, whole(&map)).assert_blocks("RGRBBWGWGRBRWBWG BWGWRGRBWBWGGRBR");
}

#[test]
fn tall_tiles_stand_on_their_places_in_the_render_order() {
    for (order, blocks) in [("right-down", "R W"), ("right-up", "B W")] {
        let map = map(&format!(r#"width="1" height="2" renderorder="{order}""#), &layer("", "2,5"));
        draw(2, 4, whole(&map)).assert_blocks(blocks);
    }
}

#[test]
fn time_moves_animated_tiles_on_either_kind_of_layer() {
    for_each(["4,0", "4,5"], |tiles| {
        let (mut map, mut screen) =
            (map(r#"width="2" height="1""#, &layer("", tiles)), Screen::new(2, 2));
        for (seconds, color) in
            [(0.0, "B"), (0.1, "B"), (0.101, "G"), (0.15, "G"), (0.151, "B"), (15.12, "G")]
        {
            map.set_time(seconds);
            screen.draw(whole(&map)).assert_blocks(color);
        }
    });
}

#[test]
fn edits_show_whether_or_not_the_tile_was_in_use_or_fits() {
    let (mut map, mut screen) =
        (map(r#"width="2" height="2""#, &layer("", "2,2,2,2")), Screen::new(4, 4));
    for (column, row, tile, blocks) in [
        (0, 0, None, ".B BB"),
        (1, 0, Some(Tile(3)), ".G BB"),
        (0, 1, Some(Tile(5)), "RG WB"),
        (1, 1, Some(Tile(3 | FLIPPED)), "RG WG"),
    ] {
        map.set_tile(0, column, row, tile).unwrap();
        assert_eq!(map.tile(0, column, row), tile);
        screen.draw(whole(&map)).assert_blocks(blocks);
    }
    assert!(map.set_tile(0, 2, 0, None).is_err() && map.set_tile(0, 0, 0, Some(Tile(6))).is_err());
    screen.draw(whole(&map)).assert_blocks("RG WG");
}

#[test]
fn groups_pass_down_their_style_and_parallax_follows_the_view() {
    let inner = layer(r#"offsetx="2" parallaxx="0.5""#, "2");
    let layers = format!(r#"<group offsety="2" parallaxx="0.5">{inner}</group>"#);
    let mut map = map(r#"width="1" height="1" parallaxoriginx="10""#, &layers);
    let mut screen = Screen::new(10, 4);
    screen.draw(whole(&map)).assert_blocks("..... .B...");
    map.set_view_center([18.0, 77.0]);
    screen.draw(whole(&map)).assert_blocks("..... ....B");

    let style = Style { opacity: 0.5, tint: Color::rgb(0, 0, 128), ..map.layers()[0].style };
    map.set_style(0, style).unwrap();
    screen.draw(whole(&map)).assert_rects(&[([8, 2, 2, 2], Color::rgba(0, 0, 128, 127))]);
    map.set_style(0, Style { visible: false, ..style }).unwrap();
    screen.draw(whole(&map)).assert_blank();
}

#[test]
fn a_repeating_image_reaches_any_view_with_its_tint() {
    let layers = r##"<imagelayer repeaty="1" offsetx="2" tintcolor="#00ff00"><image source="tall.png"/></imagelayer>"##;
    let map = map(r#"width="1" height="1""#, layers);
    let picture = draw(4, 8, |c| {
        c.translate(0.0, 40_000.0);
        map.draw(c);
    });
    picture.assert_blocks(".K .G .K .G");
}

#[test]
fn tile_objects_are_drawn_only_with_their_own_layer() {
    let objects = r#"<objectgroup>
        <object gid="2" x="0" y="4" width="4" height="2"/><object gid="5" x="0" y="2"/>
        <object gid="3" x="2" y="0" rotation="90"/><object gid="3" y="4" visible="0"/>
    </objectgroup>"#;
    let map = map(r#"width="2" height="2""#, objects);
    draw(4, 4, whole(&map)).assert_blank();
    draw(4, 4, |c| map.draw_layer(c, 0)).assert_blocks("WG BB");
}

fn large(orientation: &str) -> Map {
    let attributes = format!(r#"width="300" height="300" orientation="{orientation}""#);
    map(&attributes, &layer("", &"1,2,3,4,".repeat(22_500)).repeat(3))
}

#[test]
#[cfg(not(target_family = "wasm"))]
fn a_capture_has_the_map_as_it_was() {
    for_each(["orthogonal", "staggered"], |orientation| {
        let (mut map, mut screen) = (large(orientation), Screen::new(40, 30));
        map.set_time(0.12);
        whole(&map)(&mut screen.canvas);
        let capture = fellswoop::Capture::from_bytes(&screen.capture().to_bytes()).unwrap();
        let picture = screen.draw(|_| {});
        picture.assert_pixel(6, 0, GREEN);
        Screen::replaying(&capture).unwrap().picture().assert_same(&picture);
    });
}

#[test]
fn a_still_map_uploads_no_tiles_and_is_a_few_commands() {
    for_each([("orthogonal", 1), ("staggered", 3)], |(orientation, calls)| {
        let (map, mut screen) = (large(orientation), Screen::new(200, 100));
        screen.flush(|c| map.draw(c));
        let report = screen.flush(|c| map.draw(c));
        assert!(report.uploaded_bytes < 1024 && report.draw_calls <= calls, "{report:?}");
        assert!(report.commands < 20 && report.primitives <= 3, "{report:?}");
    });
}
