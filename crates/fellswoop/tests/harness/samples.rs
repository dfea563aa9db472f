//! Colours, resources and figures to draw.

use std::f32::consts::TAU;

use fastrand::Rng;
use fellswoop::{Anchor, Bank, Batch, Canvas, Color, Font, Gradient, GradientShape};
use fellswoop::{Image, Palette, Path, Sprite, TileMap};

use super::Random;

pub const RED: Color = Color::rgb(255, 0, 0);
pub const GREEN: Color = Color::rgb(0, 255, 0);
pub const BLUE: Color = Color::rgb(0, 0, 255);

pub fn color_of(letter: u8) -> Color {
    match letter {
        b'R' => RED,
        b'G' => GREEN,
        b'B' => BLUE,
        b'W' => Color::WHITE,
        b'K' => Color::BLACK,
        b'.' => Color::TRANSPARENT,
        _ => panic!("no colour has the letter {}", char::from(letter)),
    }
}

pub fn image(width: u32, height: u32, mut color: impl FnMut(u32, u32) -> Color) -> Image {
    let pixels = (0..width * height).map(|i| color(i % width, i / width));
    Image::from_pixels(width, height, pixels.collect()).unwrap()
}

/// An image with a pixel for each letter. Spaces divide the rows.
pub fn art(letters: &str) -> Image {
    let rows: Vec<_> = letters.split(' ').map(str::as_bytes).collect();
    image(rows[0].len() as u32, rows.len() as u32, |x, y| color_of(rows[y as usize][x as usize]))
}

/// Four square cells: red, green, blue and white.
pub fn swatches(side: u32) -> Bank {
    let sheet = image(4 * side, side, |x, _| color_of(b"RGBW"[(x / side) as usize]));
    Bank::grid(&sheet, side, side).unwrap()
}

pub fn tile_map(
    bank: &Bank,
    columns: u32,
    rows: u32,
    mut cell: impl FnMut(u32, u32) -> u32,
) -> TileMap {
    let mut map = TileMap::new(bank, columns, rows, 1).unwrap();
    for row in 0..rows {
        let cells: Vec<_> = (0..columns).map(|column| cell(column, row)).collect();
        map.set_row(0, 0, row, &cells).unwrap();
    }
    map
}

pub fn batch(bank: &Bank, sprites: impl IntoIterator<Item = Sprite>) -> Batch {
    let mut batch = Batch::new(bank);
    batch.extend(sprites);
    batch
}

pub fn gradient(shape: GradientShape, stops: &[(f32, Color)]) -> Gradient {
    let mut gradient = Gradient::new(shape);
    stops.iter().for_each(|&(offset, color)| gradient.add_color_stop(offset, color));
    gradient
}

/// The family `Block`, whose `A` and U+10FFFD fill the em square: ¾ above the baseline and ¼
/// below. Its space is one em wide, and it has nothing else.
pub fn block_font() -> Font {
    Font::new("", &include_bytes!("../fixtures/block.ttf")[..])
}

pub fn paint_rect(c: &mut Canvas, [x, y, width, height]: [f32; 4], color: Color) {
    c.set_fill(color);
    c.fill_rect(x, y, width, height);
}

pub fn polyline(c: &mut Canvas, points: &[[f32; 2]]) {
    c.begin_path();
    points.iter().for_each(|&[x, y]| c.line_to(x, y));
}

pub fn circle(c: &mut Canvas, x: f32, y: f32, radius: f32) {
    c.begin_path();
    c.arc(x, y, radius, 0.0, TAU, false);
}

pub fn clip_rect(c: &mut Canvas, [x, y, width, height]: [f32; 4]) {
    c.begin_path();
    c.rect(x, y, width, height);
    c.clip();
}

/// Opaque half the time, since renderers treat that apart.
pub fn random_color(rng: &mut Rng) -> Color {
    Color::rgba(rng.u8(..), rng.u8(..), rng.u8(..), if rng.bool() { 255 } else { rng.u8(..) })
}

