//! A call in Lua records what the call of the same name records in Rust.

use fellswoop::{
    Anchor, Bank, Canvas, Color, DataTransform, FillRule, Insets, Path, Repetition, Sprite,
    TileMap, app::Camera,
};

use crate::{BLUE, CLEAR, GREEN, RED, WHITE, dots, draw, record};

#[track_caller]
fn assert_records(lua: &str, rust: impl FnOnce(&mut Canvas)) {
    let list = |canvas: &Canvas| -> Vec<_> {
        canvas.frame().commands().map(|command| command.unwrap().1.to_string()).collect()
    };
    let mut expected = Canvas::new();
    rust(&mut expected);
    let actual = record(lua);
    assert_eq!(list(&actual), list(&expected));
    assert_eq!(actual.frame().bytes(), expected.frame().bytes());
}

#[test]
fn calls_from_the_opcode_table() {
    let lua = "canvas:begin_path() canvas:move_to(1, 2.5) canvas:arc(1, 2, 3, 4, 5)
        canvas:ellipse(1, 2, 3, 4, 5, 6, 7, true) canvas:fill() canvas:fill('evenodd') canvas:stroke()
        canvas:clip() canvas:set_image_smoothing_enabled(false) canvas:draw_surface(7, -1 / 0, 1e300)";
    assert_records(lua, |canvas| {
        canvas.begin_path();
        canvas.move_to(1.0, 2.5);
        canvas.arc(1.0, 2.0, 3.0, 4.0, 5.0, false);
        canvas.ellipse(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, true);
        canvas.fill();
        canvas.fill_with_rule(FillRule::EvenOdd);
        canvas.stroke();
        canvas.clip();
        canvas.set_image_smoothing_enabled(false);
        canvas.draw_surface(7, f32::NEG_INFINITY, f32::INFINITY);
    });
}

