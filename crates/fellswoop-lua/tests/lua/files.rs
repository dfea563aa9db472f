//! What a script loads from its folder.

use fellswoop::{
    Canvas, Font,
    lua::{Script, Sources},
    save_png,
};

use crate::{BLUE, CLEAR, Folder, GREEN, RED, dots};

#[test]
fn require_finds_modules_beside_the_script_however_they_were_saved() {
    let folder = Folder::new();
    folder.write("plain.lua", "return ...");
    folder.write("parts/marked.lua", "\u{feff}local a = 1\r\nreturn a + 1\r\n");
    folder.write("whole/init.lua", "#!/usr/bin/env lua\nreturn debug.getinfo(1, 'l').currentline");
    folder.draw("assert(require 'plain' == 'plain' and require 'parts.marked' == 2 and require 'whole' == 2)");
}

#[test]
fn paths_take_either_slash() {
    let folder = Folder::new();
    folder.write("art/dots.png", []);
    save_png(&dots(), folder.path("art/dots.png")).unwrap();
    folder.draw(r"assert(#fs.load_bank('art\\dots.png', 2, 1) == 2 and #fs.load_bank('art/dots.png', 1) == 4)");
}

#[test]
fn a_bank_is_cut_by_a_spaced_grid_or_a_list() {
    let pixels = Folder::new().draw(
        "canvas:draw_sprite(fs.load_bank('dots.png', 1, 1, { spacing = 1 }), 1, 0, 0)
         canvas:draw_sprite(fs.bank(bank:image(), { { 3, 0, 1, 1 }, { 0, 0, 2, 1 } }), 1, 2, 0)",
    );
    assert_eq!(pixels, [BLUE, CLEAR, RED, GREEN]);
}

