//! The same frame draws the same picture as on the CPU.

use fastrand::Rng;
use fellswoop::{Bank, Canvas, Cell, Color, Image, Pattern, Repetition, Sprite, TileMap};

use crate::{
    harness::{samples::*, *},
    scenes::{HEIGHT, WIDTH, random_draw},
    sprites::SAMPLING,
};

/// On the CPU, and on the GPU.
fn both(width: u32, height: u32, record: impl Fn(&mut Canvas)) -> [Picture; 2] {
    assert!(is_gpu(), "name a back end, or both are the CPU");
    [Screen::on_cpu(width, height, 1, None), Screen::new(width, height)]
        .map(|mut screen| screen.draw(&record))
}

fn noise(width: u32, height: u32) -> Image {
    let rng = &mut Rng::with_seed(0);
    image(width, height, |_, _| random_color(rng))
}

#[test]
#[ignore = "needs a GPU"]
fn nearest_sprites_on_whole_pixels_are_within_two_levels() {
    for_seeds(20, |rng| {
        let bank = random_bank(rng, 19, 13);
        let mut sprite = |_| {
            let [x, y] = [rng.between(-20.0, 200.0), rng.between(-20.0, 90.0)].map(f32::round);
            let tint = [Color::WHITE, random_color(rng)][rng.usize(..2)];
            Sprite::new(rng.u32(..4), x, y)
                .scaled(rng.pick(&[1.0, 1.0, -1.0, 2.0]), 1.0)
                .tinted(tint)
        };
        let (crowd, loose) =
            (batch(&bank, (0..150).map(&mut sprite)), Vec::from_iter((0..50).map(sprite)));
        let [cpu, gpu] = both(200, 90, |c| {
            c.set_image_smoothing_enabled(false);
            c.draw_batch(&crowd);
            loose.iter().for_each(|&sprite| c.draw_sprite(&bank, sprite));
        });
        gpu.assert_close(&cpu, 2.0);
    });
}

/// Each is within `SAMPLING` of the exact picture. But a rasteriser moves corners by up to 1/512
/// pixel, so a few centres along thousands of pixels of turned edges fall on the other side.
#[test]
#[ignore = "needs a GPU"]
fn any_draw_in_any_state_is_alike() {
    for_seeds(300, |rng| {
        let stock = Stock::new(rng);
        let backdrop = random_color(rng);
        let [cpu, gpu] = both(WIDTH, HEIGHT, |c| {
            paint_rect(c, [0.0, 0.0, WIDTH as f32, HEIGHT as f32], backdrop);
            random_draw(c, &mut rng.clone(), &stock);
        });
        let unlike = gpu.count_unlike(&cpu, 2.0 * SAMPLING);
        if unlike > 20 {
            gpu.assert_close(&cpu, 2.0 * SAMPLING);
        }
    });
}

/// Pages are 2,048 texels a side, and each of these views has the corner where four pieces meet.
#[test]
#[ignore = "needs a GPU"]
fn a_picture_larger_than_a_page_shows_no_cut() {
    let mut large = noise(2100, 2070);
    let bake = Image::bake(2100, 2070, |c| {
        c.draw_image(&large, 0.0, 0.0);
        circle(c, 2047.0, 2047.0, 9.0);
        c.fill();
    });
    let bank = Bank::from_cells(&large, [Cell::new(2035, 2035, 24, 24)]).unwrap();
    let (bake, map) =
        (bake.unwrap(), tile_map(&bank, 9, 9, |x, y| [0, TileMap::EMPTY][(x * y % 2) as usize]));
    let crowd = batch(
        &bank,
        (0..20_u8).map(|i| Sprite::new(0, f32::from(i % 5 * 24), f32::from(i / 5 * 24))),
    );
    let draws: [&dyn Fn(&mut Canvas); 5] = [
        &|c| c.draw_image(&large, -2030.0, -2030.0),
        &|c| c.draw_image(&bake, -2030.0, -2030.0),
        &|c| c.draw_batch(&crowd),
        &|c| c.draw_tile_map(&map),
        &|c| {
            c.translate(-2030.0, -2030.0);
            c.set_fill(&Pattern::new(&large, Repetition::Repeat));
            c.fill_rect(2030.0, 2030.0, 200.0, 200.0);
        },
    ];
    for_each(
        pairs(&[0, 1, 2, 3, 4], &[(1.0, false), (2.5, true), (0.25, false)]),
        |(index, (zoom, smooth))| {
            let [cpu, gpu] = both(60, 50, |c| {
                c.set_image_smoothing_enabled(smooth);
                c.scale(zoom, zoom);
                draws[index](c);
            });
            assert!(cpu.ink() > 100.0);
            gpu.assert_close(&cpu, SAMPLING);
        },
    );

    let mut screen = Screen::new(2, 2);
    drop((bake.clone(), bank, map, crowd));
    screen.flush(|c| c.draw_image(&large, 0.0, 0.0));
    large.write(Cell::new(2047, 2047, 2, 2), &[RED, GREEN, BLUE, Color::WHITE]).unwrap();
    screen.draw(|c| c.draw_image(&large, -2047.0, -2047.0)).assert_blocks("RG BW");
    let [on_cpu, on_gpu] = [Screen::on_cpu(1, 1, 1, None), screen].map(|mut screen| {
        let pixels = screen.read_image(&bake);
        Screen::on_cpu(2100, 2070, 1, None).draw(|c| c.draw_image(&pixels, 0.0, 0.0))
    });
    on_gpu.assert_close(&on_cpu, ROUNDING);
}

#[test]
#[ignore = "needs a GPU"]
fn shadows_clips_and_layers_may_be_larger_than_a_page() {
    let [cpu, gpu] = both(80, 40, |c| {
        c.begin_surface(0, 2200, 40);
        paint_rect(c, [0.0, 0.0, 2200.0, 30.0], BLUE);
        polyline(c, &[[0.0, 0.0], [2200.0, 8.0], [2200.0, 40.0], [0.0, 33.0]]);
        c.clip();
        c.set_shadow_color(GREEN);
        c.set_shadow_blur(4.0);
        c.fill_rect(0.0, 12.0, 2200.0, 3.0);
        c.set_global_composite_operation("destination-atop");
        polyline(c, &[[0.0, 2.0], [2200.0, 10.0], [2200.0, 36.0]]);
        c.fill();
        c.end_surface();
        c.draw_surface(0, -2010.0, 0.0);
    });
    assert!(cpu.ink() > 1000.0);
    gpu.assert_close(&cpu, 2.0 * SAMPLING);
}

/// More than one sheet holds, and more than may wait to be read.
#[test]
#[ignore = "needs a GPU"]
fn many_shadows_and_clips_keep_their_places() {
    let [cpu, gpu] = both(900, 700, |c| {
        let rng = &mut Rng::with_seed(0);
        c.set_shadow_color(BLUE);
        c.set_shadow_offset_x(3.0);
        for i in 0..40 {
            c.save();
            circle(c, 450.0, 350.0, 420.0 - 9.0 * i as f32);
            c.clip();
            paint_rect(c, [0.0, 0.0, 900.0, 700.0], random_color(rng).with_alpha(1.0));
            c.restore();
        }
    });
    gpu.assert_close(&cpu, 2.0 * SAMPLING);
}
