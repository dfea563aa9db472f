//! Draws a game and a chart in one frame, saves it as `showcase.png`, and prints how long a frame
//! takes. `cargo xtask web showcase` has the same code draw in the browser.

use std::{
    f32::consts::TAU,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use fellswoop::{
    Anchor, Bank, Batch, Canvas, Color, DataTransform, Image, ResourceError, Sprite, TileMap,
};

const SIZE: [f32; 2] = [1280.0, 560.0];
const BIRDS: u32 = 1500;
const INKS: [Color; 3] = [Color::hex(0x5ee6d0), Color::hex(0xffc857), Color::hex(0xff7aa8)];

/// Gives what draws the frame for a time in seconds.
fn scene() -> Result<impl FnMut(&mut Canvas, f32), ResourceError> {
    let (land, mut flock) = (land()?, Batch::new(&bird()?));
    let series: Vec<_> = (0..INKS.len()).map(random_walk).collect();
    Ok(move |canvas: &mut Canvas, seconds: f32| {
        flock.clear();
        flock.extend((0..BIRDS).map(|i| fly(i, seconds)));
        sky(canvas);
        canvas.draw_batch(&flock);
        canvas.draw_tile_map(&land);
        title(canvas);
        chart(canvas, &series);
    })
}

#[cfg(not(target_family = "wasm"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    const FRAMES: usize = 60;
    let (mut draw, mut canvas, mut renderer) =
        (scene()?, Canvas::new(), fellswoop::CpuRenderer::new());
    let mut pixmap = fellswoop::Pixmap::new(SIZE[0] as u32, SIZE[1] as u32)?;

    let mut times = Vec::new();
    for frame in 0..FRAMES {
        let start = std::time::Instant::now();
        draw(&mut canvas, frame as f32 / 60.0);
        renderer.flush(&mut canvas, &mut pixmap)?;
        times.push(start.elapsed());
    }
    times.sort();
    fellswoop::save_png(&pixmap.to_image(), "showcase.png")?;
    println!("showcase.png: {:.2?} a frame, the median of {FRAMES}", times[FRAMES / 2]);
    Ok(())
}

#[cfg(target_family = "wasm")]
fn main() {
    let renderer = fellswoop::web::WebRenderer::find("canvas").unwrap();
    let mut draw = scene().unwrap();
    renderer.animate(move |canvas, [width, height], seconds| {
        let zoom = (width / SIZE[0]).min(height / SIZE[1]);
        canvas.reset_state();
        canvas.scale(zoom, zoom);
        canvas.rect(0.0, 0.0, SIZE[0], SIZE[1]);
        canvas.clip();
        canvas.clear_rect(0.0, 0.0, width / zoom, height / zoom);
        draw(canvas, seconds as f32);
    });
}

/// A number from 0 to 1 that is always the same for the same arguments.
fn noise(index: u32, stream: u32) -> f32 {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((index, stream));
    (hash >> 40) as f32 / (1 << 24) as f32
}

fn sky(canvas: &mut Canvas) {
    let mut dusk = canvas.create_linear_gradient(0.0, 0.0, 0.0, SIZE[1]);
    for (offset, color) in [(0.0, "#141438"), (0.5, "#5b2f6b"), (0.8, "#e8705f"), (1.0, "#ffc27a")]
    {
        dusk.add_color_stop(offset, color);
    }
    canvas.set_fill(&dusk);
    canvas.fill_rect(0.0, 0.0, SIZE[0], SIZE[1]);
    for star in 0..400 {
        let height = noise(star, 1).powi(2);
        canvas.set_fill(Color::WHITE.with_alpha((1.0 - height) * noise(star, 2)));
        canvas.fill_rect(noise(star, 0) * SIZE[0], height * 300.0, 1.5, 1.5);
    }
    canvas.save();
    canvas.set_shadow_color("#ffd9a0");
    canvas.set_shadow_blur(70.0);
    canvas.set_fill("#fff1d0");
    canvas.begin_path();
    canvas.arc(250.0, 400.0, 74.0, 0.0, TAU, false);
    canvas.fill();
    canvas.restore();
}

/// One bird, with its wings in four positions.
fn bird() -> Result<Bank, ResourceError> {
    let sheet = Image::bake(64, 16, |canvas| {
        canvas.set_stroke("white");
        canvas.set_line_width(2.2);
        canvas.set_line_join("round");
        for tip in [3.0, 7.0, 11.0, 7.0] {
            canvas.begin_path();
            canvas.move_to(1.0, tip);
            canvas.quadratic_curve_to(5.0, 4.0, 8.0, 10.0);
            canvas.quadratic_curve_to(11.0, 4.0, 15.0, tip);
            canvas.stroke();
            canvas.translate(16.0, 0.0);
        }
    })?;
    Bank::grid(&sheet, 16, 16)
}

