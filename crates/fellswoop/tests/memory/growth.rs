//! Large scenes fit their budget, and long runs settle.

use fellswoop::{Canvas, Color, Image, Pattern, Repetition, Sprite};

use crate::{
    harness::{samples::*, *},
    meter::Meter,
};

#[test]
fn a_million_sprites_take_under_100_mb_in_all() {
    let meter = Meter::new();
    for_each([0.0, 0.5], |rotation| {
        let usage = meter.measure(|| {
            let (rng, mut screen) = (&mut fastrand::Rng::with_seed(0), Screen::new(1280, 720));
            let mut sprites = fellswoop::Batch::new(&swatches(16));
            for _ in 0..1_000_000 {
                let (x, y) = (rng.between(0.0, 1280.0).round(), rng.between(0.0, 720.0).round());
                sprites.push(Sprite::new(rng.u32(..4), x, y).rotated(rotation));
            }
            assert_eq!(screen.flush(|c| c.draw_batch(&sprites)).skipped, []);
        });
        assert!(usage.peak < 100_000_000, "{usage:?}");
    });
}

#[test]
fn text_whose_size_changes_in_every_frame_stays_within_a_bound() {
    let meter = Meter::new();
    let mut screen = Screen::new(200, 100);
    let zoom = |c: &mut Canvas, frame: u16| {
        c.set_font(&format!("{}px sans-serif", 8.0 + f32::from(frame) * 0.0087));
        c.set_transform(1.0, f32::from(frame % 7) / 50.0, 0.0, 1.0, 0.0, 0.0);
        c.fill_text("Zoom 42", 0.0, 70.0);
    };
    // Kept for ever, the masks of these glyphs would take about 80 MB.
    let usage =
        meter.measure(|| (0..10_000).for_each(|frame| _ = screen.flush(|c| zoom(c, frame))));
    assert!(usage.peak < 40 << 20, "{usage:?}");

    screen.canvas.reset_transform();
    screen.canvas.clear_rect(0.0, 0.0, 200.0, 100.0);
    screen.draw(|c| zoom(c, 500)).assert_same(&draw(200, 100, |c| zoom(c, 500)));
}

#[test]
fn what_each_frame_makes_and_drops_is_freed() {
    let meter = Meter::new();
    fn sheet() -> Image {
        image(64, 64, |_, _| RED)
    }
    let frames: [(&str, Calls); 7] = [
        ("image", |c| c.draw_image(&sheet(), 0.0, 0.0)),
        ("reduced image", |c| c.draw_image_scaled(&sheet(), [0.0, 0.0, 9.0, 9.0])),
        ("bake", |c| {
            c.draw_image(
                &Image::bake(64, 64, |c| c.draw_image(&sheet(), 0.0, 0.0)).unwrap(),
                0.0,
                0.0,
            )
        }),
        ("tile map", |c| c.draw_tile_map(&tile_map(&swatches(32), 9, 9, |_, _| 0))),
        ("pattern", |c| {
            c.set_fill(&Pattern::new(&sheet(), Repetition::Repeat));
            c.fill_rect(0.0, 0.0, 9.0, 9.0);
        }),
        ("gradient and dashes", |c| {
            let mut fade = c.create_conic_gradient(0.0, 0.0, 0.0);
            fade.add_color_stop(0.0, Color::WHITE);
            c.set_stroke(&fade);
            c.set_line_dash(&[1.0, 2.0]);
            c.stroke_rect(0.0, 0.0, 9.0, 9.0);
        }),
        ("font", |c| c.add_font(&block_font())),
    ];
    for_each(frames, |(_, frame)| {
        let mut screen = Screen::new(16, 16);
        let mut run = |frames| meter.measure(|| (0..frames).for_each(|_| _ = screen.flush(frame)));
        run(20);
        let usage = run(300);
        assert!(usage.kept < 1000, "{usage:?}");
    });
}
