//! Random pictures that use everything, with sensible numbers.

use fastrand::Rng;
use fellswoop::{
    Canvas, CompositeOperation, DataTransform, FillRule, GradientShape, LineCap, LineJoin, Paint,
    Pattern, Repetition,
};

use crate::harness::{Random, samples::*};

/// Several tiles each way, and a multiple of no vector's length.
pub const WIDTH: u32 = 533;
pub const HEIGHT: u32 = 141;

/// Enough path segments, sprites and shadows for each stage to be shared among threads.
pub fn busy_scene(c: &mut Canvas, rng: &mut Rng) {
    let stock = Stock::new(rng);
    for _ in 0..50 {
        polyline(c, &[(); 50].map(|()| [rng.between(0.0, 60.0), rng.between(0.0, HEIGHT as f32)]));
        c.stroke();
    }
    let crowd = (0..5000).map(|_| random_sprite(rng, WIDTH as f32 / 2.0, HEIGHT as f32));
    c.draw_batch(&batch(&stock.bank, crowd));
    (0..120).for_each(|_| random_draw(c, rng, &stock));
}

/// One draw in a state of its own, which it does not leave behind.
pub fn random_draw(c: &mut Canvas, rng: &mut Rng, stock: &Stock) {
    c.save();
    random_state(c, rng, stock);
    random_figure(c, rng, stock);
    c.restore();
}

pub fn random_state(c: &mut Canvas, rng: &mut Rng, stock: &Stock) {
    let at = [rng.between(-60.0, WIDTH as f32), rng.between(-40.0, HEIGHT as f32)];
    let [x, y] = if rng.bool() { at.map(f32::round) } else { at };
    c.set_transform(1.0, 0.0, 0.0, 1.0, x, y);
    if rng.one_in(4) {
        c.rotate(rng.between(0.0, 7.0));
    }
    if rng.one_in(4) {
        let scale = rng.pick(&[0.1, 0.4, 1.37, 3.0]);
        c.scale(scale, scale * rng.pick(&[1.0, 1.0, -1.0, 0.6]));
    }
    while rng.one_in(6) {
        random_path(c, rng);
        c.clip();
    }
    with_random_paint(rng, stock, |paint| c.set_fill(paint));
    with_random_paint(rng, stock, |paint| c.set_stroke(paint));
    c.set_global_alpha(rng.pick(&[1.0, 1.0, 1.0, 0.6]));
    c.set_image_smoothing_enabled(rng.bool());
    c.set_line_width(rng.pick(&[0.3, 1.0, 2.0, 9.5]));
    c.set_line_cap(rng.pick(LineCap::ALL));
    c.set_line_join(rng.pick(LineJoin::ALL));
    c.set_line_dash(if rng.one_in(4) { &[7.0, 3.0, 1.0] } else { &[] });
    c.set_font(rng.pick(&["11px sans-serif", "bold 23px sans-serif", "120px sans-serif"]));
    if rng.one_in(10) {
        c.set_shadow_color(random_color(rng));
        c.set_shadow_blur(rng.pick(&[0.0, 3.0, 17.0]));
        c.set_shadow_offset_x(rng.between(-9.0, 9.0));
    }
    if rng.one_in(6) {
        let operation = rng.pick(CompositeOperation::ALL);
        c.set_global_composite_operation(operation);
        if operation.clears_beyond_source() {
            // Or little would be left of the picture.
            circle(c, 20.0, 20.0, 30.0);
            c.clip();
        }
    }
}

fn with_random_paint(rng: &mut Rng, stock: &Stock, set: impl FnOnce(Paint<'_>)) {
    let stops: Vec<_> = (0..rng.u32(1..10)).map(|_| (rng.f32(), random_color(rng))).collect();
    let [x0, y0, r0, x1, y1, r1] = std::array::from_fn(|_| rng.between(0.0, 60.0));
    match rng.u32(..14) {
        0 => set((&gradient(GradientShape::Linear { x0, y0, x1, y1 }, &stops)).into()),
        1 => set((&gradient(GradientShape::Radial { x0, y0, r0, x1, y1, r1 }, &stops)).into()),
        2 => set((&gradient(GradientShape::Conic { angle: r0, x: x0, y: y0 }, &stops)).into()),
        3 => set((&Pattern::new(stock.bank.image(), rng.pick(Repetition::ALL))).into()),
        _ => set(random_color(rng).into()),
    }
}

fn random_path(c: &mut Canvas, rng: &mut Rng) {
    let [x, y, u, v, s, t] = std::array::from_fn(|_| rng.between(0.0, 90.0));
    c.begin_path();
    match rng.u32(..7) {
        0 => circle(c, x, y, u),
        1 => c.rect(0.0, 0.0, x.round(), y),
        2 => c.round_rect(x, y, u, v, &[s / 4.0]),
        3 => c.ellipse(x, y, u, v, s, 0.0, t / 10.0, false),
        4 => polyline(c, &[[x, y], [u, y]]),
        5 => polyline(c, &[[x, y], [u * 4.0, v], [s, t], [y, x], [v, s]]),
        _ => c.bezier_curve_to(x, y, u * 4.0, v, s, t),
    }
}

pub fn random_figure(c: &mut Canvas, rng: &mut Rng, stock: &Stock) {
    let [width, height] = [rng.between(0.0, 300.0), rng.between(0.0, 70.0)];
    let points: Vec<_> = (0..30).map(|i| [f64::from(i) * 5.0, rng.f64() * 50.0]).collect();
    let (sheet, plain) = (stock.bank.image(), &DataTransform::IDENTITY);
    random_path(c, rng);
    match rng.u32(..24) {
        0 | 1 => c.fill_rect(0.0, 0.0, width, height),
        2 => c.stroke_rect(0.0, 0.0, width, height),
        3 => c.clear_rect(0.0, 0.0, width / 4.0, height),
        4..=6 => c.fill_with_rule(rng.pick(FillRule::ALL)),
        7..=9 => c.stroke(),
        10 => c.fill_path(&stock.path, rng.pick(FillRule::ALL)),
        11 => c.fill_text("Sphinx of quartz", 0.0, 9.0),
        12 => c.stroke_text("judge", 0.0, 9.0),
        13 => c.draw_image(rng.pick(&[sheet, &stock.bake]), 0.0, 0.0),
        14 => c.draw_image_scaled(sheet, [0.0, 0.0, width, height]),
        15 => c.draw_nine_slice(&stock.bake, 5.0, [0.0, 0.0, width, height]),
        16 => (0..9).for_each(|_| c.draw_sprite(&stock.bank, random_sprite(rng, 80.0, 50.0))),
        17 | 18 => c.draw_batch(&stock.batch),
        19 => c.draw_tile_map(&stock.map),
        20 => c.stroke_polyline(&points, plain),
        21 => c.fill_area(&points, 25.0, plain),
        22 => c.fill_circles(&points, &[0.6, 2.0, 7.0], &[random_color(rng), RED], plain),
        _ => {
            c.begin_surface(rng.u16(..2), 60, 40);
            random_path(c, rng);
            c.fill();
            c.end_surface();
            c.begin_surface(2, 300, 40);
            c.draw_batch(&stock.batch);
            c.end_surface();
            c.draw_surface(2, 0.0, 0.0);
        }
    }
}
