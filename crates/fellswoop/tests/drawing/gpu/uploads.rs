//! How many bytes go up, and that those are enough.

use fastrand::Rng;
use fellswoop::{Batch, Canvas, Sprite, TileMap};

use crate::harness::{samples::*, *};

/// What a frame may take besides its sprites.
const LITTLE: usize = 1024;

fn uploaded(screen: &mut Screen, record: impl FnOnce(&mut Canvas)) -> usize {
    screen.flush(record).uploaded_bytes
}

fn plain(i: u16) -> Sprite {
    Sprite::new((i % 4).into(), f32::from(i % 50), f32::from(i % 31)).tinted(RED)
}

fn between_pixels(i: u16) -> Sprite {
    Sprite { x: 0.3, ..plain(i) }
}

fn full(i: u16) -> Sprite {
    plain(i).rotated(f32::from(i)).scaled(1.5, -0.7).anchored(fellswoop::Anchor::CENTER)
}

#[test]
#[ignore = "needs a GPU"]
fn a_plain_sprite_is_16_bytes_and_a_full_one_32() {
    let banks = [(); 8].map(|()| swatches(2));
    for_each(
        [(plain as fn(u16) -> Sprite, 16), (between_pixels, 16), (full, 32)],
        |(sprite, bytes)| {
            let mut screen = Screen::new(64, 40);
            uploaded(&mut screen, |c| {
                banks.iter().for_each(|bank| c.draw_image(bank.image(), 0.0, 0.0))
            });
            let in_batch =
                uploaded(&mut screen, |c| c.draw_batch(&batch(&banks[0], (0..10_000).map(sprite))));
            let one_by_one = uploaded(&mut screen, |c| {
                (0..10_000).for_each(|i| c.draw_sprite(&banks[usize::from(i % 8)], sprite(i)))
            });
            for total in [in_batch, one_by_one] {
                assert!((10_000 * bytes..10_000 * bytes + LITTLE).contains(&total), "{total}");
            }
        },
    );
}

#[test]
#[ignore = "needs a GPU"]
fn what_has_not_changed_stays_up_and_a_change_sends_only_its_neighbourhood() {
    let (bank, mut screen) = (swatches(4), Screen::new(64, 40));
    let mut crowd = batch(&bank, (0..20_000).map(plain));
    let mut map = TileMap::new(&bank, 300, 300, 12).unwrap();
    let mut picture = image(64, 1000, |_, _| RED);
    let mut frame = |zoom: f32, crowd: &Batch, map: &TileMap, picture: &fellswoop::Image| {
        uploaded(&mut screen, |c| {
            c.set_transform(zoom, 0.0, 0.0, zoom, -3.0 * zoom, 1.0);
            c.draw_tile_map(map);
            c.draw_batch(crowd);
            c.draw_image(picture, 0.0, 0.0);
        })
    };
    assert!(frame(1.0, &crowd, &map, &picture) > 4_000_000);
    for zoom in [1.0, 3.0, 0.6] {
        assert!(frame(zoom, &crowd, &map, &picture) < LITTLE);
    }
    crowd.set(12_345, full(1));
    map.set(7, 150, 150, 1).unwrap();
    assert!(frame(1.0, &crowd, &map, &picture) < 2 * LITTLE);
    crowd.sort_by_key(|_| 0.0);
    crowd.retain(|_| true);
    assert!(frame(1.0, &crowd, &map, &picture) < LITTLE);
    picture.set_pixel(5, 500, GREEN).unwrap();
    assert!(frame(1.0, &crowd, &map, &picture) < 16 * 64 * 4 + LITTLE);
}

#[test]
#[ignore = "needs a GPU"]
fn after_any_edits_the_picture_is_that_of_a_new_renderer() {
    for_seeds(6, |rng| {
        let (bank, mut screen) = (random_bank(rng, 5, 3), Screen::new(300, 200));
        let (mut crowd, mut map) = (Batch::new(&bank), TileMap::new(&bank, 61, 67, 3).unwrap());
        for _ in 0..25 {
            (0..rng.u32(1..4)).for_each(|_| edit(rng, &mut crowd, &mut map));
            let frame = |c: &mut Canvas| {
                c.clear_rect(0.0, 0.0, 300.0, 200.0);
                c.draw_tile_map(&map);
                c.draw_batch(&crowd);
            };
            screen.draw(frame).assert_same(&draw(300, 200, frame));
        }
    });
}

fn edit(rng: &mut Rng, crowd: &mut Batch, map: &mut TileMap) {
    let (index, count) = (rng.usize(..=crowd.len()), rng.pick(&[1, 20, 700]));
    let sprite = |rng: &mut Rng| match rng.one_in(20) {
        true => random_sprite(rng, 300.0, 200.0),
        false => Sprite::new(rng.u32(..4), rng.between(0.0, 300.0), rng.between(0.0, 200.0)),
    };
    match rng.u32(..10) {
        0 if index < crowd.len() => crowd.set(index, sprite(rng)),
        1 if index < crowd.len() => _ = crowd.remove(index),
        2 => crowd.edit(index..).iter_mut().take(count).for_each(|old| *old = sprite(rng)),
        3 => crowd.retain(|_| !rng.one_in(count as u32 + 1)),
        4 => crowd.sort_by_key(|sprite| sprite.y),
        5 if rng.bool() => crowd.clear(),
        6 | 7 => crowd.extend((0..count).map(|_| sprite(rng))),
        _ => {
            let cells = Vec::from_iter((0..rng.u32(1..30)).map(|_| rng.u32(..4)));
            map.set_row(rng.usize(..3), rng.pick(&[0, 17, 32]), rng.pick(&[0, 30, 66]), &cells)
                .unwrap();
        }
    }
}

#[test]
#[ignore = "needs a GPU"]
fn a_change_of_palettes_sends_only_their_colours_and_a_batch_stays_one_call() {
    let (rng, mut screen) = (&mut Rng::with_seed(0), Screen::new(64, 40));
    let own = random_palette(rng, 16);
    let bank = random_indexed_bank(rng, 64, 64, &own);
    let crowd = batch(&bank, (0..5000).map(|i| plain(i).with_palette(i as u8 % 4)));
    let map = tile_map(&bank, 100, 100, |x, _| x % 8);
    let reports = [(); 3].map(|()| {
        let report = screen.flush(|c| {
            c.set_palettes(&[(); 4].map(|()| random_palette(rng, 16)));
            c.draw_tile_map(&map);
            c.draw_batch(&crowd);
        });
        (report.uploaded_bytes > LITTLE, report.draw_calls, report.skipped_count)
    });
    assert_eq!(reports, [(true, 2, 0), (false, 2, 0), (false, 2, 0)]);
}
