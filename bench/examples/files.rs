//! Times loading a 1,000×1,000 map and a 4,096² sheet, a frame of that map, and `fellswoop render`
//! beside `tmxrasterizer`. The arguments are the folder of the benchmark's sheets and, for the
//! last part, the `fellswoop` command.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use fellswoop::{
    Bank, Canvas, CpuRenderer, Image, Pixmap, TileMap, load_image, load_map, load_sheet, save_png,
};
use fellswoop_bench_scenes::{HEIGHT, Kind, Scene, WIDTH};
use flate2::{Compression, write::ZlibEncoder};
use serde_json::json;

const SIDE: u32 = 1000;
/// The side of the picture that the two commands draw.
const PICTURE: u32 = 4000;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let assets = arguments.next().context("name the sheets' folder")?;
    let folder = tempfile::tempdir()?;
    let at = |name: &str| folder.path().join(name);

    // The `tilemap` scene's three layers, as Tiled numbers them.
    let scene = Scene::new(Kind::Tilemap, 3 * (SIDE * SIDE) as usize, 1, &assets)?;
    let number = |cell: &Option<u8>| cell.map_or(0, |cell| u32::from(cell) + 1);
    let layers = scene.map.layers.map(|cells| Vec::from_iter(cells.iter().map(number)));
    fs::copy(assets.join("tiles.png"), at("tiles.png"))?;
    let maps = [
        ("zlib.tmx", tmx("orthogonal", &layers, zlib)),
        ("csv.tmx", tmx("orthogonal", &layers, csv)),
        ("array.tmj", tmj(&layers)),
        ("isometric.tmx", tmx("isometric", &layers, zlib)),
    ];
    println!("ms to load");
    for (name, text) in maps {
        fs::write(at(name), text)?;
        println!("{name:>16} {:8.1}", median(7, || Ok(load_map(at(name))?))?);
    }
    write_sheet(&load_image(assets.join("sprites.png"))?, &at("sheet.json"))?;
    println!("{:>16} {:8.1}", "sheet.json", median(7, || Ok(load_sheet(at("sheet.json"))?))?);

    println!("ms for a still frame of {WIDTH}×{HEIGHT}, on one thread");
    let twin = twin(&at("tiles.png"), &layers)?;
    println!("{:>16} {:8.3}", "a TileMap", frame(|canvas| canvas.draw_tile_map(&twin))?);
    for name in ["zlib.tmx", "isometric.tmx"] {
        let map = load_map(at(name))?;
        println!("{name:>16} {:8.3}", frame(|canvas| map.draw(canvas))?);
    }
    let Some(fellswoop) = arguments.next() else {
        println!("name the `fellswoop` command to time it beside `tmxrasterizer`");
        return Ok(());
    };
    race(&fellswoop, &at("zlib.tmx"))
}

/// In milliseconds.
fn median<T>(runs: usize, mut run: impl FnMut() -> Result<T>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        let _made = run()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[runs / 2].as_secs_f64() * 1e3)
}

fn frame(draw: impl Fn(&mut Canvas)) -> Result<f64> {
    let (mut canvas, mut renderer) = (Canvas::new(), CpuRenderer::with_threads(1));
    let mut pixmap = Pixmap::new(WIDTH.into(), HEIGHT.into())?;
    canvas.set_image_smoothing_enabled(false);
    canvas.translate(-7363.0, -7642.0);
    median(301, || {
        draw(&mut canvas);
        Ok(renderer.flush(&mut canvas, &mut pixmap).map(drop)?)
    })
}

