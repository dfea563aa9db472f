//! Times single features at sizes that the nine scenes do not reach, to show where a cost is out of
//! proportion. Arguments choose cases by a part of their names, and `--gpu` the GPU renderer.

use std::{
    f32::consts::TAU,
    sync::LazyLock,
    time::{Duration, Instant},
};

use fellswoop::{
    Bank, Batch, Canvas, Color, CpuRenderer, DataTransform, Gpu, GpuRenderer, GpuTarget, Image,
    Pixmap, Repetition, Sprite, TileMap,
};

static GPU: LazyLock<Option<Gpu>> = LazyLock::new(|| {
    std::env::args().any(|argument| argument == "--gpu").then(|| Gpu::new().unwrap())
});

/// Prints the median frame of one case, at 1280×720: on one thread and on all, or on the GPU, until
/// it is submitted and until it is finished.
fn time(name: &str, mut draw: impl FnMut(&mut Canvas, f32)) {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|part| !part.starts_with("--")));
    if !parts.is_empty() && !parts.iter().any(|part| name.contains(part)) {
        return;
    }
    let [first, second] = match &*GPU {
        None => [1, 0].map(|threads| {
            let (mut renderer, mut pixmap) =
                (CpuRenderer::with_threads(threads), Pixmap::new(1280, 720).unwrap());
            let flush =
                |canvas: &mut Canvas| renderer.flush(canvas, &mut pixmap).unwrap().skipped_count;
            medians(&mut draw, flush, || {})[1]
        }),
        Some(gpu) => {
            let (mut renderer, mut target) =
                (GpuRenderer::new(gpu), GpuTarget::new(gpu, 1280, 720).unwrap());
            let flush =
                |canvas: &mut Canvas| renderer.flush(canvas, &mut target).unwrap().skipped_count;
            medians(&mut draw, flush, || gpu.wait().unwrap())
        }
    };
    println!("{name:<48}{first:>9.2} /{second:>8.2} ms");
}

/// In milliseconds, until `flush` has given the number of skipped calls and until `finish` returns.
fn medians(
    draw: &mut dyn FnMut(&mut Canvas, f32),
    mut flush: impl FnMut(&mut Canvas) -> usize,
    finish: impl Fn(),
) -> [f64; 2] {
    let (mut canvas, mut times, begun) = (Canvas::new(), [vec![], vec![]], Instant::now());
    while times[0].len() < 3 || begun.elapsed() < Duration::from_millis(200) {
        let start = Instant::now();
        canvas.reset_state();
        canvas.set_fill(Color::hex(0x101018));
        canvas.fill_rect(0.0, 0.0, 1280.0, 720.0);
        draw(&mut canvas, times[0].len() as f32);
        assert_eq!(flush(&mut canvas), 0);
        times[0].push(start.elapsed());
        finish();
        times[1].push(start.elapsed());
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    })
}

/// Points that cover the target evenly.
fn spread(count: u32) -> impl Iterator<Item = (u32, f32, f32)> {
    let at = |i: u32, step: f64, size: f64| ((f64::from(i) * step).fract() * size) as f32;
    (0..count).map(move |i| (i, at(i, 0.754_877_666, 1280.0), at(i, 0.569_840_291, 720.0)))
}

fn main() {
    if let Some(gpu) = &*GPU {
        println!("submit / frame, on {gpu}");
    }
    time("clear", |_, _| {});
    shapes();
    effects();
    pictures();
    text();
}

fn shapes() {
    for count in [100_000, 1_000_000, 10_000_000] {
        let wave = |i: f64| (i * 40.0 / f64::from(count)).sin() + 0.02 * (i * i).sin();
        let points: Vec<_> = (0..count).map(f64::from).map(|i| [i, wave(i)]).collect();
        let plot =
            DataTransform::new([[0.0, -1.1], [count.into(), 1.1]], [[0.0, 720.0], [1280.0, 0.0]]);
        time(&format!("noisy polyline, {count} points"), |canvas, _| {
            canvas.stroke_polyline(&points, &plot)
        });
    }
    for (count, radius) in [(100_000, 3.0), (1000, 50.0), (100, 300.0)] {
        time(&format!("{count} circles of radius {radius}, a path each"), |canvas, _| {
            for (i, x, y) in spread(count) {
                canvas.set_fill(Color::rgba(i as u8, 128, 200, 128));
                canvas.begin_path();
                canvas.arc(x, y, radius, 0.0, TAU, false);
                canvas.fill();
            }
        });
    }
    time("10000 round rectangles", |canvas, _| {
        for (_, x, y) in spread(10_000) {
            canvas.begin_path();
            canvas.round_rect(x, y, 40.0, 20.0, &[5.0]);
            canvas.fill();
        }
    });
    time("1000 lines across the target", |canvas, _| {
        for (_, x, y) in spread(1000) {
            canvas.begin_path();
            canvas.move_to(0.0, y);
            canvas.line_to(1280.0, x * 0.56);
            canvas.stroke();
        }
    });
}