#[test]
fn styles() {
    let lua =
        "canvas:set_fill('teal') canvas:set_stroke(0x102030) canvas:set_fill(fs.color('red', 0.2))
        canvas:set_shadow_color(fs.rgba(1, 2, 3, 4)) canvas:set_line_dash { 1, 2 }
        canvas:set_line_cap 'round' canvas:set_line_join 'bevel'
        canvas:set_global_composite_operation 'xor' canvas:save() canvas:restore()
        local gradient = canvas:create_radial_gradient(1, 2, 3, 4, 5, 6)
        gradient:add_color_stop(0.5, 'blue') canvas:set_fill(gradient)
        local pattern = canvas:create_pattern(image, 'repeat-x')
        pattern:set_transform(1, 2, 3, 4, 5, 6) canvas:set_stroke(pattern)";
    assert_records(lua, |canvas| {
        canvas.set_fill("teal");
        canvas.set_stroke(Color::rgb(0x10, 0x20, 0x30));
        canvas.set_fill(Color::rgba(255, 0, 0, 51));
        canvas.set_shadow_color(Color::rgba(1, 2, 3, 4));
        canvas.set_line_dash(&[1.0, 2.0]);
        canvas.set_line_cap("round");
        canvas.set_line_join("bevel");
        canvas.set_global_composite_operation("xor");
        canvas.save();
        canvas.restore();
        let mut gradient = canvas.create_radial_gradient(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        gradient.add_color_stop(0.5, BLUE);
        canvas.set_fill(&gradient);
        let mut pattern = canvas.create_pattern(&dots(), Repetition::RepeatX);
        pattern.set_transform(1.0, 2.0, 3.0, 4.0, 5.0, 6.0);
        canvas.set_stroke(&pattern);
    });
}

#[test]
fn paths() {
    let lua = "canvas:round_rect(1, 2, 3, 4, 5) canvas:round_rect(1, 2, 3, 4, { 5, { 6, 7 } })
        local path = fs.path() path:rect(0, 0, 4, 4) path:rect(1, 1, 2, 2)
        assert(path:is_point_in_path(2, 2) and not path:is_point_in_path(2, 2, 'evenodd'))
        assert(path:is_point_in_stroke(-1, 2, 3) and not path:is_point_in_stroke(-1, 2, 1))
        canvas:fill_path(path, 'evenodd') canvas:stroke(path) canvas:clip_path(path)";
    assert_records(lua, |canvas| {
        canvas.round_rect(1.0, 2.0, 3.0, 4.0, &[5.0]);
        canvas.round_rect(1.0, 2.0, 3.0, 4.0, &[[5.0, 5.0], [6.0, 7.0]]);
        let path = Path::new();
        canvas.fill_path(&path, FillRule::EvenOdd);
        canvas.stroke_path(&path);
        canvas.clip_path(&path, FillRule::NonZero);
    });
}

#[test]
fn text_may_be_a_number_spelt_as_lua_spells_it() {
    let lua = r"canvas:fill_text('née', 1, 2) canvas:stroke_text(12, 1, 2, 3)
        canvas:fill_text(0.1 + 0.2, 0, 0) canvas:fill_text(3.0, 0, 0) canvas:fill_text('a\xff', 0, 0)";
    assert_records(lua, |canvas| {
        canvas.fill_text("née", 1.0, 2.0);
        canvas.stroke_text_within("12", 1.0, 2.0, 3.0);
        ["0.3", "3.0", "a\u{fffd}"].iter().for_each(|text| canvas.fill_text(text, 0.0, 0.0));
    });
}

#[test]
fn text_is_measured_and_wrapped() {
    let mut canvas = Canvas::new();
    canvas.set_font("20px sans-serif");
    let width = f64::from(canvas.measure_text("one two").width);
    record(&format!(
        "canvas:set_font '20px sans-serif' assert(canvas:measure_text('one two').width == {width})
         assert(table.concat(canvas:wrap_text('one two six', {width} + 1), '|') == 'one two|six')
         assert(canvas:fill_wrapped_text('one two six', 0, 0, {width} + 1, 9) == 2)"
    ));
}

#[test]
fn images_take_canvas_s_three_forms() {
    let lua = "canvas:draw_image(image, 1, 2) canvas:draw_image(image, 1, 2, 3, 4)
        canvas:draw_image(image, 1, 2, 3, 4, 5, 6, 7, 8) canvas:draw_image_scaled(image, 1, 2, 3, 4)
        canvas:draw_image_tinted(image, 1, 2, 3, 4, 5, 6, 7, 8, 'red')
        canvas:draw_nine_slice(image, { 1, 2, 3, 4 }, 5, 6, 7, 8)";
    assert_records(lua, |canvas| {
        let (image, first, second) = (dots(), [1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0]);
        canvas.draw_image(&image, 1.0, 2.0);
        canvas.draw_image_scaled(&image, first);
        canvas.draw_image_part(&image, first, second);
        canvas.draw_image_scaled(&image, first);
        canvas.draw_image_tinted(&image, first, second, RED);
        canvas.draw_nine_slice(
            &image,
            Insets { left: 1.0, top: 2.0, right: 3.0, bottom: 4.0 },
            second,
        );
    });
}

#[test]
fn sprites_and_maps() {
    let lua = "canvas:draw_sprite(bank, 3, 1, 2) canvas:draw_sprite(bank, 2.0, 1, 2, 3)
        canvas:draw_sprite(bank, 1, 1, 2, 3, 4, 5, 0.5, 1, 0x00ff00)
        canvas:draw_sprite(bank, 1, 1, 2, nil, nil, 5)
        canvas:draw_tile_layer(fs.tile_map(bank, 2, 2, 3), 2)";
    assert_records(lua, |canvas| {
        let bank = Bank::grid(&dots(), 1, 1).unwrap();
        canvas.draw_sprite(&bank, Sprite::new(3, 1.0, 2.0));
        canvas.draw_sprite(&bank, Sprite::new(2, 1.0, 2.0).scaled(3.0, 3.0));
        let full = Sprite::new(1, 1.0, 2.0).scaled(3.0, 4.0).rotated(5.0).tinted(GREEN);
        canvas.draw_sprite(&bank, full.anchored(Anchor::BOTTOM_CENTER));
        canvas.draw_sprite(&bank, Sprite::new(1, 1.0, 2.0).rotated(5.0));
        canvas.draw_tile_layer(&TileMap::new(&bank, 2, 2, 3).unwrap(), 2);
    });
}

#[test]
fn bulk_calls_keep_the_precision_of_their_data() {
    let lua = "local plot = fs.data_transform(1.7e9, 0, 1.7e9 + 1, 10, 0, 100, 1000, 0)
        local points = { 1.7e9 + 0.001, 3, 1.7e9 + 0.002, 9 }
        canvas:stroke_polyline(points, plot) canvas:fill_area(points, 1, plot)
        canvas:fill_circles(points, 2, { 'red', 0x0000ff }, plot) canvas:fill_rects({ 1, 2, 3, 4 }, 'red')";
    assert_records(lua, |canvas| {
        let plot =
            DataTransform::new([[1.7e9, 0.0], [1.7e9 + 1.0, 10.0]], [[0.0, 100.0], [1e3, 0.0]]);
        let points = [[1.7e9 + 0.001, 3.0], [1.7e9 + 0.002, 9.0]];
        canvas.stroke_polyline(&points, &plot);
        canvas.fill_area(&points, 1.0, &plot);
        canvas.fill_circles(&points, &[2.0], &[RED, BLUE], &plot);
        canvas.fill_rects(&[[1.0, 2.0, 3.0, 4.0]], &[RED], &DataTransform::IDENTITY);
    });
}

#[test]
fn the_camera() {
    let lua = "local camera = fs.camera(100, 60) camera:set_target(10, 20) camera:set_zoom(2)
        camera:apply(canvas)
        assert(table.concat({ camera:to_screen(11, 22) }, ' ') == '52.0 34.0')
        assert(table.concat({ camera:to_world(0, 0) }, ' ') == '-15.0 5.0')
        assert(table.concat({ camera:visible(100, 60) }, ' ') == '-15.0 5.0 50.0 30.0')";
    assert_records(lua, |canvas| {
        Camera { target: [10.0, 20.0], offset: [50.0, 30.0], zoom: 2.0, rotation: 0.0 }
            .apply(canvas);
    });
}

#[test]
fn a_map_is_filled_read_and_drawn() {
    let pixels = draw(
        "local map = fs.tile_map(bank, 4, 1, 2)
         map:fill(0, { 2, 2, false, 2 }) map:set(1, 0, 0, 0) map:set_row(1, 1, 0, { false, 1 })
         map:set(0, 3, 0, nil)
         assert(map:get(1, 2, 0) == 1 and map:get(1, 1, 0) == nil and map:get(0, -1, 0) == nil)
         canvas:draw_tile_map(map)",
    );
    assert_eq!(pixels, [RED, BLUE, GREEN, CLEAR]);
}

#[test]
fn a_map_on_a_lattice_places_a_batch_s_sprites() {
    let pixels = draw(
        "local kinds = fs.batch(bank) kinds:fill { 2, 0, 0, 0, 1, 0 }
         local map = fs.tile_map_on_lattice(kinds, { column = 2, row_y = 1 }, 2, 1)
         map:fill(0, { 0, 1 }) assert(not pcall(map.set, map, 0, 0, 0, 2))
         canvas:draw_tile_map(map)",
    );
    assert_eq!(pixels, [BLUE, CLEAR, CLEAR, RED]);
}

#[test]
fn each_draw_shows_the_pixels_of_its_own_moment() {
    let pixels = draw(
        "local image = fs.image(1, 1, { 'red' }) canvas:draw_image(image, 0, 0)
         image:set_pixel(0, 0, 0x00ff00) canvas:draw_image(image, 1, 0)
         canvas:draw_sprite(bank, 2, 2, 0) bank:write(2, 0, 1, 1, { 'white' })
         canvas:draw_sprite(bank, 2, 3, 0)
         image, bank = nil, nil collectgarbage()",
    );
    assert_eq!(pixels, [RED, GREEN, BLUE, WHITE]);
}

#[test]
fn a_bake_can_be_drawn_read_and_edited() {
    let pixels = draw(
        "local baked = fs.bake(2, 1, function(inner) inner:draw_sprite(bank, 2, 1, 0) end)
         canvas:draw_image(baked, 0, 0)
         assert(baked:pixel(1, 0) == 0x0000ff and select(4, fs.channels(baked:pixel(0, 0))) == 0)
         baked:set_pixel(0, 0, 'red') canvas:draw_image(baked, 2, 0)",
    );
    assert_eq!(pixels, [CLEAR, BLUE, RED, BLUE]);
}
