//! Once buffers have grown, a frame in which things move allocates nothing, or nothing that grows
//! with the scene.

use fastrand::Rng;
use fellswoop::{Canvas, DataTransform, FillRule, Font, GradientShape, Lattice, Sprite, TileMap};

use crate::{
    harness::{samples::*, *},
    meter::{Meter, Usage},
};

const WIDTH: u32 = 400;
const HEIGHT: u32 = 150;
/// A buffer may grow while things crowd together in a new way, but not once the motion repeats.
const PERIOD: u16 = 4;

/// Draws one thing at the origin.
type Thing<'a> = &'a dyn Fn(&mut Canvas);

/// What recording and what drawing use, in each frame of the motion's third period.
fn steady(meter: &Meter, threads: usize, things: u16, thing: Thing<'_>) -> Vec<[Usage; 2]> {
    let mut screen = Screen::with_threads(WIDTH, HEIGHT, threads);
    let frames = (0..3 * PERIOD).map(|frame| {
        let (c, rng) = (&mut screen.canvas, &mut Rng::with_seed(0));
        let recording = meter.measure(|| {
            for _ in 0..things {
                c.save();
                let moved = f32::from(frame % PERIOD) * rng.between(-3.0, 3.0);
                c.translate(
                    rng.between(0.0, WIDTH as f32) + moved,
                    rng.between(0.0, HEIGHT as f32),
                );
                thing(c);
                c.restore();
            }
        });
        [recording, meter.measure(|| assert_eq!(screen.flush(|_| {}).skipped_count, 0))]
    });
    frames.collect::<Vec<_>>().split_off(2 * usize::from(PERIOD))
}

fn glow(c: &mut Canvas) {
    c.set_shadow_color("cyan");
    c.set_shadow_blur(8.0);
    polyline(c, &[[0.0, 0.0], [9.0, 2.0], [4.0, 11.0]]);
    c.stroke();
}

