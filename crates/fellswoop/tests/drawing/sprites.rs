//! Sprites: which pixels they cover, and which texels they read.

use std::f32::consts::FRAC_PI_2;

use fellswoop::{Anchor, Bank, Cell, Color, Fault, ResourceError, Sprite};
use kurbo::{Affine, Point};

use crate::{
    harness::{samples::*, *},
    reference::{self, over},
};

/// Texels are rounded when premultiplied, mixed across, mixed down, and tinted.
pub const SAMPLING: f64 = 2.5;

/// The browser anti-aliases a sprite that is both slanted and smoothed.
fn has_hard_edges(angle: f32, smooth: bool) -> bool {
    !(is_player() && smooth && (2.0 * angle).sin().abs() > 1e-6)
}

#[test]
fn sprites_of_every_kind_match_the_reference() {
    for_seeds(300, |rng| {
        let [width, height] = rng.pick(&[[3, 5], [16, 16], [37, 21], [70, 40]]);
        let (bank, smooth) = (random_bank(rng, width, height), rng.bool());
        let sprite = random_sprite(rng, 60.0, 40.0);
        // Near the corner where four tiles meet.
        let mut camera = rng
            .pick(&[Affine::IDENTITY, Affine::IDENTITY, Affine::scale(1.37), Affine::rotate(0.3)])
            .then_translate((225.0, 10.0).into());
        let picture = draw(290, 60, |c| {
            camera = reference::set_transform(c, camera);
            c.set_image_smoothing_enabled(smooth);
            c.draw_sprite(&bank, sprite);
        });
        let to_world = camera.inverse();
        let tolerance = SAMPLING + browser_smoothing(smooth);
        let expected = |at| reference::sprite(&bank, sprite, to_world * at, smooth);
        let [xx, yx, ..] = camera.as_coeffs();
        if has_hard_edges(sprite.rotation + yx.atan2(xx) as f32, smooth) {
            picture.assert_sampled(tolerance, expected);
        } else {
            picture.assert_sampled_within(tolerance, expected);
        }
    });
}

#[test]
fn overlapping_sprites_blend_in_order() {
    for_seeds(12, |rng| {
        let (bank, smooth) = (random_bank(rng, 19, 13), rng.bool());
        let sprites = (0..25).map(|_| random_sprite(rng, 60.0, 40.0));
        let sprites = batch(&bank, sprites.filter(|s| has_hard_edges(s.rotation, smooth)));
        let picture = draw(60, 40, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.draw_batch(&sprites);
        });
        // Each translucent layer adds its own rounding, and fades that of those below.
        picture.assert_sampled(2.0 * SAMPLING + browser_smoothing(smooth), |at| {
            let layers = sprites.iter().map(|&sprite| reference::sprite(&bank, sprite, at, smooth));
            layers.fold([0.0; 4], |below, layer| over(layer, below))
        });
    });
}

#[test]
fn quarter_turns_and_flips_only_rearrange_pixels() {
    let texel = |x: u32, y: u32| Color::rgb(x as u8 * 100, y as u8 * 60, 7);
    let bank = Bank::grid(&image(3, 5, texel), 3, 5).unwrap();
    let flips = pairs(&[1.0, -1.0], &[1.0, -1.0]);
    let looks = pairs(&flips, &[false, true]);
    for_each(pairs(&[-1_i16, 0, 1, 2, 3, 4, 5], &looks), |(turns, ((flip_x, flip_y), smooth))| {
        let picture = draw(12, 12, |c| {
            c.set_image_smoothing_enabled(smooth);
            let sprite = Sprite::new(0, 6.0, 6.0).scaled(flip_x, flip_y);
            c.draw_sprite(&bank, sprite.rotated(f32::from(turns) * FRAC_PI_2));
        });
        let moved = |(x, y): (u32, u32)| {
            let center = [(x as f32 + 0.5) * flip_x, (y as f32 + 0.5) * flip_y];
            let [across, down] = (0..turns.rem_euclid(4)).fold(center, |[x, y], _| [-y, x]);
            ([(6.0 + across) as u32, (6.0 + down) as u32, 1, 1], texel(x, y))
        };
        let texels = pairs(&[0, 1, 2], &[0, 1, 2, 3, 4]);
        picture.assert_rects(&texels.into_iter().map(moved).collect::<Vec<_>>());
    });
}

