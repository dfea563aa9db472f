//! A whole game, in pixel art's whole-number scaling. Use the up and down arrows, or the pointer.

use fellswoop::{
    Canvas,
    app::{App, AppError, Config, Context, Key, Scaling, run},
};

const WIDTH: f32 = 320.0;
const HEIGHT: f32 = 180.0;
/// Half of a paddle's height.
const REACH: f32 = 14.0;
const PADDLE_X: [f32; 2] = [12.0, WIDTH - 12.0];

struct Pong {
    ball: [f32; 2],
    velocity: [f32; 2],
    paddles: [f32; 2],
    scores: [u32; 2],
}

impl App for Pong {
    fn update(&mut self, context: &mut Context) {
        let (input, dt) = (context.input(), context.dt());
        let ([x, y], [dx, dy]) = (&mut self.ball, &mut self.velocity);
        let [player, machine] = &mut self.paddles;
        let push =
            f32::from(input.is_down(Key::ArrowDown)) - f32::from(input.is_down(Key::ArrowUp));
        *player = if input.pointer_motion() == [0.0; 2] {
            *player + push * 170.0 * dt
        } else {
            input.pointer()[1]
        };
        *machine += (*y - *machine).clamp(-85.0 * dt, 85.0 * dt);

        (*x, *y) = (*x + *dx * dt, *y + *dy * dt);
        if !(2.0..HEIGHT - 2.0).contains(y) {
            *dy = dy.copysign(HEIGHT / 2.0 - *y);
        }
        for (paddle, paddle_x) in self.paddles.iter_mut().zip(PADDLE_X) {
            *paddle = paddle.clamp(REACH, HEIGHT - REACH);
            if (*x - paddle_x).abs() < 4.0 && (*y - *paddle).abs() < REACH + 2.0 {
                *dx = (dx.abs() + 8.0).min(400.0).copysign(WIDTH / 2.0 - *x);
                *dy = (*y - *paddle) * 10.0;
            }
        }
        if !(-30.0..WIDTH + 30.0).contains(x) {
            self.scores[usize::from(*x < 0.0)] += 1;
            (*x, *dx, *dy) = (WIDTH / 2.0, 120_f32.copysign(*dx), 45_f32.copysign(*dy));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        canvas.set_fill("#10261c");
        canvas.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
        canvas.set_fill("#3f7d5a");
        (0..15).for_each(|dash| canvas.fill_rect(159.0, 3.0 + 12.0 * dash as f32, 2.0, 6.0));
        canvas.set_font("bold 28px sans-serif");
        canvas.set_text_align("center");
        canvas.fill_text(&self.scores[0].to_string(), 120.0, 36.0);
        canvas.fill_text(&self.scores[1].to_string(), 200.0, 36.0);

        canvas.set_fill("#d8ffe0");
        for (x, y) in PADDLE_X.into_iter().zip(self.paddles) {
            canvas.fill_rect(x - 2.0, y.round() - REACH, 4.0, 2.0 * REACH);
        }
        let lead = context.ratio() * context.dt();
        let [x, y] = [0, 1].map(|axis| (self.ball[axis] + self.velocity[axis] * lead).round());
        canvas.fill_rect(x - 2.0, y - 2.0, 4.0, 4.0);
    }
}

fn main() -> Result<(), AppError> {
    let pong =
        Pong { ball: [160.0, 90.0], velocity: [120.0, 45.0], paddles: [90.0; 2], scores: [0; 2] };
    run(Config { scaling: Scaling::WholeNumber, ..Config::new("Pong", 320, 180) }, pong)
}