#[test]
fn sprites_tile_maps_and_simple_shapes_allocate_nothing() {
    let meter = Meter::new();
    let rng = &mut Rng::with_seed(0);
    let (bank, bake) = (random_bank(rng, 16, 16), Stock::new(rng).bake);
    let sprites = batch(&bank, (0..20).map(|_| random_sprite(rng, 50.0, 50.0)));
    let map = tile_map(&bank, 4, 3, |x, y| x + y);
    let lattice = Lattice { column_step: 16.0, row_step: [-8.0, 8.0], stagger: 0.0 };
    let mut diamonds = TileMap::on_lattice(&sprites, lattice, 3, 3, 1).unwrap();
    diamonds.set_row(0, 0, 1, &[0, 1, 2]).unwrap();
    let font = Font::from_grid("Grid", &bank, "abc").unwrap();
    let things: [(&str, Thing<'_>); 12] = [
        ("lattice", &|c| c.draw_tile_map(&diamonds)),
        ("bitmap text", &|c| {
            c.add_font(&font);
            c.set_font("16px Grid");
            c.fill_text("a cab", 0.0, 0.0);
        }),
        ("sprite", &|c| c.draw_sprite(&bank, Sprite::new(1, 0.0, 0.0))),
        ("turned sprite", &|c| {
            c.draw_sprite(&bank, Sprite::new(1, 0.0, 0.0).rotated(1.0).tinted(RED))
        }),
        ("small sprite", &|c| c.draw_sprite(&bank, Sprite::new(1, 0.0, 0.0).scaled(0.2, 0.2))),
        ("batch", &|c| c.draw_batch(&sprites)),
        ("tile map", &|c| c.draw_tile_map(&map)),
        ("small tile map", &|c| {
            c.scale(0.1, 0.1);
            c.draw_tile_map(&map);
        }),
        ("image", &|c| c.draw_image(&bake, 0.0, 0.0)),
        ("rectangle", &|c| {
            c.set_fill("rgba(10, 20, 30, 0.5)");
            c.fill_rect(0.0, 0.0, 9.0, 9.0);
        }),
        ("circle", &|c| {
            circle(c, 0.0, 0.0, 6.0);
            c.fill();
            c.stroke();
        }),
        ("series", &|c| c.fill_circles(&[[0.0; 2]; 4], &[2.0], &[RED], &DataTransform::IDENTITY)),
    ];
    for_each(things.map(|(name, _)| name).into_iter().enumerate(), |(index, _)| {
        for usages in steady(&meter, 1, 100, things[index].1) {
            assert_eq!(usages.map(|usage| usage.allocations), [0, 0], "recording and drawing");
        }
    });
}

#[test]
fn other_draws_record_without_allocating_and_draw_with_a_count_that_does_not_grow() {
    let meter = Meter::new();
    let stock = Stock::new(&mut Rng::with_seed(0));
    let line = GradientShape::Linear { x0: 0.0, y0: 0.0, x1: 9.0, y1: 0.0 };
    let fade = gradient(line, &[(0.0, RED), (1.0, BLUE)]);
    let things: [(&str, Thing<'_>); 7] = [
        ("path", &|c| c.fill_path(&stock.path, FillRule::EvenOdd)),
        ("dashes", &|c| {
            c.set_line_dash(&[4.0, 2.0]);
            c.begin_path();
            c.round_rect(0.0, 0.0, 20.0, 12.0, &[3.0]);
            c.stroke();
        }),
        ("text", &|c| {
            c.set_font("bold 12px sans-serif");
            c.measure_text("d\u{e9}j\u{e0} vu");
            c.fill_text("d\u{e9}j\u{e0} vu", 0.0, 0.0);
            c.stroke_text("42", 0.0, 0.0);
        }),
        ("clip", &|c| {
            circle(c, 0.0, 0.0, 9.0);
            c.clip();
            c.fill_rect(0.0, 0.0, 20.0, 20.0);
        }),
        ("gradient", &|c| {
            c.set_fill(&fade);
            c.fill_rect(0.0, 0.0, 9.0, 9.0);
        }),
        ("shadow", &glow),
        ("surface", &|c| {
            c.begin_surface(0, 8, 8);
            c.fill_rect(0.0, 0.0, 5.0, 5.0);
            c.end_surface();
            c.draw_surface(0, 0.0, 0.0);
        }),
    ];
    for_each(things.map(|(name, _)| name).into_iter().enumerate(), |(index, _)| {
        let [few, many] = [20, 200].map(|count| {
            let frames = steady(&meter, 1, count, things[index].1);
            assert!(frames.iter().all(|[recording, _]| recording.allocations == 0), "{frames:?}");
            frames.iter().map(|[_, drawing]| drawing.allocations).max()
        });
        assert!(many <= few, "{few:?} allocations grew to {many:?}");
    });
}

#[test]
fn threads_allocate_a_count_that_does_not_grow() {
    let meter = Meter::new();
    let bank = swatches(8);
    let thing = |c: &mut Canvas| {
        c.draw_sprite(&bank, Sprite::new(0, 0.0, 0.0).rotated(1.0));
        polyline(c, &[[0.0, 0.0], [9.0, 2.0], [4.0, 11.0]]);
        c.fill();
    };
    // Which thread gets which band varies, and its buffers with it: so the calmest frame counts.
    let [few, many] = [5000, 20_000].map(|count| {
        let frames = steady(&meter, 3, count, &thing);
        frames.iter().map(|[_, drawing]| drawing.allocations_on_all_threads).min().unwrap()
    });
    assert!(many <= few + 8 && few < 40, "{few} allocations, then {many}");
}

#[test]
fn an_edit_between_frames_copies_nothing() {
    let meter = Meter::new();
    let (mut picture, mut screen) = (image(256, 256, |_, _| RED), Screen::new(WIDTH, HEIGHT));
    let mut sprites = batch(&swatches(4), [Sprite::new(0, 0.0, 0.0); 1000]);
    let mut map = tile_map(&swatches(4), 100, 100, |_, _| 0);
    for frame in 0..6 {
        let usage = meter.measure(|| {
            picture.set_pixel(frame, frame * 40, GREEN).unwrap();
            sprites.edit(..).iter_mut().for_each(|sprite| sprite.y += 1.0);
            sprites.sort_by_key(|sprite| sprite.y);
            map.set(0, frame, 0, 1).unwrap();
            screen.flush(|c| {
                c.draw_tile_map(&map);
                c.draw_image(&picture, 0.0, 0.0);
                c.draw_batch(&sprites);
            });
        });
        assert!(frame < 2 || usage.allocations == 0, "{usage:?} in frame {frame}");
    }
}

#[test]
fn a_glow_costs_its_own_bounds_whatever_the_target() {
    let meter = Meter::new();
    let [small, large] = [[64, 64], [4096, 1024]].map(|[width, height]| {
        let mut screen = Screen::new(width, height);
        meter.measure(|| _ = screen.flush(|c| (0..60).for_each(|_| glow(c)))).peak
    });
    assert!(large < small + small / 10, "{small} bytes grew to {large}");
}

#[test]
fn palettes_that_change_in_every_frame_allocate_nothing() {
    let (meter, rng) = (Meter::new(), &mut Rng::with_seed(0));
    let mut palettes = [(); 3].map(|()| random_palette(rng, 16));
    let bank = random_indexed_bank(rng, 16, 16, &palettes[0]);
    let sprites =
        batch(&bank, (0..24).map(|i| Sprite::new(i % 8, 9.0, 9.0).with_palette(i as u8 % 3)));
    let (map, mut screen) = (tile_map(&bank, 4, 3, |x, y| x + y), Screen::new(WIDTH, HEIGHT));
    let allocations = [(); 8].map(|()| {
        let usage = meter.measure(|| {
            palettes.iter_mut().for_each(|palette| palette.cycle(1..=15, 1).unwrap());
            screen.flush(|c| {
                c.set_palettes(&palettes);
                c.draw_tile_map(&map);
                c.draw_batch(&sprites);
            });
        });
        usage.allocations
    });
    assert_eq!(allocations[3..], [0; 5]);
}