/// An odd cell that turns about its middle puts every pixel's centre on a texel's edge.
#[test]
fn a_cell_turned_about_its_middle_loses_and_doubles_no_pixel() {
    let bank = Bank::grid(&image(3, 5, |x, y| Color::rgb((y * 3 + x) as u8, 0, 0)), 3, 5).unwrap();
    for_each(pairs(&[0.0, 1.0, 2.0, 3.0], &[1.0, -1.0]), |(turns, flip)| {
        let picture = draw(12, 12, |c| {
            c.set_image_smoothing_enabled(false);
            let sprite = Sprite::new(0, 6.0, 6.0).anchored(Anchor::CENTER).scaled(flip, 1.0);
            c.draw_sprite(&bank, sprite.rotated(turns * FRAC_PI_2));
        });
        let drawn = picture.pixels().map(|(x, y)| picture.at(x, y)).filter(|color| color[3] > 0.0);
        let mut numbers: Vec<_> = drawn.map(|color| (color[0] * 255.0).round() as u32).collect();
        numbers.sort_unstable();
        assert_eq!(numbers, Vec::from_iter(0..15));
    });
}

#[test]
fn neighbours_show_no_seam_and_no_color_from_another_cell() {
    // A translucent cell shows an overlap as well as a gap.
    let glass = Color::rgba(0, 255, 0, 128);
    let is_middle = |x: u32, y: u32| x / 16 == 1 && y / 16 == 1;
    let sheet = image(48, 48, |x, y| if is_middle(x, y) { glass } else { RED });
    let bank = Bank::grid(&sheet, 16, 16).unwrap();
    let map = tile_map(&bank, 80, 80, |_, _| 4);
    let place = |i: u16| Sprite::new(4, f32::from(i % 80 * 16), f32::from(i / 80 * 16));
    let sprites = batch(&bank, (0..6400).map(place));

    let cameras = pairs(&[0.3, 0.5, 1.0, 1.37, 1.5, 2.0], &[0.0, 0.3, FRAC_PI_2, FRAC_PI_2 / 2.0]);
    let ways = pairs(&["map", "sprites"], &[false, true]);
    for_each(pairs(&cameras, &ways), |((zoom, angle), (way, smooth))| {
        if way == "sprites" && !has_hard_edges(angle, smooth) {
            return;
        }
        let picture = draw(270, 70, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.translate(135.5, 35.5);
            c.rotate(angle);
            c.scale(zoom, zoom);
            c.translate(-640.0, -640.0);
            if way == "map" { c.draw_tile_map(&map) } else { c.draw_batch(&sprites) }
        });
        picture.assert_each(0.5, |_, _| premultiplied(glass));
    });
}

#[test]
fn a_sprite_with_no_area_or_no_place_draws_nothing() {
    let cells = [Cell::new(0, 0, 4, 4), Cell::new(1, 1, 0, 2), Cell::new(4, 4, 0, 0)];
    let bank = Bank::from_cells(&image(4, 4, |_, _| RED), cells).unwrap();
    let whole = Sprite::new(0, 3.5, 3.5);
    let nothings = [
        whole.scaled(0.0, 0.0).rotated(1.0),
        whole.scaled(0.0, 2.0).rotated(FRAC_PI_2 / 2.0),
        whole.scaled(2.0, 0.0),
        Sprite { cell: 1, ..whole },
        Sprite { cell: 2, ..whole }.scaled(9.0, 9.0),
        Sprite { x: f32::NAN, ..whole },
        Sprite { y: f32::NAN, ..whole }.scaled(2.0, 2.0),
        Sprite { x: f32::NEG_INFINITY, ..whole },
        Sprite { x: 4_294_967_296.0, ..whole },
        whole.scaled(f32::INFINITY, 1.0),
        whole.rotated(f32::NAN),
    ];
    for_each(pairs(&nothings, &[false, true]), |(sprite, smooth)| {
        let picture = draw(8, 8, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.draw_sprite(&bank, sprite);
            c.draw_batch(&batch(&bank, [sprite]));
        });
        picture.assert_blank();
    });
}