#[test]
fn a_sheet_s_cells_go_by_name_and_its_tags_are_animations() {
    let folder = Folder::new();
    write_assets(&folder);
    let pixels = folder.draw(
        "local sheet = fs.load_bank 'sheet.json' local walk, batch = sheet:animation 'walk', fs.batch(sheet)
         canvas:draw_sprite(sheet, 'stand', 0, 0) batch:push('0', 1, 0)
         batch:push(walk:cell_at(0.35), 2, 0) batch:push(walk:cell_at(0.45), 3.5, 1, 1, 1, 0, sheet:pivot(1))
         canvas:draw_batch(batch)
         assert(sheet:cell 'walk' == 2 and sheet:name(0) == 'stand' and not sheet:cell 'run')",
    );
    assert_eq!(pixels, [BLUE, GREEN, RED, GREEN]);
    let error = folder.try_draw("canvas:draw_sprite(fs.load_bank 'sheet.json', 'run', 0, 0)");
    assert!(error.unwrap_err().to_string().contains(r#"no cell "run": the first is "stand""#));
}

#[test]
fn a_sheet_takes_a_palette_from_a_file_and_loose_images_are_packed() {
    let folder = Folder::new();
    write_assets(&folder);
    folder.write("colors.hex", "000000\nff0000\n00ff00\n0000ff\n");
    let pixels = folder.draw(
        "canvas:draw_sprite(fs.load_images { 'dots.png' }, 'dots', -2, 0)
         local p = fs.load_palette 'colors.hex' local sheet = fs.load_bank('sheet.json', { palette = p })
         p:shift(3, 1) canvas:draw_sprite(sheet, 'stand', 3, 0)",
    );
    assert_eq!(pixels, [BLUE, crate::WHITE, CLEAR, RED]);
}

#[test]
fn a_tiled_map_is_drawn_whole_or_by_layer_and_can_be_changed() {
    let folder = Folder::new();
    write_assets(&folder);
    let draw = |body: &str| folder.draw(&format!("local map = fs.load_map 'level.tmx' {body}"));
    assert_eq!(draw("canvas:draw_tile_map(map)"), [BLUE, CLEAR, RED, CLEAR]);
    let show = "map:set_style('walk', { visible = true })";
    assert_eq!(
        draw(&format!("{show} canvas:draw_tile_layer(map, 'walk')")),
        [CLEAR, GREEN, CLEAR, CLEAR]
    );
    let edit =
        "map:set_tile('ground', 0, 0, nil) map:set_tile(0, 3, 0, 2) canvas:draw_tile_layer(map, 0)";
    assert_eq!(draw(edit), [CLEAR, CLEAR, RED, GREEN]);

    let error = folder.try_draw("fs.load_map('level.tmx'):tile('sky', 0, 0)").unwrap_err();
    assert!(error.to_string().contains(r#"no layer "sky" among ["ground", "walk", "things"]"#));
}

#[test]
fn a_tiled_map_s_objects_and_properties_are_plain_tables() {
    let folder = Folder::new();
    write_assets(&folder);
    folder.draw(
        "local map = fs.load_map 'level.tmx'
         local own = map:properties()
         assert(own.gravity == 9.5 and math.type(own.lives) == 'integer' and own.sky == 0x102030 and own.boss.angry)
         assert(map:tile('ground', 2, 0) == 1 and map:tile_flips('ground', 2, 0) and not map:tile(0, 1, 0))
         assert(map:tile_info(1).class == 'lava' and map:tile_info(1).properties.solid and not map:tile_info(2))
         local start, ramp = table.unpack(map:objects 'things')
         assert(start.name == 'start' and start.class == 'spawn' and start.shape == 'point')
         assert(start.x == 2 and start.y == 0.5 and start.properties.facing == 'left')
         assert(table.concat(ramp.points, ' ') == '0.0 0.0 2.0 0.0 2.0 -1.0')
         assert(map:layers()[3].kind == 'objects' and map:layer('things').number == 2 and #map:objects() == 2)",
    );
}

#[test]
fn a_font_that_is_loaded_serves_every_canvas() {
    let folder = Folder::new();
    folder.write("mono.ttf", dejavu::sans_mono::regular());
    let mut canvas = Canvas::new();
    canvas.add_font(&Font::new("Code", dejavu::sans_mono::regular()));
    canvas.set_font("20px Code");
    let width = f64::from(canvas.measure_text("iii").width);
    folder.draw(&format!(
        "local function width(canvas) canvas:set_font '20px Code' return canvas:measure_text('iii').width end
         assert(width(canvas) < {width} / 1.5)
         fs.load_font('Code', 'mono.ttf') assert(width(canvas) == {width})
         fs.bake(1, 1, function(inner) assert(width(inner) == {width}) end)"
    ));
}

#[test]
fn bitmap_fonts_of_one_family_keep_their_sizes() {
    let folder = Folder::new();
    let font = "info face=\"Dots\" size=2\ncommon lineHeight=2 base=1 pages=1\npage id=0 file=\"dots.png\"\n\
        char id=97 x=2 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0 chnl=15";
    folder.write("dots.fnt", font);
    let pixels = folder.draw(
        "fs.load_grid_font('Dots', 'dots.png', 1, 1, 'abcd') assert(fs.load_font('Dots', 'dots.fnt'):bitmap_size() == 2)
         canvas:set_fill 'white' canvas:set_font '1px Dots' canvas:fill_text('ba', 0, 1)
         canvas:set_font '2px Dots' canvas:fill_text('a', 2, 1)
         fs.grid_font('Dots', bank, 'xa') canvas:set_font '1px Dots' canvas:fill_text('a', 3, 1)",
    );
    assert_eq!(pixels, [GREEN, RED, BLUE, GREEN]);
}

#[test]
fn a_change_is_noticed_in_any_file_that_was_read_or_sought() {
    let (folder, sources) = (Folder::new(), Sources::default());
    folder.write("helper.lua", "");
    folder.write(
        "game.lua",
        "require 'helper' require('fellswoop').load_image 'dots.png' require 'absent'",
    );
    Script::load_noting(folder.path("game.lua"), &sources).unwrap_err();
    folder.write("notes.txt", "other");
    assert!(!sources.have_changed());
    for name in ["game.lua", "helper.lua", "dots.png", "absent.lua"] {
        folder.write(name, "other");
        assert!(sources.have_changed() && !sources.have_changed(), "{name}");
    }
}

/// A font, and a sheet and a map of the dots.
pub fn write_assets(folder: &Folder) {
    let frame = |name: &str, x: u32, milliseconds: u32| {
        format!(
            r#"{{"filename": "{name}", "frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "rotated": false,
                "trimmed": false, "spriteSourceSize": {{"x": 0, "y": 0, "w": 1, "h": 1}},
                "sourceSize": {{"w": 1, "h": 1}}, "pivot": {{"x": 0.5, "y": 1}}, "duration": {milliseconds}}}"#
        )
    };
    let frames = [frame("stand", 2, 100), frame("0", 1, 300), frame("walk", 0, 100)].join(",");
    let tags = r#"[{"name": "walk", "from": 1, "to": 2, "direction": "forward"}]"#;
    let meta =
        format!(r#"{{"image": "dots.png", "size": {{"w": 4, "h": 1}}, "frameTags": {tags}}}"#);
    folder.write("sheet.json", format!(r#"{{"frames": [{frames}], "meta": {meta}}}"#));
    folder.write("mono.ttf", dejavu::sans_mono::regular());
    folder.write("level.tmx", include_str!("level.tmx"));
}
