//! The loop, the input and the view, through the headless driver.
#![cfg(headless)]

mod camera;
mod input;
mod time;
mod view;

use fellswoop_app::{App, Config, Context, Headless, Input};
use fellswoop_record::Canvas;

/// Keeps what each update and each draw saw.
#[derive(Default)]
struct Witness {
    inputs: Vec<Input>,
    update_times: Vec<f64>,
    ratios: Vec<f32>,
}

impl App for Witness {
    fn update(&mut self, context: &mut Context) {
        self.inputs.push(context.input().clone());
        self.update_times.push(context.time());
    }

    fn draw(&mut self, _: &mut Canvas, context: &Context) {
        self.ratios.push(context.ratio());
    }
}

fn config() -> Config {
    Config::new("Test", 4, 2)
}

fn witness(config: Config) -> Headless<Witness> {
    Headless::new(config, Witness::default()).unwrap()
}

/// The input as the next update sees it.
fn next_input(driver: &mut Headless<Witness>) -> Input {
    driver.skip(1);
    driver.app().inputs.last().unwrap().clone()
}