#[test]
fn a_huge_sprite_costs_only_the_target() {
    let bank = Bank::grid(&art("RG BW"), 2, 2).unwrap();
    for_each(
        pairs(&[5e5, 1e9], &[(0.0, "RG BW"), (FRAC_PI_2, "BR WG")]),
        |(scale, (angle, art))| {
            let picture = draw(64, 64, |c| {
                c.set_image_smoothing_enabled(false);
                let sprite = Sprite::new(0, 32.0, 32.0).anchored(Anchor::CENTER);
                c.draw_sprite(&bank, sprite.scaled(scale, scale).rotated(angle));
            });
            picture.assert_blocks(art);
        },
    );
}

#[test]
fn smoothing_gives_white_no_dark_fringe() {
    let shape = art(".... .WW. .W.. ....");
    let bank = Bank::grid(&shape, 4, 4).unwrap();
    let picture = draw(90, 45, |c| {
        c.draw_image_scaled(&shape, [0.0, 0.0, 41.0, 41.0]);
        c.draw_sprite(&bank, Sprite::new(0, 55.0, 0.0).scaled(9.0, 9.0).rotated(0.2));
    });
    picture.assert_each(0.0, |x, y| [picture.alpha(x, y); 4]);
    assert_near(picture.ink(), 3.0 * (10.25 * 10.25 + 81.0), 2.0);
}

#[test]
fn painters_order_holds_across_forty_images_shapes_and_text() {
    let color = |i: u32| Color::rgb(i as u8 * 2, 255 - i as u8, 9);
    let picture = draw(120, 4, |c| {
        c.add_font(&block_font());
        c.set_font("4px Block");
        // Each draw covers all but one column of the last.
        for i in 0..120 {
            c.set_fill(color(i));
            match i % 3 {
                0 => {
                    let bank = Bank::grid(&image(4, 4, |_, _| color(i)), 4, 4).unwrap();
                    c.draw_sprite(&bank, Sprite::new(0, i as f32, 0.0));
                }
                1 => c.fill_rect(i as f32, 0.0, 4.0, 4.0),
                _ => c.fill_text("A", i as f32, 3.0),
            }
        }
    });
    picture.assert_each(0.0, |x, _| premultiplied(color(x)));
}

#[test]
fn a_change_of_state_between_sprites_applies_to_the_later_one() {
    let (bank, other) = (swatches(1), Bank::grid(&art("B"), 1, 1).unwrap());
    let picture = draw(5, 1, |c| {
        c.draw_sprite(&bank, Sprite::new(0, 0.0, 0.0));
        c.translate(1.0, 0.0);
        c.draw_sprite(&bank, Sprite::new(0, 0.0, 0.0));
        c.draw_sprite(&other, Sprite::new(0, 1.0, 0.0));
        c.set_global_alpha(0.2);
        c.draw_sprite(&other, Sprite::new(0, 2.0, 0.0));
        clip_rect(c, [-1.0, 0.0, 4.0, 1.0]);
        c.draw_sprite(&other, Sprite::new(0, 3.0, 0.0));
    });
    let faint = BLUE.with_alpha(0.2);
    picture.assert_rects(&[([0, 0, 2, 1], RED), ([2, 0, 1, 1], BLUE), ([3, 0, 1, 1], faint)]);
}

#[test]
fn an_unknown_cell_is_reported_and_the_other_sprites_are_drawn() {
    let (bank, mut screen) = (swatches(1), Screen::new(3, 1));
    let sprites = [(0, 0.0), (4, 1.0), (2, 2.0)].map(|(cell, x)| Sprite::new(cell, x, 0.0));
    let faults = screen.faults(|c| {
        c.draw_sprite(&bank, sprites[1]);
        c.draw_batch(&batch(&bank, sprites));
    });
    assert_eq!(faults, vec![Fault::Resource(ResourceError::UnknownCell { cell: 4, cells: 4 }); 2]);
    screen.picture().assert_blocks("R.B");
}

#[test]
fn a_sprite_far_from_the_origin_lands_exactly_under_the_camera() {
    let bank = Bank::grid(&art("RG BW"), 2, 2).unwrap();
    for_each(pairs(&[1.0, 2.0], &[false, true]), |(scale, smooth)| {
        let sprite = Sprite::new(0, 5e6 + 1.0, -5e6).scaled(scale, scale);
        let picture = draw(6, 4, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.translate(-5e6, 5e6);
            c.draw_sprite(&bank, sprite);
        });
        let in_world = |at: Point| Point::new(at.x + 5e6, at.y - 5e6);
        picture
            .assert_sampled(SAMPLING, |at| reference::sprite(&bank, sprite, in_world(at), smooth));
    });
}
