//! Resources that commands define, update and drop, as a program in another language would.

use fellswoop::{
    Canvas, Cell, Color, Fault, ResourceError, Sprite, TileMap,
    resource::Id,
    wire::{Array, Command, Command::*, Str},
};

use crate::harness::{samples::*, *};

const IMAGE: Id = Id(1);
const BANK: Id = Id(2);
const OTHER: Id = Id(3);

/// A screen that knows, from an earlier flush, an image of a red and a green pixel and its bank.
fn screen(width: u32, height: u32) -> Screen {
    let (mut screen, cells) = (Screen::new(width, height), [0, 1].map(|x| Cell::new(x, 0, 1, 1)));
    screen.draw(|c| {
        c.record(DefineImage { id: IMAGE, width: 2, height: 1, pixels: Array::new(&[RED, GREEN]) });
        c.record(DefineBank { id: BANK, image: IMAGE, cells: Array::new(&cells) });
    });
    screen
}

fn draw_image(image: Id) -> Command<'static> {
    let (x, y, width, height, tint) = (0.0, 0.0, 2.0, 1.0, Color::WHITE);
    let (source_x, source_y, source_width, source_height) = (x, y, width, height);
    DrawImage { image, source_x, source_y, source_width, source_height, x, y, width, height, tint }
}

fn paint_blue(id: Id, x: u16) -> Command<'static> {
    UpdateImage { id, x, y: 0, width: 1, height: 1, pixels: Array::new(&[BLUE]) }
}

/// Records commands, and moves down a row.
fn row(c: &mut Canvas, commands: &[Command<'_>]) {
    commands.iter().for_each(|&command| c.record(command));
    c.translate(0.0, 1.0);
}

#[test]
fn an_update_changes_later_draws_of_that_resource_only() {
    let cells = [0, 1].map(|cell| DrawCell { bank: BANK, cell, x: cell as f32, y: 0.0 });
    let picture = screen(2, 5).draw(|c| {
        row(c, &[draw_image(IMAGE), DefineCopy { id: OTHER, original: IMAGE }]);
        row(c, &[paint_blue(IMAGE, 0), draw_image(IMAGE)]);
        row(c, &[draw_image(OTHER)]);
        row(c, &[cells[0], cells[1], paint_blue(BANK, 1)]);
        row(c, &cells);
    });
    picture.assert_blocks("RG BG RG RG RB");
}

#[test]
fn a_batch_is_overwritten_and_grows() {
    let at = |cell, x| Sprite::new(cell, x, 0.0);
    let (first, later) = ([at(0, 0.0), at(0, 1.0)], [at(1, 1.0), at(1, 2.0)]);
    let (id, show) = (OTHER, DrawBatch { batch: OTHER });
    let picture = screen(3, 2).draw(|c| {
        row(c, &[DefineBatch { id, bank: BANK, sprites: Array::new(&first) }, show]);
        row(c, &[UpdateBatch { id, first: 1, sprites: Array::new(&later) }, show]);
    });
    picture.assert_blocks("RR. RGG");
}

#[test]
fn a_tile_map_has_as_many_layers_as_its_tiles_fill() {
    let (id, tiles) = (OTHER, Array::new(&[0, 0, TileMap::EMPTY, 1]));
    let show = DrawTileMap { map: id, first: 0, count: 2 };
    let picture = screen(2, 2).draw(|c| {
        row(c, &[DefineTileMap { id, bank: BANK, columns: 2, rows: 1, tiles }, show]);
        let tiles = Array::new(&[1, TileMap::EMPTY]);
        row(c, &[UpdateTileMap { id, layer: 1, column: 0, row: 0, tiles }, show]);
    });
    picture.assert_blocks("RG GR");
}

#[test]
fn a_path_a_font_and_a_bake_can_be_defined() {
    let (font, mut inner) = (block_font(), Canvas::new());
    inner.record(draw_image(Id(1 << 31)));
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let (id, verbs, points) = (OTHER, Array::new(&[0, 1, 1, 1, 4]), Array::new(&corners));
    let (resources, commands) = (Array::new(&[IMAGE]), Array::new(inner.frame().bytes()));
    let picture = screen(2, 3).draw(|c| {
        row(c, &[DefinePath { id, verbs, points }, FillPath { path: id, even_odd: false }]);
        row(c, &[DefineBake { id, width: 2, height: 1, resources, commands }, draw_image(id)]);
        c.record(DefineFont { id, family: Str::value("Named"), data: Array::new(font.data()) });
        c.record(AddFont { font: id });
        c.set_font("4px Named");
        c.fill_text("A", 1.0, 3.0);
    });
    picture.assert_blocks("K. RG .K");
}

#[test]
fn a_dropped_resource_lives_on_in_earlier_draws_and_in_what_was_made_from_it() {
    let mut screen = screen(2, 3);
    let faults = screen.faults(|c| {
        row(c, &[draw_image(IMAGE), DropResource { id: IMAGE }]);
        row(c, &[draw_image(IMAGE)]);
        row(c, &[DrawCell { bank: BANK, cell: 1, x: 0.0, y: 0.0 }]);
    });
    assert_eq!(faults, [Fault::Resource(ResourceError::Unknown { kind: "image", id: IMAGE })]);
    screen.picture().assert_blocks("RG .. G.");
}

#[test]
fn a_bad_definition_is_reported_and_leaves_the_old_one() {
    let (id, pixels) = (IMAGE, Array::new(&[BLUE]));
    let path =
        |verbs, points| DefinePath { id, verbs: Array::new(verbs), points: Array::new(points) };
    let cases = [
        (DefineImage { id, width: 2, height: 1, pixels }, "expected 2 pixels, but got 1"),
        (DefineImage { id: Id(1 << 31), width: 1, height: 1, pixels }, "kept for attachments"),
        (paint_blue(id, 2), "does not lie within"),
        (DefineBatch { id, bank: IMAGE, sprites: Array::new(&[]) }, "no bank has the id 1"),
        (
            DefineTileMap { id, bank: BANK, columns: 1, rows: 1, tiles: Array::new(&[2]) },
            "no cell 2",
        ),
        (DefineTileMap { id, bank: BANK, columns: 2, rows: 1, tiles: Array::new(&[0]) }, "tiles"),
        (DropResource { id: OTHER }, "no resource has the id 3"),
        (path(&[0, 1], &[[0.0; 2]]), "do not make a path"),
        (path(&[9], &[[0.0; 2]]), "do not make a path"),
        (path(&[0], &[[f64::NAN; 2]]), "do not make a path"),
    ];
    for_each(cases, |(command, message)| {
        let mut screen = screen(2, 1);
        let faults = screen.faults(|c| row(c, &[command, draw_image(IMAGE)]));
        assert!(
            matches!(&faults[..], [fault] if fault.to_string().contains(message)),
            "{faults:?}"
        );
        screen.picture().assert_blocks("RG");
    });
}
