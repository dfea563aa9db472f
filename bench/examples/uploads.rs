//! Times the two ways of uploading at each size of frame, to find where they cross.

use std::time::Instant;

use anyhow::Result;
use fellswoop::{Bank, Batch, Canvas, Gpu, GpuRenderer, GpuTarget, GpuTuning, Image, Sprite};

const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let gpu = Gpu::new()?;
    println!("µs to flush a batch whose sprites have all changed, on {gpu}");
    println!("{:>10} {:>10} {:>10}", "KB", "plain", "mapped");
    for sprites in (3..=10).map(|step| 1 << (2 * step)) {
        let mut best = [f64::MAX; 2];
        for _ in 0..ROUNDS {
            for (best, threshold) in best.iter_mut().zip([usize::MAX, 0]) {
                *best = best.min(median_flush(&gpu, sprites, threshold)?);
            }
        }
        println!("{:>10} {:>10.1} {:>10.1}", sprites * 16 / 1024, best[0], best[1]);
    }
    Ok(())
}

fn median_flush(gpu: &Gpu, sprites: usize, mapped_from_bytes: usize) -> Result<f64> {
    let mut tuning = GpuTuning::new(gpu);
    tuning.mapped_from_bytes = mapped_from_bytes;
    let (mut renderer, mut target) =
        (GpuRenderer::with_tuning(gpu, tuning), GpuTarget::new(gpu, 16, 16)?);
    let (mut canvas, mut batch) =
        (Canvas::new(), Batch::new(&Bank::grid(&Image::new(1, 1)?, 1, 1)?));
    batch.extend(vec![Sprite::new(0, -9.0, -9.0); sprites]);

    let mut times = Vec::new();
    for _ in 0..((1 << 21) / sprites).clamp(7, 101) {
        batch.edit(..).iter_mut().for_each(|sprite| sprite.x -= 1.0);
        canvas.draw_batch(&batch);
        let start = Instant::now();
        renderer.flush(&mut canvas, &mut target)?;
        times.push(start.elapsed());
        gpu.wait()?;
    }
    times.sort();
    Ok(times[times.len() / 2].as_secs_f64() * 1e6)
}
