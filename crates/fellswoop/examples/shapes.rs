//! Canvas 2D's shapes, paints and shadows, in motion.

use std::f32::consts::TAU;

use fellswoop::{
    Canvas,
    app::{AppError, Config, Context, run},
};

fn main() -> Result<(), AppError> {
    run(Config::new("Shapes", 640, 360), draw)
}

fn draw(canvas: &mut Canvas, context: &Context) {
    let time = context.time() as f32;
    let mut sky = canvas.create_linear_gradient(0.0, 0.0, 0.0, 360.0);
    sky.add_color_stop(0.0, "#1b1f3b");
    sky.add_color_stop(1.0, "#53354a");
    canvas.set_fill(&sky);
    canvas.fill_rect(0.0, 0.0, 640.0, 360.0);

    let mut wheel = canvas.create_conic_gradient(time, 320.0, 130.0);
    for (stop, color) in ["tomato", "gold", "turquoise", "orchid", "tomato"].iter().enumerate() {
        wheel.add_color_stop(stop as f32 / 4.0, *color);
    }
    canvas.set_stroke(&wheel);
    canvas.set_line_width(28.0);
    canvas.arc(320.0, 130.0, 60.0, 0.0, TAU, false);
    canvas.stroke();

    canvas.set_stroke("white");
    canvas.set_line_width(6.0);
    canvas.set_line_cap("round");
    canvas.set_line_dash(&[24.0, 14.0, 0.0, 14.0]);
    canvas.set_line_dash_offset(time * -60.0);
    canvas.begin_path();
    canvas.move_to(50.0, 290.0);
    canvas.bezier_curve_to(250.0, 170.0, 390.0, 410.0, 590.0, 270.0);
    canvas.stroke();

    canvas.set_shadow_color("black");
    canvas.set_shadow_blur(18.0);
    canvas.set_shadow_offset_y(8.0);
    canvas.set_fill("turquoise");
    canvas.begin_path();
    canvas.round_rect(55.0, 65.0, 130.0, 130.0, &[36.0 + 28.0 * (time * 2.0).sin()]);
    canvas.fill();

    canvas.set_fill("gold");
    canvas.translate(520.0, 130.0);
    canvas.rotate(time / 2.0);
    canvas.begin_path();
    for point in 0..10 {
        canvas.line_to(0.0, if point % 2 == 0 { -80.0 } else { -36.0 });
        canvas.rotate(TAU / 10.0);
    }
    canvas.fill();
}