fn effects() {
    for blur in [0.0, 4.0, 12.0, 40.0, 120.0] {
        time(&format!("60 outlines, glow of {blur}"), |canvas, _| {
            canvas.set_shadow_color("cyan");
            canvas.set_shadow_blur(blur);
            canvas.set_line_width(2.0);
            for (_, x, y) in spread(60) {
                canvas.begin_path();
                (0..12).map(|k| (k as f32 * TAU / 12.0).sin_cos()).for_each(|(sin, cos)| {
                    canvas.line_to(x + 40.0 * cos, y + 40.0 * sin);
                });
                canvas.close_path();
                canvas.stroke();
            }
        });
    }
    let maker = Canvas::new();
    for (name, mut gradient) in [
        ("linear", maker.create_linear_gradient(0.0, 0.0, 1280.0, 720.0)),
        ("radial", maker.create_radial_gradient(600.0, 300.0, 10.0, 640.0, 360.0, 700.0)),
        ("conic", maker.create_conic_gradient(0.0, 640.0, 360.0)),
    ] {
        for (at, css) in [(0.0, "red"), (0.5, "gold"), (1.0, "blue")] {
            gradient.add_color_stop(at, css);
        }
        time(&format!("{name} gradient over the target"), |canvas, _| {
            canvas.set_fill(&gradient);
            canvas.fill_rect(0.0, 0.0, 1280.0, 720.0);
        });
    }
    time("1000 round clips", |canvas, _| {
        for (_, x, y) in spread(1000) {
            canvas.save();
            canvas.begin_path();
            canvas.arc(x, y, 20.0, 0.0, TAU, false);
            canvas.clip();
            canvas.fill_rect(x - 20.0, y - 20.0, 40.0, 30.0);
            canvas.restore();
        }
    });
}

fn pictures() {
    let sheet = Image::bake(128, 32, |canvas| {
        canvas.set_fill("teal");
        canvas.fill_rect(0.0, 0.0, 32.0, 32.0);
        (1..4).for_each(|i| canvas.arc(16.0 + 32.0 * i as f32, 16.0, 14.0, 0.0, TAU, false));
        canvas.fill();
    });
    let sheet = sheet.unwrap();
    let bank = Bank::grid(&sheet, 32, 32).unwrap();
    let mut batch = Batch::new(&bank);
    batch.extend(spread(100_000).map(|(i, x, y)| Sprite::new(1 + i % 3, x - 16.0, y - 16.0)));
    time("100000 smoothed sprites between pixels", |canvas, _| canvas.draw_batch(&batch));
    time("100000 sprites, a call each", |canvas, _| {
        canvas.set_image_smoothing_enabled(false);
        batch.iter().for_each(|&sprite| canvas.draw_sprite(&bank, sprite));
    });
    time("10000 sprites, lighter", |canvas, _| {
        canvas.set_image_smoothing_enabled(false);
        canvas.set_global_composite_operation("lighter");
        batch[..10_000].iter().for_each(|&sprite| canvas.draw_sprite(&bank, sprite));
    });
    time("10000 images between pixels", |canvas, _| {
        for (_, x, y) in spread(10_000) {
            canvas.draw_image_part(&sheet, [32.0, 0.0, 32.0, 32.0], [x, y, 32.0, 32.0]);
        }
    });
    time("pattern over the target", |canvas, _| {
        canvas.set_fill(&canvas.create_pattern(&sheet, Repetition::Repeat));
        canvas.fill_rect(0.0, 0.0, 1280.0, 720.0);
    });
    for side in [320, 1280, 4096] {
        let photo =
            Image::from_pixels(side, side, (0..side * side).map(Color::hex).collect()).unwrap();
        time(&format!("{side}² image stretched over the target"), |canvas, _| {
            canvas.draw_image_scaled(&photo, [0.0, 0.0, 1280.0, 1280.0]);
        });
    }
    let mut map = TileMap::new(&bank, 2048, 2048, 1).unwrap();
    (0..2048 * 2048).for_each(|i| map.set(0, i % 2048, i / 2048, i % 7 % 4).unwrap());
    for (zoom, smooth) in
        [1.37, 0.1, 0.02].into_iter().flat_map(|zoom| [(zoom, false), (zoom, true)])
    {
        time(&format!("tile map at {zoom}, smoothing {smooth}"), |canvas, frame| {
            canvas.set_image_smoothing_enabled(smooth);
            canvas.translate(-frame * 0.3, 0.0);
            canvas.scale(zoom, zoom);
            canvas.draw_tile_map(&map);
        });
    }
}

fn text() {
    let line = "Sphinx of black quartz, judge my vow. ".repeat(5);
    time("a page of text", |canvas, _| {
        canvas.set_font("13px sans-serif");
        (0..50).for_each(|row| canvas.fill_text(&line, 0.0, 14.0 * row as f32));
    });
    time("100 labels, turning", |canvas, frame| {
        canvas.set_font("20px sans-serif");
        for (i, x, y) in spread(100) {
            canvas.reset_transform();
            canvas.translate(x, y);
            canvas.rotate(frame * 0.0137 + i as f32);
            canvas.fill_text("Fellswoop", 0.0, 0.0);
        }
    });
}
