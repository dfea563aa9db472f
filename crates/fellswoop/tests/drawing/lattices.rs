//! Tile maps on a lattice, tinted layers, and maps that change their banks.

use fastrand::Rng;
use fellswoop::{Bank, Batch, Canvas, Color, Lattice, ResourceError, Sprite, TileMap};

use crate::harness::{samples::*, *};

const DIAMONDS: Lattice = Lattice { column_step: 16.0, row_step: [-8.0, 4.0], stagger: 0.0 };

fn scatter(rng: &mut Rng, tiles: &Batch, lattice: Lattice, side: u32) -> TileMap {
    let mut map = TileMap::on_lattice(tiles, lattice, side, side, 2).unwrap();
    for (layer, row) in pairs(&[0, 1], &Vec::from_iter(0..side)) {
        let number = |_| if rng.one_in(3) { rng.u32(..tiles.len() as u32) } else { TileMap::EMPTY };
        map.set_row(layer, 0, row, &Vec::from_iter((0..side).map(number))).unwrap();
    }
    map
}

/// Every tile of a map, with nothing left out.
fn spelled_out(map: &TileMap) -> Batch {
    let Lattice { column_step, row_step: [right, down], stagger } = map.lattice().unwrap();
    let places = pairs(&Vec::from_iter(0..map.rows()), &Vec::from_iter(0..map.columns()));
    let sprites = pairs(&[0, 1], &places).into_iter().filter_map(|(layer, (row, column))| {
        let sprite = map.sprites()[map.get(layer, column, row)? as usize];
        let x = column as f32 * column_step + row as f32 * right + (row % 2) as f32 * stagger;
        Some(Sprite { x: sprite.x + x, y: sprite.y + row as f32 * down, ..sprite })
    });
    batch(map.bank(), sprites)
}

fn afresh(record: impl FnOnce(&mut Canvas)) -> impl FnOnce(&mut Canvas) {
    |c| {
        c.reset_state();
        c.clear_rect(0.0, 0.0, 999.0, 999.0);
        c.set_image_smoothing_enabled(false);
        record(c);
    }
}

#[test]
fn a_lattice_is_its_sprites_in_order_from_any_view_and_after_any_change() {
    for_seeds(12, |rng| {
        let bank = random_bank(rng, 13, 22);
        let kinds = |rng: &mut Rng| batch(&bank, (0..5).map(|_| random_sprite(rng, 9.0, 9.0)));
        let mut step = || rng.pick(&[-16.0, -7.5, 9.0, 24.0]);
        let lattice =
            Lattice { column_step: step(), row_step: [step() / 2.0, step()], stagger: step() };
        let tiles = kinds(rng);
        let mut map = scatter(rng, &tiles, lattice, 24);
        let (mut screen, mut middle) =
            (Screen::new(90, 60), lattice.point(12, 12).map(|at| at as f32));
        for _ in 0..6 {
            match rng.u32(..3) {
                0 => middle = middle.map(|at| at + rng.between(-70.0, 70.0)),
                1 => map.set_sprites(&kinds(rng)).unwrap(),
                _ => map.set_row(1, 0, 12, &[rng.u32(..5); 24]).unwrap(),
            }
            let turn = rng.pick(&[0.0, 0.0, 0.0, 0.6]);
            let look = |c: &mut Canvas| {
                c.translate(45.0, 30.0);
                c.rotate(turn);
                c.translate(-middle[0], -middle[1]);
            };
            let expected = draw(90, 60, afresh(|c| (look(c), c.draw_batch(&spelled_out(&map))).1));
            screen
                .draw(afresh(|c| (look(c), c.draw_tile_map(&map)).1))
                .assert_close(&expected, 2.0);
        }
    });
}

#[test]
fn two_views_of_a_layer_in_one_frame_are_both_right() {
    let rng = &mut Rng::with_seed(1);
    let map = scatter(
        rng,
        &batch(&swatches(9), (0..4).map(|cell| Sprite::new(cell, 0.0, 0.0))),
        DIAMONDS,
        99,
    );
    let views = |paint: &dyn Fn(&mut Canvas)| {
        draw(60, 40, |c| {
            for x in [0.0, -500.0] {
                c.set_transform(1.0, 0.0, 0.0, 1.0, x, -90.0);
                paint(c);
            }
        })
    };
    views(&|c| c.draw_tile_map(&map)).assert_same(&views(&|c| c.draw_batch(&spelled_out(&map))));
}

#[test]
fn a_tint_multiplies_a_layer_of_either_kind_and_the_global_alpha() {
    let (bank, tint) = (swatches(8), Color::rgba(200, 100, 50, 128));
    let mut on_lattice =
        TileMap::on_lattice(&batch(&bank, [Sprite::new(3, 0.0, 0.0)]), DIAMONDS, 1, 1, 1).unwrap();
    on_lattice.set(0, 0, 0, 0).unwrap();
    for_each([tile_map(&bank, 1, 1, |_, _| 3), on_lattice], |map| {
        let picture = draw(24, 8, |c| {
            for tint in [Color::WHITE, tint] {
                c.draw_tile_layer_tinted(&map, 0, tint);
                c.translate(8.0, 0.0);
            }
            c.set_global_alpha(0.5);
            c.draw_tile_layer_tinted(&map, 0, tint);
        });
        let colors = [Color::WHITE, tint, Color { a: 64, ..tint }];
        picture.assert_each(2.0, |x, _| premultiplied(colors[x as usize / 8]));
    });
}

#[test]
fn another_bank_changes_every_tile_from_then_on() {
    let (bank, mut screen) = (swatches(8), Screen::new(16, 8));
    let reversed = Bank::from_cells(bank.image(), bank.cells().iter().rev().copied()).unwrap();
    let mut map = tile_map(&bank, 2, 1, |column, _| column);
    screen.draw(|c| c.draw_tile_map(&map)).assert_blocks("RG");
    map.set_bank(&reversed).unwrap();
    screen.draw(|c| c.draw_tile_map(&map)).assert_blocks("WB");
    let picture = screen.draw(|c| {
        c.draw_tile_map(&map);
        map.set_bank(&bank).unwrap();
        c.translate(8.0, 0.0);
        c.draw_tile_map(&map);
    });
    picture.assert_blocks("WR");
}

#[test]
fn what_would_leave_a_tile_without_a_picture_or_a_place_is_refused() {
    let (bank, unknown) =
        (swatches(2), |cell, cells| Err(ResourceError::UnknownCell { cell, cells }));
    let fewer = Bank::from_cells(bank.image(), bank.cells()[..3].iter().copied()).unwrap();
    assert_eq!(tile_map(&bank, 1, 1, |_, _| 0).set_bank(&fewer), unknown(3, 3));
    let tiles = batch(&bank, [Sprite::new(0, 0.0, 0.0)]);
    let mut map = TileMap::on_lattice(&tiles, DIAMONDS, 1, 1, 1).unwrap();
    assert_eq!(map.set(0, 0, 0, 1), unknown(1, 1));
    assert_eq!(map.set_sprites(&Batch::new(&bank)), unknown(0, 0));
    for column_step in [0.0, f32::NAN, f32::INFINITY] {
        let flat = TileMap::on_lattice(&tiles, Lattice { column_step, ..DIAMONDS }, 1, 1, 1);
        assert_eq!(flat.unwrap_err(), ResourceError::BadLattice);
    }
}