fn fly(i: u32, time: f32) -> Sprite {
    let along = (noise(i, 3) + time * 0.02).fract();
    let spread = (noise(i, 4) + noise(i, 5) - 1.0) * (25.0 + 70.0 * (along * 7.0).sin().abs());
    let (x, y) =
        (along * 900.0 - 30.0, 300.0 - along * 110.0 + (along * 6.5).sin() * 70.0 + spread);
    let scale = 0.5 + 0.6 * noise(i, 6).powi(4);
    let bird = Sprite::new((i + (time * 8.0) as u32) % 4, x, y).anchored(Anchor::CENTER);
    bird.scaled(scale, scale).rotated((along * 6.5).cos() * 0.5).tinted(Color::hex(0x1a1030))
}

/// Two ranges of hills, in tiles of 8 pixels.
fn land() -> Result<TileMap, ResourceError> {
    let shades = [0x8a4568, 0x63345f, 0x3d2650, 0x211736].map(Color::hex);
    let pixels =
        (0..32 * 8).map(|i| shades[i % 32 / 8 / 2 * 2 + usize::from(i / 32 > 2 || i % 16 >= 8)]);
    let bank = Bank::grid(&Image::from_pixels(32, 8, pixels.collect())?, 8, 8)?;
    let mut map = TileMap::new(&bank, 160, 70, 2)?;
    for (layer, column) in (0..2).flat_map(|layer| (0..160).map(move |column| (layer, column))) {
        let (x, near) = (column as f32, layer as f32);
        let top = (56.0
            + 7.0 * near
            + 3.0 * (x * 0.07 + near * 2.5).sin()
            + 1.5 * (x * 0.19 + near).sin()) as u32;
        for row in top..70 {
            map.set(layer, column, row, 2 * layer as u32 + u32::from(row > top))?;
        }
    }
    Ok(map)
}

fn title(canvas: &mut Canvas) {
    canvas.set_fill("white");
    canvas.set_font("bold 64px sans-serif");
    canvas.fill_text("Fellswoop", 48.0, 100.0);
    canvas.set_fill("rgb(255 255 255 / 75%)");
    canvas.set_font("20px sans-serif");
    canvas.fill_text("Record the whole frame. Hand it over once.", 52.0, 138.0);
}

fn random_walk(series: usize) -> Vec<[f64; 2]> {
    let step = |level: &mut f64, i: u32| {
        *level += f64::from(noise(i, 10 + series as u32) - 0.5) * 1.0 + 0.006 * (3 - series) as f64;
        Some([f64::from(i), *level])
    };
    (0..2000).scan(45.0 - 14.0 * series as f64, step).collect()
}

fn chart(canvas: &mut Canvas, series: &[Vec<[f64; 2]>]) {
    canvas.save();
    canvas.translate(800.0, 60.0);
    canvas.set_fill("rgb(14 12 36 / 92%)");
    canvas.begin_path();
    canvas.round_rect(0.0, 0.0, 430.0, 340.0, &[14.0]);
    canvas.fill();
    canvas.set_fill("white");
    canvas.set_font("bold 16px sans-serif");
    canvas.fill_text("Three random walks", 24.0, 36.0);

    let plot = DataTransform::new([[0.0, 0.0], [1999.0, 100.0]], [[56.0, 312.0], [406.0, 62.0]]);
    canvas.set_font("12px sans-serif");
    canvas.set_text_align("right");
    canvas.set_text_baseline("middle");
    canvas.set_fill("#a9a4cf");
    canvas.set_stroke("#3a3564");
    canvas.set_line_dash(&[3.0, 4.0]);
    for level in (0..=100).step_by(20) {
        let [x, y] = plot.apply([0.0, level.into()]);
        canvas.fill_text(&level.to_string(), x - 10.0, y);
        canvas.begin_path();
        canvas.move_to(x, y + 0.5);
        canvas.line_to(406.0, y + 0.5);
        canvas.stroke();
    }
    canvas.set_line_dash(&[]);
    canvas.set_line_join("bevel");
    for (points, ink) in series.iter().zip(INKS) {
        canvas.set_fill(ink.with_alpha(0.12));
        canvas.fill_area(points, 0.0, &plot);
        canvas.set_stroke(ink);
        canvas.stroke_polyline(points, &plot);
    }
    canvas.restore();
}
