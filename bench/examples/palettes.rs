//! Times indexed pictures beside their true-colour twins, on one thread of the CPU renderer. The
//! argument is the folder of the benchmark's sheets.

use std::{cmp::Reverse, collections::BTreeMap, path::PathBuf, time::Instant};

use anyhow::{Context, Result};
use fellswoop::{Bank, Batch, Canvas, Color, CpuRenderer, Image, Palette, Pixmap, Sprite};
use fellswoop_bench_scenes::{
    Body, HEIGHT, Kind, Painter, Scene, WIDTH,
    ours::{Easel, ScenePainter, bank},
};

const FRAMES: usize = 61;
/// How many palettes are set.
const TEAMS: usize = 8;

struct Recorder(Canvas);

impl Easel for Recorder {
    fn canvas(&mut self) -> &mut Canvas {
        &mut self.0
    }
}

type OurPainter = ScenePainter<Recorder>;

fn main() -> Result<()> {
    let assets = PathBuf::from(std::env::args_os().nth(1).context("name the sheets' folder")?);
    let scene = |kind: Kind| Scene::new(kind, kind.usual_n(), 1, &assets);
    println!("{:28} {:>12} {:>14} {:>14}", "ms a frame", "true colour", "indexed", "changing");
    for kind in [Kind::Bunnies, Kind::Spinners, Kind::Smoke, Kind::Tilemap] {
        let scene = scene(kind)?;
        compare(kind.name(), &scene, &sheet(&scene)?, |painter, _| scene.submit(painter))?;
    }

    let scene = scene(Kind::Bunnies)?;
    let sprite =
        |(i, body): (usize, &Body)| Sprite::new(i as u32 % 16, body.x.floor(), body.y.floor());
    let sprites = || scene.bodies.iter().enumerate().map(sprite);
    compare("bunnies, one by one", &scene, &sheet(&scene)?, |painter, bank| {
        painter.begin();
        sprites().for_each(|sprite| painter.easel.0.draw_sprite(bank, sprite));
    })?;
    let mut batch = Batch::new(&sheet(&scene)?);
    compare("bunnies in 8 palettes", &scene, &sheet(&scene)?, |painter, bank| {
        let teams = (0..TEAMS as u8).flat_map(|team| [team * u8::from(bank.is_indexed()); 16]);
        batch.clear();
        batch.set_bank(bank);
        batch.extend(sprites().zip(teams.cycle()).map(|(sprite, team)| sprite.with_palette(team)));
        painter.begin();
        painter.easel.0.draw_batch(&batch);
    })?;
    for (zoom, colors) in [(4, 256), (1, 16), (1, 256)] {
        let name = format!("backdrop ×{zoom}, {colors} colours");
        compare(&name, &scene, &backdrop(zoom, colors)?, |painter, bank| {
            painter.begin();
            painter
                .easel
                .0
                .draw_sprite(bank, Sprite::new(0, 0.0, 0.0).scaled(zoom as f32, zoom as f32));
        })?;
    }
    Ok(())
}

/// The scene's sheet in its 255 commonest colours.
fn sheet(scene: &Scene) -> Result<Bank> {
    let original = bank(&scene.sheets[0])?;
    let mut counts = BTreeMap::new();
    for &pixel in scene.sheets[0].pixels.iter().filter(|[.., alpha]| *alpha > 0) {
        *counts.entry(pixel).or_insert(0) += 1;
    }
    let mut colors: Vec<_> = counts.keys().collect();
    colors.sort_by_key(|&color| Reverse(counts[color]));
    let colors = colors.into_iter().take(255).map(|&[r, g, b, a]| Color::rgba(r, g, b, a));
    let palette = Palette::new([Color::BLACK].into_iter().chain(colors))?;
    Ok(Bank::from_cells(&original.image().to_indexed(&palette)?, original.cells().to_vec())?)
}

/// One cell that fills the view, in which no texel is drawn twice: the worst case for a change.
fn backdrop(zoom: u32, colors: u32) -> Result<Bank> {
    let [width, height] = [WIDTH, HEIGHT].map(|side| u32::from(side) / zoom);
    let palette = Palette::literal((0..colors).map(|index| Color::hex(index * 0x01_0305)))?;
    let indices = (0..width * height).map(|i| (((i % width) ^ (i / width)) % colors) as u8);
    Ok(Bank::grid(
        &Image::from_indices(width, height, indices.collect(), &palette)?,
        width,
        height,
    )?)
}

/// Prints the median times to record and draw. The three take turns, so that noise hits all alike.
fn compare(
    name: &str,
    scene: &Scene,
    indexed: &Bank,
    mut record: impl FnMut(&mut OurPainter, &Bank),
) -> Result<()> {
    let twin = Bank::from_cells(&indexed.image().to_true_color(), indexed.cells().to_vec())?;
    let own = indexed.image().palette().context("the bank is indexed")?;
    let mut pixmap = Pixmap::new(WIDTH.into(), HEIGHT.into())?;
    let mut runs = Vec::new();
    for (bank, steps) in [(&twin, 0), (indexed, 0), (indexed, 1)] {
        let painter = OurPainter::with_banks(scene, Recorder(Canvas::new()), vec![bank.clone()])?;
        runs.push((bank, steps, painter, CpuRenderer::with_threads(1), Vec::new()));
    }
    for frame in 0..FRAMES as i32 {
        for (bank, steps, painter, renderer, times) in &mut runs {
            let start = Instant::now();
            if bank.is_indexed() {
                // A fade changes every colour, and leaves as much hidden as the twin has.
                let amount = (frame * *steps % 2) as f32 / 2.0;
                let teams: [_; TEAMS] = std::array::from_fn(|_| own.faded(Color::WHITE, amount));
                painter.easel.0.set_palettes(&teams);
            }
            record(painter, bank);
            renderer.flush(&mut painter.easel.0, &mut pixmap)?;
            times.push(start.elapsed());
        }
    }
    let [twin, still, changing] = std::array::from_fn(|run| {
        let (.., times) = &mut runs[run];
        times.select_nth_unstable(FRAMES / 2).1.as_secs_f64() * 1e3
    });
    let beside = |ms: f64| format!("{ms:.2} ({:.2}×)", ms / twin);
    println!("{name:28} {twin:>12.2} {:>14} {:>14}", beside(still), beside(changing));
    Ok(())
}
