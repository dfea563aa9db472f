//! Times whole frames of a busy game, updates included, on one thread of the CPU renderer.

use std::{collections::BTreeMap, time::Instant};

use destroids::{Destroids, Screen, config};
use fellswoop::app::{Config, Headless, Key};

const FRAMES: u32 = 5 * 60 * 60;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Headless::new(Config { threads: 1, ..config() }, Destroids::new(1)?)?;
    let mut screens = BTreeMap::<String, Vec<(f64, usize)>>::new();
    [Key::Space, Key::ArrowLeft].into_iter().for_each(|key| game.press(key));
    game.tap(Key::Escape);
    for frame in 0..FRAMES {
        match (game.app().screen(), frame % 300) {
            (Screen::Playing, 0) => game.press(Key::ArrowUp),
            (Screen::Playing, 60) => game.release(Key::ArrowUp),
            (Screen::Playing, 120) => game.tap(Key::ArrowDown),
            (Screen::Playing, 260) | (Screen::GameOver, 100) => game.tap(Key::Escape),
            (Screen::Title | Screen::Paused, 299) => game.tap(Key::Enter),
            _ => {}
        }
        let start = Instant::now();
        let primitives = game.step()?.primitives;
        let sample = (start.elapsed().as_secs_f64() * 1e3, primitives);
        screens.entry(format!("{:?}", game.app().screen())).or_default().push(sample);
    }

    println!("screen    frames  median ms  99.9% ms  primitives");
    for (screen, mut samples) in screens {
        samples.sort_by(|a, b| a.0.total_cmp(&b.0));
        let [median, slow] = [500, 999].map(|rank| samples[samples.len() * rank / 1000].0);
        let counts = samples.iter().map(|&(_, primitives)| primitives);
        let [least, most] = [counts.clone().min(), counts.max()].map(Option::unwrap_or_default);
        println!("{screen:9} {:6} {median:10.2} {slow:9.2}  {least} to {most}", samples.len());
    }
    Ok(())
}
