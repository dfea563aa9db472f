//! Images that are recorded once.

use fellswoop::{Bank, Color, Fault, Image, Pattern, Repetition, ResourceError, Sprite};

use crate::{
    harness::{samples::*, *},
    scenes::{HEIGHT, WIDTH, random_state},
};

fn baked(letters: &str) -> Image {
    let source = art(letters);
    Image::bake(source.width(), source.height(), |c| c.draw_image(&source, 0.0, 0.0)).unwrap()
}

#[test]
fn half_red_in_a_bake_lands_on_white_as_if_drawn_directly_and_the_right_way_up() {
    let bake = Image::bake(2, 2, |c| paint_rect(c, [0.0, 0.0, 1.0, 1.0], RED.with_alpha(0.5)));
    let picture = draw(2, 2, |c| {
        paint_rect(c, [0.0, 0.0, 2.0, 2.0], Color::WHITE);
        c.draw_image(&bake.unwrap(), 0.0, 0.0);
    });
    picture
        .assert_rects(&[([0, 0, 2, 2], Color::WHITE), ([0, 0, 1, 1], Color::rgb(255, 127, 127))]);
}

#[test]
fn a_bake_has_the_bytes_of_drawing_directly() {
    for_seeds(10, |rng| {
        let stock = Stock::new(rng);
        let scene = |c: &mut fellswoop::Canvas| {
            let rng = &mut rng.clone();
            for _ in 0..20 {
                c.save();
                random_state(c, rng, &stock);
                c.fill_rect(0.0, 0.0, 80.0, 50.0);
                c.draw_image(&stock.bake, 0.0, 0.0);
                c.restore();
            }
        };
        let bake = Image::bake(WIDTH, HEIGHT, scene).unwrap();
        draw(WIDTH, HEIGHT, |c| c.draw_image(&bake, 0.0, 0.0))
            .assert_same(&draw(WIDTH, HEIGHT, scene));
    });
}

#[test]
fn a_bake_neither_sees_nor_changes_the_canvass_state() {
    let bake = Image::bake(1, 1, |c| {
        c.fill_rect(0.0, 0.0, 1.0, 1.0);
        c.restore();
        c.set_fill(BLUE);
        c.translate(9.0, 9.0);
    });
    let picture = draw(3, 1, |c| {
        c.save();
        c.set_fill(RED);
        c.translate(1.0, 0.0);
        c.draw_image(&bake.unwrap(), 0.0, 0.0);
        c.fill_rect(1.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks(".KR");
}

#[test]
fn a_bake_serves_as_a_bank_a_tile_set_and_a_pattern() {
    let bank = || Bank::grid(&baked("RG"), 1, 1).unwrap();
    let picture = draw(2, 3, |c| {
        c.draw_tile_map(&tile_map(&bank(), 2, 1, |column, _| 1 - column));
        c.draw_sprite(&bank(), Sprite::new(1, 0.0, 1.0));
        c.set_fill(&Pattern::new(&baked("BW"), Repetition::Repeat));
        c.fill_rect(0.0, 2.0, 2.0, 1.0);
    });
    picture.assert_blocks("GR G. BW");
}

#[test]
fn a_bake_that_was_first_out_of_view_is_there_in_a_later_frame() {
    let (bake, mut screen) = (baked("RG"), Screen::new(2, 1));
    screen.draw(|c| c.draw_image(&bake, 50.0, 0.0)).assert_blank();
    screen.draw(|c| c.draw_image(&bake, 0.0, 0.0)).assert_blocks("RG");
}

#[test]
fn reading_a_bake_gives_straight_alpha_and_leaves_the_canvas_alone() {
    let glass = Color::rgba(255, 0, 255, 51);
    let bake = Image::bake(2, 1, |c| paint_rect(c, [1.0, 0.0, 1.0, 1.0], glass)).unwrap();
    assert_eq!(bake.pixels(), Err(ResourceError::Baked));

    let mut screen = Screen::new(2, 1);
    screen.flush(|c| c.translate(1.0, 0.0));
    assert_eq!(screen.read_image(&bake).pixels().unwrap(), [Color::TRANSPARENT, glass]);
    screen.draw(|c| c.fill_rect(0.0, 0.0, 1.0, 1.0)).assert_blocks(".K");
}

#[test]
fn a_fault_within_a_bake_is_reported_where_the_bake_is_drawn() {
    let bake = Image::bake(1, 1, |c| c.draw_surface(0, 0.0, 0.0)).unwrap();
    let mut screen = Screen::new(1, 1);
    screen.canvas.begin_path();
    let [skipped] = &screen.flush(|c| c.draw_image(&bake, 0.0, 0.0)).skipped[..] else { panic!() };
    assert_eq!((skipped.offset, &skipped.fault), (1, &Fault::SurfaceInBake));
}

/// Drawing each level anew for each use would take 2⁶⁰ draws.
#[test]
fn a_bake_is_drawn_once_however_often_it_is_used() {
    let deepest = (0..60).fold(art("G"), |inner, _| {
        Image::bake(1, 1, |c| (0..2).for_each(|_| c.draw_image(&inner, 0.0, 0.0))).unwrap()
    });
    draw(1, 1, |c| c.draw_image(&deepest, 0.0, 0.0)).assert_blocks("G");
}
