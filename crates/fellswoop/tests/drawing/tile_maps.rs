//! Tile maps: their edits, each way of drawing a layer, and their cost.

use fellswoop::{Bank, Cell, Color, Fault, ResourceError, Sprite, TileMap};
use kurbo::{Affine, Point};

use crate::{
    harness::{samples::*, *},
    reference,
    sprites::SAMPLING,
};

/// A layer is its tiles, as sprites side by side.
fn layer_at(map: &TileMap, at: Point, smooth: bool) -> Rgba {
    let [width, height] = map.tile_size().map(f64::from);
    let (column, row) = ((at.x / width).floor(), (at.y / height).floor());
    let cell = map.get(0, column as u32, row as u32).filter(|_| column >= 0.0 && row >= 0.0);
    cell.map_or([0.0; 4], |cell| {
        let sprite = Sprite::new(cell, (column * width) as f32, (row * height) as f32);
        reference::sprite(map.bank(), sprite, at, smooth)
    })
}

#[test]
fn a_layer_matches_the_reference_under_any_camera() {
    let cameras = [
        Affine::translate((-7.0, 3.0)),
        Affine::translate((-7.5, 3.3)),
        Affine::scale(1.37).then_translate((0.5, 0.5).into()),
        Affine::scale(3.0),
        Affine::scale(0.55),
        Affine::scale(0.11),
        Affine::scale_non_uniform(-1.0, 1.0).then_translate((280.0, 0.0).into()),
        Affine::rotate(0.4).then_translate((60.0, -50.0).into()),
    ];
    let looks = pairs(&pairs(&[[3, 5], [16, 16], [40, 33]], &[false, true]), &[1.0, 0.6]);
    // Smoothing reduces first what is shown at under half its size, which has a test of its own.
    let cases = pairs(&cameras, &looks).into_iter();
    let cases =
        cases.filter(|(camera, ((_, smooth), _))| !smooth || camera.determinant().abs() > 0.25);
    for_each(cases, |(mut camera, (([width, height], smooth), alpha))| {
        let rng = &mut fastrand::Rng::with_seed(1);
        let bank = random_bank(rng, width, height);
        let map = tile_map(&bank, 60, 12, |_, _| rng.pick(&[0, 1, 2, 3, 4, TileMap::EMPTY]));
        let picture = draw(290, 70, |c| {
            camera = reference::set_transform(c, camera);
            c.set_image_smoothing_enabled(smooth);
            c.set_global_alpha(alpha);
            c.draw_tile_map(&map);
        });
        let to_map = camera.inverse();
        let expected = |at| reference::faded(layer_at(&map, to_map * at, smooth), alpha.into());
        // The player turns a map as one picture, and so smooths across the edges between tiles.
        if !is_player() || camera.as_coeffs()[1] == 0.0 {
            picture.assert_sampled(SAMPLING + browser_smoothing(smooth), expected);
        } else if !smooth {
            picture.assert_sampled_within(SAMPLING, expected);
        }
    });
}

#[test]
fn layers_stack_and_sprites_can_go_between_them() {
    let mut map = TileMap::new(&swatches(2), 3, 1, 2).unwrap();
    map.set_row(0, 0, 0, &[0, 0, 0]).unwrap();
    map.set(1, 2, 0, 1).unwrap();
    draw(6, 2, |c| c.draw_tile_map(&map)).assert_blocks("RRG");
    let picture = draw(6, 2, |c| {
        c.draw_tile_layer(&map, 0);
        c.draw_sprite(map.bank(), Sprite::new(2, 2.0, 0.0).scaled(2.0, 1.0));
        c.draw_tile_layer(&map, 1);
    });
    picture.assert_blocks("RBG");
}

#[test]
fn each_draw_shows_the_tiles_of_its_own_moment() {
    let (mut map, mut screen) = (tile_map(&swatches(2), 2, 1, |_, _| 0), Screen::new(4, 6));
    screen.flush(|c| c.draw_tile_map(&map));
    let picture = screen.draw(|c| {
        for cell in [Some(2), None] {
            map.set(0, 1, 0, cell).unwrap();
            c.translate(0.0, 2.0);
            c.draw_tile_map(&map);
        }
    });
    picture.assert_blocks("RR RB R.");
}

