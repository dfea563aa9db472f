//! What shares a draw call, and what the report says of that which does not.

use fastrand::Rng;
use fellswoop::{
    Break, Canvas, DataTransform, GradientShape, Image, Pattern, Repetition, Sprite, TileMap,
};

use crate::harness::{samples::*, *};

fn breaks(record: impl FnOnce(&mut Canvas)) -> Vec<Break> {
    let mut screen = Screen::new(200, 100);
    let report = screen.flush(|c| {
        c.clear_rect(0.0, 0.0, 200.0, 100.0);
        paint_rect(c, [0.0, 0.0, 200.0, 100.0], BLUE);
        record(c);
    });
    assert_eq!(report.draw_calls, report.breaks.len() + 1);
    report.breaks.clone()
}

fn dot(c: &mut Canvas) {
    c.fill_rect(3.0, 3.0, 9.0, 9.0);
}

#[test]
#[ignore = "needs a GPU"]
fn sprites_of_many_images_shapes_paths_text_and_paints_are_one_call() {
    let rng = &mut Rng::with_seed(0);
    let fade =
        gradient(GradientShape::Conic { angle: 0.0, x: 9.0, y: 9.0 }, &[(0.0, RED), (1.0, BLUE)]);
    let causes = breaks(|c| {
        for _ in 0..40 {
            let bank = random_bank(rng, 16, 16);
            c.draw_sprite(&bank, Sprite::new(0, 5.0, 5.0));
            c.draw_sprite(&bank, random_sprite(rng, 200.0, 100.0));
            c.draw_batch(&batch(&bank, [random_sprite(rng, 200.0, 100.0); 5]));
            c.draw_image_scaled(bank.image(), [0.5, 0.5, 70.0, 9.0]);
            c.set_fill(&fade);
            c.fill_text("Hi", 20.0, 20.0);
            c.set_fill(&Pattern::new(bank.image(), Repetition::Repeat));
            circle(c, 50.0, 50.0, 9.0);
            c.fill();
            c.stroke_polyline(&[[0.0, 0.0], [90.0, 70.0], [200.0, 0.0]], &DataTransform::IDENTITY);
            c.save();
            clip_rect(c, [4.0, 4.0, 4.0, 4.0]);
            dot(c);
            c.restore();
        }
    });
    assert_eq!(causes, []);
}

#[test]
#[ignore = "needs a GPU"]
fn a_batch_is_one_call_and_so_are_all_the_layers_of_a_map() {
    let bank = swatches(16);
    let (crowd, map) =
        (batch(&bank, [Sprite::new(0, 0.0, 0.0); 10_000]), TileMap::new(&bank, 50, 50, 3).unwrap());
    assert_eq!(breaks(|c| c.draw_batch(&crowd)), []);
    assert_eq!(breaks(|c| c.draw_tile_map(&map)), []);
    let causes = breaks(|c| {
        c.draw_tile_map(&map);
        dot(c);
        c.draw_batch(&crowd);
        dot(c);
    });
    assert_eq!(causes, [Break::TileMap, Break::Batch, Break::Batch]);
}

#[test]
#[ignore = "needs a GPU"]
fn each_break_has_its_reason_and_many_of_a_kind_share_one() {
    let lighter = breaks(|c| {
        dot(c);
        c.set_global_composite_operation("lighter");
        (0..50).for_each(|_| dot(c));
    });
    assert_eq!(lighter, [Break::Operation]);

    let glows = breaks(|c| {
        c.set_shadow_color(RED);
        c.set_shadow_blur(6.0);
        (0..50).for_each(|_| dot(c));
    });
    assert_eq!(glows, [Break::Shadow; 3], "drawn, blurred across, blurred down");

    let clips = breaks(|c| {
        for _ in 0..50 {
            c.save();
            circle(c, 5.0, 5.0, 4.0);
            c.clip();
            dot(c);
            c.restore();
        }
    });
    assert_eq!(clips, [Break::Clip]);

    let baked = |width| breaks(|c| c.draw_image(&Image::bake(width, 20, dot).unwrap(), 0.0, 0.0));
    assert_eq!(baked(20), [Break::Surface]);
    assert_eq!(baked(3000), [Break::LargePicture, Break::Surface]);
}