/// Whole processes, from the map's file to the picture's.
fn race(fellswoop: &Path, map: &Path) -> Result<()> {
    let (mut ours, mut theirs) = (Command::new(fellswoop), Command::new("tmxrasterizer"));
    let pictures = ["ours.png", "theirs.png"].map(|name| map.with_file_name(name));
    ours.arg("render").arg(map).arg("-o").arg(&pictures[0]);
    ours.args(["--size", &format!("{PICTURE}x{PICTURE}")]);
    theirs.env("QT_QPA_PLATFORM", "offscreen").stderr(Stdio::null());
    theirs.args(["--no-smoothing", "--size", &PICTURE.to_string()]).arg(map).arg(&pictures[1]);

    println!("ms to draw zlib.tmx at {PICTURE}×{PICTURE}, and the picture's megabytes");
    for ((name, mut command), picture) in
        [("fellswoop", ours), ("tmxrasterizer", theirs)].into_iter().zip(pictures)
    {
        let time = median(3, || {
            let status = command.status().with_context(|| format!("cannot run {name}"))?;
            ensure!(status.success(), "{name} failed");
            Ok(())
        })?;
        ensure!(load_image(&picture)?.width() == PICTURE, "{name} drew another size");
        println!("{name:>16} {time:8.0} {:8.1}", fs::metadata(picture)?.len() as f64 / 1e6);
    }
    Ok(())
}

fn twin(tiles: &Path, layers: &[Vec<u32>]) -> Result<TileMap> {
    let mut map =
        TileMap::new(&Bank::grid(&load_image(tiles)?, 16, 16)?, SIDE, SIDE, layers.len())?;
    for (layer, numbers) in layers.iter().enumerate() {
        for (&number, i) in numbers.iter().zip(0..) {
            map.set(layer, i % SIDE, i / SIDE, number.checked_sub(1))?;
        }
    }
    Ok(map)
}

fn tmx(orientation: &str, layers: &[Vec<u32>], data: fn(&[u32]) -> String) -> String {
    let (size, tile) =
        (format!(r#"width="{SIDE}" height="{SIDE}""#), r#"tilewidth="16" tileheight="16""#);
    let tileset = format!(r#"<tileset firstgid="1" {tile}><image source="tiles.png"/></tileset>"#);
    let layers = String::from_iter(
        layers.iter().map(|tiles| format!("<layer {size}>{}</layer>", data(tiles))),
    );
    format!(r#"<map orientation="{orientation}" {size} {tile}>{tileset}{layers}</map>"#)
}

fn csv(tiles: &[u32]) -> String {
    format!(
        r#"<data encoding="csv">{}</data>"#,
        Vec::from_iter(tiles.iter().map(u32::to_string)).join(",")
    )
}

fn zlib(tiles: &[u32]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let bytes = Vec::from_iter(tiles.iter().flat_map(|tile| tile.to_le_bytes()));
    let packed = packer.write_all(&bytes).and(packer.finish()).expect("memory takes any write");
    format!(r#"<data encoding="base64" compression="zlib">{}</data>"#, STANDARD.encode(packed))
}

fn tmj(layers: &[Vec<u32>]) -> String {
    let layers =
        Vec::from_iter(layers.iter().map(|data| json!({"type": "tilelayer", "data": data})));
    let tileset = json!({"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "tiles.png"});
    json!({"width": SIDE, "height": SIDE, "tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": layers})
        .to_string()
}

/// TexturePacker's JSON for 4,096 frames of 64×64, on a page that repeats `art`.
fn write_sheet(art: &Image, path: &Path) -> Result<()> {
    let (pixels, side) = (art.pixels()?, art.width() as usize);
    let page = (0..4096 * 4096).map(|i| pixels[i / 4096 % side * side + i % 4096 % side]);
    save_png(&Image::from_pixels(4096, 4096, page.collect())?, path.with_extension("png"))?;
    let frame = |i: u32| json!({"filename": format!("{i}.png"), "frame": {"x": i % 64 * 64, "y": i / 64 * 64, "w": 64, "h": 64}});
    let sheet =
        json!({"frames": Vec::from_iter((0..4096).map(frame)), "meta": {"image": "sheet.png"}});
    Ok(fs::write(path, sheet.to_string())?)
}
