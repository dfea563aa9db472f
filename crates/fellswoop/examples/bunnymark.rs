//! As many sprites as will keep up, in one batch. Hold the pointer's button or Space for more.

use std::f32::consts::TAU;

use fellswoop::{
    Bank, Batch, Canvas, Image, Sprite,
    app::{App, Button, Config, Context, Key, run},
};

const COATS: [&str; 4] = ["#fff4e6", "#ffb3c6", "#a0e7e5", "#ffd972"];
const FLOOR: [f32; 2] = [960.0 - 32.0, 540.0 - 32.0];

struct Warren {
    bunnies: Batch,
    velocities: Vec<[f32; 2]>,
    rng: fastrand::Rng,
}

impl App for Warren {
    fn update(&mut self, context: &mut Context) {
        let input = context.input();
        if context.updates() < 4 || input.is_down(Button::Left) || input.is_down(Key::Space) {
            for cell in 0..500 {
                let [x, y] = FLOOR.map(|side| side * self.rng.f32());
                self.bunnies.push(Sprite::new(cell % 4, x, y));
                self.velocities.push([self.rng.f32() * 8.0 - 4.0, 0.0]);
            }
        }
        for (bunny, [dx, dy]) in self.bunnies.edit(..).iter_mut().zip(&mut self.velocities) {
            (bunny.x, bunny.y) = (bunny.x + *dx, bunny.y + *dy);
            *dx = if (0.0..FLOOR[0]).contains(&bunny.x) { *dx } else { dx.copysign(-bunny.x) };
            *dy = if bunny.y < FLOOR[1] { *dy + 0.25 } else { -dy.abs() };
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        canvas.set_fill("#2d3250");
        canvas.fill_rect(0.0, 0.0, 960.0, 540.0);
        canvas.set_image_smoothing_enabled(false);
        canvas.draw_batch(&self.bunnies);
        canvas.set_fill("#16181d");
        canvas.fill_rect(680.0, 0.0, 280.0, 36.0);
        canvas.set_fill("white");
        canvas.set_font("16px sans-serif");
        canvas.fill_text(&format!("{} bunnies: click for more", self.bunnies.len()), 692.0, 24.0);
    }
}

/// One for each coat, side by side.
fn draw_bunnies(canvas: &mut Canvas) {
    canvas.set_stroke("#2b2233");
    for coat in COATS {
        let fur = [[11.0, 9.0, 3.5, 8.0], [21.0, 9.0, 3.5, 8.0], [16.0, 22.0, 11.0, 9.0]];
        let eyes = [[12.0, 21.0, 1.0, 1.5], [20.0, 21.0, 1.0, 1.5]];
        for (color, ovals) in [(coat, &fur[..]), ("#2b2233", &eyes)] {
            canvas.set_fill(color);
            for &[x, y, across, down] in ovals {
                canvas.begin_path();
                canvas.ellipse(x, y, across, down, 0.0, 0.0, TAU, false);
                canvas.fill();
                canvas.stroke();
            }
        }
        canvas.translate(32.0, 0.0);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bunnies = Batch::new(&Bank::grid(&Image::bake(128, 32, draw_bunnies)?, 32, 32)?);
    let warren = Warren { bunnies, velocities: Vec::new(), rng: fastrand::Rng::with_seed(1) };
    Ok(run(Config { overlay: true, ..Config::new("Bunnymark", 960, 540) }, warren)?)
}
