//! Sprites kept between frames.

use fellswoop::{Bank, Batch, Cell, Color, Sprite};

use crate::harness::{samples::*, *};

fn at(cell: u32, x: u8) -> Sprite {
    Sprite::new(cell, x.into(), 0.0)
}

#[test]
fn the_last_sprite_is_drawn_however_many_there_are() {
    for_each([16_384, 65_536, 65_537, 1_000_000], |count| {
        let crowd = std::iter::repeat_n(at(0, 1), count - 2);
        let sprites = batch(&swatches(1), [at(2, 0)].into_iter().chain(crowd).chain([at(1, 2)]));
        draw(3, 1, |c| c.draw_batch(&sprites)).assert_blocks("BRG");
        let one_by_one = draw(3, 1, |c| {
            sprites.iter().for_each(|&sprite| c.draw_sprite(sprites.bank(), sprite));
        });
        one_by_one.assert_blocks("BRG");
    });
}

#[test]
fn each_edit_shows_in_the_next_frame() {
    let (mut sprites, mut screen) = (Batch::new(&swatches(1)), Screen::new(4, 1));
    let mut after = |edit: fn(&mut Batch)| {
        edit(&mut sprites);
        screen.canvas.clear_rect(0.0, 0.0, 4.0, 1.0);
        screen.draw(|c| c.draw_batch(&sprites))
    };
    after(|_| {}).assert_blocks("....");
    after(|batch| batch.push(at(0, 0))).assert_blocks("R...");
    after(|batch| batch.extend([at(1, 1), at(2, 1), at(3, 1)])).assert_blocks("RW..");
    after(|batch| batch.set(3, at(3, 3))).assert_blocks("RB.W");
    after(|batch| assert_eq!(batch.remove(0), at(0, 0))).assert_blocks(".B.W");
    after(|batch| batch.edit(1..2)[0].x = 2.0).assert_blocks(".GBW");
    after(|batch| batch.retain(|sprite| sprite.cell != 2)).assert_blocks(".G.W");
    after(|batch| batch.set_bank(&Bank::grid(&art("KRKB"), 1, 1).unwrap())).assert_blocks(".R.B");
    after(Batch::clear).assert_blocks("....");
}

#[test]
fn each_draw_shows_the_batch_of_its_own_moment() {
    let mut sprites = batch(&swatches(1), [at(0, 0)]);
    let picture = draw(2, 3, |c| {
        c.draw_batch(&sprites);
        c.translate(0.0, 1.0);
        sprites.set(0, at(1, 1));
        c.draw_batch(&sprites);
        c.translate(0.0, 1.0);
        sprites.clear();
        sprites.push(at(2, 0));
        c.draw_batch(&sprites);
        drop(sprites);
    });
    picture.assert_blocks("R. .G B.");
}

#[test]
fn sorting_is_stable() {
    for_seeds(20, |rng| {
        let keys = [f32::NEG_INFINITY, -7.5, -1e-30, -0.0, 0.0, 1e-30, 2.0, 1e30];
        let mut expected: Vec<_> = (0..300).map(|i| Sprite::new(i, 0.0, rng.pick(&keys))).collect();
        let mut sprites = batch(&swatches(1), expected.clone());
        sprites.sort_by_key(|sprite| sprite.y);
        expected.sort_by(|a, b| a.y.partial_cmp(&b.y).unwrap());
        assert_eq!(*sprites, expected);
    });
}

#[test]
fn a_mended_batch_is_no_longer_reported() {
    let (mut sprites, mut screen) = (batch(&swatches(1), [at(9, 0)]), Screen::new(1, 1));
    assert_eq!(screen.faults(|c| c.draw_batch(&sprites)).len(), 1);
    sprites.edit(..)[0].cell = 1;
    screen.draw(|c| c.draw_batch(&sprites)).assert_blocks("G");
}

#[test]
fn a_grid_counts_cells_row_by_row_and_leaves_out_a_partial_strip() {
    let bank = Bank::grid(&image(5, 7, |_, _| RED), 2, 3).unwrap();
    let corners = [(0, 0), (2, 0), (0, 3), (2, 3)];
    assert_eq!(bank.cells(), corners.map(|(x, y)| Cell::new(x, y, 2, 3)));
}

/// A back end may skip a cell's transparent margins, but never to the loss of a pixel.
#[test]
fn cells_with_margins_draw_as_single_sprites_do_before_and_after_an_edit() {
    for_seeds(12, |rng| {
        let inked = [0..rng.u32(1..12), rng.u32(1..5)..rng.u32(6..11)];
        let is_ink =
            |x: u32, y: u32| inked[(x / 12) as usize].contains(&(x % 12)) && inked[1].contains(&y);
        let sheet =
            image(24, 12, |x, y| if is_ink(x, y) { random_color(rng) } else { Color::TRANSPARENT });
        let (mut bank, smooth) = (Bank::grid(&sheet, 12, 12).unwrap(), rng.bool());
        drop(sheet);
        let (size, turn) = (rng.pick(&[1.0, 1.0, 2.5, 0.7]), rng.pick(&[0.0, 0.0, 0.4]));
        let mut place = |i: u32| Sprite::new(i % 2, rng.between(0.0, 80.0), rng.between(0.0, 40.0));
        let sprites = Vec::from_iter((0..40).map(|i| place(i).scaled(size, size).rotated(turn)));
        let [mut together, mut singly] = [(); 2].map(|()| Screen::new(90, 50));
        for _ in 0..2 {
            let picture = together.draw(|c| {
                c.set_image_smoothing_enabled(smooth);
                c.draw_batch(&batch(&bank, sprites.clone()));
            });
            picture.assert_same(&singly.draw(|c| {
                c.set_image_smoothing_enabled(smooth);
                sprites.iter().for_each(|&sprite| c.draw_sprite(&bank, sprite));
            }));
            bank.write(Cell::new(23, 11, 1, 1), &[RED]).unwrap();
        }
    });
}
