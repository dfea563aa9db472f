//! The nine scenes on a Fellswoop canvas.

use std::f32::consts::TAU;

use anyhow::Result;
use fellswoop as fs;

use crate::{
    BACKGROUND, Color, Disc, HEIGHT, HUES, Painter, Point, Scene, Sheet, Spinner, Sprite, TileMap,
    WIDTH,
};

/// One of our renderers, with the canvas that it draws from.
pub trait Easel {
    fn canvas(&mut self) -> &mut fs::Canvas;
    /// As [`Painter::hand_over`].
    fn hand_over(&mut self) {}
}

pub fn bank(sheet: &Sheet) -> Result<fs::Bank> {
    let side = sheet.side as u32;
    Ok(fs::Bank::grid(
        &fs::Image::from_rgba(side, side, sheet.pixels.as_flattened())?,
        side / 4,
        side / 4,
    )?)
}

pub fn tile_map(bank: &fs::Bank, given: &TileMap) -> Result<fs::TileMap> {
    let side = given.side as u32;
    let mut map = fs::TileMap::new(bank, side, side, given.layers.len())?;
    for (layer, tiles) in given.layers.iter().enumerate() {
        for (tiles, row) in tiles.chunks(given.side.max(1)).zip(0..) {
            let cells = tiles.iter().map(|tile| tile.map_or(fs::TileMap::EMPTY, u32::from));
            map.set_row(layer, 0, row, &cells.collect::<Vec<_>>())?;
        }
    }
    Ok(map)
}

pub fn color([r, g, b, a]: Color) -> fs::Color {
    fs::Color::rgba(r, g, b, a)
}

pub struct ScenePainter<E> {
    pub easel: E,
    banks: Vec<fs::Bank>,
    batch: Option<fs::Batch>,
    map: Option<fs::TileMap>,
    font_size: f32,
    /// The centres, radii and colours of a bulk call.
    discs: (Vec<Point>, Vec<f32>, Vec<fs::Color>),
}

impl<E: Easel> ScenePainter<E> {
    pub fn new(scene: &Scene, easel: E) -> Result<Self> {
        Self::with_banks(scene, easel, scene.sheets.iter().map(bank).collect::<Result<_>>()?)
    }

    /// `banks` stand for the scene's sheets.
    pub fn with_banks(scene: &Scene, easel: E, banks: Vec<fs::Bank>) -> Result<Self> {
        Ok(Self {
            easel,
            batch: banks.first().map(fs::Batch::new),
            map: banks.first().map(|bank| tile_map(bank, &scene.map)).transpose()?,
            banks,
            font_size: 0.0,
            discs: Default::default(),
        })
    }

    fn draw_batch(&mut self, sprites: impl Iterator<Item = fs::Sprite>) {
        let batch = self.batch.as_mut().expect("a scene with sprites has a sheet");
        batch.clear();
        batch.extend(sprites);
        self.easel.canvas().draw_batch(batch);
    }

    /// Sets the pen, and starts a path.
    fn pen(&mut self, width: f32, ink: Color) -> &mut fs::Canvas {
        let canvas = self.easel.canvas();
        canvas.set_stroke(color(ink));
        canvas.set_line_width(width);
        canvas.begin_path();
        canvas
    }
}

fn sprite(Sprite { cell, x, y, .. }: Sprite) -> fs::Sprite {
    fs::Sprite::new(cell as u32, x as f32, y as f32)
}

impl<E: Easel> Painter for ScenePainter<E> {
    fn begin(&mut self) {
        let canvas = self.easel.canvas();
        canvas.reset_transform();
        canvas.set_image_smoothing_enabled(false);
        canvas.set_fill(color(BACKGROUND));
        canvas.fill_rect(0.0, 0.0, WIDTH.into(), HEIGHT.into());
    }

    fn hand_over(&mut self) {
        self.easel.hand_over();
    }

    fn sprite(&mut self, one: Sprite) {
        self.easel.canvas().draw_sprite(&self.banks[one.sheet], sprite(one));
    }

    fn sprites(&mut self, sprites: impl ExactSizeIterator<Item = Sprite>) {
        self.draw_batch(sprites.map(sprite));
    }

    fn spinners(&mut self, spinners: impl ExactSizeIterator<Item = Spinner>) {
        self.easel.canvas().set_image_smoothing_enabled(true);
        self.draw_batch(spinners.map(|Spinner { cell, hue, x, y, scale, rotation }| {
            let sprite = fs::Sprite::new(cell as u32, x, y).anchored(fs::Anchor::CENTER);
            sprite.scaled(scale, scale).rotated(rotation).tinted(color(HUES[hue]))
        }));
    }

    fn tile_map(&mut self, _: &TileMap, [x, y]: [usize; 2]) {
        let canvas = self.easel.canvas();
        canvas.translate(-(x as f32), -(y as f32));
        canvas.draw_tile_map(self.map.as_ref().expect("a scene with a map has a sheet"));
    }

    fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, ink: Color) {
        let canvas = self.easel.canvas();
        canvas.set_fill(color(ink));
        canvas.fill_rect(x, y, width, height);
    }

    fn disc(&mut self, Disc { x, y, radius, color: ink }: Disc) {
        let canvas = self.easel.canvas();
        canvas.set_fill(color(ink));
        canvas.begin_path();
        canvas.arc(x, y, radius, 0.0, TAU, false);
        canvas.fill();
    }

    fn discs(&mut self, discs: impl ExactSizeIterator<Item = Disc>) {
        self.discs.0.clear();
        self.discs.1.clear();
        self.discs.2.clear();
        self.discs.extend(
            discs.map(|disc| ([disc.x.into(), disc.y.into()], disc.radius, color(disc.color))),
        );
        let (centers, radii, colors) = &self.discs;
        self.easel.canvas().fill_circles(centers, radii, colors, &fs::DataTransform::IDENTITY);
    }

    fn ring(&mut self, x: f32, y: f32, radius: f32, width: f32, ink: Color) {
        let canvas = self.pen(width, ink);
        canvas.arc(x, y, radius, 0.0, TAU, false);
        canvas.stroke();
    }

    fn polyline(&mut self, points: &[Point], width: f32, ink: Color) {
        let canvas = self.pen(width, ink);
        canvas.set_line_join(fs::LineJoin::Bevel);
        canvas.stroke_polyline(points, &fs::DataTransform::IDENTITY);
    }

    fn outline(&mut self, points: &[Point], width: f32, ink: Color) {
        let canvas = self.pen(width, ink);
        canvas.set_line_join(fs::LineJoin::Miter);
        points.iter().for_each(|&[x, y]| canvas.line_to(x as f32, y as f32));
        canvas.close_path();
        canvas.stroke();
    }

    fn text(&mut self, text: &str, x: f32, y: f32, size: f32, ink: Color) {
        let canvas = self.easel.canvas();
        if std::mem::replace(&mut self.font_size, size) != size {
            canvas.set_font(&format!("{size}px sans-serif"));
        }
        canvas.set_fill(color(ink));
        canvas.fill_text(text, x, y);
    }
}
