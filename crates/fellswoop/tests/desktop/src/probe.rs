//! An app that tells in its title what it has seen, for the tests in a window and on a page.
//!
//! It is 40×20 and blue, with a red square of 10 at its top left. F fills the screen, Q quits, M makes
//! a mistake, and W has it woken five times.

use fellswoop::{
    Canvas, Color,
    app::{App, AppError, Config, Context, Key, Redraw, Scaling, Switch, run},
};

#[derive(Default)]
struct Probe {
    presses: Vec<Switch>,
    text: String,
    wheel: f32,
    draws: u64,
    /// How many more times it will ask to be woken.
    errands: u32,
    /// The most updates that have come between two draws, and how many have since the last.
    longest_burst: u32,
    burst: u32,
}

impl App for Probe {
    fn update(&mut self, context: &mut Context) {
        let input = context.input().clone();
        self.presses.extend(input.presses());
        self.text += input.text();
        if input.was_typed(Key::Backspace) {
            self.text.pop();
        }
        self.wheel += input.wheel()[1];
        self.burst += 1;
        self.longest_burst = self.longest_burst.max(self.burst);
        if input.was_pressed(Key::KeyF) {
            context.set_fullscreen(!context.is_fullscreen());
        }
        if input.was_pressed(Key::KeyQ) {
            context.quit();
        }
        self.errands =
            if input.was_released(Key::KeyW) { 5 } else { self.errands.saturating_sub(1) };
        if self.errands > 0 {
            wake_from_outside(context.waker());
        }

        let list = |switches: &mut dyn Iterator<Item = &Switch>| {
            let name = |switch: &Switch| match switch {
                Switch::Key(key) => key.to_string(),
                Switch::Button(button) => format!("{button:?}"),
            };
            switches.map(name).collect::<Vec<_>>().join(",")
        };
        let pair = |[x, y]: [f32; 2]| format!("{},{}", x.floor(), y.floor());
        let touches: Vec<_> = input.touches().iter().map(|touch| pair(touch.position)).collect();
        let facts = [
            ("presses", list(&mut self.presses.iter())),
            ("down", list(&mut self.presses.iter().filter(|&&switch| input.is_down(switch)))),
            ("text", self.text.clone()),
            ("pointer", pair(input.pointer())),
            ("wheel", self.wheel.round().to_string()),
            ("touches", touches.join("+")),
            ("size", pair(context.size())),
            ("scale", context.pixel_ratio().to_string()),
            ("fullscreen", context.is_fullscreen().to_string()),
            ("back_end", context.back_end().into()),
            ("updates", context.updates().to_string()),
            ("draws", self.draws.to_string()),
            ("errands", self.errands.to_string()),
            ("burst", self.longest_burst.to_string()),
        ];
        context.set_title(&facts.map(|(name, value)| format!("{name}={value}")).join(";"));
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        (self.draws, self.burst) = (self.draws + 1, 0);
        canvas.set_fill(Color::rgb(0, 0, 255));
        canvas.fill_rect(-1e4, -1e4, 2e4, 2e4);
        canvas.reset_transform();
        canvas.set_fill(Color::rgb(255, 0, 0));
        canvas.fill_rect(0.0, 0.0, 10.0, 10.0);
        if self.presses.contains(&Key::KeyM.into()) {
            canvas.set_fill("mauvish");
        }
    }
}

fn wake_from_outside(waker: std::task::Waker) {
    #[cfg(target_family = "wasm")]
    waker.wake();
    #[cfg(not(target_family = "wasm"))]
    std::thread::spawn(|| waker.wake());
}

/// `game` has a fixed size and never rests. `tool` follows the window, and draws only on change.
fn start(kind: &str) -> Result<(), AppError> {
    let mut config = Config { canvas: format!("#{kind}"), ..Config::new("Probe", 40, 20) };
    if kind == "tool" {
        (config.scaling, config.redraw) = (Scaling::FollowWindow, Redraw::OnChange);
    }
    run(config, Probe::default())
}

fn main() -> Result<(), AppError> {
    match std::env::args().nth(1) {
        Some(kind) => start(&kind),
        // A page tells by its canvas's id.
        None => start("game").or_else(|_| start("tool")),
    }
}
