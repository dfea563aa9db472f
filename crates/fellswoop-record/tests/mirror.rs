//! The commands that keep a back end's copies of resources up to date.

use fellswoop_record::{
    Bank, Batch, Canvas, Cell, Color, Image, Path, Sprite, TileMap,
    resource::{Attach, Mirror},
    wire::{self, Command},
};

/// Each command's name and where it writes, for a frame that attaches one resource.
fn update(mirror: &mut Mirror, resource: &impl Attach) -> Vec<String> {
    let mut canvas = Canvas::new();
    canvas.attach(resource);
    let summary = |command: Command<'_>| match command {
        Command::UpdateImage { y, height, .. } => format!("rows {y}+{height}"),
        Command::UpdateBatch { first, sprites, .. } => {
            format!("sprites {first}+{}", sprites.iter().len())
        }
        Command::UpdateTileMap { layer, column, row, tiles, .. } => {
            format!("tiles {layer}/{row}/{column}+{}", tiles.iter().len())
        }
        _ => command.name().to_owned(),
    };
    wire::decode(mirror.update(canvas.frame()).0).map(|item| summary(item.unwrap().1)).collect()
}

fn bank() -> Bank {
    Bank::grid(&Image::new(4, 40).unwrap(), 4, 4).unwrap()
}

#[test]
fn an_image_is_sent_once_then_by_its_edits_and_is_dropped() {
    let (mirror, mut image) = (&mut Mirror::default(), Image::new(4, 40).unwrap());
    assert_eq!(update(mirror, &image), ["define_image"]);
    assert_eq!(update(mirror, &image), [""; 0]);
    image.set_pixel(0, 35, Color::WHITE).unwrap();
    assert_eq!(update(mirror, &image), ["rows 32+8"]);

    let original = image.clone();
    image.set_pixel(0, 0, Color::WHITE).unwrap();
    assert_eq!(update(mirror, &image), ["define_image"]);
    drop(image);
    assert_eq!(update(mirror, &original), ["drop_resource"]);
}

#[test]
fn writing_to_a_bank_sends_only_those_rows_of_its_image() {
    let (mirror, mut bank) = (&mut Mirror::default(), bank());
    update(mirror, &bank);
    bank.write(Cell::new(0, 0, 1, 1), &[Color::WHITE]).unwrap();
    assert_eq!(update(mirror, &bank), ["drop_resource", "rows 0+16", "define_bank"]);
}

#[test]
fn a_batch_is_defined_again_only_when_it_shrinks_or_changes_bank() {
    let (mirror, banks) = (&mut Mirror::default(), [bank(), bank()]);
    let mut batch = Batch::new(&banks[0]);
    batch.extend([Sprite::new(0, 0.0, 0.0); 40]);
    assert_eq!(update(mirror, &batch), ["define_image", "define_bank", "define_batch"]);
    batch.edit(..1)[0].x = 1.0;
    batch.push(batch[0]);
    assert_eq!(update(mirror, &batch), ["sprites 0+16", "sprites 32+9"]);
    batch.remove(40);
    assert_eq!(update(mirror, &batch), ["define_batch"]);
    batch.set_bank(&banks[1]);
    assert_eq!(update(mirror, &batch), ["define_image", "define_bank", "define_batch"]);
}

#[test]
fn an_edit_of_a_map_is_split_at_rows_and_layers() {
    let (mirror, mut map) = (&mut Mirror::default(), TileMap::new(&bank(), 50, 2, 2).unwrap());
    update(mirror, &map);
    map.set(1, 0, 0, 3).unwrap();
    assert_eq!(update(mirror, &map), ["tiles 0/1/14+36", "tiles 1/0/0+28"]);
}

#[test]
fn an_edited_path_is_a_new_one_and_takes_the_id_that_came_free() {
    let (mut mirror, mut path) = (Mirror::default(), Path::new());
    for x in [1.0, 2.0, 3.0] {
        path.line_to(x, 0.0);
        let mut canvas = Canvas::new();
        canvas.attach(&path);
        let (commands, ids) = mirror.update(canvas.frame());
        let (_, last) = wire::decode(commands).last().unwrap().unwrap();
        assert!(matches!(last, Command::DefinePath { id, .. } if id.0 == 0 && ids == [id]));
    }
}
