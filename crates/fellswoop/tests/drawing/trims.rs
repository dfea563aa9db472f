//! Cells that have lost their transparent margins.

use fellswoop::{Anchor, Bank, Cell, Color, ResourceError, Sprite, TileMap, Trim};

use crate::{
    harness::{samples::*, *},
    reference,
    sprites::SAMPLING,
};

#[test]
fn a_trimmed_cell_is_drawn_as_the_whole_picture_would_be() {
    for_seeds(100, |rng| {
        let (left, top) = (rng.u32(..12), rng.u32(..9));
        let has_ink = |x, y| (left + 1..left + 8).contains(&x) && (top + 1..top + 5).contains(&y);
        let ink = |x, y| if has_ink(x, y) { random_color(rng) } else { Color::TRANSPARENT };
        let sheet = image(20, 14, ink);
        let trim = Trim { left, top, width: 20, height: 14 };
        let trimmed =
            Bank::from_trimmed_cells(&sheet, [(Cell::new(left, top, 9, 6), trim)]).unwrap();

        let sprite = Sprite { cell: 0, ..random_sprite(rng, 50.0, 40.0) };
        let smooth = rng.bool() && !(is_player() && sprite.rotation != 0.0);
        let others = std::iter::repeat_n(Sprite::new(0, -500.0, 0.0), 20);
        let picture = draw(70, 50, |c| {
            c.set_image_smoothing_enabled(smooth);
            match rng.bool() {
                true => c.draw_sprite(&trimmed, sprite),
                false => c.draw_batch(&batch(&trimmed, others.chain([sprite]))),
            }
        });
        let whole = Bank::grid(&sheet, 20, 14).unwrap();
        let tolerance = SAMPLING + browser_smoothing(smooth);
        picture.assert_sampled(tolerance, |at| reference::sprite(&whole, sprite, at, smooth));
    });
}

#[test]
fn a_batch_over_trimmed_cells_follows_its_edits() {
    let cell = |x| (Cell::new(x, 0, 1, 1), Trim { left: x, top: 0, width: 3, height: 1 });
    let bank = Bank::from_trimmed_cells(&art("RGB"), [0, 1, 2].map(cell)).unwrap();
    let mut crowd = batch(&bank, [Sprite::new(1, 0.0, 0.0); 40]);
    let mut screen = Screen::new(3, 1);
    let mut check = |crowd: &fellswoop::Batch, expected| {
        screen.flush(|c| c.clear_rect(0.0, 0.0, 3.0, 1.0));
        screen.draw(|c| c.draw_batch(crowd)).assert_blocks(expected);
    };
    check(&crowd, ".G.");
    crowd.set(20, Sprite::new(2, 0.0, 0.0));
    check(&crowd, ".GB");
    crowd.push(Sprite::new(2, 0.0, 0.0).scaled(-1.0, 1.0).anchored(Anchor::new(1.0, 0.0)));
    check(&crowd, "BGB");
    crowd.truncate(20);
    check(&crowd, ".G.");
    crowd.clear();
    crowd.push(Sprite::new(0, 0.0, 0.0));
    check(&crowd, "R..");
    let moved = (Cell::new(0, 0, 1, 1), cell(2).1);
    crowd.set_bank(&Bank::from_trimmed_cells(&art("W"), [moved]).unwrap());
    check(&crowd, "..W");
}

#[test]
fn a_cell_must_fit_within_what_it_was_trimmed_from() {
    let (cell, trim) = (Cell::new(0, 0, 2, 1), Trim { left: 2, top: 0, width: 3, height: 1 });
    let refused = Bank::from_trimmed_cells(&art("RG"), [(cell, trim)]).unwrap_err();
    assert_eq!(refused, ResourceError::OutsideTrim { cell, trim });
}

#[test]
fn maps_put_trimmed_tiles_where_they_belong() {
    let cell = |x| (Cell::new(x, 0, 1, 1), Trim { left: x, top: 1, width: 2, height: 2 });
    let bank = |letters| Bank::from_trimmed_cells(&art(letters), [0, 1].map(cell)).unwrap();
    let tiles = batch(&bank("RG"), [0, 1].map(|cell| Sprite::new(cell, 0.0, 0.0)));
    let lattice = fellswoop::Lattice { column_step: 2.0, row_step: [0.0, 2.0], stagger: 0.0 };
    for map in [TileMap::new(&bank("RG"), 2, 1, 1), TileMap::on_lattice(&tiles, lattice, 2, 1, 1)] {
        let mut map = map.unwrap();
        map.set_row(0, 0, 0, &[0, 1]).unwrap();
        draw(4, 2, |c| c.draw_tile_map(&map)).assert_blocks(".... R..G");
        map.set_bank(&bank("BW")).unwrap();
        draw(4, 2, |c| c.draw_tile_map(&map)).assert_blocks(".... B..W");
    }
}

#[cfg(feature = "sheets")]
#[test]
fn an_atlas_frame_that_is_rotated_trimmed_and_flipped_is_drawn_as_its_original() {
    let original = Bank::grid(&art("....... ....... ...RGB. ...WKR. ......."), 7, 5).unwrap();
    let json = r#"{"frames": {"hero": {"frame": {"x": 1, "y": 1, "w": 3, "h": 2}, "rotated": true,
        "trimmed": true, "spriteSourceSize": {"x": 3, "y": 2, "w": 3, "h": 2},
        "sourceSize": {"w": 7, "h": 5}, "pivot": {"x": 0.25, "y": 1}}}}"#;
    let page = fellswoop::encode_png(&art("GGGG GWRG GKGG GRBG GGGG")).unwrap();
    let files = fellswoop::Files::from_iter([("a.json", json.into()), ("a.png", page)]);
    let palette = fellswoop::Palette::new(b"WRGBWK".map(color_of)).unwrap();
    let sheets = [files.load_sheet("a.json"), files.load_indexed_sheet("a.json", Some(&palette))];
    let sheets = sheets.map(Result::unwrap);
    for_seeds(60, |rng| {
        let sheet = &sheets[rng.usize(..2)];
        let [across, down] = [(); 2].map(|()| rng.pick(&[1.0, -1.0, 3.0, -2.5]));
        let sprite = sheet.sprite(0, 20.0, 20.0).scaled(across, down);
        let sprite = sprite.rotated(rng.pick(&[0.0, std::f32::consts::FRAC_PI_2, 0.7]));
        let smooth = rng.bool() && !(is_player() && sprite.rotation == 0.7);
        let picture = draw(40, 40, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.draw_sprite(sheet.bank(), sprite);
        });
        let sprite = sprite.anchored(Anchor::new(0.25, 1.0));
        let tolerance = SAMPLING + browser_smoothing(smooth);
        picture.assert_sampled(tolerance, |at| reference::sprite(&original, sprite, at, smooth));
    });
}