/// A back end may keep parts of a map between frames. Here four parts of 512 pixels would meet.
#[test]
fn edits_show_in_the_next_frame_anywhere_in_a_large_map() {
    for_each([(1.0, 0.0, true), (1.0, 0.5, false), (3.0, 0.3, false)], |(zoom, shift, smooth)| {
        let rng = &mut fastrand::Rng::with_seed(0);
        let (mut map, mut screen) =
            (tile_map(&swatches(8), 70, 70, |_, _| rng.u32(..4)), Screen::new(150, 150));
        for _ in 0..10 {
            let mut camera = Affine::translate((-490.0, -490.0))
                .then_scale(zoom)
                .then_translate((shift, shift).into());
            let picture = screen.draw(|c| {
                c.reset_state();
                c.clear_rect(0.0, 0.0, 150.0, 150.0);
                camera = reference::set_transform(c, camera);
                c.set_image_smoothing_enabled(smooth);
                c.draw_tile_map(&map);
            });
            picture.assert_sampled(0.0, |at| layer_at(&map, camera.inverse() * at, smooth));
            let cells = [(); 3].map(|()| rng.pick(&[0, 1, 2, 3, TileMap::EMPTY]));
            map.set_row(0, rng.u32(60..66), rng.u32(62..66), &cells).unwrap();
        }
    });
}

#[test]
fn a_bad_edit_is_refused_whole() {
    let mut map = TileMap::new(&swatches(2), 3, 2, 1).unwrap();
    let outside = |layer, column, row| Err(ResourceError::OutsideMap { layer, column, row });
    assert_eq!(map.set(1, 0, 0, 0), outside(1, 0, 0));
    assert_eq!(map.set(0, 0, 2, 0), outside(0, 0, 2));
    assert_eq!(map.set_row(0, 2, 0, &[0, 0]), outside(0, 3, 0));
    assert_eq!(
        map.set_row(0, 0, 0, &[0, 4]),
        Err(ResourceError::UnknownCell { cell: 4, cells: 4 })
    );
    assert_eq!(map.layer(0).unwrap(), [TileMap::EMPTY; 6]);
}

#[test]
fn tiles_must_have_one_size_and_a_layer_must_exist() {
    let uneven = Bank::from_cells(&art("RGB"), [Cell::new(0, 0, 1, 1), Cell::new(1, 0, 2, 1)]);
    assert_eq!(TileMap::new(&uneven.unwrap(), 1, 1, 1).err(), Some(ResourceError::UnevenTiles));
    let map = tile_map(&swatches(1), 1, 1, |_, _| 0);
    let faults = Screen::new(1, 1).faults(|c| c.draw_tile_layer(&map, 1));
    assert_eq!(faults, [Fault::Resource(ResourceError::UnknownLayer { layer: 1, layers: 1 })]);
}

/// Looking at every tile in each of these draws would be over 10¹⁰ steps.
#[test]
fn a_draw_costs_the_view_and_not_the_map() {
    let map = tile_map(&swatches(16), 2048, 2048, |_, _| 1);
    for_each(pairs(&[1.0, 1.37, 1e-3], &[false, true]), |(zoom, smooth)| {
        let picture = draw(4, 4, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.scale(zoom, zoom);
            c.translate(-20_000.0, -20_000.0);
            c.set_global_alpha(0.99);
            (0..4000).for_each(|_| c.draw_tile_map(&map));
        });
        picture.assert_each(ROUNDING, |_, _| premultiplied(GREEN));
    });
}

#[test]
fn a_smoothed_map_at_a_tenth_of_its_size_does_not_shimmer() {
    let shade = |is_white| if is_white { Color::WHITE } else { Color::BLACK };
    let fine = Bank::grid(&image(16, 16, |x, y| shade((x + y) % 2 == 0)), 16, 16).unwrap();
    let plain = Bank::grid(&image(4, 2, |x, _| shade(x < 2)), 2, 2).unwrap();
    // Checks within each tile, and checks made of tiles.
    let maps = [tile_map(&fine, 50, 50, |_, _| 0), tile_map(&plain, 400, 400, |x, y| (x + y) % 2)];
    for_each(pairs(&maps, &[0.0, 0.13, 0.5, 0.77]), |(map, shift)| {
        let picture = draw(60, 60, |c| {
            c.set_transform(0.1, 0.0, 0.0, 0.1, -5.0 - shift, -5.0 - shift / 2.0);
            c.draw_tile_map(&map);
        });
        picture.assert_each(SAMPLING, |_, _| [0.5, 0.5, 0.5, 1.0]);
    });
}
