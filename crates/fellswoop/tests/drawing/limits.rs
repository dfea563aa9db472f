//! Each stated limit can be reached, and what is past it is refused by name.

use fellswoop::{Bank, Fault, Image, Pixmap, ResourceError, TileMap, limits::*};

use crate::harness::{samples::*, *};

#[test]
fn the_side_of_an_image_a_target_or_a_surface() {
    let strip = image(IMAGE_SIDE, 1, |x, _| if x < IMAGE_SIDE / 2 { RED } else { GREEN });
    let (side, half) = (longest_side(), longest_side() as f32 / 2.0);
    draw(side, 1, |c| c.draw_image(&strip, half - IMAGE_SIDE as f32 / 2.0, 0.0))
        .assert_blocks("RG");
    draw(1, side, |c| c.fill_rect(0.0, half, 1.0, 1e9)).assert_blocks(". K");

    let (width, height) = (IMAGE_SIDE + 1, 1);
    let error = ResourceError::ImageTooLarge { width, height };
    assert!(error.to_string().contains(&IMAGE_SIDE.to_string()));
    assert_eq!(Image::new(width, height).unwrap_err(), error);
    assert_eq!(Image::bake(width, height, |_| {}).unwrap_err(), error);
    assert_eq!(Pixmap::new(width, height).unwrap_err(), error);

    let mut screen = Screen::new(1, 1);
    let faults = screen.faults(|c| {
        c.begin_surface(0, width as u16, 1);
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    assert_eq!(faults, [Fault::Resource(error)]);
    screen.picture().assert_blank();
}

#[test]
fn the_pixels_of_all_bakes() {
    let largest = Image::bake(IMAGE_SIDE, IMAGE_SIDE, |_| {}).unwrap();
    assert_eq!(u64::from(IMAGE_SIDE).pow(2), BAKED_PIXELS);
    let faults = Screen::new(1, 1).faults(|c| {
        c.begin_surface(0, 1, 1);
        c.begin_surface(1, IMAGE_SIDE as u16, IMAGE_SIDE as u16);
        c.end_surface();
        c.draw_image(&largest, 0.0, 0.0);
    });
    assert_eq!(faults, vec![Fault::TooManyBakedPixels; 2]);
}

#[test]
fn the_depth_of_bakes() {
    let wrap = |inner: Image, _| Image::bake(1, 1, |c| c.draw_image(&inner, 0.0, 0.0));
    let deepest = (0..BAKE_DEPTH).try_fold(art("G"), wrap).unwrap();
    draw(1, 1, |c| c.draw_image(&deepest, 0.0, 0.0)).assert_blocks("G");
    assert_eq!(wrap(deepest, 0).unwrap_err(), ResourceError::BakeTooDeep);
}

#[test]
fn the_cells_of_a_bank_and_the_tiles_and_layers_of_a_map() {
    let sheet = Image::new(4097, 4096).unwrap();
    assert_eq!(Bank::grid(&sheet, 1, 1).unwrap_err(), ResourceError::TooManyCells(CELLS + 4096));

    let bank = swatches(1);
    assert_eq!(TileMap::new(&bank, 1, 1, LAYERS).unwrap().layers(), LAYERS);
    let too_large = [(1, 1, LAYERS + 1), (TILES as u32 / 2, 1, 3), (u32::MAX, u32::MAX, 2)];
    for_each(too_large, |(columns, rows, layers)| {
        let error = TileMap::new(&bank, columns, rows, layers).unwrap_err();
        assert_eq!(error, ResourceError::MapTooLarge);
    });
}

#[test]
fn the_depth_of_saves_past_which_restores_still_pair_up() {
    let mut screen = Screen::new(1, 1);
    let faults = screen.faults(|c| {
        c.save();
        c.set_fill(GREEN);
        (0..SAVE_DEPTH).for_each(|_| c.save());
        (0..SAVE_DEPTH).for_each(|_| c.restore());
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
    });
    assert_eq!(faults, [Fault::SavesTooDeep]);
    screen.picture().assert_blocks("G");
}

#[test]
fn the_depth_of_clips_not_counting_those_that_cut_nothing() {
    let mut screen = Screen::new(4, 4);
    let faults = screen.faults(|c| {
        (0..2 * CLIP_DEPTH).for_each(|_| clip_rect(c, [0.0, 0.0, 4.0, 4.0]));
        polyline(c, &[[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 2.0], [2.0, 4.0], [0.0, 4.0]]);
        (0..=CLIP_DEPTH).for_each(|_| c.clip());
        c.fill_rect(0.0, 0.0, 4.0, 4.0);
    });
    assert_eq!(faults, [Fault::ClipsTooDeep]);
    screen.picture().assert_blocks("KK K.");
}
