use fellswoop::{Color, wire::Command};

use crate::{BLUE, CLEAR, GREEN, RED, WHITE, draw, record};

/// The dots are indices 1 to 4.
const INDEXED: &str = "local p = fs.palette { '#000', '#f00', '#0f0', '#00f', '#fff' }
    local q = fs.palette { '#000', '#fff', '#00f', '#0f0', '#f00' }
    local bank = fs.load_bank('dots.png', 1, 1, { palette = p })";

#[track_caller]
fn draw_indexed(body: &str) -> Vec<Color> {
    draw(&format!("{INDEXED} local function dot(x) canvas:draw_sprite(bank, 0, x, 0) end {body}"))
}

#[test]
fn the_palette_is_taken_when_the_draw_is_recorded() {
    let edits = "dot(0) p:shift(1, 2) dot(1) p:set_color(2, 'blue') dot(2)
        p:set_transparent(2, true) dot(3) p:reset_shifts()";
    assert_eq!(draw_indexed(edits), [RED, GREEN, BLUE, CLEAR]);
    assert_eq!(draw_indexed(&format!("canvas:set_palette(p) {edits}")), [RED, GREEN, BLUE, CLEAR]);
}

#[test]
fn an_index_is_shifted_and_then_tested_for_transparency() {
    let pixels = draw_indexed(
        "p:shift(1, 0) dot(0) p:set_transparent(0, false) dot(1)
         p:set_transparent(1, true) p:shift(1, 3) dot(2) p:shift(1, 1) dot(3)",
    );
    assert_eq!(pixels, [CLEAR, Color::BLACK, BLUE, CLEAR]);
}

#[test]
fn the_palette_is_saved_and_restored() {
    let pixels = draw_indexed(
        "canvas:save() canvas:set_palette(q) dot(0) canvas:restore() dot(1)
         canvas:set_palette(q) canvas:save() dot(2) q:shift(1, 2) dot(3) canvas:restore() dot(3)",
    );
    assert_eq!(pixels, [WHITE, RED, WHITE, BLUE]);
    let pixels = draw_indexed(
        "canvas:set_palette(q) dot(0) canvas:set_palette(nil) dot(1)
         canvas:set_palette(q) dot(2) canvas:reset_state() dot(3)",
    );
    assert_eq!(pixels, [WHITE, RED, WHITE, RED]);
}

#[test]
fn a_surface_and_a_bake_start_with_no_palette() {
    let pixels = draw_indexed(
        "canvas:set_palette(q) dot(0) p:shift(1, 3)
         canvas:begin_surface(1, 1, 1) dot(0) canvas:end_surface() canvas:draw_surface(1, 1, 0) dot(2)
         canvas:draw_image(fs.bake(1, 1, function(inner) inner:draw_sprite(bank, 0, 0, 0) end), 3, 0)",
    );
    assert_eq!(pixels, [WHITE, BLUE, WHITE, BLUE]);
}

#[test]
fn batches_maps_images_and_patterns_follow_it() {
    let pixels = draw_indexed(
        "local batch, map, image = fs.batch(bank), fs.tile_map(bank, 4, 1), fs.indexed_image(1, 1, { 1 }, p)
         batch:push(0, 0, 0) map:set(0, 1, 0, 0)
         p:cycle(1, 4) canvas:draw_batch(batch) p:cycle(1, 4) canvas:draw_tile_map(map)
         p:cycle(1, 4) canvas:draw_image(image, 2, 0)
         p:shift(1, 2) canvas:set_fill(canvas:create_pattern(image)) canvas:fill_rect(3, 0, 1, 1)
         assert(image:index(0, 0) == 1 and image:pixel(0, 0) == 0x0000ff)",
    );
    assert_eq!(pixels, [WHITE, BLUE, GREEN, BLUE]);
}

#[test]
fn each_sprite_of_a_batch_picks_its_own() {
    let pixels = draw_indexed(
        "local batch = fs.batch(bank)
         batch:fill { x = { 0, 1, 2 }, palette = { 1, 0, 2 } } batch:push(1, 3, 0, 1, 1, 0, 0, 0, nil, 1)
         canvas:set_palettes { p, q, p:faded('#0f0', 1) } canvas:draw_batch(batch)",
    );
    assert_eq!(pixels, [WHITE, RED, GREEN, BLUE]);
}

#[test]
fn a_palette_that_has_not_changed_is_recorded_once() {
    let canvas =
        record(&format!("{INDEXED} for x = 1, 100 do canvas:draw_sprite(bank, 0, x, 0) end"));
    let is_sprite = |command: &Command| matches!(command, Command::DrawCell { .. });
    let others = canvas.frame().commands().filter(|command| !is_sprite(&command.unwrap().1));
    assert_eq!(others.count(), 1);
}
