//! Arbitrary calls with extreme numbers: no panic, no hang, and bounded memory.

use crate::{
    harness::{arbitrary::Arbitrary, samples::*, *},
    meter::Meter,
};

#[test]
fn arbitrary_calls_take_bounded_memory_and_leave_the_renderer_sound() {
    let meter = Meter::new();
    for_seeds(1500, |rng| {
        let mut screen = Screen::new(rng.pick(&[1, 67, 270]), rng.pick(&[1, 45]));
        let mut calls = Arbitrary::new(rng);
        let usage =
            meter.measure(|| (0..2).for_each(|_| _ = screen.flush(|c| calls.record(c, 30))));
        assert!(usage.peak < 64 << 20, "{usage:?}");
        let picture = screen.draw(|c| {
            c.set_base_transform(1.0, 1.0, 0.0, 0.0);
            c.reset_state();
            paint_rect(c, [0.0, 0.0, 300.0, 300.0], GREEN);
        });
        picture.assert_blocks("G");
    });
}

/// Few arbitrary frames have all of a pen's settings extreme at once.
#[test]
fn every_mix_of_extreme_pen_path_and_scale_takes_bounded_memory() {
    let meter = Meter::new();
    let sizes = [1e-30, 1e-6, 0.3, 20.0, 1e4, 1e9, 1e30];
    for_seeds(600, |rng| {
        let [width, dash, gap, reach, across, down, blur] = [(); 7].map(|()| rng.pick(&sizes));
        let mut screen = Screen::new(64, 40);
        let c = &mut screen.canvas;
        c.set_line_width(width);
        c.set_line_cap(rng.pick(fellswoop::LineCap::ALL));
        c.set_line_join(rng.pick(fellswoop::LineJoin::ALL));
        c.set_line_dash(&[dash, gap][..rng.pick(&[0, 2])]);
        c.set_shadow_color(rng.pick(&["red", "transparent", "transparent"]));
        c.set_shadow_blur(blur);
        c.translate(30.0, 20.0);
        c.scale(across, rng.pick(&[across, down]));
        match rng.u32(..3) {
            0 => circle(c, reach, 0.0, reach),
            1 => polyline(c, &[[-reach, 0.0], [reach, 1.0], [0.0, reach]]),
            _ => c.bezier_curve_to(0.0, 0.0, reach, -reach, -reach, 3.0),
        }
        let usage = meter.measure(|| _ = screen.flush(|c| c.stroke()));
        assert!(usage.peak < 64 << 20, "{usage:?}");
    });
}