/// Eight cells of noise, two each of opaque, cut out, translucent, and opaque in the middle.
pub fn random_bank(rng: &mut Rng, width: u32, height: u32) -> Bank {
    let sheet = image(4 * width, 2 * height, |x, y| {
        let is_inner = (1..width - 1).contains(&(x % width)) && y % height > 0;
        let alphas = [255, rng.pick(&[0, 255, 255]), rng.u8(..), if is_inner { 255 } else { 0 }];
        Color { a: alphas[(x / width) as usize], ..random_color(rng) }
    });
    Bank::grid(&sheet, width, height).unwrap()
}

/// A sprite of a [`random_bank`], at most twice reduced, with each feature on or off by chance.
pub fn random_sprite(rng: &mut Rng, width: f32, height: f32) -> Sprite {
    let at = [rng.between(-20.0, width), rng.between(-20.0, height)];
    let [x, y] = if rng.bool() { at.map(f32::round) } else { at };
    let mut sprite = Sprite::new(rng.u32(..8), x, y);
    if rng.one_in(3) {
        let mut scale = || rng.pick(&[-1.0, 1.0]) * rng.pick(&[0.5, 0.73, 1.0, 1.37, 2.0, 4.1]);
        sprite = sprite.scaled(scale(), scale());
    }
    if rng.one_in(3) {
        sprite = sprite.rotated(rng.between(-7.0, 7.0));
    }
    if rng.one_in(3) {
        sprite = sprite.anchored(Anchor::new(rng.f32(), rng.f32()));
    }
    if rng.one_in(4) {
        sprite = sprite.tinted(random_color(rng));
    }
    sprite
}

/// One resource of each kind.
pub struct Stock {
    pub bank: Bank,
    pub bake: Image,
    pub batch: Batch,
    pub map: TileMap,
    pub path: Path,
    pub font: Font,
}

impl Stock {
    pub fn new(rng: &mut Rng) -> Self {
        let [width, height] = rng.pick(&[[5, 3], [16, 16], [37, 21], [70, 40]]);
        let bank = random_bank(rng, width, height);
        let batch = batch(&bank, (0..40).map(|_| random_sprite(rng, 200.0, 100.0)));
        let cells: &[u32] = if rng.bool() { &[0, 4] } else { &[0, 1, 2, 3, TileMap::EMPTY] };
        let map = tile_map(&bank, 20, 9, |_, _| rng.pick(cells));
        let mut path = Path::new();
        path.round_rect(2.5, 3.0, 50.0, 30.0, &[6.0]).unwrap();
        path.bezier_curve_to(90.0, -20.0, -40.0, 10.0, 60.0, 55.0);
        let bake = Image::bake(45, 35, |c| {
            c.draw_batch(&batch);
            c.stroke_path(&path);
        });
        Self { bank, bake: bake.unwrap(), batch, map, path, font: block_font() }
    }
}

/// Some colours, of which a few are shifted or transparent.
pub fn random_palette(rng: &mut Rng, size: usize) -> Palette {
    let mut palette = Palette::new((0..size).map(|_| random_color(rng))).unwrap();
    for _ in 0..3 {
        let [from, to, hidden] = [(); 3].map(|()| rng.usize(..size) as u8);
        palette.shift(from, to).unwrap();
        palette.set_transparent(hidden, rng.bool()).unwrap();
    }
    palette
}

/// Eight cells of noise, from the indices of a palette and the one after them.
pub fn random_indexed_bank(rng: &mut Rng, width: u32, height: u32, palette: &Palette) -> Bank {
    let indices = (0..8 * width * height).map(|_| rng.usize(..=palette.colors().len()) as u8);
    let sheet = Image::from_indices(4 * width, 2 * height, indices.collect(), palette);
    Bank::grid(&sheet.unwrap(), width, height).unwrap()
}
