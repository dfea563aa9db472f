//! Draws the ratios in some of the benchmark's `--json` files as bars, worst first:
//! `cargo run --example ratios -- OUT.png RESULTS.json…`

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use fellswoop::{Canvas, CpuRenderer, Pixmap, save_png};
use serde::Deserialize;

const WIDTH: f32 = 760.0;
const ROW: f32 = 20.0;
const TOP: f32 = 56.0;
/// Where a ratio of 1 is, and how far it is to twice that.
const LEVEL: f32 = 230.0;
const DOUBLING: f32 = 108.0;
const DENSITY: f32 = 2.0;

#[derive(Deserialize)]
struct Record {
    scene: String,
    contender: String,
    frame_ms: f32,
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let out = arguments.next().context("name the PNG to write, and then the results")?;
    // For each scene, the peers' best time and then ours.
    let mut best = BTreeMap::<String, [f32; 2]>::new();
    for path in arguments {
        let file = std::fs::read(&path).with_context(|| format!("cannot read {path}"))?;
        for Record { scene, contender, frame_ms } in serde_json::from_slice::<Vec<_>>(&file)? {
            let time = &mut best.entry(scene).or_insert([f32::INFINITY; 2])
                [usize::from(contender.starts_with("fellswoop"))];
            *time = time.min(frame_ms);
        }
    }
    let mut ratios: Vec<_> =
        best.into_iter().map(|(scene, [peer, ours])| (scene, peer / ours)).collect();
    ratios.retain(|(_, ratio)| ratio.is_normal());
    ratios.sort_by(|a, b| a.1.total_cmp(&b.1));

    let height = TOP + ROW * ratios.len() as f32 + 12.0;
    let (mut canvas, mut pixmap) =
        (Canvas::new(), Pixmap::new((WIDTH * DENSITY) as u32, (height * DENSITY) as u32)?);
    canvas.scale(DENSITY, DENSITY);
    draw(&mut canvas, &ratios, height);
    CpuRenderer::new().flush(&mut canvas, &mut pixmap)?;
    Ok(save_png(&pixmap.to_image(), out)?)
}

fn draw(canvas: &mut Canvas, ratios: &[(String, f32)], height: f32) {
    let x_of = |ratio: f32| LEVEL + DOUBLING * ratio.log2();
    canvas.set_fill("white");
    canvas.fill_rect(0.0, 0.0, WIDTH, height);
    canvas.set_fill("#22223b");
    canvas.set_font("bold 14px sans-serif");
    canvas.fill_text("Times as fast as the fastest peer", 16.0, 24.0);

    canvas.set_font("12px sans-serif");
    canvas.set_text_align("center");
    for ratio in [1.0, 2.0, 4.0, 8.0, 16.0] {
        canvas.set_fill(if ratio <= 2.0 { "#8a8fa3" } else { "#e3e5ec" });
        canvas.fill_rect(x_of(ratio) - 0.5, TOP - 4.0, 1.0, height - TOP - 4.0);
        canvas.set_fill("#555a70");
        canvas.fill_text(&format!("{ratio}×"), x_of(ratio), TOP - 10.0);
    }
    canvas.set_text_align("left");
    for (row, (scene, ratio)) in ratios.iter().enumerate() {
        let (x, y) = (x_of(*ratio), TOP + ROW * row as f32);
        canvas.set_fill(match ratio {
            ..1.0 => "#d1495b",
            1.0..2.0 => "#edae49",
            _ => "#00798c",
        });
        canvas.fill_rect(LEVEL, y + 3.0, x - LEVEL, ROW - 6.0);
        canvas.set_fill("#22223b");
        canvas.fill_text(scene, 16.0, y + 14.0);
        canvas.fill_text(&format!("{ratio:.2}"), x.max(LEVEL) + 6.0, y + 14.0);
    }
}
